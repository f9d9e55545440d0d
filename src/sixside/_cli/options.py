"""The options that several commands share."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from functools import reduce, wraps
from pathlib import Path
from typing import Any

from click import option

from sixside._engine.rules.dice import Dice, ScriptedDice, SeededDice
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.house import PRESETS, HouseRules, Rules
from sixside._engine.rules.names import look_up, slug
from sixside._engine.rules.packs import Pack

Handler = Callable[..., None]

with_seed = option("--seed", type=int, metavar="N", help="The same seed and the same choices give the same result.")
with_json = option("--json", is_flag=True, help="Print one JSON object.")
with_pack = option("--pack", metavar="NAME|FILE", help="The classes, powers, enemies and items; book unless given.")
_PRESETS = ", ".join(name for name, house in PRESETS.items() if house.changed())


def together(*options: Callable[[Handler], Handler]) -> Callable[[Handler], Handler]:
    return lambda command: reduce(lambda inner, add: add(inner), reversed(options), command)


with_output = together(
    option("-o", "--output", type=Path, metavar="FILE", help="Write to this file."),
    option("--force", is_flag=True, help="Replace the file if it exists."),
)
with_settings = together(
    option("--rules", "name", metavar="d6|2d6", help="Which rules resolve rolls: one die, or two."),
    option("--table", metavar="NAME|FILE", help="A result table to use instead."),
    option(
        "--set",
        "settings",
        multiple=True,
        metavar="NAME=VALUE",
        help=f"A house rule, a file of them, or a preset: {_PRESETS}.",
    ),
    with_pack,
)


def with_rules(command: Handler) -> Handler:
    """Gives the command `rules`, or None where no option names any."""

    @with_settings
    @wraps(command)
    def run(name: str | None, table: str | None, settings: tuple[str, ...], pack: str | None, **others: Any) -> None:
        given = name is not None or table is not None or settings or pack is not None
        command(rules=rules_from(name, table, settings, pack) if given else None, **others)

    return run


def with_dice(command: Handler) -> Handler:
    """Gives the command `dice`."""

    @option("--dice", "faces", metavar="6,3", help="Faces rolled at the table, used in order.")
    @with_seed
    @wraps(command)
    def run(faces: str | None, seed: int | None, **others: Any) -> None:
        command(dice=_dice_from(faces, seed), **others)

    return run


def pack_from(typed: str | None) -> Pack | None:
    if typed is None:
        return None
    from sixside._storage.files.packs import load_pack
    from sixside._storage.files.paths import home_folder

    return load_pack(typed, home_folder())


def rules_from(name: str | None, table: str | None, settings: tuple[str, ...], pack: str | None = None) -> Rules:
    rules = _dice_rules(name, table, settings)
    return replace(rules, pack=chosen) if (chosen := pack_from(pack)) else rules


def _dice_rules(name: str | None, table: str | None, settings: tuple[str, ...]) -> Rules:
    house = HouseRules()
    for setting in settings:
        house = house.set(_read_setting(setting))
    named = Rules.named("d6" if name is None else name).table
    if table is None:
        return Rules(named, house)
    from sixside._storage.files.paths import home_folder
    from sixside._storage.files.rule_files import load_table

    found = load_table(table, home_folder())
    if name and named != found:
        raise BadInput(f"--table replaces --rules {name}. Give one or the other.")
    return Rules(found, house)


def _read_setting(setting: str) -> dict[str, str]:
    name, equals, value = setting.partition("=")
    if equals:
        return {name: value}
    if slug(setting) in PRESETS or not (re.search(r"[./\\]", setting) or os.path.isfile(setting)):  # noqa: PTH113
        if slug(setting) not in PRESETS and slug(setting).replace("-", "_") in vars(HouseRules()):
            raise BadInput(f"Give the house rule a value, as in --set {setting}=VALUE.")
        return look_up("preset", setting, PRESETS).changed()
    from sixside._storage.files.rule_files import load_house_rules

    return load_house_rules(Path(setting)).changed()


def _dice_from(faces: str | None, seed: int | None) -> Dice:
    if faces is None:
        return SeededDice(int.from_bytes(os.urandom(16)) if seed is None else seed)
    if seed is not None:
        raise BadInput("--seed does nothing when --dice gives the faces. Give one or the other.")
    parts = re.split(r"\s*[,;\s]\s*", faces.strip(" ,")) if faces.strip() else []
    if not all(re.fullmatch(r"-?\d{1,9}", part) for part in parts):
        raise BadInput(f"--dice takes faces with commas between them, such as 6,6,3,4, not '{faces[:40]}'.")
    return ScriptedDice([int(part) for part in parts])


def finish(dice: Dice) -> None:
    if isinstance(dice, ScriptedDice):
        dice.finish()
