"""Which scenes lead to which, whatever the conditions."""

from collections.abc import Iterable, Mapping

from .builder import outcomes_in
from .model import Adventure


def links(adventure: Adventure) -> dict[str, list[str]]:
    """Where each scene's `go`s lead, in the order written."""
    return {
        scene_id: list(dict.fromkeys(outcome.go for _, outcome, _ in outcomes_in(scene) if outcome.go))
        for scene_id, scene in adventure.scenes.items()
    }


def reached_from(start: str, ways: Mapping[str, Iterable[str]]) -> list[str]:
    """`start` and everywhere it leads, nearest first."""
    found, seen = [start], {start}
    for scene_id in found:
        new = [onward for onward in dict.fromkeys(ways[scene_id]) if onward not in seen]
        found += new
        seen.update(new)
    return found
