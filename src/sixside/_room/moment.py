"""How a vote stands, worked out once for all of a table's seats."""

from functools import lru_cache

from sixside._game.views import Option

from . import voting
from .room import Room


class Moment:
    """`backing` gives, for each deed, the names of the seats that back it, by their numbers."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._plans: dict[str, Option] = {}
        self.backing: dict[str, dict[int, str]] = {}
        for ballot in voting.ballots(room):
            self.backing.setdefault(ballot.deed, {})[ballot.seat] = room.name_of(room.seat(ballot.seat))
        self.waiting_for = [room.name_of(seat) for seat in voting.waiting_for(room)] if self.backing else []
        breakers = voting.tie_breakers(room) if self.backing and not room.board.view.human_gm else []
        self.tie_breaker = room.name_of(breakers[0]) if len(breakers) > 1 else None
        self.spotlight = voting.spotlight(room)
        # Held, so that no other takes their identities while this is remembered.
        self._made_from = room.board, room.seating

    def plan_for(self, deed: str) -> Option:
        if deed not in self._plans:
            self._plans[deed] = voting.plan_for(self._room, deed)
        return self._plans[deed]


def moment_of(room: Room) -> Moment:
    return _moment(room, id(room.board), id(room.seating), room.mood())


@lru_cache(maxsize=8)
def _moment(room: Room, *_: object) -> Moment:
    return Moment(room)
