"""A titled part of the rules reference."""

from dataclasses import dataclass

from .chances import Grid
from .runs import Line, bold, curled


@dataclass(frozen=True)
class Section:
    title: str
    icon: str
    parts: list[Line | Grid]


def rule(name: str, text: str) -> Line:
    return [bold(curled(f"{name}.")), curled(f" {text}")]
