"""Kinds of enemy, and the foes that stand in a fight."""

from dataclasses import dataclass

from .effects import Affected, Effect, Status
from .errors import require_range
from .names import Word

MIN_DL, MAX_DL = 2, 6
MAX_ENEMY_HP = 50
MAX_FOES = 24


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
    """A bestiary entry. A `coward` runs once it is down to 1 HP. `attacks` are verbs for the story, like `bites`."""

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

    def __post_init__(self) -> None:
        require_range("An enemy's dl", self.dl, MIN_DL, MAX_DL)
        require_range("An enemy's hp", self.hp, 1, MAX_ENEMY_HP)
        require_range("An enemy's agility", self.agility, 0, 6)
        require_range("An enemy's damage", self.damage, 1, 5)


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
    def agility(self) -> int:
        return self.enemy.agility
