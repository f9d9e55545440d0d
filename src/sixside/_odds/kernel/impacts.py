"""Using a power from the table: whom it reaches, whether it would do anything, and doing it."""

from __future__ import annotations

from sixside._odds import layout as at

from .combatants import afflict, count_of, cure, deal, heal
from .compiling import ANYONE, List, Rows, compiled, compiled_apart


@compiled_apart
def reached(rows: Rows, facts: List, impacts: Rows, impact: int, owner: int, ally: int, enemy: int) -> int:
    """A bit for each."""
    target, heroes = impacts[impact, at.TARGET_KIND], facts[at.HEROES]
    on_heroes = (owner < heroes) != (target >= at.ENEMY)
    fallen_too = on_heroes and target < at.ENEMY and (impacts[impact, at.HEALS] > 0 or target != at.WEAKEST_ALLY)
    first, last = (0, heroes) if on_heroes else (heroes, len(rows))
    if target in (at.SELF, at.ALLY, at.SELF_OR_ALLY, at.ENEMY):
        first = owner if target == at.SELF else enemy if target == at.ENEMY else ally
        last = first + 1
    everyone, weakest, least = 0, 0, 1 << 30
    for who in range(first, first if target == at.NOBODY else last):
        if (rows[who, at.HP] or fallen_too) and not rows[who, at.MARKS] & at.GONE:
            everyone |= 1 << who
            if rows[who, at.HP] < least:
                weakest, least = 1 << who, rows[who, at.HP]
    return weakest if target in (at.WEAKEST_ALLY, at.WEAKEST_ENEMY) else everyone


@compiled
def is_ready(rows: Rows, powers: Rows, power: int, owner: int, enemy: int, would_fall: bool) -> bool:
    proviso = powers[power, at.PROVISO]
    if not powers[power, at.LEFT]:
        return False
    if proviso == at.OFF_GUARD:
        return bool(rows[enemy, at.EFFECTS] & at.UNWARY != 0 or not rows[enemy, at.MARKS] & at.ACTED)
    if proviso == at.WOUNDED:
        return bool(2 * rows[owner, at.HP] <= rows[owner, at.MAX_HP])
    return bool(would_fall or proviso != at.WOULD_FALL)


@compiled
def can_have(rows: Rows, who: int, status: int) -> bool:
    holds = status in (at.PARALYSED, at.FROZEN)
    return bool(status != at.NOBODY and rows[who, at.HP] and not (holds and rows[who, at.EFFECTS] & at.UNHOLDABLE))


@compiled_apart
def is_idle(
    rows: Rows, facts: List, powers: Rows, impacts: Rows, power: int, owner: int, ally: int, enemy: int
) -> bool:
    for impact in range(powers[power, at.FIRST_IMPACT], powers[power, at.LAST_IMPACT]):
        if impacts[impact, at.IS_COST] and impact != powers[power, at.FIRST_IMPACT]:
            continue
        if impacts[impact, at.LIGHTS] and facts[at.DARK]:
            return False
        touched, status = reached(rows, facts, impacts, impact, owner, ally, enemy), impacts[impact, at.STATUS]
        for who in range(len(rows)):
            if touched >> who & 1 and (
                (impacts[impact, at.HURTS] and rows[who, at.HP])
                or (impacts[impact, at.HEALS] and rows[who, at.HP] < rows[who, at.MAX_HP])
                or (impacts[impact, at.CURES] and rows[who, at.EFFECTS] & at.AILING)
                or (can_have(rows, who, status) and (powers[power, at.RENEWS] or not count_of(rows, who, status)))
            ):
                return False
    return True


@compiled_apart
def work(
    rows: Rows,
    facts: List,
    standing: List,
    powers: Rows,
    impacts: Rows,
    power: int,
    owner: int,
    ally: int,
    enemy: int,
    times: int,
) -> None:
    for impact in range(powers[power, at.FIRST_IMPACT], powers[power, at.LAST_IMPACT]):
        scale, status = 1 if impacts[impact, at.IS_COST] else times, impacts[impact, at.STATUS]
        dealt_by_blow = powers[power, at.ADDS] * (impact == powers[power, at.FIRST_IMPACT])
        touched = reached(rows, facts, impacts, impact, owner, ally, enemy)
        for who in range(len(rows) & ANYONE):
            if touched >> who & 1:
                heal(rows, facts, standing, who, impacts[impact, at.HEALS] * scale)
                deal(rows, facts, standing, who, (impacts[impact, at.HURTS] - dealt_by_blow) * scale)
                cure(rows, who, impacts[impact, at.CURES] * scale)
                if can_have(rows, who, status):
                    afflict(rows, who, status, impacts[impact, at.LASTS] * scale)
                    rows[who, at.MARKS] |= at.JUST_BLESSED * (status == at.BLESSED)
                    if status == at.SHIELDED:
                        rows[who, at.SHIELDER] = owner
        facts[at.DARK] &= not impacts[impact, at.LIGHTS]
