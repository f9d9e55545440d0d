"""A human GM's own clocks. Open and secret ones are named apart, so that neither can give the other away."""

from dataclasses import dataclass, replace

from sixside._engine.game.commands.base import MAX_SAYING, Ruling
from sixside._engine.game.own_events import OwnClockRemoved, OwnClockSet
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import OwnClock, State
from sixside._engine.rules.errors import require_range
from sixside._engine.rules.names import clean_line, look_up

MAX_OWN_CLOCKS, MAX_SEGMENTS = 12, 12


def _clock(state: State, title: str, *, secret: bool) -> OwnClock:
    known = {clock.title: clock for clock in state.story.own_clocks if clock.secret == secret}
    return look_up("secret clock" if secret else "open clock of yours", title, known)


def _why_no_room(state: State, new: OwnClock) -> str | None:
    alike = [each for each in state.story.own_clocks if each.secret == new.secret]
    kind = "secret" if new.secret else "open"
    if any(each.key == new.key for each in alike):
        return f"One of your {kind} clocks is called {new.title} already. Choose another title."
    return f"You have {MAX_OWN_CLOCKS} {kind} clocks. Remove one first." if len(alike) >= MAX_OWN_CLOCKS else None


def wind(play: GamePlay, clock: OwnClock, by: int) -> None:
    if (filled := max(0, min(clock.size, clock.filled + by))) != clock.filled:
        play.emit(OwnClockSet(replace(clock, filled=filled), clock.filled))


@dataclass(frozen=True)
class StartClock(Ruling):
    """Start a clock of your own. `about` says what happens when it is full. Players never hear of a `secret` one.

    In solo play, one that `ticks` gains a segment for each die that falls below the tension.
    """

    title: str
    size: int = 6
    filled: int = 0
    about: str = ""
    secret: bool = False
    ticks: bool = False

    def is_secret(self) -> bool:
        return self.secret

    def _clock(self) -> OwnClock:
        require_range("A clock's size", self.size, 2, MAX_SEGMENTS)
        require_range("What is filled of that clock", self.filled, 0, self.size)
        title = clean_line("A clock's title", self.title, 60)
        about = self.about.strip() and clean_line("What a clock brings", self.about, MAX_SAYING)
        return OwnClock(title, self.size, self.filled, about, self.secret, self.ticks)

    def why_not(self, state: State) -> str | None:
        return _why_no_room(state, self._clock())

    def perform(self, play: GamePlay) -> None:
        play.emit(OwnClockSet(self._clock()))


@dataclass(frozen=True)
class MoveClock(Ruling):
    """Wind one of your own clocks on, or back. It stops at full and at empty."""

    title: str
    by: int = 1
    secret: bool = False

    def is_secret(self) -> bool:
        return self.secret

    def why_not(self, state: State) -> str | None:
        clock = _clock(state, self.title, secret=self.secret)
        if clock.filled == (clock.size if self.by > 0 else 0) and self.by:
            return f"{clock.title} is {'full' if clock.filled else 'empty'} already."
        return None if self.by else "Say how far to wind it."

    def perform(self, play: GamePlay) -> None:
        wind(play, _clock(play.state, self.title, secret=self.secret), self.by)


@dataclass(frozen=True)
class RemoveClock(Ruling):
    title: str
    secret: bool = False

    def is_secret(self) -> bool:
        return self.secret

    def perform(self, play: GamePlay) -> None:
        play.emit(OwnClockRemoved(_clock(play.state, self.title, secret=self.secret)))


@dataclass(frozen=True)
class RevealClock(Ruling):
    """Show the players a secret clock, as it stands."""

    title: str

    def why_not(self, state: State) -> str | None:
        return _why_no_room(state, replace(_clock(state, self.title, secret=True), secret=False))

    def perform(self, play: GamePlay) -> None:
        clock = _clock(play.state, self.title, secret=True)
        play.emit(OwnClockRemoved(clock, quiet=True))
        play.emit(OwnClockSet(replace(clock, secret=False)))
