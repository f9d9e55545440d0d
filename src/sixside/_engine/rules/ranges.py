"""The keys of a random table's rows, such as `1-3` or `96-00`, and the dice that they are for."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from .dice import Dice
from .errors import BadInput, Fault, Faults, refuse
from .notation import Node, Pool, Roll, parse_notation, roll_notation

Span = tuple[int, int]

MAX_TOTALS = 1_000
# The far end of `12+` or `2 or less`.
OPEN = 1_000_000
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_AS_DIGITS = {"d66": "d6*10+d6", "d666": "d6*100+d6*10+d6"}
_DASHES = str.maketrans("−–—‐‑‒", "------")
_NUMBER = r"([+-]?[0-9]{1,6})"
_RANGE = re.compile(rf"{_NUMBER}(?: ?(?:--?(?= )|-|to|\.\.\.?|~) ?{_NUMBER})?\.?")
_PAIR = re.compile(rf"{_NUMBER} ?(?:,|or|/) ?{_NUMBER}")
_AT_LEAST = re.compile(rf"{_NUMBER} ?(?:\+|or (?:more|higher|above))")
_AT_MOST = re.compile(rf"{_NUMBER} or (?:less|lower|below)")


def read_range(text: str) -> Span:
    """The lowest and highest total of a row. `00` is 100, unless it opens a range."""
    key = " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).lower().split())
    if match := _AT_LEAST.fullmatch(key):
        return int(match[1]), OPEN
    if match := _AT_MOST.fullmatch(key):
        return -OPEN, int(match[1])
    if (match := _PAIR.fullmatch(key)) and int(match[2]) == int(match[1]) + 1:
        return int(match[1]), int(match[2])
    if not (match := _RANGE.fullmatch(key)):
        raise BadInput(f"'{text[:40]}' is not a row's number. Write one total or a range, such as 4, 1-3 or 96-00.")
    last = match[2] or match[1]
    high = 10 ** len(last) if last in ("00", "000") else int(last)
    low = int(match[1]) if match[2] else high
    if low > high:
        raise BadInput(f"The row '{text}' runs backwards. Put its lower total first.")
    return low, high


def read_ranges(keys: Sequence[str]) -> list[Span]:
    """A whole table's keys, where a lone `00` that comes first is 0. Each fault is placed by its row's position."""
    spans: list[Span] = []
    faults: list[Fault] = []
    for at, key in enumerate(keys):
        try:
            spans.append((0, 0) if at == 0 and key.strip() == "00" else read_range(key))
        except BadInput as error:
            faults.append(((at,), str(error)))
    refuse(faults)
    return spans


def dice_for(spans: Sequence[Span], roll: str | None = None) -> str:
    """The dice to roll on these rows: `roll`, or else those that the rows imply, such as `2d6` for 2 to 12.

    Every total must have exactly one row. If not, it raises `Faults`, each placed by its row's position.
    """
    if not spans:
        raise Faults([((), "A table needs at least one row.")])
    roll = roll or _implied(spans)
    refuse(_faults(spans, roll))
    return roll


def _implied(spans: Sequence[Span]) -> str:
    ends = [end for span in spans for end in span if abs(end) != OPEN]
    low, high = min(ends), max(ends)
    for roll in _AS_DIGITS:
        if low == totals_of(roll)[0] and set(ends) <= set(totals_of(roll)):
            return roll
    if low in (0, 1) and 0 < high < MAX_TOTALS + low:
        return f"d{high}" if low else f"d{high + 1}-1"
    if 2 <= low <= 10 and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    advice = "Add the rows that are missing, or say what to roll, as in 'roll: 2d6-2'."
    raise Faults([((), f"The rows run from {low} to {high}, which fits no usual dice. {advice}")])


def _faults(spans: Sequence[Span], roll: str) -> Iterator[Fault]:
    totals = totals_of(roll)
    owner: dict[int, int] = {}
    for at, (low, high) in enumerate(spans):
        held = [total for total in totals if low <= total <= high]
        if beyond := [end for end in (low, high) if abs(end) != OPEN and not totals[0] <= end <= totals[-1]]:
            yield (at,), f"{roll} cannot come to {beyond[0]}: it runs from {totals[0]} to {totals[-1]}."
        elif not held:
            yield (at,), f"{roll} cannot come to {range_text((low, high))}, so this row would never be drawn."
        if shared := [total for total in held if total in owner]:
            other = range_text(spans[owner[shared[0]]])
            yield (at,), f"This row overlaps the row {other}: both hold {shared[0]}. Give each total one row."
        owner = dict.fromkeys(held, at) | owner
    gap: list[int] = []
    for total in (*totals, None):
        if total is not None and total not in owner:
            gap.append(total)
        elif gap:
            after = len(spans) - 1 if total is None else owner[total]
            missing = range_text((gap[0], gap[-1]))
            yield (after,), f"The table has a gap: no row holds {missing} on {roll}. Add a row, or widen one."
            gap = []


def range_text(span: Span) -> str:
    low, high = span
    if OPEN in (-low, high):
        return f"{low}+" if high == OPEN else f"{high} or less"
    return str(low) if low == high else f"{low} to {high}" if low < 0 else f"{low}–{high}"


def _notation(roll: str) -> str:
    return _AS_DIGITS.get(roll.lower().removeprefix("1"), roll)


def roll_total(roll: str, dice: Dice) -> Roll:
    """Like `roll_notation`, but d66 is two dice read as digits, as it always is on a table."""
    rolled = roll_notation(_notation(roll), dice)
    return Roll(roll, "", rolled.total, rolled.dice, rolled.working)


def tidy_dice(typed: str) -> str:
    """Dice as they are kept and shown. They have a highest total, and no label."""
    totals_of(roll := " ".join(typed.split()).lower())
    return roll if _notation(roll) != roll else parse_notation(roll).text.replace(" ", "")


@lru_cache(maxsize=1024)
def totals_of(roll: str) -> tuple[int, ...]:
    """Every total that these dice can come to, lowest first."""
    expression = parse_notation(_notation(roll))
    if expression.label:
        raise BadInput(f"Write only the dice here, without '{expression.label}'.")
    return tuple(sorted(_totals(expression.tree)))


def _totals(node: Node) -> set[int]:
    if isinstance(node, int):
        return {node}
    if isinstance(node, Pool):
        if node.explodes:
            raise BadInput("Exploding dice have no highest total, so they cannot be used here. Take out the '!'.")
        totals = set(range(node.keep, min(node.keep * node.sides, node.keep + MAX_TOTALS) + 1))
    else:
        left, right, sign = _totals(node.left), _totals(node.right), node.sign
        totals = {a * b if sign == "*" else a + b if sign == "+" else a - b for a in left for b in right}
    if len(totals) > MAX_TOTALS:
        raise BadInput(f"These dice can come to more than {MAX_TOTALS:,} totals. Use fewer, and multiply: 3d6*100.")
    return totals
