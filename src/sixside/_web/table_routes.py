"""Taking a seat, and all that a seat can do. Every route runs on the event loop, so commands never interleave."""

from dataclasses import dataclass
from functools import partial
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
from sixside._session.seats import ask_for_a_seat
from sixside._session.session import Session
from sixside._session.view_types import SeatView
from sixside._session.wire import Order
from sixside._storage.saves import NoSuchGame
from sixside._text.journal import journal

from .feed import require_room_for_a_feed
from .site import GmSession, Looking, Seated, Site, Sitting, TheSite
from .stream import live_views
from .visitors import Visitor, visitor_of

router = APIRouter(prefix="/api", tags=["A seat"])

After = Annotated[int | None, Query(ge=0, description="How many lines of the story you have.")]
Edition = Annotated[str | None, Query(description="The edition of the story that those lines are from.")]


def _table_with(site: Site, visitor: Visitor, code: str, secret: str) -> Session:
    site.wrong_codes.require(visitor.address)
    if visitor.tunnelled:
        # The code is not looked up until the secret fits it, so a right one cannot be told from a wrong one.
        session = site.sessions.with_code(code) if site.tunnel.admits(code, secret) else None
        advice = "Over the internet you need the whole link, as it is now. Ask your host for it."
    else:
        if visitor.public:
            site.public_guesses.require(None)
        session, advice = site.sessions.with_code(code), "No table has that code. Check it with your host."
        if visitor.public and session is None:
            site.public_guesses.spend(None)
    if session is None:
        site.wrong_codes.spend(visitor.address)
        raise NoSuchGame(advice)
    return session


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
    secret: Annotated[str, Body()] = "",
    name: Annotated[str | None, Body()] = None,
) -> Ticket:
    """Join a table by its code. A `watcher` can only look.

    `device` is a random secret of your own. The same one gets the same seat again, whatever the code is by then.
    Through the tunnel it takes the `secret` from the link. Where the host approves each newcomer, it takes your `name`
    and a `device`, and is refused as `unapproved` until they have.
    """
    visitor = visitor_of(request.scope)
    session = _table_with(site, visitor, code, secret)
    own = device and site.sessions.token_for(session, device, watcher=watcher)
    count = partial(site.new_seats.spend, visitor.address)
    seat, token = ask_for_a_seat(session, own, name, watcher=watcher, remote=visitor.public, count=count)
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
    require_room_for_a_feed(looking)
    views = live_views(looking, visitor_of(request.scope), after, edition)
    return EventSourceResponse(views, headers={"X-Accel-Buffering": "no"})


def carry_out(sitting: Seated, order: Order) -> None:
    wish = order.wish()
    if isinstance(wish, Chat | Propose | OwnIdea | AskOracle):
        sitting.site.remarks.spend((sitting.session.id, sitting.seat.number))
    act(sitting.session, sitting.seat, wish, order.decision, order.request_id, order.following())


@router.post("/games/{game}/commands", response_model=SeatView)
async def send_command(
    sitting: Sitting,
    order: Order,
    after: After = None,
    edition: Edition = None,
    prefer: Annotated[str, Header(description="`return=minimal` answers 204, with no view.")] = "",
) -> Response:
    """Make a move. It has been saved by the time that this answers."""
    carry_out(sitting, order)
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


def _link(url: str) -> Link:
    return Link(url, segno.make(url, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True))


@dataclass(frozen=True)
class Invitation:
    """`internet` is the link through the tunnel, while there is one."""

    code: str
    shared: bool
    links: list[Link]
    internet: Link | None = None


@router.get("/games/{game}/invitation")
async def get_invitation(sitting: Sitting, request: Request) -> Invitation:
    """How others can join, best link first. There are no links until the server is shared."""
    code, reach = sitting.session.seating.code, sitting.site.reach
    urls = [] if visitor_of(request.scope).tunnelled else reach.urls()
    tunnelled = sitting.site.tunnel.link_for(code)
    links = [_link(f"{url}/join/{code}") for url in urls]
    return Invitation(code, reach.shared, links, _link(tunnelled) if tunnelled else None)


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
