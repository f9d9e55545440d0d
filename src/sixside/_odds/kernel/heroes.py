"""A hero's move, chosen as a bot would."""

from __future__ import annotations

from sixside._odds import layout as at

from .blows import land_blow
from .combatants import count_of, deal, edge_of, spend_edges, wear
from .compiling import ANYONE, Grid, List, Rows, compiled
from .impacts import can_have, is_idle, is_ready, reached, work
from .luck import outcome_of


@compiled
def _kind_of_roll(rows: Rows, facts: List, hero: int, attacking: bool) -> int:
    helped = rows[hero, at.TRAITS] & (at.HELPED_TO_ATTACK if attacking else at.HELPED_TO_CAST) != 0
    if not (rows[hero, at.EFFECTS] | facts[at.DARK] | helped):
        return at.PLAIN
    hindered = attacking and (facts[at.DARK] != 0 or count_of(rows, hero, at.DISTRACTED) > 0)
    return edge_of(rows, hero, helped, hindered) + at.BLESSING * (count_of(rows, hero, at.BLESSED) > 0)


@compiled
def _is_legal(rows: Rows, facts: List, powers: Rows, impacts: Rows, power: int, hero: int, aim: int) -> bool:
    if impacts[powers[power, at.FIRST_IMPACT], at.TARGET_KIND] == at.ALLY and aim == hero:
        return False
    return is_ready(rows, powers, power, hero, aim, False) and not is_idle(
        rows, facts, powers, impacts, power, hero, aim, aim
    )


@compiled
def _neediest(rows: Rows, facts: List) -> int:
    least = 1 << 30
    for ally in range(facts[at.HEROES]):
        least = min(least, (rows[ally, at.MARKS] & at.GONE != 0) << 20 | rows[ally, at.HP] << 8 | ally)
    return least & ANYONE


@compiled
def _occasion(rows: Rows, facts: List, standing: List, powers: Rows, impacts: Rows, power: int, hero: int) -> int:
    """Whom this is better than a blow for, if anyone."""
    use, target, even = powers[power, at.KIND], facts[at.TARGET] & ANYONE, facts[at.ROUND] % 2 == 0
    early, aim = facts[at.ROUND] <= 2 and facts[at.FOE_HP] > 4, at.NOBODY
    picks = impacts[powers[power, at.FIRST_IMPACT], at.TARGET_KIND]
    if use == at.RESCUE or (use == at.TEND and even):
        ally = _neediest(rows, facts)
        low = at.LOW_HP if use == at.RESCUE or facts[at.STANDING] > 1 else 0
        aim = ally if rows[ally, at.HP] <= min(low, rows[ally, at.MAX_HP] - 1) else at.NOBODY
    elif use == at.RECOVER and (even or powers[power, at.USES] != at.UNLIMITED):
        aim = hero if rows[hero, at.HP] <= min(2 * at.LOW_HP, rows[hero, at.MAX_HP] - 1) else at.NOBODY
    elif use == at.CURE and even:
        for place in range(facts[at.STANDING] - 1, -1, -1):
            if count_of(rows, standing[place], at.PARALYSED) > 1 and (standing[place] != hero or picks != at.ALLY):
                aim = standing[place]
    elif use == at.LIGHT and early and facts[at.DARK]:
        aim = target if picks == at.ENEMY else hero
    elif (
        (use == at.OPENING and early and facts[at.FOES] >= 3)
        or (use == at.THROW and rows[target, at.TRAITS] & at.LEADER and rows[target, at.HP] > 1)
        or (use == at.HOLD and facts[at.FOES] == 1 and facts[at.STANDING] >= 3 and facts[at.FOE_HP] > 3)
    ):
        aim = target
    return aim if aim != at.NOBODY and _is_legal(rows, facts, powers, impacts, power, hero, aim) else at.NOBODY


@compiled
def _aim_of_blow(rows: Rows, facts: List, standing: List, powers: Rows, impacts: Rows, power: int, hero: int) -> int:
    picks, target = impacts[powers[power, at.FIRST_IMPACT], at.TARGET_KIND], facts[at.TARGET] & ANYONE
    if powers[power, at.ROLL] == at.WITH_ATTACK:
        return int(target if rows[target, at.HP] > 1 else at.NOBODY)
    if powers[power, at.RESTS] and facts[at.ROUND] % 2:
        return at.NOBODY
    if picks >= at.ENEMY:
        return int(target)
    weakest = at.NOBODY
    for place in range(facts[at.STANDING]):
        ally = standing[place]
        if (ally != hero or picks != at.ALLY) and (weakest == at.NOBODY or rows[ally, at.HP] < rows[weakest, at.HP]):
            weakest = ally
    return weakest


@compiled
def _worth(rows: Rows, facts: List, powers: Rows, impacts: Rows, power: int, hero: int, aim: int) -> int:
    total = 0
    for impact in range(powers[power, at.FIRST_IMPACT], powers[power, at.LAST_IMPACT]):
        touched = reached(rows, facts, impacts, impact, hero, aim, aim)
        damage, status = impacts[impact, at.HURTS], impacts[impact, at.STATUS]
        for who in range(len(rows) & ANYONE):
            if touched >> who & 1:
                hp = rows[who, at.HP]
                good = at.POINT * (min(impacts[impact, at.HEALS], rows[who, at.MAX_HP] - hp) - min(damage, hp))
                if can_have(rows, who, status) and not count_of(rows, who, status):
                    good += impacts[impact, at.STATUS_WORTH]
                total += good - at.FRIEND_FELLED * (0 < hp <= damage) if who < facts[at.HEROES] else -good
    return total


@compiled
def _promise(rows: Rows, facts: List, chances: Grid, hero: int, roll: int, worth: int) -> int:
    if roll == at.NO_ROLL:
        return worth * at.CERTAIN
    attacking = roll == at.WITH_ATTACK
    weights = chances[hero, facts[at.TARGET] if attacking else roll, _kind_of_roll(rows, facts, hero, attacking)]
    mishap, success, critical = weights[4 + at.MISHAP], weights[4 + at.SUCCESS], weights[4 + at.CRITICAL]
    once = at.POINT * attacking + worth
    return int(once * (success + critical) + (at.POINT if attacking else worth) * critical - at.POINT * mishap)


@compiled
def _choice(rows: Rows, facts: List, standing: List, chances: Grid, powers: Rows, impacts: Rows, hero: int) -> int:
    """`32 * power + aim`, or NOBODY for a plain attack."""
    for power in range(rows[hero, at.FIRST_POWER], rows[hero, at.BLOWS] if facts[at.FOE_HP] > 1 else 0):
        aim = _occasion(rows, facts, standing, powers, impacts, power, hero) if powers[power, at.LEFT] else at.NOBODY
        if aim != at.NOBODY:
            return 32 * power + aim
    best, most = at.NOBODY, 0
    for power in range(rows[hero, at.BLOWS], rows[hero, at.TRIGGERED]):
        aim = _aim_of_blow(rows, facts, standing, powers, impacts, power, hero) if powers[power, at.LEFT] else at.NOBODY
        if aim != at.NOBODY:
            most = _promise(rows, facts, chances, hero, at.WITH_ATTACK, 0) if best == at.NOBODY else most
            worth = _worth(rows, facts, powers, impacts, power, hero, aim)
            promise = _promise(rows, facts, chances, hero, powers[power, at.ROLL], worth)
            if worth > 0 and promise > most and _is_legal(rows, facts, powers, impacts, power, hero, aim):
                best, most = 32 * power + aim, promise
    return best


@compiled
def hero_acts(
    rows: Rows, facts: List, standing: List, chances: Grid, powers: Rows, impacts: Rows, hero: int, bits: int
) -> None:
    power, aim, roll, times = at.NOBODY, facts[at.TARGET] & ANYONE, at.WITH_ATTACK, 1
    choice = _choice(rows, facts, standing, chances, powers, impacts, hero)
    if choice != at.NOBODY:
        power, aim, roll = choice >> 5, choice & ANYONE, powers[choice >> 5, at.ROLL]
        powers[power, at.LEFT] -= 1
    attacking = roll == at.WITH_ATTACK
    if roll != at.NO_ROLL:
        kind = _kind_of_roll(rows, facts, hero, attacking)
        outcome = outcome_of(chances, hero, aim if attacking else roll, kind, bits)
        if rows[hero, at.EFFECTS]:
            spend_edges(rows, hero)
            wear(rows, hero, at.DISTRACTED, int(attacking))
        if outcome == at.MISHAP:
            deal(rows, facts, standing, hero, 1)
        times = max(0, outcome - at.FAILURE)
    if attacking:
        land_blow(rows, facts, standing, powers, impacts, hero, aim, times, power)
    elif times:
        work(rows, facts, standing, powers, impacts, power, hero, aim, aim, times)
