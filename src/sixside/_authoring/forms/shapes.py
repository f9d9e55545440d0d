"""What forms there are. Their keys, limits and words come from the models, and their labels from `forms.yaml`."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from sixside._engine.adventure.model import Adventure
from sixside._storage.files.disk import read_text
from sixside._storage.files.document import values_of
from sixside._storage.files.folders import CONTENT
from sixside._storage.files.pack_builder import pack_adapter

Kind = Literal["line", "prose", "number", "switch", "word", "name", "condition", "part", "list", "map"]
Node = dict[str, Any]


@dataclass(frozen=True)
class Shape:
    """A `list` or a `map` is `of` another shape. A `name`, or each key of a `map`, is one of the file's `names`.

    A map that `defines` names is where they come from. A `number` is from `low` to `high`, and may be `dice`.
    """

    kind: Kind
    part: str = ""
    of: "Shape | None" = None
    names: str = ""
    defines: str = ""
    words: tuple[str, ...] = ()
    low: int | None = None
    high: int | None = None
    dice: bool = False
    commas: bool = False


@dataclass(frozen=True)
class Field:
    """One that is not `always` shown is offered under its `group`. `one` is what each entry of it is called."""

    key: str
    label: str
    hint: str
    shape: Shape
    always: bool
    group: str
    one: str
    default: str


@cache
def _wording() -> Node:
    wording: Node = values_of(read_text(CONTENT / "workshop/forms.yaml"))
    return wording


@cache
def schemas() -> Node:
    adventure = Adventure.model_json_schema()
    found = {**pack_adapter().json_schema()["$defs"], **adventure["$defs"], "Adventure": adventure}
    found["Pack"]["properties"]["extends"] = {"type": "string"}
    rows = {"type": "array", "items": {"$ref": "/Outcome"}}
    found["Table"]["properties"]["rows"] = {"type": "object", "additionalProperties": rows}
    return found


def _shape(node: Node, said: Node) -> Shape:
    if "anyOf" in node:
        return _shape(node["anyOf"][0], said)
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        return Shape("part", name) if "properties" in schemas()[name] else _shape(schemas()[name], said)
    if node["type"] == "array":
        of = _shape(node["items"], said)
        return Shape("list", of=of, commas=of.kind != "part" and "apart" not in said)
    if node["type"] == "object":
        of = _shape(node["additionalProperties"], {})
        return Shape("map", of=of, names=said.get("names", ""), defines=said.get("defines", ""))
    if "names" in said:
        return Shape("name", names=said["names"])
    if "enum" in node:
        return Shape("word", words=tuple(node["enum"]))
    if node["type"] == "integer":
        return Shape("number", low=node.get("minimum"), high=node.get("maximum"), dice="dice" in node)
    return Shape("switch" if node["type"] == "boolean" else said.get("kind", "line"))


def _field(key: str, node: Node, said: Node, group: str) -> Field:
    default = node.get("default")
    default = ("no", "yes")[default] if isinstance(default, bool) else default if isinstance(default, int | str) else ""
    shape, label = _shape(node, said), said["label"]
    return Field(key, label, said.get("hint", ""), shape, group == "always", group, said.get("one", ""), str(default))


def _fields(part: str, properties: Node) -> dict[str, Field]:
    """A part that is `like` another takes from it the wording of the keys that they share."""
    fields: dict[str, Field] = {}
    for group, section in _wording()[part].items():
        if group == "like":
            fields |= {key: it for key, it in _fields(section, properties).items() if key not in fields}
            continue
        for key, said in section.items():
            if key in properties:
                fields[key] = _field(key, properties[key], {"label": said} if isinstance(said, str) else said, group)
    return fields


@cache
def parts() -> dict[str, dict[str, Field]]:
    """Each part's fields by key, in the order that forms show them and that new keys are written."""
    return {part: _fields(part, schemas()[part]["properties"]) for part in _wording()}
