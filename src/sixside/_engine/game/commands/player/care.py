"""Seeing to everyone's hurts at once."""

from dataclasses import dataclass

from sixside._engine.game.commands.base import CARE, Move
from sixside._engine.game.events import PatchingBegan
from sixside._engine.game.patching import next_care
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State


@dataclass(frozen=True)
class PatchUp(Move):
    """Have these `healers`, or else everyone, try each healing and cure that is open to them. It uses no item."""

    healers: tuple[str, ...] = ()

    def topic(self) -> str:
        # It moves nothing on, so it must not make the party's decision stale.
        return CARE

    def why_not(self, state: State) -> str | None:
        names = [state.world.hero(name).name for name in self.healers]
        return None if next_care(state, names) else "There is no patching up to be done just now."

    def perform(self, play: GamePlay) -> None:
        play.emit(PatchingBegan(tuple(self.healers)))
