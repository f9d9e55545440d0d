"""Classes, powers, enemies, items and skills as people write them, made ready for pydantic to check."""

import dataclasses
from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from sixside._engine.rules.enemies import Enemy, enemy_in_short
from sixside._engine.rules.items import Item, in_short
from sixside._engine.rules.names import clean_line, slug
from sixside._engine.rules.plans import Plan
from sixside._engine.rules.powers import CURE_ALL, Power, Trigger
from sixside._engine.rules.talents import Attribute

from .fields import Known, Stray, comma_list, one_or_many, tidy_keys

# The keys whose values are names of other things.
_REFERS_TO = {"spell": "spell", "helps": "skill or kind of roll", "hero_class": "class", "icon": "icon"}
_NUMBERS = {("cure", "all"): CURE_ALL, ("cure", "yes"): CURE_ALL, ("uses", "once"): 1, ("uses", "twice"): 2}

_hints = cache(get_type_hints)


def prepared(hint: Any, value: Any, known: Known | None, key: str = "") -> Any:
    """`value` with its keys tidied and its shorthands expanded. A name that matches nothing becomes a Stray."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is UnionType:
        return prepared(arguments[0], value, known, key)
    if origin is tuple:
        if arguments[0] is Power and _is_by_name(value):
            value = [_named(Power, name, each) for name, each in value.items()]
        values = one_or_many(value) if dataclasses.is_dataclass(arguments[0]) else comma_list(value)
        return [prepared(arguments[0], each, known, key) for each in values]
    if isinstance(value, str):
        return _word(hint, value, known, key)
    if not isinstance(value, dict):
        return value
    if origin is Mapping:
        kind = arguments[1]
        entries = {name: prepared(kind, _named(kind, name, each), known) for name, each in value.items()}
        return {slug(name) or name: it for name, it in entries.items()} if "id" in _hints(kind) else entries
    if not (isinstance(hint, type) and dataclasses.is_dataclass(hint)):
        return value
    hints = _hints(hint)
    tidy = tidy_keys(value, hints)
    return {name: prepared(hints.get(name), each, known, name) for name, each in tidy.items()}


def _is_by_name(powers: Any) -> bool:
    """An enemy's or an item's powers may be written as a class's are."""
    if not (isinstance(powers, dict) and all(isinstance(each, dict) for each in powers.values())):
        return False
    return all(isinstance(each, Stray) for each in tidy_keys(powers, _hints(Power)).values())


def _word(hint: Any, word: str, known: Known | None, key: str) -> Any:
    if hint is Plan:
        return {"when": Trigger.ATTACK} if slug(word) == "strike" else Stray("plan", word, ["strike"])
    if number := _NUMBERS.get((key, slug(word))):
        return number
    if known and hint is Attribute:
        return known.attributes.get(slug(word), word)
    if not (known and (what := _REFERS_TO.get(key, "")) in known.ids):
        return word
    names = known.ids[what]
    return word if word in names else known.spelling(what, word) or Stray(what, word, names)


def _named(kind: Any, key: str, entry: Any) -> Any:
    """An entry's key is its name or, if it has one, its id. Then it is also the name, unless another is given."""
    entry = {} if entry is None else entry
    if not isinstance(entry, dict):
        return entry
    entry = tidy_keys(entry, _hints(kind))
    if "id" not in _hints(kind):
        return {"name": key, **entry}
    name = slug(key).replace("-", " ")
    if kind is not Item:
        name = key if " " in key and not (key.islower() or key.isupper()) else name.capitalize()
    return {"name": name, **entry, "id": slug(key)}


def tidy_entry(entry: Any) -> Any:
    """Hold the text of an enemy, item or skill to the same limits as any other."""
    changes: dict[str, Any] = {}
    for name in (each.name for each in dataclasses.fields(entry)):
        value = getattr(entry, name)
        if name == "about":
            changes[name] = value and clean_line("A description", value, 300)
        elif type(value) is str and name != "when_wounded":
            changes[name] = slug(value) if name == "skill" else clean_line(f"The {name}", value, 60)
        elif isinstance(value, tuple) and name not in ("powers", "plans"):
            changes[name] = tuple(clean_line(f"Each of the {name}", word, 80) for word in value)
    tidy = dataclasses.replace(entry, **changes)
    return in_short(tidy) if isinstance(tidy, Item) else enemy_in_short(tidy) if isinstance(tidy, Enemy) else tidy
