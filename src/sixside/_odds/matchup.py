"""A fight to be forecast, and its arrays. Every chance in them is counted by the real rules, face by face."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from sixside._engine.game.chances import chances_of, good_chances
from sixside._engine.game.repertoire import repertoire
from sixside._engine.rules.actions import Attack
from sixside._engine.rules.attempts import Purpose, Task, plan
from sixside._engine.rules.checks import Check, Edge, RollKind
from sixside._engine.rules.effects import Boon
from sixside._engine.rules.enemies import Foe, Habit
from sixside._engine.rules.fight import turn_order
from sixside._engine.rules.heroes import Hero, class_of, own_powers
from sixside._engine.rules.house import Rules
from sixside._engine.rules.items import Item
from sixside._engine.rules.powers import ATTACKS, CASTING, DODGING, Granted, Source, Trigger
from sixside._engine.rules.talents import AGI, STR, Attribute
from sixside._engine.rules.world import Combatant, Side, World

from . import layout as at
from .layout import Chances, Numbers
from .plan_tables import fill_friends, fill_plans
from .power_tables import PowerTables, weighed_against_plans

_EDGES = {Edge.NONE: at.PLAIN, Edge.ADVANTAGE: at.ADVANTAGE, Edge.DISADVANTAGE: at.DISADVANTAGE}
_GLOW = Item("glow", "glow", glows=True)


class Arrays(NamedTuple):
    """`exact[who, whom, kind]` is the chance of each outcome. After every `whom` come a hero's rolls for powers.

    `good` has the chance of a good hit that is a success, and of one that is a critical.
    """

    rows: Numbers
    facts: Numbers
    exact: Chances
    good: Chances
    powers: Numbers
    impacts: Numbers
    intents: Numbers
    friends: Numbers

    @property
    def limits(self) -> Numbers:
        """The 32-bit draws below which a roll is a mishap, a failure and a success."""
        return np.asarray(np.rint(self.exact.cumsum(axis=-1) * at.DRAWS), np.int64)

    @property
    def chances(self) -> Numbers:
        """A roll's limits, and its chances as bots compare them. Good hits lie on each side of the third limit."""
        good = self.good.sum(axis=-1, keepdims=True)
        span = (1 - self.exact[..., at.CRITICAL, None] + self.good * (-1, 1)) * (good > 0)
        shares = [self.exact * at.CERTAIN, span * at.DRAWS, good * at.CERTAIN]
        return np.concatenate([self.limits, *(np.asarray(np.rint(each), np.int64) for each in shares)], axis=-1)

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
    """The attack tactic uses no spell, ability or item, and its enemies have no habits and fight to the last.

    The party keeps its light, and a leader is still a boss.
    """
    world = replace(world, heroes=tuple(_powerless(hero, glowing=world.glowing) for hero in world.heroes))
    for foe in world.fight.foes if world.fight else ():
        enemy = replace(foe.enemy, habit=Habit.RANDOM, coward=False, boss=foe.is_boss)
        world = world.put(replace(foe, leader=False, enemy=enemy))
    return world


def _powerless(hero: Hero, *, glowing: bool) -> Hero:
    kind, pack = class_of(hero), hero.pack
    if any(power.when is not Trigger.ACTION for power in kind.gifts):
        pack = replace(pack, classes={kind.name: replace(kind, innate={})})
    return replace(hero, talents=(), items=(_GLOW,) * glowing, pack=pack)


def arrays_of(matchup: Matchup) -> Arrays:
    world = matchup.world
    rows, facts, everyone = _rows(world), _facts(matchup), len(world.combatants)
    exact = np.zeros((everyone, everyone + len(Attribute), 2 * at.BLESSING, 4))
    tables = PowerTables(world)
    for row, who in zip(rows, world.combatants, strict=True):
        tables.add_powers(row, who, smart=matchup.smart)
    facts[at.POWERS] = len(tables.powers)
    intents, friends = fill_plans(world, rows, facts, tables), fill_friends(world, facts, tables)
    arrays = Arrays(rows, facts, exact, np.zeros_like(exact[..., :2]), *tables.stacked(), intents, friends)
    for number, hero in enumerate(world.heroes):
        _fill_chances(matchup, arrays, number, hero)
    facts[at.TRIGGERS] = np.bitwise_or.reduce(rows[:, at.TRAITS]) & sum(at.TRIGGER_BIT.values())
    facts[at.TIMED_SHIELDS] = (rows[:, at.SHIELDER] != at.NOBODY).any() or at.SHIELDED in arrays.impacts[:, at.STATUS]
    facts[at.ONLY_HP] = _is_plain(world, arrays)
    return arrays


def _is_plain(world: World, arrays: Arrays) -> bool:
    """Whether HP is all that can change, and everyone simply attacks. Plans and friends are in the table of powers."""
    rows, heroes = arrays.rows, arrays.facts[at.HEROES]
    traits = rows[:, at.TRAITS] & ~(at.CASTER | at.HELPED_TO_CAST | at.BOSS | at.SEASONED)
    lively = len(arrays.powers) or rows[:, at.EFFECTS].any() or world.the_fight().fled
    return not (lively or traits.any() or (heroes > 1 and rows[heroes:, at.HABIT].any()))


def _fill_chances(matchup: Matchup, arrays: Arrays, number: int, hero: Hero) -> None:
    rules, world, row = matchup.rules, matchup.world, arrays.rows[number]
    # Counting a roll with an edge takes six times as long, so it is done only where one can come about.
    statuses = {
        *arrays.impacts[:, at.STATUS],
        *(at.STATUS_AT[e.status] for each in world.combatants for e in each.effects),
    }
    planned = world.the_fight().planned
    eventful = planned or world.dark or statuses - {at.NOBODY}
    # With no effect on them and no darkness, only the hero's sheet can give an edge.
    calm, rested = replace(world, fight=None, unlit=False, boons={}), replace(hero, effects=())

    def fill(who: int, whom: int, task: Task | Check, helped: int = 0) -> None:
        check = task if isinstance(task, Check) else plan(calm, rested, task).check
        row[at.TRAITS] |= helped * (check.edge is Edge.ADVANTAGE)
        edges = _EDGES if eventful or check.edge is not Edge.NONE else [Edge.NONE]
        for edge, blessed in product(edges, range(1 + (at.BLESSED in statuses))):
            blessing = blessed * (isinstance(task, Task) and task.attribute is STR)
            rolled, kind = replace(check, edge=edge, blessing=blessing), at.BLESSING * blessed + _EDGES[edge]
            arrays.exact[who, whom, kind] = chances_of(rules, rolled)
            if check.breaks:
                arrays.good[who, whom, kind] = good_chances(rules, rolled)

    rolls = arrays.powers[row[at.FIRST_POWER] : row[at.TRIGGERED], at.ROLL]
    for whom, attribute in enumerate(Attribute, len(arrays.rows)):
        if whom in rolls:
            fill(number, whom, Task(Purpose.SPELL, attribute), at.HELPED_TO_CAST)
    first_of: dict[int, int] = {}
    for other, foe in enumerate(matchup.foes, len(world.heroes)):
        if (twin := first_of.setdefault(foe.enemy.dl, other)) != other:
            arrays.exact[number, other], arrays.good[number, other] = (
                arrays.exact[number, twin],
                arrays.good[number, twin],
            )
            arrays.exact[other, number] = arrays.exact[twin, number]
            continue
        fill(number, other, replace(Attack(hero.name, foe.name).task(world), breaks=planned), at.HELPED_TO_ATTACK)
        if rules.house.enemy_attack == "enemy_rolls":
            fill(other, number, Check(foe.enemy.dl, RollKind.ENEMY_ATTACK, hero.agility))
        else:
            fill(other, number, Task(Purpose.DODGE, AGI, difficulty=foe.enemy.dl), at.HELPED_TO_DODGE)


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
        marks = {at.ACTED: fight.acted, at.PASSED: fight.passed}
        row[at.MARKS] = at.bits_of({bit: each.name in marked for bit, marked in marks.items()})
        row[at.SHIELDER] = next((names.index(e.caster) for e in each.effects if e.caster in names), at.NOBODY)
        if isinstance(each, Hero):
            row[at.TRAITS], row[at.DAMAGE] = at.bits_of({at.CASTER: each.is_caster, at.SEASONED: each.level > 1}), 1
        else:
            enemy = each.enemy
            row[at.TRAITS] = at.bits_of({at.LEADER: each.leader, at.BOSS: each.is_boss, at.COWARD: enemy.coward})
            row[at.HABIT], row[at.DAMAGE] = at.HABIT_NUMBER[enemy.habit], enemy.damage
    return rows


def _facts(matchup: Matchup) -> Numbers:
    world, facts = matchup.world, np.zeros(at.FACTS, np.int64)
    fight, names = world.the_fight(), [each.name for each in world.combatants]

    def those(test: Callable[[Combatant], object]) -> int:
        return at.bits_of({1 << who: test(each) for who, each in enumerate(world.combatants)})

    facts[at.HEROES], facts[at.EVERYONE], facts[at.SMART] = len(world.heroes), len(names), matchup.smart
    facts[at.DARK], facts[at.GLOWING] = world.dark, world.glowing
    facts[at.LIT] = at.UNLIMITED if world.glowing else max(0, world.lit_until - world.clock)
    # Where it is dark anyway, the douser's fall brings no light.
    doused = world.doused and (world.lit or not world.unlit)
    facts[at.DOUSER] = names.index(fight.douser or "") if doused else at.NOBODY
    facts[at.DODGES] = matchup.rules.house.enemy_attack == "hero_dodges"
    facts[at.UP] = those(lambda each: each.hp and each.name not in fight.fled)
    facts[at.ALLIES] = those(lambda each: isinstance(each, Hero) and each.name not in fight.fled)
    foes = those(lambda each: isinstance(each, Foe))
    facts[at.LEADING] = those(lambda each: isinstance(each, Foe) and each.leader) or foes
    facts[at.SURPRISED] = {None: 0, Side.HEROES: facts[at.ALLIES], Side.ENEMIES: foes}[fight.surprised]
    facts[at.ROUND], facts[at.ACTING] = fight.round, fight.acting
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
        # Against plans a bot weighs whatever it has, but puts no worth on a cure.
        weighed = weighed_against_plans(as_played) if played.the_fight().planned else []
        used += [power for power in weighed if any(it.heal or it.damage or it.effect for it in power.impacts())]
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
