"""Turning a hero's task into a check: skills, items, help, darkness and effects. Listing and rolling both use this."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from .checks import Check, Edge, RollKind, contest_chance, odds_of, opposed
from .effects import Boon, Status
from .heroes import Hero
from .house import Rules
from .names import Word
from .tables import Grade
from .talents import AGI, STEALTH, STR, TINKERING, TRICKERY, Ability, Attribute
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

    A contest has a `rival`, whose rating is `against`.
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


_EDGES: dict[Status, Factor] = {
    Status.GUIDED: Factor("Guiding Light", "advantage"),
    Status.INSPIRED: Factor("inspired", "advantage"),
    Status.RATTLED: Factor("rattled", "disadvantage"),
}


def plan(world: World, hero: Hero, task: Task) -> Attempt:
    attacking = task.purpose is Purpose.ATTACK
    skill = None if task.purpose in _UNSKILLED else task.skill
    spends = [status for status in _EDGES if hero.count(status)]
    factors = [_EDGES[status] for status in spends]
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
    )
    if blessing:
        factors.append(Factor("Blessing of Strength", blessing))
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
    factors = []
    if skill and (skill in hero.skills or (skill == STEALTH and Ability.STEALTH in hero.talents)):
        factors.append(Factor(skill.replace("-", " ").capitalize(), 1))
    if Ability.TRAP_SENSE in hero.talents and (task.purpose is Purpose.TRAP or skill == TINKERING):
        factors.append(Factor(Ability.TRAP_SENSE.value, "advantage"))
    if skill and (tool := next((item for item in hero.items if item.skill == skill), None)):
        factors.append(Factor(tool.name, "advantage"))
    if task.purpose is Purpose.ATTACK and (weapons := [item for item in hero.items if item.attack]):
        weapon = max(weapons, key=lambda item: item.attack)
        factors.append(Factor(weapon.name, weapon.attack))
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
