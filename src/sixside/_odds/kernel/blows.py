"""A blow that has hit, and the powers that it sets off."""

from __future__ import annotations

from sixside._odds import layout as at

from .arenas import Arena, lowest
from .combatants import count_of, deal, standing_foes
from .compiling import compiled, compiled_apart
from .impacts import is_idle, is_ready, work


@compiled_apart
def _set_off(arena: Arena, when: int, owner: int, ally: int, enemy: int, would_fall: bool, turning: bool) -> bool:
    """With `turning`, only the first power that dodges or guards; without, all the others. Whether any went off."""
    rows, powers = arena.rows, arena.powers
    # Which are ready is settled before any goes off.
    for power in range(rows[owner, at.TRIGGERED], rows[owner, at.LAST_POWER]):
        powers[power, at.READY] = (
            powers[power, at.KIND] == when
            and powers[power, at.TURNS_BLOW] == turning
            and (rows[owner, at.HP] or (when == at.BEING_HIT and powers[power, at.PROVISO] == at.WOULD_FALL))
            and is_ready(arena, power, owner, enemy, would_fall)
        )
    for power in range(rows[owner, at.TRIGGERED], rows[owner, at.LAST_POWER]):
        if powers[power, at.READY] and (turning or not is_idle(arena, power, owner, ally, enemy)):
            powers[power, at.LEFT] -= 1
            work(arena, power, owner, ally, enemy, 1)
            if turning:
                return True
    return False


@compiled
def _free_allies(arena: Arena, target: int) -> int:
    """A bit for each who has a power to answer with."""
    facts, free = arena.facts, 0
    side = facts[at.ALLIES] if target < facts[at.HEROES] else ~facts[at.ALLIES]
    others = facts[at.UP] & side & ~(1 << target) if facts[at.TRIGGERS] & at.ALLY_HIT else 0
    while others:
        who, others = lowest(others), others & others - 1
        free |= (arena.rows[who, at.TRAITS] & at.ALLY_HIT != 0 and not arena.rows[who, at.EFFECTS] & at.HELD) << who
    return free


@compiled
def added_to_blow(arena: Arena, striker: int, target: int, declared: int) -> int:
    """It also marks which of the striker's powers ride on the blow."""
    powers = arena.powers
    added = 0 if declared == at.NOBODY else powers[declared, at.ADDS]
    for power in range(arena.rows[striker, at.TRIGGERED], arena.rows[striker, at.LAST_POWER]):
        rides = powers[power, at.KIND] == at.HITTING and is_ready(arena, power, striker, target, False)
        powers[power, at.RIDES] = rides
        added += rides * powers[power, at.ADDS]
    return added


@compiled
def would_fell(arena: Arena, target: int, damage: int) -> bool:
    return bool(damage >= arena.rows[target, at.HP] + count_of(arena, target, at.SHIELDED))


@compiled
def surely_fells(arena: Arena, hero: int, foe: int, declared: int) -> bool:
    foes, traits = standing_foes(arena) if arena.facts[at.TRIGGERS] & (at.BEING_HIT | at.ALLY_HIT) else 0, 0
    while foes:
        traits, foes = traits | arena.rows[lowest(foes), at.TRAITS], foes & foes - 1
    enough = would_fell(arena, foe, 1 + added_to_blow(arena, hero, foe, declared))
    return enough and not traits & (at.BEING_HIT | at.ALLY_HIT)


@compiled_apart
def _land_with_powers(arena: Arena, striker: int, target: int, damage: int, declared: int) -> None:
    rows, powers = arena.rows, arena.powers
    damage += added_to_blow(arena, striker, target, declared)
    would_fall = would_fell(arena, target, damage)
    if rows[target, at.TRAITS] & at.BEING_HIT and _set_off(
        arena, at.BEING_HIT, target, at.NOBODY, striker, would_fall, True
    ):
        return
    free = _free_allies(arena, target)
    while free:
        ally, free = lowest(free), free & free - 1
        if rows[ally, at.HP] > damage and _set_off(arena, at.ALLY_HIT, ally, target, striker, would_fall, True):
            target, would_fall, free = ally, False, 0
    dealt = deal(arena, target, damage)
    if rows[striker, at.TRAITS] & at.FELLING and dealt and not rows[target, at.HP]:
        _set_off(arena, at.FELLING, striker, at.NOBODY, at.NOBODY, False, False)
    if declared != at.NOBODY:
        work(arena, declared, striker, at.NOBODY, target, 1)
    for power in range(rows[striker, at.TRIGGERED], rows[striker, at.LAST_POWER]):
        powers[power, at.LEFT] -= powers[power, at.RIDES]
        if powers[power, at.RIDES] and dealt:
            work(arena, power, striker, at.NOBODY, target, 1)
    if rows[target, at.TRAITS] & at.BEING_HIT:
        _set_off(arena, at.BEING_HIT, target, at.NOBODY, striker, would_fall, False)
    free = _free_allies(arena, target)
    while free:
        ally, free = lowest(free), free & free - 1
        _set_off(arena, at.ALLY_HIT, ally, target, striker, would_fall, False)


@compiled
def land_blow(arena: Arena, striker: int, target: int, damage: int, declared: int) -> None:
    if not (arena.facts[at.TRIGGERS] or declared != at.NOBODY):
        deal(arena, target, damage)
    elif damage:
        _land_with_powers(arena, striker, target, damage, declared)
