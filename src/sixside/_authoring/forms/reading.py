"""A file's values as forms take them: with no shorthands, and each name as its id.

A part is an object, a list a list, and a map a list of [key, value], since a browser reorders keys that are numbers.
All else is text. What fits no form is `{"$kept": value}`, and a part's keys that no form has are under `$other`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sixside._engine.rules.names import slug

from .shapes import Shape, parts
from .shorthands import expanded

KEPT, OTHER = "$kept", "$other"
_SWITCH = dict.fromkeys(("yes", "true", "on", "y", "1"), "yes") | dict.fromkeys(("no", "false", "off", "n", "0"), "no")


@dataclass(frozen=True)
class Names:
    """For each kind of name, the id of each spelling. `attributes` are the pack's names for them."""

    ids: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    attributes: Mapping[str, str] = field(default_factory=dict)

    def id_of(self, kind: str, typed: str) -> str:
        known, name = self.ids.get(kind, {}), slug(typed)
        return known.get(name) or (known.get(name.removesuffix("s"), typed) if kind == "enemy" else typed)


def key_of(typed: str) -> str:
    return slug(typed).replace("-", "_")


def entries_in(shape: Shape, written: Any) -> Any:
    """Of a list or a map, which may be one entry with no dash, or names with commas between."""
    if isinstance(written, str) and (shape.commas or shape.names == "item"):
        written = [word.strip() for word in written.split(",") if word.strip()]
    if shape.kind == "list":
        return written if isinstance(written, list) else [written]
    is_shop = shape.names == "item" and isinstance(written, list) and all(isinstance(it, str) for it in written)
    return dict.fromkeys(written) if is_shop else written


def read(shape: Shape, written: Any, names: Names) -> Any:
    if written is None:
        return None
    if shape.of:
        entries = entries_in(shape, written)
        if shape.kind == "list":
            return [read(shape.of, each, names) for each in entries]
        if isinstance(entries, dict):
            return [[names.id_of(shape.names, key), read(shape.of, it, names)] for key, it in entries.items()]
    elif shape.kind == "part":
        if isinstance(long := expanded(shape.part, written, names.attributes), dict):
            return _part(shape.part, long, names)
    elif isinstance(written, str):
        return _word(shape, written.strip(), names)
    return {KEPT: written}


def _part(part: str, written: dict[str, Any], names: Names) -> dict[str, Any]:
    fields = parts()[part]
    values = {key_of(key): it for key, it in written.items() if it is not None}
    found = {key: read(field.shape, values[key], names) for key, field in fields.items() if key in values}
    others = [key for key in written if key_of(key) not in fields and key_of(key) != "format"]
    return found | ({OTHER: others} if others else {})


def _word(shape: Shape, typed: str, names: Names) -> str:
    if shape.kind == "switch":
        return _SWITCH.get(typed.lower(), typed)
    if shape.kind == "word":
        name = slug(names.attributes.get(slug(typed), typed))
        return next((word for word in shape.words if slug(word) == name), typed)
    return names.id_of(shape.names, typed) if shape.kind == "name" else typed
