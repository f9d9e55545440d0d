"""Making a roll that has been asked for."""

from dataclasses import dataclass

from sixside._engine.game.asked import asked_roll_takes_turn, roll_asked
from sixside._engine.game.commands.base import Move
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.rules.attempts import Task


@dataclass(frozen=True)
class RollAsked(Move):
    """Make the roll that the GM called for."""

    any_turn = True

    hero: str

    def topic(self) -> str:
        return f"hero:{self.hero}"

    def why_not(self, state: State) -> str | None:
        return None if self.hero in state.story.asked else f"{self.hero} has not been asked to roll."

    def takes_turn(self, state: State) -> bool:
        return asked_roll_takes_turn(state, self.hero)

    def task(self, state: State) -> Task:
        return state.story.asked[self.hero].task

    def perform(self, play: GamePlay) -> None:
        roll_asked(play, self.hero)


@dataclass(frozen=True)
class EnterDice(Move):
    """The faces of the real dice that were asked for. With none, the computer rolls them."""

    hero: str
    faces: tuple[int, ...] = ()

    def why_not(self, state: State) -> str | None:
        request = state.story.request
        if request is None or request.hero != self.hero:
            return f"{self.hero} has not been asked to roll."
        if self.faces and len(self.faces) != request.count:
            return f"This roll takes {request.count} {'die' if request.count == 1 else 'dice'}, not {len(self.faces)}."
        impossible = [face for face in self.faces if not 1 <= face <= 6]
        return f"A d6 cannot show {impossible[0]}: its faces are 1 to 6." if impossible else None
