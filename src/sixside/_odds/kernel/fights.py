"""Turns, rounds, and the tally of many fights."""

from __future__ import annotations

from sixside._odds import layout as at
from sixside._odds.layout import Numbers

from .arenas import Arena, arena_in
from .brawls import brawl, join_ring
from .combatants import afflict, count_of, goes_on, is_up, take_stock, wear, wound
from .compiling import compiled
from .foes import foe_acts, friends_act
from .heroes import hero_acts
from .luck import draw, one_of
from .planning import make_plans


@compiled
def _end_shields(arena: Arena, caster: int) -> None:
    for hero in range(arena.facts[at.HEROES]):
        if arena.rows[hero, at.SHIELDER] == caster:
            wear(arena, hero, at.SHIELDED, 15)


@compiled
def _take_turn(arena: Arena, who: int, bits: int) -> None:
    rows, facts = arena.rows, arena.facts
    held, enemy = rows[who, at.EFFECTS] & at.HELD != 0, who >= facts[at.HEROES]
    rows[who, at.MARKS] &= ~at.JUST_BLESSED
    if held:
        wear(arena, who, at.PARALYSED if count_of(arena, who, at.PARALYSED) else at.FROZEN, 1)
        if not rows[who, at.EFFECTS] & at.UNHOLDABLE:
            afflict(arena, who, at.RECOVERING, 1)
    elif enemy:
        foe_acts(arena, who, bits)
    else:
        hero_acts(arena, who, bits)
    rows[who, at.MARKS] |= at.ACTED * (not held)
    if facts[at.PLANNED]:
        rows[who, at.INTENTS] = 0
        facts[at.UNPLANNED] |= enemy << who
    if rows[who, at.EFFECTS]:
        wear(arena, who, at.RECOVERING, int(not held))
        wear(arena, who, at.BLESSED, int(not (held or rows[who, at.MARKS] & at.JUST_BLESSED)))
        if count_of(arena, who, at.POISONED) and is_up(arena, who) and goes_on(arena):
            wound(arena, who, 1)
            wear(arena, who, at.POISONED, 1)


@compiled
def _roll_initiative(arena: Arena, key: int) -> None:
    rows, speeds, everyone = arena.rows, arena.links, arena.facts[at.EVERYONE]
    for who in range(everyone):
        rolled = 1 + one_of(draw(key, who), 6) + rows[who, at.AGILITY]
        total = rolled if rows[who, at.INITIATIVE] == at.NOBODY else rows[who, at.INITIATIVE]
        speeds[who] = total * 64 + rows[who, at.TIE_BREAK]
    for who in range(everyone):
        # Counting those ahead has no branch to mispredict, and so beats sorting.
        ahead = 0
        for other in range(everyone):
            ahead += speeds[other] > speeds[who]
        arena.order[ahead] = who


@compiled
def _fight(arena: Arena, key: int) -> int:
    """Play from wherever the fight stands, and give the number of rounds begun."""
    facts = arena.facts
    rounds, resumed = 1, facts[at.TURN] != at.NOBODY
    if not facts[at.ROUND] and goes_on(arena):
        facts[at.ROUND] = 1
        friends_act(arena)
    while goes_on(arena) and rounds <= at.MAX_ROUNDS:
        surprised = facts[at.SURPRISED] if facts[at.ROUND] == 1 else 0
        if facts[at.ONLY_HP] and not (resumed or surprised):
            earlier, turn = facts[at.ROUND] - rounds, 32 * facts[at.ROUND] + join_ring(arena)
            return brawl(arena, key, turn, 32 * (earlier + at.MAX_ROUNDS + 1)) // 32 - earlier
        if facts[at.UNPLANNED] and not (resumed and facts[at.ACTING]):
            make_plans(arena, key)
        # A turn that is under way comes first, at place -1.
        for place in range(-facts[at.ACTING] * resumed, facts[at.EVERYONE]):
            who = facts[at.TURN] if place < 0 else arena.order[place]
            if resumed and place >= 0 and arena.rows[who, at.MARKS] & at.PASSED:
                continue
            if facts[at.TIMED_SHIELDS] and place >= 0:
                _end_shields(arena, who)
            if is_up(arena, who) and not surprised >> who & 1:
                _take_turn(arena, who, draw(key, facts[at.ROUND] * 32 + who))
                if not goes_on(arena):
                    return rounds
            if facts[at.UNPLANNED]:
                make_plans(arena, key)
        if facts[at.ROUND] == 1:
            _end_shields(arena, at.NOBODY)
        resumed, rounds = False, rounds + 1
        facts[at.ROUND] += 1
        if facts[at.FRIENDS]:
            friends_act(arena)
    return min(rounds, at.MAX_ROUNDS)


@compiled
def _begin_again(arena: Arena) -> None:
    for who in range(arena.facts[at.EVERYONE]):
        for column in range(at.CHANGING):
            arena.rows[who, column] = arena.first_rows[who, column]
        for slot in range(arena.rows[who, at.INTENTS]):
            for column in range(at.BREAKS + 1):
                arena.intents[who, slot, column] = arena.first_intents[who, slot, column]
    for power in range(arena.facts[at.POWERS]):
        arena.powers[power, at.LEFT] = arena.powers[power, at.USES]
    for fact in range(at.CHANGING_FACTS):
        arena.facts[fact] = arena.first_facts[fact]
    take_stock(arena)


@compiled
def play_fights(memory: Numbers, seed: int, first: int, last: int) -> None:
    """Add fights number `first` up to `last` to the tally."""
    arena = arena_in(memory)
    rows, facts, tally = arena.rows, arena.facts, arena.tally
    for number in range(first, last):
        key = draw(seed, number)
        _begin_again(arena)
        _roll_initiative(arena, key)
        tally[at.BY_ROUNDS + _fight(arena, key)] += 1
        tally[at.WON if not facts[at.LEADERS] else at.ENDLESS if facts[at.STANDING] else at.LOST] += 1
        tally[at.STAKE_LOST] += 0 < facts[at.STAKE_SIZE] <= facts[at.FILLED]
        lost = anyone = 0
        for hero in range(facts[at.HEROES]):
            fell = int(rows[hero, at.MARKS] & at.FELL != 0)
            tally[at.EACH_FELL + hero] += fell
            lost, anyone = lost + arena.first_rows[hero, at.HP] - rows[hero, at.HP], anyone | fell
        tally[at.ANY_FELL] += anyone
        tally[at.BY_HP_LOST + lost] += 1
