"""The written material that adventures are made from. `docs/generator.md` describes its files."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from sixside._storage.files.disk import read_text
from sixside._storage.files.document import read_yaml
from sixside._storage.files.folders import CONTENT, yaml_files

# Plain data. The adventure's own reader checks it once it is whole.
Tree = dict[str, Any]

_FOLDER = CONTENT / "generator"
_TREE = TypeAdapter(Tree)


def _read(path: Path) -> Tree:
    return read_yaml(read_text(path), str(path), _TREE.validate_python)


THEMES: Mapping[str, str] = _read(_FOLDER / "themes.yaml")


@cache
def stock(folder: str) -> Tree:
    """All that a folder's files hold, which callers must not change. A file is only a way to keep it short."""
    files = yaml_files(_FOLDER / folder)
    return {name: part for file in sorted(files) for name, part in _read(files[file]).items()}


@cache
def book_enemy(name: str) -> Tree:
    """One of the book's enemies as it is written, for an adventure that needs a changed copy."""
    entry: Tree = _read(CONTENT / "packs" / "book.yaml")["enemies"][name]
    return entry
