"""The fight step and the bots' tactics, compiled. It holds no dice rule: it only compares draws with given chances.

A test plays the real engine with these same draws, and requires the same fights. Numba's cache notices changes to this
file alone, so after changing layout.py or a constant imported here, change this file too or clear __pycache__.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias, TypeVar, cast

import numpy as np
from numba import njit

from sixside._game.tactics import LOW_HP
from sixside._rules.actions import SECOND_WIND_HP
from sixside._rules.effects import BAD_EFFECTS, USUAL_COUNT, Status

from . import layout as at
from .matchup import Numbers

# Arrays of one, two and four dimensions.
List: TypeAlias = Numbers
Rows: TypeAlias = Numbers
Grid: TypeAlias = Numbers
F = TypeVar("F", bound=Callable[..., object])

# Masking an index with this shows the compiler that it is not negative, which saves a test at every use.
_ANYONE = 31
# The place, after the standing heroes, that holds the heroes' target. Looking a target up is faster than choosing it.
_AIM = 7
_AILMENTS = tuple(at.STATUS_AT[status] for status in BAD_EFFECTS)
_POISON_BITES, _PARALYSED_TURNS = USUAL_COUNT[Status.POISONED], USUAL_COUNT[Status.PARALYSED]
_HELD = 15 << at.PARALYSED | 15 << at.FROZEN
_UNHOLDABLE = _HELD | 15 << at.RECOVERING
_HEARTENED = 15 << at.GUIDED | 15 << at.INSPIRED
_HINDERED = 15 << at.DISTRACTED | 15 << at.RATTLED


def compiled(function: F) -> F:
    """Compile for the annotated types alone. Left to itself, Numba compiles again for each constant argument.

    Nothing here allocates, so reference counting is off: it would cost more than the fight.
    """
    kinds = {"int": "int64", "bool": "boolean", "None": "void", "List": "int64[::1]", "Rows": "int64[:, ::1]"}
    *given, result = (kinds.get(name, "int64[:, :, :, ::1]") for name in function.__annotations__.values())
    options = {"nogil": True, "cache": True, "error_model": "numpy", "forceinline": True, "_nrt": False}
    options |= dict.fromkeys(("no_cpython_wrapper", "no_cfunc_wrapper"), function.__name__.startswith("_"))
    return cast(F, njit(f"{result}({', '.join(given)})", **options)(function))  # type: ignore[call-overload]


@compiled
def draw(key: int, number: int) -> int:
    """The `number`th 64 random bits under `key`, by SplitMix64. No draw depends on any other having been made."""
    bits = np.uint64(key) + np.uint64(number + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(bits ^ (bits >> np.uint64(31)))  # type: ignore[return-value]


@compiled
def _one_of(bits: int, many: int) -> int:
    return (bits & 0xFFFFFFFF) * many >> 32


@compiled
def _reaches(luck: int, limit: int) -> int:
    """1 or 0. A comparison would be compiled to a branch, which luck would mislead half the time."""
    return (limit - 1 - luck) >> 63 & 1


@compiled
def _outcome(chances: Grid, who: int, whom: int, kind: int, bits: int) -> int:
    luck, outcome = bits >> 32 & 0xFFFFFFFF, 0
    for below in range(at.CRITICAL):
        outcome += luck >= chances[who & _ANYONE, whom & _ANYONE, kind & 7, below]
    return outcome


@compiled
def _count(rows: Rows, who: int, status: int) -> int:
    return int(rows[who, at.EFFECTS] >> status & 15)


@compiled
def _wear(rows: Rows, who: int, status: int, amount: int) -> None:
    rows[who, at.EFFECTS] -= min(amount, _count(rows, who, status)) << status


@compiled
def _afflict(rows: Rows, who: int, status: int, count: int) -> None:
    holds = status in (at.PARALYSED, at.FROZEN)
    if status != at.NOBODY and rows[who, at.HP] and not (holds and rows[who, at.EFFECTS] & _UNHOLDABLE):
        count = count or (_POISON_BITES if status == at.POISONED else _PARALYSED_TURNS if status == at.PARALYSED else 1)
        rows[who, at.EFFECTS] += max(0, count - _count(rows, who, status)) << status
        if status == at.SHIELDED:
            rows[who, at.SHIELDER] = at.NOBODY


@compiled
def _cure(rows: Rows, who: int, most: int) -> None:
    for status in _AILMENTS:
        if most and _count(rows, who, status):
            _wear(rows, who, status, 15)
            most -= 1


@compiled
def _stands(rows: Rows, who: int) -> bool:
    return bool((rows[who, at.HP] != 0) & (rows[who, at.MARKS] & at.GONE == 0))


@compiled
def _take_stock(rows: Rows, facts: List, standing: List) -> None:
    """Count who is up, and find the enemy to aim at: a leader, or else the weakest."""
    heroes = foes = leaders = foe_hp = 0
    for hero in range(facts[at.HEROES]):
        standing[heroes & _ANYONE] = hero
        heroes += _stands(rows, hero)
    best = 1 << 30
    for foe in range(facts[at.HEROES] & _ANYONE, len(rows)):
        stands, leads = _stands(rows, foe), rows[foe, at.TRAITS] & at.LEADER != 0
        foes, leaders, foe_hp = foes + stands, leaders + (stands & leads), foe_hp + stands * rows[foe, at.HP]
        best = min(best, (not stands) << 21 | (not leads) << 20 | rows[foe, at.HP] << 8 | foe)
    facts[at.STANDING], facts[at.FOES], facts[at.FOE_HP], facts[at.TARGET] = heroes, foes, foe_hp, best & 255
    facts[at.LEADERS] = leaders if facts[at.LED] else foes


@compiled
def _wound(rows: Rows, facts: List, standing: List, who: int, amount: int) -> int:
    amount = min(amount, rows[who, at.HP])
    rows[who, at.HP] -= amount
    enemy = who >= facts[at.HEROES]
    facts[at.FOE_HP] -= amount * enemy
    if not rows[who, at.HP] or (enemy and who != facts[at.TARGET]):
        rows[who, at.MARKS] |= at.FELL * (amount > 0 and not rows[who, at.HP])
        _take_stock(rows, facts, standing)
    return amount


@compiled
def _hurt(rows: Rows, facts: List, standing: List, who: int, amount: int) -> int:
    shield = _count(rows, who, at.SHIELDED)
    if shield:
        _wear(rows, who, at.SHIELDED, amount)
        amount = max(0, amount - shield)
    return _wound(rows, facts, standing, who, amount)


@compiled
def _heal(rows: Rows, facts: List, standing: List, who: int, amount: int) -> None:
    woken = amount and not rows[who, at.HP]
    rows[who, at.HP] = min(rows[who, at.HP] + amount, rows[who, at.MAX_HP])
    if woken:
        _take_stock(rows, facts, standing)


@compiled
def _edge(rows: Rows, hero: int, helped: bool, hindered: bool) -> int:
    helped = helped or rows[hero, at.EFFECTS] & _HEARTENED != 0
    hindered = hindered or _count(rows, hero, at.RATTLED) > 0
    return at.PLAIN if helped == hindered else at.ADVANTAGE if helped else at.DISADVANTAGE


@compiled
def _spend_edges(rows: Rows, hero: int) -> None:
    for status in (at.GUIDED, at.INSPIRED, at.RATTLED):
        _wear(rows, hero, status, 1)


@compiled
def _cast(rows: Rows, facts: List, standing: List, chances: Grid, hero: int, bits: int) -> int:
    """The power of a spell or of healing."""
    outcome = _outcome(chances, hero, hero, _edge(rows, hero, False, False), bits)
    _spend_edges(rows, hero)
    if outcome == at.MISHAP:
        _hurt(rows, facts, standing, hero, 1)
    return max(0, outcome - at.FAILURE)


@compiled
def _use(rows: Rows, hero: int, ability: int) -> bool:
    """Use an ability up, if the hero still has it."""
    has = bool(rows[hero, at.TRAITS] & ~rows[hero, at.MARKS] & ability)
    rows[hero, at.MARKS] |= ability * has
    return has


@compiled
def _tend(rows: Rows, facts: List, standing: List, chances: Grid, packs: Grid, hero: int, bits: int) -> bool:
    """Look after the party as a bot would. False if there is no need."""
    traits, neediest, potion = rows[hero, at.TRAITS], hero, rows[hero, at.SUPPLIES] & 255
    if not (traits & (at.SECOND_WIND | at.HEALER) or packs[hero, at.POTIONS, potion, 0]):
        return False
    for ally in range(facts[at.HEROES] - 1, -1, -1):
        if rows[ally, at.HP] <= rows[neediest, at.HP] and not rows[ally, at.MARKS] & at.GONE:
            neediest = ally
    need = rows[neediest, at.HP]
    if need <= LOW_HP and packs[hero, at.POTIONS, potion, 0]:
        rows[hero, at.SUPPLIES] += 1
        _heal(rows, facts, standing, neediest, packs[hero, at.POTIONS, potion, 0])
        _cure(rows, neediest, len(_AILMENTS) * packs[hero, at.POTIONS, potion, 1])
        return True
    if rows[hero, at.HP] <= 2 * LOW_HP and _use(rows, hero, at.SECOND_WIND):
        _heal(rows, facts, standing, hero, SECOND_WIND_HP)
        return True
    if facts[at.ROUND] % 2 or not traits & at.CLEVER:
        return False
    if traits & at.HEALER and (not need or (need <= LOW_HP and facts[at.STANDING] > 1)):
        _heal(rows, facts, standing, neediest, _cast(rows, facts, standing, chances, hero, bits))
        return True
    for place in range(facts[at.STANDING] if traits & at.REVITALIZING_TOUCH else 0):
        ally = standing[place]
        if ally != hero and _count(rows, ally, at.PARALYSED) > 1:
            _cure(rows, ally, _cast(rows, facts, standing, chances, hero, bits))
            return True
    return False


@compiled
def _scheme(rows: Rows, facts: List, standing: List, chances: Grid, packs: Grid, hero: int, bits: int) -> bool:
    """Do something better than a blow, as a bot would. False if there is nothing."""
    traits, target = rows[hero, at.TRAITS], facts[at.TARGET] & _ANYONE
    if facts[at.ROUND] <= 2 and facts[at.FOE_HP] > 4:
        if facts[at.DARK] and traits & (at.TORCH | at.LIGHT_ORB):
            facts[at.DARK] = not (traits & at.TORCH or _cast(rows, facts, standing, chances, hero, bits))
            return True
        if facts[at.FOES] >= 3 and _use(rows, hero, at.BATTLE_CRY):
            for foe in range(facts[at.HEROES], len(rows)):
                _afflict(rows, foe, at.DISTRACTED, 1)
            return True
    flask = rows[hero, at.SUPPLIES] >> 8
    if rows[target, at.TRAITS] & at.LEADER and rows[target, at.HP] > 1 and packs[hero, at.FLASKS, flask, 0]:
        rows[hero, at.SUPPLIES] += 256
        _hurt(rows, facts, standing, target, packs[hero, at.FLASKS, flask, 0])
        _afflict(rows, target, packs[hero, at.FLASKS, flask, 1], 0)
        return True
    outnumbered = facts[at.FOES] == 1 and facts[at.STANDING] >= 3 and facts[at.FOE_HP] > 3
    if traits & at.FREEZE_TOUCH and traits & at.CLEVER and outnumbered and not rows[target, at.EFFECTS] & _UNHOLDABLE:
        power = _cast(rows, facts, standing, chances, hero, bits)
        if power:
            _afflict(rows, target, at.FROZEN, power)
        return True
    return False


@compiled
def _strike(rows: Rows, facts: List, standing: List, chances: Grid, bolts: Grid, hero: int, bits: int) -> None:
    traits, target, kind = rows[hero, at.TRAITS], facts[at.TARGET] & _ANYONE, at.PLAIN
    if rows[hero, at.EFFECTS] | facts[at.DARK]:
        kind = _edge(rows, hero, False, facts[at.DARK] != 0 or _count(rows, hero, at.DISTRACTED) > 0)
    if traits & at.ARCANE_BOLT and bolts[hero, target, kind, _edge(rows, hero, False, False)]:
        _hurt(rows, facts, standing, target, _cast(rows, facts, standing, chances, hero, bits))
        return
    if rows[hero, at.EFFECTS]:
        kind += at.BLESSING * (_count(rows, hero, at.BLESSED) > 0)
        _spend_edges(rows, hero)
        _wear(rows, hero, at.DISTRACTED, 1)
    outcome = _outcome(chances, hero, target, kind, bits)
    if outcome == at.MISHAP:
        _hurt(rows, facts, standing, hero, 1)
    damage, trick = max(0, outcome - at.FAILURE), False
    if traits & ~rows[hero, at.MARKS] & (at.MIGHTY_BLOW | at.DIRTY_TRICK | at.BACKSTAB):
        sturdy, effects = rows[target, at.HP] > 1, rows[target, at.EFFECTS]
        off_guard = effects & (_HELD | 15 << at.DISTRACTED) != 0 or not rows[target, at.MARKS] & at.ACTED
        extra = int(sturdy and _use(rows, hero, at.MIGHTY_BLOW)) + int(traits & at.BACKSTAB != 0 and off_guard)
        trick = sturdy and not effects & _UNHOLDABLE and _use(rows, hero, at.DIRTY_TRICK) and damage > 0
        damage += extra * (damage > 0)
    _hurt(rows, facts, standing, target, damage)
    if trick:
        _afflict(rows, target, at.FROZEN, 1)
    if traits & at.CLEAVE and not rows[target, at.HP] and facts[at.FOES]:
        weakest = facts[at.TARGET]
        for foe in range(len(rows) - 1, facts[at.HEROES] - 1, -1):
            if _stands(rows, foe) and rows[foe, at.HP] <= rows[weakest, at.HP]:
                weakest = foe
        _hurt(rows, facts, standing, weakest, 1)


@compiled
def _appeal(rows: Rows, hero: int, habit: int) -> int:
    if habit == at.CASTERS:
        return int(rows[hero, at.TRAITS] & at.CASTER)
    return int(rows[hero, at.HP] if habit == at.STRONGEST else -rows[hero, at.HP])


@compiled
def _victim(rows: Rows, facts: List, standing: List, habit: int, bits: int) -> int:
    if habit == at.RANDOM:
        return int(standing[_one_of(bits, facts[at.STANDING]) & 7] & _ANYONE)
    best, tied = -(1 << 30), 0
    for place in range(facts[at.STANDING]):
        appeal = _appeal(rows, standing[place], habit)
        best, tied = max(best, appeal), 1 if appeal > best else tied + (appeal == best)
    chosen, place = _one_of(bits, tied), -1
    while chosen >= 0:
        place += 1
        chosen -= _appeal(rows, standing[place], habit) == best
    return int(standing[place])


@compiled
def _foe_acts(rows: Rows, facts: List, standing: List, chances: Grid, foe: int, bits: int) -> None:
    if rows[foe, at.TRAITS] & at.COWARD and rows[foe, at.HP] == 1 < rows[foe, at.MAX_HP]:
        rows[foe, at.MARKS] |= at.GONE
        _take_stock(rows, facts, standing)
        return
    hero, hindered = _victim(rows, facts, standing, rows[foe, at.HABIT], bits), rows[foe, at.EFFECTS] & _HINDERED != 0
    if facts[at.DODGES]:
        power = max(0, at.SUCCESS - _outcome(chances, foe, hero, _edge(rows, hero, hindered, False), bits))
        _spend_edges(rows, hero)
    else:
        outcome = _outcome(chances, foe, hero, at.DISADVANTAGE * hindered, bits)
        power = max(0, outcome - at.FAILURE)
        if outcome == at.MISHAP:
            _hurt(rows, facts, standing, foe, 1)
    if hindered:
        _wear(rows, foe, at.DISTRACTED, 1)
        _wear(rows, foe, at.RATTLED, 1)
    damage = rows[foe, at.DAMAGE] * power
    if facts[at.DEFENDED] and damage:
        if _use(rows, hero, at.EVASION):
            return
        if damage >= rows[hero, at.HP] + _count(rows, hero, at.SHIELDED):
            for place in range(facts[at.STANDING] - 1, -1, -1):
                guard = standing[place]
                if (
                    rows[guard, at.TRAITS] & at.BODYGUARD
                    and rows[guard, at.HP] > damage
                    and not rows[guard, at.EFFECTS] & _HELD
                ):
                    hero = guard
    dealt = _hurt(rows, facts, standing, hero, damage)
    if rows[foe, at.INFLICTS] != at.NOBODY and dealt:
        _afflict(rows, hero, rows[foe, at.INFLICTS], 0)


@compiled
def _end_shields(rows: Rows, facts: List, caster: int) -> None:
    for hero in range(facts[at.HEROES]):
        if rows[hero, at.SHIELDER] == caster:
            _wear(rows, hero, at.SHIELDED, 15)


@compiled
def _take_turn(
    rows: Rows,
    facts: List,
    standing: List,
    chances: Grid,
    packs: Grid,
    bolts: Grid,
    who: int,
    bits: int,
    begun: bool,
) -> None:
    held = rows[who, at.EFFECTS] & _HELD != 0 and not begun
    if held:
        _wear(rows, who, at.PARALYSED if _count(rows, who, at.PARALYSED) else at.FROZEN, 1)
        if not rows[who, at.EFFECTS] & _UNHOLDABLE:
            _afflict(rows, who, at.RECOVERING, 1)
    elif who >= facts[at.HEROES]:
        _foe_acts(rows, facts, standing, chances, who, bits)
    elif not (
        facts[at.SMART]
        and facts[at.FOE_HP] > 1
        and (
            _tend(rows, facts, standing, chances, packs, who, bits)
            or _scheme(rows, facts, standing, chances, packs, who, bits)
        )
    ):
        _strike(rows, facts, standing, chances, bolts, who, bits)
    rows[who, at.MARKS] |= at.ACTED * (not held)
    if rows[who, at.EFFECTS]:
        _wear(rows, who, at.RECOVERING, int(not held))
        _wear(rows, who, at.BLESSED, int(not held))
        if _count(rows, who, at.POISONED) and _stands(rows, who) and facts[at.LEADERS] and facts[at.STANDING]:
            _wound(rows, facts, standing, who, 1)
            _wear(rows, who, at.POISONED, 1)


@compiled
def _roll_initiative(rows: Rows, order: List, speeds: List, key: int) -> None:
    for who in range(len(rows)):
        rolled = 1 + _one_of(draw(key, who), 6) + rows[who, at.AGILITY]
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
def _ring(rows: Rows, order: List, links: List) -> int:
    """Join those who are up in a ring, and give the first. Turns are numbered `32 * round + who`.

    `links[who]` is what to add to reach the next turn, and `links[32 + who]` is who comes before.
    """
    first = last = at.NOBODY
    for place in range(len(rows)):
        who = order[place] & _ANYONE
        if rows[who, at.HP]:
            first = who if first == at.NOBODY else first
            if last != at.NOBODY:
                links[last & _ANYONE], links[32 + who] = who - last, last
            last = who
    links[last], links[32 + first] = 32 + first - last, last
    return first


@compiled
def _brawl(rows: Rows, facts: List, standing: List, links: List, blows: Rows, key: int, turn: int, end: int) -> int:
    """Play turns in which only HP changes, and give the last. Luck decides no branch here, except a knock-out."""
    heroes, up = facts[at.HEROES], facts[at.STANDING]
    standing[_AIM] = facts[at.TARGET]
    while turn < end:
        who, bits = turn & _ANYONE, draw(key, turn)
        whom = standing[(_one_of(bits, up) | _AIM * (who < heroes)) & _ANYONE] & _ANYONE
        luck, blow = bits >> 32 & 0xFFFFFFFF, who * 32 + whom
        hurt, damage = whom, blows[blow, 3 + _reaches(luck, blows[blow, 1]) + _reaches(luck, blows[blow, 2])]
        if luck < blows[blow, 0]:
            hurt, damage = who, 1
        hp = rows[hurt, at.HP] - damage
        rows[hurt, at.HP] = hp
        if hp <= 0 or hurt == who:
            if hp <= 0:
                rows[hurt, at.HP], before = 0, links[32 + hurt] & _ANYONE
                rows[hurt, at.MARKS] |= at.FELL
                links[before] += links[hurt]
                links[32 + ((hurt + links[hurt]) & _ANYONE)] = before
            if hurt >= heroes:
                # Less 1, the HP of an enemy who is out wraps round to the largest.
                weakest = 0xFFFF
                for foe in range(heroes & _ANYONE, len(rows) & _ANYONE):
                    weakest = min(weakest, ((rows[foe, at.HP] - 1) << 8 | foe) & 0xFFFF)
                standing[_AIM], facts[at.LEADERS] = weakest & _ANYONE, weakest < 0xFF00
            else:
                up = 0
                for hero in range(heroes & 7):
                    standing[up & 7], up = hero, up + (rows[hero, at.HP] > 0)
                facts[at.STANDING] = up
            if not (up and facts[at.LEADERS]):
                return turn
        turn += links[who]
    return end - 1


@compiled
def _fight(
    rows: Rows,
    facts: List,
    standing: List,
    order: List,
    links: List,
    chances: Grid,
    packs: Grid,
    bolts: Grid,
    blows: Rows,
    key: int,
) -> int:
    """Play from wherever the fight stands, and give the number of rounds begun."""
    first, timed_shields, rounds = 0, False, 1
    for place in range(len(rows)):
        timed_shields |= rows[place, at.SHIELDER] != at.NOBODY
        if order[place] == facts[at.TURN]:
            first = place + 1 - facts[at.ACTING]
    begun = facts[at.ACTING] != 0
    while facts[at.LEADERS] and facts[at.STANDING]:
        surprised = facts[at.SURPRISED] if facts[at.ROUND] == 1 else 0
        if facts[at.ONLY_HP] and not (first or begun or surprised):
            earlier, turn = facts[at.ROUND] - rounds, 32 * facts[at.ROUND] + _ring(rows, order, links)
            end = 32 * (earlier + at.MAX_ROUNDS + 1)
            return int(_brawl(rows, facts, standing, links, blows, key, turn, end) // 32 - earlier)
        for place in range(first, len(rows)):
            who = order[place] & _ANYONE
            if timed_shields and not begun:
                _end_shields(rows, facts, who)
            side = at.HEROES_SURPRISED if who < facts[at.HEROES] else at.ENEMIES_SURPRISED
            if _stands(rows, who) and side != surprised:
                _take_turn(
                    rows, facts, standing, chances, packs, bolts, who, draw(key, facts[at.ROUND] * 32 + who), begun
                )
                if not (facts[at.LEADERS] and facts[at.STANDING]):
                    return rounds
            begun = False
        if rounds == at.MAX_ROUNDS:
            break
        if facts[at.ROUND] == 1:
            _end_shields(rows, facts, at.NOBODY)
        first, rounds = 0, rounds + 1
        facts[at.ROUND] += 1
    return rounds


@compiled
def play_fights(
    start: Rows,
    start_facts: List,
    chances: Grid,
    packs: Grid,
    bolts: Grid,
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
    """Add fights number `first` up to `last` to the tally. `rows`, a copy of `start`, to `speeds` are scratch space."""
    for number in range(first, last):
        for who in range(len(rows)):
            for column in (at.HP, at.EFFECTS, at.MARKS, at.SUPPLIES, at.SHIELDER):
                rows[who, column] = start[who, column]
        for fact in range(at.FACTS):
            facts[fact] = start_facts[fact]
        key = draw(seed, number)
        _take_stock(rows, facts, standing)
        _roll_initiative(rows, order, speeds, key)
        tally[at.BY_ROUNDS + _fight(rows, facts, standing, order, speeds, chances, packs, bolts, blows, key)] += 1
        tally[at.WON if not facts[at.LEADERS] else at.ENDLESS if facts[at.STANDING] else at.LOST] += 1
        lost = anyone = 0
        for hero in range(facts[at.HEROES]):
            fell = int(rows[hero, at.MARKS] & at.FELL != 0)
            tally[at.EACH_FELL + hero] += fell
            lost, anyone = lost + start[hero, at.HP] - rows[hero, at.HP], anyone | fell
        tally[at.ANY_FELL] += anyone
        tally[at.BY_HP_LOST + lost] += 1
