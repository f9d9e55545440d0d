"""Every table on one server, and the key to them all."""

import hmac
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from sixside._adventure.model import Advance
from sixside._files.content import FIRST_ADVENTURE, adventure_files, load_adventure, open_table
from sixside._files.rule_files import rules_named
from sixside._game.game import gather
from sixside._game.gathering import SetGm
from sixside._game.state import Gm
from sixside._rules.errors import SixsideError, require_range
from sixside._rules.heroes import MAX_PARTY
from sixside._rules.names import look_up, slug
from sixside._store.seatings import HOST, Seat, Seatings
from sixside._table.home import Home, fresh_seed
from sixside._table.table import Table

from .acting import close_if_decided
from .room import Clock, Room, digest

IDLE_SECONDS = 600


@dataclass(frozen=True)
class Setup:
    """A new table. With `heroes`, by name, it begins at once; `bots` are more heroes, played by bots.

    `adventure` is an id, or null for none, which then advances by `advance`. `rules` is d6, 2d6 or a table's name.
    A `request_id` that is sent again gives the table that it made before.
    """

    adventure: str | None = FIRST_ADVENTURE
    rules: str = "d6"
    house: dict[str, str] = field(default_factory=dict)
    human_gm: bool = False
    advance: Advance = Advance.MILESTONES
    heroes: Sequence[str] = ()
    bots: Sequence[str] = ()
    seed: int | None = None
    request_id: Annotated[str, Field(max_length=100)] | None = None


class Hall:
    def __init__(self, home: Home, clock: Clock = time.time, stopwatch: Clock = time.monotonic) -> None:
        self.home, self.clock, self.stopwatch = home, clock, stopwatch
        self._rooms: dict[int, Room] = {}
        self._last_used: dict[int, float] = {}
        self._outside_writes = home.database.outside_writes()
        self.host_key = home.database.setting("host_key") or secrets.token_urlsafe(24)
        home.database.set("host_key", self.host_key)

    def is_host_key(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(errors="replace"), self.host_key.encode())

    def token_for(self, room: Room, device: str, *, watcher: bool) -> str:
        """The same every time, and of no use at another table."""
        return hmac.new(self.host_key.encode(), f"{room.id}:{watcher}:{device}".encode(), "sha256").hexdigest()

    def room(self, game_id: int) -> Room:
        if game_id not in self._rooms:
            self._rooms[game_id] = Room(self.home, self.home.resume(game_id), self.clock, self.stopwatch)
        self._last_used[game_id] = self.stopwatch()
        return self._rooms[game_id]

    def seat_with(self, game_id: int, token: str) -> Seat | None:
        """Answered without opening the game, so that a stranger cannot make the server work or learn what it holds."""
        if self.is_host_key(token):
            return HOST
        seating = room.seating if (room := self._rooms.get(game_id)) else Seatings(self.home.database).of(game_id)
        wanted, seats = digest(token), seating.seats if seating else ()
        return next((seat for seat in seats if secrets.compare_digest(seat.digest, wanted)), None)

    def room_with(self, code: str) -> Room | None:
        game_id = Seatings(self.home.database).game_with(slug(code[:40]).replace("-", "").upper())
        return None if game_id is None else self.room(game_id)

    def create(self, setup: Setup) -> Room:
        return self.room(self.home.once(setup.request_id, lambda: self._new_table(setup)))

    def _new_table(self, setup: Setup) -> Table:
        """Only names are taken, never paths: a request must not be able to read the host's files."""
        home = self.home
        if setup.adventure is None:
            adventure = open_table(setup.advance)
        else:
            adventure = load_adventure(look_up("adventure", setup.adventure, adventure_files(home.folder)))
        rules = rules_named(setup.rules, setup.house, home.folder)
        seed = fresh_seed() if setup.seed is None else setup.seed
        if setup.heroes or setup.bots:
            require_range("The number of heroes that people play", len(setup.heroes), 1, MAX_PARTY)
            require_range("The number of bots", len(setup.bots), 0, MAX_PARTY)
            party = home.party([*setup.heroes, *setup.bots])
            bots = [hero.name for hero in party[len(setup.heroes) :]]
            table = home.start(adventure, party, rules, seed=seed, bots=bots)
            if setup.human_gm:
                table.submit(SetGm(human=True))
        else:
            table = home.keep(gather(adventure, rules, Gm(setup.human_gm), seed=seed))
        return table

    def delete(self, game_id: int) -> None:
        self.home.delete(game_id)
        self._close(game_id)

    def close(self) -> None:
        for game_id in list(self._rooms):
            self._close(game_id)

    def _close(self, game_id: int) -> None:
        self._last_used.pop(game_id, None)
        if room := self._rooms.pop(game_id, None):
            room.closed = True
            room.announce()

    def announce(self) -> None:
        for room in self._rooms.values():
            room.announce()

    def tick(self) -> None:
        """Notice what time or a terminal has changed, and put away the tables that nobody is at."""
        writes = self.home.database.outside_writes()
        written, self._outside_writes = writes != self._outside_writes, writes
        for game_id, room in list(self._rooms.items()):
            if room.listeners:
                self._last_used[game_id] = self.stopwatch()
            try:
                if written:
                    room.refresh()
                room.tick()
                close_if_decided(room)
            except SixsideError:
                # It was deleted or damaged from outside. Whoever asks for it next is told which.
                self._close(game_id)
            if self.stopwatch() - self._last_used.get(game_id, self.stopwatch()) > IDLE_SECONDS:
                self._close(game_id)
