"""Values from forms, as a file would have them. Whatever has not changed keeps the way that it was written."""

import re
from collections import Counter
from typing import Any

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import UNPRINTABLE, slug

from .matching import origins
from .reading import KEPT, OTHER, Names, entries_in, key_of, read
from .shapes import Shape, parts
from .shorthands import expanded, shortened

_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")
_NOT_IN_YAML = re.compile(f"{UNPRINTABLE.pattern}|[\ufeff\ufffe\uffff]")


def _text(typed: Any) -> str:
    if not isinstance(typed, str):
        raise BadInput("A form's value is text.")
    return _NOT_IN_YAML.sub("", _LINE_END.sub("\n", typed)).strip()


def written(shape: Shape, value: Any, was: Any, names: Names) -> Any:
    """None if it is empty. `was` is what the file has in its place."""
    if value == read(shape, was, names):
        return was
    if not value:
        return None
    if isinstance(value, dict) and KEPT in value:
        return value[KEPT]
    if not isinstance(value, {"part": dict, "list": list, "map": list}.get(shape.kind, str)):
        raise BadInput(f"A value does not fit its form, which is for a {shape.kind}.")
    if shape.kind == "part":
        return _part(shape.part, value, was, names) or None
    if shape.of:
        return (_list if shape.kind == "list" else _map)(shape, shape.of, value, was, names) or None
    return _text(value) or None


def _part(part: str, value: dict[str, Any], was: Any, names: Names) -> Any:
    fields = parts()[part]
    old = long if isinstance(long := expanded(part, was, names.attributes), dict) else {}
    spelt = {key_of(key): key for key in old}
    order = list(spelt)
    for at, key in enumerate(known := list(fields)):
        if key in value and key not in order:
            earlier = [order.index(each) + 1 for each in ("format", *known[:at]) if each in order]
            order.insert(max(earlier, default=0), key)
    new = {}
    for key in order:
        typed = spelt.get(key, key)
        if key not in fields:
            if key == "format" or typed in value.get(OTHER, ()):
                new[typed] = old[typed]
        elif (it := written(fields[key].shape, value.get(key), old.get(typed), names)) is not None:
            new[typed] = it
        elif typed in old and old[typed] is None:
            new[typed] = None
    return shortened(part, new, was)


def _list(shape: Shape, of: Shape, value: list[Any], was: Any, names: Names) -> Any:
    old = [] if was is None else entries_in(shape, was)
    found = origins([_sorted(read(of, each, names)) for each in old], list(map(_sorted, value)))
    new = [written(of, each, None if at is None else old[at], names) for each, at in zip(value, found, strict=True)]
    new = [each for each in new if each is not None]
    if isinstance(was, list) or not new:
        return new
    if shape.commas and all(isinstance(each, str) for each in new):
        return new if any("," in each for each in new) else ", ".join(new)
    return new[0] if len(new) == 1 and not isinstance(new[0], list) else new


def _sorted(value: Any) -> Any:
    """A browser sends a part's keys in the order that they were filled in."""
    if isinstance(value, dict):
        return {key: _sorted(value[key]) for key in sorted(value)}
    return list(map(_sorted, value)) if isinstance(value, list) else value


def _map(shape: Shape, of: Shape, value: list[Any], was: Any, names: Names) -> Any:
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in value):
        raise BadInput("A map is a list of keys with their values.")
    old = list(entries.items()) if isinstance(entries := entries_in(shape, was), dict) else []
    keys = [" ".join(_text(key).split()) for key, _ in value]
    if twice := [key for key, times in Counter(map(slug, keys)).items() if times > 1 and key[:1].isalpha()]:
        raise BadInput(f"There is one called {twice[0]} already.")
    ids = [names.id_of(shape.names, key) for key, _ in old]
    new = {}
    for key, (_, each), at in zip(keys, value, origins(ids, keys), strict=True):
        if key:
            it = written(of, each, None if at is None else old[at][1], names)
            blank: Any = {} if of.kind == "part" and each is not None else None
            new[old[at][0] if at is not None and ids[at] == key else key] = blank if it is None else it
    if shape.names == "item" and not isinstance(was, dict) and not any(new.values()):
        return list(new) if isinstance(was, list) else ", ".join(new)
    return new


def in_full(value: Any, shape: Shape) -> Any:
    """As plain data with no shorthands, so that the place of any mistake in it is the path to it."""
    if isinstance(value, dict):
        fields = parts().get(shape.part, {})
        return {key: in_full(it, fields[key].shape) for key, it in value.items() if key in fields}
    if shape.of and value is not None:
        if shape.kind == "list":
            return [in_full(each, shape.of) for each in value]
        return {key: in_full(each, shape.of) for key, each in value}
    return value
