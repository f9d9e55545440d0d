"""Finding and loading adventures."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from sixside._engine.adventure.builder import build_adventure, under
from sixside._engine.adventure.mistakes import Mistake, Mistakes
from sixside._engine.adventure.model import Advance, Adventure, pack_of
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug
from sixside._engine.rules.packs import Pack, book

from .disk import read_text
from .document import BadFile, Problem, read_yaml, top_value
from .folders import CONTENT, locate, yaml_files
from .galleries import illustrated
from .packs import load_pack, pack_beside
from .paths import command_line

FIRST_ADVENTURE = "goblin-caves"
CAMPAIGN = (FIRST_ADVENTURE, "missing-thursday", "last-ember", "stopped-clocks")
_IMPORTED_SUFFIXES = (".zip", ".twee", ".tw", ".html", ".htm", ".md", ".markdown")

# Each file's text and pack, and what came of reading it. A list of adventures loads them all, so no size is enough.
_loaded: dict[Path, tuple[tuple[str, Pack | str], Adventure | list[Problem]]] = {}


def bestiary(pack: Pack | None = None) -> dict[str, Enemy]:
    """A pack's enemies, or the book's, by id."""
    return dict((pack or book()).enemies)


def read_adventure(text: str, name: str = "adventure", home: Path | None = None, pack: Pack | None = None) -> Adventure:
    """An adventure from YAML text. `name` is the file's name, for its id and for messages.

    It is read under `pack`, or else the one that it names, which is also looked for in `home`, or else the book.
    Its pictures are read from beside that file, or else from the `adventures` folder of `home`.
    """
    adventure = _read(text, name, pack or _pack_needed(text, Path(name), home))
    folder = Path(name).parent if Path(name).suffix else home and home / "adventures"
    return illustrated(adventure, text, name, folder) if folder else adventure


def _pack_needed(text: str, path: Path, home: Path | None) -> Pack | str:
    """Or why it cannot be had."""
    try:
        return load_pack(pack_beside(name, path, home), home) if (name := top_value(text, "pack")) else book()
    except BadInput as error:
        return str(error)


@lru_cache(maxsize=32)
def _read(text: str, name: str, pack: Pack | str) -> Adventure:
    def build(data: object) -> Adventure:
        if isinstance(pack, str):
            raise Mistakes([Mistake(("pack",), pack)])
        if isinstance(data, dict) and "scenes" not in data and {"extends", "classes"} & data.keys():
            raise Mistakes([Mistake((), f"This is a pack. Check it with: {command_line('packs', 'show', name)}")])
        return build_adventure(data, pack, slug(Path(name).stem)[:60] or "adventure")

    return read_yaml(text, name, build)


def adventure_files(home: Path | None = None) -> dict[str, Path]:
    """The campaign in its order, the others that come with Sixside, and then the user's own."""
    found = yaml_files(CONTENT / "adventures", *([home / "adventures"] if home else []))
    return {name: found[name] for name in CAMPAIGN} | found


def find_adventure(typed: str | Path, home: Path | None) -> Path:
    path = locate("adventure", typed, adventure_files(home))
    if path.suffix.lower() in _IMPORTED_SUFFIXES and not _states_a_format(path):
        raise BadInput(f"{path} has to be brought in first, with: {command_line('import', str(path))}")
    return path


def _states_a_format(path: Path) -> bool:
    """An adventure's file can have any name."""
    try:
        return top_value(read_text(path), "format") is not None
    except BadInput:
        return False


def open_table(advance: Advance = Advance.MILESTONES) -> Adventure:
    """What a table with no adventure plays."""
    return load_adventure(CONTENT / "open-table.yaml").model_copy(update={"advance": advance})


def load_adventure(
    adventure: str | Path = FIRST_ADVENTURE, home: Path | None = None, pack: Pack | None = None
) -> Adventure:
    """An adventure by id or by path. Ids are also looked for in the `adventures` folder of `home`.

    It is read under `pack`, or else the one that it names, or else the book.
    """
    path = find_adventure(adventure, home)
    text = read_text(path)
    source = text, pack or _pack_needed(text, path, home)
    if path not in _loaded or _loaded[path][0] != source:
        for gone in [each for each in _loaded if not each.exists()]:
            del _loaded[gone]
        try:
            _loaded[path] = source, _read(text, str(path), source[1])
        except BadFile as error:
            _loaded[path] = source, error.problems
    if isinstance(loaded := _loaded[path][1], Adventure):
        return illustrated(loaded, text, str(path), path.parent)
    if pack and pack != _pack_needed(text, path, home):
        # If it is sound under its own pack, what is wrong is the choice of pack.
        return under(pack, load_adventure(path, home))
    raise BadFile(str(path), loaded)


def packs_for(adventure: Adventure, packs: Mapping[str, Pack]) -> list[str]:
    """Its own pack, and then the others that have every class, enemy, item and skill of that one."""
    own = pack_of(adventure)

    def covers(pack: Pack) -> bool:
        parts = "classes", "talents", "enemies", "items", "skills"
        return pack.id != own.id and all(getattr(pack, part).keys() >= getattr(own, part).keys() for part in parts)

    return [own.id, *(name for name, pack in packs.items() if covers(pack))]
