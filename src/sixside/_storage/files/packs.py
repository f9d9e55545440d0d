"""Finding and loading packs."""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import look_up, slug
from sixside._engine.rules.packs import BOOK, Pack

from .disk import read_text
from .document import read_yaml, top_value
from .folders import CONTENT, YAML_SUFFIXES, locate, yaml_files
from .icons import icon_names
from .pack_builder import build_pack

MAX_EXTENDED = 8
_BOOK_FILE = CONTENT / "packs" / "book.yaml"


def pack_files(home: Path | None = None) -> dict[str, Path]:
    """The book, the others that come with Sixside, and then the user's own. Nothing hides the book."""
    found = yaml_files(CONTENT / "packs", *([home / "packs"] if home else []))
    return {BOOK: _BOOK_FILE} | {name: path for name, path in found.items() if name != BOOK}


@cache
def shipped_book() -> Pack:
    return load_pack(_BOOK_FILE)


def load_pack(pack: str | Path = BOOK, home: Path | None = None) -> Pack:
    """A pack by id or by path. Ids are also looked for in the `packs` folder of `home`."""
    return _load(locate("pack", pack, pack_files(home)), home, ())


def pack_named(name: str, home: Path | None) -> Pack:
    """Only names are taken, never paths: a request must not be able to read the host's files."""
    return load_pack(look_up("pack", name, pack_files(home)), home)


def pack_beside(name: str, file: Path, home: Path | None) -> Path:
    """The pack that another file names: one that Sixside or the home has, or else one in that file's own folder."""
    stem = Path(name).stem if Path(name).suffix.lower() in YAML_SUFFIXES else name
    # A home has one place for packs, where every list of them looks.
    abroad = file.is_file() and not (home and file.resolve().is_relative_to(home.resolve()))
    # A user's pack may hide the shipped one that it extends.
    for files in (pack_files(home), pack_files(), yaml_files(file.parent) if abroad else {}):
        if (found := files.get(slug(stem))) and found.resolve() != file.resolve():
            return found
    folder = f" Put its file in {home / 'packs'}{', or beside this one' * abroad}." if home else ""
    raise BadInput(f"There is no pack called '{name[:60]}'. There are: {', '.join(pack_files(home))}.{folder}")


def sound_packs(home: Path | None, mistakes: list[str]) -> Iterator[tuple[str, Path, Pack]]:
    """Each pack that can be read. What is wrong with the others is added to `mistakes`."""
    if home and (stray := yaml_files(home / "packs").get(BOOK)):
        mistakes.append(f"{stray} is passed over, since 'book' is always the published game. Rename it.")
    for name, path in pack_files(home).items():
        try:
            yield name, path, load_pack(path, home)
        except BadInput as error:
            mistakes.append(str(error))


def read_pack(text: str, name: str, home: Path | None) -> Pack:
    """A text as the pack with that id would be if its file held it."""
    return _load(look_up("pack", name, pack_files(home)), home, (), text)


def _load(path: Path, home: Path | None, extending: tuple[Path, ...], text: str | None = None) -> Pack:
    text = read_text(path) if text is None else text
    base: Pack | str | None = None
    if path.resolve() in extending:
        raise BadInput(f"{path.name} comes round to extending itself. Start one of these packs from 'book'.")
    if len(extending) > MAX_EXTENDED:
        raise BadInput(f"Packs can extend each other {MAX_EXTENDED} deep at most.")
    if name := top_value(text, "extends"):
        try:
            base = _load(pack_beside(name, path, home), home, (*extending, path.resolve()))
        except BadInput as error:
            base = str(error)
    return _read(text, path, base)


@lru_cache(maxsize=32)
def _read(text: str, path: Path, base: Pack | str | None) -> Pack:
    """`base` is the pack that it extends, or why that could not be had."""

    def base_named(_: str) -> Pack:
        if isinstance(base, Pack):
            return base
        raise BadInput(base or "'extends:' takes the name of one pack, such as book.")

    pack_id = slug(path.stem)[:60] or "pack"
    return read_yaml(text, str(path), lambda data: build_pack(data, pack_id, base_named, icon_names()))
