"""A JSON Schema for adventure files: the model's own, loosened to take the shorthands that people write."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from sixside._engine.adventure.model import Adventure
from sixside._storage.files.content import standard_compendium

Node = dict[str, Any]

_TEXT = {"type": ["string", "number", "boolean"]}
_ONE_LINE = ("Paragraph", "Roll", "Group", "Outcome")
_ENTRIES = ("Enemy", "Item", "Skill")
_SUGGESTED = {
    **dict.fromkeys(("enemy", "leader", "target"), "enemies"),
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
        commas = [{"type": "string"}] * (entry.get("type") == "integer")
        return _either(entry, {"type": "array", "items": entry}, *commas)
    if kind == "object":
        return _loose_mapping(node, key)
    if kind == "boolean":
        return _either({"type": "boolean"}, _suggesting(["yes", "no"]))
    if kind == "integer":
        return {name: node[name] for name in ("type", "minimum", "maximum") if name in node}
    return _suggesting(getattr(standard_compendium(), _SUGGESTED[key])) if key in _SUGGESTED else _TEXT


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


@cache
def schema_text() -> str:
    strict = Adventure.model_json_schema()
    parts = {}
    for name, node in strict["$defs"].items():
        parts[name] = _either(_loose(node), _TEXT) if name in _ONE_LINE else _loose(node)
        if name in _ENTRIES:
            del parts[name]["properties"]["id"]
    top = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A Sixside adventure"}
    return json.dumps({**top, **_loose(strict), "$defs": parts}, indent=1) + "\n"
