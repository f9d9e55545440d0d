"""What the workshop shows beside a pack: its mistakes, its cards, and the lab's verdict on a class or an enemy."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.house import Rules
from sixside._engine.rules.items import Item
from sixside._engine.rules.names import capital, look_up, slug
from sixside._engine.rules.packs import Pack, PackClass
from sixside._engine.rules.world import World
from sixside._odds.classes import ClassReport, class_report
from sixside._odds.forecasts import Forecast, Tactics, final, match
from sixside._odds.parties import party_of_size
from sixside._storage.files.document import BadFile, Problem
from sixside._storage.files.packs import read_pack
from sixside._text.gm_notes import plans_text
from sixside._text.powers import describe, enemy_ways, workings
from sixside._text.sheets import class_about, spread_text

_FIGHTS_SIMULATED = 4_000


@dataclass(frozen=True)
class PackCard:
    """`parts` are a class's powers or an enemy's ways, each as players read it."""

    name: str
    about: str
    parts: list[tuple[str, str]] = field(default_factory=list)
    emblem: str | None = None
    colour: str | None = None


@dataclass(frozen=True)
class PackSurvey:
    """`cards` are by section and id. A pack with `mistakes` has none."""

    mistakes: list[Problem]
    cards: dict[str, dict[str, PackCard]] = field(default_factory=dict)


def _class_card(pack: Pack, kind: PackClass) -> PackCard:
    powers = [(str(power.name), describe(pack, power)) for power in (*kind.gifts, *kind.talents.values())]
    about = f"{class_about(pack, kind)} {spread_text(pack, pack.usual_spread(kind))}."
    return PackCard(str(kind.name), about, powers, kind.emblem, kind.colour)


def _enemy_card(pack: Pack, enemy: Enemy) -> PackCard:
    parts = [(f"DL {enemy.dl}, {enemy.hp} HP, damage {enemy.damage}", " ".join(enemy_ways(pack, enemy)))]
    parts += [("With enemy plans on", " ".join(plans)) for plans in [list(plans_text(pack, enemy))] if plans]
    return PackCard(capital(enemy.name), enemy.about, parts, enemy.emblem)


def _item_card(pack: Pack, item: Item) -> PackCard:
    return PackCard(
        capital(item.name), item.about, [("What it does", works) for works in [workings(pack, item)] if works]
    )


def survey_pack(text: str, name: str, home: Path | None) -> PackSurvey:
    try:
        pack = read_pack(text, name, home)
    except BadFile as error:
        return PackSurvey(error.problems)
    classes = {slug(key): _class_card(pack, kind) for key, kind in pack.classes.items()}
    enemies = {key: _enemy_card(pack, enemy) for key, enemy in pack.enemies.items()}
    items = {key: _item_card(pack, item) for key, item in pack.items.items()}
    return PackSurvey([], {"classes": classes, "enemies": enemies, "items": items})


def judge_class(text: str, name: str, home: Path | None, rules: Rules, hero_class: str) -> ClassReport:
    return class_report(replace(rules, pack=read_pack(text, name, home)), hero_class)


def judge_enemy(text: str, name: str, home: Path | None, rules: Rules, enemy: str, size: int) -> dict[int, Forecast]:
    """Against that many ready-made heroes: one of it, two, and one for each of them."""
    rules = replace(rules, pack=read_pack(text, name, home))
    found, world = look_up("enemy", enemy, rules.pack.enemies), World(party_of_size(rules.pack, size))
    return {
        count: final(match(rules, world, (found,) * count, Tactics.SMART), _FIGHTS_SIMULATED, 0)
        for count in sorted({1, 2, size})
    }
