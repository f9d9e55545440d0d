"""What can be upon a hero, an enemy or the whole party for a while."""

from dataclasses import dataclass

from .names import Word


class Status(Word):
    SHIELDED = "shielded"
    GUIDED = "guided"
    BLESSED = "blessed"
    INSPIRED = "inspired"
    RATTLED = "rattled"
    POISONED = "poisoned"
    PARALYSED = "paralysed"
    FROZEN = "frozen"
    DISTRACTED = "distracted"
    # Has lost a turn, and cannot be held again until it has acted.
    RECOVERING = "recovering"


class Boon(Word):
    """An edge that the whole party shares until someone uses it."""

    ILLUSION = "illusion"
    PREPARATION = "preparation"
    DIVERSION = "diversion"


HOLDS = (Status.PARALYSED, Status.FROZEN)
# Worst first: the order in which a cure ends them.
BAD_EFFECTS = (*HOLDS, Status.POISONED, Status.DISTRACTED, Status.RATTLED)
USUAL_COUNT = {Status.POISONED: 3, Status.PARALYSED: 2}


@dataclass(frozen=True)
class Effect:
    """`count` is the turns, rolls or damage left. `caster` is set on a shield that was cast in a fight."""

    status: Status
    count: int = 1
    caster: str = ""


class Affected:
    """What heroes and foes have in common."""

    hp: int
    effects: tuple[Effect, ...]

    def count(self, status: Status) -> int:
        for effect in self.effects:
            if effect.status is status:
                return effect.count
        return 0

    @property
    def ailments(self) -> list[Status]:
        return [status for status in BAD_EFFECTS if self.count(status)] if self.effects else []

    @property
    def can_be_held(self) -> bool:
        return not any(self.count(status) for status in (*HOLDS, Status.RECOVERING))


def hold_on(who: Affected) -> Status | None:
    """The effect that costs them their turn, if one does."""
    return next((status for status in HOLDS if who.count(status)), None) if who.effects else None
