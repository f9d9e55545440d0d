"""The base of every command that the rules alone do not cover."""

from dataclasses import dataclass
from typing import ClassVar

from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.rules.actions import Action
from sixside._engine.rules.attempts import Task

PARTY, UNDO, ORACLE, GM, CARE, MEND = "party", "undo", "oracle", "gm", "care", "mend"
MAX_SAYING, MAX_TELLING = 200, 4_000


@dataclass(frozen=True)
class Move:
    # Whether it can be a hero's action in a fight.
    in_fights: ClassVar[bool] = False
    # Whether it concerns one hero only, and so does not answer the party's decision.
    personal: ClassVar[bool] = False
    # Whether a hero who is knocked out can do it.
    while_down: ClassVar[bool] = False
    # Whether it needs no turn, and so can be done at any point in a fight.
    any_turn: ClassVar[bool] = False

    def topic(self) -> str | None:
        """The decision that it answers, if that is neither the party's nor one hero's."""
        return None

    def why_not(self, state: State) -> str | None:
        return None

    def takes_turn(self, state: State) -> bool:
        return self.in_fights

    def task(self, state: State) -> Task | None:
        """The roll that this calls for."""
        return None

    def perform(self, play: GamePlay) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Aside(Move):
    """About the table rather than in the story: legal at any moment, and passed over by undo."""


@dataclass(frozen=True)
class Ruling(Move):
    """A human GM's command. Before one that `interrupts`, the computer rolls any dice that play is waiting for."""

    interrupts: ClassVar[bool] = False

    def topic(self) -> str:
        return PARTY if self.interrupts else GM

    def is_secret(self) -> bool:
        return False


Command = Action | Move


def is_aside(command: Command | None) -> bool:
    """Undo passes over a secret too. Otherwise what can be undone would tell the players that there was one."""
    return isinstance(command, Aside) or (isinstance(command, Ruling) and command.is_secret())


def actor_of(command: Command) -> str | None:
    """The hero that a command is for, if it is for one."""
    return getattr(command, "hero", None)


def why_no_help(state: State, hero: str | None, helper: str | None, *, allowed: bool) -> str | None:
    if helper is None:
        return None
    if not allowed or state.world.fight:
        return "Nobody can help with that."
    if helper == hero:
        return f"{hero} cannot be their own helper."
    return None if state.world.hero(helper).hp else f"{helper} is knocked out."
