"""The YAML files in a folder, by id."""

import os
from collections.abc import Mapping
from pathlib import Path

from sixside._engine.rules.names import free_slug, look_up, slug

CONTENT = Path(__file__).parents[2] / "content"
YAML_SUFFIXES = (".yaml", ".yml")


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


def locate(what: str, typed: str | Path, known: dict[str, Path]) -> Path:
    """The file that an id or a path names."""
    path = Path(typed)
    if isinstance(typed, Path) or path.suffix.lower() in YAML_SUFFIXES or len(path.parts) > 1:
        return path
    return path if slug(typed) not in known and os.path.isfile(path) else look_up(what, typed, known)  # noqa: PTH113
