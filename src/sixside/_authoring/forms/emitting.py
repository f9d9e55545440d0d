"""New values as YAML that a person would have written."""

import re
from textwrap import dedent
from typing import Any

WIDTH = 116
# Longer text goes on lines of its own.
LONGEST_INLINE = 100
_NOT_PLAIN = re.compile(r"""^(?:[\s?:,\[\]{}#&*!|>'"%@`]|-(?![\w])|\.\.\.)|:(?:\s|$)|\s#|\t|\s$|^(?:|~|null)$""")
# A reader joins folded lines with no space in Chinese, so lines are broken only between ASCII characters.
_BREAKS = re.compile(r"(?<=[!-~]) (?=[!-~])")


def inline(text: str, *, flow: bool = False, quote: str = "") -> str:
    """One line of text, in quotes if it needs them or if `quote` names a kind."""
    if quote == '"' and not re.search(r'["\\]', text):
        return f'"{text}"'
    if quote or _NOT_PLAIN.search(text) or (flow and re.search(r"[,\[\]{}:?]", text)):
        return "'" + text.replace("'", "''") + "'"
    return text


def fits_a_line(value: Any) -> bool:
    if isinstance(value, dict | list):
        return all(map(fits_a_line, value.values() if isinstance(value, dict) else value))
    return "\n" not in (value or "").strip()


def in_flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key, flow=True)}: {in_flow(it)}" for key, it in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(in_flow, value))}]"
    return "~" if value is None else inline(value.strip(), flow=True)


def _folded(paragraph: str, width: int) -> str:
    lines = [""]
    for word in _BREAKS.split(paragraph):
        if lines[-1] and len(lines[-1]) + len(word) >= width:
            lines.append("")
        lines[-1] += f" {word}" if lines[-1] else word
    return "\n".join(lines)


def long_text(text: str, indent: int, *, literal: bool = False, was: str = "") -> str:
    """Starting with `>` or `|`. A paragraph that is among the lines that it `was` keeps its line breaks."""
    paragraphs = text.split("\n\n")
    if literal or any("\n" in each or not each or each != each.strip() for each in paragraphs):
        header, body = "|", text
    else:
        kept = {each.replace("\n", " "): each for each in dedent(was).strip().split("\n\n")}
        width = max(40, WIDTH - indent)
        header, body = ">", "\n\n".join(kept.get(each) or _folded(each, width) for each in paragraphs)
    return "\n".join([header, *(line and " " * indent + line for line in body.split("\n"))])


def after_sign(value: Any, column: int, *, dash: bool = False) -> str:
    """What follows the colon of a key, or the `dash` of an entry, that stands in `column`."""
    if value is None:
        return ""
    if isinstance(value, str):
        is_long = not fits_a_line(value) or len(value) > LONGEST_INLINE
        return " " + (long_text(value.strip(), column + 2) if is_long else inline(value.strip()))
    if not value:
        return f" {in_flow(value)}"
    margin = "\n" + " " * (column + 2)
    pairs = value.items() if isinstance(value, dict) else ((None, each) for each in value)
    return (" " if dash else margin) + margin.join(entry(key, each, column + 2) for key, each in pairs)


def entry(key: str | None, value: Any, column: int) -> str:
    """A key and its value or, with no key, an entry of a list."""
    return ("-" if key is None else f"{inline(key)}:") + after_sign(value, column, dash=key is None)
