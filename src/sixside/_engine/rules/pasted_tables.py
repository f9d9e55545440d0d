"""A random table as books print it and people paste it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from .errors import BadInput, Faults
from .names import clean_line
from .ranges import MAX_TOTALS, OPEN, Span, dice_for, read_ranges, tidy_dice, totals_of

MAX_PASTED, MAX_LINES, MAX_ROW = 50_000, 2_000, 1_000

_DASH = "[-−–—‐‑‒]"
_NUMBER = rf"(?:\+|{_DASH})?\d{{1,6}}"
_OPEN_END = r" ?\+| or (?:more|higher|above|less|lower|below)"
_KEY = rf"{_NUMBER}(?:{_OPEN_END}| ?(?:{_DASH}{{1,2}}|to|\.\.\.?|~) ?{_NUMBER}|(?:, ?| or |/)\d{{1,3}}(?=[.):]?\s))?"
_KEYED = re.compile(
    rf"[(\[]?({_KEY})(?:( ?[.)\]:,;](?!\d+\b(?:[.,]| |$))| ?[,;](?=\d+ )| {_DASH}(?= ))| |$)\s*(.*)", re.I
)
_BULLET = re.compile(rf"(?:(?:{_DASH}|[*+])\s+|[•◦▪●·‣]\s*)")
_RULE = re.compile(r"[\s|:=_*`,;+–—-]*")
_QUOTED_CELL = re.compile(r'(?<=\t)"(?:[^"]|""){1,1000}"(?=\t|\r?$)', re.M)
_EMPHASIS = re.compile(r"(\*\*|__)(.+?)\1")
_DICE = re.compile(r"(?<![^\W_])\d*d(?:\d+|%)(?: ?[-+−] ?\d+(?![\dd]))?(?![^\W_])", re.I)


@dataclass(frozen=True)
class PastedTable:
    roll: str
    spans: tuple[Span, ...]
    rows: tuple[str, ...]

    def row_for(self, total: int) -> str:
        """A modifier can take a total past either end, which then counts as that end."""
        total = max(min(low for low, _ in self.spans), min(total, max(high for _, high in self.spans)))
        for (low, high), row in zip(self.spans, self.rows, strict=True):
            if low <= total <= high:
                return row
        raise BadInput(f"No row of this table holds {total}.")


@dataclass(frozen=True)
class _Line:
    """`text` follows any `key`. It is `marked` if more than a space parts them, and it starts at `column`."""

    number: int
    whole: str
    indent: int
    bullet: bool = False
    cells: bool = False
    key: str | None = None
    marked: bool = False
    text: str = ""
    column: int = 0


def read_pasted(text: str) -> PastedTable:
    if len(text) > MAX_PASTED:
        raise BadInput(f"A table can have {MAX_PASTED:,} characters at most, and this has {len(text):,}.")
    lines = _lines_of(text)
    if len(lines) > MAX_LINES:
        raise BadInput(f"A table can have {MAX_LINES:,} lines at most, and this has {len(lines):,}.")
    if not lines:
        raise BadInput("Paste a table, or type a list with one row on each line.")
    if not (starts := _numbered_rows(lines)):
        return _listed(lines)
    heading, rows = _gathered(lines, starts)
    roll = _dice_in(heading)
    try:
        spans = read_ranges([row.key or "" for row in rows])
        return PastedTable(_dice_for(spans, roll), tuple(spans), _texts(rows))
    except Faults as error:
        place, why = error.faults[0]
        why = why.replace("say what to roll, as in 'roll: 2d6-2'", "put the dice on a line above them, such as 2d6")
        raise BadInput(_at(rows[int(place[0])], why) if place else why) from None


def _at(line: _Line, why: str) -> str:
    return f"Line {line.number}, '{line.whole[:30]}{'...' * (len(line.whole) > 30)}': {why}"


def _lines_of(text: str) -> list[_Line]:
    lines: list[_Line] = []
    text = _QUOTED_CELL.sub(_on_one_line, text.replace("\ufeff", "").replace("\u200b", ""))
    keys_last = side_by_side = False
    for number, raw in enumerate(text.splitlines(), 1):
        if _RULE.fullmatch(raw):
            continue
        bare = _EMPHASIS.sub(r"\2", raw.strip())
        bullet = _BULLET.match(bare)
        parts = re.split(r"\t|(?<!\\)\|", bare[bullet.end() :] if bullet else bare)
        cells = [_unquoted(cell.replace("\\|", "|")) for cell in parts if cell.strip()]
        line = _Line(number, " ".join(bare.split()), len(raw) - len(raw.lstrip()), bool(bullet), len(parts) > 1)
        if not lines and len(cells) > 1:
            keys_last = _is_key(cells[-1]) and not _is_key(cells[0])
        if keys_last:
            cells = cells[-1:] + cells[:-1]
        # Books save space by printing the second half of a table beside the first.
        if side_by_side:
            lines += [_keyed(line, cells[at : at + 2]) for at in range(0, len(cells), 2)]
        elif cells:
            side_by_side = len(cells) > 3 and len(set(cells[::2])) == 1 and bool(_DICE.fullmatch(cells[0]))
            lines.append(_keyed(line, cells))
    return lines


def _on_one_line(cell: re.Match[str]) -> str:
    """Its line breaks go after it, so that later lines keep their numbers."""
    return " ".join(cell[0].split()) + "\n" * cell[0].count("\n")


def _is_key(cell: str) -> bool:
    """Or the dice at the head of a column of keys."""
    return bool(re.fullmatch(_KEY, cell, re.I) or _DICE.fullmatch(cell))


def _unquoted(cell: str) -> str:
    """A spreadsheet puts quotes round some cells."""
    cell = " ".join(cell.split())
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', cell)
    return quoted[1].replace('""', '"') if quoted else cell


def _keyed(line: _Line, cells: Sequence[str]) -> _Line:
    line = replace(line, text=", ".join(cells))
    if not (match := _KEYED.fullmatch(re.sub(r'^"([^"]+)"(?=[,;])', r"\1", cells[0]))):
        return line
    key, mark, rest = match.groups()
    text = ", ".join(filter(None, (_unquoted(rest) if mark in (",", ";") else rest, *cells[1:])))
    marked = bool(mark) or (not rest and len(cells) > 1)
    return replace(line, key=key, marked=marked, column=line.indent + len(key) + 1, text=text)


def _numbered_rows(lines: Sequence[_Line]) -> list[_Line]:
    """The lines that start rows. Others may start with a number too: `20 gold`, where a row has wrapped."""
    keyed = [line for line in lines if line.key]
    marked = [line for line in keyed if line.marked]
    if 2 * len(marked) >= len(keyed) and marked:
        keyed = [line for line in keyed if line.marked or not (line.key or "").isdecimal()]
    elif any(line.bullet for line in lines) and any(line.bullet and not line.key for line in lines):
        return []
    starts: list[_Line] = []
    for line in keyed:
        if line.marked or not starts or line.indent < starts[-1].column:
            starts.append(line)
    # Markdown numbers a list by itself, so every item of one may be a 1.
    if len(starts) < 2 or {line.key for line in starts} == {"1"}:
        return []
    plain = all(not line.marked and (line.key or "").isdecimal() for line in starts)
    if plain and (starts[0].key or "").lstrip("0") not in ("", "1") and not _has_dice(lines, starts):
        return starts if 2 * len(starts) > len(lines) else []
    return starts


def _has_dice(lines: Sequence[_Line], starts: Sequence[_Line]) -> bool:
    return any(_is_dice_heading(line) for line in lines[: lines.index(starts[0])])


def _is_dice_heading(line: _Line) -> bool:
    """`d8`, `Roll 2d6`, `Weather (d6)` or `d6 | Weather`, but not the row `2d6 gold`."""
    text = re.sub(r"^#+ |^roll (?:an? )?|[.:]$", "", line.text, flags=re.I)
    named = _DICE.fullmatch(text.split(",")[0] if line.cells else text) or re.search(rf"\({_DICE.pattern}\)$", text)
    return bool(named) and not line.bullet


def _gathered(lines: Sequence[_Line], starts: Sequence[_Line]) -> tuple[list[_Line], list[_Line]]:
    """The lines above the first row, and the rows, each with the lines that it wraps on to."""
    heading: list[_Line] = []
    rows: list[_Line] = []
    first = {id(line) for line in starts}
    for line in lines:
        if id(line) in first:
            rows.append(line)
        elif not rows:
            heading.append(line)
        # A table that runs over a page has its heading again.
        elif all(line.whole != above.whole for above in heading):
            rest = line.whole.strip("| ") if line.key else line.text
            glue = "" if re.search(r"[^\W\d][-\xad]$", rows[-1].text[-2:]) else " "
            rows[-1] = replace(rows[-1], text=(rows[-1].text.removesuffix("\xad") + glue + rest).strip())
    return heading, rows


def _dice_in(heading: Sequence[_Line]) -> str | None:
    for line in sorted(heading, key=lambda line: (not _is_dice_heading(line), -line.number)):
        if found := _DICE.search(line.whole):
            try:
                return tidy_dice(found[0])
            except BadInput as error:
                raise BadInput(_at(line, str(error))) from None
    return None


def _dice_for(spans: Sequence[Span], roll: str | None) -> str:
    ends = [end for span in spans for end in span if abs(end) != OPEN]
    low, high = min(ends), max(ends)
    even = f"d{high - low + 1}{low - 1:+}"
    if roll is None:
        return dice_for(spans, even if low < 0 < high - low < MAX_TOTALS else None)
    totals = totals_of(roll)
    # The faces of a d10 or a d100 are printed from 0.
    if roll.removeprefix("1") in ("d10", "d100", "d%") and (low, high) == (0, len(totals) - 1):
        return dice_for(spans)
    # Rows that the dice cannot reach are for a modifier, if they start below the dice or have an open end.
    is_open = any(OPEN in map(abs, span) for span in spans)
    if (low < totals[0] or (is_open and high > totals[-1])) and high - low < MAX_TOTALS:
        low, high = min(low, totals[0]), max(high, totals[-1])
        try:
            dice_for(spans, even := f"d{high - low + 1}{low - 1:+}")
        except Faults as error:
            raise Faults([(place, why.replace(even, roll)) for place, why in error.faults]) from None
        return roll
    return dice_for(spans, roll)


def _listed(lines: Sequence[_Line]) -> PastedTable:
    """Rows with no numbers. Without bullets, only an indent shows that one has wrapped."""
    bulleted = [line for line in lines if line.bullet] or [line for line in lines if line.marked]
    if len(bulleted) > 1:
        starts = bulleted
    else:
        titles = next((at for at, line in enumerate(lines) if not _is_title(line, lines[at + 1 :])), len(lines))
        starts = [line for line in lines[titles:] if line.indent <= lines[titles].indent + 1]
    heading, rows = _gathered(lines, starts)
    if len(rows) < 2:
        raise BadInput("A table needs at least two rows, each on a line of its own.")
    roll = _dice_in(heading) or f"d{len(rows)}"
    if len(totals := totals_of(roll)) != len(rows):
        raise BadInput(_at(heading[-1], f"{roll} has {len(totals)} totals, and this list has {len(rows)} rows."))
    # In a list, a number that starts a row is part of what it says.
    texts = [row if row.marked or not row.key else replace(row, text=f"{row.key} {row.text}") for row in rows]
    return PastedTable(roll, tuple((total, total) for total in totals), _texts(texts))


def _is_title(line: _Line, rest: Sequence[_Line]) -> bool:
    if line.whole.startswith("# ") or line.whole.startswith("##") or line.whole.endswith(":") or _is_dice_heading(line):
        return True
    # `d6 Weather` heads six rows. Over any other number, it is a row like `d6 wolves`.
    with suppress(BadInput):
        found = _DICE.match(line.whole)
        return bool(found and len(totals_of(found[0].lower())) == len(rest))
    return False


def _texts(rows: Sequence[_Line]) -> tuple[str, ...]:
    texts = []
    for row in rows:
        try:
            texts.append(clean_line("A row", row.text, MAX_ROW))
        except BadInput as error:
            raise BadInput(_at(row, str(error))) from None
    return tuple(texts)
