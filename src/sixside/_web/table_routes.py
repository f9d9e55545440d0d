"""Taking a seat, and all that a seat can do. Every route runs on the event loop, so commands never interleave."""

from dataclasses import dataclass
from typing import Annotated

import segno
from fastapi import APIRouter, Body, Header, Query, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse
from fastapi.sse import EventSourceResponse
from msgspec.json import encode

from sixside._engine.game.commands.gm.checks import AskCheck
from sixside._engine.game.commands.player.ideas import Propose
from sixside._engine.game.commands.table.talk import AskOracle
from sixside._engine.game.queries import gm_state
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.talents import Attribute
from sixside._session import advice
from sixside._session.cards import Chance
from sixside._session.gm_view import Book, book
from sixside._session.moves import act
from sixside._session.requests import Chat, OwnIdea
from sixside._session.seat_view import seat_view
from sixside._session.view_types import SeatView
from sixside._session.wire import Order
from sixside._storage.saves import NoSuchGame
from sixside._text.journal import journal

from .network import is_loopback
from .site import GmSession, Looking, Sitting, TheSite, TooMany
from .stream import has_room_for_a_stream, live_views

router = APIRouter(prefix="/api", tags=["A seat"])

After = Annotated[int | None, Query(ge=0, description="How many lines of the story you have.")]
Edition = Annotated[str | None, Query(description="The edition of the story that those lines are from.")]


def peer_of(request: Request) -> str:
    return request.client.host if request.client else ""


@dataclass(frozen=True)
class Ticket:
    game: int
    seat: int
    token: str


@router.post("/seats", status_code=201)
async def take_a_seat(
    site: TheSite,
    request: Request,
    code: Annotated[str, Body()],
    watcher: Annotated[bool, Body()] = False,
    device: Annotated[str | None, Body(min_length=20, max_length=200)] = None,
) -> Ticket:
    """Join a table by its code. A `watcher` can only look.

    `device` is a random secret of your own. The same one gets the same seat again, whatever the code is by then.
    """
    peer = peer_of(request)
    if site.reach.public_url and is_loopback(peer):
        # The proxy adds the last address, so a visitor cannot choose it.
        peer = ",".join(request.headers.getlist("x-forwarded-for")).rpartition(",")[2].strip()
    site.wrong_codes.require(peer)
    if (session := site.sessions.with_code(code)) is None:
        site.wrong_codes.spend(peer)
        raise NoSuchGame("No table has that code. Check it with your host.")
    site.new_seats.spend(peer)
    seat, token = session.add_seat(
        watcher=watcher, token=device and site.sessions.token_for(session, device, watcher=watcher)
    )
    return Ticket(session.id, seat.number, token)


@router.get("/games/{game}/view", response_model=SeatView)
async def get_view(looking: Looking, after: After = None, edition: Edition = None) -> Response:
    """All that this seat may know, and its legal actions."""
    session = looking.session
    session.refresh()
    if not looking.previewing:
        session.presence.saw(looking.seat)
    return Response(encode(seat_view(session, looking.seat, after, edition)), media_type="application/json")


@router.get(
    "/games/{game}/stream", response_class=StreamingResponse, responses={200: {"content": {"text/event-stream": {}}}}
)
async def stream_views(request: Request, looking: Looking, after: After = None, edition: Edition = None) -> Response:
    """A `view` event now and at each change, with only the new lines of the story. When it ends, ask again."""
    if not has_room_for_a_stream(looking):
        raise TooMany("This seat has too many windows open. Close some.")
    local = is_loopback(peer_of(request))
    views = live_views(looking, after, edition, lambda: local or looking.site.reach.lan)
    return EventSourceResponse(views, headers={"X-Accel-Buffering": "no"})


@router.post("/games/{game}/commands", response_model=SeatView)
async def send_command(
    sitting: Sitting,
    order: Order,
    after: After = None,
    edition: Edition = None,
    prefer: Annotated[str, Header(description="`return=minimal` answers 204, with no view.")] = "",
) -> Response:
    """Make a move. It has been saved by the time that this answers."""
    wish = order.wish()
    if isinstance(wish, Chat | Propose | OwnIdea | AskOracle):
        sitting.site.remarks.spend((sitting.session.id, sitting.seat.number))
    act(sitting.session, sitting.seat, wish, order.decision, order.request_id, order.following())
    return Response(status_code=204) if prefer == "return=minimal" else await get_view(sitting, after, edition)


@router.post("/games/{game}/ideas")
async def weigh_idea(sitting: Sitting, hero: Annotated[str, Body()], text: Annotated[str, Body()]) -> advice.Idea:
    """What a player's own words might mean, and what the automatic GM proposes. It changes nothing.

    If `hero` is empty, the GM picks one of the seat's.
    """
    return advice.weigh_idea(sitting.session, sitting.seat, hero, text)


@dataclass(frozen=True)
class Link:
    """`qr` is an image of `url`, as a data address."""

    url: str
    qr: str


@dataclass(frozen=True)
class Invitation:
    code: str
    shared: bool
    links: list[Link]


@router.get("/games/{game}/invitation")
async def get_invitation(sitting: Sitting) -> Invitation:
    """How others can join, best link first. There are no links until the server is shared."""
    code, reach = sitting.session.seating.code, sitting.site.reach
    urls = [f"{url}/join/{code}" for url in reach.urls()]
    links = [
        Link(url, segno.make(url, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True)) for url in urls
    ]
    return Invitation(code, reach.shared, links)


@router.get("/games/{game}/journal", response_class=PlainTextResponse)
async def get_journal(sitting: Sitting) -> str:
    """The story as Markdown, with no secrets."""
    sitting.session.refresh()
    return journal(sitting.session.game)


@router.get("/games/{game}/book", tags=["The GM"])
async def get_book(session: GmSession) -> Book:
    """Every scene, enemy, item and skill."""
    return book(gm_state(session.game))


@router.post("/games/{game}/chances", tags=["The GM"])
async def weigh_check(session: GmSession, check: AskCheck) -> dict[str, Chance]:
    """Each hero's chance at a check. It changes nothing."""
    return advice.weigh_check(session, check)


@router.post("/games/{game}/tries", tags=["The GM"])
async def weigh_try(
    session: GmSession,
    hero: Annotated[str, Body()],
    text: Annotated[str, Body()],
    grade: Annotated[Grade, Body()] = Grade.STANDARD,
) -> dict[Attribute, Chance]:
    """A hero's chance at a TryIt, by each attribute. It changes nothing."""
    return advice.weigh_try(session, hero, text, grade)


@router.get("/games/{game}/sparks/{kind}", tags=["The GM"])
async def get_spark(session: GmSession, kind: advice.SparkKind) -> advice.Spark:
    """Something to improvise with, at random. It changes nothing."""
    return advice.spark(session, kind)
