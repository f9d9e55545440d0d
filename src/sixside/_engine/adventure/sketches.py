"""As much of an adventure as can be read, for one that is still being written."""

from typing import Any

from pydantic import ValidationError

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.packs import Pack

from .builder import filled_out
from .draw_limits import draw_mistakes
from .mistakes import Place
from .model import Adventure

# Leaving out a value may spoil what held it, and so on outwards.
_MOST_TRIES = 12


def sketch(data: dict[str, Any], pack: Pack) -> Adventure:
    """`data` has no shorthands, and whatever is wrong in it is taken out. What is left may have no way to an ending."""
    data |= {"format": 1, "id": "sketch"}
    for _ in range(_MOST_TRIES):
        data.setdefault("title", "Untitled")
        for scene in (data.get("scenes") or {}).values():
            _fill_in(scene)
        top, known = filled_out(data, pack)
        try:
            adventure = Adventure.model_validate(top, context=known)
        except ValidationError as error:
            places = {each["loc"][: -1 if each["type"] == "missing" else None] for each in error.errors()}
            # Later entries of a list go first, so that the others keep their places.
            for place in sorted(places, key=lambda place: [str(step).zfill(4) for step in place], reverse=True):
                _take_out(data, place)
            continue
        if not any(draw_mistakes(adventure.tables, ())):
            adventure._read_under, adventure._counters = pack, frozenset(known.ids["flag"])
            return adventure
        del data["tables"]
    raise BadInput("Too little of this can be read yet.")


def _fill_in(scene: Any) -> None:
    """What is needed and not written yet, so that a roll has its chances and a fight its forecast meanwhile."""

    def needs(part: Any, *keys: str) -> dict[str, Any]:
        found: dict[str, Any] = part if isinstance(part, dict) else {}
        found |= {key: "Not written yet" for key in keys if not found.get(key)}
        return found

    scene = needs(scene, "title")
    fight = needs(scene.get("fight"), "lost")
    needs(scene.get("puzzle"), "question", "answers", "solved", "failed")
    for choice in (*needs(scene.get("choices")).values(), *needs(fight.get("choices")).values()):
        if {"roll", "cast"} & needs(choice).keys():
            needs(choice, "success", "failure")


def _take_out(data: Any, place: Place) -> None:
    """The deepest value on the way to `place`."""
    holder: Any = None
    for step in place:
        key = str(step) if isinstance(data, dict) else step
        if key in (data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()):
            holder, last, data = data, key, data[key]
    if holder is not None:
        del holder[last]
