"""The scene map, cut into as many pages as it takes to stay legible."""

import math
from dataclasses import dataclass, replace

from sixside._engine.adventure.model import Adventure
from sixside._text.map_drawing import map_svg
from sixside._text.maps import Arrow, SceneMap, scene_map

from .runs import Line, prose

# In the map's own units. One page of either paper holds this much with the titles at about 6.5 points.
_ONE_PAGE, _EACH_OF_MANY = 1380, 1150
_EDGE = 12
_FILLS = {"victory": "#e6f1e6", "defeat": "#fbe6d6", "start": "#f6e7b9"}


@dataclass(frozen=True)
class Spot:
    """A scene's box. Its title is set over the drawing, as Typst joins some scripts' letters wrongly inside an SVG."""

    scene: int
    lines: list[Line]
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class MapPage:
    svg: str
    width: float
    height: float
    spots: list[Spot]


def map_pages(adventure: Adventure) -> list[MapPage]:
    whole = scene_map(adventure)
    fills = {box.id: _FILLS[kind] for box in whole.boxes for kind in box.kinds if kind in _FILLS}
    pages = []
    for top, bottom in _cuts(whole):
        boxes = tuple(box for box in whole.boxes if top <= box.y < bottom)
        untitled = tuple(replace(box, lines=()) for box in boxes)
        part = replace(whole, top=top, height=bottom - top, boxes=untitled, arrows=_crossing(whole, top, bottom))
        spots = [
            Spot(box.number, [prose(line, curl=False) for line in box.lines], box.x, box.y - top, box.width, box.height)
            for box in boxes
        ]
        pages.append(MapPage(map_svg(part, fills), part.width, part.height, spots))
    return pages


def _crossing(whole: SceneMap, top: float, bottom: float) -> tuple[Arrow, ...]:
    y_of = {box.id: box.y for box in whole.boxes}
    ends = ((arrow, sorted((y_of[arrow.source], y_of[arrow.target]))) for arrow in whole.arrows)
    return tuple(arrow for arrow, (upper, lower) in ends if upper < bottom and lower >= top)


def _cuts(whole: SceneMap) -> list[tuple[float, float]]:
    """Each page begins with the last row of the page before, so that an arrow can be followed over."""
    if whole.height <= _ONE_PAGE:
        return [(0, whole.height)]
    rows = sorted({(box.y - _EDGE, box.y + box.height + _EDGE) for box in whole.boxes})
    share = whole.height / math.ceil(whole.height / _EACH_OF_MANY)
    cuts, first = [], 0
    for number, (top, bottom) in enumerate(rows):
        if number == len(rows) - 1 or (number > first and top - rows[first][0] >= share):
            cuts.append((rows[first][0], bottom))
            first = number
    return cuts
