"""A game and the seats around it."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256

from sixside._engine.game.game import Game
from sixside._engine.game.queries import has_human_gm, is_bot
from sixside._engine.rules.errors import IllegalCommand
from sixside._storage.seatings import HOST, Poll, Seat, Seating, Seatings

from .board import Board
from .home import Home
from .newcomers import Newcomers
from .presence import Presence
from .saved_game import SavedGame
from .storyline import Storyline

Clock = Callable[[], float]
MAX_SEATS = 24
CODE_LENGTH = 5
# With no vowels a code spells nothing, and with no digits there is no 0 or 1 to misread.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
# How long a vote stays open before any voter can close it.
PATIENCE_SECONDS = 30


def digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def fresh_code(seatings: Seatings) -> str:
    codes = iter(lambda: "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)), None)
    return next(code for code in codes if code and seatings.game_with(code) is None)


class Session:
    """A vote's age is stored, and so is by the `clock`. Presence is by the `stopwatch`, which nobody can set."""

    def __init__(
        self, home: Home, saved_game: SavedGame, clock: Clock = time.time, stopwatch: Clock = time.monotonic
    ) -> None:
        self.home, self.saved_game, self.id, self.clock = home, saved_game, saved_game.id, clock
        self._seatings = Seatings(home.database)
        self.seating = (stored := self._seatings.of(self.id)) or Seating(self.fresh_code())
        # Opening a table again writes nothing, so that it can still be seen while the disk is full.
        if not stored:
            self._seatings.put(self.id, self.seating)
        self.campaign = home.campaigns.of_game(self.id)
        self.storyline = Storyline(saved_game)
        self._board = Board(saved_game.game)
        self.presence, self.newcomers = Presence(stopwatch), Newcomers(stopwatch)
        self.listeners: set[Callable[[], None]] = set()
        self.closed = False
        self._announced = self._by_the_clock()
        self._keep_poll_current()

    @property
    def game(self) -> Game:
        return self.saved_game.game

    @property
    def board(self) -> Board:
        if self._board.game is not self.saved_game.game:
            self._board = Board(self.saved_game.game)
        return self._board

    @contextmanager
    def changing(self) -> Iterator[None]:
        """All that happens inside is saved together or not at all. Only then is anyone told. It can be nested."""
        if self.home.database.in_transaction:
            yield
            return
        self.refresh()
        game, seating = self.saved_game.game, self.seating
        try:
            with self.home.database.transaction():
                yield
                self._keep_poll_current()
                if self.seating is not seating and self.seating != seating:
                    self._seatings.put(self.id, self.seating)
        except BaseException:
            self.saved_game.game, self.seating = game, seating
            raise
        self.announce()

    def announce(self) -> None:
        for listener in self.listeners:
            listener()

    def refresh(self) -> None:
        """Take in what a terminal has done to this game."""
        game = self.saved_game.game
        self.saved_game.refresh()
        if self.saved_game.game is not game:
            self._keep_poll_current()
            self.announce()

    def follow_campaign(self) -> None:
        """Take in that it has joined a campaign, or that its campaign has been renamed, deleted or carried on."""
        if (campaign := self.home.campaigns.of_game(self.id)) != self.campaign:
            self.campaign, self.seating = campaign, self._seatings.of(self.id) or self.seating
            self.refresh()
            self.announce()

    def _keep_poll_current(self) -> None:
        if self.seating.poll.where != self.board.where:
            self.new_poll()
            self.seating = replace(self.seating, helping=(), open_purses=())

    def new_poll(self) -> None:
        self.seating = replace(self.seating, poll=Poll(self.seating.poll.number + 1, self.board.where))

    def fresh_code(self) -> str:
        return fresh_code(self._seatings)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (HOST, *self.seating.seats)

    def seat(self, number: int) -> Seat:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise IllegalCommand("There is no such seat.")

    def has(self, seat: Seat) -> bool:
        return any(each.number == seat.number for each in self.seats)

    def seat_opened_by(self, token: str) -> Seat | None:
        wanted = digest(token)
        return next((seat for seat in self.seating.seats if seat.digest == wanted), None)

    def add_seat(self, *, watcher: bool, token: str | None = None) -> tuple[Seat, str]:
        """The seat that `token` opens, or a new one. At a full table that replaces an offline seat with no hero."""
        token = token or secrets.token_urlsafe(24)
        if known := self.seat_opened_by(token):
            return known, token
        with self.changing():
            if len(self.seating.seats) >= MAX_SEATS:
                idle = [s for s in self.seating.seats if not (self.presence.of(s).online or self.heroes_of(s))]
                if not idle:
                    raise IllegalCommand(f"This table is full: it has {MAX_SEATS} seats.")
                self.remove_seat(idle[0])
            seat = Seat(self.seating.seats_given + 1, digest(token), watcher)
            self.seating = replace(self.seating, seats=(*self.seating.seats, seat), seats_given=seat.number)
            self.presence.saw(seat)
        return seat, token

    def remove_seat(self, seat: Seat) -> None:
        seating = self.seating
        self.seating = replace(
            seating,
            seats=tuple(other for other in seating.seats if other != seat),
            claims={number: hero for number, hero in seating.claims.items() if number != seat.number},
            requests={number: ids for number, ids in seating.requests.items() if number != seat.number},
        )

    def is_gm(self, seat: Seat) -> bool:
        return seat.number == HOST.number and has_human_gm(self.game)

    def holder_of(self, hero: str) -> Seat:
        """The host plays any hero whom nobody has claimed."""
        return self.seat(self.seating.owners.get(hero, HOST.number))

    def heroes_of(self, seat: Seat) -> list[str]:
        owners = self.seating.owners
        return [hero.name for hero in self.game.heroes if owners.get(hero.name, HOST.number) == seat.number]

    def played_by(self, seat: Seat) -> list[str]:
        """A seat's heroes, less any that a bot is playing."""
        return [name for name in self.heroes_of(seat) if not is_bot(self.game, name)]

    def name_of(self, seat: Seat) -> str:
        if self.is_gm(seat):
            return "The GM"
        fallback = "The host" if seat == HOST else f"{'Screen' if seat.watcher else 'Guest'} {seat.number}"
        claimed = [name for name, owner in self.seating.owners.items() if owner == seat.number]
        return next(iter(self.played_by(seat) or claimed), fallback)

    @property
    def vote_has_dragged_on(self) -> bool:
        poll = self.seating.poll
        return bool(poll.ballots) and self.clock() - poll.opened > PATIENCE_SECONDS

    def _by_the_clock(self) -> tuple[object, ...]:
        """All that can change by time alone."""
        return self.vote_has_dragged_on, *map(self.presence.of, self.seats)

    @property
    def revision(self) -> tuple[object, ...]:
        """While this stays the same, so does every seat's view of the game."""
        return self.game, self.seating, self._by_the_clock()

    def tick(self) -> None:
        """Tell everyone of whatever has changed by time alone."""
        now = self._by_the_clock()
        if self.newcomers.forget_those_gone() or now != self._announced:
            self._announced = now
            self.announce()
