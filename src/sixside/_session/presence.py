"""Which of a table's seats are online."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sixside._storage.seatings import Seat

OFFLINE_SECONDS = 8
# A phone that has only dozed off still has its say.
ABSENT_SECONDS = 120


class Attendance(NamedTuple):
    online: bool
    present: bool


class Presence:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._opened = clock, clock()
        self._last_seen: dict[int, float] = {}
        self._streams: Counter[int] = Counter()

    def saw(self, seat: Seat) -> None:
        self._last_seen[seat.number] = self._clock()

    @contextmanager
    def attended(self, seat: Seat) -> Iterator[None]:
        """The seat is online for as long as this lasts."""
        self._streams[seat.number] += 1
        try:
            yield
        finally:
            self._streams[seat.number] -= 1
            self.saw(seat)

    def streams(self, seat: Seat) -> int:
        return self._streams[seat.number]

    def of(self, seat: Seat) -> Attendance:
        away = self._away_for(seat)
        return Attendance(away < OFFLINE_SECONDS, away < ABSENT_SECONDS)

    def _away_for(self, seat: Seat) -> float:
        """A seat that has not come back since the session was opened counts as just gone offline."""
        if self._streams.get(seat.number):
            return 0
        return self._clock() - self._last_seen.get(seat.number, self._opened - OFFLINE_SECONDS)
