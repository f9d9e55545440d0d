"""A blow that has hit, and the powers that it sets off."""

from __future__ import annotations

from sixside._odds import layout as at

from .combatants import count_of, deal, is_up
from .compiling import List, Rows, compiled, compiled_apart
from .impacts import is_idle, is_ready, work


@compiled_apart
def _set_off(
    rows: Rows,
    facts: List,
    standing: List,
    powers: Rows,
    impacts: Rows,
    when: int,
    owner: int,
    ally: int,
    enemy: int,
    would_fall: bool,
    turning: bool,
) -> bool:
    """With `turning`, only the first power that dodges or guards; without, all the others. Whether any went off."""
    for power in range(rows[owner, at.TRIGGERED], rows[owner, at.LAST_POWER]):
        if (
            powers[power, at.KIND] == when
            and powers[power, at.TURNS_BLOW] == turning
            and (rows[owner, at.HP] or (when == at.BEING_HIT and powers[power, at.PROVISO] == at.WOULD_FALL))
            and is_ready(rows, powers, power, owner, enemy, would_fall)
            and (turning or not is_idle(rows, facts, powers, impacts, power, owner, ally, enemy))
        ):
            powers[power, at.LEFT] -= 1
            work(rows, facts, standing, powers, impacts, power, owner, ally, enemy, 1)
            if turning:
                return True
    return False


@compiled
def _free_allies(rows: Rows, facts: List, target: int) -> int:
    """A bit for each who has a power to answer with."""
    free = 0
    for who in range(len(rows) if facts[at.TRIGGERS] & at.ALLY_HIT else 0):
        same_side = (who < facts[at.HEROES]) == (target < facts[at.HEROES])
        if same_side and who != target and is_up(rows, who) and not rows[who, at.EFFECTS] & at.HELD:
            free |= (rows[who, at.TRAITS] & at.ALLY_HIT != 0) << who
    return free


@compiled_apart
def _land_with_powers(
    rows: Rows,
    facts: List,
    standing: List,
    powers: Rows,
    impacts: Rows,
    striker: int,
    target: int,
    damage: int,
    declared: int,
) -> None:
    first, last = rows[striker, at.TRIGGERED], rows[striker, at.LAST_POWER]
    damage += 0 if declared == at.NOBODY else powers[declared, at.ADDS]
    for power in range(first, last):
        rides = powers[power, at.KIND] == at.HITTING and is_ready(rows, powers, power, striker, target, False)
        powers[power, at.RIDES] = rides
        damage += rides * powers[power, at.ADDS]
    would_fall = damage >= rows[target, at.HP] + count_of(rows, target, at.SHIELDED)
    if rows[target, at.TRAITS] & at.BEING_HIT and _set_off(
        rows, facts, standing, powers, impacts, at.BEING_HIT, target, at.NOBODY, striker, would_fall, True
    ):
        return
    free = _free_allies(rows, facts, target)
    for ally in range(len(rows) if free else 0):
        able = free >> ally & 1 and rows[ally, at.HP] > damage
        if able and _set_off(
            rows, facts, standing, powers, impacts, at.ALLY_HIT, ally, target, striker, would_fall, True
        ):
            target, would_fall = ally, False
            break
    dealt = deal(rows, facts, standing, target, damage)
    if dealt and not rows[target, at.HP] and rows[striker, at.TRAITS] & at.FELLING:
        _set_off(rows, facts, standing, powers, impacts, at.FELLING, striker, at.NOBODY, at.NOBODY, False, False)
    if declared != at.NOBODY:
        work(rows, facts, standing, powers, impacts, declared, striker, at.NOBODY, target, 1)
    for power in range(first, last):
        powers[power, at.LEFT] -= powers[power, at.RIDES]
        if powers[power, at.RIDES] and dealt:
            work(rows, facts, standing, powers, impacts, power, striker, at.NOBODY, target, 1)
    if rows[target, at.TRAITS] & at.BEING_HIT:
        _set_off(rows, facts, standing, powers, impacts, at.BEING_HIT, target, at.NOBODY, striker, would_fall, False)
    free = _free_allies(rows, facts, target)
    for ally in range(len(rows) if free else 0):
        if free >> ally & 1:
            _set_off(rows, facts, standing, powers, impacts, at.ALLY_HIT, ally, target, striker, would_fall, False)


@compiled
def land_blow(
    rows: Rows,
    facts: List,
    standing: List,
    powers: Rows,
    impacts: Rows,
    striker: int,
    target: int,
    damage: int,
    declared: int,
) -> None:
    if not (facts[at.TRIGGERS] or declared != at.NOBODY):
        deal(rows, facts, standing, target, damage)
    elif damage:
        _land_with_powers(rows, facts, standing, powers, impacts, striker, target, damage, declared)
