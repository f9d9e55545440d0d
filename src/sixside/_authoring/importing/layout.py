"""Plain values as YAML that is pleasant to edit, and that reads back exactly whatever the text."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

_WIDTH = 118
_NEEDS_QUOTES = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`]|: |:$| #""")
# A line that is broken between two Chinese or Japanese characters is joined with no space.
_BREAKABLE = re.compile("(?<=[ -\u10ff]) | (?=[ -\u10ff])")
_PROSE = ("text", "notes", "about", "do", "-")


def as_yaml(tree: dict[str, Any]) -> str:
    lines: list[str] = []
    for key, value in tree.items():
        if isinstance(value, dict):
            for number, (name, entry) in enumerate(value.items()):
                lines += ["", f"{key}:"] if number == 0 else [""]
                lines += _entry(_scalar(name), entry, "  ")
        else:
            lines += _entry(key, value, "")
    return "\n".join(lines) + "\n"


def _scalar(value: str | int) -> str:
    if not isinstance(value, str):
        return "yes" if value is True else str(value)
    # Other programs would take `no` or `1.0` for something else than text.
    typed = any(pattern.match(value) for _, pattern in yaml.SafeLoader.yaml_implicit_resolvers.get(value[:1], ()))
    return "'" + value.replace("'", "''") + "'" if typed or _NEEDS_QUOTES.search(value) else value


def _entry(key: str, value: Any, indent: str) -> Iterator[str]:
    """A list's entry has the key `-`."""
    head, inside = f"{indent}{key}{':' * (key != '-')}", f"{indent}  "
    if isinstance(value, list):
        yield head
        for each in value:
            yield from _entry("-", each, inside)
    elif key == "add" and isinstance(value, dict) and len(value) < 4 and "do" not in value and "title" not in value:
        yield f"{head} {{{', '.join(f'{_scalar(flag)}: {amount}' for flag, amount in value.items())}}}"
    elif isinstance(value, dict):
        lines = [line for name, each in value.items() for line in _entry(_scalar(name), each, inside)]
        yield from [f"{head} {lines[0].lstrip()}", *lines[1:]] if key == "-" else [head, *lines]
    elif key in _PROSE and isinstance(value, str) and ("\n" in value or len(f"{head} {_scalar(value)}") > _WIDTH):
        yield f"{head} >"
        for number, paragraph in enumerate(value.split("\n\n")):
            yield from [""] * bool(number)
            yield from _wrapped(paragraph, inside)
    else:
        yield f"{head} {_scalar(value)}"


def _wrapped(paragraph: str, indent: str) -> Iterator[str]:
    line, *words = _BREAKABLE.split(paragraph)
    for word in words:
        if len(indent) + len(line) + 1 + len(word) > _WIDTH:
            yield indent + line
            line = word
        else:
            line += f" {word}"
    yield indent + line
