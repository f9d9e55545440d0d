"""Turning a hero's task into a check: skills, items, help, darkness and effects. Listing and rolling both use this."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from .checks import Check, Edge, RollKind, contest_chance, odds_of, opposed
from .effects import Boon, Status
from .heroes import Hero, carried_powers, own_powers
from .house import Rules
from .names import Word
from .powers import ATTACKS, CASTING, DODGING, TRAPS
from .tables import Grade
from .talents import AGI, STEALTH, STR, TRICKERY, Attribute
from .world import World


class Purpose(Word):
    CHECK = "check"
    TRAP = "trap"
    ATTACK = "attack"
    SPELL = "spell"
    HEALING = "healing"
    DODGE = "dodge"
    FLEE = "flee"
    PARLEY = "parley"
    ENEMY_ATTACK = "enemy_attack"
    CONTEST = "contest"


# A mishap on these hurts whoever rolled; on the others it rattles them.
RISKY = (Purpose.ATTACK, Purpose.SPELL, Purpose.HEALING)
_UNSKILLED = (*RISKY, Purpose.DODGE)


@dataclass(frozen=True)
class Task:
    """What is asked of a hero. `what` names the feat or spell, and `target` whom it is aimed at.

    A contest has a `rival`, whose rating is `against`. An attack `breaks` if a good hit would earn anything.
    """

    purpose: Purpose
    attribute: Attribute
    what: str = ""
    target: str = ""
    skill: str | None = None
    grade: Grade = Grade.STANDARD
    difficulty: int | None = None
    bonus: int = 0
    sight: bool = False
    helper: str | None = None
    edge: Edge = Edge.NONE
    rival: str = ""
    against: int = 0
    breaks: bool = False


@dataclass(frozen=True)
class Factor:
    """One reason why a roll is easier or harder than the bare attribute."""

    source: str
    effect: int | Literal["advantage", "disadvantage"]


@dataclass(frozen=True)
class Attempt:
    """A roll that `who` is about to make, and the effects and boons that it will use up."""

    who: str
    task: Task
    check: Check
    factors: tuple[Factor, ...] = ()
    spends: tuple[Status, ...] = ()
    boons: tuple[Boon, ...] = ()


_EDGES: dict[Status, Literal["advantage", "disadvantage"]] = {
    Status.GUIDED: "advantage",
    Status.INSPIRED: "advantage",
    Status.RATTLED: "disadvantage",
}
_KINDS_OF_ROLL = {
    Purpose.ATTACK: ATTACKS,
    Purpose.SPELL: CASTING,
    Purpose.HEALING: CASTING,
    Purpose.DODGE: DODGING,
    Purpose.TRAP: TRAPS,
}


def plan(world: World, hero: Hero, task: Task) -> Attempt:
    attacking = task.purpose is Purpose.ATTACK
    skill = None if task.purpose in _UNSKILLED else task.skill
    spends = [status for status in _EDGES if hero.count(status)]
    factors = [Factor(hero.pack.giver_of(s) if s is Status.GUIDED else s.value, _EDGES[s]) for s in spends]
    if attacking and hero.count(Status.DISTRACTED):
        spends.append(Status.DISTRACTED)
        factors.append(Factor("distracted", "disadvantage"))
    boons = _boons(world, task, skill)
    factors += [Factor(boon.value, "advantage") for boon in boons]
    factors += _from_sheet(hero, task, skill) + _from_circumstances(world, hero, task)
    effects = [factor.effect for factor in factors]
    blessing = int(task.attribute is STR and hero.count(Status.BLESSED) > 0)
    check = Check(
        hero.rating(task.attribute),
        RollKind.ATTACK if attacking else RollKind.SUCCESS_ROLL,
        task.difficulty,
        task.grade,
        sum(effect for effect in effects if isinstance(effect, int)),
        Edge.of("advantage" in effects, "disadvantage" in effects),
        blessing,
        task.breaks,
    )
    if blessing:
        factors.append(Factor(hero.pack.giver_of(Status.BLESSED), blessing))
    return Attempt(hero.name, task, check, tuple(factors), tuple(spends), boons)


def chance_of(rules: Rules, attempt: Attempt) -> Fraction:
    """The chance of passing the check or, in a contest, of winning it."""
    if against := attempt.task.against:
        return contest_chance(rules, attempt.check, opposed(attempt.check, against))
    return odds_of(rules, attempt.check).success


def _boons(world: World, task: Task, skill: str | None) -> tuple[Boon, ...]:
    """One boon at most: advantage does not stack, so a second would be wasted."""
    if world.boons.get(Boon.ILLUSION) and skill in (STEALTH, TRICKERY):
        return (Boon.ILLUSION,)
    if world.boons.get(Boon.PREPARATION) and task.purpose not in (Purpose.SPELL, Purpose.HEALING, Purpose.DODGE):
        return (Boon.PREPARATION,)
    return ()


def _from_sheet(hero: Hero, task: Task, skill: str | None) -> list[Factor]:
    """The best bonus and an advantage from what the hero knows, and the same from what they carry."""
    factors, rolls = [], (skill, _KINDS_OF_ROLL.get(task.purpose))
    learnt = [(1, hero.pack.skill_name(skill))] if skill and skill in hero.skills else []
    for powers, bonuses in ((own_powers(hero), learnt), (carried_powers(hero), [])):
        helping = [power for power in powers if power.helps and any(roll in power.helps for roll in rolls)]
        if bonuses := bonuses + [(power.bonus, str(power.label)) for power in helping if power.bonus]:
            bonus, source = max(bonuses, key=lambda each: each[0])
            factors.append(Factor(source, bonus))
        factors += [Factor(str(power.label), "advantage") for power in helping if power.advantage][:1]
    return factors


def _from_circumstances(world: World, hero: Hero, task: Task) -> list[Factor]:
    factors = []
    if task.bonus:
        factors.append(Factor("circumstances", task.bonus))
    if task.edge is not Edge.NONE:
        source = "a distracted enemy" if task.purpose is Purpose.DODGE else "how things stand"
        factors.append(Factor(source, "advantage" if task.edge is Edge.ADVANTAGE else "disadvantage"))
    if task.helper:
        factors.append(Factor(f"{task.helper}'s help", "advantage"))
    if (task.purpose is Purpose.ATTACK or (task.sight and task.purpose not in _UNSKILLED)) and world.dark:
        factors.append(Factor("darkness", "disadvantage"))
    if hero.count(Status.PARALYSED) and not world.fight and task.attribute in (STR, AGI):
        factors.append(Factor("paralysis", "disadvantage"))
    return factors
