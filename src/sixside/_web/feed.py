"""Following one seat's view, for a stream or a socket. A slow reader gets the latest, never a queue of old ones."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from msgspec.structs import asdict

from sixside._session.seat_view import seat_view
from sixside._session.view_types import SeatView
from sixside._storage.seatings import HOST

from .site import Seated, TooMany

MAX_FEEDS = 10
PING_SECONDS = 5

# A view's fields, by name.
Parts = dict[str, object]


def has_room_for_a_feed(sitting: Seated) -> bool:
    """Each seat has its own limit, so that none can lock another out."""
    host = sitting.previewing or sitting.seat == HOST
    return host or sitting.session.presence.streams(sitting.seat) < MAX_FEEDS


def require_room_for_a_feed(sitting: Seated) -> None:
    if not has_room_for_a_feed(sitting):
        raise TooMany("This seat has too many windows open. Close some.")


class Feed:
    """It lasts while the seat does, and its reader is still `welcome`. `view` is the latest, whole."""

    def __init__(self, sitting: Seated, after: int | None, edition: str | None, welcome: Callable[[], bool]) -> None:
        self._sitting, self._after, self._edition, self._welcome = sitting, after, edition, welcome
        self.view: SeatView | None = None
        self._parts: Parts = {}
        self._place_in_story: object = None
        self._woken, self._changed, self._nudged = asyncio.Event(), True, False
        self._ping: asyncio.TimerHandle | None = None

    @property
    def is_open(self) -> bool:
        session = self._sitting.session
        return not session.closed and session.has(self._sitting.seat) and self._welcome()

    @contextmanager
    def followed(self) -> Iterator[None]:
        """The seat is online meanwhile."""
        session = self._sitting.session
        session.listeners.add(self._notice_change)
        try:
            with nullcontext() if self._sitting.previewing else session.presence.attended(self._sitting.seat):
                session.tick()
                yield
        finally:
            session.listeners.discard(self._notice_change)
            if self._ping:
                self._ping.cancel()

    def nudge(self) -> None:
        """Have `next` answer, even if nothing has changed."""
        self._nudged = True
        self._woken.set()

    async def next(self) -> Parts | None:
        """Waits for the parts that have changed. After a nudge or a silence there may be none. None is the end."""
        while self.is_open:
            self._woken.clear()
            changes, self._changed = self._changes() if self._changed else {}, False
            if changes or self._nudged:
                if self._ping:
                    self._ping.cancel()
                self._ping, self._nudged = asyncio.get_running_loop().call_later(PING_SECONDS, self.nudge), False
                return changes
            await self._woken.wait()
        return None

    def _notice_change(self) -> None:
        self._changed = True
        self._woken.set()

    def _changes(self) -> Parts:
        """They are found between two of this seat's own views, so a secret makes none and is not even known of."""
        view = seat_view(self._sitting.session, self._sitting.seat, self._after, self._edition)
        self.view, story = view, view.story
        self._after, self._edition = story.start + len(story.lines), story.edition
        before, self._parts = self._parts, asdict(view)
        del self._parts["story"]
        changes = {name: part for name, part in self._parts.items() if not before or part != before[name]}
        was, self._place_in_story = self._place_in_story, (story.edition, story.scene, story.undone)
        return changes | {"story": story} if changes or story.lines or was != self._place_in_story else {}
