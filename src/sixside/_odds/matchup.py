"""A fight to be forecast, and its arrays. Every chance in them is counted by the real rules, face by face."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixside._engine.game.tactics import CLEVER_ENOUGH, flasks, potions, torches, worth
from sixside._engine.rules.actions import Attack
from sixside._engine.rules.attempts import Purpose, Task, plan
from sixside._engine.rules.checks import Check, Edge, Odds, RollKind, odds_of, table_modifier
from sixside._engine.rules.effects import Boon, Status
from sixside._engine.rules.enemies import Foe, Habit
from sixside._engine.rules.fight import turn_order
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.tables import CRITICAL, MISHAP
from sixside._engine.rules.talents import AGI, INT, Ability, HeroClass, Spell
from sixside._engine.rules.world import Side, Span, Try, World

from . import layout as at

Numbers = NDArray[np.int64]
Chances = NDArray[np.float64]
OUTSIDE_FIGHTS = (Ability.STEALTH, Ability.TRAP_SENSE)
_EDGES = {Edge.NONE: at.PLAIN, Edge.ADVANTAGE: at.ADVANTAGE, Edge.DISADVANTAGE: at.DISADVANTAGE}


class Arrays(NamedTuple):
    """`exact[who, whom, kind]` is the chance of each outcome; a hero's casting is at [hero, hero].

    `bolts[hero, foe, attack's edge, casting's edge]` is 1 where a bot would cast Arcane Bolt.
    """

    rows: Numbers
    facts: Numbers
    exact: Chances
    packs: Numbers
    bolts: Numbers

    @property
    def limits(self) -> Numbers:
        """The 32-bit draws below which a roll is a mishap, a failure and a success."""
        return np.asarray(np.rint(self.exact.cumsum(axis=-1) * at.DRAWS), np.int64)

    @property
    def blows(self) -> Numbers:
        """For a fight in which only HP changes, a row for each `32 * who + whom`.

        It holds the draw below which the striker is hurt instead; two draws at which the damage changes; and the
        damage below, between and above those.
        """
        heroes, everyone, limits = self.facts[at.HEROES], len(self.rows), self.limits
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

    @property
    def foes(self) -> tuple[Foe, ...]:
        return self.world.the_fight().foes


def stripped(world: World) -> World:
    """The attack tactic uses no spell, ability or item, and its enemies have no habits and fight to the last."""
    heroes = tuple(replace(hero, talents=(), items=()) for hero in world.heroes)
    world = replace(world, heroes=heroes, unlit=world.dark, lit_until=0)
    for foe in world.fight.foes if world.fight else ():
        world = world.put(replace(foe, leader=False, enemy=replace(foe.enemy, habit=Habit.RANDOM, coward=False)))
    return world


def odds_for(rules: Rules, check: Check) -> Odds:
    """On a table, every roll with one modifier has the same odds, which need be counted only once."""
    if rules.table and abs(modifier := table_modifier(rules, rules.table, check)) <= 100:
        check = Check(modifier, difficulty=0, edge=check.edge)
    return odds_of(rules, check)


@lru_cache(maxsize=4096)
def _chances(rules: Rules, check: Check) -> tuple[float, ...]:
    """An outcome that only special dice give, such as a fumble, plays as a plain failure."""
    odds = odds_for(rules, check)
    mishap, critical = (odds.outcomes.get(name, 0) for name in (MISHAP, CRITICAL))
    return tuple(map(float, (mishap, 1 - odds.success - mishap, odds.success - critical, critical)))


def attack_check(world: World, hero: Hero, foe: Foe) -> Check:
    """With the hero's weapon, but with no edge or blessing."""
    return replace(plan(world, hero, Attack(hero.name, foe.name).task(world)).check, edge=Edge.NONE, blessing=0)


def defence_check(rules: Rules, world: World, hero: Hero, foe: Foe) -> Check:
    if rules.house.enemy_attack == "enemy_rolls":
        return Check(foe.enemy.dl, RollKind.ENEMY_ATTACK, hero.agility)
    return replace(plan(world, hero, Task(Purpose.DODGE, AGI, difficulty=foe.enemy.dl)).check, edge=Edge.NONE)


def arrays_of(matchup: Matchup) -> Arrays:
    world = matchup.world
    everyone, heroes = world.combatants, world.heroes
    arrays = Arrays(
        _rows(world),
        _facts(matchup),
        np.zeros((len(everyone), len(everyone), 2 * at.BLESSING, 4)),
        np.zeros((len(heroes), 2, 1 + max(len(hero.items) for hero in heroes), 2), np.int64),
        np.zeros((len(heroes), len(everyone), len(_EDGES), len(_EDGES)), np.int64),
    )
    for number, hero in enumerate(heroes):
        _fill_chances(matchup, arrays, number, hero)
        for place, item in enumerate(potions(hero)):
            arrays.packs[number, at.POTIONS, place] = item.heals, item.cures
        for place, item in enumerate(flasks(hero)):
            arrays.packs[number, at.FLASKS, place] = (
                item.damage,
                at.STATUS_AT[item.inflicts] if item.inflicts else at.NOBODY,
            )
    arrays.facts[at.DEFENDED] = (arrays.rows[: len(heroes), at.TRAITS] & (at.EVASION | at.BODYGUARD)).any()
    arrays.facts[at.ONLY_HP] = _is_plain(arrays)
    return arrays


def _is_plain(arrays: Arrays) -> bool:
    """Whether HP is all that can change, and everyone simply attacks."""
    rows, facts = arrays.rows, arrays.facts
    heroes, foes = rows[: facts[at.HEROES]], rows[facts[at.HEROES] :]
    tricks = heroes[:, at.TRAITS] & ~(at.CASTER | at.CLEVER | (at.HEALER if len(heroes) == 1 else 0))
    lively = (
        rows[:, at.EFFECTS].any() or (rows[:, at.MARKS] & at.GONE).any() or (foes[:, at.INFLICTS] != at.NOBODY).any()
    )
    habits = foes[:, at.TRAITS].any() or (len(heroes) > 1 and foes[:, at.HABIT].any())
    return not (lively or habits or (facts[at.SMART] and (tricks.any() or arrays.packs.any())))


def _fill_chances(matchup: Matchup, arrays: Arrays, number: int, hero: Hero) -> None:
    rules, world = matchup.rules, matchup.world
    # Counting a roll with an edge takes six times as long, so it is done only where one can come about.
    sources = [world.dark, *(each.effects for each in world.combatants), *(foe.enemy.inflicts for foe in matchup.foes)]
    sources += [
        Ability.BATTLE_CRY in each.talents or any(item.inflicts for item in flasks(each)) for each in world.heroes
    ]
    edges = _EDGES if any(sources) else {Edge.NONE: at.PLAIN}
    blessed = hero.count(Status.BLESSED) or any(foe.enemy.inflicts is Status.BLESSED for foe in matchup.foes)
    casting = replace(plan(world, hero, Task(Purpose.SPELL, INT)).check, edge=Edge.NONE)
    for edge, kind in edges.items():
        arrays.exact[number, number, kind] = _chances(rules, replace(casting, edge=edge))
    first_of: dict[int, int] = {}
    for other, foe in enumerate(matchup.foes, len(world.heroes)):
        if (twin := first_of.setdefault(foe.enemy.dl, other)) != other:
            arrays.exact[number, other], arrays.exact[other, number] = (
                arrays.exact[number, twin],
                arrays.exact[twin, number],
            )
            arrays.bolts[number, other] = arrays.bolts[number, twin]
            continue
        attack, defence = attack_check(world, hero, foe), defence_check(rules, world, hero, foe)
        for edge, kind in edges.items():
            arrays.exact[other, number, kind] = _chances(rules, replace(defence, edge=edge))
            arrays.exact[number, other, kind] = _chances(rules, replace(attack, edge=edge))
            if blessed:
                blessing = int(hero.attack_attribute == "STR")
                arrays.exact[number, other, at.BLESSING + kind] = _chances(
                    rules, replace(attack, edge=edge, blessing=blessing)
                )
            for cast_edge, cast_kind in edges.items() if Spell.ARCANE_BOLT in hero.talents else ():
                bolt, blow = (
                    odds_for(rules, replace(casting, edge=cast_edge)),
                    odds_for(rules, replace(attack, edge=edge)),
                )
                arrays.bolts[number, other, kind, cast_kind] = worth(bolt) > worth(blow)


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
            row[at.TRAITS], row[at.DAMAGE] = _hero_traits(each), 1
            row[at.MARKS] |= _bits(
                {bit: Try(Span.FIGHT, each.name, used) in world.tried for used, bit in at.TALENT_BIT.items()}
            )
        else:
            enemy = each.enemy
            row[at.TRAITS] = _bits({at.LEADER: each.leader, at.COWARD: enemy.coward})
            row[at.HABIT], row[at.DAMAGE] = at.HABIT_NUMBER[enemy.habit], enemy.damage
            row[at.INFLICTS] = at.STATUS_AT[enemy.inflicts] if enemy.inflicts else at.NOBODY
    return rows


def _hero_traits(hero: Hero) -> int:
    talents = _bits({bit: talent in hero.talents for talent, bit in at.TALENT_BIT.items()})
    kind = {at.HEALER: hero.hero_class is HeroClass.HEALER, at.CASTER: hero.is_caster}
    return talents | _bits({**kind, at.CLEVER: hero.intelligence >= CLEVER_ENOUGH, at.TORCH: torches(hero)})


def _facts(matchup: Matchup) -> Numbers:
    world, facts = matchup.world, np.zeros(at.FACTS, np.int64)
    fight, names = world.the_fight(), [each.name for each in world.combatants]
    facts[at.DARK], facts[at.HEROES], facts[at.SMART] = world.dark, len(world.heroes), matchup.smart
    facts[at.DODGES] = matchup.rules.house.enemy_attack == "hero_dodges"
    facts[at.LED] = any(foe.leader for foe in fight.foes)
    facts[at.SURPRISED] = {None: 0, Side.HEROES: at.HEROES_SURPRISED, Side.ENEMIES: at.ENEMIES_SURPRISED}[
        fight.surprised
    ]
    facts[at.ROUND], facts[at.ACTING] = max(1, fight.round), fight.acting
    facts[at.TURN] = names.index(fight.turn) if fight.turn else at.NOBODY
    return facts


def unmodelled(world: World, played: World) -> list[str]:
    """What is in `world` that could sway the fight, but that the forecast of `played` does not use."""
    unused: list[str] = []
    for hero, as_played in zip(world.heroes, played.heroes, strict=True):
        used = [*potions(as_played), *flasks(as_played), *torches(as_played)]
        used += [item for item in as_played.items if not item.usable]
        talents = [t for t in hero.talents if t not in OUTSIDE_FIGHTS]
        unused += [talent for talent in talents if talent not in at.TALENT_BIT or talent not in as_played.talents]
        unused += [item.name for item in hero.items if (item.usable or item.attack or item.ward) and item not in used]
    pairs: Sequence[tuple[Foe, Foe]] = list(zip(world.the_fight().foes, played.the_fight().foes, strict=True))
    unused += [
        f"how {foe.enemy.name} behaves"
        for foe, other in pairs
        if (foe.enemy, foe.leader) != (other.enemy, other.leader)
    ]
    return list(
        dict.fromkeys([*map(str, unused), *["the party's preparation"] * bool(world.boons.get(Boon.PREPARATION))])
    )
