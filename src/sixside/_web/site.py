"""What the routes share, and how they tell who is asking."""

from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from pathlib import Path as FilePath
from typing import Annotated

from fastapi import Depends, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from sixside._engine.rules.errors import SixsideError
from sixside._engine.rules.packs import Pack
from sixside._session.access import require
from sixside._session.session import Session
from sixside._session.sessions import Sessions
from sixside._storage.files.packs import pack_named
from sixside._storage.seatings import HOST, Seat

from .awake import Awake
from .network import Reach
from .tunnel import Tunnel
from .visitors import Visitor
from .worker import Worker

MAX_BODY_BYTES = 32_000
# Typst keeps what it laid out for its next ten documents: about 450 MB for a booklet.
MOST_PRINTER_BYTES = 250_000_000


class Unknown(SixsideError):
    """The request has no token, or one that opens nothing here."""


class TooMany(SixsideError):
    pass


class Allowance:
    """So many of something for each key, in any minute."""

    def __init__(self, most: int, clock: Callable[[], float], message: str) -> None:
        self._most, self._clock, self._message = most, clock, message
        self._times: defaultdict[object, deque[float]] = defaultdict(deque)

    def require(self, key: object) -> None:
        if len(self._times.get(key, ())) >= self._most:
            self.forget_old()
        if len(self._times.get(key, ())) >= self._most:
            raise TooMany(self._message)

    def spend(self, key: object) -> None:
        self.require(key)
        self._times[key].append(self._clock())

    def forget_old(self) -> None:
        for key, times in list(self._times.items()):
            while times and self._clock() - times[0] > 60:
                times.popleft()
            if not times:
                del self._times[key]


class Site:
    """`share` opens the server to the local network, or closes it."""

    def __init__(
        self, sessions: Sessions, reach: Reach, share: Callable[[bool], Awaitable[None]], tunnel: Tunnel
    ) -> None:
        self.sessions, self.reach, self.share, self.tunnel, self.awake = sessions, reach, share, tunnel, Awake()
        self.wrong_codes = Allowance(10, sessions.stopwatch, "Too many wrong codes. Wait a minute, and try again.")
        self.new_seats = Allowance(60, sessions.stopwatch, "Too many seats have been taken from here. Wait a minute.")
        self.remarks = Allowance(60, sessions.stopwatch, "That is a lot of talk. Wait a moment.")
        self.portraits = Allowance(10, sessions.stopwatch, "That is a lot of pictures. Wait a minute.")
        # These count only visitors from the internet. Their wrong codes are counted together too.
        self.public_guesses = Allowance(100, sessions.stopwatch, "Too many wrong codes are being tried. Wait a minute.")
        self.public_requests = Allowance(600, sessions.stopwatch, "That is a lot of requests. Wait a minute.")
        self.public_questions = Allowance(120, sessions.stopwatch, "That is a lot of questions. Wait a minute.")
        self.public_uploads = Allowance(10, sessions.stopwatch, "That is a lot of files. Wait a minute.")
        # Neither a GM's forecast nor an author's typing should wait behind a long report.
        self.forecaster, self.scholar, self.scribe = Worker(), Worker(), Worker(MOST_PRINTER_BYTES)
        # Those are the host's alone, so that nothing a guest asks can hold up the host's work.
        self.guests_lab, self.guests_printer = Worker(), Worker(MOST_PRINTER_BYTES)
        # The workshop's text editor, once the host has asked for it.
        self.editor: FilePath | None = None

    def close(self) -> None:
        for part in (self.sessions, self.forecaster, self.scholar, self.scribe, self.guests_lab, self.guests_printer):
            part.close()

    def is_from_host(self, request: Request) -> bool:
        return self.sessions.is_host_key(request.headers.get("authorization", "").removeprefix("Bearer "))

    def welcomes(self, visitor: Visitor) -> bool:
        """A connection that was made while the server was shared can outlast the sharing."""
        return self.reach.lan or visitor.proxied or visitor.local

    def seated(self, game: int, token: str) -> "Seated":
        if (seat := self.sessions.seat_with(game, token)) is None:
            raise Unknown("You have no seat at this table.")
        return Seated(self, self.sessions.open(game), seat)

    def home_for(self, request: Request) -> FilePath | None:
        """The host's own packs may hold secrets, so anyone else has only those that come with Sixside."""
        return self.sessions.home.folder if self.is_from_host(request) else None

    def pack_for(self, request: Request, name: str) -> Pack:
        return pack_named(name, self.home_for(request))

    def tick(self) -> None:
        self.sessions.tick()
        public = self.public_guesses, self.public_requests, self.public_questions, self.public_uploads
        for allowance in (self.wrong_codes, self.new_seats, self.remarks, self.portraits, *public):
            allowance.forget_old()


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]
_bearer = HTTPBearer(auto_error=False, description="A seat's token, or the host's key.")
_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


def _token(given: _Credentials) -> str:
    if given is None:
        raise Unknown("This needs a seat's token, or the host's key.")
    return given.credentials


async def _hosted(site: TheSite, given: _Credentials) -> Site:
    require(site.sessions.is_host_key(_token(given)), "Only the host can do that.")
    return site


HostedSite = Annotated[Site, Depends(_hosted)]
GameId = Annotated[int, Path(ge=1, lt=2**53)]


@dataclass(frozen=True)
class Seated:
    """`previewing` is set where the host is looking through another seat's eyes."""

    site: Site
    session: Session
    seat: Seat
    previewing: bool = False

    def looking_as(self, other: int | None) -> "Seated":
        if other is None:
            return self
        require(self.seat == HOST, "Only the host can look through another seat's eyes.")
        return replace(self, seat=self.session.seat(other), previewing=True)


async def _seated(request: Request, game: GameId, given: _Credentials) -> Seated:
    # FastAPI solves each dependency afresh for every move, so this has as few as it can.
    sitting = (await _site(request)).seated(game, _token(given))
    if request.method == "POST":
        sitting.site.awake.prolong()
    return sitting


Sitting = Annotated[Seated, Depends(_seated)]


async def _looking(
    sitting: Sitting,
    other: Annotated[int | None, Query(alias="as", description="For the host: the seat whose view to give.")] = None,
) -> Seated:
    return sitting.looking_as(other)


Looking = Annotated[Seated, Depends(_looking)]


async def _gm(sitting: Sitting) -> Session:
    require(sitting.session.is_gm(sitting.seat), "Only the GM can do that.")
    return sitting.session


GmSession = Annotated[Session, Depends(_gm)]
