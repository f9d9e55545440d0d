"""What a mend would change. The host may also be a player, so parts are named and none of their words are quoted."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, TypeVar

from pydantic import BaseModel
from pydantic_core import to_json

from sixside._engine.adventure.model import Adventure, Scene
from sixside._engine.adventure.tables import table_title
from sixside._engine.adventure.things import Thing, names_in
from sixside._engine.game.automatic_gm import encounter, next_part
from sixside._engine.game.clocks import clock_due, title_of
from sixside._engine.game.state import State
from sixside._engine.rules.names import listing

T = TypeVar("T")
Kind = Literal["adventure", "scene", "enemy", "item", "clock", "table", "skill", "deed", "thing"]

_WORDS = {
    "about": "description",
    "arrive": "what happens on arriving",
    "dark": "darkness",
    "dl": "DL",
    "full": "what happens when it is full",
    "hp": "HP",
    "revisit": "text for a return",
    "start": "first scene",
    "teach": "lessons",
    "things": "things to look at",
    "when": "condition",
}
# These are compared entry by entry, or make no difference to a game.
_APART = ("scenes", "enemies", "items", "clocks", "tables", "skills", "deeds", "things", "gallery", "format", "id")


@dataclass(frozen=True)
class MendChange:
    """`parts` are what has changed of it. The party is `here` in one scene."""

    kind: Kind
    title: str
    how: Literal["added", "removed", "changed"]
    parts: tuple[str, ...] = ()
    here: bool = False


def _differ(old: object, new: object) -> bool:
    """The order of choices counts, which it does not when mappings are compared."""
    return to_json(old) != to_json(new)


def _keys(old: Any, new: Any) -> list[str]:
    names = type(new).model_fields if isinstance(new, BaseModel) else [each.name for each in fields(new)]
    return [name for name in names if _differ(getattr(old, name), getattr(new, name))]


def _worded(key: str) -> str:
    return _WORDS.get(key, key.replace("_", " "))


def _parts(old: object, new: object) -> list[str]:
    return list(map(_worded, _keys(old, new)))


def _tally(old: Mapping[str, object], new: Mapping[str, object]) -> str:
    counts = {
        "added": len(new.keys() - old.keys()),
        "removed": len(old.keys() - new.keys()),
        "changed": sum(_differ(old[key], new[key]) for key in old.keys() & new.keys()),
    }
    return ", ".join(f"{count} {how}" for how, count in counts.items() if count) or "their order"


def _scene_part(old: Scene, new: Scene, key: str) -> str:
    was, now = getattr(old, key), getattr(new, key)
    if key == "title":
        return f"title (was {was})"
    if key in ("choices", "things", "shop"):
        return f"{_worded(key)} ({_tally(was, now)})"
    if key in ("trap", "fight", "puzzle"):
        return f"{key} ({', '.join(_parts(was, now)) if was and now else 'added' if now else 'removed'})"
    return _worded(key)


def _redrawn(old: Adventure, new: Adventure, *pictured: Scene | Thing) -> list[str]:
    """A picture's file can change while its name does not."""
    files = {each.picture.file for each in pictured if each.picture} & old.gallery.keys() & new.gallery.keys()
    return ["picture"] if any(old.gallery[file] != new.gallery[file] for file in files) else []


def changes_between(old: Adventure, new: Adventure, here: str = "") -> list[MendChange]:
    """`here` is the id of the party's scene."""

    def section(
        kind: Kind,
        entries: Callable[[Adventure], Mapping[str, T]],
        title: Callable[[Adventure, str], str],
        parts: Callable[[T, T], list[str]] = _parts,
    ) -> Iterator[MendChange]:
        were, are = entries(old), entries(new)
        for key in {**are, **were}:
            is_here = kind == "scene" and key == here
            if key not in are:
                yield MendChange(kind, title(old, key), "removed", here=is_here)
            elif key not in were:
                yield MendChange(kind, title(new, key), "added")
            elif changed := parts(were[key], are[key]):
                yield MendChange(kind, title(new, key), "changed", tuple(dict.fromkeys(changed)), is_here)

    def scene_parts(was: Scene, now: Scene) -> list[str]:
        written = [_scene_part(was, now, key) for key in _keys(was, now)]
        return written + _redrawn(old, new, now, *now.things.values())

    def thing_parts(was: Thing, now: Thing) -> list[str]:
        return _parts(was, now) + _redrawn(old, new, now)

    top = [key for key in Adventure.model_fields if key not in _APART and getattr(old, key) != getattr(new, key)]
    if old.clocks.keys() == new.clocks.keys() and list(old.clocks) != list(new.clocks):
        top.append("order of clocks")
    return [
        *([MendChange("adventure", new.title, "changed", tuple(map(_worded, top)))] if top else []),
        *section("scene", lambda it: it.scenes, lambda it, key: it.scenes[key].title, scene_parts),
        *section("enemy", lambda it: it.enemies, lambda it, key: it.enemies[key].name),
        *section("item", lambda it: it.items, lambda it, key: it.items[key].name),
        *section("clock", lambda it: it.clocks, title_of),
        *section("table", lambda it: it.tables, lambda it, key: table_title(it.tables, key)),
        *section("skill", lambda it: it.skills, lambda it, key: it.skills[key].name),
        *section("deed", lambda it: it.deeds, lambda _, key: key, lambda was, now: ["text"] * (was != now)),
        *section("thing", lambda it: it.things, lambda _, key: names_in(key)[0], thing_parts),
    ]


def consequences(before: State, after: State) -> Iterator[str]:
    """What it means for the game as it stands. `after` is before the GM's next step, so no die has been rolled."""
    old, new, story = before.adventure, after.adventure, before.story
    if not story.begun:
        return
    if before.world.fight and (_differ(old.enemies, new.enemies) or _differ(encounter(before), encounter(after))):
        yield "Those who are already in this fight stay as they are."
    if (part := next_part(after)) and part != next_part(before):
        yield f"The {part} in this scene {'waits for your cue' if story.gm.human else 'begins at once'}."
    if (clock := clock_due(after)) and clock != clock_due(before):
        yield f"The clock '{title_of(new, clock)}' is now full, and strikes at once."
    if story.request:
        yield f"{story.request.hero} has dice to roll. If that roll has changed, they are asked afresh."
    if carried := [now.name for key, now in new.items.items() if _is_carried_and_changed(before, key, now)]:
        yield f"The party's own {listing(carried)} will change too."
    if kept := [was.name for key, was in old.items.items() if key not in new.items and before.world.carried(was)]:
        yield f"The party keeps its {listing(kept)}."
    if (back := after.story.visit.previous) != story.visit.previous:
        instead = f"Turning back or fleeing leads to '{new.scenes[back].title}'" if back else "It cannot turn back"
        yield f"The party can no longer return to the scene that it came from. {instead}."
    if _ways_remembered(before) != _ways_remembered(after):
        yield "A way that the party has tried now leads where the edited adventure says."
    if any(_differ(_effects(old.scenes.get(scene)), _effects(new.scenes.get(scene))) for scene in story.memories):
        yield "What has happened already does not happen again. To play it anew, undo to before it, and mend then."


def _is_carried_and_changed(state: State, key: str, now: object) -> bool:
    was = state.adventure.items.get(key)
    return bool(was and was != now and state.world.carried(was))


def _ways_remembered(state: State) -> list[object]:
    memories = state.story.memories.values()
    return [state.story.visit.leaving, *((memory.onward, memory.made) for memory in memories)]


def _effects(scene: Scene | None) -> object:
    return scene and (scene.arrive, scene.trap, scene.fight, scene.puzzle, scene.choices)
