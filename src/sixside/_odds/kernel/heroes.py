"""A hero's move, chosen as a bot would."""

from __future__ import annotations

from sixside._odds import layout as at

from .arenas import Arena
from .blows import land_blow
from .breaks import good_hit_matters, reward_good_hit
from .combatants import count_of, deal, kind_of_roll, spend_edges, wear
from .compiling import compiled
from .impacts import is_legal, weakest_of, work, worth_of
from .luck import outcome_of
from .plan_tactics import answer_plans
from .planning import unguarded


@compiled
def _occasion(arena: Arena, power: int, hero: int) -> int:
    """Whom this is better than a blow for, if anyone."""
    rows, facts, powers = arena.rows, arena.facts, arena.powers
    use, target, even = powers[power, at.KIND], facts[at.TARGET], facts[at.ROUND] & 1 == 0
    early, aim = facts[at.ROUND] <= 2 and facts[at.FOE_HP] > 4, at.NOBODY
    picks = arena.impacts[powers[power, at.FIRST_IMPACT], at.TARGET_KIND]
    if use == at.RESCUE or (use == at.TEND and even):
        ally = weakest_of(arena, facts[at.ALLIES])
        low = at.LOW_HP if use == at.RESCUE or facts[at.STANDING] > 1 else 0
        aim = ally if rows[ally, at.HP] <= min(low, rows[ally, at.MAX_HP] - 1) else at.NOBODY
    elif use == at.RECOVER and (even or powers[power, at.USES] != at.UNLIMITED):
        aim = hero if rows[hero, at.HP] <= min(2 * at.LOW_HP, rows[hero, at.MAX_HP] - 1) else at.NOBODY
    elif use == at.CURE and even:
        for place in range(facts[at.STANDING] - 1, -1, -1):
            ally = arena.standing[place]
            if count_of(arena, ally, at.PARALYSED) > 1 and (ally != hero or picks != at.ALLY):
                aim = ally
    elif use == at.LIGHT and early and facts[at.DARK]:
        aim = target if picks == at.ENEMY else hero
    elif (
        (use == at.OPENING and early and facts[at.FOES] >= 3)
        or (use == at.THROW and rows[target, at.TRAITS] & at.LEADER and rows[target, at.HP] > 1)
        or (use == at.HOLD and facts[at.FOES] == 1 and facts[at.STANDING] >= 3 and facts[at.FOE_HP] > 3)
    ):
        aim = target
    return aim if aim != at.NOBODY and is_legal(arena, power, hero, aim) else at.NOBODY


@compiled
def _aim_of_blow(arena: Arena, power: int, hero: int) -> int:
    facts, powers = arena.facts, arena.powers
    picks, target = arena.impacts[powers[power, at.FIRST_IMPACT], at.TARGET_KIND], facts[at.TARGET]
    if powers[power, at.ROLL] == at.WITH_ATTACK:
        return target if arena.rows[target, at.HP] > 1 else at.NOBODY
    if powers[power, at.RESTS] and facts[at.ROUND] & 1:
        return at.NOBODY
    if picks >= at.ENEMY:
        return target
    able = facts[at.UP] & facts[at.ALLIES] & ~((picks == at.ALLY) << hero)
    return weakest_of(arena, able) if able else at.NOBODY


@compiled
def _promise(arena: Arena, hero: int, roll: int, worth: int) -> int:
    if roll == at.NO_ROLL:
        return worth * at.CERTAIN
    chances, attacking = arena.chances, roll == at.WITH_ATTACK
    whom, kind = arena.facts[at.TARGET] if attacking else roll, kind_of_roll(arena, hero, attacking)
    once, critical = at.POINT * attacking + worth, chances[hero, whom, kind, at.WEIGHTS + at.CRITICAL]
    promise = once * (chances[hero, whom, kind, at.WEIGHTS + at.SUCCESS] + critical)
    promise -= at.POINT * chances[hero, whom, kind, at.WEIGHTS + at.MISHAP]
    return promise + (at.POINT if attacking else worth) * critical


@compiled
def _choice(arena: Arena, hero: int) -> int:
    """`32 * power + aim`. A plain attack's power is NOBODY."""
    rows, facts, powers = arena.rows, arena.facts, arena.powers
    for power in range(rows[hero, at.FIRST_POWER], rows[hero, at.BLOWS]):
        aim = _occasion(arena, power, hero) if powers[power, at.LEFT] and facts[at.FOE_HP] > 1 else at.NOBODY
        if aim != at.NOBODY:
            return 32 * power + aim
    if facts[at.PLANNED]:
        return answer_plans(arena, hero) if facts[at.SMART] else 32 * at.NOBODY + weakest_of(arena, unguarded(arena))
    best, most = 32 * at.NOBODY + facts[at.TARGET], 0
    for power in range(rows[hero, at.BLOWS], rows[hero, at.TRIGGERED]):
        aim = _aim_of_blow(arena, power, hero) if powers[power, at.LEFT] else at.NOBODY
        if aim != at.NOBODY:
            most = _promise(arena, hero, at.WITH_ATTACK, 0) if best < 0 else most
            worth = worth_of(arena, power, hero, aim)
            promise = _promise(arena, hero, powers[power, at.ROLL], worth)
            if worth > 0 and promise > most and is_legal(arena, power, hero, aim):
                best, most = 32 * power + aim, promise
    return best


@compiled
def hero_acts(arena: Arena, hero: int, bits: int) -> None:
    choice, roll, times, good = _choice(arena, hero), at.WITH_ATTACK, 1, False
    power, aim = choice >> 5, choice & 31
    if power != at.NOBODY:
        roll = arena.powers[power, at.ROLL]
        arena.powers[power, at.LEFT] -= 1
    attacking = roll == at.WITH_ATTACK
    if roll != at.NO_ROLL:
        whom, kind, luck = aim if attacking else roll, kind_of_roll(arena, hero, attacking), bits >> 32 & 0xFFFFFFFF
        outcome = outcome_of(arena, hero, whom, kind, bits)
        if luck < arena.chances[hero, whom, kind, at.GOOD_BELOW]:
            good = luck >= arena.chances[hero, whom, kind, at.GOOD_FROM] and good_hit_matters(arena, hero, aim, power)
        if arena.rows[hero, at.EFFECTS]:
            spend_edges(arena, hero)
            wear(arena, hero, at.DISTRACTED, int(attacking))
        if outcome == at.MISHAP:
            deal(arena, hero, 1)
        times = max(0, outcome - at.FAILURE)
    if attacking:
        land_blow(arena, hero, aim, times, power)
        if good:
            reward_good_hit(arena, hero, aim)
    elif times:
        work(arena, power, hero, aim, aim, times)
