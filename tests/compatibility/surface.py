"""All that programs and saved files can depend on, as one fact a line."""

import dataclasses
import inspect
import json
from enum import Enum
from pathlib import Path
from typing import get_args, get_type_hints

import click

from sixside import game, lab, rules
from sixside._cli import sixside
from sixside._engine.adventure.model import Adventure
from sixside._engine.game.commands.base import Move
from sixside._engine.rules.actions import Action
from sixside._engine.rules.events import Event
from sixside._engine.rules.heroes import ready_made_heroes
from sixside._storage.files.content import adventure_files
from sixside._storage.files.pack_builder import pack_adapter
from sixside._storage.files.packs import load_pack, pack_files
from sixside._storage.files.rule_files import _TableFile, table_files
from sixside._storage.seatings import Seating
from sixside._web.app import build_api

PINNED = Path(__file__).with_name("surface.txt")


def _signature(name, function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name not in ("self", "cls")]
    yield f"{name} requires ({', '.join(p.name for p in parameters if p.default is p.empty)})"
    for at, p in enumerate(parameters):
        yield f"{name} takes {p.name}{f' at {at}' * (p.kind <= p.POSITIONAL_OR_KEYWORD)}"


def _class(name, kind):
    if issubclass(kind, Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in kind)
    elif issubclass(kind, Exception):
        yield from (f"{name} is a {base.__name__}" for base in kind.__mro__[1:-2])
    elif kind is rules.Pack:
        # A pack is only loaded and handed on. What it holds is promised by its file's format.
        yield from (f"{name}.{field}" for field in ("id", "title", "about") if hasattr(load_pack(), field))
    elif kind is Adventure:
        yield from (f"{name}.{field}" for field in kind.model_fields)
    else:
        fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
        if kind not in (game.Game, rules.Dice):
            yield from _signature(name, kind)
        members = {member for member in (*dir(kind), *fields) if not member.startswith("_")}
        if issubclass(kind, Action | Move):
            # Its methods take the private state, and are for the game alone.
            members = fields
        for member in members:
            routine = inspect.isroutine(method := getattr(kind, member, None)) and callable(method)
            yield from _signature(f"{name}.{member}", method) if routine else [f"{name}.{member}"]


def _python():
    for module in (game, lab, rules):
        for name in module.__all__:
            thing, name = getattr(module, name), f"{module.__name__}.{name}"
            yield name
            if inspect.isclass(thing):
                yield from _class(name, thing)
            elif inspect.isroutine(thing):
                yield from _signature(name, thing)


def _command_line(command=sixside, name="sixside"):
    yield f"{name} requires ({', '.join(p.name for p in command.params if p.required)})"
    for at, argument in enumerate(p for p in command.params if isinstance(p, click.Argument)):
        yield f"{name} takes argument {at}{'...' * (argument.nargs < 0)}"
    for option in (p for p in command.params if isinstance(p, click.Option)):
        value = " VALUE" * (not option.is_flag) + "..." * option.multiple
        yield from (f"{name} {flag}{value}" for flag in (*option.opts, *option.secondary_opts))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            yield from _command_line(command.get_command(context, word), f"{name} {word}")


def _shape(name, schema):
    """A named part is described once, under its own name."""
    if "$ref" in schema:
        yield f"{name}: {schema['$ref'].rpartition('/')[2]}"
    for value in schema.get("enum", ()):
        yield f"{name} = {value}"
    if "type" in schema:
        yield f"{name}: {schema['type']}"
    if schema.get("default") is not None:
        yield f"{name} defaults to {json.dumps(schema['default'])}"
    for key, part in schema.get("properties", {}).items():
        yield from _shape(f"{name}.{key}", part)
    for part in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from _shape(name, part)
    for part in (schema.get("items"), schema.get("additionalProperties")):
        yield from _shape(f"{name}[]", part) if isinstance(part, dict) else ()


def _named_in(schema, parts, found):
    for name in {ref.partition('"')[0] for ref in json.dumps(schema).split("/schemas/")[1:]} - found:
        found.add(name)
        _named_in(parts[name], parts, found)
    return found


def _http():
    api, sent = build_api().openapi(), set()
    parts = api["components"]["schemas"]
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            name, parameters = f"{method.upper()} {path}", route.get("parameters", ())
            yield f"{name} requires ({', '.join(p['name'] for p in parameters if p['required'])})"
            yield from (f"{name} takes {p['name']} in the {p['in']}" for p in parameters)
            _named_in(route.get("requestBody", {}), parts, sent)
            for what, message in {"body": route.get("requestBody"), **route["responses"]}.items():
                if message and what != "default":
                    yield f"{name} {what}"
                    for content in message.get("content", {}).values():
                        yield from _shape(f"{name} {what}", content.get("schema", {}))
    for name, schema in parts.items():
        yield from _shape(name, schema)
        if schema.get("title", name) != name:
            yield f"{name} has the title {schema['title']}"
        if name in sent:
            yield f"{name} requires ({', '.join(schema.get('required', ()))})"


def _files():
    for model in (Adventure, _TableFile):
        top = model.model_json_schema()
        for name, schema in {model.__name__.strip("_"): top, **top["$defs"]}.items():
            yield from _shape(name, schema)
    for name, schema in pack_adapter().json_schema()["$defs"].items():
        yield from _shape(name, schema)
    for section in ("enemies", "items", "skills"):
        yield from (f"{section} include {name}" for name in getattr(load_pack(), section))
    yield from (f"packs include {name}" for name in pack_files())
    names = {"adventures": adventure_files(), "tables": table_files(), "heroes": [h.name for h in ready_made_heroes()]}
    yield from (f"{section} include {name}" for section, each in names.items() for name in each)


def _stored(kind, seen):
    """A field at its default is not stored, so a default can no more change than a name can."""
    for part in get_args(kind):
        yield from _stored(part, seen)
    if inspect.isclass(kind) and kind not in seen:
        seen.add(kind)
        if issubclass(kind, Enum):
            yield from (f"{kind.__name__} = {member.value}" for member in kind)
        elif dataclasses.is_dataclass(kind):
            yield from (line for line in _signature(kind.__name__, kind) if " requires " in line)
            for field in (each for each in dataclasses.fields(kind) if not each.metadata.get("exclude")):
                if field.default is not dataclasses.MISSING:
                    default = type(field.default).__name__ if dataclasses.is_dataclass(field.default) else field.default
                    yield f"{kind.__name__}.{field.name} defaults to {default!r}"
                yield from _stored(get_type_hints(kind)[field.name], seen)


def stored_kinds(bases=(Event, Action, Move)):
    """Found by descent, so that it does not depend on the lists that saves are read with."""
    return [kind for base in bases for child in base.__subclasses__() for kind in (child, *stored_kinds([child]))]


def surface():
    seen = set()
    stored = [line for kind in (*stored_kinds(), rules.Rules, Seating) for line in _stored(kind, seen)]
    parts = {"python": _python(), "cli": _command_line(), "http": _http(), "file": _files(), "save": stored}
    return {f"{part} {line}" for part, lines in parts.items() for line in lines}


def pinned():
    return set(PINNED.read_text(encoding="utf-8").splitlines())
