"""An adventure's scenes as boxes and arrows: plain geometry, for a page, a report or a booklet to draw."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sixside._adventure.building import outcomes_in
from sixside._adventure.links import links, reached_from
from sixside._adventure.model import Adventure, Scene

from .layering import point_down, rank, straighten, untangle

BOX_WIDTH = 132
LINE_HEIGHT = 15
_LINE_LENGTH, _MOST_LINES = 18, 3
_BOX_TRIM = 24  # The padding, and the line for the number and kinds.
_ROW_GAP, _BOX_GAP, _LANE, _MARGIN = 38, 12, 12, 12
_WIDEST = 5
# Past this many bends in all, the longest arrows run down the side instead, which costs no time to arrange.
_MOST_BENDS = 4_000


@dataclass(frozen=True)
class Box:
    """`x` and `y` are the top left corner. `kinds` are of start, fight, trap, puzzle, talk, shop, victory, defeat."""

    id: str
    number: int
    lines: tuple[str, ...]
    x: float
    y: float
    width: float
    height: float
    kinds: tuple[str, ...]


@dataclass(frozen=True)
class Arrow:
    """`d` is an SVG path from `source` to `target`. A `setback` is taken only after losing or fleeing a fight."""

    source: str
    target: str
    d: str
    both_ways: bool
    setback: bool


@dataclass(frozen=True)
class SceneMap:
    width: float
    height: float
    boxes: tuple[Box, ...]
    arrows: tuple[Arrow, ...]


@dataclass(frozen=True)
class _Way:
    source: int
    target: int
    both_ways: bool
    setback: bool


def scene_map(adventure: Adventure) -> SceneMap:
    """The story runs from top to bottom. Scenes are numbered from 1, in the order of the file."""
    ids = list(adventure.scenes)
    index = {scene_id: number for number, scene_id in enumerate(ids)}
    order = [index[scene_id] for scene_id in dict.fromkeys([*reached_from(adventure.start, links(adventure)), *ids])]
    ways = list(_ways(adventure, index, order))
    downward = point_down(order, [(way.source, way.target) for way in ways])
    row_of = rank(order, downward, _WIDEST)
    chains = _chains(ways, downward, row_of)
    centres = _centres([*order, *range(len(ids), len(row_of))], chains, row_of, len(ids))

    titles = [_wrapped(scene.title) for scene in adventure.scenes.values()]
    height = _BOX_TRIM + LINE_HEIGHT * max(2, *map(len, titles))
    tops = {node: _MARGIN + row * (height + _ROW_GAP) for node, row in row_of.items()}
    boxes = tuple(
        Box(key, n + 1, titles[n], centres[n] - BOX_WIDTH / 2, tops[n], BOX_WIDTH, height, kinds_of(adventure, key))
        for n, key in enumerate(ids)
    )
    right = max(x + (BOX_WIDTH / 2 if node < len(ids) else 0) for node, x in centres.items())
    lanes = _side_lanes(chains, row_of, right)
    ports = _ports(ways, chains, centres)
    arrows = []
    for way, chain in zip(ways, chains, strict=True):
        start = ports[chain[0], _port(way, chain[0], chain[1])], tops[chain[0]] + height
        end = ports[chain[-1], _port(way, chain[-1], chain[-2])], tops[chain[-1]]
        bends: list[tuple[float, float]]
        if (lane := lanes.get((chain[0], chain[-1]))) is None:
            bends = [(centres[node], tops[node] + drop) for node in chain[1:-1] for drop in (0, height)]
        else:
            bends = [(lane, start[1] + _ROW_GAP), (lane, end[1] - _ROW_GAP)]
        points = [start, *bends, end]
        path = _path(points if way.source == chain[0] else points[::-1])
        arrows.append(Arrow(ids[way.source], ids[way.target], path, way.both_ways, way.setback))
    return SceneMap(max([right, *lanes.values()]) + _MARGIN, max(tops.values()) + height + _MARGIN, boxes, (*arrows,))


def kinds_of(adventure: Adventure, scene_id: str) -> tuple[str, ...]:
    scene = adventure.scenes[scene_id]
    talk = any(choice.say for choice in scene.choices.values())
    holds = {"start": scene_id == adventure.start, "fight": scene.fight, "trap": scene.trap, "puzzle": scene.puzzle}
    holds |= {"talk": talk, "shop": bool(scene.shop)}
    return (*(kind for kind, held in holds.items() if held), *([scene.ending.value] if scene.ending else []))


def _exits(scene: Scene) -> dict[str, bool]:
    """Where a scene leads, and whether only a setback leads there."""
    exits: dict[str, bool] = {}
    for place, outcome, _ in outcomes_in(scene):
        if outcome.go:
            exits[outcome.go] = exits.get(outcome.go, True) and place[:2] in (("fight", "lost"), ("fight", "fled"))
    return exits


def _ways(adventure: Adventure, index: Mapping[str, int], order: Sequence[int]) -> Iterator[_Way]:
    """A way there and a way back are one arrow, which points away from the start, unless only one is a setback."""
    exits = [{index[key]: setback for key, setback in _exits(scene).items()} for scene in adventure.scenes.values()]
    nearness = {node: number for number, node in enumerate(order)}
    for source in order:
        for target, setback in exits[source].items():
            both_ways = exits[target].get(source) == setback
            if target != source and not (both_ways and nearness[target] < nearness[source]):
                yield _Way(source, target, both_ways, setback)


def _chains(ways: Sequence[_Way], downward: Sequence[tuple[int, int]], row_of: dict[int, int]) -> list[list[int]]:
    """The nodes on each way from top to bottom, with a bend in each row that it crosses. Bends join `row_of`."""
    bends: dict[tuple[object, int], int] = {}
    chains = [list(pair) for pair in downward]
    for way, chain in sorted(zip(ways, chains, strict=True), key=lambda pair: row_of[pair[1][1]] - row_of[pair[1][0]]):
        crossed = range(row_of[chain[0]] + 1, row_of[chain[1]])
        # Arrows of one kind to one scene merge, as streams do.
        stream = way if way.both_ways else (way.target, way.setback)
        if len(bends) < _MOST_BENDS:
            for row in crossed:
                row_of[bends.setdefault((stream, row), len(row_of))] = row
            chain[1:1] = [bends[stream, row] for row in crossed]
    return chains


def _centres(nodes: list[int], chains: list[list[int]], row_of: Mapping[int, int], scenes: int) -> dict[int, float]:
    above: dict[int, list[int]] = {node: [] for node in nodes}
    below: dict[int, list[int]] = {node: [] for node in nodes}
    for upper, lower in dict.fromkeys(pair for chain in chains for pair in pairwise(chain)):
        if row_of[lower] == row_of[upper] + 1:
            above[lower].append(upper)
            below[upper].append(lower)
    rows: list[list[int]] = [[] for _ in range(max(row_of.values()) + 1)]
    for node in nodes:
        rows[row_of[node]].append(node)
    widths = {node: BOX_WIDTH + _BOX_GAP if node < scenes else _LANE for node in nodes}
    centres = straighten(untangle(rows, above, below), above, below, widths, frozenset(nodes[scenes:]))
    left = min(x - widths[node] / 2 for node, x in centres.items())
    return {node: round(x - left + _MARGIN - _BOX_GAP / 2) for node, x in centres.items()}


def _side_lanes(chains: list[list[int]], row_of: Mapping[int, int], right: float) -> dict[tuple[int, int], float]:
    """An x beside the map for each way that crosses rows without bends. A lane is used again once it is free."""
    long_ways = {(chain[0], chain[1]) for chain in chains if row_of[chain[1]] > row_of[chain[0]] + 1}
    busy_until: list[int] = []
    lanes = {}
    for upper, lower in sorted(long_ways, key=lambda pair: (row_of[pair[0]], pair)):
        lane = next((n for n, row in enumerate(busy_until) if row <= row_of[upper]), len(busy_until))
        busy_until[lane : lane + 1] = [row_of[lower]]
        lanes[upper, lower] = right + _LANE + lane * _LANE / 3
    return lanes


def _port(way: _Way, node: int, toward: int) -> tuple[int, bool, bool]:
    return toward, way.setback, way.target == node


def _ports(
    ways: Sequence[_Way], chains: list[list[int]], centres: Mapping[int, float]
) -> dict[tuple[int, tuple[int, bool, bool]], float]:
    """Where each arrow meets its boxes: spread along the edge, in the order that keeps them from crossing."""
    edges = defaultdict[tuple[int, str], set[tuple[int, bool, bool]]](set)
    for way, chain in zip(ways, chains, strict=True):
        edges[chain[0], "bottom"].add(_port(way, chain[0], chain[1]))
        edges[chain[-1], "top"].add(_port(way, chain[-1], chain[-2]))
    ports = {}
    for (node, _), keys in edges.items():
        step = min(26, (BOX_WIDTH - 12) / len(keys))
        for number, key in enumerate(sorted(keys, key=lambda key: (centres[key[0]], key))):
            ports[node, key] = centres[node] + step * (number - (len(keys) - 1) / 2)
    return ports


def _path(points: Sequence[tuple[float, float]]) -> str:
    """Curves stay in the gaps between rows. Each end is straight, so that an arrowhead sits square on its box."""
    stub = 7 if points[-1][1] > points[0][1] else -7
    (x0, y0), *bends, (x1, y1) = points
    steps = [f"M{x0:.0f} {y0:.0f}"]
    for (xa, ya), (xb, yb) in pairwise([points[0], (x0, y0 + stub / 2), *bends, (x1, y1 - stub), points[-1]]):
        middle = (ya + yb) / 2
        steps.append(f"V{yb:.0f}" if xa == xb else f"C{xa:.0f} {middle:.0f} {xb:.0f} {middle:.0f} {xb:.0f} {yb:.0f}")
    return "".join(steps)


def _length(text: str) -> float:
    """In average letters."""
    wide = (unicodedata.east_asian_width(letter) in "WF" for letter in text)
    sizes = (2 if w else 1.3 if c.isupper() else c.isprintable() for c, w in zip(text, wide, strict=True))
    return sum(sizes) - sum(unicodedata.category(letter) == "Mn" for letter in text)


def _wrapped(title: str) -> tuple[str, ...]:
    lines = [""]
    for word in title.split():
        if lines[-1] and _length(f"{lines[-1]} {word}") > _LINE_LENGTH:
            lines.append("")
        for letter in f" {word}" if lines[-1] else word:
            if _length(lines[-1] + letter) > _LINE_LENGTH:
                lines.append("")
            lines[-1] += letter
    return (*lines,) if len(lines) <= _MOST_LINES else (*lines[: _MOST_LINES - 1], lines[_MOST_LINES - 1][:-1] + "…")
