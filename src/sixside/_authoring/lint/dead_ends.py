"""Places from which no ending can be reached.

An adventure has none if, from every spot of some sketch, an ending can be reached however the guesses fall.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from .searching import Edge, Fork, OutOfSteps, Route, Searcher, Sketch, Tree
from .stepping import OVER, Spot
from .variables import Var

Sources = Mapping[Spot, list[Edge]]


def dead_ends(searcher: Searcher) -> Iterator[tuple[Route, list[str]]]:
    """A way into each, and the scenes that the party is then left with."""
    tracked: set[Var] = set()
    reported: set[str] = set()
    while True:
        sketch = searcher.sketch(tracked)
        sources = _explored(sketch)
        # What has been reported counts as an ending, so that one fault is told once.
        ends = {spot for spot in sources if spot.phase == OVER or spot.scene in reported}
        hopeful = _spread(set(ends), ends, sources, lambda edge: True)
        if edges := sketch.cheapest(Spot(), lambda edge: edge.target not in hopeful):  # noqa: B023
            if isinstance(found := searcher.borne_out(Spot(), edges), Route):
                left = list(dict.fromkeys(spot.scene for spot in _explored(sketch, edges[-1].target)))
                yield found, left
                reported.update(left)
                continue
        elif not (found := _doubts(sketch, sources, ends)):
            return
        if found <= tracked:
            raise OutOfSteps
        tracked |= found


def _explored(sketch: Sketch, start: Spot | None = None) -> Sources:
    """Every spot, with the edges that lead to it."""
    spots = [start or Spot()]
    sources: dict[Spot, list[Edge]] = defaultdict(list, {spots[0]: []})
    for spot in spots:
        for edge in sketch.edges(spot):
            spots += [edge.target] * (edge.target not in sources)
            sources[edge.target].append(edge)
    return sources


def _spread(safe: set[Spot], newly: Iterable[Spot], sources: Sources, saves: Callable[[Edge], bool]) -> set[Spot]:
    queue = list(newly)
    for spot in queue:
        for edge in sources[spot]:
            if edge.source not in safe and saves(edge):
                safe.add(edge.source)
                queue.append(edge.source)
    return safe


def _doubts(sketch: Sketch, sources: Sources, ends: set[Spot]) -> set[Var]:
    """The variables whose guesses stand between some spot and an ending."""
    safe, doubts = set(ends), set[Var]()

    def is_sure(tree: Tree) -> bool:
        if isinstance(tree, Fork):
            return (all if tree.guess else any)(map(is_sure, tree.branches))
        return tree is not None and tree.target in safe

    def saves(edge: Edge) -> bool:
        return edge.guessed() <= doubts or any(map(is_sure, sketch.trees(edge.source)))

    _spread(safe, list(safe), sources, saves)
    while brink := [
        edge for spot, edges in sources.items() if spot in safe for edge in edges if edge.source not in safe
    ]:
        doubts |= min((edge.guessed() - doubts for edge in brink), key=lambda more: (len(more), sorted(more)))
        _spread(safe, {edge.target for edge in brink}, sources, saves)
    return doubts
