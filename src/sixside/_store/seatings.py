"""Who sits where at a shared table, and the vote that they are taking. It is not part of a game's export."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from .database import Database
from .records import plain, read_as, reading


@dataclass(frozen=True)
class Seat:
    """One device. Only a `digest` of its token is kept."""

    number: int
    digest: str = ""
    watcher: bool = False


HOST = Seat(0)


@dataclass(frozen=True)
class Ballot:
    """A seat's vote for a deed, with a `hero` who volunteers to roll and a `helper`."""

    seat: int
    deed: str
    hero: str | None = None
    helper: str | None = None


@dataclass(frozen=True)
class Poll:
    """`where` names the moment in the story that it is about. `opened` is when its first ballot was cast."""

    number: int = 0
    where: str = ""
    ballots: tuple[Ballot, ...] = ()
    opened: float = 0


@dataclass(frozen=True)
class Seating:
    """`owners` gives each claimed hero's seat. `offered` are roster heroes that guests may pick."""

    code: str
    seats: tuple[Seat, ...] = ()
    seats_given: int = 0
    owners: Mapping[str, int] = field(default_factory=dict)
    offered: tuple[str, ...] = ()
    helping: tuple[str, ...] = ()
    poll: Poll = Poll()
    ties_broken: int = 0


class Seatings:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, game_id: int) -> Seating | None:
        rows = self._db.rows("SELECT seating FROM seatings WHERE game = ?", game_id)
        with reading(f"The seating of game {game_id}"):
            return read_as(Seating, json.loads(rows[0][0])) if rows else None

    def game_with(self, code: str) -> int | None:
        return next((int(game) for (game,) in self._db.rows("SELECT game FROM seatings WHERE code = ?", code)), None)

    def put(self, game_id: int, seating: Seating) -> None:
        query = "INSERT INTO seatings VALUES (?1, ?2, ?3) ON CONFLICT (game) DO UPDATE SET code = ?2, seating = ?3"
        self._db.rows(query, game_id, seating.code, json.dumps(plain(seating)))
