"""A hero's move, chosen as a bot would."""

from __future__ import annotations

from sixside._odds import layout as at

from .combatants import afflict, count_of, cure, deal, edge_of, heal, is_up, spend_edges, use, wear
from .compiling import ANYONE, Grid, List, Rows, compiled
from .luck import outcome_of


@compiled
def _cast(rows: Rows, facts: List, standing: List, chances: Grid, hero: int, bits: int) -> int:
    """The power of a spell or of healing."""
    outcome = outcome_of(chances, hero, hero, edge_of(rows, hero, False, False), bits)
    spend_edges(rows, hero)
    if outcome == at.MISHAP:
        deal(rows, facts, standing, hero, 1)
    return max(0, outcome - at.FAILURE)


@compiled
def tend(rows: Rows, facts: List, standing: List, chances: Grid, packs: Grid, hero: int, bits: int) -> bool:
    """Look after the party as a bot would. False if there is no need."""
    traits, neediest, potion = rows[hero, at.TRAITS], hero, rows[hero, at.SUPPLIES] & 255
    if not (traits & (at.SECOND_WIND | at.HEALER) or packs[hero, at.POTIONS, potion, 0]):
        return False
    for ally in range(facts[at.HEROES] - 1, -1, -1):
        if rows[ally, at.HP] <= rows[neediest, at.HP] and not rows[ally, at.MARKS] & at.GONE:
            neediest = ally
    need = rows[neediest, at.HP]
    if need <= at.LOW_HP and packs[hero, at.POTIONS, potion, 0]:
        rows[hero, at.SUPPLIES] += 1
        heal(rows, facts, standing, neediest, packs[hero, at.POTIONS, potion, 0])
        cure(rows, neediest, len(at.AILMENTS) * packs[hero, at.POTIONS, potion, 1])
        return True
    if rows[hero, at.HP] <= 2 * at.LOW_HP and use(rows, hero, at.SECOND_WIND):
        heal(rows, facts, standing, hero, at.SECOND_WIND_HP)
        return True
    if facts[at.ROUND] % 2 or not traits & at.CLEVER:
        return False
    if traits & at.HEALER and (not need or (need <= at.LOW_HP and facts[at.STANDING] > 1)):
        heal(rows, facts, standing, neediest, _cast(rows, facts, standing, chances, hero, bits))
        return True
    for place in range(facts[at.STANDING] if traits & at.REVITALIZING_TOUCH else 0):
        ally = standing[place]
        if ally != hero and count_of(rows, ally, at.PARALYSED) > 1:
            cure(rows, ally, _cast(rows, facts, standing, chances, hero, bits))
            return True
    return False


@compiled
def scheme(rows: Rows, facts: List, standing: List, chances: Grid, packs: Grid, hero: int, bits: int) -> bool:
    """Do something better than a blow, as a bot would. False if there is nothing."""
    traits, target = rows[hero, at.TRAITS], facts[at.TARGET] & ANYONE
    if facts[at.ROUND] <= 2 and facts[at.FOE_HP] > 4:
        if facts[at.DARK] and traits & (at.TORCH | at.LIGHT_ORB):
            facts[at.DARK] = not (traits & at.TORCH or _cast(rows, facts, standing, chances, hero, bits))
            return True
        if facts[at.FOES] >= 3 and use(rows, hero, at.BATTLE_CRY):
            for foe in range(facts[at.HEROES], len(rows)):
                afflict(rows, foe, at.DISTRACTED, 1)
            return True
    flask = rows[hero, at.SUPPLIES] >> 8
    if rows[target, at.TRAITS] & at.LEADER and rows[target, at.HP] > 1 and packs[hero, at.FLASKS, flask, 0]:
        rows[hero, at.SUPPLIES] += 256
        deal(rows, facts, standing, target, packs[hero, at.FLASKS, flask, 0])
        afflict(rows, target, packs[hero, at.FLASKS, flask, 1], 0)
        return True
    outnumbered = facts[at.FOES] == 1 and facts[at.STANDING] >= 3 and facts[at.FOE_HP] > 3
    if traits & at.FREEZE_TOUCH and traits & at.CLEVER and outnumbered and not rows[target, at.EFFECTS] & at.UNHOLDABLE:
        power = _cast(rows, facts, standing, chances, hero, bits)
        if power:
            afflict(rows, target, at.FROZEN, power)
        return True
    return False


@compiled
def strike(rows: Rows, facts: List, standing: List, chances: Grid, bolts: Grid, hero: int, bits: int) -> None:
    traits, target, kind = rows[hero, at.TRAITS], facts[at.TARGET] & ANYONE, at.PLAIN
    if rows[hero, at.EFFECTS] | facts[at.DARK]:
        kind = edge_of(rows, hero, False, facts[at.DARK] != 0 or count_of(rows, hero, at.DISTRACTED) > 0)
    if traits & at.ARCANE_BOLT and bolts[hero, target, kind, edge_of(rows, hero, False, False)]:
        deal(rows, facts, standing, target, _cast(rows, facts, standing, chances, hero, bits))
        return
    if rows[hero, at.EFFECTS]:
        kind += at.BLESSING * (count_of(rows, hero, at.BLESSED) > 0)
        spend_edges(rows, hero)
        wear(rows, hero, at.DISTRACTED, 1)
    outcome = outcome_of(chances, hero, target, kind, bits)
    if outcome == at.MISHAP:
        deal(rows, facts, standing, hero, 1)
    damage, trick = max(0, outcome - at.FAILURE), False
    if traits & ~rows[hero, at.MARKS] & (at.MIGHTY_BLOW | at.DIRTY_TRICK | at.BACKSTAB):
        sturdy, effects = rows[target, at.HP] > 1, rows[target, at.EFFECTS]
        off_guard = effects & (at.HELD | 15 << at.DISTRACTED) != 0 or not rows[target, at.MARKS] & at.ACTED
        extra = int(sturdy and use(rows, hero, at.MIGHTY_BLOW)) + int(traits & at.BACKSTAB != 0 and off_guard)
        trick = sturdy and not effects & at.UNHOLDABLE and use(rows, hero, at.DIRTY_TRICK) and damage > 0
        damage += extra * (damage > 0)
    deal(rows, facts, standing, target, damage)
    if trick:
        afflict(rows, target, at.FROZEN, 1)
    if traits & at.CLEAVE and not rows[target, at.HP] and facts[at.FOES]:
        weakest = facts[at.TARGET]
        for foe in range(len(rows) - 1, facts[at.HEROES] - 1, -1):
            if is_up(rows, foe) and rows[foe, at.HP] <= rows[weakest, at.HP]:
                weakest = foe
        deal(rows, facts, standing, weakest, 1)
