"""The powers and plans in a fight, as rows for the kernel."""

from collections.abc import Iterable, Iterator

import numpy as np

from sixside._engine.game.repertoire import Use, deals_damage, repertoire, status_worth
from sixside._engine.rules.heroes import Hero, own_powers
from sixside._engine.rules.impacts import powers_of, uses_left
from sixside._engine.rules.plans import Plan
from sixside._engine.rules.powers import Granted, Impact, Source, Trigger
from sixside._engine.rules.talents import Attribute
from sixside._engine.rules.world import Combatant, World

from . import layout as at
from .layout import Numbers


class PowerTables:
    """The table of powers and that of their impacts, in the making."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.powers: list[Numbers] = []
        self._impacts: list[Numbers] = []

    def add_powers(self, row: Numbers, who: Combatant, *, smart: bool) -> None:
        """The combatant's row is told where they are."""
        places: dict[int, int] = {}
        for start, section in zip(_STARTS, _sections(self._world, who, smart=smart), strict=True):
            row[start] = len(self.powers)
            for kind, power in section:
                first = places.setdefault(id(power), len(self.powers))
                _describe(added := self._add(power), self._world, who, power)
                added[at.KIND], added[at.ORIGINAL] = kind, first
                row[at.TRAITS] |= kind * (start == at.TRIGGERED)
        row[at.LAST_POWER] = len(self.powers)

    def add_plans(self, plans: Iterable[Plan]) -> int:
        """The place of the first."""
        first = len(self.powers)
        for plan in plans:
            row = self._add(plan.power)
            form = {at.STRIKES: plan.is_strike, at.PICKS_A_HERO: plan.picks_a_hero and not plan.guard}
            row[at.FORM] = at.bits_of(form | {at.GUARDS: plan.guard, at.DOUSES: plan.douse, at.STRONG: plan.strong})
            row[at.FILLS], row[at.RIDER_WORTH] = plan.fills, abs(status_worth(plan)) // 2
        return first

    def _add(self, power: Granted | None) -> Numbers:
        self.powers.append(row := np.zeros(at.POWER_COLUMNS, np.int64))
        row[at.FIRST_IMPACT] = len(self._impacts)
        if power:
            self._impacts += map(_impact_row, power.impacts())
            row[at.RENEWS], row[at.ADDS] = power.source is not Source.SPELL, power.adds_to_blow
        row[at.LAST_IMPACT] = len(self._impacts)
        return row

    def stacked(self) -> tuple[Numbers, Numbers]:
        """The impacts are numbered on from the powers."""
        powers, impacts = (
            np.array(rows, np.int64).reshape(-1, at.POWER_COLUMNS) for rows in (self.powers, self._impacts)
        )
        powers[:, [at.FIRST_IMPACT, at.LAST_IMPACT]] += len(powers)
        return powers, impacts


_STARTS = (at.FIRST_POWER, at.BLOWS, at.TRIGGERED)


def weighed_against_plans(hero: Hero) -> list[Granted]:
    """In the order in which a bot weighs them."""
    powers = own_powers(hero)
    attacks = [power for power in powers if power.when is Trigger.ATTACK]
    return attacks + [power for power in powers if power.when is Trigger.ACTION and power.does_something]


def _sections(world: World, who: Combatant, *, smart: bool) -> Iterator[list[tuple[int, Granted]]]:
    ploys = repertoire(who) if smart and isinstance(who, Hero) else []
    # A lone hero never tends anyone, and leaving that out lets the fight be solved exactly.
    ploys = [ploy for ploy in ploys if ploy.use is not Use.TEND or len(world.heroes) > 1]
    blows = [ploy.power for ploy in ploys if ploy.use is Use.BLOW]
    if world.the_fight().planned and smart and isinstance(who, Hero):
        ploys, blows = [ploy for ploy in ploys if ploy.use is not Use.HOLD], weighed_against_plans(who)
    yield [(ploy.use, ploy.power) for ploy in ploys if ploy.use is not Use.BLOW]
    yield [(Use.BLOW, power) for power in blows]
    yield [(at.TRIGGER_BIT[power.when], power) for power in powers_of(who) if power.when in at.TRIGGER_BIT]


def _describe(row: Numbers, world: World, who: Combatant, power: Granted) -> None:
    used_up = power.source is Source.ITEM and power.when is Trigger.ACTION
    row[at.USES] = 1 if used_up else len(uses_left(world, who.name, power)) if power.uses else at.UNLIMITED
    rolled = len(world.combatants) + list(Attribute).index(power.roll) if power.roll else at.NO_ROLL
    row[at.ROLL] = at.WITH_ATTACK if power.when is Trigger.ATTACK else rolled
    row[at.PROVISO] = at.PROVISO_NUMBER[power.only_if] if power.only_if else at.NOBODY
    row[at.TURNS_BLOW], row[at.RESTS] = power.dodge or power.guard, not (power.uses or deals_damage(power))


def _impact_row(impact: Impact) -> Numbers:
    row = np.zeros(at.POWER_COLUMNS, np.int64)
    row[at.TARGET_KIND] = at.TARGET_NUMBER[impact.target] if impact.target else at.NOBODY
    row[at.HEALS], row[at.HURTS], row[at.CURES] = impact.heal, impact.damage, impact.cure
    row[at.STATUS] = at.STATUS_AT[impact.effect] if impact.effect else at.NOBODY
    row[at.LASTS], row[at.STATUS_WORTH] = impact.lasts, status_worth(impact)
    row[at.LIGHTS], row[at.IS_COST] = impact.light, impact.is_cost
    return row
