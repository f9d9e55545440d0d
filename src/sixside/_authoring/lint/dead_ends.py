"""Places from which no ending can be reached.

An adventure has none if, from every spot of some sketch, an ending can be reached however the guesses fall.
An unlisted choice can lead into one, but never counts as the way out.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import NamedTuple

from sixside._engine.adventure.conditions import facts_in

from .plot import Held, Stage
from .searching import Edge, Fork, OutOfSteps, Route, Searcher, Sketch, Tree, guessed_on
from .stepping import OVER, Spot
from .variables import Var, var_of

Sources = Mapping[Spot, list[Edge]]


class DeadEnd(NamedTuple):
    """`scenes` are all that the party is left with. With no `route`, the search could not tell about the first."""

    scenes: list[str]
    route: Route | None = None


def dead_ends(searcher: Searcher, share: float) -> Iterator[DeadEnd]:
    """Each sketch may use this `share` of the steps that are left."""
    # A scene is settled once it is reported or shown to be safe. From then on it counts as an ending.
    settled: set[str] = set()
    # What one scene needs tracked would only multiply another's spots, so each is tried apart, the cheapest first.
    attempts: list[tuple[int, str, set[object]]] = []
    while len(settled) < len(searcher.plot.stages):
        searcher.budget.ration(share)
        _, focus, tracked = heapq.heappop(attempts) if attempts else (0, "", set[object]())
        try:
            result = _attempt(searcher, focus, tracked, settled)
        except OutOfSteps:
            if not focus:
                raise
            result = DeadEnd([focus])
        if isinstance(result, DeadEnd):
            yield result
            settled.update(result.scenes)
            attempts.clear()
        elif isinstance(result, list):
            attempts = [(0, name, _own_variables(searcher.plot.stages[name])) for name in result]
        else:
            heapq.heappush(attempts, result)


def _attempt(
    searcher: Searcher, focus: str, tracked: set[object], settled: set[str]
) -> DeadEnd | list[str] | tuple[int, str, set[object]]:
    """A dead end; or the scenes to try next, once `focus` is settled; or a finer attempt, after its likely cost."""
    sketch = searcher.sketch(tracked)
    sources = _explored(sketch)
    ends = {spot for spot in sources if spot.phase == OVER or spot.scene in settled}
    if edges := _way_into_trouble(sketch, sources, ends):
        if isinstance(found := searcher.borne_out(Spot(), edges), Route):
            # A wrong guess can lead through the same scenes, and leave a party better off than the sketch has it.
            left = _explored(sketch, sketch.of(found.end))
            if not any(spot.phase == OVER or spot.scene in settled for spot in left):
                return DeadEnd(list(dict.fromkeys(spot.scene for spot in left)), found)
            found = guessed_on(edges) | {var for var, _ in (*edges[-1].target.known, *edges[-1].target.narrowed)}
        more: Set[object] = found
    else:
        proof = _Proof(sketch, sources, ends)
        settled.update(searcher.plot.stages.keys() - proof.unsafe_scenes())
        if not focus or focus in settled:
            return sorted(proof.scenes_on_the_brink())
        # Ways that between them cover every case need no more than to be held.
        doubts, asked = proof.doubts(focus), set(map(var_of, searcher.plot.variables.read_in[focus]))
        more = {Held(focus, var) for var in doubts & asked} - tracked or doubts
    if more <= tracked:
        raise OutOfSteps
    return len(sources) * 3 ** sum(not isinstance(each, Held) for each in more - tracked), focus, tracked | more


def _way_into_trouble(sketch: Sketch, sources: Sources, ends: set[Spot]) -> list[Edge] | None:
    """A way to a spot from which no guess at all leads to an ending."""
    hopeful = _spread(set(ends), ends, sources, lambda edge: True)
    return sketch.cheapest(Spot(), lambda edge: edge.target not in hopeful) if len(hopeful) < len(sources) else None


def _own_variables(stage: Stage) -> set[object]:
    """What decides whether the ways that any party is offered lead on. It is often all that a scene needs."""
    ways = [option for option in stage.options.values() if option.is_plain_way]
    exits = [effect for option in ways for branch in option.branches.values() for effect in branch if effect.exits]
    gates = {var_of(fact) for effect in exits if effect.when for fact in facts_in(effect.when)}
    return {*gates, *(option.memory for option in ways if option.memory)}


def _explored(sketch: Sketch, start: Spot | None = None) -> Sources:
    """Every spot, with the listed moves that lead to it. From a given `start`, only those are taken."""
    spots = [start or Spot()]
    sources: dict[Spot, list[Edge]] = defaultdict(list, {spots[0]: []})
    for spot in spots:
        for edge in sketch.edges(spot):
            if not (start and edge.is_idea):
                spots += [edge.target] * (edge.target not in sources)
                sources[edge.target] += [edge] * (not edge.is_idea)
    return sources


def _spread(safe: set[Spot], newly: Iterable[Spot], sources: Sources, saves: Callable[[Edge], bool]) -> set[Spot]:
    queue = list(newly)
    for spot in queue:
        for edge in sources[spot]:
            if edge.source not in safe and saves(edge):
                safe.add(edge.source)
                queue.append(edge.source)
    return safe


class _Proof:
    """The spots that are safe however the guesses fall, and what must be tracked to show more."""

    def __init__(self, sketch: Sketch, sources: Sources, ends: set[Spot]) -> None:
        self._sketch, self._sources, self._safe, self._doubts = sketch, sources, set(ends), set[Var]()
        _spread(self._safe, ends, sources, self._saves)

    def unsafe_scenes(self) -> set[str]:
        return {spot.scene for spot in self._sources if spot not in self._safe}

    def scenes_on_the_brink(self) -> set[str]:
        return {edge.source.scene for edge in self._brink()} - {""}

    def doubts(self, scene: str) -> set[Var]:
        """The variables whose guesses stand between this scene and an ending."""
        while scene in self.unsafe_scenes():
            brink = self._brink()
            self._doubts |= min(brink, key=lambda edge: (edge.source.scene != scene, self._cost(edge))).guessed()
            _spread(self._safe, {edge.target for edge in brink}, self._sources, self._saves)
        return self._doubts

    def _brink(self) -> list[Edge]:
        into_safety = (edge for spot, edges in self._sources.items() if spot in self._safe for edge in edges)
        return [edge for edge in into_safety if edge.source not in self._safe]

    def _cost(self, edge: Edge) -> int:
        return len(edge.guessed() - self._doubts)

    def _saves(self, edge: Edge) -> bool:
        edges = self._sketch.edges(edge.source)

        def is_sure(tree: Tree) -> bool:
            if isinstance(tree, Fork):
                return (all if tree.guess else any)(map(is_sure, tree.branches))
            return tree is not None and not edges[tree].is_idea and edges[tree].target in self._safe

        return edge.guessed() <= self._doubts or any(map(is_sure, self._sketch.trees(edge.source)))
