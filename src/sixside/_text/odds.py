"""A roll before it is made: its chance, the faces that it needs, and why."""

from fractions import Fraction

from sixside._engine.rules.attempts import Attempt, Factor, Purpose
from sixside._engine.rules.checks import Check, Edge, Odds, RollKind
from sixside._engine.rules.house import Rules
from sixside._engine.rules.tables import Grade


def percent(chance: Fraction) -> str:
    """Rounding never makes a risk look certain."""
    rounded = (200 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    if rounded in (0, 100) and 0 < chance < 1:
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def exact(chance: Fraction) -> str:
    return f"{percent(chance)} ({chance})" if 0 < chance < 1 else "certain" if chance else "impossible"


def needs(rules: Rules, check: Check, odds: Odds) -> str:
    """The faces that succeed. Nothing, where they make no difference."""
    return "" if odds.success.denominator == 1 else _needing(rules, check, odds.faces)


def good_needs(rules: Rules, check: Check, odds: Odds) -> str:
    return _needing(rules, check, odds.good_faces) if odds.good else ""


def _needing(rules: Rules, check: Check, sums: tuple[int, ...]) -> str:
    low, high = sums[0], sums[-1]
    if table := rules.table:
        rolled, kept = table.dice + table.advantage_dice, table.dice
        pick = {Edge.ADVANTAGE: "best", Edge.DISADVANTAGE: "worst"}.get(check.edge)
        return f"needs {low}+ on {f'{pick} {kept} of {rolled}' if pick else f'{kept}d6'}"
    faces = f"a {low}" if low == high else f"{low}+" if high == 6 else f"{low}-{high}"
    if check.edge is Edge.NONE:
        return f"needs {faces}"
    lower_counts = rules.house.advantage == "always_lower" and check.kind is RollKind.ATTACK
    if check.edge is Edge.ADVANTAGE and lower_counts:
        return f"needs {faces} on the lower die"
    return f"needs {faces} on {'either die' if check.edge is Edge.ADVANTAGE else 'both dice'}"


def prospects(rules: Rules, check: Check, odds: Odds) -> str:
    """`67% (2/3), needs 1-4`, and then any chance of a good hit."""
    good = f"; good hit {percent(odds.good)}, {good_needs(rules, check, odds)}" if odds.good else ""
    return ", ".join(filter(None, (exact(odds.success), needs(rules, check, odds)))) + good


def _factor(factor: Factor) -> str:
    if isinstance(factor.effect, int):
        return f"{factor.source} {factor.effect:+}"
    return f"{factor.effect}: {factor.source}"


def reasons(rules: Rules, attempt: Attempt, *, rating: str = "") -> str:
    """`AGI 4, easy, advantage: Brann's help`. `rating` names the number rolled with, if it is not the attribute."""
    check, task, table = attempt.check, attempt.task, rules.table
    if check.kind is RollKind.ENEMY_ATTACK:
        parts = [f"DL {check.rating}", *([f"defence {table.enemy_target + (check.difficulty or 0)}"] if table else [])]
    else:
        parts = [f"{rating or rules.pack.name_of(task.attribute)} {check.rating}"]
        against_dl = check.kind is RollKind.ATTACK or task.purpose is Purpose.DODGE
        if table:
            difficulty = table.difficulty if check.difficulty is None else check.difficulty
            parts.append(f"{'DL' if against_dl else 'difficulty'} {difficulty}")
        elif check.kind is RollKind.ATTACK and rules.house.attack == "add_attribute":
            parts.append(f"DL {check.difficulty}")
    if table:
        parts = [" - ".join(parts)]
    if check.grade is not Grade.STANDARD:
        parts.append(check.grade.replace("_", " "))
    parts += map(_factor, attempt.factors)
    return ", ".join(parts)
