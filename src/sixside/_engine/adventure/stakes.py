"""Clocks, a fight's stake, and the friends who fight beside the party."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.plans import MAX_CLOCK, MAX_PLANS, Plan
from sixside._engine.rules.powers import Target

from .entries import prepared
from .fields import EnemyId, Flag, Label, Listed, Name, Part, When, refers_to
from .outcomes import Outcomes

MAX_CLOCKS = 50


class Clock(Part):
    """A counter that stops at `size`. `about` tells the players what it brings, and `full` is what then happens.

    It is out of sight, and `each_scene` adds nothing, unless `when` holds.
    """

    title: Label | None = None
    about: Label | None = None
    size: Annotated[int, Field(ge=1, le=MAX_CLOCK * 2)]
    each_scene: Annotated[int, Field(ge=0, le=MAX_CLOCK)] = 0
    when: When | None = None
    full: Outcomes = ()

    @classmethod
    def shorthand(cls, line: str) -> Any:
        return {"size": line}


def _trick_data(data: Any) -> Any:
    return {"shows": data} if isinstance(data, str) else data


def _fills_once(data: Any) -> Any:
    return {"fills": 1, **data} if isinstance(data, dict) else data


def _fills(trick: Plan) -> Plan:
    if not trick.fills or trick.only_if:
        raise BadInput("A stake's trick always fills its clock. Leave out 'only_if:', and give 'fills:' 1 or more.")
    return trick


class FightStake(Part):
    """Enemies of the kinds in `by`, or else all, plan the `trick` on one turn in `every`."""

    clock: Annotated[Flag, refers_to("clock")]
    trick: Annotated[
        Plan,
        BeforeValidator(lambda data, info: _fills_once(prepared(Plan, _trick_data(data), info.context))),
        AfterValidator(_fills),
    ]
    by: Listed[EnemyId] = ()
    every: Annotated[int, Field(ge=1, le=6)] = 2


def _for_a_friend(plans: tuple[Plan, ...]) -> tuple[Plan, ...]:
    able = (Target.WEAKEST_ENEMY, Target.ALL_ENEMIES, Target.WEAKEST_ALLY, Target.PARTY)
    for plan in plans:
        if plan.is_strike or plan.douse or plan.fills or any(it.target not in able for it in (plan, *plan.also)):
            raise BadInput(f"A friend makes no roll, and what they do needs a 'target:' of: {', '.join(able)}.")
    return plans


class FightFriend(Part):
    name: Name
    when: When | None = None
    joins: Annotated[int, Field(ge=1, le=100)] = 1
    does: Annotated[
        tuple[Plan, ...],
        BeforeValidator(lambda data, info: prepared(tuple[Plan, ...], data, info.context)),
        Field(min_length=1, max_length=MAX_PLANS),
        AfterValidator(_for_a_friend),
    ]
