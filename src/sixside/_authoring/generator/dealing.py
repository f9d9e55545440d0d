"""Picking from a pool so that neighbouring seeds get different things, which chance alone would not give them."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def dealt(name: str, pool: Iterable[T], turn: int) -> list[T]:
    """The whole pool, best first. Each turn starts further on, so nothing leads twice until nearly all have."""
    luck, cards = Random(name), list(pool)
    luck.shuffle(cards)
    # Each pool skips a card at its own pace, or pools of one size would always pair the same cards.
    skipped = turn // luck.randint(len(cards), 2 * len(cards)) if len(cards) > 2 else 0
    top = (turn + skipped) % len(cards)
    # The next turn wants the next card, so a second helping comes from the far side.
    return [cards[(top + at) % len(cards)] for at in sorted(range(len(cards)), key=lambda at: _nearness(at, cards))]


def _nearness(at: int, cards: list[T]) -> float:
    return abs(at - len(cards) / 2) if at else -1
