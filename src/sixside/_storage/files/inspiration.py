"""The lists that a GM improvises from."""

from functools import cache

from sixside._engine.adventure.fields import Listed, Part
from sixside._engine.rules.effects import Status

from .disk import read_text
from .document import read_yaml
from .folders import CONTENT


class TrapIdea(Part):
    text: str
    what: str
    skill: str
    damage: int = 0
    effect: Status | None = None


class PuzzleIdea(Part):
    question: str
    answer: str
    hint: str


class Trinket(Part):
    name: str
    about: str


class Inspiration(Part):
    first_names: Listed[str]
    last_names: Listed[str]
    callings: tuple[str, ...]
    manners: tuple[str, ...]
    wants: tuple[str, ...]
    complications: tuple[str, ...]
    traps: tuple[TrapIdea, ...]
    puzzles: tuple[PuzzleIdea, ...]
    trinkets: tuple[Trinket, ...]


@cache
def inspiration() -> Inspiration:
    path = CONTENT / "inspiration.yaml"
    return read_yaml(read_text(path), str(path), Inspiration.model_validate)
