"""JSON Schemas for adventures and packs: the models' own, loosened to take the shorthands that people write."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from sixside._engine.adventure.model import Adventure
from sixside._engine.rules.packs import book
from sixside._storage.files.pack_builder import PACK_FORMAT, pack_adapter

Node = dict[str, Any]

_TEXT = {"type": ["string", "number", "boolean"]}
_DICE = {"type": "string", "pattern": "[dD] ?[0-9%]"}
_ONE_LINE = ("Paragraph", "Roll", "Group", "Outcome", "Plan", "Clock", "Topic", "Thing", "OwnWay")
_ENTRIES = ("Enemy", "Item", "Skill")
_SUGGESTED = {
    **dict.fromkeys(("enemy", "leader", "target", "by"), "enemies"),
    **dict.fromkeys(("gain", "lose"), "items"),
    "skill": "skills",
}


def _either(*nodes: Node) -> Node:
    return {"anyOf": list(nodes)}


def _suggesting(words: Iterable[object]) -> Node:
    """Names are matched loosely, so a list of them can only suggest."""
    return _either({"enum": list(words)}, _TEXT)


def _loose(node: Node, key: str = "") -> Node:
    kind = node.get("type")
    if "anyOf" in node:
        return _loose(next(each for each in node["anyOf"] if each.get("type") != "null"), key)
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    if "enum" in node:
        return _suggesting(node["enum"])
    if kind == "array":
        entry = _loose(node["items"], key)
        commas = [{"type": "string"}] * (node["items"].get("type") == "integer")
        by_name = [{"type": "object", "additionalProperties": entry}] * (key == "powers")
        return _either(entry, {"type": "array", "items": entry}, *commas, *by_name)
    if kind == "object":
        return _loose_mapping(node, key)
    if kind == "boolean":
        return _either({"type": "boolean"}, _suggesting(["yes", "no"]))
    if key == "cure" and kind == "integer":
        return _either(_loose(node), {"enum": ["all"]})
    if kind == "integer":
        number: Node = {name: node[name] for name in ("type", "minimum", "maximum") if name in node}
        return _either(number, _DICE) if node.get("dice") else number
    return _suggesting(getattr(book(), _SUGGESTED[key])) if key in _SUGGESTED else _TEXT


def _loose_mapping(node: Node, key: str) -> Node:
    if "properties" in node:
        keys = {name: _either(_loose(each, name), {"type": "null"}) for name, each in node["properties"].items()}
        required = [name for name in node.get("required", ()) if name not in ("id", "start", "name")]
        return {"type": "object", "properties": keys, "required": required, "additionalProperties": False}
    mapping = {
        "type": "object",
        "additionalProperties": _either(_loose(node["additionalProperties"]), {"type": "null"}),
    }
    return _either(mapping, _loose({"type": "array", "items": {}}, "gain")) if key == "shop" else mapping


def _loose_table(node: Node) -> Node:
    """Rows are a list or are under their totals, either in `rows` or as the table itself."""
    row = _either(_loose({"type": "array", "items": {"$ref": "#/$defs/Outcome"}}), {"type": "null"})
    listed = {"type": "array", "items": row}
    keyed = {"type": "object", "patternProperties": {"^[-+−–0-9]": row}, "additionalProperties": False}
    keys = _loose({**node, "properties": {**node["properties"], "rows": {}}})["properties"]
    return _either({**keyed, "properties": keys | {"rows": _either(keyed, listed)}}, listed)


@cache
def schema_text() -> str:
    strict = Adventure.model_json_schema()
    parts = {}
    for name, node in strict["$defs"].items():
        if name == "Table":
            parts[name] = _loose_table(node)
            continue
        parts[name] = _either(_loose(node), _TEXT) if name in _ONE_LINE else _loose(node)
        if name in ("Topic", "Thing"):
            parts[name] = _either(parts[name], {"type": "array", "items": {"$ref": "#/$defs/Paragraph"}})
        if name in _ENTRIES:
            del parts[name]["properties"]["id"]
    top = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A Sixside adventure"}
    return json.dumps({**top, **_loose(strict), "$defs": parts}, indent=1) + "\n"


@cache
def pack_schema_text() -> str:
    """A pack that extends another states only what differs, so nothing is required, and `none` takes a value away."""
    parts = {name: _loose(node) for name, node in pack_adapter().json_schema()["$defs"].items()}
    for node in parts.values():
        node.pop("required", None)
        for name, key in list(node.get("properties", {}).items()):
            key["anyOf"].append({"const": "none"})
            if name == "id":
                del node["properties"][name]
    for name in ("Power", "Plan", "AttributeName"):
        parts[name] = _either(parts[name], {"const": "none"} if name == "Power" else _TEXT)
    pack = parts.pop("Pack")
    pack["properties"] = {"format": {"const": PACK_FORMAT}, "extends": _suggesting(["book"]), **pack["properties"]}
    top = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A Sixside pack"}
    return json.dumps({**top, **pack, "$defs": parts}, indent=1) + "\n"
