"""How enemies choose their plans, and what those come to as things stand."""

from __future__ import annotations

from sixside._odds import layout as at

from .arenas import Arena, lowest
from .combatants import afflict, standing_foes
from .compiling import compiled, compiled_apart
from .impacts import is_idle
from .luck import draw, one_of


@compiled
def is_bolting(arena: Arena, foe: int) -> bool:
    rows = arena.rows
    return bool(rows[foe, at.TRAITS] & at.COWARD and rows[foe, at.HP] == 1 < rows[foe, at.MAX_HP])


@compiled
def intents_of(arena: Arena, foe: int) -> int:
    """How many. One that is held or bolting will do nothing."""
    rows = arena.rows
    stopped = rows[foe, at.EFFECTS] & at.HELD or (is_bolting(arena, foe) and not rows[foe, at.MARKS] & at.UNDERWAY)
    return 0 if stopped else rows[foe, at.INTENTS]


@compiled
def aim_of(arena: Arena, foe: int, slot: int) -> int:
    """What was meant for a hero who is out goes to the next in the party."""
    aim, heroes = arena.intents[foe, slot, at.AIM], arena.facts[at.UP] & arena.facts[at.ALLIES]
    if not (arena.powers[arena.intents[foe, slot, at.PLAN], at.FORM] & at.PICKS_A_HERO and heroes):
        return aim
    return lowest(heroes >> aim << aim or heroes)


@compiled
def _ward_of(arena: Arena, foe: int) -> int:
    """A bit for whom it means to guard, if anyone. Only a first plan can be a guard."""
    first = arena.rows[foe, at.INTENTS] - 1
    if first < 0 or not arena.powers[arena.intents[foe, first, at.PLAN], at.FORM] & at.GUARDS:
        return 0
    return 1 << (arena.intents[foe, first, at.AIM] & 63)


@compiled
def unguarded(arena: Arena) -> int:
    """A bit for each."""
    foes = able = standing_foes(arena)
    while foes:
        foe, foes = lowest(foes), foes & foes - 1
        ward = _ward_of(arena, foe)
        if ward and not (arena.rows[foe, at.EFFECTS] & at.HELD or is_bolting(arena, foe)):
            able &= ~ward
    return able


@compiled_apart
def _ward_for(arena: Arena, guard: int) -> int:
    """One who is filling the clock, or a boss, or the weakest."""
    others = able = standing_foes(arena) & ~(1 << guard)
    while others:
        foe, others = lowest(others), others & others - 1
        ward = _ward_of(arena, foe)
        able = 0 if ward == 1 << guard else able & ~(ward | (ward != 0) << foe)
    least = 1 << 30
    while able:
        foe, able = lowest(able), able & able - 1
        count = intents_of(arena, foe)
        fills = count and arena.powers[arena.intents[foe, count - 1, at.PLAN], at.FILLS]
        rank = 2 * (not fills) + (not arena.rows[foe, at.TRAITS] & at.BOSS)
        least = min(least, rank << 20 | arena.rows[foe, at.HP] << 8 | foe)
    return at.NOBODY if least == 1 << 30 else least & 255


@compiled
def _appeal(arena: Arena, hero: int, habit: int) -> int:
    if habit == at.CASTERS:
        return arena.rows[hero, at.TRAITS] & at.CASTER
    return arena.rows[hero, at.HP] if habit == at.STRONGEST else -arena.rows[hero, at.HP]


@compiled_apart
def _favourite(arena: Arena, habit: int, bits: int) -> int:
    best, tied = -(1 << 30), 0
    for place in range(arena.facts[at.STANDING]):
        appeal = _appeal(arena, arena.standing[place], habit)
        best, tied = max(best, appeal), 1 if appeal > best else tied + (appeal == best)
    chosen, place = one_of(bits, tied), -1
    while chosen >= 0:
        place += 1
        chosen -= _appeal(arena, arena.standing[place], habit) == best
    return arena.standing[place]


@compiled
def pick_hero(arena: Arena, foe: int, bits: int) -> int:
    if arena.rows[foe, at.HABIT] == at.RANDOM:
        return arena.standing[one_of(bits, arena.facts[at.STANDING])]
    return _favourite(arena, arena.rows[foe, at.HABIT], bits)


@compiled
def stake_is_open(arena: Arena) -> bool:
    return bool(arena.facts[at.FILLED] < arena.facts[at.STAKE_SIZE])


@compiled
def can_douse(arena: Arena) -> bool:
    return not (arena.facts[at.DARK] or arena.facts[at.GLOWING])


@compiled
def _is_worth_planning(arena: Arena, foe: int, plan: int) -> bool:
    powers = arena.powers
    form, fills = powers[plan, at.FORM], powers[plan, at.FILLS]
    if form & at.GUARDS:
        return _ward_for(arena, foe) != at.NOBODY
    if form & at.PICKS_A_HERO or (fills and stake_is_open(arena)) or (form & at.DOUSES and can_douse(arena)):
        return True
    if powers[plan, at.FIRST_IMPACT] < powers[plan, at.LAST_IMPACT]:
        return not is_idle(arena, plan, foe, at.NOBODY, at.NOBODY)
    return not (fills or form & at.DOUSES)


@compiled
def _next_plan(arena: Arena, foe: int) -> int:
    rows, facts = arena.rows, arena.facts
    first, last = rows[foe, at.FIRST_PLAN], rows[foe, at.WOUNDED_PLANS]
    if last < rows[foe, at.LAST_PLAN]:
        if 2 * rows[foe, at.HP] <= rows[foe, at.MAX_HP] and not rows[foe, at.MARKS] & at.CHANGED:
            rows[foe, at.PLACE] = 0
            rows[foe, at.MARKS] |= at.CHANGED
        if rows[foe, at.MARKS] & at.CHANGED:
            first, last = last, rows[foe, at.LAST_PLAN]
    tricky = rows[foe, at.TRICKSTER] != at.NOBODY and stake_is_open(arena)
    if tricky and (rows[foe, at.TURNS] + rows[foe, at.TRICKSTER]) % facts[at.EVERY] == 0:
        return facts[at.TRICK]
    place = rows[foe, at.PLACE]
    for _ in range(first, last):
        plan, place = first + place, (place + 1) * (first + place + 1 < last)
        if _is_worth_planning(arena, foe, plan):
            rows[foe, at.PLACE] = place
            return plan
    return facts[at.STRIKE]


@compiled
def _by_might(arena: Arena, which: int) -> int:
    seasoned = 0
    for place in range(arena.facts[at.STANDING]):
        seasoned += arena.rows[arena.standing[place], at.TRAITS] & at.SEASONED != 0
    return arena.by_might[arena.facts[at.STANDING], seasoned, which]


@compiled_apart
def make_plans(arena: Arena, key: int) -> None:
    """For all who have none. Its draws are numbered below zero, apart from those of turns."""
    rows, intents = arena.rows, arena.intents
    foes, arena.facts[at.UNPLANNED] = arena.facts[at.UNPLANNED] & arena.facts[at.UP], 0
    while foes:
        foe, foes = lowest(foes), foes & foes - 1
        plan, number = _next_plan(arena, foe), -at.MOST_INTENTS * (32 * rows[foe, at.TURNS] + foe + 1)
        strong, thwarted, count = rows[foe, at.TRAITS] & at.BOSS != 0, not rows[foe, at.MARKS] & at.UNDERWAY, 1
        if strong:
            count += _by_might(arena, at.BOSS_STRIKES) + thwarted
            afflict(arena, foe, at.RECOVERING, int(thwarted))
        for slot in range(count - 1, -1, -1):
            form, aim = arena.powers[plan, at.FORM], at.NOBODY
            if form & at.PICKS_A_HERO:
                aim, number = pick_hero(arena, foe, draw(key, number)), number + 1
            elif form & at.GUARDS:
                aim = _ward_for(arena, foe)
            intents[foe, slot, at.PLAN], intents[foe, slot, at.AIM] = plan, aim
            intents[foe, slot, at.BREAKS] = _by_might(arena, at.STRONG_BREAKS) if strong or form & at.STRONG else 1
            plan, strong = arena.facts[at.STRIKE], thwarted
        rows[foe, at.INTENTS] = count
        rows[foe, at.TURNS] += 1
        rows[foe, at.MARKS] &= ~at.UNDERWAY
