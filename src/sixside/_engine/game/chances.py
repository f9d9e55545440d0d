"""A roll's chances, as bots and forecasts use them."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from sixside._engine.rules.checks import Check, Odds, odds_of, roll_check, table_modifier
from sixside._engine.rules.dice import every_roll
from sixside._engine.rules.house import Rules
from sixside._engine.rules.tables import CRITICAL, MISHAP

# Chances are compared as whole numbers out of this, which is exact for up to twelve dice.
CERTAIN = 6**12


def odds_for(rules: Rules, check: Check) -> Odds:
    return odds_of(rules, _simplest(rules, check))


def _simplest(rules: Rules, check: Check) -> Check:
    """On a table, every roll with one modifier has the same odds, which need be counted only once."""
    if rules.table and abs(modifier := table_modifier(rules, rules.table, check)) <= 100:
        return Check(modifier, difficulty=0, edge=check.edge, breaks=check.breaks)
    return check


@lru_cache(maxsize=4096)
def chances_of(rules: Rules, check: Check) -> tuple[float, ...]:
    """Of a mishap, a failure, a success and a critical. What only special dice give, such as a fumble, is a failure."""
    odds = odds_for(rules, check)
    mishap, critical = (odds.outcomes.get(name, 0) for name in (MISHAP, CRITICAL))
    return tuple(map(float, (mishap, 1 - odds.success - mishap, odds.success - critical, critical)))


@lru_cache(maxsize=4096)
def good_chance(rules: Rules, check: Check) -> float:
    """Of a good hit, whether or not one would earn anything just now."""
    return float(odds_for(rules, replace(check, breaks=True)).good)


def good_chances(rules: Rules, check: Check) -> tuple[float, float]:
    """Of a good hit that is a plain success, and of one that is a critical."""
    return _good_chances(rules, _simplest(rules, replace(check, breaks=True)))


@lru_cache(maxsize=4096)
def _good_chances(rules: Rules, check: Check) -> tuple[float, float]:
    odds = odds_of(rules, check)
    rolls = every_roll(lambda dice: roll_check(rules, check, dice)) if odds.outcomes.get(CRITICAL) else ()
    critical = sum((chance for result, chance in rolls if result.good and result.outcome == CRITICAL), Fraction(0))
    return float(odds.good - critical), float(critical)
