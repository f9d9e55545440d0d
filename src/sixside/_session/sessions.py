"""Every table on one server, and the key to them all."""

import hmac
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import Field

from sixside._engine.adventure.model import Advance, Adventure
from sixside._engine.game.commands.table.party import SetGm
from sixside._engine.game.game import gather, rules_for
from sixside._engine.game.state import Gm
from sixside._engine.rules.errors import SixsideError, require_range
from sixside._engine.rules.heroes import MAX_PARTY
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import look_up, slug
from sixside._storage.backups import Contents, restore
from sixside._storage.campaigns import Campaign
from sixside._storage.files.content import FIRST_ADVENTURE, adventure_files, load_adventure, open_table
from sixside._storage.files.rule_files import rules_named
from sixside._storage.seatings import HOST, Seat, Seatings

from .campaigns import carry_on
from .home import Home, fresh_seed
from .moves import close_if_decided
from .saved_game import SavedGame
from .session import Clock, Session, digest

IDLE_SECONDS = 600


@dataclass(frozen=True)
class Setup:
    """A new table. With `heroes`, by name, it begins at once; `bots` are more heroes, played by bots.

    `adventure` is an id, or null for none, which then advances by `advance`. `rules` is d6, 2d6 or a table's name.
    `pack` is an id; without one it is the pack that the adventure names, or else the book.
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
    pack: str | None = None


class Sessions:
    def __init__(self, home: Home, clock: Clock = time.time, stopwatch: Clock = time.monotonic) -> None:
        self.home, self.clock, self.stopwatch = home, clock, stopwatch
        self._open: dict[int, Session] = {}
        self._last_used: dict[int, float] = {}
        self._outside_writes = home.database.outside_writes()
        self.host_key = home.database.setting("host_key") or secrets.token_urlsafe(24)
        home.database.set("host_key", self.host_key)

    def is_host_key(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(errors="replace"), self.host_key.encode())

    def token_for(self, session: Session, device: str, *, watcher: bool) -> str:
        """The same every time, and of no use at another table, unless that is a game of the same campaign."""
        table = session.seating.first_game or session.id
        return hmac.new(self.host_key.encode(), f"{table}:{watcher}:{device}".encode(), "sha256").hexdigest()

    def open(self, game_id: int) -> Session:
        if game_id not in self._open:
            self._open[game_id] = Session(self.home, self.home.resume(game_id), self.clock, self.stopwatch)
        self._last_used[game_id] = self.stopwatch()
        return self._open[game_id]

    def seat_with(self, game_id: int, token: str) -> Seat | None:
        """Answered without opening the game, so that a stranger cannot make the server work or learn what it holds."""
        if self.is_host_key(token):
            return HOST
        seating = session.seating if (session := self._open.get(game_id)) else Seatings(self.home.database).of(game_id)
        wanted, seats = digest(token), seating.seats if seating else ()
        return next((seat for seat in seats if secrets.compare_digest(seat.digest, wanted)), None)

    def with_code(self, code: str) -> Session | None:
        game_id = Seatings(self.home.database).game_with(slug(code[:40]).replace("-", "").upper())
        return None if game_id is None else self.open(game_id)

    def create(self, setup: Setup) -> Session:
        return self.open(self.home.once(setup.request_id, lambda: self._new_game(setup)))

    def _new_game(self, setup: Setup) -> SavedGame:
        """Only names are taken, never paths: a request must not be able to read the host's files."""
        home = self.home
        rules = rules_named(setup.rules, setup.house, home.folder, setup.pack)
        if setup.adventure is None:
            adventure = open_table(setup.advance)
        else:
            path = look_up("adventure", setup.adventure, adventure_files(home.folder))
            adventure = load_adventure(path, home.folder, rules.pack if setup.pack else None)
        return self.set_up(adventure, rules, setup)

    def set_up(self, adventure: Adventure, rules: Rules, setup: Setup) -> SavedGame:
        """Once the adventure and the rules that `setup` names have been found."""
        home, rules = self.home, rules_for(adventure, rules)
        seed = fresh_seed() if setup.seed is None else setup.seed
        if setup.heroes or setup.bots:
            require_range("The number of heroes that people play", len(setup.heroes), 1, MAX_PARTY)
            require_range("The number of bots", len(setup.bots), 0, MAX_PARTY)
            party = home.party([*setup.heroes, *setup.bots], rules.pack)
            bots = [hero.name for hero in party[len(setup.heroes) :]]
            saved_game = home.start(adventure, party, rules, seed=seed, bots=bots)
            if setup.human_gm:
                saved_game.submit(SetGm(human=True))
        else:
            saved_game = home.keep(gather(adventure, rules, Gm(setup.human_gm), seed=seed))
        return saved_game

    def carry_on(self, campaign: Campaign, adventure: str | None, *, human_gm: bool) -> Session:
        path = None if adventure is None else look_up("adventure", adventure, adventure_files(self.home.folder))
        following = carry_on(self.home, campaign, path, human_gm=human_gm)
        self.follow_campaigns()
        return self.open(following)

    def follow_campaigns(self) -> None:
        for session in self._open.values():
            session.follow_campaign()

    def restore(self, backup: Path) -> tuple[Contents, Path | None]:
        """Every table is closed, as its number may now be another game's. The host's key stays."""
        self.close()
        self.home.close()
        try:
            return restore(self.home.folder, backup)
        finally:
            self.home.database.set("host_key", self.host_key)
            self._outside_writes = self.home.database.outside_writes()

    def delete(self, game_id: int) -> None:
        self.home.delete(game_id)
        self._close(game_id)

    def close(self) -> None:
        for game_id in list(self._open):
            self._close(game_id)

    def _close(self, game_id: int) -> None:
        self._last_used.pop(game_id, None)
        if session := self._open.pop(game_id, None):
            session.closed = True
            session.announce()

    def announce(self) -> None:
        for session in self._open.values():
            session.announce()

    def tick(self) -> None:
        """Notice what time or a terminal has changed, and put away the tables that nobody is at."""
        writes = self.home.database.outside_writes()
        written, self._outside_writes = writes != self._outside_writes, writes
        for game_id, session in list(self._open.items()):
            if session.listeners:
                self._last_used[game_id] = self.stopwatch()
            try:
                if written:
                    session.refresh()
                    session.follow_campaign()
                session.tick()
                close_if_decided(session)
            except SixsideError:
                # It was deleted or damaged from outside. Whoever asks for it next is told which.
                self._close(game_id)
            if self.stopwatch() - self._last_used.get(game_id, self.stopwatch()) > IDLE_SECONDS:
                self._close(game_id)
