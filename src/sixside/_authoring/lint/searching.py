"""Finding a way to somewhere, or showing that there is none.

A sketch of the game tracks some variables and guesses the rest, so it can do all that the game can, and more. If it
has no way to a goal, neither has the game. If it has one, that is tried on the whole state, and where it fails, the
next sketch tracks the variables that were guessed wrongly.
"""

import heapq
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from sixside._engine.adventure.conditions import Fact
from sixside._engine.adventure.mistakes import Place

from .plot import FRESH, Held, Plot
from .stepping import DICE, FILLS, GUESS, IDEA, OVER, PARTY, Impossible, Move, Pick, Spot, Step, Terms, moves_from
from .variables import Value, Var, holds, var_of

Picks = tuple[tuple[str, Any, Any], ...]


class OutOfSteps(Exception):
    pass


class Budget:
    """Steps are counted and not seconds, so that a file has the same findings on any machine."""

    def __init__(self, steps: int) -> None:
        self.left, self._floor = steps, 0

    def ration(self, share: float) -> None:
        """The next question may use this much of what is left, so that one hard question cannot starve the rest."""
        self._floor = int(self.left * (1 - share))

    def spend(self) -> None:
        if self.left <= self._floor:
            raise OutOfSteps
        self.left -= 1


class Edge(NamedTuple):
    """A move that was not `open` may still have settled something, such as that the party has no Mage."""

    source: Spot
    move: Move
    picks: Picks
    target: Spot
    passed: frozenset[Place]
    open: bool

    @property
    def is_idea(self) -> bool:
        return IDEA in self.passed

    def guessed(self) -> set[Var]:
        return {_var(key) for kind, key, _ in self.picks if kind == GUESS}


class Fork(NamedTuple):
    guess: bool
    branches: list["Tree"]


Tree = int | Fork | None


class Route(NamedTuple):
    """A way that the whole state bears out. `party` is what it supposes of the heroes."""

    edges: list[Edge]
    end: Spot
    party: dict[Var, int]


def _var(key: Fact | Var) -> Var:
    return var_of(key) if isinstance(key, Fact) else ("flag", key[1]) if key[0] == FILLS else key


class Moves:
    """Every way that each move from a spot can go. A tree's leaves are places in `edges`."""

    def __init__(self, searcher: "Searcher", tracked: frozenset[object], spot: Spot) -> None:
        self._searcher, self._tracked, self._spot = searcher, tracked, spot
        self.edges: list[Edge] = []
        self.trees = [self._grow(move, ()) for move in moves_from(searcher.plot, spot, tracked)]

    def _grow(self, move: Move, script: tuple[int, ...]) -> Tree:
        """Follow `script` and then each first option, and grow the other branches of the forks that it passed."""
        picks: list[tuple[str, Any, Any]] = []
        forks: list[tuple[bool, int]] = []

        def pick(kind: str, key: object, options: Sequence[Any]) -> Any:
            picks.append((kind, key, options[script[len(picks)] if len(picks) < len(script) else 0]))
            forks.append((kind == GUESS, len(options)))
            return picks[-1][2]

        self._searcher.budget.spend()
        step = Step(self._searcher.plot, self._searcher.terms, self._tracked, self._spot, pick)
        tree: Tree = None
        with suppress(Impossible):
            if (done := step.take(move)) or any(self._is_kept(kind, key) for kind, key, _ in picks):
                tree = len(self.edges)
                self.edges.append(Edge(self._spot, move, tuple(picks), step.spot(), frozenset(step.passed), done))
        for at in reversed(range(len(script), len(forks))):
            before = (*script, *[0] * (at - len(script)))
            tree = Fork(forks[at][0], [tree, *(self._grow(move, (*before, n)) for n in range(1, forks[at][1]))])
        return tree

    def _is_kept(self, kind: str, key: Any) -> bool:
        return kind == PARTY or (kind == GUESS and Held(self._spot.scene, _var(key)) in self._tracked)


class Sketch:
    def __init__(self, searcher: "Searcher", tracked: frozenset[object]) -> None:
        self._searcher, self.tracked = searcher, tracked
        self._found: dict[Spot, tuple[list[Tree], list[Edge]]] = {}

    def of(self, whole: Spot) -> Spot:
        return whole._replace(known=frozenset(pair for pair in whole.known if pair[0] in self.tracked))

    def trees(self, spot: Spot) -> list[Tree]:
        return self._found[spot][0]

    def edges(self, spot: Spot) -> list[Edge]:
        """What a scene does not touch is carried past it, so that its moves are worked out once for many sketches."""
        if spot not in self._found:
            plot, scene = self._searcher.plot, spot.scene
            self._searcher.budget.spend()
            tracked = frozenset(each for each in self.tracked if plot.concerns(scene, each))
            here = frozenset(pair for pair in spot.known if plot.concerns(scene, pair[0]))
            moves, carried = self._searcher.moves(tracked, spot._replace(known=here)), spot.known - here
            edges = [
                Edge(spot, move, picks, self._carrying(target, carried), passed, is_open)
                for _, move, picks, target, passed, is_open in (moves.edges if carried else ())
            ]
            self._found[spot] = moves.trees, edges or moves.edges
        return self._found[spot][1]

    def _carrying(self, spot: Spot, carried: frozenset[tuple[Var, Value]]) -> Spot:
        ahead = () if spot.phase == OVER else self._searcher.plot.read_after(spot.scene)
        known = spot.known.union([pair for pair in carried if pair[0] in ahead])
        return Spot(spot.scene, spot.previous, spot.phase, known, spot.narrowed, spot.due)

    def cheapest(self, start: Spot, is_goal: Callable[[Edge], bool]) -> list[Edge] | None:
        """The shortest way, where to guess that something has already happened counts as a long way round."""
        spot, order = self.of(start), count()
        came_by: dict[Spot, Edge | None] = {}
        queue: list[tuple[int, int, Edge | None]] = [(0, 0, None)]
        while queue:
            cost, _, last = heapq.heappop(queue)
            if last and is_goal(last):
                path = [last]
                while earlier := came_by[path[-1].source]:
                    path.append(earlier)
                return path[::-1]
            if (spot := last.target if last else spot) not in came_by:
                came_by[spot] = last
                for edge in self.edges(spot):
                    if edge.target not in came_by or is_goal(edge):
                        heapq.heappush(queue, (cost + 1 + 8 * _leaps(edge), next(order), edge))
        return None


def _leaps(edge: Edge) -> int:
    guesses = ((key, value) for kind, key, value in edge.picks if kind == GUESS)
    return sum(value != (holds(key, 0) if isinstance(key, Fact) else FRESH) for key, value in guesses)


class Searcher:
    def __init__(self, plot: Plot, budget: Budget, terms: Terms) -> None:
        self.plot, self.budget, self.terms = plot, budget, terms
        self._moves: dict[tuple[frozenset[object], Spot], Moves] = {}

    def sketch(self, tracked: Iterable[object]) -> Sketch:
        return Sketch(self, frozenset(tracked))

    def moves(self, tracked: frozenset[object], spot: Spot) -> Moves:
        if (tracked, spot) not in self._moves:
            self._moves[tracked, spot] = Moves(self, tracked, spot)
        return self._moves[tracked, spot]

    def route(self, goal: Place, start: Spot | None = None) -> Route | None:
        """A way to this place, or None if there is none."""
        start = start or Spot()
        tracked: set[object] = {goal}
        while edges := self.sketch(tracked).cheapest(start, lambda edge: goal in edge.passed):
            if isinstance(found := self.borne_out(start, edges, goal), Route):
                return found
            if found <= tracked:
                raise OutOfSteps
            tracked |= found
        return None

    def borne_out(self, start: Spot, edges: list[Edge], goal: Place | None = None) -> Route | set[Var]:
        """The route that these edges make on the whole state, or else the variables to track."""
        party, spot = self._party_for(edges), start
        taken: list[Edge] = []
        wrong: set[Var] = set()
        for edge in edges:
            given = {key: value for kind, key, value in edge.picks if kind == DICE} | party
            real, seen = self.played(spot, edge.move, partial(_replayed, given))
            guesses = [(key, value) for kind, key, value in edge.picks if kind == GUESS]
            wrong |= (latest := {_var(key) for key, value in guesses if seen.get(key, value) != value})
            astray = not real or real.open != edge.open or real.target[:3] != edge.target[:3]
            if not real or astray or (goal and edge is edges[-1] and goal not in real.passed):
                return latest or wrong or guessed_on(edges)
            taken.append(real)
            spot = real.target
        return Route(taken, spot, party)

    def played(self, spot: Spot, move: Move, choose: Pick) -> tuple[Edge | None, dict[object, Any]]:
        """One move on the whole state, and what it found the facts and memories to be."""
        picks: list[tuple[str, Any, Any]] = []

        def pick(kind: str, key: object, options: Sequence[Any]) -> Any:
            picks.append((kind, key, choose(kind, key, options)))
            return picks[-1][2]

        self.budget.spend()
        step = Step(self.plot, self.terms, None, spot, pick)
        try:
            done = step.take(move)
        except Impossible:
            return None, step.seen
        return Edge(spot, move, tuple(picks), step.spot(), frozenset(step.passed), done), step.seen

    def _party_for(self, edges: list[Edge]) -> dict[Any, int]:
        """The start for each variable that best fits what these edges suppose."""
        picks = [pick for edge in edges for pick in edge.picks]
        party: dict[Any, int] = {key: value for kind, key, value in picks if kind == PARTY}
        guesses = [(key, value) for kind, key, value in picks if kind == GUESS and isinstance(key, Fact)]
        for var in dict.fromkeys(var_of(fact) for fact, _ in guesses):
            if len(starts := self.plot.variables.ranges[var].starts) > 1 and var not in self.terms.starts:
                fits = {n: sum(holds(f, n) == truth for f, truth in guesses if var_of(f) == var) for n in starts}
                party.setdefault(var, max(fits, key=fits.__getitem__))
        return party


def _replayed(given: dict[Any, Any], kind: str, key: object, options: Sequence[Any]) -> Any:
    """A class that nothing has asked about is taken to be there, since a party needs someone."""
    return given.get(key, options[-1 if isinstance(key, tuple) and key[0] == "class" else 0])


def guessed_on(edges: list[Edge]) -> set[Var]:
    return set().union(*(edge.guessed() for edge in edges))
