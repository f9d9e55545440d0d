"""Mistakes in a file, said in its author's terms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from sixside._engine.rules.errors import BadInput, Faults
from sixside._engine.rules.names import unknown

from .fields import Stray

Place = tuple[str | int, ...]
MAX_MISTAKES = 100


@dataclass(frozen=True)
class Mistake:
    """`place` is the keys and list positions that lead to it."""

    place: Place
    message: str


class Mistakes(BadInput):
    def __init__(self, mistakes: list[Mistake]) -> None:
        first = mistakes[0]
        super().__init__(f"{'.'.join(map(str, first.place))}: {first.message}")
        self.mistakes = mistakes

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from another process."""
        return Mistakes, (self.mistakes,)


_SHAPES = {
    "int": "a whole number",
    "bool": "yes or no",
    "string": "text. If the text holds a colon or starts with a bracket, put it in quotes",
    "tuple": "a list",
    **dict.fromkeys(("dict", "mapping", "model", "dataclass"), "indented 'key: value' lines, without dashes"),
}
_BOUNDS = {
    "greater_than_equal": "must be {ge} or more",
    "less_than_equal": "must be {le} or less",
    "too_short": "needs at least {min_length}",
    "too_long": "can have {max_length} entries at most",
    "string_too_long": "can have {max_length} characters at most",
}


def first_few(mistakes: Iterator[Mistake]) -> list[Mistake]:
    found = list(islice(mistakes, MAX_MISTAKES + 1))
    if len(found) > MAX_MISTAKES:
        found[-1] = Mistake(found[-1].place, "There are more mistakes from here on. Mend these first.")
    return found


def explain(error: ValidationError) -> list[Mistake]:
    return first_few(_explain(error.errors(include_url=False)[: 3 * MAX_MISTAKES]))


def _explain(details: list[ErrorDetails]) -> Iterator[Mistake]:
    strays = [d["input"].message for d in details if isinstance(d["input"], Stray)]
    for detail in details:
        place = tuple(step for step in detail["loc"] if step != "[key]" and not _is_a_kind(step))
        key = next((step for step in reversed(place) if isinstance(step, str)), "the file")
        # A misspelt key is one mistake, not a stray key and a missing one.
        misspelt = detail["type"] == "missing" and any(f"mean '{key}'" in stray for stray in strays)
        # A list whose only entry is wrong is not also too short.
        emptied = detail["type"] == "too_short" and detail["input"]
        if any("enum[" in str(step) for step in detail["loc"]):
            continue
        if isinstance(error := detail.get("ctx", {}).get("error"), Faults):
            yield from (Mistake((*place, *within), message) for within, message in error.faults)
        elif not (misspelt or emptied):
            yield Mistake(place, _message(detail, key))


def _is_a_kind(step: str | int) -> bool:
    """Where a value may be of two kinds, pydantic gives the one that it tried as a step."""
    return isinstance(step, str) and (step in ("str", "[keyed]", "[listed]") or "enum[" in step)


def _message(detail: ErrorDetails, key: str) -> str:
    kind, given = detail["type"], detail["input"]
    context: dict[str, Any] = detail.get("ctx", {})
    if isinstance(given, Stray):
        return given.message
    if kind == "stray":
        return str(context["stray"].message)
    if kind == "value_error":
        return str(context["error"])
    if kind == "missing":
        return f"'{key}:' is missing here. Add it."
    if kind in ("enum", "literal_error"):
        allowed = re.findall("'([^']*)'", context["expected"])
        return unknown(f"kind of '{key}'", str(given), allowed)
    if kind in _BOUNDS:
        return f"'{key}' {_BOUNDS[kind].format(**context)}."
    if shape := _SHAPES.get(kind.partition("_")[0]):
        found = f", not '{given[:40]}'" if isinstance(given, str) else ""
        return f"'{key}' must be {shape}{found}."
    return f"'{key}': {detail['msg']}."
