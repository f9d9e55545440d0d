"""Finding and loading adventures, the standard compendium and the ready-made heroes."""

import os
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from pydantic import TypeAdapter

from sixside._engine.adventure.builder import build_adventure
from sixside._engine.adventure.fields import Listed, Part, Prose
from sixside._engine.adventure.model import Advance, Adventure, Compendium
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.heroes import Hero, make_hero
from sixside._engine.rules.names import free_slug, look_up, slug

from .disk import read_text
from .document import BadFile, Problem, read_yaml

CONTENT = Path(__file__).parents[2] / "content"
FIRST_ADVENTURE = "goblin-caves"
CAMPAIGN = (FIRST_ADVENTURE, "missing-thursday", "last-ember", "stopped-clocks")
YAML_SUFFIXES = (".yaml", ".yml")
# Each file's text, and what came of reading it. A list of adventures loads them all, so no fixed size is enough.
_loaded: dict[Path, tuple[str, Adventure | list[Problem]]] = {}


@cache
def standard_compendium() -> Compendium:
    path = CONTENT / "compendium.yaml"
    return read_yaml(read_text(path), str(path), Compendium.model_validate)


def bestiary() -> dict[str, Enemy]:
    """The standard enemies, by id."""
    return dict(standard_compendium().enemies)


class _ReadyMade(Part):
    hero_class: str
    spread: Listed[int]
    talent: str
    about: Prose


@cache
def ready_made_heroes() -> tuple[Hero, ...]:
    """The four heroes that come with the game, one of each class."""
    path = CONTENT / "heroes.yaml"
    sheets = read_yaml(read_text(path), str(path), TypeAdapter(dict[str, _ReadyMade]).validate_python)
    return tuple(
        replace(make_hero(name, s.hero_class, s.spread, s.talent), about=s.about) for name, s in sheets.items()
    )


@lru_cache(maxsize=32)
def read_adventure(text: str, name: str = "adventure") -> Adventure:
    """An adventure from YAML text. `name` is the file's name, for its id and for messages."""
    default_id = slug(Path(name).stem)[:60] or "adventure"
    return read_yaml(text, name, lambda data: build_adventure(data, standard_compendium(), default_id))


def yaml_files(*folders: Path) -> dict[str, Path]:
    """The YAML files in these folders, by id. A later folder's file hides an earlier one's.

    Where files in one folder would have one id, the last has it and the others are numbered.
    """
    groups = [group for folder in folders for group in _grouped_by_id(folder).items()]
    found = {name: paths[-1] for name, paths in groups}
    for name, paths in groups:
        for path in paths[:-1]:
            found[free_slug(name, found)] = path
    return found


def _grouped_by_id(folder: Path) -> dict[str, list[Path]]:
    groups: dict[str, list[Path]] = {}
    for path in sorted(folder.glob("*")):
        if path.suffix.lower() in YAML_SUFFIXES and path.name[0] != ".":
            groups.setdefault(slug(path.stem), []).append(path)
    return groups


def name_clashes(files: Mapping[str, Path]) -> list[str]:
    """A warning for each of these files that had to be numbered."""
    return [
        f"{path.name} and {files[own].name} in {path.parent} would both be '{own}', so the first is '{name}' for now. "
        "Rename one."
        for name, path in files.items()
        if name != (own := slug(path.stem))
    ]


def adventure_files(home: Path | None = None) -> dict[str, Path]:
    """The campaign in its order, and then the user's own."""
    found = yaml_files(CONTENT / "adventures", *([home / "adventures"] if home else []))
    return {name: found[name] for name in CAMPAIGN} | found


def open_table(advance: Advance = Advance.MILESTONES) -> Adventure:
    """What a table with no adventure plays."""
    return load_adventure(CONTENT / "open-table.yaml").model_copy(update={"advance": advance})


def locate(what: str, typed: str | Path, known: dict[str, Path]) -> Path:
    """The file that an id or a path names."""
    path = Path(typed)
    if isinstance(typed, Path) or path.suffix.lower() in YAML_SUFFIXES or len(path.parts) > 1:
        return path
    return path if slug(typed) not in known and os.path.isfile(path) else look_up(what, typed, known)  # noqa: PTH113


def load_adventure(adventure: str | Path = FIRST_ADVENTURE, home: Path | None = None) -> Adventure:
    """An adventure by id or by path. Ids are also looked for in the `adventures` folder of `home`."""
    path = locate("adventure", adventure, adventure_files(home))
    text = read_text(path)
    if path not in _loaded or _loaded[path][0] != text:
        for gone in [each for each in _loaded if not each.exists()]:
            del _loaded[gone]
        try:
            _loaded[path] = text, read_adventure(text, str(path))
        except BadFile as error:
            _loaded[path] = text, error.problems
    if isinstance(loaded := _loaded[path][1], Adventure):
        return loaded
    raise BadFile(str(path), loaded)
