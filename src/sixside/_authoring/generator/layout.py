"""Plain data as YAML that is pleasant to edit: folded prose, and few quotes."""

import re
from collections.abc import Iterator
from textwrap import wrap
from typing import Any

from .stock import Tree

WIDTH = 118
_NEEDS_QUOTES = re.compile(r"""^-(?!\d+$)|^[?:,\[\]{}#&*!|>'"%@`]|: |:$| #""")
# Longer than this, text is prose, and a mapping that holds it reads better over several lines.
_PHRASE = 24


def as_yaml(tree: Tree, spaced: int = 2) -> str:
    """Blank lines part the sections that are fewer than `spaced` levels deep."""
    return re.sub(r"(?m)^( *\S+:)\n\n", "\\1\n", "\n".join(_mapping(tree, "", spaced))).strip() + "\n"


def _scalar(text: str, *, in_flow: bool = False) -> str:
    special = _NEEDS_QUOTES.search(text) or (in_flow and re.search(r"[,\[\]{}?]", text))
    return "'" + text.replace("'", "''") + "'" if special else text


def _flow(value: Any) -> str | None:
    """The value on one line, if it holds no prose."""
    if isinstance(value, str):
        return _scalar(value, in_flow=True) if len(value) <= _PHRASE and value[-1] not in '.!?"' else None
    parts = [_flow(each) for each in (value.values() if isinstance(value, dict) else value)]
    if None in parts:
        return None
    if isinstance(value, dict):
        return (
            "{"
            + ", ".join(f"{_scalar(key, in_flow=True)}: {part}" for key, part in zip(value, parts, strict=True))
            + "}"
        )
    return "[" + ", ".join(map(str, parts)) + "]"


def _mapping(tree: Tree, indent: str, spaced: int = 0) -> Iterator[str]:
    for key, value in tree.items():
        if spaced > 0 and isinstance(value, dict):
            yield ""
        yield from _entry(f"{indent}{key}:", value, indent + "  ", spaced - 1)


def _entry(head: str, value: Any, indent: str, spaced: int = 0) -> Iterator[str]:
    nested = isinstance(value, dict) and (head.endswith("choices:") or len(indent) <= 2)
    of_mappings = isinstance(value, list) and any(isinstance(each, dict) for each in value)
    line = _scalar(value) if isinstance(value, str) else None if nested or of_mappings else _flow(value)
    if line and "\n" not in line and len(f"{head} {line}") <= WIDTH:
        yield f"{head} {line}"
    elif isinstance(value, str):
        yield f"{head} >"
        for number, paragraph in enumerate(value.split("\n\n")):
            yield from [""] * bool(number)
            yield from wrap(paragraph, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)
    elif isinstance(value, list):
        yield head
        for each in value:
            yield from _entry(f"{indent}-", each, indent + "  ")
    elif head.endswith("-"):
        first, *rest = _mapping(value, indent)
        yield from (f"{head} {first.lstrip()}", *rest)
    else:
        yield head
        yield from _mapping(value, indent, spaced)
