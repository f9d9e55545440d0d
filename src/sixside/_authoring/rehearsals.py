"""Playing an adventure from the middle."""

from collections.abc import Sequence

from sixside._engine.adventure.builder import build_adventure
from sixside._engine.adventure.conditions import Fact, parse_condition
from sixside._engine.adventure.model import Adventure, pack_of
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import look_up
from sixside._odds.parties import party_of_size, raised

from .drafts import unused
from .lint.variables import conditions_in

BEGIN = "begin"
_GIVEN_BY = {"flag": "set", "has": "gain", "did": "remember"}


def rehearsers(adventure: Adventure, rules: Rules, size: int) -> tuple[Hero, ...]:
    """Ready-made heroes of its level."""
    return tuple(raised(rules, hero, adventure.level) for hero in party_of_size(pack_of(adventure), size))


def opening(adventure: Adventure, scene: str, given: Sequence[str]) -> tuple[str, dict[str, object]]:
    """A new scene and its id, one step from `scene`, so that the party has somewhere to flee or turn back to.

    `given` are flags, items and deeds to start with, written as in a condition.
    """
    arrive: list[dict[str, object]] = []
    for fact in map(parse_condition, given):
        if not (isinstance(fact, Fact) and fact.verb in _GIVEN_BY):
            raise BadInput("A rehearsal can be given a flag, 'has' an item, or 'did' a deed.")
        # A counter starts as high as this scene ever asks for.
        asked = [f.number + (f.compare == ">") for f in conditions_in(adventure.scenes[scene]) if f.name == fact.name]
        count = min(max([1, *asked]), 1000 if fact.verb == "flag" else 6)
        arrive += [{"add": {fact.name: count}}] if fact.verb == "flag" else [{_GIVEN_BY[fact.verb]: fact.name}] * count
    return unused("rehearsal", adventure.scenes), {
        "title": "A rehearsal",
        "text": "Nothing here goes on anyone's record.",
        "arrive": arrive,
        "choices": {BEGIN: {"do": f"Go to {adventure.scenes[scene].title}"[:200], "go": scene}},
    }


def rehearsal(adventure: Adventure, scene: str, given: Sequence[str] = ()) -> Adventure:
    """A copy that starts at an `opening`."""
    start, first = opening(adventure, look_up("scene", scene, {name: name for name in adventure.scenes}), given)
    data = adventure.model_dump(mode="json", exclude_defaults=True)
    data["scenes"][start] = first
    return build_adventure(
        data | {"start": start, "title": f"{adventure.title[:180]} (rehearsal)"}, pack_of(adventure), saved=True
    )
