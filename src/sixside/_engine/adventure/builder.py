"""Building an adventure from plain data, with every mistake found in one pass."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any, TypeVar

from pydantic import ValidationError

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug, unknown
from sixside._engine.rules.packs import MAX_OF_A_KIND, Pack
from sixside._engine.rules.powers import KINDS_OF_ROLL

from .amounts import most
from .draw_limits import draw_mistakes
from .fields import Known, Part, one_or_many
from .mistakes import Mistake, Mistakes, Place, explain, first_few
from .model import FORMAT, Advance, Adventure, Compendium, Scene, pack_of
from .outcomes import FIGHT_ONLY, Choice, Outcome
from .tables import MAX_TABLES, Table, Tables, always_goes, drawn_by, row_outcomes, row_place, with_rows

P = TypeVar("P", bound=Part)

MAX_CHOICES = 1_500
MAX_FLAGS = 1_000


def filled_out(
    data: Mapping[str, Any], pack: Pack, default_id: str = "adventure", *, saved: bool = False
) -> tuple[dict[str, Any], Known]:
    """The data with its pack's entries and its defaults, and the names that it may use."""
    top = {slug(key).replace("-", "_"): value for key, value in data.items() if value is not None}
    version = str(top.get("format"))
    if version.isdecimal() and len(version) < 9 and int(version) > FORMAT:
        message = f"This adventure is in format {version}, and this Sixside reads up to {FORMAT}. Update Sixside."
        raise Mistakes([Mistake(("format",), message)])
    flags = dict.fromkeys(
        [*_section(top, "clocks"), *_flags_set([top.get(key) for key in ("scenes", "clocks", "tables")])]
    )
    _require_few(top, len(flags), saved=saved)
    for section in Compendium.model_fields:
        if not saved and isinstance(own := top.get(section, {}), dict):
            top[section] = {**getattr(pack, section), **{slug(key) or key: entry for key, entry in own.items()}}
    top = {"id": default_id, "start": next(iter(_section(top, "scenes")), ""), **top}
    return top, _known_names(top, flags, pack)


def build_adventure(data: Any, pack: Pack, default_id: str = "adventure", *, saved: bool = False) -> Adventure:
    """`pack` supplies the enemies, items and skills that `data` does not define. A `saved` adventure has them all."""
    if not isinstance(data, dict):
        raise Mistakes([Mistake((), "This is not an adventure. One starts with 'format: 1', 'title:' and 'scenes:'.")])
    top, known = filled_out(data, pack, default_id, saved=saved)
    scenes = _section(top, "scenes")
    try:
        adventure = Adventure.model_validate(top, context=known)
    except ValidationError as error:
        mistakes = [mistake for mistake in explain(error) if scenes or mistake.place != ("start",)]
        sound, tables = dict(_sound(Scene, scenes, known)), dict(_sound(Table, _section(top, "tables"), known))
        loops = first_few(draw_mistakes(tables, _written(sound)))
        raise Mistakes(mistakes + loops + first_few(_deeper_mistakes(top, sound, {} if loops else tables))) from None
    full = ((("clocks", name, "full", n), o) for name, c in adventure.clocks.items() for n, o in enumerate(c.full))
    if loops := first_few(draw_mistakes(adventure.tables, chain(_written(adventure.scenes), full))):
        raise Mistakes(loops + first_few(_deeper_mistakes(top, adventure.scenes, {})))
    if mistakes := first_few(
        chain(_deeper_mistakes(top, adventure.scenes, adventure.tables), _clock_mistakes(adventure))
    ):
        raise Mistakes(mistakes)
    adventure._read_under, adventure._counters = pack, frozenset(known.ids["flag"])
    return adventure


def under(pack: Pack, adventure: Adventure) -> Adventure:
    """The adventure with another pack's enemies, items and skills, or a refusal if that lacks something it names."""
    if (was := pack_of(adventure)) == pack:
        return adventure
    data = adventure.model_dump(mode="json", exclude_defaults=True)
    for name in Compendium.model_fields:
        own = [key for key, entry in getattr(adventure, name).items() if entry != getattr(was, name).get(key)]
        data[name] = {key: data[name][key] for key in own}
    try:
        return build_adventure(data, pack)
    except Mistakes as error:
        lacking = list(dict.fromkeys(re.split(" (?:Did you mean|Choose from)", m.message)[0] for m in error.mistakes))
        refusal = f"{adventure.title} cannot be played with the '{pack.id}' pack, which lacks things that it names."
        advice = f"Play it with '{was.id}', or with a pack that extends that."
        raise BadInput(" ".join([refusal, *lacking[:3], advice])) from None


def _require_few(top: Mapping[str, Any], flags: int, *, saved: bool) -> None:
    """A saved adventure also holds its pack's every enemy, item and skill."""
    for name in ("scenes", "deeds", *Compendium.model_fields):
        if len(_section(top, name)) > MAX_OF_A_KIND * (1 + (saved and name in Compendium.model_fields)):
            raise Mistakes([Mistake((name,), f"An adventure can have {MAX_OF_A_KIND} {name} at most.")])
    if len(_section(top, "tables")) > MAX_TABLES:
        raise Mistakes([Mistake(("tables",), f"An adventure can have {MAX_TABLES} tables at most.")])
    scenes = _section(top, "scenes")
    parts = [_section(scenes, name) for name in scenes]
    parts += [_section(scene, "fight") for scene in parts]
    choices = sum(len(_section(part, "choices")) for part in parts)
    for name, count, limit in (("choices", choices, MAX_CHOICES), ("flags", flags, MAX_FLAGS)):
        if count > limit:
            raise Mistakes([Mistake(("scenes",), f"An adventure can have {limit:,} {name} at most.")])


def _section(top: Mapping[str, Any], name: str) -> dict[str, Any]:
    section = top.get(name)
    return {slug(key): value for key, value in section.items()} if isinstance(section, dict) else {}


def _known_names(top: Mapping[str, Any], flags: Collection[str], pack: Pack) -> Known:
    skills = list(_section(top, "skills"))
    ids: dict[str, Collection[str]] = {
        "scene": _section(top, "scenes"),
        "skill": dict.fromkeys(skills),
        "deed": _section(top, "deeds"),
        "spell, ability or skill": dict.fromkeys([*map(slug, pack.talents), *skills]),
        "class": pack.classes,
        "spell": pack.spells,
        "skill or kind of roll": [*skills, *KINDS_OF_ROLL],
        "set of rules": ["d6", "2d6", "plans"],
        "clock": _section(top, "clocks"),
        "table": _section(top, "tables"),
        "flag": flags,
    }
    renamed = {slug(each.name): key for key, each in pack.attributes.items() if each.name != key}
    return Known(ids, {"enemy": _section(top, "enemies"), "item": _section(top, "items")}, renamed)


def _flags_set(data: Any) -> Iterator[str]:
    if isinstance(data, list):
        for entry in data:
            yield from _flags_set(entry)
    elif isinstance(data, dict):
        for key, value in data.items():
            if slug(key) in ("set", "add") and isinstance(value, str | list | dict):
                yield from (slug(str(flag)) for flag in (value.split(",") if isinstance(value, str) else value))
            yield from _flags_set(value)


def _sound(kind: type[P], section: Mapping[str, Any], known: Known) -> Iterator[tuple[str, P]]:
    """A fault in one scene or table must not hide the deeper faults of the others."""
    for name, data in section.items():
        with suppress(ValidationError):
            yield name, kind.model_validate(data, context=known)


def _written(scenes: Mapping[str, Scene]) -> Iterator[tuple[Place, Outcome]]:
    for name, scene in scenes.items():
        yield from ((("scenes", name, *place), outcome) for place, outcome, _ in outcomes_in(scene))


def _deeper_mistakes(top: Mapping[str, Any], scenes: Mapping[str, Scene], tables: Tables) -> Iterator[Mistake]:
    """What no single value shows. `scenes` and `tables` are those that could be read."""
    try:
        advance = Advance(top.get("advance", Advance.MILESTONES))
    except BadInput:
        advance = None
    if 0 < len(scenes) == len(_section(top, "scenes")) and not any(scene.ending for scene in scenes.values()):
        yield Mistake(("scenes",), "The adventure cannot end. Give a scene 'ending: victory' or 'ending: defeat'.")
    for scene_id in _openings(scenes, tables, slug(str(top["start"]))):
        if (fight := scenes[scene_id].fight) and not _surely_goes(tables, fight.fled):
            message = "There is no earlier scene to flee back to. Add 'fled:' with a 'go:'."
            yield Mistake(("scenes", scene_id, "fight"), message)
    skills = _section(top, "skills")
    for item_id, item in _section(top, "items").items():
        skill = _section({"item": item}, "item").get("skill")
        if isinstance(skill, str) and slug(skill) not in skills:
            yield Mistake(("items", item_id, "skill"), unknown("skill", skill, skills))
    for scene_id, scene in scenes.items():
        yield from _scene_mistakes(("scenes", scene_id), scene, tables, advance, moved=_a_clock_moves(top))
    for place, outcome in row_outcomes(tables, tables):
        yield from (Mistake((*place, key), message) for key, message in _advance_mistakes(outcome, advance))


def _a_clock_moves(top: Mapping[str, Any]) -> bool:
    """Whether a full clock can lead anywhere, in which case a scene may need no other way on."""
    clocks = _section(top, "clocks")
    ends = (end for name in clocks for end in one_or_many(_section(clocks, name).get("full")))
    return any(isinstance(end, dict) and not {"go", "draw"}.isdisjoint(map(slug, end)) for end in ends)


def _clock_mistakes(adventure: Adventure) -> Iterator[Mistake]:
    staked = {scene.fight.stake.clock for scene in adventure.scenes.values() if scene.fight and scene.fight.stake}
    names = list(adventure.clocks)
    for place, outcome in clock_outcomes(adventure):
        name = str(place[1])
        yield from _outcome_mistakes(place, outcome, adventure.advance, in_trap=False, fighting=name in staked)
        # Otherwise two clocks could fill each other for ever.
        raised = {*outcome.set, *(flag for flag, amount in outcome.add.items() if most(amount) > 0)}
        if raised.intersection(names[: names.index(name) + 1]):
            yield Mistake(place, "A full clock can add only to clocks that are listed after it.")


def clock_outcomes(adventure: Adventure) -> Iterator[tuple[Place, Outcome]]:
    """What full clocks do, with the rows that they can draw."""
    for name, clock in adventure.clocks.items():
        for number, outcome in enumerate(clock.full):
            yield (place := ("clocks", name, "full", number)), outcome
            yield from (((*place, "draw", *at), row) for at, row in drawn_by(adventure.tables, outcome))


def _openings(scenes: Mapping[str, Scene], tables: Tables, start: str) -> list[str]:
    """The first scene, and those that it can send the party straight on to."""
    found = [start] if start in scenes else []
    for scene_id in found:
        found += ({outcome.go or start for outcome in with_rows(tables, scenes[scene_id].arrive)} & scenes.keys()) - {
            *found
        }
    return found


def _scene_mistakes(
    at: Place, scene: Scene, tables: Tables, advance: Advance | None, *, moved: bool
) -> Iterator[Mistake]:
    outcomes = list(outcomes_in(scene, tables))
    moved = moved or _draws_unread(tables, (outcome for _, outcome, _ in outcomes))
    # Players cannot be counted on to think of a choice that is not listed.
    unlisted = [("choices", key) for key, choice in scene.choices.items() if not choice.listed]
    no_way_on = [("fight", "lost"), ("fight", "fled"), *unlisted]
    if scene.ending:
        if extra := [key for key in ("trap", "fight", "puzzle", "shop", "choices") if getattr(scene, key)]:
            yield Mistake((*at, extra[0]), f"An ending cannot have '{extra[0]}:'. Move that to a scene before it.")
    elif not moved and not any(outcome.go for place, outcome, _ in outcomes if place[:2] not in no_way_on):
        yield Mistake(at, "This scene has no way on. Add a choice with 'go:', or make it an 'ending:'.")
    if fight := scene.fight:
        if not _surely_goes(tables, fight.lost):
            yield Mistake((*at, "fight", "lost"), "Say where a beaten party ends up: add a 'go:' with no 'when:'.")
        elsewhere = any(outcome.go for place, outcome, _ in outcomes if place[0] != "fight")
        if fight.parley and not elsewhere and not _may_go(tables, (fight.parley, *fight.parley.success)):
            message = "A party that talks its way out has no way on, as 'won:' is not run. Add a 'go:' to 'success:'."
            yield Mistake((*at, "fight", "parley"), message)
        if fight.parley and not fight.parley.listed:
            yield Mistake((*at, "fight", "parley", "listed"), "A parley is always listed. Make this one of 'choices:'.")
        if fight.leader and fight.leader not in (present := [group.enemy for group in fight.enemies]):
            yield Mistake((*at, "fight", "leader"), unknown("enemy in this fight", fight.leader, present))
        groups = (*fight.enemies, *(group for _, outcome, _ in outcomes for group in outcome.newcomers))
        for absent in {*(fight.stake.by if fight.stake else ())} - (present_later := {g.enemy for g in groups}):
            yield Mistake((*at, "fight", "stake", "by"), unknown("enemy in this fight", absent, present_later))
        for choice_id in fight.choices.keys() & {*scene.choices, "parley"}:
            yield Mistake((*at, "fight", "choices", choice_id), "This id is already in use in the scene. Rename it.")
    for part, section in (("trap", scene.trap), ("puzzle", scene.puzzle)):
        if section and section.roll.against:
            yield Mistake((*at, part, "roll", "against"), "Only a choice can be a contest. Give this roll a 'grade:'.")
    for place, outcome, fighting in outcomes:
        yield from _outcome_mistakes((*at, *place), outcome, advance, in_trap=place[0] == "trap", fighting=fighting)


def _outcome_mistakes(
    place: Place, outcome: Outcome, advance: Advance | None, *, in_trap: bool, fighting: bool
) -> Iterator[Mistake]:
    """A row may be sound where one outcome draws it and not where another does, so that is the draw's mistake."""
    misplaced = _misplaced(outcome, in_trap=in_trap, fighting=fighting)
    if row := row_place(place):
        yield from (
            Mistake(place[: -len(row)], f"The table '{row[1]}' cannot be drawn here. {why}") for _, why in misplaced
        )
    else:
        yield from (Mistake((*place, key), why) for key, why in chain(misplaced, _advance_mistakes(outcome, advance)))


def _misplaced(outcome: Outcome, *, in_trap: bool, fighting: bool) -> Iterator[tuple[str, str]]:
    for key in FIGHT_ONLY:
        if getattr(outcome, key) and not fighting:
            yield key, f"'{key}:' works only during a fight: in its 'choices:', 'parley:' or 'rounds:'."
    for key in ("rest", "milestone"):
        if getattr(outcome, key) and (fighting or in_trap):
            yield key, f"'{key}:' cannot happen during a fight or a trap. Move it to what comes after."
    if outcome.go and in_trap:
        yield "go", "Each hero meets a trap alone, so it cannot move the party. Set a flag, and add a choice."
    if outcome.fight and in_trap:
        yield "fight", "Each hero meets a trap alone, so it cannot start a fight. Set a flag, and give the scene one."


def _advance_mistakes(outcome: Outcome, advance: Advance | None) -> Iterator[tuple[str, str]]:
    if outcome.experience and advance is Advance.MILESTONES:
        yield "experience", "This adventure advances by milestones. Put 'advance: experience' at the top, or drop this."
    if outcome.milestone and advance is Advance.EXPERIENCE:
        yield "milestone", "This adventure advances by experience, and never by both. Give 'experience: 10' instead."


def _draws_unread(tables: Tables, outcomes: Iterable[Outcome]) -> bool:
    """A table that could not be read has its own mistakes, and gets the benefit of the doubt."""
    return any(name not in tables for outcome in outcomes for name in outcome.draw)


def _surely_goes(tables: Tables, outcomes: tuple[Outcome, ...]) -> bool:
    return always_goes(tables, outcomes) or _draws_unread(tables, with_rows(tables, outcomes))


def _may_go(tables: Tables, outcomes: tuple[Outcome, ...]) -> bool:
    every = with_rows(tables, outcomes)
    return any(outcome.go for outcome in every) or _draws_unread(tables, every)


def outcomes_in(scene: Scene, tables: Tables | None = None) -> Iterator[tuple[Place, Outcome, bool]]:
    """Every outcome in a scene, with its place and whether it happens during a fight.

    With `tables`, each is followed by the rows that it can draw, whose places carry on from its own.
    """
    for place, outcome, fighting in _own_outcomes(scene):
        yield place, outcome, fighting
        if tables:
            yield from (((*place, "draw", *at), row, fighting) for at, row in drawn_by(tables, outcome))


def _own_outcomes(scene: Scene) -> Iterator[tuple[Place, Outcome, bool]]:
    slots: list[tuple[Place, tuple[Outcome, ...], bool]] = [(("arrive",), scene.arrive, False)]
    choices: list[tuple[Place, Choice, bool]] = [(("choices", key), c, False) for key, c in scene.choices.items()]
    for part, keys in (("trap", "success failure"), ("puzzle", "wrong solved failed"), ("fight", "won lost fled")):
        if section := getattr(scene, part):
            slots += [((part, key), getattr(section, key), False) for key in keys.split()]
    if fight := scene.fight:
        slots += [(("fight", "rounds", str(number)), outcomes, True) for number, outcomes in fight.rounds.items()]
        choices += [(("fight", "choices", key), choice, True) for key, choice in fight.choices.items()]
        choices += [(("fight", "parley"), fight.parley, True)] if fight.parley else []
    for place, choice, fighting in choices:
        yield place, choice, fighting
        slots += [((*place, name), outcomes, fighting) for name, outcomes in choice.branches()]
    for place, outcomes, fighting in slots:
        for number, outcome in enumerate(outcomes):
            yield (*place, number), outcome, fighting
