"""Walks through the whole state. They come to most of an adventure cheaply, and leave the search only what is hard."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from math import sqrt
from random import Random

from sixside._engine.adventure.mistakes import Place

from .searching import Edge, OutOfSteps, Route, Searcher
from .stepping import PARTY, Move, Spot, moves_from

# Wandering stops when so many walks in a row have come to nothing new.
_FRUITLESS = 40
_LONGEST = 200


class Wanderer:
    """Its luck is seeded, so that a file always has the same findings."""

    def __init__(self, searcher: Searcher) -> None:
        self._searcher, self._luck = searcher, Random(0)
        self._tried: Counter[tuple[str, Move]] = Counter()

    def places(self) -> set[Place]:
        """Places that a party can certainly come to."""
        passed: set[Place] = set()
        # Later walks start where an earlier one found something, so that the far end is seen as well as the near.
        finds, fruitless = [Spot()], 0
        with suppress(OutOfSteps):
            while fruitless < _FRUITLESS:
                fruitless += 1
                for edge in self._walk(self._luck.choice((Spot(), self._luck.choice(finds)))):
                    if not edge.passed <= passed:
                        finds.append(edge.target)
                        passed |= edge.passed
                        fruitless = 0
        return passed

    def route(self, goal: Place, start: Spot | None = None, walks: int = 12) -> Route | None:
        """Some way to the goal, however long, or None if there is none."""
        return next(self.routes(goal, start, walks), None) or self._searcher.route(goal, start)

    def routes(self, goal: Place, start: Spot | None = None, walks: int = 12) -> Iterator[Route]:
        """Those of so many walks that come to the goal, as far as the goal."""
        for _ in range(walks):
            edges = self._walk(start or Spot(), goal)
            if edges and goal in edges[-1].passed:
                party = {key: value for edge in edges for kind, key, value in edge.picks if kind == PARTY}
                yield Route(edges, edges[-1].target, party)

    def _walk(self, spot: Spot, goal: Place | None = None) -> list[Edge]:
        edges: list[Edge] = []
        haste = self._luck.choice((0.02, 0.02, 1))
        while len(edges) < _LONGEST and (edge := self._onward(edges[-1].target if edges else spot, haste)):
            edges.append(edge)
            if goal in edge.passed:
                break
        return edges

    def _onward(self, spot: Spot, haste: float) -> Edge | None:
        searcher, luck = self._searcher, self._luck

        def reluctance(move: Move) -> float:
            option = searcher.plot.stages[spot.scene].options.get(move[1]) if move[0] == "choose" else None
            stays = move[0] in ("buy", "puzzle") or (option and not option.leads)
            throws_away = move[0] in ("spend", "splurge") or move in (("fight", "lost"), ("fight", "fled"))
            return (
                luck.random() * (haste if stays else 20 if throws_away else 1) * sqrt(1 + self._tried[spot.scene, move])
            )

        for move in sorted(moves_from(searcher.plot, spot, None), key=reluctance):
            edge, _ = searcher.played(spot, move, lambda _, __, options: luck.choice([options[0], *options]))
            if edge and edge.open:
                self._tried[spot.scene, move] += 1
                return edge
        return None
