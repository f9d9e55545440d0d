"""Reading YAML as plain text values, with the line of each, and reporting mistakes by line.

Only the parser's events are used. So `no` and `12` stay text until a field wants something else.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar, cast

import yaml
from pydantic import ValidationError

from sixside._engine.adventure.mistakes import Mistakes, Place, explain
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug

from . import lost_text
from .spacing import respaced

T = TypeVar("T")

MAX_DEPTH = 30
MAX_VALUES = 20_000
_MAX_REPAIRS = 20
_MAX_QUOTED = 300
_TAB = "This line is indented with a tab. Use spaces."
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_BELOW_ZERO = re.compile("[-−–—][0-9]")
_KEY_AND_VALUE = re.compile(r"( *(?:- +)?[\w -]+: +| *- +)(\S.*)")


@dataclass(frozen=True, order=True)
class Problem:
    """`place` is the keys and list positions that lead to it, where those are known."""

    line: int
    message: str
    place: tuple[str, ...] = field(default=(), compare=False)


class BadFile(BadInput):
    """Every mistake in a file, each with its line and its repair."""

    def __init__(self, name: str, problems: Iterable[Problem]) -> None:
        self.name, self.problems = name, sorted(set(problems))
        super().__init__("\n".join(f"{name}:{problem.line}: {problem.message}" for problem in self.problems))

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from another process."""
        return BadFile, (self.name, self.problems)


def read_yaml(text: str, name: str, build: Callable[[Any], T]) -> T:
    """Parse `text` and hand it to `build`. The mistakes that either finds are raised together."""
    tree, problems = _parse(text, name)
    try:
        built = build(tree.data)
    except (Mistakes, ValidationError) as error:
        mistakes = error.mistakes if isinstance(error, Mistakes) else explain(error)
        problems += [Problem(tree.line(it.place), it.message, tuple(map(str, it.place))) for it in mistakes]
        raise BadFile(name, problems) from None
    if problems:
        raise BadFile(name, problems)
    return built


def outline_of(text: str) -> tuple[Any, Callable[[Place], int]]:
    """A text's plain values, and a function that gives the line of any place in them."""
    tree, _ = _parse(text, "adventure")
    return tree.data, tree.line


def values_of(text: str) -> Any:
    """A text's plain values, if all of its YAML can be read as it stands."""
    return read_yaml(text, "adventure", lambda data: data)


@lru_cache(maxsize=64)
def top_value(text: str, key: str) -> str | None:
    """The word that a file gives for one key. If it cannot be read, reading it in full will say why."""
    with suppress(BadFile):
        if key in text.lower() and isinstance(data := outline_of(text)[0], dict):
            return next((it for typed, it in data.items() if slug(typed) == key and isinstance(it, str)), None)
    return None


def text_lost_from(text: str) -> list[Problem]:
    """Where YAML drops what was probably meant to be read. None of it stops a file from loading."""
    return _parse(text, "adventure")[0].losses


def _parse(text: str, name: str) -> tuple["_Tree", list[Problem]]:
    """Where a line can be mended, note it and go on, so that it does not hide the mistakes after it."""
    # Text pasted from a web page has no-break spaces, which look like spaces and are not to YAML.
    written = re.split("\r\n|\r|\n", _HALF_A_CHARACTER.sub("\0", text))
    lines = [line.replace("\xa0", " ") for line in written]
    problems: list[Problem] = []
    values_read = 0
    while True:
        text, tree = "\n".join(lines), _Tree(_Source(written))
        try:
            tree.read(yaml.parse(text, Loader=yaml.CSafeLoader))
            return tree, problems + tree.problems
        except _Refusal as refusal:
            raise BadFile(name, [*problems, Problem(*refusal.args)]) from None
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            raise BadFile(name, [Problem(line, "This line holds a control character. Take it out.")]) from None
        except yaml.MarkedYAMLError as error:
            marks = [min(mark.line, len(lines) - 1) for mark in (error.problem_mark, error.context_mark) if mark]
            # A tab can pass for the rest of the line above, and so be noticed only further down.
            tabbed = [at for at in range(max(0, marks[0] - 3), marks[0]) if lines[at].startswith("\t")]
            repair = next(((at, found) for at in (*tabbed, *marks) if (found := _repair(lines[at]))), None)
            # Each repair means reading it all again.
            values_read += tree.values
            if repair is None or len(problems) >= _MAX_REPAIRS or values_read > 2 * MAX_VALUES:
                message = f"This cannot be read ({error.problem}). Check the indentation, quotes and colons near here."
                # How deep a tab was meant to go is a guess, which may be what has just failed.
                guessed = problems and problems[-1].message == _TAB
                raise BadFile(name, problems if guessed else [*problems, Problem(marks[0] + 1, message)]) from None
            at, (lines[at], message) = repair
            written[at] = lines[at]
            problems.append(Problem(at + 1, message))


def _repair(line: str) -> tuple[str, str] | None:
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return line.replace("\t", "  "), _TAB
    if line.startswith("```"):
        return "", "This ``` line is Markdown, not YAML. Take it out."
    match = _KEY_AND_VALUE.fullmatch(line)
    if not match or _reads_alone(line):
        return None
    if re.fullmatch(r"\{ *[\w -]+: .*\} *", match[2]):
        return match[1], "Between { and }, text that holds a comma, a colon or a bracket must be in quotes."
    cause = "holds a colon" if re.search(r":( |$)", match[2]) else f"starts with {match[2][0]}"
    return match[1] + json.dumps(
        match[2], ensure_ascii=False
    ), f"This text {cause}. Put all of it in quotes, or write '>' and start it on the next line."


def _reads_alone(line: str) -> bool:
    try:
        list(yaml.parse(line, Loader=yaml.CSafeLoader))
    except yaml.YAMLError:
        return False
    return True


def _step(key: str) -> str:
    """Keys are matched loosely, but a table's row -1 is not its row 1."""
    return "-" * bool(_BELOW_ZERO.match(key)) + slug(key)


class _Refusal(Exception):
    pass


def _line_of(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _column_of(event: yaml.Event) -> int:
    return event.start_mark.column if event.start_mark else 0


class _Source:
    """The text as it was written, in the lines and columns that the parser counts."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = [*re.split("[\n\x85\u2028\u2029]", "\n".join(lines).removeprefix("\ufeff")), "", ""]

    def rest_of_line(self, mark: Any) -> str:
        line: str = self._lines[mark.line]
        return line[mark.column : mark.column + _MAX_QUOTED].replace("\xa0", " ")

    def next_line(self, mark: Any) -> str:
        line: str = self._lines[mark.line + 1]
        return line[:_MAX_QUOTED].replace("\xa0", " ")

    def text_of(self, event: yaml.ScalarEvent) -> str:
        """Without its quotes, or the line of its `>`."""
        start, end = cast(tuple[yaml.Mark, yaml.Mark], (event.start_mark, event.end_mark))
        lines = self._lines[start.line : end.line + 1]
        cut = [lines[0][start.column : end.column]]
        if len(lines) > 1:
            first = "" if event.style in (">", "|") else lines[0][start.column :]
            cut = [first, *lines[1:-1], lines[-1][: end.column]]
        text = "\n".join(cut)
        # Where every space is a no-break one, a web page made them so.
        if "\xa0" in text and not any(" " in line for line in lines):
            text = text.replace("\xa0", " ")
        return text[1:-1] if event.style in ("'", '"') else text


class _Tree:
    def __init__(self, source: _Source) -> None:
        self._source = source
        self.values = 0
        self._lines: dict[Place, int] = {}
        # Entries that are written by name may be read as a list.
        self._named_entries: dict[Place, list[str]] = {}
        self.problems: list[Problem] = []
        self.losses: list[Problem] = []
        self.data: Any = None

    def read(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        for event in events:
            if isinstance(event, yaml.NodeEvent) and (value := self._node(event, ())) is not None:
                if self.data is not None:
                    raise _Refusal(_line_of(event), "A second document starts here. Take out the '---' above it.")
                self.data = value

    def line(self, place: Place) -> int:
        """The line of a place, or of the nearest thing to it that the file spells out."""
        found: Place = ()
        for step in place:
            if (deeper := (*found, _step(str(step)))) in self._lines:
                found = deeper
            elif isinstance(step, int) and step < len(named := self._named_entries.get(found, ())):
                found = (*found, named[step])
        return self._lines.get(found, 1)

    def _warn(self, mark: Any, message: str | None) -> None:
        if message:
            self.losses.append(Problem(mark.line + 1, message))

    def _node(self, event: yaml.Event, place: Place, column: int = 0) -> Any:
        """`column` is that of its key or its dash."""
        self.values += 1
        if self.values > MAX_VALUES:
            raise _Refusal(_line_of(event), f"A file can hold {MAX_VALUES:,} values at most. Split it in two.")
        if len(place) > MAX_DEPTH:
            raise _Refusal(_line_of(event), f"This is nested more than {MAX_DEPTH} deep.")
        if isinstance(event, yaml.AliasEvent):
            raise _Refusal(_line_of(event), "Aliases (*name) are not read. Write it out, or put the text in quotes.")
        if lost_text.is_marked(event):
            written = self._source.rest_of_line(event.start_mark)
            self._warn(event.start_mark, lost_text.before_value(written, place))
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, place, column)
        if isinstance(event, yaml.SequenceStartEvent):
            return self._list(event, place)
        return self._mapping(place)

    def _scalar(self, event: yaml.ScalarEvent, place: Place, column: int) -> str | None:
        value, end, is_text = event.value, event.end_mark, lost_text.holds_text(place)
        if is_text and not event.style:
            self._warn(
                end, lost_text.after_hash(value, self._source.rest_of_line(end), self._source.next_line(end), column)
            )
        if not event.style and value in ("", "~", "null"):
            return None
        if is_text:
            value = respaced(value, self._source.text_of(event))
        # Outside `|`, YAML has turned each blank line into one line break.
        return value if event.style == "|" else re.sub("\n+", "\n\n", value)

    def _list(self, start: yaml.SequenceStartEvent, place: Place) -> list[Any]:
        values: list[Any] = []
        entries = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            self._lines[at := (*place, str(len(values)))] = _line_of(event)
            values.append(self._node(event, at, _column_of(start)))
            entries.append(event)
        if start.flow_style:
            self._warn(start.start_mark, lost_text.in_brackets(entries, place))
        return values

    def _mapping(self, place: Place) -> dict[str, Any]:
        values: dict[str, Any] = {}
        after_text = False
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise _Refusal(_line_of(key), "A key must be a plain word. If this is text, put it in quotes.")
            at = (*place, _step(key.value))
            if at in self._lines:
                message = f"'{key.value}' is already given on line {self._lines[at]}. Keep one, or rename this one."
                self.problems.append(Problem(_line_of(key), message))
                self._node(next(self._events), (*at, str(_line_of(key))))
            else:
                self._lines[at] = _line_of(key)
                values[key.value] = self._node(value := next(self._events), at, _column_of(key))
                if after_text and self._source.rest_of_line(key.end_mark).lstrip().startswith((",", "}")):
                    self._warn(key.start_mark, lost_text.after_comma(key.value))
                unquoted = isinstance(value, yaml.ScalarEvent) and value.value and not value.style
                after_text = bool(unquoted) and lost_text.holds_text(at)
        if all(isinstance(each, dict) for each in values.values()):
            self._named_entries[place] = list(map(_step, values))
        return values
