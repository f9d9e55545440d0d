"""HP and effects."""

from __future__ import annotations

from sixside._odds import layout as at

from .compiling import ANYONE, List, Rows, compiled


@compiled
def count_of(rows: Rows, who: int, status: int) -> int:
    return int(rows[who, at.EFFECTS] >> status & 15)


@compiled
def wear(rows: Rows, who: int, status: int, amount: int) -> None:
    rows[who, at.EFFECTS] -= min(amount, count_of(rows, who, status)) << status


@compiled
def afflict(rows: Rows, who: int, status: int, count: int) -> None:
    rows[who, at.EFFECTS] += max(0, count - count_of(rows, who, status)) << status


@compiled
def cure(rows: Rows, who: int, most: int) -> None:
    for status in at.AILMENTS:
        if most and count_of(rows, who, status):
            wear(rows, who, status, 15)
            most -= 1


@compiled
def is_up(rows: Rows, who: int) -> bool:
    return bool((rows[who, at.HP] != 0) & (rows[who, at.MARKS] & at.GONE == 0))


@compiled
def take_stock(rows: Rows, facts: List, standing: List) -> None:
    """Count who is up, and find the enemy to aim at: a leader, or else the weakest."""
    heroes = foes = leaders = foe_hp = 0
    for hero in range(facts[at.HEROES]):
        standing[heroes & ANYONE] = hero
        heroes += is_up(rows, hero)
    best = 1 << 30
    for foe in range(facts[at.HEROES] & ANYONE, len(rows)):
        stands, leads = is_up(rows, foe), rows[foe, at.TRAITS] & at.LEADER != 0
        foes, leaders, foe_hp = foes + stands, leaders + (stands & leads), foe_hp + stands * rows[foe, at.HP]
        best = min(best, (not stands) << 21 | (not leads) << 20 | rows[foe, at.HP] << 8 | foe)
    facts[at.STANDING], facts[at.FOES], facts[at.FOE_HP], facts[at.TARGET] = heroes, foes, foe_hp, best & 255
    facts[at.LEADERS] = leaders if facts[at.LED] else foes


@compiled
def wound(rows: Rows, facts: List, standing: List, who: int, amount: int) -> int:
    amount = min(amount, rows[who, at.HP])
    rows[who, at.HP] -= amount
    enemy = who >= facts[at.HEROES]
    facts[at.FOE_HP] -= amount * enemy
    if not rows[who, at.HP] or (enemy and who != facts[at.TARGET]):
        rows[who, at.MARKS] |= at.FELL * (amount > 0 and not rows[who, at.HP])
        take_stock(rows, facts, standing)
    return amount


@compiled
def deal(rows: Rows, facts: List, standing: List, who: int, amount: int) -> int:
    shield = count_of(rows, who, at.SHIELDED)
    if shield:
        wear(rows, who, at.SHIELDED, amount)
        amount = max(0, amount - shield)
    return wound(rows, facts, standing, who, amount)


@compiled
def heal(rows: Rows, facts: List, standing: List, who: int, amount: int) -> None:
    recount = amount and (not rows[who, at.HP] or who >= facts[at.HEROES])
    rows[who, at.HP] = min(rows[who, at.HP] + amount, rows[who, at.MAX_HP])
    if recount:
        take_stock(rows, facts, standing)


@compiled
def edge_of(rows: Rows, hero: int, helped: bool, hindered: bool) -> int:
    helped = helped or rows[hero, at.EFFECTS] & at.HEARTENED != 0
    hindered = hindered or count_of(rows, hero, at.RATTLED) > 0
    return at.PLAIN if helped == hindered else at.ADVANTAGE if helped else at.DISADVANTAGE


@compiled
def spend_edges(rows: Rows, hero: int) -> None:
    for status in (at.GUIDED, at.INSPIRED, at.RATTLED):
        wear(rows, hero, status, 1)
