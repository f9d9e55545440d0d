"""An enemy's move."""

from __future__ import annotations

from sixside._odds import layout as at

from .blows import land_blow
from .combatants import deal, edge_of, spend_edges, take_stock, wear
from .compiling import ANYONE, Grid, List, Rows, compiled
from .luck import one_of, outcome_of


@compiled
def _appeal(rows: Rows, hero: int, habit: int) -> int:
    if habit == at.CASTERS:
        return int(rows[hero, at.TRAITS] & at.CASTER)
    return int(rows[hero, at.HP] if habit == at.STRONGEST else -rows[hero, at.HP])


@compiled
def _victim(rows: Rows, facts: List, standing: List, habit: int, bits: int) -> int:
    if habit == at.RANDOM:
        return int(standing[one_of(bits, facts[at.STANDING]) & 7] & ANYONE)
    best, tied = -(1 << 30), 0
    for place in range(facts[at.STANDING]):
        appeal = _appeal(rows, standing[place], habit)
        best, tied = max(best, appeal), 1 if appeal > best else tied + (appeal == best)
    chosen, place = one_of(bits, tied), -1
    while chosen >= 0:
        place += 1
        chosen -= _appeal(rows, standing[place], habit) == best
    return int(standing[place])


@compiled
def foe_acts(
    rows: Rows, facts: List, standing: List, chances: Grid, powers: Rows, impacts: Rows, foe: int, bits: int
) -> None:
    if rows[foe, at.TRAITS] & at.COWARD and rows[foe, at.HP] == 1 < rows[foe, at.MAX_HP]:
        rows[foe, at.MARKS] |= at.GONE
        take_stock(rows, facts, standing)
        return
    hero, hindered = _victim(rows, facts, standing, rows[foe, at.HABIT], bits), rows[foe, at.EFFECTS] & at.HINDERED != 0
    if facts[at.DODGES]:
        edge = edge_of(rows, hero, hindered or rows[hero, at.TRAITS] & at.HELPED_TO_DODGE != 0, False)
        times = max(0, at.SUCCESS - outcome_of(chances, foe, hero, edge, bits))
        spend_edges(rows, hero)
    else:
        outcome = outcome_of(chances, foe, hero, at.DISADVANTAGE * hindered, bits)
        times = max(0, outcome - at.FAILURE)
        if outcome == at.MISHAP:
            deal(rows, facts, standing, foe, 1)
    if hindered:
        wear(rows, foe, at.DISTRACTED, 1)
        wear(rows, foe, at.RATTLED, 1)
    land_blow(rows, facts, standing, powers, impacts, foe, hero, rows[foe, at.DAMAGE] * times, at.NOBODY)
