"""Bringing an edited adventure into a game. It comes from the host's files, and so is no command of the JSON API."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from sixside._engine.adventure.model import Adventure, pack_of
from sixside._engine.game.commands.base import MEND, Move
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State

from .mend_repairs import mend, why_no_mend


@dataclass(frozen=True)
class Mend(Move):
    """`version` names the preview that was agreed to. A save holds the `adventure` once, in the event."""

    adventure: Annotated[Adventure | None, Field(exclude=True)] = field(default=None, compare=False, repr=False)
    version: str = ""

    def topic(self) -> str:
        return MEND

    def why_not(self, state: State) -> str | None:
        assert self.adventure
        if pack_of(self.adventure) != state.rules.pack:
            return "That adventure was read under another pack than this game's."
        return why_no_mend(state, self.adventure)

    def perform(self, play: GamePlay) -> None:
        assert self.adventure
        mend(play, self.adventure)
