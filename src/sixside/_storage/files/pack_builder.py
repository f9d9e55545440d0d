"""Building a pack from plain data, with every mistake found in one pass."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import fields, replace
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from sixside._engine.adventure.entries import prepared, tidy_entry
from sixside._engine.adventure.fields import Known, tidy_keys
from sixside._engine.adventure.mistakes import Mistake, Mistakes, Place, explain, first_few
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import check_spread, class_talent
from sixside._engine.rules.items import SHORT_KEYS
from sixside._engine.rules.names import slug, unknown
from sixside._engine.rules.packs import MAX_CLASSES, MAX_OF_A_KIND, Pack
from sixside._engine.rules.powers import KINDS_OF_ROLL
from sixside._engine.rules.talents import STR, Attribute

PACK_FORMAT = 1
POWER_SECTIONS = ("innate", "spells", "abilities")
_BY_ID = ("skills", "items", "enemies")
_KEYS = ("format", "extends", *(each.name for each in fields(Pack) if each.name != "id"))

Data = dict[str, Any]


@cache
def pack_adapter() -> TypeAdapter[Any]:
    """A list of one, since pydantic takes no settings for a bare dataclass."""
    return TypeAdapter(list[Pack], config=ConfigDict(extra="forbid"))


def pack_data(pack: Pack) -> Data:
    """All of a pack, as a save holds it."""
    data: Data = pack_adapter().dump_python([pack], mode="json", exclude_defaults=True)[0]
    return data


def saved_pack(data: Data) -> Pack:
    return _checked(data, Known({}, {}), None)


def build_pack(data: Any, pack_id: str, base_named: Callable[[str], Pack], icons: Collection[str]) -> Pack:
    if not isinstance(data, dict) or "scenes" in data:
        raise Mistakes([Mistake((), "This is not a pack. One starts with 'format: 1', 'title:' and 'extends: book'.")])
    own = tidy_keys(data, _KEYS)
    version, extends = str(own.pop("format", PACK_FORMAT)), own.pop("extends", None)
    if version != str(PACK_FORMAT):
        message = f"This pack is in format {version[:20]}, and this Sixside reads {PACK_FORMAT}."
        raise Mistakes([Mistake(("format",), message + " Update Sixside." * version.isdecimal())])
    for name, most in (("classes", MAX_CLASSES), *((name, MAX_OF_A_KIND) for name in _BY_ID)):
        if len(_section(own, name)) > most:
            raise Mistakes([Mistake((name,), f"A pack can have {most} {name} at most.")])
    try:
        base = None if extends is None else base_named(str(extends))
    except BadInput as error:
        raise Mistakes([Mistake(("extends",), str(error))]) from None
    if isinstance(named := own.get("attributes"), dict):
        own["attributes"] = {_key_of(key): {"name": it} if isinstance(it, str) else it for key, it in named.items()}
    inherited = pack_data(base) | {"about": ""} if base else {}
    whole = _merged(inherited, {"title": pack_id.replace("-", " ").capitalize(), **own}) | {"id": pack_id}
    return _checked(whole, _known_names(whole, icons), base)


def _key_of(attribute: str) -> str:
    with suppress(BadInput):
        return Attribute(attribute).value
    return attribute


def _section(data: Any, name: str) -> Data:
    found = next((value for key, value in data.items() if slug(key) == name), None) if isinstance(data, dict) else None
    return found if isinstance(found, dict) else {}


def _merged(base: Any, own: Any, place: Place = ()) -> Any:
    """`own` states only what differs, at any depth. A list is replaced whole, and `none` takes a key's value away."""
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    spelt = {slug(key): key for key in base}
    own = {spelt.get(slug(key), key): value for key, value in own.items() if value is not None}
    if len(place) == 2 and place[0] in ("items", "enemies"):
        base = _less_what_is_outdated(base, {slug(key) for key in own}, is_item=place[0] == "items")
    # A pack's own heroes are offered first.
    merged = {key: own[key] for key in own if key not in base and place == ("heroes",)} | base
    for key, value in own.items():
        if len(place) > 1 and isinstance(value, str) and slug(value) == "none" and key != "name":
            merged.pop(key, None)
        else:
            merged[key] = _merged(base.get(key), value, (*place, key))
    return merged


def _less_what_is_outdated(entry: Data, changed: set[str], *, is_item: bool) -> Data:
    """New `powers` replace those that were written short, and an item that changes no longer fits its description."""
    short = set(SHORT_KEYS if is_item else ["inflicts"])
    outdated = (short if "powers" in changed else set()) | (
        {"about"} if is_item and changed & {*short, "powers"} else set()
    )
    return {key: value for key, value in entry.items() if key not in outdated}


def _known_names(whole: Data, icons: Collection[str]) -> Known:
    classes = _section(whole, "classes")
    named = ((key, _section({"it": it}, "it").get("name")) for key, it in _section(whole, "attributes").items())
    return Known(
        {
            "class": list(classes),
            "spell": [name for kind in classes.values() for name in _section(kind, "spells")],
            "skill or kind of roll": [*map(slug, _section(whole, "skills")), *KINDS_OF_ROLL],
            "icon": icons,
        },
        {},
        {slug(name): key for key, name in named if isinstance(name, str)},
    )


def _checked(whole: Data, known: Known, base: Pack | None) -> Pack:
    """An entry with a fault is left out and the rest read again, so that it does not hide their deeper faults."""
    data, mistakes, pack = prepared(Pack, whole, known), list[Mistake](), None
    for _ in range(2):
        try:
            (pack,) = pack_adapter().validate_python([data])
            break
        except ValidationError as error:
            found = [Mistake(each.place[1:], each.message) for each in explain(error)]
            mistakes, data = mistakes or found, _without(data, [each.place for each in found])
    if pack:
        pack, deeper = _tidied(pack)
        mistakes += first_few(iter([*deeper, *_deeper_mistakes(pack, base, whole=not mistakes)]))
    if mistakes or not pack:
        raise Mistakes(mistakes)
    return _refitted(pack)


def _refitted(pack: Pack) -> Pack:
    """An inherited spread may be for another number of points."""
    classes = {key: replace(it, spread=it.spread and pack.usual_spread(it)) for key, it in pack.classes.items()}
    heroes = {
        key: replace(it, spread=it.spread and pack.class_named(it.hero_class).fit(it.spread, pack.points))
        for key, it in pack.heroes.items()
    }
    return replace(pack, classes=classes, heroes=heroes)


def _without(data: Data, places: list[Place]) -> Data:
    data = deepcopy(data)
    for place in filter(None, places):
        # A class is kept for the sake of its powers.
        *path, last = place[: 2 if place[0] != "classes" else 4 if set(place[2:3]) & set(POWER_SECTIONS) else 3]
        with suppress(LookupError, TypeError):
            section: Any = data
            for step in path:
                section = section[step]
            del section[last]
    for kind in _section(data, "classes").values():
        if isinstance(kind, dict):
            kind.setdefault("attacks_with", STR)
    return data


def _tidied(pack: Pack) -> tuple[Pack, list[Mistake]]:
    sections: dict[str, Any] = {name: dict(getattr(pack, name)) for name in _BY_ID}
    mistakes = []
    for name, section in sections.items():
        for key, entry in section.items():
            try:
                section[key] = tidy_entry(entry)
            except BadInput as error:
                mistakes.append(Mistake((name, key), str(error)))
    return replace(pack, **sections), mistakes


def _deeper_mistakes(pack: Pack, base: Pack | None, *, whole: bool) -> Iterator[Mistake]:
    """What no single entry shows. Unless the pack is `whole`, a missing name may be one that was left out."""
    if pack.max_hp < pack.start_hp:
        yield Mistake(("start_hp",), f"Heroes start with more HP than 'max_hp:', which is {pack.max_hp}. Raise that.")
    taken = {slug(form): each for each in Attribute for form in (each.name, each.value)}
    for attribute in Attribute:
        if taken.setdefault(slug(pack.name_of(attribute)), attribute) is not attribute:
            yield Mistake(("attributes", attribute), "Another attribute has this name or key. Choose another name.")
    yield from _class_mistakes(pack, base, whole=whole)
    yield from _missing(pack, base) if base and whole else ()
    for key, hero in pack.heroes.items():
        if hero.spread and not (base and key in base.heroes and base.heroes[key].spread == hero.spread):
            yield from _refusal(("heroes", key, "spread"), check_spread, pack, hero.spread)
        kind = pack.classes.get(hero.hero_class)
        if kind and hero.talent and (whole or any(slug(hero.talent) == slug(name) for name in pack.talents)):
            yield from _refusal(("heroes", key, "talent"), class_talent, pack, kind, hero.talent)
    for key, item in pack.items.items() if whole and pack.skills else ():
        if item.skill and item.skill not in pack.skills:
            yield Mistake(("items", key, "skill"), unknown("skill", item.skill, pack.skills))


def _class_mistakes(pack: Pack, base: Pack | None, *, whole: bool) -> Iterator[Mistake]:
    owners: dict[str, str] = {}
    for key, kind in pack.classes.items():
        if kind.spread and not (base and key in base.classes and base.classes[key].spread == kind.spread):
            yield from _refusal(("classes", key, "spread"), check_spread, pack, kind.spread)
        if whole and not kind.talents:
            yield Mistake(("classes", key), "A class needs something to learn. Give it 'spells:' or 'abilities:'.")
        if slug(key) == "hero":
            yield Mistake(("classes", key), "Adventures use the word 'hero' for anyone. Give this class another name.")
        for section in POWER_SECTIONS:
            powers: Mapping[str, Any] = getattr(kind, section)
            for name, power in powers.items():
                place = "classes", key, section, name
                if slug(power.name) in owners:
                    yield Mistake(place, f"The {owners[slug(power.name)]} has a power of this name. Rename this one.")
                owners[slug(power.name)] = key
                if section == "spells" and power.when != "action":
                    yield Mistake((*place, "when"), "A spell is cast as an action. Move this under 'abilities:'.")


def _missing(pack: Pack, base: Pack) -> Iterator[Mistake]:
    """A pack keeps all that an adventure can name, so that it can play the adventures of the one that it extends."""
    advice = (
        f"cannot be taken away or renamed, since adventures for '{base.id}' may name it. Change it, or add another."
    )
    for name, kind in base.classes.items():
        if (kept := pack.classes.get(name)) is None:
            yield Mistake(("classes", name, "name"), f"{name} {advice}")
            continue
        for section in ("spells", "abilities"):
            names = {power.name for power in getattr(kept, section).values()}
            lost = (key for key, power in getattr(kind, section).items() if power.name not in names)
            yield from (Mistake(("classes", name, section, key), f"{key} {advice}") for key in lost)


def _refusal(place: Place, check: Callable[..., object], *given: object) -> Iterator[Mistake]:
    try:
        check(*given)
    except BadInput as error:
        yield Mistake(place, str(error))
