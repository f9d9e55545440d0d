"""HP and effects."""

from __future__ import annotations

from sixside._odds import layout as at

from .arenas import Arena, lowest
from .compiling import compiled, compiled_apart


@compiled
def count_of(arena: Arena, who: int, status: int) -> int:
    return arena.rows[who, at.EFFECTS] >> status & 15


@compiled
def wear(arena: Arena, who: int, status: int, amount: int) -> None:
    arena.rows[who, at.EFFECTS] -= min(amount, count_of(arena, who, status)) << status


@compiled
def afflict(arena: Arena, who: int, status: int, count: int) -> None:
    arena.rows[who, at.EFFECTS] += max(0, count - count_of(arena, who, status)) << status


@compiled
def cure(arena: Arena, who: int, most: int) -> None:
    for status in at.AILMENTS:
        if most and count_of(arena, who, status):
            wear(arena, who, status, 15)
            most -= 1


@compiled
def is_up(arena: Arena, who: int) -> bool:
    return bool(arena.facts[at.UP] >> who & 1)


@compiled
def standing_foes(arena: Arena) -> int:
    """A bit for each."""
    return arena.facts[at.UP] & ~arena.facts[at.ALLIES]


@compiled
def goes_on(arena: Arena) -> bool:
    return bool(arena.facts[at.LEADERS] and arena.facts[at.STANDING])


@compiled_apart
def take_stock(arena: Arena) -> None:
    """Count those who are UP, and find the enemy to aim at: a leader, or else the weakest."""
    facts, heroes, foes, foe_hp, best = arena.facts, 0, 0, 0, 1 << 30
    for hero in range(facts[at.HEROES]):
        arena.standing[heroes] = hero
        heroes += is_up(arena, hero)
    left = standing_foes(arena)
    while left:
        foe, left = lowest(left), left & left - 1
        foes, foe_hp = foes + 1, foe_hp + arena.rows[foe, at.HP]
        best = min(best, (~facts[at.LEADING] >> foe & 1) << 20 | arena.rows[foe, at.HP] << 8 | foe)
    facts[at.STANDING], facts[at.FOES], facts[at.FOE_HP], facts[at.TARGET] = heroes, foes, foe_hp, best & 255
    facts[at.LEADERS] = facts[at.UP] & facts[at.LEADING]
    if facts[at.DOUSER] != at.NOBODY and not is_up(arena, facts[at.DOUSER]):
        facts[at.DARK], facts[at.DOUSER] = 0, at.NOBODY


@compiled
def wound(arena: Arena, who: int, amount: int) -> int:
    rows, facts = arena.rows, arena.facts
    amount = min(amount, rows[who, at.HP])
    rows[who, at.HP] -= amount
    enemy = who >= facts[at.HEROES]
    facts[at.FOE_HP] -= amount * enemy
    if not rows[who, at.HP] or enemy & (who != facts[at.TARGET]):
        out = not rows[who, at.HP]
        rows[who, at.MARKS] |= at.FELL * (out & (amount > 0))
        facts[at.UP] &= ~(out << who)
        take_stock(arena)
    return amount


@compiled
def deal(arena: Arena, who: int, amount: int) -> int:
    shield = count_of(arena, who, at.SHIELDED)
    if shield:
        wear(arena, who, at.SHIELDED, amount)
        amount = max(0, amount - shield)
    return wound(arena, who, amount)


@compiled
def heal(arena: Arena, who: int, amount: int) -> None:
    recount = not arena.rows[who, at.HP] or who >= arena.facts[at.HEROES]
    arena.rows[who, at.HP] = min(arena.rows[who, at.HP] + amount, arena.rows[who, at.MAX_HP])
    if recount:
        arena.facts[at.UP] |= 1 << who
        take_stock(arena)


@compiled
def edge_of(arena: Arena, hero: int, helped: bool, hindered: bool) -> int:
    helped = helped or arena.rows[hero, at.EFFECTS] & at.HEARTENED != 0
    hindered = hindered or count_of(arena, hero, at.RATTLED) > 0
    return at.PLAIN if helped == hindered else at.ADVANTAGE if helped else at.DISADVANTAGE


@compiled
def kind_of_roll(arena: Arena, hero: int, attacking: bool) -> int:
    rows, dark = arena.rows, arena.facts[at.DARK]
    helped = rows[hero, at.TRAITS] & (at.HELPED_TO_ATTACK if attacking else at.HELPED_TO_CAST) != 0
    if not (rows[hero, at.EFFECTS] | dark | helped):
        return at.PLAIN
    hindered = attacking and (dark != 0 or count_of(arena, hero, at.DISTRACTED) > 0)
    return edge_of(arena, hero, helped, hindered) + at.BLESSING * (count_of(arena, hero, at.BLESSED) > 0)


@compiled
def spend_edges(arena: Arena, hero: int) -> None:
    wear(arena, hero, at.GUIDED, 1)
    wear(arena, hero, at.INSPIRED, 1)
    wear(arena, hero, at.RATTLED, 1)
