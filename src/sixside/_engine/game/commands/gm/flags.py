"""A human GM's hold on what a written adventure remembers."""

from dataclasses import dataclass

from sixside._engine.adventure.model import Adventure, counters_of
from sixside._engine.game.commands.base import Ruling
from sixside._engine.game.own_events import FlagOverruled
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.rules.errors import require_range
from sixside._engine.rules.names import look_up, slug

MAX_COUNT = 1_000


def flags_of(adventure: Adventure) -> list[str]:
    """Its flags and counters, less its clocks."""
    return sorted(counters_of(adventure) - adventure.clocks.keys())


@dataclass(frozen=True)
class SetFlag(Ruling):
    """Give one of the adventure's flags or counters a value. 0 clears a flag. Players see only what follows from it."""

    flag: str
    value: int = 1

    def _name(self, state: State) -> str:
        return look_up("flag or counter", self.flag, {name: name for name in flags_of(state.adventure)})

    def why_not(self, state: State) -> str | None:
        if slug(self.flag) in state.adventure.clocks:
            return f"{self.flag} is a clock. Wind it on or back instead."
        require_range("A counter", self.value, -MAX_COUNT, MAX_COUNT)
        name = self._name(state)
        return f"{name} is {self.value} already." if state.story.flags.get(name, 0) == self.value else None

    def perform(self, play: GamePlay) -> None:
        play.count(name := self._name(play.state), self.value)
        play.emit(FlagOverruled(name, self.value))
