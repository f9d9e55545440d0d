"""An adventure as the workshop shows it while it still has mistakes."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.adventure.model import Adventure
from sixside._engine.adventure.outcomes import Choice
from sixside._engine.adventure.sketches import sketch
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug
from sixside._storage.files.content import read_adventure
from sixside._storage.files.document import BadFile
from sixside._storage.files.galleries import illustrated

from .forms.files import ROOTS, filled, pack_for
from .forms.naming import mentions
from .forms.writing import in_full

_ROOT = ROOTS["adventures"]


def so_far(text: str, home: Path | None) -> Adventure:
    """The adventure itself if it is sound, and otherwise a sketch of it."""
    with suppress(BadFile):
        return read_adventure(text, home=home)
    adventure = _sketch(text, home)
    with suppress(BadFile):
        return illustrated(adventure, text, "adventure", home / "adventures") if home else adventure
    return adventure


@lru_cache(maxsize=2)
def _sketch(text: str, home: Path | None) -> Adventure:
    if (values := filled("adventures", text, home).values) is None:
        raise BadInput("The text cannot be read yet.")
    return sketch(in_full(values, _ROOT), pack_for(values, home))


def with_every_way(adventure: Adventure, text: str, home: Path | None) -> Adventure:
    """For a sketch's map: a way stays on it while the choice that it belongs to is half written."""
    scenes = dict(adventure.scenes)
    for kind, name, path in mentions(filled("adventures", text, home).values, _ROOT):
        if kind == "scene" and (path[0], path[-1]) == ("scenes", "go") and {here := slug(path[1]), name} <= {*scenes}:
            scene = scenes[here]
            if all(outcome.go != name for _, outcome, _ in outcomes_in(scene)):
                scenes[here] = scene.model_copy(
                    update={"choices": {**scene.choices, f"({name})": Choice(do="Go", go=name)}}
                )
    return adventure.model_copy(update={"scenes": scenes})
