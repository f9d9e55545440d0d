"""Using a power from the table: whom it reaches, whether it would do anything, and doing it."""

from __future__ import annotations

from sixside._odds import layout as at

from .arenas import Arena, lowest
from .combatants import afflict, count_of, cure, deal, heal, standing_foes
from .compiling import compiled, compiled_apart


@compiled
def weakest_of(arena: Arena, some: int) -> int:
    """The first with least HP. `some` has a bit for each, and is not 0."""
    least = 1 << 30
    while some:
        who, some = lowest(some), some & some - 1
        least = min(least, arena.rows[who, at.HP] << 8 | who)
    return least & 255


@compiled
def reached(arena: Arena, impact: int, owner: int, ally: int, enemy: int) -> int:
    """A bit for each."""
    facts, target = arena.facts, arena.impacts[impact, at.TARGET_KIND]
    if (owner < facts[at.HEROES]) == (target >= at.ENEMY):
        pool = standing_foes(arena)
    elif target < at.ENEMY and (arena.impacts[impact, at.HEALS] or target != at.WEAKEST_ALLY):
        pool = facts[at.ALLIES]
    else:
        pool = facts[at.ALLIES] & facts[at.UP]
    if target == at.ENEMY:
        return pool & 1 << (enemy & 63)
    if target == at.WEAKEST_ALLY or target == at.WEAKEST_ENEMY:
        return 1 << weakest_of(arena, pool) if pool else 0
    if target > at.SELF_OR_ALLY:
        return pool
    return 0 if target == at.NOBODY else pool & 1 << ((owner if target == at.SELF else ally) & 63)


@compiled
def is_ready(arena: Arena, power: int, owner: int, enemy: int, would_fall: bool) -> bool:
    rows, proviso = arena.rows, arena.powers[power, at.PROVISO]
    if not arena.powers[power, at.LEFT]:
        return False
    if proviso == at.OFF_GUARD:
        return bool(rows[enemy, at.EFFECTS] & at.UNWARY != 0 or not rows[enemy, at.MARKS] & at.ACTED)
    if proviso == at.WOUNDED:
        return bool(2 * rows[owner, at.HP] <= rows[owner, at.MAX_HP])
    return bool(would_fall or proviso != at.WOULD_FALL)


@compiled
def can_have(arena: Arena, who: int, status: int) -> bool:
    if status == at.NOBODY or not arena.rows[who, at.HP]:
        return False
    return not (at.HELD >> status & 1 and arena.rows[who, at.EFFECTS] & at.UNHOLDABLE)


@compiled_apart
def is_idle(arena: Arena, power: int, owner: int, ally: int, enemy: int) -> bool:
    rows, powers, impacts = arena.rows, arena.powers, arena.impacts
    for impact in range(powers[power, at.FIRST_IMPACT], powers[power, at.LAST_IMPACT]):
        if impacts[impact, at.IS_COST] and impact != powers[power, at.FIRST_IMPACT]:
            continue
        if impacts[impact, at.LIGHTS] > (0 if arena.facts[at.DARK] else arena.facts[at.LIT]):
            return False
        touched, status = reached(arena, impact, owner, ally, enemy), impacts[impact, at.STATUS]
        while touched:
            who, touched = lowest(touched), touched & touched - 1
            if (
                (impacts[impact, at.HURTS] and rows[who, at.HP])
                or (impacts[impact, at.HEALS] and rows[who, at.HP] < rows[who, at.MAX_HP])
                or (impacts[impact, at.CURES] and rows[who, at.EFFECTS] & at.AILING)
                or (can_have(arena, who, status) and (powers[power, at.RENEWS] or not count_of(arena, who, status)))
            ):
                return False
    return True


@compiled
def is_legal(arena: Arena, power: int, hero: int, aim: int) -> bool:
    if arena.impacts[arena.powers[power, at.FIRST_IMPACT], at.TARGET_KIND] == at.ALLY and aim == hero:
        return False
    return is_ready(arena, power, hero, aim, False) and not is_idle(arena, power, hero, aim, aim)


@compiled_apart
def work(arena: Arena, power: int, owner: int, ally: int, enemy: int, times: int) -> None:
    rows, facts, powers, impacts = arena.rows, arena.facts, arena.powers, arena.impacts
    dealt_by_blow = powers[power, at.ADDS]
    for impact in range(powers[power, at.FIRST_IMPACT], powers[power, at.LAST_IMPACT]):
        scale, status = 1 if impacts[impact, at.IS_COST] else times, impacts[impact, at.STATUS]
        touched, damage = reached(arena, impact, owner, ally, enemy), impacts[impact, at.HURTS] - dealt_by_blow
        while touched:
            who, touched = lowest(touched), touched & touched - 1
            if impacts[impact, at.HEALS]:
                heal(arena, who, impacts[impact, at.HEALS] * scale)
            if damage:
                deal(arena, who, damage * scale)
            if impacts[impact, at.CURES]:
                cure(arena, who, impacts[impact, at.CURES] * scale)
            if can_have(arena, who, status):
                afflict(arena, who, status, impacts[impact, at.LASTS] * scale)
                rows[who, at.MARKS] |= at.JUST_BLESSED * (status == at.BLESSED)
                if status == at.SHIELDED:
                    rows[who, at.SHIELDER] = owner
        if impacts[impact, at.LIGHTS]:
            facts[at.DARK], facts[at.DOUSER] = 0, at.NOBODY
            facts[at.LIT] = max(facts[at.LIT], impacts[impact, at.LIGHTS] * scale)
        dealt_by_blow = 0


@compiled
def worth_of(arena: Arena, power: int, owner: int, aim: int) -> int:
    """What it would do for its own side as things stand."""
    rows, impacts, total = arena.rows, arena.impacts, 0
    for impact in range(arena.powers[power, at.FIRST_IMPACT], arena.powers[power, at.LAST_IMPACT]):
        touched = reached(arena, impact, owner, aim, aim)
        damage, status = impacts[impact, at.HURTS], impacts[impact, at.STATUS]
        while touched:
            who, touched = lowest(touched), touched & touched - 1
            hp = rows[who, at.HP]
            good = at.POINT * (min(impacts[impact, at.HEALS], rows[who, at.MAX_HP] - hp) - min(damage, hp))
            if can_have(arena, who, status) and not count_of(arena, who, status):
                good += impacts[impact, at.STATUS_WORTH]
            hostile = impacts[impact, at.TARGET_KIND] >= at.ENEMY
            total += -good if hostile else good - at.FRIEND_FELLED * (0 < hp <= damage)
    return total
