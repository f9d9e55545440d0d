"""Finding a way to somewhere, or showing that there is none.

A sketch of the game tracks some variables and guesses the rest, so it can do all that the game can, and more. If it
has no way to a goal, neither has the game. If it has one, that is tried on the whole state, and where it fails, the
next sketch tracks the variables that were guessed wrongly.
"""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from sixside._adventure.conditions import Fact
from sixside._adventure.mistakes import Place

from .plot import FRESH, Plot
from .stepping import DICE, GUESS, PARTY, Impossible, Move, Spot, Step, Terms, moves_from
from .variables import Var, holds, var_of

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
    """A move that was not `open` may still have settled something about the party."""

    source: Spot
    move: Move
    picks: Picks
    target: Spot
    passed: frozenset[Place]
    open: bool

    def guessed(self) -> set[Var]:
        return {_var(key) for kind, key, _ in self.picks if kind == GUESS}


class Fork(NamedTuple):
    guess: bool
    branches: list["Tree"]


Tree = Edge | Fork | None


class Route(NamedTuple):
    """A way that the whole state bears out. `party` is what it supposes of the heroes."""

    edges: list[Edge]
    end: Spot
    party: dict[Var, int]


def _var(key: Fact | Var) -> Var:
    return var_of(key) if isinstance(key, Fact) else key


def _leaves(tree: Tree) -> Iterator[Edge]:
    if isinstance(tree, Fork):
        for branch in tree.branches:
            yield from _leaves(branch)
    elif tree:
        yield tree


class Sketch:
    def __init__(self, plot: Plot, terms: Terms, tracked: frozenset[object], budget: Budget) -> None:
        self.plot, self.terms, self.tracked, self._budget = plot, terms, tracked, budget
        self._found: dict[Spot, tuple[list[Tree], list[Edge]]] = {}

    def trees(self, spot: Spot) -> list[Tree]:
        """For each move, every way that it can go."""
        if spot not in self._found:
            trees = [self._grow(spot, move, ()) for move in moves_from(self.plot, spot, self.tracked)]
            self._found[spot] = trees, [edge for tree in trees for edge in _leaves(tree)]
        return self._found[spot][0]

    def edges(self, spot: Spot) -> list[Edge]:
        self.trees(spot)
        return self._found[spot][1]

    def _grow(self, spot: Spot, move: Move, script: tuple[int, ...]) -> Tree:
        """Follow `script` and then each first option, and grow the other branches of the forks that it passed."""
        picks: list[tuple[str, Any, Any]] = []
        forks: list[tuple[bool, int]] = []

        def pick(kind: str, key: object, options: Sequence[Any]) -> Any:
            picks.append((kind, key, options[script[len(picks)] if len(picks) < len(script) else 0]))
            forks.append((kind == GUESS, len(options)))
            return picks[-1][2]

        self._budget.spend()
        step, tree = Step(self.plot, self.terms, self.tracked, spot, pick), None
        try:
            if (done := step.take(move)) or any(kind == PARTY for kind, _, _ in picks):
                tree = Edge(spot, move, tuple(picks), step.spot(), frozenset(step.passed), done)
        except Impossible:
            pass
        grown: Tree = tree
        for at in reversed(range(len(script), len(forks))):
            before = (*script, *[0] * (at - len(script)))
            grown = Fork(forks[at][0], [grown, *(self._grow(spot, move, (*before, n)) for n in range(1, forks[at][1]))])
        return grown

    def cheapest(self, start: Spot, is_goal: Callable[[Edge], bool]) -> list[Edge] | None:
        """The shortest way, where to guess that something has already happened counts as a long way round."""
        spot, order = start._replace(known=frozenset(pair for pair in start.known if pair[0] in self.tracked)), count()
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
        self._sketches: dict[frozenset[object], Sketch] = {}

    def sketch(self, tracked: Iterable[object]) -> Sketch:
        key = frozenset(tracked)
        if key not in self._sketches:
            self._sketches[key] = Sketch(self.plot, self.terms, key, self.budget)
        return self._sketches[key]

    def route(self, goal: Place, start: Spot | None = None) -> Route | None:
        """A way to this place, or None if there is none."""
        start = start or Spot()
        # Scenes and victories are always noticed, so their searches share their first sketches.
        tracked: set[object] = {goal} if len(goal) > 2 else set()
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
        wrong: set[Var] = set()
        for number, edge in enumerate(edges, 1):
            dice = {key: value for kind, key, value in edge.picks if kind == DICE}
            step = Step(self.plot, self.terms, None, spot, _replaying(dice | party))
            self.budget.spend()
            try:
                same = step.take(edge.move) == edge.open
            except Impossible:
                same = False
            spot = step.spot() if same else spot
            latest = {
                _var(key) for kind, key, value in edge.picks if kind == GUESS and step.seen.get(key, value) != value
            }
            wrong |= latest
            arrived = goal is None or number < len(edges) or goal in step.passed
            if not (same and arrived and spot[:3] == edge.target[:3]):
                return latest or wrong or set().union(*(each.guessed() for each in edges))
        return Route(edges, spot, party)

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


def _replaying(given: dict[Any, Any]) -> Callable[[str, object, Sequence[Any]], Any]:
    """A class that nothing has asked about is taken to be there, since a party needs someone."""

    def pick(kind: str, key: object, options: Sequence[Any]) -> Any:
        is_class = kind == PARTY and isinstance(key, tuple) and key[0] == "class"
        return given.get(key, options[-1 if is_class else 0])

    return pick
