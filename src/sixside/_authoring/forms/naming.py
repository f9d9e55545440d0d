"""The names in a file: which there are, where each is used, and changing one everywhere."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from sixside._engine.adventure.conditions import Fact, parse_condition
from sixside._engine.adventure.fields import PLACEHOLDER
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import capital, slug
from sixside._engine.rules.packs import Pack
from sixside._engine.rules.powers import KINDS_OF_ROLL
from sixside._engine.rules.talents import Attribute

from .reading import KEPT, Names
from .shapes import Shape, parts

Path = tuple[str, ...]
# Given a kind of name, the name and where it stands, it gives the name that is to stand there.
Renamer = Callable[[str, str, Path], str]

_KIND_OF_FACT = {"has": "item", "visited": "scene", "did": "deed", "flag": "flag", "class": "class", "knows": "skill"}
_BETWEEN_FACTS = re.compile(r"(\s*(?:[()]|(?<![^\s()])(?:and|or|not)(?![^\s()]))\s*)", re.I)
_ATTRIBUTES = {slug(each.name): each.value for each in Attribute}


@dataclass(frozen=True)
class Named:
    """It is the file's `own`, or else its pack's."""

    id: str
    title: str
    own: bool = True


def renamed(value: Any, shape: Shape, rename: Renamer, path: Path = ()) -> Any:
    """A copy of a form's value, with every use of a name passed through `rename`."""
    if isinstance(value, str):
        return _in_text(value, shape, rename, path)
    if isinstance(value, dict) and KEPT not in value:
        fields = parts().get(shape.part, {})
        return {k: renamed(it, fields[k].shape, rename, (*path, k)) if k in fields else it for k, it in value.items()}
    if not (isinstance(value, list) and shape.of):
        return value
    if shape.kind == "list":
        return [renamed(each, shape.of, rename, (*path, str(at))) for at, each in enumerate(value)]
    return [
        [rename(shape.names, key, path) if shape.names else key, renamed(each, shape.of, rename, (*path, key))]
        for key, each in pairs_in(value)
    ]


def pairs_in(value: Any) -> list[Any]:
    pairs = value if isinstance(value, list) else []
    return [pair for pair in pairs if isinstance(pair, list) and len(pair) == 2 and isinstance(pair[0], str)]


def _in_text(text: str, shape: Shape, rename: Renamer, path: Path) -> str:
    def in_fact(phrase: str) -> str:
        try:
            fact = parse_condition(phrase)
        except BadInput:
            return phrase
        if not (isinstance(fact, Fact) and (kind := _KIND_OF_FACT.get(fact.verb))):
            return phrase
        name = rename(kind, fact.name, path)
        compared = f" {fact.compare} {fact.number}" * ((fact.compare, fact.number) != ("!=", 0))
        return phrase if name == fact.name else f"{fact.verb} {name}{compared}".removeprefix("flag ")

    if shape.kind == "name":
        return rename(shape.names, text, path)
    if shape.kind == "condition":
        return "".join(each if at % 2 else in_fact(each) for at, each in enumerate(_BETWEEN_FACTS.split(text)))
    return PLACEHOLDER.sub(lambda found: f"{{{rename('placeholder', found[1], path)}}}", text)


def mentions(data: Any, root: Shape) -> list[tuple[str, str, Path]]:
    found: list[tuple[str, str, Path]] = []

    def note(kind: str, name: str, path: Path) -> str:
        found.append((kind, name, path))
        return name

    renamed(data, root, note)
    return found


def is_a_use(kind: str, of: str) -> bool:
    """A clock is a flag too, and text can show either."""
    return kind == of or (of in ("flag", "clock") and kind in ("flag", "clock", "placeholder"))


def title_of(key: str, entry: Any) -> str:
    said = (entry.get("title") or entry.get("name")) if isinstance(entry, dict) else entry
    return said if isinstance(said, str) and said.strip() else capital(key.replace("-", " "))


def _of_the_pack(pack: Pack) -> Iterator[tuple[str, str, str]]:
    for kind, section in (("enemy", pack.enemies), ("item", pack.items), ("skill", pack.skills)):
        yield from ((kind, key, it.name) for key, it in section.items())
    for kind, names in (("class", pack.classes), ("spell", pack.spells), ("talent", pack.talents)):
        yield from ((kind, str(name), str(name)) for name in names)
    yield from (("attribute", each.value, pack.name_of(each)) for each in Attribute)


def names_in(data: dict[str, Any], root: Shape, pack: Pack) -> dict[str, list[Named]]:
    """What a form may offer, by kind. The file's own come first."""
    found: dict[str, dict[str, Named]] = {}
    for key, field in parts()[root.part].items():
        for name, entry in pairs_in(data.get(key)) if field.shape.defines else ():
            spelt = name if field.shape.defines == "class" else slug(name)
            found.setdefault(field.shape.defines, {})[slug(name)] = Named(spelt, title_of(name, entry))
    for kind, name, title in _of_the_pack(pack):
        found.setdefault(kind, {}).setdefault(slug(name), Named(name, capital(title), own=False))
    found["flag"] = dict(found.get("clock", {}))
    for kind, name, path in mentions(data, root):
        if kind == "flag" and {"set", "add"}.intersection(path[-2:]) and slug(name):
            found["flag"].setdefault(slug(name), Named(slug(name), slug(name).replace("-", " ")))
    found["roll"] = found.get("skill", {}) | {each: Named(each, capital(each), own=False) for each in KINDS_OF_ROLL}
    return {kind: list(named.values()) for kind, named in found.items()}


def spellings(named: dict[str, list[Named]]) -> Names:
    """An enemy or an item may be called by its name too."""
    ids = {kind: {slug(each.id): each.id for each in listed} for kind, listed in named.items()}
    for kind in ("enemy", "item"):
        ids[kind] = {slug(each.title): each.id for each in named.get(kind, ())} | ids.get(kind, {})
    return Names(ids, _ATTRIBUTES | {slug(each.title): each.id for each in named["attribute"] if each.title != each.id})
