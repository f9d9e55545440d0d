"""Those who are waiting for the host to let them in. They keep asking, so none of this is saved."""

from collections.abc import Callable
from dataclasses import dataclass

from sixside._engine.rules.errors import IllegalCommand, SixsideError
from sixside._engine.rules.names import clean_line

from .requests import Forbidden

MOST_WAITING = 8
# Long enough to switch to another app and tell the host that you are there.
WAIT_SECONDS = 120


class Unapproved(SixsideError):
    """The host approves each newcomer, and has not answered this one."""


@dataclass
class Newcomer:
    """`name` is only what they say. `token` will open their seat."""

    name: str
    token: str
    watcher: bool
    remote: bool
    asked_at: float
    turned_down: bool = False


class Newcomers:
    """Each has an id that the host may see."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._known: dict[str, Newcomer] = {}

    @property
    def waiting(self) -> dict[str, Newcomer]:
        return {key: each for key, each in self._known.items() if not each.turned_down}

    def has_heard_from(self, key: str) -> bool:
        """It counts as their asking again."""
        if newcomer := self._known.get(key):
            newcomer.asked_at = self._clock()
            if newcomer.turned_down:
                raise Forbidden("The host has not let you in.")
        return newcomer is not None

    def add(self, key: str, name: str, token: str, *, watcher: bool, remote: bool) -> None:
        if len(self.waiting) >= MOST_WAITING:
            raise IllegalCommand("Too many people are waiting to join. Tell your host, and try again.")
        self._known[key] = Newcomer(clean_line("Your name", name), token, watcher, remote, self._clock())

    def named(self, key: str) -> Newcomer:
        if key not in self.waiting:
            raise IllegalCommand("They are no longer waiting.")
        return self._known[key]

    def forget(self, key: str) -> None:
        self._known.pop(key, None)

    def forget_those_gone(self) -> bool:
        """Whether there were any."""
        gone = [key for key, each in self._known.items() if self._clock() - each.asked_at > WAIT_SECONDS]
        for key in gone:
            self.forget(key)
        return bool(gone)
