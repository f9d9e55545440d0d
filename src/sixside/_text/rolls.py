"""A roll after it is made: what came of it, its dice, and the sum."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sixside._engine.rules.attempts import Attempt, Purpose
from sixside._engine.rules.checks import Check, Result, Special, outcome_rank
from sixside._engine.rules.events import Rolled
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import listing
from sixside._engine.rules.tables import CRITICAL, FAILURE, MISHAP, SUCCESS, Grade

from .lines import Die, Kind, Line, Tone, one, sentence
from .odds import reasons

# A plain success is told in three ways, from the bottom of its band to the top.
_SUCCEEDS = ("only just succeeds", "succeeds", "succeeds in style")
_HITS = ("only just hits", "hits", "hits squarely")
_DODGES = ("only just dodges", "dodges", "easily dodges")
# From the worst outcome in a contest to the best.
_TRIES = ("a dreadful try", "a poor try", "a good try", "a superb try")
_SPECIALS = {Special.FUMBLE: "a 1 always misses", Special.DOUBLE_ONES: "all 1s", Special.DOUBLE_SIXES: "all 6s"}


def dice_of(result: Result) -> tuple[Die, ...]:
    unclaimed = Counter(result.kept)
    dice = []
    for face in result.dice[: len(result.dice) - len(result.extra)]:
        dice.append(Die(face, unclaimed[face] > 0))
        unclaimed[face] -= 1
    return (*dice, *map(Die, result.extra))


def working(rules: Rules, check: Check, result: Result, needed: str = "needed") -> str:
    """`3 + 4 = 7, needed 5 or more`."""
    if result.total is None:
        return "no roll needed"
    terms = " + ".join(str(die.face) for die in dice_of(result) if die.kept)
    modifier = f" {'-' if result.modifier < 0 else '+'} {abs(result.modifier)}" if result.modifier else ""
    total = f"{terms}{modifier} = {result.total}" if terms + modifier != str(result.total) else terms
    if result.at_most is not None:
        parts = [f"{needed} a 1" if result.at_most == 1 else f"{needed} {result.at_most} or less"]
    elif result.at_least is not None:
        parts = [total, f"{needed} {result.at_least} or more"]
    else:
        parts = [total, *([] if result.special else _table_target(rules, check, needed))]
    if result.special:
        parts.append(_SPECIALS[result.special].replace("all", "double" if len(result.kept) == 2 else "all"))
    return ", ".join(parts)


def _grade(rules: Rules, check: Check) -> Grade:
    return check.grade if rules.table and check.grade in rules.table.grades else Grade.STANDARD


def _table_target(rules: Rules, check: Check, needed: str) -> list[str]:
    assert rules.table
    bands = rules.table.grades[_grade(rules, check)]
    return [f"{needed} a total of {band.low}" for band in bands if band.outcome in rules.table.successes][:1]


def _degree(rules: Rules, check: Check, result: Result) -> int:
    if not rules.table or result.total is None:
        return 1
    band = rules.table.band(result.total, _grade(rules, check))
    if band.low is None or band.high is None or band.low == band.high:
        return 1
    return 0 if result.total == band.low else 2 if result.total - band.low > (band.high - band.low) * 2 / 3 else 1


def verdict(rules: Rules, attempt: Attempt, result: Result) -> str:
    """What the roller does: `hits squarely`."""
    purpose, degree = attempt.task.purpose, _degree(rules, attempt.check, result)
    if purpose in (Purpose.ATTACK, Purpose.ENEMY_ATTACK):
        told = {MISHAP: "misses: a mishap!", FAILURE: "misses", SUCCESS: _HITS[degree], CRITICAL: "hits: a critical!"}
        if attempt.check.breaks:
            told[SUCCESS] = "lands a good hit!" if result.good else _HITS[min(degree, 1)]
    elif purpose is Purpose.DODGE:
        told = {MISHAP: "dodges the wrong way: a mishap!", FAILURE: "is too slow", SUCCESS: _DODGES[degree]}
        told[CRITICAL] = "dodges without even looking"
    else:
        told = {MISHAP: "fails: a mishap!", FAILURE: "fails", SUCCESS: _SUCCEEDS[degree]}
        told[CRITICAL] = "succeeds: a critical!"
    return told.get(result.outcome, f"is {one(result.outcome.replace('_', ' '))}")


def _try_of(roll: Rolled) -> str:
    return _TRIES[outcome_rank(roll.result.outcome)]


def _faces_of(roll: Rolled) -> str:
    return "+".join(map(str, roll.result.kept)) or "no roll"


def contest_lines(rules: Rules, rolls: Sequence[Rolled]) -> Iterator[Line]:
    """`rolls` are the hero's and the rival's in turn. However many ties there are, one line tells them."""
    pairs = list(zip(rolls[::2], rolls[1::2], strict=True))
    hero, rival = (roll.attempt.who for roll in pairs[0])
    ours, theirs = (outcome_rank(roll.result.outcome) for roll in pairs[-1])
    if tied := pairs if ours == theirs else pairs[:-1]:
        level = "; ".join(f"{_try_of(pair[0])} each, on {listing(map(_faces_of, pair))}" for pair in tied)
        yield Line(Kind.ROLL, f"{hero} and {rival} are neck and neck.", working=level)
    for roll in pairs[-1] if ours != theirs else ():
        attempt, result = roll.attempt, roll.result
        why = f"{working(rules, attempt.check, result, 'a good try takes')} ({reasons(rules, attempt)})"
        text = sentence(f"{attempt.who} makes {_try_of(roll)}")
        yield Line(Kind.ROLL, text, dice=dice_of(result), working=why)
    yield Line(Kind.EFFECT, sentence(f"{hero if ours >= theirs else rival} wins the contest"), Tone.of(ours >= theirs))
