"""What a good hit earns: it breaks a plan, or else makes an opening."""

from __future__ import annotations

from sixside._odds import layout as at

from .arenas import Arena
from .blows import surely_fells
from .combatants import afflict, count_of, is_up
from .compiling import compiled
from .planning import aim_of, intents_of


@compiled
def _next_hero(arena: Arena, after: int) -> int:
    """In the turn order. One who fights alone is their own."""
    heroes, first, passed = arena.facts[at.UP] & arena.facts[at.ALLIES], at.NOBODY, False
    for place in range(arena.facts[at.EVERYONE]):
        who = arena.order[place]
        if heroes >> who & 1:
            if passed:
                return who
            first = who if first == at.NOBODY else first
        passed |= who == after
    return after if first == at.NOBODY else first


@compiled
def _would_go_on(arena: Arena, without: int) -> bool:
    return bool(arena.facts[at.LEADERS] & ~(1 << without))


@compiled
def good_hit_matters(arena: Arena, hero: int, foe: int, declared: int) -> bool:
    fells = surely_fells(arena, hero, foe, declared)
    if fells and not _would_go_on(arena, foe):
        return False
    if intents_of(arena, foe) and not fells:
        return True
    following = _next_hero(arena, hero)
    return following == hero or not count_of(arena, following, at.INSPIRED)


@compiled
def reward_good_hit(arena: Arena, hero: int, foe: int) -> None:
    first = intents_of(arena, foe) - 1
    if first >= 0 and is_up(arena, foe):
        arena.intents[foe, first, at.AIM] = aim_of(arena, foe, first)
        arena.intents[foe, first, at.BREAKS] -= 1
        arena.rows[foe, at.INTENTS] -= not arena.intents[foe, first, at.BREAKS]
    else:
        following = _next_hero(arena, hero)
        afflict(arena, following, at.INSPIRED, int(is_up(arena, following)))
