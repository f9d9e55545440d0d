"""An adventure's scenes as boxes and arrows: plain geometry, for a page, a report or a booklet to draw."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from sixside._engine.adventure.builder import clock_outcomes, outcomes_in
from sixside._engine.adventure.fields import PLACEHOLDER
from sixside._engine.adventure.links import filled_in, links, reached_from, when_full
from sixside._engine.adventure.model import Adventure, Scene

from .map_layers import point_down, rank, straighten, untangle

BOX_WIDTH = 152
LINE_HEIGHT = 15
_LINE_LENGTH, _MOST_LINES = 18.5, 3
_BOX_TRIM = 23  # The padding, and the line for the number and kinds.
_BOX_GAP, _LANE, _MARGIN = 12, 14, 12
# Rows stand further apart where arrows have further to go sideways between them.
_LEAST_GAP, _MOST_GAP, _SLOPE = 22, 48, 0.09
# Past this many bends in all, the longest arrows run down the side instead, which costs no time to arrange.
_MOST_BENDS = 4_000


@dataclass(frozen=True)
class Box:
    """`x` and `y` are the top left corner. `kinds` are of start, fight, trap, puzzle, talk, shop, victory, defeat,
    and clock, if a full clock leads there. One that can fill anywhere has no arrows.
    """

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
    """`d` is an SVG path from `source` to `target`. Only a lost or fled fight, or a full clock, takes a `setback`."""

    source: str
    target: str
    d: str
    both_ways: bool
    setback: bool


@dataclass(frozen=True)
class SceneMap:
    """`top` is where the drawing starts, if it is of only a part."""

    width: float
    height: float
    boxes: tuple[Box, ...]
    arrows: tuple[Arrow, ...]
    top: float = 0


@dataclass(frozen=True)
class _Way:
    source: int
    target: int
    both_ways: bool
    setback: bool


def scene_map(adventure: Adventure, widest: int = 5) -> SceneMap:
    """The story runs down, at most `widest` scenes abreast. They are numbered from 1, in the order of the file."""
    ids = list(adventure.scenes)
    index = {scene_id: number for number, scene_id in enumerate(ids)}
    order = [index[scene_id] for scene_id in dict.fromkeys([*reached_from(adventure.start, links(adventure)), *ids])]
    ways = list(_ways(adventure, index, order))
    downward = point_down(order, [*((way.source, way.target) for way in ways), *_unseen(adventure, index, ways)])
    row_of = rank(order, downward, widest)
    chains = _chains(ways, downward[: len(ways)], row_of)
    centres = _centres([*order, *range(len(ids), len(row_of))], chains, row_of, len(ids))

    right = max(x + (BOX_WIDTH / 2 if node < len(ids) else 0) for node, x in centres.items())
    lanes = _side_lanes(chains, row_of, right)
    titles = [_wrapped(scene.title) for scene in adventure.scenes.values()]
    rows = _rows(titles, chains, row_of, centres)
    boxes = []
    for node, key in enumerate(ids):
        top, bottom = rows[row_of[node]]
        left = centres[node] - BOX_WIDTH / 2
        boxes.append(Box(key, node + 1, titles[node], left, top, BOX_WIDTH, bottom - top, kinds_of(adventure, key)))
    ports = _ports(ways, chains, centres)
    arrows = []
    for way, chain in zip(ways, chains, strict=True):
        first, last = row_of[chain[0]], row_of[chain[-1]]
        start = ports[chain[0], _port(way, chain[0], chain[1])], rows[first][1]
        end = ports[chain[-1], _port(way, chain[-1], chain[-2])], rows[last][0]
        if (lane := lanes.get((chain[0], chain[-1]))) is None:
            bends = [(centres[node], y) for node in chain[1:-1] for y in rows[row_of[node]]]
        else:
            bends = [(lane, rows[first + 1][0]), (lane, rows[last - 1][1])]
        points = [start, *bends, end]
        path = _path(points if way.source == chain[0] else points[::-1])
        arrows.append(Arrow(ids[way.source], ids[way.target], path, way.both_ways, way.setback))
    return SceneMap(max([right, *lanes.values()]) + _MARGIN, rows[-1][1] + _MARGIN, tuple(boxes), tuple(arrows))


def _rows(
    titles: Sequence[Sequence[str]], chains: list[list[int]], row_of: Mapping[int, int], centres: Mapping[int, float]
) -> list[tuple[float, float]]:
    """The top and bottom of each row. It is only as tall as its longest title, so that more maps fit on a page."""
    lines, sideways = defaultdict[int, int](int), defaultdict[int, float](float)
    for node, title in enumerate(titles):
        lines[row_of[node]] = max(lines[row_of[node]], len(title))
    for upper, lower in (pair for chain in chains for pair in pairwise(chain)):
        sideways[row_of[upper]] = max(sideways[row_of[upper]], abs(centres[upper] - centres[lower]))
    rows: list[tuple[float, float]] = []
    top = _MARGIN
    for row in range(len(lines)):
        bottom = top + _BOX_TRIM + LINE_HEIGHT * lines[row]
        rows.append((top, bottom))
        top = bottom + min(_MOST_GAP, _LEAST_GAP + round(_SLOPE * sideways[row]))
    return rows


def kinds_of(adventure: Adventure, scene_id: str) -> tuple[str, ...]:
    scene = adventure.scenes[scene_id]
    talk = any(choice.say for choice in scene.choices.values())
    clock = any(outcome.go == scene_id for _, outcome in clock_outcomes(adventure))
    fights = scene.fight or any(outcome.fight for _, outcome, _ in outcomes_in(scene, adventure.tables))
    holds: dict[str, object] = {"start": scene_id == adventure.start, "clock": clock, "fight": fights}
    holds |= {"trap": scene.trap, "puzzle": scene.puzzle, "talk": talk, "shop": bool(scene.shop)}
    return (*(kind for kind, held in holds.items() if held), *([scene.ending.value] if scene.ending else []))


def _exits(adventure: Adventure, scene: Scene) -> dict[str, bool]:
    """Where a scene leads, and whether only a setback leads there."""
    exits: dict[str, bool] = {}
    for place, outcome, _ in outcomes_in(scene, adventure.tables):
        if outcome.go:
            exits[outcome.go] = exits.get(outcome.go, True) and place[:2] in (("fight", "lost"), ("fight", "fled"))
    return exits


def _ways(adventure: Adventure, index: Mapping[str, int], order: Sequence[int]) -> Iterator[_Way]:
    """A way there and a way back are one arrow, which points away from the start, unless only one is a setback."""
    written = (_exits(adventure, scene) for scene in adventure.scenes.values())
    exits = [{index[key]: setback for key, setback in ways.items()} for ways in written]
    for clock, scenes in filled_in(adventure).items():
        for scene_id, outcome in product(scenes or (), when_full(adventure, clock)):
            if outcome.go:
                exits[index[scene_id]].setdefault(index[outcome.go], True)
    nearness = {node: number for number, node in enumerate(order)}
    for source in order:
        for target, setback in exits[source].items():
            both_ways = exits[target].get(source) == setback
            if target != source and not (both_ways and nearness[target] < nearness[source]):
                yield _Way(source, target, both_ways, setback)


def _unseen(adventure: Adventure, index: Mapping[str, int], ways: Sequence[_Way]) -> list[tuple[int, int]]:
    """Links that are not drawn. They sink a scene that only a running clock leads to, or it would look like a start."""
    onward: dict[str, list[str]] = {key: [] for key in index}
    ids = list(index)
    for way in ways:
        onward[ids[way.source]].append(ids[way.target])
        onward[ids[way.target]] += [ids[way.source]] * way.both_ways
    drawn = reached_from(adventure.start, onward)
    last = next((key for key in reversed(drawn) if not adventure.scenes[key].ending), adventure.start)
    struck = dict.fromkeys(outcome.go for _, outcome in clock_outcomes(adventure))
    return [(index[last], index[key]) for key in struck if key and key not in drawn]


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
    return sum(map(_width, text))


def _width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MW":
        return 1.8
    return 1.6 if letter in "mw" else 1.25 if letter.isupper() else 0.6 if letter in " fijlt.,:;'!" else 1


def _wrapped(title: str) -> tuple[str, ...]:
    lines = [""]
    for word in title.split(" "):
        if lines[-1] and _length(f"{lines[-1]} {word}") > _LINE_LENGTH:
            lines.append("")
        for piece in _pieces(f" {word}" if lines[-1] else word):
            if _length(lines[-1] + piece) > _LINE_LENGTH:
                lines.append("")
            lines[-1] += piece
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = ["".join(_pieces(lines[_MOST_LINES - 1])[:-1]) + "…"]
    return tuple(lines)


def _pieces(text: str) -> list[str]:
    """Letters, and whole placeholders."""
    return [piece[0] for piece in re.finditer(f"{PLACEHOLDER.pattern}|.", text)]
