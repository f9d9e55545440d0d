"""Bringing clocks and lists in from an earlier game."""

from dataclasses import dataclass

from sixside._engine.game.commands.base import GM, Aside
from sixside._engine.game.own_events import CharacterMet, OwnClockSet, ProgressCarried, ThreadOpened
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import Character, OwnClock


@dataclass(frozen=True)
class CarryIn(Aside):
    """It adds no line to the story. Each clock, thread and character replaces any of the same name."""

    clocks: tuple[OwnClock, ...] = ()
    threads: tuple[str, ...] = ()
    characters: tuple[Character, ...] = ()
    resolved: int = 0

    def topic(self) -> str:
        return GM

    def perform(self, play: GamePlay) -> None:
        for clock in self.clocks:
            play.emit(OwnClockSet(clock, quiet=True))
        for thread in self.threads:
            play.emit(ThreadOpened(thread, quiet=True))
        for character in self.characters:
            play.emit(CharacterMet(character, quiet=True))
        if self.resolved:
            play.emit(ProgressCarried(self.resolved))
