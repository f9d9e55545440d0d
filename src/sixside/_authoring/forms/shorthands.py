"""The short ways to write a part, and the long ways that they stand for."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from sixside._engine.adventure.outcomes import Group, Roll
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.ranges import totals_of

# Parts that may be written as the value of just this key.
_ONLY_KEY = {
    **dict.fromkeys(("Paragraph", "Outcome", "Choice", "Parley", "Topic", "Thing"), "text"),
    "Art": "file",
    "Clock": "size",
    "OwnWay": "allowed",
    "AttributeName": "name",
    "Plan": "shows",
}
_NEVER_SHORT = ("Choice", "Parley", "Plan")
_ROLL_KEYS = ("grade", "attribute", "skill", "alone")
_LINES: dict[str, Callable[[str], dict[str, Any]]] = {"Roll": Roll.shorthand, "Group": Group.shorthand}


def expanded(part: str, written: Any, attributes: Mapping[str, str]) -> Any:
    """As a mapping, if it can be read as one. `attributes` are the pack's names for them."""
    if part == "Table":
        return _gathered(written)
    if isinstance(written, list) and part in ("Topic", "Thing"):
        return {"text": written}
    if not isinstance(written, str):
        return written
    if part == "Plan" and written.strip().lower() == "strike":
        return {"when": "attack"}
    if part in _LINES:
        line = " ".join(attributes.get(word.lower(), word) for word in written.split()) if part == "Roll" else written
        with suppress(BadInput):
            return {key: "yes" if it is True else str(it) for key, it in _LINES[part](line).items()}
    return {_ONLY_KEY[part]: written} if part in _ONLY_KEY else written


def shortened(part: str, long: dict[str, Any], written: Any) -> Any:
    """In the way that it was `written`, or else the shortest, if that can say it."""
    if part == "Table":
        return _scattered(long, written)
    if isinstance(written, dict) or not long:
        return long
    if part == "Plan" and long == {"when": "attack"}:
        return "strike"
    if part == "Roll" and long.keys() <= set(_ROLL_KEYS):
        words = [long.get(key) for key in _ROLL_KEYS[:3]] + ["alone"] * (long.get("alone") == "yes")
        line = " ".join(filter(None, words)).replace("_", " ")
        return line if line and expanded(part, line, {}).keys() == long.keys() else long
    if part == "Group" and "enemy" in long and long.keys() <= {"enemy", "count"}:
        line = " ".join(str(long[key]) for key in ("count", "enemy") if key in long)
        return line if expanded(part, line, {}) == long else long
    if part not in _NEVER_SHORT and list(long) == [_ONLY_KEY.get(part)]:
        (only,) = long.values()
        return only if isinstance(only, str) or isinstance(written, list) else long
    return long


def _is_row(key: str) -> bool:
    return not key[:1].isalpha()


def _numbered(rows: Any, roll: Any) -> Any:
    if not isinstance(rows, list):
        return rows
    totals: tuple[int, ...] = ()
    with suppress(BadInput):
        totals = totals_of(roll) if isinstance(roll, str) else ()
    return dict(zip(map(str, totals if len(totals) == len(rows) else range(1, len(rows) + 1)), rows, strict=True))


def _gathered(table: Any) -> Any:
    """With its rows under `rows`, by their totals."""
    if not isinstance(table, dict):
        return {"rows": _numbered(table, None)} if isinstance(table, list) else table
    own = {key: it for key, it in table.items() if not _is_row(key)}
    rows = {key: it for key, it in table.items() if _is_row(key)}
    return own | {"rows": _numbered(table.get("rows", rows), table.get("roll"))}


def _scattered(long: dict[str, Any], written: Any) -> Any:
    rows = long.get("rows") or {}
    nested = isinstance(written, dict) and "rows" in written
    listed = isinstance(written["rows"] if nested else written, list)
    if listed and list(rows) == list(_numbered(list(rows), long.get("roll"))):
        return long | {"rows": list(rows.values())} if len(long) > 1 or nested else list(rows.values())
    if nested or not all(re.match("[-+−–0-9]", key) for key in rows):
        return long
    return {key: it for key, it in long.items() if key != "rows"} | rows
