"""A report as one HTML page that needs nothing else."""

from bisect import bisect_left
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sixside._engine.adventure.model import Adventure
from sixside._text.map_drawing import map_svg
from sixside._text.maps import scene_map

from .report import Report, SceneResult
from .wording import headline, percent, sections, verdict

_MOST_BAD_RUNS = 30
# The share of the party's HP that a scene takes, up to each edge.
_EDGES = (0.005, 0.05, 0.15, 0.3)
_DANGERS = {"safe": "#ffffff", "up to 5%": "#fdf0c4", "to 15%": "#fbd08b", "to 30%": "#f5a26f", "more": "#ee7a6a"}
_UNREACHED = "#d5d2dc"


def _fill(scene: SceneResult) -> str:
    return list(_DANGERS.values())[bisect_left(_EDGES, scene.hp_lost)] if scene.reached else _UNREACHED


def report_page(adventure: Adventure, report: Report, replay: str) -> str:
    fills = {scene.id: _fill(scene) for scene in report.scenes}
    captions = {scene.id: f"{percent(scene.hp_lost)} HP" for scene in report.scenes if scene.hp_lost > _EDGES[0]}
    captions |= {scene.id: "unseen" for scene in report.scenes if not scene.reached}
    pages = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined)
    return pages.get_template("page.html").render(
        report=report,
        headline=headline(report),
        sections=sections(report, replay, _MOST_BAD_RUNS),
        map=Markup(map_svg(scene_map(adventure), fills, captions)),
        legend=_DANGERS | {"never reached": _UNREACHED},
        percent=percent,
        verdict=verdict,
    )
