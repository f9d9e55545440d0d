"""Who sits where at a shared table, and the vote that they are taking. It is not part of a game's export."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .database import Database
from .records import Damaged, plain, read_as, reading
from .schema import sealed, unsealed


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
    """`owners` gives each claimed hero's seat. `offered` are roster heroes that guests may pick.

    With `consent`, a hero who has had an owner changes hands only through the host, and a purse is spent only by its
    owner unless it is among the `open_purses`. It is None until the host has chosen. `claims` gives the hero that each
    seat has asked the host for. `unheard` counts the log's entries whose whispers were for a hero's earlier owners.
    `requests` are the ids of each seat's latest commands. In a campaign, the seats were given at `first_game`.
    With `approval`, a newcomer gets a seat only once the host has agreed.
    """

    code: str
    seats: tuple[Seat, ...] = ()
    seats_given: int = 0
    owners: Mapping[str, int] = field(default_factory=dict)
    offered: tuple[str, ...] = ()
    helping: tuple[str, ...] = ()
    poll: Poll = Poll()
    ties_broken: int = 0
    consent: bool | None = None
    last_owners: Mapping[str, int] = field(default_factory=dict)
    claims: Mapping[int, str] = field(default_factory=dict)
    unheard: Mapping[str, int] = field(default_factory=dict)
    open_purses: tuple[str, ...] = ()
    requests: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    first_game: int | None = None
    approval: bool = False


class Seatings:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, game_id: int) -> Seating | None:
        rows = self._db.rows("SELECT seating, seal FROM seatings WHERE game = ?", game_id)
        try:
            with reading("A seating"):
                return read_as(Seating, unsealed(rows[0][0], rows[0][1], game_id)) if rows else None
        except Damaged as error:
            repair = "The host can export the game and import it, and then seat everyone again."
            raise Damaged(f"The seating of game {game_id} is damaged, and was left as it is. {repair}") from error

    def game_with(self, code: str) -> int | None:
        return next((game for (game,) in self._db.rows("SELECT game FROM seatings WHERE code = ?", code)), None)

    def put(self, game_id: int, seating: Seating) -> None:
        row = game_id, seating.code, *sealed(plain(seating), game_id)
        update = "code = excluded.code, seating = excluded.seating, seal = excluded.seal"
        self._db.write(f"INSERT INTO seatings VALUES (?, ?, ?, ?) ON CONFLICT (game) DO UPDATE SET {update}", *row)
