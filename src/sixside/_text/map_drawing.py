"""A scene map as a standalone SVG."""

import re
from collections.abc import Mapping
from html import escape
from types import MappingProxyType

from .maps import LINE_HEIGHT, Arrow, Box, SceneMap

_NOTHING: Mapping[str, str] = MappingProxyType({})
_INK, _SOFT, _EDGE, _ACCENT, _GOOD = "#2b2018", "#675845", "#94836a", "#ad3517", "#25683a"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_BORDERS = {"start": _INK, "victory": _GOOD, "defeat": _ACCENT}


def map_svg(scene_map: SceneMap, fills: Mapping[str, str] = _NOTHING, captions: Mapping[str, str] = _NOTHING) -> str:
    """`fills` are light colours by scene id. A caption is a few characters, on a tag at the foot of its box."""
    size = f"{scene_map.width:g}", f"{scene_map.height:g}"
    heads = (
        f'<marker id="{name}" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" '
        f'markerUnits="userSpaceOnUse" orient="auto-start-reverse"><path d="M0 0L8 4L0 8z" fill="{colour}"/></marker>'
        for name, colour in (("map-way", _SOFT), ("map-setback", _ACCENT))
    )
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" role="img" '
            f'viewBox="0 {scene_map.top:g} {size[0]} {size[1]}" aria-label="A map of the scenes" '
            'font-family="Literata, Story, Georgia, serif">',
            f"<defs>{''.join(heads)}</defs>",
            *map(_arrow, scene_map.arrows),
            *(_box(box, fills.get(box.id, "#fff"), captions.get(box.id, "")) for box in scene_map.boxes),
            "</svg>",
        ]
    )


def _safe(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))


def _arrow(arrow: Arrow) -> str:
    head = "url(#map-setback)" if arrow.setback else "url(#map-way)"
    stroke = f'stroke="{_ACCENT}" stroke-dasharray="4 3"' if arrow.setback else f'stroke="{_SOFT}" stroke-width="1.2"'
    tail = f' marker-start="{head}"' if arrow.both_ways else ""
    return f'<path d="{arrow.d}" fill="none" {stroke} marker-end="{head}"{tail}/>'


def _box(box: Box, fill: str, caption: str) -> str:
    border = next((_BORDERS[kind] for kind in reversed(box.kinds) if kind in _BORDERS), None)
    middle = box.width / 2
    first = 11 + (box.height - LINE_HEIGHT * (len(box.lines) - 1)) / 2
    kinds = " · ".join(box.kinds) if len(box.kinds) < 4 else " ".join(box.kinds)
    # Six kinds at once have only the room that three usually take.
    kinds_size = min(11, 230 / max(1, len(kinds)))
    parts = [
        f'<rect width="{box.width:g}" height="{box.height:g}" rx="7" fill="{_safe(fill)}" stroke="{border or _EDGE}" '
        f'stroke-width="{2.2 if border else 1}"/>',
        f'<text x="7" y="15" font-size="13.5" font-weight="700" fill="{_ACCENT}">{box.number}</text>',
        f'<text x="{box.width - 7:g}" y="13.5" font-size="{kinds_size:.1f}" text-anchor="end" '
        f'fill="{_SOFT}">{kinds}</text>',
        *(
            f'<text x="{middle:g}" y="{first + number * LINE_HEIGHT:g}" font-size="13" text-anchor="middle" '
            f'fill="{_INK}">{_safe(line)}</text>'
            for number, line in enumerate(box.lines)
        ),
    ]
    if caption:
        width = 8 + 5.6 * len(caption)
        parts += [
            f'<rect x="{box.width + 4 - width:g}" y="{box.height - 3:g}" width="{width:g}" height="14" rx="7" '
            f'fill="{_INK}"/>',
            f'<text x="{box.width + 4 - width / 2:g}" y="{box.height + 7.5:g}" font-size="9.5" text-anchor="middle" '
            f'fill="#fff">{_safe(caption)}</text>',
        ]
    return f'<g transform="translate({box.x:g} {box.y:g})">{"".join(parts)}</g>'
