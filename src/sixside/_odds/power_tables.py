"""The powers in a fight, as rows for the kernel."""

from collections.abc import Iterator

import numpy as np

from sixside._engine.game.repertoire import Use, deals_damage, repertoire, status_worth
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.impacts import powers_of, uses_left
from sixside._engine.rules.powers import Granted, Impact, Source, Trigger
from sixside._engine.rules.talents import Attribute
from sixside._engine.rules.world import Combatant, World

from . import layout as at
from .layout import Numbers


def fill_powers(world: World, rows: Numbers, *, smart: bool) -> tuple[Numbers, Numbers]:
    """The table of powers and that of their impacts. Each combatant's row is told where their own are."""
    powers: list[Numbers] = []
    impacts: list[Numbers] = []
    for row, who in zip(rows, world.combatants, strict=True):
        for start, section in zip(_STARTS, _sections(world, who, smart=smart), strict=True):
            row[start] = len(powers)
            for kind, power in section:
                powers.append(_power_row(world, who, kind, power, len(impacts)))
                impacts += map(_impact_row, power.impacts())
                row[at.TRAITS] |= kind * (start == at.TRIGGERED)
        row[at.LAST_POWER] = len(powers)
    return _stacked(powers), _stacked(impacts)


_STARTS = (at.FIRST_POWER, at.BLOWS, at.TRIGGERED)


def _stacked(rows: list[Numbers]) -> Numbers:
    return np.array(rows, np.int64).reshape(-1, at.COLUMNS)


def _sections(world: World, who: Combatant, *, smart: bool) -> Iterator[list[tuple[int, Granted]]]:
    ploys = repertoire(who) if smart and isinstance(who, Hero) else []
    # A lone hero never tends anyone, and leaving that out lets the fight be solved exactly.
    ploys = [ploy for ploy in ploys if ploy.use is not Use.TEND or len(world.heroes) > 1]
    yield [(ploy.use, ploy.power) for ploy in ploys if ploy.use is not Use.BLOW]
    yield [(ploy.use, ploy.power) for ploy in ploys if ploy.use is Use.BLOW]
    yield [(at.TRIGGER_BIT[power.when], power) for power in powers_of(who) if power.when in at.TRIGGER_BIT]


def _power_row(world: World, who: Combatant, kind: int, power: Granted, first_impact: int) -> Numbers:
    row, attacking = np.zeros(at.COLUMNS, np.int64), power.when is Trigger.ATTACK
    used_up = power.source is Source.ITEM and power.when is Trigger.ACTION
    row[at.KIND] = kind
    row[at.USES] = 1 if used_up else len(uses_left(world, who.name, power)) if power.uses else at.UNLIMITED
    rolled = len(world.combatants) + list(Attribute).index(power.roll) if power.roll else at.NO_ROLL
    row[at.ROLL] = at.WITH_ATTACK if attacking else rolled
    row[at.PROVISO] = at.PROVISO_NUMBER[power.only_if] if power.only_if else at.NOBODY
    row[at.RENEWS], row[at.TURNS_BLOW] = power.source is not Source.SPELL, power.dodge or power.guard
    row[at.ADDS], row[at.RESTS] = power.adds_to_blow, not (power.uses or deals_damage(power))
    row[at.FIRST_IMPACT], row[at.LAST_IMPACT] = first_impact, first_impact + len(power.impacts())
    return row


def _impact_row(impact: Impact) -> Numbers:
    row = np.zeros(at.COLUMNS, np.int64)
    row[at.TARGET_KIND] = at.TARGET_NUMBER[impact.target] if impact.target else at.NOBODY
    row[at.HEALS], row[at.HURTS], row[at.CURES] = impact.heal, impact.damage, impact.cure
    row[at.STATUS] = at.STATUS_AT[impact.effect] if impact.effect else at.NOBODY
    row[at.LASTS], row[at.STATUS_WORTH] = impact.lasts, status_worth(impact)
    row[at.LIGHTS], row[at.IS_COST] = bool(impact.light), impact.is_cost
    return row
