"""Enemies' plans, the stake and the party's friends, as rows for the kernel."""

import numpy as np

from sixside._engine.rules.planning import scheme_of, tricksters
from sixside._engine.rules.plans import STRIKE
from sixside._engine.rules.world import World

from . import layout as at
from .layout import Numbers
from .power_tables import PowerTables


def fill_plans(world: World, rows: Numbers, facts: Numbers, tables: PowerTables) -> Numbers:
    """Tell the rows and facts of the plans, and give each enemy's intents."""
    fight, names = world.the_fight(), [each.name for each in world.combatants]
    intents = np.zeros((len(rows), at.MOST_INTENTS, 3), np.int64)
    if not fight.planned:
        return intents
    facts[at.PLANNED], facts[at.STRIKE] = True, tables.add_plans([STRIKE])
    if stake := fight.stake:
        facts[at.FILLED], facts[at.STAKE_SIZE], facts[at.EVERY] = stake.filled, stake.size, stake.every
        facts[at.TRICK] = tables.add_plans([stake.trick])
    tricky = tricksters(world)
    for who, foe in enumerate(fight.foes, len(world.heroes)):
        row, scheme = rows[who], scheme_of(world, foe)
        usual, wounded = ([plan for plan in foe.enemy.plans if bool(plan.only_if) == hurt] for hurt in (False, True))
        row[at.FIRST_PLAN], row[at.WOUNDED_PLANS] = tables.add_plans(usual), tables.add_plans(wounded)
        row[at.LAST_PLAN] = len(tables.powers)
        row[at.PLACE] = scheme.place % (len(wounded if scheme.wounded else usual) or 1)
        row[at.TURNS], row[at.INTENTS] = scheme.turns, len(scheme.intents)
        row[at.TRICKSTER] = tricky.index(foe.name) if foe.name in tricky else at.NOBODY
        acted = not scheme.thwarted if scheme.spent else scheme.underway
        row[at.MARKS] |= at.bits_of({at.UNDERWAY: acted, at.CHANGED: scheme.wounded})
        facts[at.UNPLANNED] |= scheme.spent << who
        for slot, intent in enumerate(reversed(scheme.intents)):
            aim = names.index(intent.target) if intent.target in names else 0
            intents[who, slot] = tables.add_plans([intent.plan]), aim, intent.breaks
    return intents


def fill_friends(world: World, facts: Numbers, tables: PowerTables) -> Numbers:
    friends = [(each.joins, tables.add_plans(each.does), len(each.does)) for each in world.the_fight().friends]
    facts[at.FRIENDS] = len(friends)
    return np.array(friends, np.int64).reshape(-1, 3)
