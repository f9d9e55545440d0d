"""Lucide's icons, from its package."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from zipfile import ZipFile


@cache
def icon_names() -> frozenset[str]:
    with (files("lucide") / "lucide.zip").open("rb") as packed, ZipFile(packed) as icons:
        return frozenset(name.removesuffix(".svg") for name in icons.namelist())


def icon_svgs(names: Iterable[str]) -> dict[str, str]:
    with (files("lucide") / "lucide.zip").open("rb") as packed, ZipFile(packed) as icons:
        return {name: icons.read(f"{name}.svg").decode() for name in names}
