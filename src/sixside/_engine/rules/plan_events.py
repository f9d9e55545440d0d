"""What happened to enemies' plans, and to a fight's stake."""

from dataclasses import dataclass
from typing import Any

from .copying import replace
from .events import Event, FightEvent
from .plans import Intent, Plan, Scheme
from .world import Fight


def _amended(fight: Fight, who: str, **changes: Any) -> Fight:
    return replace(fight, schemes={**fight.schemes, who: replace(fight.schemes[who], **changes)})


@dataclass(frozen=True)
class PlansMade(FightEvent):
    """`changed` is set when being wounded has just given it other plans."""

    who: str
    scheme: Scheme
    changed: bool = False

    def change(self, fight: Fight) -> Fight:
        return replace(fight, schemes={**fight.schemes, self.who: self.scheme})


@dataclass(frozen=True)
class PlanShaken(FightEvent):
    """An enemy's first plan is `intent`, and now takes `left` more good hits. At 0 it is broken."""

    who: str
    intent: Intent
    left: int
    by: str = ""

    def change(self, fight: Fight) -> Fight:
        rest = fight.schemes[self.who].intents[1:]
        return _amended(fight, self.who, intents=(replace(self.intent, breaks=self.left), *rest) if self.left else rest)


@dataclass(frozen=True)
class PlanBegun(FightEvent):
    """An enemy sets about its first plan. The events after it are what comes of that."""

    who: str
    intent: Intent

    def change(self, fight: Fight) -> Fight:
        return _amended(fight, self.who, intents=fight.schemes[self.who].intents[1:], underway=self.intent.plan)


@dataclass(frozen=True)
class PlansSpent(FightEvent):
    """An enemy's turn is over. It was `foiled` if it had no plan left to begin."""

    who: str
    foiled: bool = False

    def change(self, fight: Fight) -> Fight:
        scheme = fight.schemes[self.who]
        return _amended(fight, self.who, intents=(), spent=True, thwarted=not scheme.underway)


@dataclass(frozen=True)
class OpeningMade(Event):
    """A good hit had nothing to break. The event after it inspires the `next_hero`."""

    by: str
    next_hero: str


@dataclass(frozen=True)
class LightDoused(FightEvent):
    by: str

    def change(self, fight: Fight) -> Fight:
        return replace(fight, douser=self.by)


@dataclass(frozen=True)
class StakeFilled(FightEvent):
    filled: int

    def change(self, fight: Fight) -> Fight:
        return replace(fight, stake=fight.stake and replace(fight.stake, filled=self.filled))


@dataclass(frozen=True)
class FriendActed(Event):
    who: str
    plan: Plan
    target: str = ""
