"""Odds side by side: rolls of any kind as series of exact chances, seen exactly, at least or at most."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from math import gcd
from typing import Any

from sixside._engine.rules.checks import Check, Edge, RollKind, odds_of
from sixside._engine.rules.errors import BadInput, require_range
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import Word
from sixside._engine.rules.tables import CRITICAL, SUCCESS, Grade
from sixside._text.odds import prospects
from sixside._text.sheets import rules_text

from .totals import distribution

MAX_SERIES = 6
FEW_TOTALS = 40
Key = int | str


class Outlook(Word):
    EXACTLY = "exactly"
    AT_LEAST = "at_least"
    AT_MOST = "at_most"


@dataclass(frozen=True)
class Series:
    """`chances` are in order, lowest or worst first. `facts` are for programs, and `summary` for people."""

    label: str
    chances: Mapping[Any, Fraction]
    summary: str
    facts: dict[str, Fraction]


@dataclass(frozen=True)
class Comparison:
    """Each of `columns` has a chance for each of `keys`."""

    series: list[Series]
    keys: list[Key]
    columns: list[list[Fraction]]


def short(number: Fraction) -> str:
    """A fraction where that is readable, with its decimal."""
    decimal = f"{float(number):,.2f}" if abs(number) < 10**15 else "very large"
    return (
        str(number)
        if number.denominator == 1 and abs(number) < 10**15
        else f"{decimal} ({number})"
        if len(str(number)) < 14
        else decimal
    )


def roll_series(notation: str) -> Series:
    found = distribution(notation)
    summary = f"mean {short(found.mean)}"
    if found.cut_off:
        summary += f"; the dice can explode without end, and {float(found.cut_off):.1e} of the chance is cut off"
    return Series(found.expression, found.chances, summary, {"mean": found.mean, "cut_off": found.cut_off})


def as_played(rules: Rules, check: Check) -> Check:
    """With plans on, an attack can be a good hit."""
    return replace(check, breaks=check.kind is RollKind.ATTACK and rules.house.enemy_plans == "on")


def check_series(rules: Rules, check: Check) -> Series:
    check = as_played(rules, check)
    odds, attacking = odds_of(rules, check), check.kind is RollKind.ATTACK
    parts = [f"rating {check.rating}"]
    parts += [] if check.difficulty is None else [f"{'DL' if attacking else 'difficulty'} {check.difficulty}"]
    parts += [word.replace("_", " ") for word in (check.grade, check.edge) if word not in (Grade.STANDARD, Edge.NONE)]
    facts, summary = (
        {"success": odds.success},
        f"{'hits' if attacking else 'succeeds'}: {prospects(rules, check, odds)}",
    )
    if attacking:
        facts["damage"] = odds.outcomes[SUCCESS] + 2 * odds.outcomes.get(CRITICAL, 0)
        summary += f"; mean damage {short(facts['damage'])}"
    if check.breaks:
        facts["good"] = odds.good
    chances: dict[Key, Fraction] = {outcome: odds.outcomes[outcome] for outcome in ordered(rules, list(odds.outcomes))}
    return Series(", ".join([*parts, rules_text(rules)]), chances, summary, facts)


def ordered(rules: Rules, outcomes: list[str]) -> list[str]:
    """Worst first. An outcome that only special dice give is the worst of all, or else the best."""
    table = rules.table
    if not table:
        return outcomes
    return sorted(outcomes, key=lambda each: 0 if each in table.outcomes else 1 if each in table.successes else -1)


def _merged_keys(series: Sequence[Series]) -> list[Key]:
    keys = [key for each in series for key in each.chances]
    if all(isinstance(key, int) for key in keys):
        return sorted(set(keys))
    if any(isinstance(key, int) for key in keys):
        raise BadInput("Dice totals and the outcomes of a check cannot share a chart. Compare one kind at a time.")
    merged: list[Key] = []
    for each in series:
        at = 0
        for key in each.chances:
            if key not in merged:
                merged.insert(at, key)
            at = merged.index(key) + 1
    return merged


def _targets(series: Series) -> Sequence[int]:
    """The totals that one might have to reach. An exploding d4 never comes to 4, but 4 can still be the target.

    Totals that all go in tens need only the tens, and any that are scattered far apart are left as they are.
    """
    totals = list(series.chances)
    every = range(totals[0], totals[-1] + 1, gcd(*totals) or 1)
    most = 2 * len(totals) if series.facts["cut_off"] else FEW_TOTALS
    return totals if every[most:] else every


def compare(series: Sequence[Series], outlook: Outlook) -> Comparison:
    require_range("The number of rolls side by side", len(series), 1, MAX_SERIES)
    keys = _merged_keys(series)
    if outlook is not Outlook.EXACTLY and isinstance(keys[0], int):
        keys = sorted({total for each in series for total in _targets(each)})
    columns = [[each.chances.get(key, Fraction(0)) for key in keys] for each in series]
    if outlook is Outlook.AT_MOST:
        columns = [list(accumulate(column)) for column in columns]
    elif outlook is Outlook.AT_LEAST:
        # Counting down from 1 keeps this exact where exploding dice were cut off at the top.
        columns = [[1 - below for below in accumulate(column[:-1], initial=Fraction(0))] for column in columns]
    return Comparison(list(series), keys, columns)
