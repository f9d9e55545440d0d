"""An enemy's move, by the book or by its plans, and a friend's."""

from __future__ import annotations

from sixside._odds import layout as at

from .arenas import Arena
from .blows import land_blow
from .combatants import deal, edge_of, goes_on, is_up, spend_edges, take_stock, wear
from .compiling import compiled, compiled_apart
from .impacts import is_idle, work
from .luck import draw, outcome_of
from .planning import aim_of, can_douse, intents_of, is_bolting, pick_hero


@compiled
def _strike(arena: Arena, foe: int, hero: int, declared: int, bits: int) -> None:
    rows = arena.rows
    hindered = rows[foe, at.EFFECTS] & at.HINDERED != 0
    if arena.facts[at.DODGES]:
        edge = edge_of(arena, hero, hindered or rows[hero, at.TRAITS] & at.HELPED_TO_DODGE != 0, False)
        times = max(0, at.SUCCESS - outcome_of(arena, foe, hero, edge, bits))
        spend_edges(arena, hero)
    else:
        outcome = outcome_of(arena, foe, hero, at.DISADVANTAGE * hindered, bits)
        times = max(0, outcome - at.FAILURE)
        if outcome == at.MISHAP:
            deal(arena, foe, 1)
    if hindered:
        wear(arena, foe, at.DISTRACTED, 1)
        wear(arena, foe, at.RATTLED, 1)
    land_blow(arena, foe, hero, rows[foe, at.DAMAGE] * times, declared)


@compiled_apart
def _carry_out_plans(arena: Arena, foe: int, bits: int) -> None:
    rows, facts, powers = arena.rows, arena.facts, arena.powers
    while intents_of(arena, foe) and is_up(arena, foe) and goes_on(arena):
        slot = rows[foe, at.INTENTS] - 1
        plan, aim = arena.intents[foe, slot, at.PLAN], aim_of(arena, foe, slot)
        rows[foe, at.INTENTS] = slot
        rows[foe, at.MARKS] |= at.UNDERWAY
        power = plan if powers[plan, at.FIRST_IMPACT] < powers[plan, at.LAST_IMPACT] else at.NOBODY
        if powers[plan, at.FORM] & at.STRIKES:
            rows[foe, at.MARKS] &= ~at.JUST_BLESSED
            _strike(arena, foe, aim, power, draw(bits, slot))
        elif power != at.NOBODY:
            work(arena, power, foe, at.NOBODY, aim, 1)
        if powers[plan, at.FORM] & at.DOUSES and can_douse(arena) and is_up(arena, foe):
            facts[at.DARK], facts[at.DOUSER] = 1, foe
        facts[at.FILLED] += powers[plan, at.FILLS]


@compiled
def foe_acts(arena: Arena, foe: int, bits: int) -> None:
    if is_bolting(arena, foe) and not intents_of(arena, foe):
        arena.facts[at.UP] &= ~(1 << foe)
        take_stock(arena)
    elif arena.facts[at.PLANNED]:
        _carry_out_plans(arena, foe, bits)
    else:
        _strike(arena, foe, pick_hero(arena, foe, bits), at.NOBODY, bits)


@compiled_apart
def friends_act(arena: Arena) -> None:
    """A friend is no combatant, so a hero stands for their side."""
    facts, friends = arena.facts, arena.friends
    for friend in range(facts[at.FRIENDS]):
        since = facts[at.ROUND] - friends[friend, at.JOINS]
        deed, hero = friends[friend, at.FIRST_DEED] + since % friends[friend, at.DEEDS], arena.standing[0]
        if since >= 0 and facts[at.STANDING] and not is_idle(arena, deed, hero, at.NOBODY, at.NOBODY):
            work(arena, deed, hero, at.NOBODY, at.NOBODY, 1)
