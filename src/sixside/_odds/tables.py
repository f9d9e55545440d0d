"""What a result table really does, worked out from its exact odds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from sixside._engine.rules.checks import Check, Edge, Odds, odds_of
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.house import HouseRules, Rules
from sixside._engine.rules.names import listing
from sixside._engine.rules.tables import ROLL_AGAIN, Grade, ResultTable
from sixside._text.odds import percent

from .series import ordered
from .totals import distribution

# Each further roll that can matter multiplies the work.
FURTHEST_REPEATING_EDGE = 30


@dataclass(frozen=True)
class TableStudy:
    """A table at every modifier that matters. A modifier is the rating minus the difficulty.

    Success is nearest to half at `coin_toss`.
    Past `settles_below` and `settles_above` no outcome's chance changes; None means that it never stops changing.
    The nearest plain rule is: its dice + trait at or above `nearest_target` + difficulty. It differs at `differs_at`.
    """

    outcomes: Mapping[int, Mapping[str, Fraction]]
    success: Mapping[int, Fraction]
    coin_toss: int
    settles_below: int | None
    settles_above: int
    can_be_certain: bool
    can_be_impossible: bool
    nearest_target: int
    differs_at: tuple[int, ...]
    findings: tuple[str, ...]


def study_table(rules: Rules, grade: Grade = Grade.STANDARD, edge: Edge = Edge.NONE) -> TableStudy:
    """The success rate at even odds, where modifiers stop mattering, and the nearest plain rule, in words too."""
    if not (table := rules.table):
        raise BadInput("The d6 rules are not a result table. Name one, such as 2d6.")
    if grade not in table.grades:
        raise BadInput(f"The {table.name} table has no {grade} grade. It has {listing(table.grades)}.")
    sixes = rules.house.changed().get("double_sixes", table.double_sixes)
    edges = [band.low for band in table.grades[grade] if band.low is not None]
    if sixes == "repeat" and max(map(abs, edges)) > FURTHEST_REPEATING_EDGE:
        raise BadInput(
            f"Where 6s keep rolling again, the lab studies bands that start within ±{FURTHEST_REPEATING_EDGE}. "
            "Move them nearer to 0."
        )
    lowest = min(-6, edges[0] - 6 * table.dice * (2 if sixes in ROLL_AGAIN else 1) - 2)
    modifiers = range(lowest, max(6, edges[-1] - table.dice + 1) + 1)

    def odds_under(chosen: Rules) -> dict[int, Odds]:
        # A modifier can lie beyond any one rating, so the difficulty takes half of it.
        return {m: odds_of(chosen, Check(m // 2, difficulty=m // 2 - m, grade=grade, edge=edge)) for m in modifiers}

    odds = odds_under(rules)
    names = ordered(rules, list(dict.fromkeys(name for each in odds.values() for name in each.outcomes)))
    outcomes = {m: {name: each.outcomes.get(name, Fraction(0)) for name in names} for m, each in odds.items()}
    success = {m: each.success for m, each in odds.items()}
    capped = table.cap is not None or rules.house.modifier_cap is not None
    endless = sixes == "repeat" and not capped
    below, above = _flat_ends(outcomes)
    target, differs = _nearest(table, success)
    plain = Rules(replace(table, double_ones=None, double_sixes=None, successes=_banded(table)), HouseRules())
    only_specials = not capped and _nearest(table, {m: each.success for m, each in odds_under(plain).items()}) == (
        target,
        (),
    )

    def chance(value: Fraction) -> str:
        falls = 6 ** (table.dice + table.advantage_dice * (edge is not Edge.NONE))
        times, out_of = (value * falls, falls) if (value * falls).denominator == 1 else value.as_integer_ratio()
        return f"{int(times):,} {'time' if times == 1 else 'times'} in {out_of:,} ({percent(value)})"

    toss = min(success, key=lambda m: (abs(2 * success[m] - 1), abs(m)))
    findings = (
        _at_zero(success[0], chance, even=abs(toss) <= table.dice and 0 < success[0] < 1)
        + f" It is nearest to a coin toss at {toss:+}, with {percent(success[toss])}." * bool(toss),
        *_extremes(success, chance, endless=endless),
        f"Nothing at all changes above {above:+}{'' if endless else f' or below {below:+}'}."
        if below < above
        else "No modifier changes anything.",
        _likeness(table, target, differs, success, only_specials=only_specials),
    )
    best, worst = max(success.values()), min(success.values())
    return TableStudy(
        outcomes, success, toss, None if endless else below, above, best == 1, not worst, target, differs, findings
    )


def _at_zero(success: Fraction, chance: Callable[[Fraction], str], *, even: bool) -> str:
    """Where the difficulty is a target for the dice to reach, a rating that equals it is far from an even match."""
    said = f"where the rating equals the difficulty, it succeeds {chance(success)}"
    if not even:
        return f"At modifier 0, {said}."
    return f"At even odds, {said}{': just' if success == Fraction(1, 2) else ', not'} half the time."


def _banded(table: ResultTable) -> tuple[str, ...]:
    return tuple(outcome for outcome in table.successes if outcome in table.outcomes)


def _flat_ends(by_modifier: Mapping[int, object]) -> tuple[int, int]:
    """The last modifier of the flat run at the bottom, and the first of the one at the top."""
    changes = [m for m in by_modifier if m + 1 in by_modifier and by_modifier[m] != by_modifier[m + 1]]
    return (changes[0], changes[-1] + 1) if changes else (0, 0)


def _extremes(success: Mapping[int, Fraction], chance: Callable[[Fraction], str], *, endless: bool) -> tuple[str, ...]:
    below, above = _flat_ends(success)
    if below == above:
        return ("The chance of success is the same at every modifier.",)
    best, worst = success[max(success)], success[min(success)]
    top = f"No bonus makes success certain: it stops at {chance(best)} from {above:+} on."
    bottom = f"No penalty makes success impossible: it stops at {chance(worst)} from {below:+} down."
    if endless:
        bottom = "No penalty makes success impossible, as the dice can keep rolling again. It only grows less likely."
    return (
        f"Success is certain from {above:+} on." if best == 1 else top,
        bottom if worst else f"Success is impossible from {below:+} down.",
    )


def _plain_rule(table: ResultTable) -> Callable[[int], Fraction]:
    chances = distribution(f"{table.dice}d6").chances
    return lambda needed: sum((chance for total, chance in chances.items() if total >= needed), Fraction(0))


def _nearest(table: ResultTable, success: Mapping[int, Fraction]) -> tuple[int, tuple[int, ...]]:
    """The target whose chances are closest, summed over every modifier, and the modifiers where they differ."""
    plain = _plain_rule(table)
    targets = range(min(success) + table.dice, max(success) + 6 * table.dice + 1)
    needing = {needed: plain(needed) for needed in range(targets[0] - max(success), targets[-1] - min(success) + 1)}
    target = min(
        targets, key=lambda t: sum(abs(float(needing[t - m]) - float(chance)) for m, chance in success.items())
    )
    return target, tuple(m for m, chance in success.items() if needing[target - m] != chance)


def _likeness(
    table: ResultTable, target: int, differs: tuple[int, ...], success: Mapping[int, Fraction], *, only_specials: bool
) -> str:
    rule = f"{table.dice}d6 + trait against {target} + difficulty"
    if not differs:
        return f"It succeeds exactly as often as {rule}."
    runs = []
    for first in (m for m in differs if m - 1 not in differs):
        last = next(m for m in differs if m >= first and m + 1 not in differs)
        open_below, open_above = first == min(success), last == max(success)
        span = f"{first:+}" if first == last else f"{first:+} to {last:+}"
        runs.append(
            "every modifier"
            if open_below and open_above
            else f"{first:+} and up"
            if open_above
            else f"{last:+} and down"
            if open_below
            else span
        )
    plain = _plain_rule(table)
    gap = max(abs(plain(target - m) - success[m]) for m in differs)
    opening = (
        f"It matches {rule}, {'doubles' if table.dice == 2 else 'special rolls'} aside"
        if only_specials
        else f"The nearest plain rule is {rule}"
    )
    return f"{opening}. The two differ at {listing(runs)}, by {float(gap) * 100:.1f} points at most."
