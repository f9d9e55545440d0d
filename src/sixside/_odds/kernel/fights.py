"""Turns, rounds, and the tally of many fights."""

from __future__ import annotations

from sixside._odds import layout as at

from .brawls import brawl, join_ring
from .combatants import afflict, count_of, is_up, take_stock, wear, wound
from .compiling import ANYONE, Grid, List, Rows, compiled
from .foes import foe_acts
from .heroes import hero_acts
from .luck import draw, one_of


@compiled
def _end_shields(rows: Rows, facts: List, caster: int) -> None:
    for hero in range(facts[at.HEROES]):
        if rows[hero, at.SHIELDER] == caster:
            wear(rows, hero, at.SHIELDED, 15)


@compiled
def _take_turn(
    rows: Rows,
    facts: List,
    standing: List,
    chances: Grid,
    powers: Rows,
    impacts: Rows,
    who: int,
    bits: int,
) -> None:
    held = rows[who, at.EFFECTS] & at.HELD != 0
    rows[who, at.MARKS] &= ~at.JUST_BLESSED
    if held:
        wear(rows, who, at.PARALYSED if count_of(rows, who, at.PARALYSED) else at.FROZEN, 1)
        if not rows[who, at.EFFECTS] & at.UNHOLDABLE:
            afflict(rows, who, at.RECOVERING, 1)
    elif who >= facts[at.HEROES]:
        foe_acts(rows, facts, standing, chances, powers, impacts, who, bits)
    else:
        hero_acts(rows, facts, standing, chances, powers, impacts, who, bits)
    rows[who, at.MARKS] |= at.ACTED * (not held)
    if rows[who, at.EFFECTS]:
        wear(rows, who, at.RECOVERING, int(not held))
        wear(rows, who, at.BLESSED, int(not (held or rows[who, at.MARKS] & at.JUST_BLESSED)))
        if count_of(rows, who, at.POISONED) and is_up(rows, who) and facts[at.LEADERS] and facts[at.STANDING]:
            wound(rows, facts, standing, who, 1)
            wear(rows, who, at.POISONED, 1)


@compiled
def _roll_initiative(rows: Rows, order: List, speeds: List, key: int) -> None:
    for who in range(len(rows)):
        rolled = 1 + one_of(draw(key, who), 6) + rows[who, at.AGILITY]
        speeds[who] = (rolled if rows[who, at.INITIATIVE] == at.NOBODY else rows[who, at.INITIATIVE]) * 64 + rows[
            who, at.TIE_BREAK
        ]
    for who in range(len(rows)):
        # Counting those ahead has no branch to mispredict, and so beats sorting.
        ahead = 0
        for other in range(len(rows)):
            ahead += speeds[other] > speeds[who]
        order[ahead] = who


@compiled
def _fight(
    rows: Rows,
    facts: List,
    standing: List,
    order: List,
    links: List,
    chances: Grid,
    powers: Rows,
    impacts: Rows,
    blows: Rows,
    key: int,
) -> int:
    """Play from wherever the fight stands, and give the number of rounds begun."""
    rounds, resumed = 1, facts[at.TURN] != at.NOBODY
    while facts[at.LEADERS] and facts[at.STANDING]:
        surprised = facts[at.SURPRISED] if facts[at.ROUND] == 1 else 0
        if facts[at.ONLY_HP] and not (resumed or surprised):
            earlier, turn = facts[at.ROUND] - rounds, 32 * facts[at.ROUND] + join_ring(rows, order, links)
            end = 32 * (earlier + at.MAX_ROUNDS + 1)
            return int(brawl(rows, facts, standing, links, blows, key, turn, end) // 32 - earlier)
        # A turn that is under way comes first, at place -1.
        for place in range(-facts[at.ACTING] * resumed, len(rows)):
            who = facts[at.TURN] if place < 0 else order[place] & ANYONE
            if resumed and place >= 0 and rows[who, at.MARKS] & at.PASSED:
                continue
            if facts[at.TIMED_SHIELDS] and place >= 0:
                _end_shields(rows, facts, who)
            side = at.HEROES_SURPRISED if who < facts[at.HEROES] else at.ENEMIES_SURPRISED
            if is_up(rows, who) and side != surprised:
                _take_turn(rows, facts, standing, chances, powers, impacts, who, draw(key, facts[at.ROUND] * 32 + who))
                if not (facts[at.LEADERS] and facts[at.STANDING]):
                    return rounds
        if rounds == at.MAX_ROUNDS:
            break
        if facts[at.ROUND] == 1:
            _end_shields(rows, facts, at.NOBODY)
        resumed, rounds = False, rounds + 1
        facts[at.ROUND] += 1
    return rounds


@compiled
def play_fights(
    start: Rows,
    start_facts: List,
    chances: Grid,
    powers: Rows,
    impacts: Rows,
    blows: Rows,
    rows: Rows,
    facts: List,
    standing: List,
    order: List,
    speeds: List,
    tally: List,
    seed: int,
    first: int,
    last: int,
) -> None:
    """Add fights number `first` up to `last` to the tally. It writes in `powers`, and in `rows` to `speeds`."""
    for number in range(first, last):
        for who in range(len(rows)):
            for column in (at.HP, at.EFFECTS, at.MARKS, at.SHIELDER):
                rows[who, column] = start[who, column]
        for power in range(len(powers)):
            powers[power, at.LEFT] = powers[power, at.USES]
        for fact in range(at.FACTS):
            facts[fact] = start_facts[fact]
        key = draw(seed, number)
        take_stock(rows, facts, standing)
        _roll_initiative(rows, order, speeds, key)
        tally[at.BY_ROUNDS + _fight(rows, facts, standing, order, speeds, chances, powers, impacts, blows, key)] += 1
        tally[at.WON if not facts[at.LEADERS] else at.ENDLESS if facts[at.STANDING] else at.LOST] += 1
        lost = anyone = 0
        for hero in range(facts[at.HEROES]):
            fell = int(rows[hero, at.MARKS] & at.FELL != 0)
            tally[at.EACH_FELL + hero] += fell
            lost, anyone = lost + start[hero, at.HP] - rows[hero, at.HP], anyone | fell
        tally[at.ANY_FELL] += anyone
        tally[at.BY_HP_LOST + lost] += 1
