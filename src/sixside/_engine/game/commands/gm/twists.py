"""A human GM's choice of what a mishap or a critical adds."""

from dataclasses import dataclass

from sixside._engine.game.commands.base import MAX_TELLING, Ruling
from sixside._engine.game.events import Narrated
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.game.twists import Consequence, consequences, settle
from sixside._engine.rules.names import clean_text, listing


@dataclass(frozen=True)
class SettleTwist(Ruling):
    """Choose what the oldest waiting mishap or critical adds, and tell it in your own words if you like."""

    consequence: Consequence
    text: str = ""

    def why_not(self, state: State) -> str | None:
        if not state.story.twists:
            return "No mishap or critical is waiting."
        fitting = consequences(state.world, state.story.twists[0])
        return None if self.consequence in fitting else f"That does not fit this roll. Choose {listing(fitting, 'or')}."

    def perform(self, play: GamePlay) -> None:
        if self.text.strip():
            play.emit(Narrated(clean_text("A description", self.text, MAX_TELLING)))
        settle(play, self.consequence)
