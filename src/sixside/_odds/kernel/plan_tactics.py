"""How a bot reads enemies' plans: it weighs every attack and power by what it would stop."""

from __future__ import annotations

from sixside._odds import layout as at

from .arenas import Arena, lowest
from .blows import added_to_blow, would_fell
from .combatants import count_of, kind_of_roll, standing_foes
from .compiling import compiled, compiled_apart
from .impacts import can_have, is_legal, reached, worth_of
from .planning import aim_of, intents_of, stake_is_open, unguarded


@compiled
def _harm(arena: Arena, hero: int, damage: int) -> int:
    return (at.POINT * max(0, damage) + at.KNOCK_OUT_WORTH * (damage >= arena.rows[hero, at.HP])) * 2 // 3


@compiled
def _threat(arena: Arena, foe: int, slot: int) -> int:
    """A strike is also added to what is coming to its target."""
    facts, powers, plan, aim = arena.facts, arena.powers, arena.intents[foe, slot, at.PLAN], aim_of(arena, foe, slot)
    threat, fills = at.DARKNESS_WORTH * (powers[plan, at.FORM] & at.DOUSES != 0), powers[plan, at.FILLS]
    if fills and stake_is_open(arena):
        threat += at.STAKE_WORTH * fills // max(fills, facts[at.STAKE_SIZE] - facts[at.FILLED])
    if not powers[plan, at.FORM] & at.STRIKES:
        return threat + max(0, worth_of(arena, plan, foe, aim))
    blow = arena.rows[foe, at.DAMAGE] + powers[plan, at.ADDS]
    arena.rows[aim, at.COMING] += blow
    threat += _harm(arena, aim, blow - count_of(arena, aim, at.SHIELDED)) + powers[plan, at.RIDER_WORTH]
    arena.rows[foe, at.HINDERING] = threat // 3
    return threat


@compiled
def _read_plans(arena: Arena) -> None:
    rows, facts, intents = arena.rows, arena.facts, arena.intents
    for hero in range(facts[at.HEROES]):
        rows[hero, at.COMING] = 0
    foes, guards, menace = standing_foes(arena), 0, 0
    while foes:
        foe, foes = lowest(foes), foes & foes - 1
        count, threat, total, rows[foe, at.HINDERING] = intents_of(arena, foe), 0, 0, 0
        # The first plan is read last.
        for slot in range(count):
            threat = _threat(arena, foe, slot)
            total += threat
        rows[foe, at.THREAT], rows[foe, at.BREAKING] = total, threat
        guards |= (count > 0 and arena.powers[intents[foe, count - 1, at.PLAN], at.FORM] & at.GUARDS != 0) << foe
        tricky = rows[foe, at.TRICKSTER] != at.NOBODY and stake_is_open(arena)
        rows[foe, at.MENACE] = 2 * at.POINT * rows[foe, at.DAMAGE] + 4 * at.POINT * tricky
        menace += rows[foe, at.MENACE]
    while guards:
        foe, guards = lowest(guards), guards & guards - 1
        ward = intents[foe, rows[foe, at.INTENTS] - 1, at.AIM]
        sheltered = rows[ward, at.THREAT] if standing_foes(arena) >> (ward & 63) & 1 else 0
        rows[foe, at.BREAKING] = at.POINT // 2 + sheltered // 2
        rows[foe, at.THREAT] += rows[foe, at.BREAKING]
    foes = facts[at.LEADERS]
    while foes and rows[lowest(foes), at.TRAITS] & at.LEADER:
        rows[lowest(foes), at.MENACE], foes = 2 * menace, foes & foes - 1


@compiled
def _hurting(arena: Arena, foe: int, damage: int) -> int:
    hp, threat, menace = arena.rows[foe, at.HP], arena.rows[foe, at.THREAT], arena.rows[foe, at.MENACE]
    dealt = min(hp, max(0, damage - count_of(arena, foe, at.SHIELDED)))
    return at.POINT * dealt + (menace + threat if dealt == hp else (menace + threat // 2) * dealt // hp)


@compiled
def _breaking(arena: Arena, foe: int, damage: int) -> int:
    count = intents_of(arena, foe)
    if not count or would_fell(arena, foe, damage):
        return at.OPENING_WORTH
    return arena.rows[foe, at.BREAKING] // arena.intents[foe, count - 1, at.BREAKS]


@compiled
def _on_foe(arena: Arena, foe: int, impact: int, damage: int) -> int:
    worth, status = _hurting(arena, foe, damage), arena.impacts[impact, at.STATUS]
    if not can_have(arena, foe, status) or count_of(arena, foe, status) or would_fell(arena, foe, damage):
        return worth
    if at.HELD >> status & 1:
        return worth + arena.rows[foe, at.THREAT] + at.POINT * (arena.impacts[impact, at.LASTS] - 1)
    if at.HINDERED >> status & 1:
        return worth + arena.rows[foe, at.HINDERING]
    return worth - arena.impacts[impact, at.STATUS_WORTH]


@compiled
def _on_hero(arena: Arena, hero: int, impact: int) -> int:
    rows, impacts = arena.rows, arena.impacts
    hp, damage, status = rows[hero, at.HP], impacts[impact, at.HURTS], impacts[impact, at.STATUS]
    worth = at.POINT * (min(impacts[impact, at.HEALS], rows[hero, at.MAX_HP] - hp) // 2 - min(damage, hp))
    worth -= at.FRIEND_FELLED * (0 < hp <= damage)
    if status == at.NOBODY or not hp or count_of(arena, hero, status):
        return worth
    if status != at.SHIELDED:
        return worth + impacts[impact, at.STATUS_WORTH]
    coming = rows[hero, at.COMING]
    return worth + _harm(arena, hero, coming) - _harm(arena, hero, coming - impacts[impact, at.LASTS])


@compiled_apart
def _worth(arena: Arena, power: int, hero: int, aim: int) -> int:
    """Leaving out what it adds to a blow."""
    powers, impacts = arena.powers, arena.impacts
    total, in_blow = 0, powers[power, at.ADDS]
    for impact in range(powers[power, at.FIRST_IMPACT], powers[power, at.LAST_IMPACT]):
        total += at.DARKNESS_WORTH * (impacts[impact, at.LIGHTS] > 0) * arena.facts[at.DARK]
        touched, damage, in_blow = reached(arena, impact, hero, aim, aim), impacts[impact, at.HURTS] - in_blow, 0
        while touched:
            who, touched = lowest(touched), touched & touched - 1
            on_foe = who >= arena.facts[at.HEROES]
            total += _on_foe(arena, who, impact, damage) if on_foe else _on_hero(arena, who, impact)
    return total


@compiled
def _promise_of_attack(arena: Arena, hero: int, foe: int, declared: int) -> int:
    chances, kind = arena.chances, kind_of_roll(arena, hero, True)
    damage = 1 + added_to_blow(arena, hero, foe, declared)
    more = _worth(arena, declared, hero, foe) if declared != at.NOBODY and damage < arena.rows[foe, at.HP] else 0
    promise = _breaking(arena, foe, damage) * chances[hero, foe, kind, at.GOOD_WEIGHT]
    promise += (_hurting(arena, foe, damage) + more) * chances[hero, foe, kind, at.WEIGHTS + at.SUCCESS]
    critical = chances[hero, foe, kind, at.WEIGHTS + at.CRITICAL]
    promise += (_hurting(arena, foe, damage + 1) + more) * critical if critical else 0
    return promise - at.POINT * chances[hero, foe, kind, at.WEIGHTS + at.MISHAP]


@compiled
def _promise_of_power(arena: Arena, hero: int, roll: int, worth: int) -> int:
    if roll == at.NO_ROLL:
        return worth * at.CERTAIN
    chances, kind = arena.chances, kind_of_roll(arena, hero, False)
    works = chances[hero, roll, kind, at.WEIGHTS + at.SUCCESS] + chances[hero, roll, kind, at.WEIGHTS + at.CRITICAL]
    return worth * works - at.POINT * chances[hero, roll, kind, at.WEIGHTS + at.MISHAP]


@compiled
def _picks_for(arena: Arena, power: int, hero: int) -> int:
    """A bit for each. The hero's own stands for no target."""
    target = arena.impacts[arena.powers[power, at.FIRST_IMPACT], at.TARGET_KIND]
    if target == at.ENEMY:
        return standing_foes(arena)
    return arena.facts[at.ALLIES] if target == at.ALLY or target == at.SELF_OR_ALLY else 1 << hero


@compiled_apart
def answer_plans(arena: Arena, hero: int) -> int:
    """What promises most, as `32 * power + aim`. A plain attack's power is NOBODY, and it is weighed first."""
    _read_plans(arena)
    powers, first, within_reach = arena.powers, arena.rows[hero, at.BLOWS], unguarded(arena)
    best, most = 32 * at.NOBODY + arena.facts[at.TARGET], -(1 << 62)
    for listed in range(first - 1, arena.rows[hero, at.TRIGGERED]):
        power, roll, aims = at.NOBODY, at.WITH_ATTACK, within_reach
        if listed >= first:
            power, roll = powers[listed, at.ORIGINAL], powers[listed, at.ROLL]
            resting = roll == at.NO_ROLL and powers[power, at.RESTS] and arena.facts[at.ROUND] & 1
            if resting or not powers[power, at.LEFT]:
                continue
            aims = aims if roll == at.WITH_ATTACK else _picks_for(arena, power, hero)
        while aims:
            aim, aims = lowest(aims), aims & aims - 1
            if roll == at.WITH_ATTACK:
                promise = _promise_of_attack(arena, hero, aim, power)
            else:
                worth = _worth(arena, power, hero, aim)
                promise = _promise_of_power(arena, hero, roll, worth) if worth > 0 else most
            if promise > most and (power == at.NOBODY or is_legal(arena, power, hero, aim)):
                best, most = 32 * power + aim, promise
    return best
