"""What an enemy can mean to do under the house rule `enemy_plans`, and what a fight can have at stake."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property

from .errors import Fault, refuse
from .names import listing, tidy_lines
from .powers import MAX_ALSO, PICKED, Granted, Impact, Proviso, Source, Target, Trigger, stray_names, up_to

MAX_PLANS, MAX_CLOCK = 12, 12


@dataclass(frozen=True, kw_only=True)
class Plan(Impact):
    """A power that is in view before it is used. At `when: attack` it is a strike, and otherwise it needs no roll.

    `shows` follows the enemy's name while it is in view. It `says` a line as it happens, and another when `broken`.
    """

    shows: str = ""
    says: str = ""
    broken: str = ""
    when: Trigger = Trigger.ACTION
    only_if: Proviso | None = None
    also: tuple[Impact, ...] = field(default=(), metadata={"max_length": MAX_ALSO})
    guard: bool = False
    douse: bool = False
    fills: int = up_to(3)
    strong: bool = False

    def __post_init__(self) -> None:
        refuse([*tidy_lines(self, shows=80, says=200, broken=200), *_faults(self)])
        # Making the power checks it.
        _ = self.power

    @property
    def is_strike(self) -> bool:
        return self.when is Trigger.ATTACK

    @property
    def picks_a_hero(self) -> bool:
        return self.is_strike or self.target is Target.ENEMY

    @cached_property
    def power(self) -> Granted | None:
        """What it does that a hero's power could."""
        if not (self.does_something or self.also):
            return None
        impact = {each.name: getattr(self, each.name) for each in fields(Impact)}
        return Granted(**impact, when=self.when, also=self.also, source=Source.ABILITY, label=self.shows)


def _faults(plan: Plan) -> Iterator[Fault]:
    if plan.when not in (Trigger.ACTION, Trigger.ATTACK):
        yield ("when",), "A plan is a strike, at 'when: attack', or else has no 'when:'."
    if plan.only_if not in (None, Proviso.WOUNDED):
        yield ("only_if",), "A plan can wait only for 'only_if: wounded'."
    if plan.target in PICKED and plan.target is not Target.ENEMY:
        others = [each for each in Target if each not in PICKED or each is Target.ENEMY]
        yield ("target",), f"A plan cannot pick an ally. Choose {listing(others, 'or')}."
    if plan.light:
        yield ("light",), "A plan cannot give the party light. 'douse: yes' puts it out."
    if plan.guard and (plan.is_strike or plan.does_something or plan.douse or plan.fills):
        yield ("guard",), "Guarding takes the whole turn. Make the rest a plan of its own."
    if not (plan.shows or plan.says or plan.is_strike or plan.guard):
        yield (), "Say what the players see coming, such as 'shows: winds up a heavy blow'."
    for key in ("shows", "says", "broken"):
        yield from stray_names(key, getattr(plan, key))


STRIKE = Plan(when=Trigger.ATTACK)


@dataclass(frozen=True)
class Intent:
    """A plan in view: whom it is aimed at, and the good hits that it would take to break it."""

    plan: Plan = STRIKE
    target: str = ""
    breaks: int = 1


@dataclass(frozen=True)
class Scheme:
    """One enemy's plans for its next turn. It makes new ones once these are `spent`.

    `turns` counts the times that it has planned, and `place` is where it has got to in its list. It is `thwarted`
    if it has had no turn, or its last came to nothing. `underway` is the plan that it has most lately begun this turn.
    """

    intents: tuple[Intent, ...] = ()
    turns: int = 0
    place: int = 0
    thwarted: bool = False
    wounded: bool = False
    underway: Plan | None = None
    spent: bool = False


@dataclass(frozen=True)
class Stake:
    """A clock that enemies fill with `trick`, on one turn in `every`. `by` holds their ids; with none, all try."""

    clock: str
    size: int
    trick: Plan
    filled: int = 0
    by: tuple[str, ...] = ()
    every: int = 2

    @property
    def lost(self) -> bool:
        return self.filled >= self.size


@dataclass(frozen=True)
class Friend:
    """One who fights beside the party and cannot be hurt. From round `joins`, each round begins with one of `does`."""

    name: str
    does: tuple[Plan, ...]
    joins: int = 1

    def plan_for(self, number: int) -> Plan:
        return self.does[max(0, number - self.joins) % len(self.does)]
