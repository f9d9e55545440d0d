"""Changing a YAML text so that it holds other values, and leaving every comment and all the rest as it was typed."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import yaml

from sixside._engine.rules.errors import BadInput
from sixside._storage.files.document import BadFile, values_of

from .emitting import LONGEST_INLINE, after_sign, entry, fits_a_line, in_flow, inline, long_text
from .matching import origins

_REST_OF_LINE = re.compile(r"[^\n]*")
_COLON = re.compile(r"[ \t\xa0]*:?")
_NEXT_DASH = re.compile(r"(?:\s|#[^\n]*)*")
_SPACING = re.compile(r"(?:[ \t]*\n)*")


@dataclass(frozen=True)
class _Entry:
    """It runs from its key or its dash to the end of its last line. Its value follows `sign`, the colon or the dash."""

    start: int
    sign: int
    end: int
    key: yaml.Node | None
    value: yaml.Node


def _is_block(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and not node.flow_style


def _pairs(value: Any) -> list[tuple[str | None, Any]]:
    return list(value.items()) if isinstance(value, dict) else [(None, each) for each in value]


def _origins(old: Any, new: Any) -> list[int | None]:
    return origins(list(old), list(new))


def _same(old: Any, new: Any) -> bool:
    """The order of keys counts."""
    return repr(old) == repr(new)


class _Splicer:
    def __init__(self, text: str) -> None:
        self._text = text

    def _past(self, pattern: re.Pattern[str], at: int) -> int:
        return found.end() if (found := pattern.match(self._text, at)) else at

    def _column(self, at: int) -> int:
        return at - self._text.rfind("\n", 0, at) - 1

    def _end(self, node: yaml.Node) -> int:
        """The parser counts the blank lines and comments after a block as part of it."""
        if _is_block(node):
            return self._end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
        start: int = node.start_mark.index
        return start + len(self._text[start : node.end_mark.index].rstrip())

    def entries(self, node: yaml.Node) -> list[_Entry]:
        found, at = [], node.start_mark.index
        for each in node.value:
            key, value = each if isinstance(node, yaml.MappingNode) else (None, each)
            if key:
                start, sign = key.start_mark.index, self._past(_COLON, key.end_mark.index)
            elif _is_block(node):
                start = self._past(_NEXT_DASH, at)
                sign = start + 1
            else:
                start = sign = value.start_mark.index
            at = max(sign, self._end(value))
            at = self._past(_REST_OF_LINE, at) if _is_block(node) else at
            found.append(_Entry(start, sign, at, key, value))
        return found

    def _head(self, was: _Entry, old_key: str | None, key: str | None, *, flow: bool = False) -> str:
        return self._text[was.start : was.sign] if key is None or key == old_key else f"{inline(key, flow=flow)}:"

    def block(self, node: yaml.Node, old: Any, new: Any, start: int) -> str:
        """Its text from `start`, which is before any comments that lead up to its first entry."""
        entries, olds = self.entries(node), _pairs(old)
        column = self._column(entries[0].start)
        ends = [start, *(each.end for each in entries)]
        gaps = [self._text[end : each.start] for end, each in zip(ends, entries, strict=False)]
        spacings = [self._text[end : self._past(_SPACING, end)] for end in ends[:-1]]
        comments = [gap[len(spacing) :].rstrip(" \xa0") for gap, spacing in zip(gaps, spacings, strict=True)]
        usual = spacings[-1] if len(gaps) > 1 and all(len(each) > 1 for each in spacings[1:]) else "\n"
        found = _origins(old, new)
        pieces: list[str] = []
        # The comments above an entry that has gone stay, above the next.
        orphans = {at: comments[at] for at in range(len(entries)) if at not in found}
        for (key, value), at in zip(_pairs(new), found, strict=True):
            if at is None:
                spacing, above, body = usual, "", entry(key, value, column)
            else:
                spacing = spacings[at] if at else usual
                above = "".join(orphans.pop(gone) for gone in list(orphans) if gone < at) + comments[at]
                body = self._head(entries[at], olds[at][0], key) + self._value(entries[at], olds[at][1], value, column)
            if not pieces and not spacings[0]:
                # It starts on the line of a dash.
                pieces.append(("\n" + above + " " * column if above else gaps[0]) + body)
            else:
                pieces.append((spacing if pieces else spacings[0]) + above + " " * column + body)
        return "".join(pieces) + "".join(f"\n{left.rstrip()}" for left in orphans.values() if left)

    def _value(self, was: _Entry, old: Any, new: Any, column: int) -> str:
        """All that follows the sign of an entry in a block."""
        node, text, dash = was.value, self._text, was.key is None
        if _same(old, new):
            return text[was.sign : was.end]
        start, end = max(was.sign, node.start_mark.index), max(was.sign, self._end(node))
        line_end = self._past(_REST_OF_LINE, was.sign)
        if _is_block(node) and new:
            top = line_end if line_end < start else was.sign
            if type(old) is type(new):
                return text[was.sign : top] + self.block(node, old, new, top)
            if isinstance(old, dict) and not dash and isinstance(new, list) and isinstance(new[0], dict):
                return text[was.sign : top] + self._as_list(node, old, new, top)
        if isinstance(node, yaml.ScalarNode) and isinstance(new, str) and node.style in (">", "|"):
            return self._long_text(start, end, new, literal=node.style == "|", before=was.sign)
        if (line := self._on_one_line(node, old, new)) is not None:
            return (text[was.sign : start] or " ") + line + text[end : was.end]
        remark = text[end : was.end] if end <= line_end else ""
        first, *rest = after_sign(new, column, dash=dash).split("\n")
        return "\n".join([first + remark, *rest])

    def _as_list(self, node: yaml.Node, old: Any, new: list[Any], top: int) -> str:
        """One entry needed no dash, and now there are more."""
        column = node.start_mark.column
        first = re.sub(r"\n(?=.)", "\n  ", self.block(node, old, new[0], top))
        first = re.sub(rf"\n {{{column + 2}}}(?=[^\s#])", f"\n{' ' * column}- ", first, count=1)
        return first + "".join(f"\n{' ' * column}{entry(None, each, column)}" for each in new[1:])

    def _long_text(self, start: int, end: int, new: str, *, literal: bool, before: int) -> str:
        header, _, was = self._text[start:end].partition("\n")
        indent = len(first := was.lstrip("\n")) - len(first.lstrip(" ")) or self._column(before) + 2
        sign, _, body = long_text(new.strip(), indent, literal=literal, was=was).partition("\n")
        return f"{self._text[before:start]}{sign}{header[1:].lstrip('123456789')}\n{body}"

    def _on_one_line(self, node: yaml.Node, old: Any, new: Any, *, flow: bool = False) -> str | None:
        """The new value in the old one's style, if that can hold it."""
        if new is None or not fits_a_line(new):
            return None
        if isinstance(node, yaml.ScalarNode):
            if isinstance(new, str) and (flow or len(new) <= max(LONGEST_INLINE, 2 * len(old or ""))):
                return inline(new.strip(), flow=flow, quote=node.style or "")
            return None
        return self._flow(node, old, new) if not _is_block(node) and old and new and type(old) is type(new) else None

    def _flow(self, node: yaml.Node, old: Any, new: Any) -> str:
        entries, olds, text = self.entries(node), _pairs(old), self._text
        gaps = [text[a.end : b.start] for a, b in pairwise(entries)]
        pieces = [text[node.start_mark.index : entries[0].start]]
        for number, ((key, value), at) in enumerate(zip(_pairs(new), _origins(old, new), strict=True)):
            pieces += [gaps[number - 1] if number <= len(gaps) else ", "] if number else []
            if at is None:
                pieces.append(in_flow(value) if key is None else in_flow({key: value})[1:-1])
                continue
            was, (old_key, old_value) = entries[at], olds[at]
            head = self._head(was, old_key, key, flow=True)
            if _same(old_value, value):
                pieces.append(head + text[was.sign : was.end])
            else:
                line = self._on_one_line(was.value, old_value, value, flow=True) or in_flow(value)
                pieces.append(line if key is None else f"{head.removesuffix(':')}: {line}")
        return "".join(pieces) + text[entries[-1].end : node.end_mark.index]


def _plainly(value: Any) -> Any:
    if isinstance(value, dict | list):
        return [(key, _plainly(each)) for key, each in _pairs(value)]
    return value and value.replace("\xa0", " ").strip()


def spliced(text: str, new: dict[str, Any]) -> str:
    """`text`, changed to hold `new`. It is read back, and is refused unless it does."""
    if _same(old := values_of(text), new):
        return text
    if "\r\n" in text:
        return spliced(text.replace("\r\n", "\n"), new).replace("\n", "\r\n")
    root, splicer = yaml.compose(text.replace("\xa0", " "), Loader=yaml.CSafeLoader), _Splicer(text)
    if root and old and new and _is_block(root):
        first, *_, last = splicer.entries(root) * 2
        changed = text[: first.start] + splicer.block(root, old, new, first.start) + text[last.end :]
    else:
        changed = "".join(f"{entry(key, value, 0)}\n" for key, value in new.items())
        changed = changed if old else f"{text.rstrip()}\n{changed}".lstrip()
    try:
        if _plainly(values_of(changed)) == _plainly(new):
            return changed
    except BadFile as error:
        raise BadInput(f"That change was not made. {error.problems[0].message}") from None
    raise BadInput("That change would disturb the text around it, so it was not made. Make it under Text.")
