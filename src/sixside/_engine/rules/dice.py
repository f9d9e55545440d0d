"""Sources of dice. Every roll draws from one, so the same code plays a roll and counts its odds."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from hashlib import blake2b
from itertools import product
from typing import Protocol, TypeVar

from .errors import BadInput

T = TypeVar("T")


class Dice(Protocol):
    def roll(self, count: int, sides: int = 6, *, decisive: bool = True) -> tuple[int, ...]:
        """Roll `count` dice. `decisive` is false where they can change the total but not the outcome."""
        ...


class SeededDice:
    """Dice whose every face is fixed by the seed, the stream and its place in that stream."""

    def __init__(self, seed: int, stream: str = "", drawn: int = 0) -> None:
        self._key = f"{seed}:{stream}:"
        self.drawn = drawn

    def roll(self, count: int, sides: int = 6, *, decisive: bool = True) -> tuple[int, ...]:
        first, self.drawn = self.drawn, self.drawn + count
        return tuple([self._face(place, sides) for place in range(first, self.drawn)])

    def _face(self, place: int, sides: int) -> int:
        # 128 bits leave no measurable bias after the remainder.
        return int.from_bytes(blake2b(f"{self._key}{place}".encode(), digest_size=16).digest()) % sides + 1


class OutOfDice(BadInput):
    """A roll wants `count` more faces than were given."""

    def __init__(self, given: int, count: int, sides: int) -> None:
        super().__init__(f"Too few dice: {given} given, and this roll needs at least {given + count}.")
        self.count, self.sides = count, sides


class ScriptedDice:
    """Faces rolled at the table, used in order."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = tuple(faces)
        self._used = 0

    def roll(self, count: int, sides: int = 6, *, decisive: bool = True) -> tuple[int, ...]:
        faces = self._faces[self._used : self._used + count]
        for face in faces:
            if not 1 <= face <= sides:
                raise BadInput(f"A d{sides} cannot show {face}: its faces are 1 to {sides}.")
        if len(faces) < count:
            raise OutOfDice(len(self._faces), count - len(faces), sides)
        self._used += count
        return faces

    def finish(self) -> None:
        """Refuse faces that the roll left unused."""
        if self._used < len(self._faces):
            raise BadInput(f"Too many dice: {len(self._faces)} given, and this roll uses {self._used}.")


class _Branch(ScriptedDice):
    def roll(self, count: int, sides: int = 6, *, decisive: bool = True) -> tuple[int, ...]:
        # Not branching on dice that decide nothing keeps repeated double 6s finite, and exact.
        return super().roll(count, sides) if decisive else (1,) * count


@cache
def _falls(count: int, sides: int) -> list[tuple[tuple[int, ...], int]]:
    return list(Counter(tuple(sorted(faces)) for faces in product(range(1, sides + 1), repeat=count)).items())


def every_roll(roll: Callable[[Dice], T]) -> Iterator[tuple[T, Fraction]]:
    """Play `roll` once for each way that its dice can fall, with the chance of that way.

    Dice that are rolled together have no order, so they always fall lowest first.
    """
    branches: list[tuple[tuple[int, ...], int, int]] = [((), 1, 1)]
    while branches:
        faces, ways, out_of = branches.pop()
        try:
            result = roll(_Branch(faces))
        except OutOfDice as short:
            out_of *= short.sides**short.count
            branches.extend((faces + more, ways * orders, out_of) for more, orders in _falls(short.count, short.sides))
        else:
            yield result, Fraction(ways, out_of)
