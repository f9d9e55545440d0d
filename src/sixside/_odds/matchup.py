"""A fight to be forecast, and its arrays. Every chance in them is counted by the real rules, face by face."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from sixside._engine.game.chances import chances_of
from sixside._engine.game.repertoire import repertoire
from sixside._engine.rules.actions import Attack
from sixside._engine.rules.attempts import Purpose, Task, plan
from sixside._engine.rules.checks import Check, Edge, RollKind
from sixside._engine.rules.effects import Boon
from sixside._engine.rules.enemies import Foe, Habit
from sixside._engine.rules.fight import turn_order
from sixside._engine.rules.heroes import Hero, class_of, own_powers
from sixside._engine.rules.house import Rules
from sixside._engine.rules.powers import ATTACKS, CASTING, DODGING, Granted, Source, Trigger
from sixside._engine.rules.talents import AGI, STR, Attribute
from sixside._engine.rules.world import Side, World

from . import layout as at
from .layout import Chances, Numbers
from .power_tables import fill_powers

_EDGES = {Edge.NONE: at.PLAIN, Edge.ADVANTAGE: at.ADVANTAGE, Edge.DISADVANTAGE: at.DISADVANTAGE}


class Arrays(NamedTuple):
    """`exact[who, whom, kind]` is the chance of each outcome. After every `whom` come a hero's rolls for powers."""

    rows: Numbers
    facts: Numbers
    exact: Chances
    powers: Numbers
    impacts: Numbers

    @property
    def limits(self) -> Numbers:
        """The 32-bit draws below which a roll is a mishap, a failure and a success."""
        return np.asarray(np.rint(self.exact.cumsum(axis=-1) * at.DRAWS), np.int64)

    @property
    def chances(self) -> Numbers:
        """A roll's limits, and then each outcome's chance as bots compare them."""
        return np.concatenate([self.limits, np.asarray(np.rint(self.exact * at.CERTAIN), np.int64)], axis=-1)

    @property
    def blows(self) -> Numbers:
        """For a fight in which only HP changes, a row for each `32 * who + whom`.

        It holds the draw below which the striker is hurt instead; two draws at which the damage changes; and the
        damage below, between and above those.
        """
        heroes, everyone, limits = self.facts[at.HEROES], len(self.rows), self.limits[:, : len(self.rows)]
        blows = np.zeros((everyone, 32, 8), np.int64)
        blows[:, :everyone, :3] = limits[:, :, at.PLAIN, :3]
        blows[:heroes, :everyone, :3] = limits[:heroes, :, at.DISADVANTAGE * self.facts[at.DARK], :3]
        blows[:, :, 3:6] = self.rows[:, at.DAMAGE, None, None] * (0, 1, 2)
        if self.facts[at.DODGES]:
            dodges = blows[heroes:]
            dodges[:, :, 1:3], dodges[:, :, 0] = dodges[:, :, :2].copy(), 0
            dodges[:, :, 3:6] = dodges[:, :, 4:5] * (2, 1, 0)
        return blows.reshape(-1, 8)


@dataclass(frozen=True)
class Matchup:
    """`world` holds a fight that has begun. Unless `smart`, it has been stripped to what the attack tactic uses."""

    rules: Rules
    world: World
    smart: bool
    left_out: tuple[str, ...] = ()
    # What powers took from the party as the fight began.
    hp_lost: int = 0

    @property
    def foes(self) -> tuple[Foe, ...]:
        return self.world.the_fight().foes


def stripped(world: World) -> World:
    """The attack tactic uses no spell, ability or item, and its enemies have no habits and fight to the last."""
    heroes = tuple(map(_powerless, world.heroes))
    world = replace(world, heroes=heroes, unlit=world.dark, lit_until=0)
    for foe in world.fight.foes if world.fight else ():
        world = world.put(replace(foe, leader=False, enemy=replace(foe.enemy, habit=Habit.RANDOM, coward=False)))
    return world


def _powerless(hero: Hero) -> Hero:
    kind, pack = class_of(hero), hero.pack
    if any(power.when is not Trigger.ACTION for power in kind.gifts):
        pack = replace(pack, classes={kind.name: replace(kind, innate={})})
    return replace(hero, talents=(), items=(), pack=pack)


def arrays_of(matchup: Matchup) -> Arrays:
    world = matchup.world
    rows, facts, everyone = _rows(world), _facts(matchup), len(world.combatants)
    exact = np.zeros((everyone, everyone + len(Attribute), 2 * at.BLESSING, 4))
    arrays = Arrays(rows, facts, exact, *fill_powers(world, rows, smart=matchup.smart))
    for number, hero in enumerate(world.heroes):
        _fill_chances(matchup, arrays, number, hero)
    facts[at.TRIGGERS] = np.bitwise_or.reduce(rows[:, at.TRAITS]) & sum(at.TRIGGER_BIT.values())
    facts[at.TIMED_SHIELDS] = (rows[:, at.SHIELDER] != at.NOBODY).any() or at.SHIELDED in arrays.impacts[:, at.STATUS]
    facts[at.ONLY_HP] = _is_plain(arrays)
    return arrays


def _is_plain(arrays: Arrays) -> bool:
    """Whether HP is all that can change, and everyone simply attacks."""
    rows, heroes = arrays.rows, arrays.facts[at.HEROES]
    traits = rows[:, at.TRAITS] & ~(at.CASTER | at.HELPED_TO_CAST)
    lively = len(arrays.powers) or rows[:, at.EFFECTS].any() or (rows[:, at.MARKS] & at.GONE).any()
    return not (lively or traits.any() or (heroes > 1 and rows[heroes:, at.HABIT].any()))


def _fill_chances(matchup: Matchup, arrays: Arrays, number: int, hero: Hero) -> None:
    rules, world, row = matchup.rules, matchup.world, arrays.rows[number]
    # Counting a roll with an edge takes six times as long, so it is done only where one can come about.
    statuses = {
        *arrays.impacts[:, at.STATUS],
        *(at.STATUS_AT[e.status] for each in world.combatants for e in each.effects),
    }
    eventful = world.dark or statuses - {at.NOBODY}
    # With no effect on them and no darkness, only the hero's sheet can give an edge.
    calm, rested = replace(world, unlit=False, boons={}), replace(hero, effects=())

    def fill(who: int, whom: int, task: Task | Check, helped: int = 0) -> None:
        check = task if isinstance(task, Check) else plan(calm, rested, task).check
        row[at.TRAITS] |= helped * (check.edge is Edge.ADVANTAGE)
        edges = _EDGES if eventful or check.edge is not Edge.NONE else [Edge.NONE]
        for edge, blessed in product(edges, range(1 + (at.BLESSED in statuses))):
            blessing = blessed * (isinstance(task, Task) and task.attribute is STR)
            chances = chances_of(rules, replace(check, edge=edge, blessing=blessing))
            arrays.exact[who, whom, at.BLESSING * blessed + _EDGES[edge]] = chances

    rolls = arrays.powers[row[at.FIRST_POWER] : row[at.TRIGGERED], at.ROLL]
    for whom, attribute in enumerate(Attribute, len(arrays.rows)):
        if whom in rolls:
            fill(number, whom, Task(Purpose.SPELL, attribute), at.HELPED_TO_CAST)
    first_of: dict[int, int] = {}
    for other, foe in enumerate(matchup.foes, len(world.heroes)):
        if (twin := first_of.setdefault(foe.enemy.dl, other)) != other:
            arrays.exact[number, other] = arrays.exact[number, twin]
            arrays.exact[other, number] = arrays.exact[twin, number]
            continue
        fill(number, other, Attack(hero.name, foe.name).task(world), at.HELPED_TO_ATTACK)
        if rules.house.enemy_attack == "enemy_rolls":
            fill(other, number, Check(foe.enemy.dl, RollKind.ENEMY_ATTACK, hero.agility))
        else:
            fill(other, number, Task(Purpose.DODGE, AGI, difficulty=foe.enemy.dl), at.HELPED_TO_DODGE)


def _bits(truths: dict[int, object]) -> int:
    return sum(bit for bit, true in truths.items() if true)


def _rows(world: World) -> Numbers:
    fight, names = world.the_fight(), [each.name for each in world.combatants]
    level = replace(world, fight=replace(fight, initiative=dict.fromkeys(names, 0)))
    on_a_tie = turn_order(level, names[0], 0)
    rows = np.zeros((len(names), at.COLUMNS), np.int64)
    for row, each in zip(rows, world.combatants, strict=True):
        row[at.HP], row[at.MAX_HP], row[at.AGILITY] = each.hp, each.max_hp, each.agility
        row[at.EFFECTS] = sum(min(effect.count, 15) << at.STATUS_AT[effect.status] for effect in each.effects)
        row[at.INITIATIVE] = fight.initiative.get(each.name, at.NOBODY)
        row[at.TIE_BREAK] = len(names) - on_a_tie.index(each.name)
        marks = {at.ACTED: fight.acted, at.GONE: fight.fled, at.PASSED: fight.passed}
        row[at.MARKS] = _bits({bit: each.name in marked for bit, marked in marks.items()})
        row[at.SHIELDER] = next((names.index(e.caster) for e in each.effects if e.caster in names), at.NOBODY)
        if isinstance(each, Hero):
            row[at.TRAITS], row[at.DAMAGE] = at.CASTER * each.is_caster, 1
        else:
            enemy = each.enemy
            row[at.TRAITS] = _bits({at.LEADER: each.leader, at.COWARD: enemy.coward})
            row[at.HABIT], row[at.DAMAGE] = at.HABIT_NUMBER[enemy.habit], enemy.damage
    return rows


def _facts(matchup: Matchup) -> Numbers:
    world, facts = matchup.world, np.zeros(at.FACTS, np.int64)
    fight, names = world.the_fight(), [each.name for each in world.combatants]
    facts[at.DARK], facts[at.HEROES] = world.dark, len(world.heroes)
    facts[at.DODGES] = matchup.rules.house.enemy_attack == "hero_dodges"
    facts[at.LED] = any(foe.leader for foe in fight.foes)
    facts[at.SURPRISED] = {None: 0, Side.HEROES: at.HEROES_SURPRISED, Side.ENEMIES: at.ENEMIES_SURPRISED}[
        fight.surprised
    ]
    facts[at.ROUND], facts[at.ACTING] = max(1, fight.round), fight.acting
    facts[at.TURN] = names.index(fight.turn) if fight.turn else at.NOBODY
    return facts


def counts_in_fights(power: Granted) -> bool:
    if power.when is Trigger.ALWAYS:
        return power.glow or any(roll in (ATTACKS, CASTING, DODGING) for roll in power.helps)
    return power.does_something or power.dodge or power.guard


def unmodelled(world: World, played: World) -> list[str]:
    """What is in `world` that could sway the fight, but that the forecast of `played` does not use."""
    unused: list[str] = []
    for hero, as_played in zip(world.heroes, played.heroes, strict=True):
        ploys, has = repertoire(as_played), own_powers(as_played)
        used = [ploy.power for ploy in ploys] + [power for power in has if power.when is not Trigger.ACTION]
        powers = [each for each in own_powers(hero) if each.source is not Source.HEALING and counts_in_fights(each)]
        unused += [power.name for power in powers if power not in used]
        carried = [ploy.item for ploy in ploys] + [item for item in as_played.items if not item.usable]
        telling = (
            item for item in hero.items if item.usable or any(counts_in_fights(p) and not p.glow for p in item.granted)
        )
        unused += [item.name for item in telling if item not in carried]
    pairs: Sequence[tuple[Foe, Foe]] = list(zip(world.the_fight().foes, played.the_fight().foes, strict=True))
    unused += [
        f"how {foe.enemy.name} behaves"
        for foe, other in pairs
        if (foe.enemy, foe.leader) != (other.enemy, other.leader)
    ]
    return list(
        dict.fromkeys([*map(str, unused), *["the party's preparation"] * bool(world.boons.get(Boon.PREPARATION))])
    )
