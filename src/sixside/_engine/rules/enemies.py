"""Kinds of enemy, and the foes that stand in a fight."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from .effects import Affected, Effect, Status
from .emblems import Emblem
from .errors import refuse, require_range
from .names import Word, listing, tidy_lines
from .plans import MAX_PLANS, Plan
from .powers import Granted, Power, Source, Target, Trigger

MIN_DL, MAX_DL = 2, 6
MAX_ENEMY_HP = 50
MAX_FOES = 24

_TRIGGERS = (Trigger.HITTING, Trigger.FELLING, Trigger.BEING_HIT, Trigger.ALLY_HIT, Trigger.FIGHT_START)


class Habit(Word):
    """Whom an enemy picks on."""

    RANDOM = "random"
    WEAKEST = "weakest"
    STRONGEST = "strongest"
    CASTERS = "casters"


class Health(Word):
    """What can be told of someone's HP by looking."""

    UNHURT = "unhurt"
    SCRATCHED = "scratched"
    WOUNDED = "wounded"
    REELING = "reeling"
    OUT = "knocked out"

    @classmethod
    def of(cls, hp: int, max_hp: int) -> "Health":
        if hp in (0, max_hp):
            return cls.UNHURT if hp else cls.OUT
        return cls.SCRATCHED if hp * 3 > max_hp * 2 else cls.WOUNDED if hp * 3 > max_hp else cls.REELING


@dataclass(frozen=True)
class Enemy:
    """A bestiary entry. A `coward` runs once it is down to 1 HP. `attacks` are verbs for the story, like `bites`.

    `inflicts` is a short way to write the commonest of its `powers`: an effect that comes with its hits.

    Under `enemy_plans` it takes its `plans` in turn. At half its HP it changes to any that wait for that, and the
    story tells `when_wounded`. A `boss` has several plans at once.
    """

    id: str
    name: str
    dl: int
    hp: int
    about: str = ""
    agility: int = 2
    damage: int = 1
    inflicts: Status | None = None
    habit: Habit = Habit.RANDOM
    coward: bool = False
    attacks: tuple[str, ...] = ()
    powers: tuple[Power, ...] = field(default=(), metadata={"max_length": 5})
    plans: tuple[Plan, ...] = field(default=(), metadata={"max_length": MAX_PLANS})
    when_wounded: str = ""
    boss: bool = False
    emblem: Emblem = Emblem.SKULL

    def __post_init__(self) -> None:
        require_range("An enemy's dl", self.dl, MIN_DL, MAX_DL)
        require_range("An enemy's hp", self.hp, 1, MAX_ENEMY_HP)
        require_range("An enemy's agility", self.agility, 0, 6)
        require_range("An enemy's damage", self.damage, 1, 5)
        misfits = (number for number, power in enumerate(self.powers) if power.when not in _TRIGGERS)
        advice = f"An enemy's power needs a 'when:' of {listing(_TRIGGERS, 'or')}."
        refuse([*((("powers", number, "when"), advice) for number in misfits), *tidy_lines(self, when_wounded=300)])

    @cached_property
    def _granted(self) -> tuple[Granted, ...]:
        short = [_inflicting(self.inflicts)] if self.inflicts else []
        return tuple(power.granted(Source.ABILITY, self.name) for power in (*short, *self.powers))


def _inflicting(status: Status) -> Power:
    return Power(when=Trigger.HITTING, target=Target.ENEMY, effect=status)


def enemy_in_short(enemy: Enemy) -> Enemy:
    """With `inflicts` for a first power that does no more, which is how programs and older saves know it."""
    status = enemy.powers[0].effect if enemy.powers and not enemy.inflicts else None
    simple = status and enemy.powers[0] == _inflicting(status)
    return replace(enemy, inflicts=status, powers=enemy.powers[1:]) if simple else enemy


def powers_of_enemy(enemy: Enemy) -> tuple[Granted, ...]:
    return enemy._granted


@dataclass(frozen=True)
class Foe(Affected):
    """One enemy in one fight. When its `leader` is out, a side gives up."""

    name: str
    enemy: Enemy
    hp: int
    leader: bool = False
    effects: tuple[Effect, ...] = ()

    @property
    def max_hp(self) -> int:
        return self.enemy.hp

    @property
    def is_boss(self) -> bool:
        return self.leader or self.enemy.boss

    @property
    def is_bolting(self) -> bool:
        return self.enemy.coward and self.hp == 1 < self.max_hp

    @property
    def agility(self) -> int:
        return self.enemy.agility
