"""Filling the slots in parts of an adventure, and joining the parts."""

from collections.abc import Mapping
from string import Template
from typing import Any

from sixside._engine.rules.names import capital

from .stock import Tree


def slots_of(piece: Mapping[str, Any]) -> Tree:
    """A piece's lines by name. `stunt: {do: ...}` fills both `$stunt` and `$stunt_do`."""
    nested = {name: part for name, part in piece.items() if isinstance(part, dict)}
    return {**piece, **{f"{name}_{key}": value for name, part in nested.items() for key, value in part.items()}}


def filled(tree: Any, slots: Mapping[str, Any]) -> Any:
    """A copy with each `$slot` filled, or `$Slot` to start a sentence. What fills a slot may hold slots itself.

    A slot that stands alone may be filled with more than text. What is under `also` joins the mapping that holds it,
    a list joins the list that holds it, and whatever comes out empty is left out.
    """
    if isinstance(tree, dict):
        whole: Tree = {}
        for key, value in tree.items():
            if not (part := filled(value, slots)):
                continue
            if key != "also":
                whole[filled(key, slots)] = part
                continue
            for more in part if isinstance(part, list) else [part]:
                whole |= more
        return whole
    if isinstance(tree, list):
        parts = (filled(value, slots) for value in tree)
        return [each for part in parts for each in (part if isinstance(part, list) else [part]) if each]
    if not tree:
        return None
    if tree[0] == "$" and tree[1:] in slots:
        return filled(slots[tree[1:]], slots)
    template = Template(tree)
    found = {name: filled(slots[name.lower()], slots) or "" for name in template.get_identifiers()}
    cased = {name: capital(text) if name[0].isupper() else text for name, text in found.items()}
    return template.substitute(cased).strip()


def extended(first: Tree, second: Tree) -> Tree:
    """The second's paragraphs and outcomes follow the first's."""
    whole = dict(first)
    for key, value in second.items():
        whole[key] = extended(first.get(key, {}), value) if isinstance(value, dict) else [*first.get(key, []), *value]
    return whole


def tidied(tree: Any, key: str = "") -> Any:
    """As a person would write it: no list of one, plain paragraphs as one text, and rounds in order."""
    if isinstance(tree, dict):
        return {name: tidied(tree[name], name) for name in (sorted(tree) if key == "rounds" else tree)}
    if not isinstance(tree, list):
        return tree
    if key == "text" and all(isinstance(each, str) for each in tree):
        return "\n\n".join(tree)
    return tidied(tree[0]) if len(tree) == 1 and key != "enemies" else [tidied(each) for each in tree]
