"""Bar charts in plain text."""

from collections.abc import Sequence
from fractions import Fraction

from sixside._odds.series import Comparison, Key, Outlook

from .output import say

MOST_ROWS = 40
_BAR = 30


def fine(chance: Fraction | float, *, sampled: bool = False) -> str:
    """What never came up in a sample may still be possible."""
    if sampled and chance in (0, 1):
        return ">99%" if chance else "<1%"
    text = f"{float(chance):.2%}"
    return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text, text) if 0 < chance < 1 else text


def _own_chance(column: Sequence[Fraction | float], at: int, outlook: Outlook) -> float:
    """The chance of exactly one key, whatever the column adds up."""
    beside = {Outlook.AT_LEAST: at + 1, Outlook.AT_MOST: at - 1}.get(outlook, -1)
    return float(column[at]) - (float(column[beside]) if 0 <= beside < len(column) else 0)


def _likely(columns: Sequence[Sequence[Fraction | float]], outlook: Outlook) -> slice:
    """A running total takes in its tails, so more of them is cut if that lets every other row be shown."""
    own = [max(_own_chance(each, at, outlook) for each in columns) for at in range(len(columns[0]))]
    floors = (1e-5,) if outlook is Outlook.EXACTLY else (1e-5, 1e-4, 1e-3)
    kept = ([at for at, chance in enumerate(own) if chance > floor] for floor in floors)
    spans = [slice(each[0], each[-1] + 1) for each in kept if each]
    whole = (span for span in spans if span.stop - span.start <= MOST_ROWS and sum(own[span]) > 0.99)
    return next(whole, spans[0] if spans else slice(None))


def show_bars(
    keys: Sequence[Key],
    columns: Sequence[Sequence[Fraction | float]],
    outlook: Outlook = Outlook.EXACTLY,
    *,
    sampled: bool = False,
) -> None:
    """Many totals are cut to those that are at all likely, and then shown in groups."""
    rows = list(zip(map(str, keys), zip(*columns, strict=True), strict=True))
    if len(rows) > MOST_ROWS:
        rows = rows[_likely(columns, outlook)]
    if (size := -(-len(rows) // MOST_ROWS)) > 1:
        groups = [rows[at : at + size] for at in range(0, len(rows), size)]
        summed = [(f"{g[0][0]} to {g[-1][0]}", tuple(map(sum, zip(*(c for _, c in g), strict=True)))) for g in groups]
        rows = summed if outlook is Outlook.EXACTLY else [*rows[:-1:size], rows[-1]]
    widest, tallest = max(len(key) for key, _ in rows), max(max(chances) for _, chances in rows) or 1
    exact = len(columns) <= 2 and all(
        isinstance(c, Fraction) and len(str(c)) < 12 for _, chances in rows for c in chances
    )
    length = _BAR if len(columns) == 1 else max(0, (76 - widest) // len(columns) - 11 - 12 * exact)
    for key, chances in rows:
        cells = (
            f"{fine(c, sampled=sampled):>8} {f'{c!s:<11} ' * exact}{'#' * round(length * c / tallest):<{length}}"
            for c in chances
        )
        say(f"  {key.replace('_', ' '):>{widest}} {' '.join(cells)}".rstrip())


def show_comparison(comparison: Comparison, outlook: Outlook) -> None:
    several = len(comparison.series) > 1
    for number, series in enumerate(comparison.series, 1):
        say(f"{f'Column {number}: ' * several}{series.label}\n  {series.summary}")
    say(f"\nThe chance of {outlook.replace('_', ' ')}:")
    show_bars(comparison.keys, comparison.columns, outlook)
