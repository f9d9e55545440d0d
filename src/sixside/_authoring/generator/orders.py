"""What can be asked of the generator."""

from collections.abc import Sequence
from dataclasses import dataclass

from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.names import Word

from .stock import THEMES


class Length(Word):
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Shape(Word):
    DELVE = "delve"
    HEIST = "heist"
    CHASE = "chase"
    MYSTERY = "mystery"


@dataclass(frozen=True)
class Order:
    """`turn` counts the adventures of this shape before it, and `theme_turn` those that have its theme as well."""

    shape: Shape
    length: Length
    theme: str
    party: Sequence[Hero]
    seed: int
    turn: int
    theme_turn: int

    @classmethod
    def of(cls, seed: int, length: Length, theme: str | None, party: Sequence[Hero], shape: Shape | None) -> "Order":
        """Left to the seed, a shape or a theme comes round only now and then, and still takes its pieces in turn."""
        turn = seed if shape else seed // len(Shape)
        theme_turn = turn if theme else turn // len(THEMES)
        shape, theme = shape or list(Shape)[seed % len(Shape)], theme or list(THEMES)[seed % len(THEMES)]
        return cls(shape, length, theme, party, seed, turn, theme_turn)
