"""What only the host can do: games, the roster and sharing."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Request

from sixside._session.access import require
from sixside._session.cards import Sheet, sheet_of
from sixside._session.catalogue import Catalogue, catalogue_in
from sixside._session.sequel import Sequel, sequel_in
from sixside._session.sessions import Setup
from sixside._storage.saves import Save

from .network import LOOPBACK_NAMES, host_name
from .site import GameId, HostedSite, TheSite
from .tunnel import State
from .visitors import visitor_of

router = APIRouter(prefix="/api", tags=["The host"])

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via")


@dataclass(frozen=True)
class HostKey:
    key: str


@router.post("/host-key")
async def claim_host_key(site: TheSite, request: Request) -> HostKey:
    """The host's key, for whoever is at this computer while the server is not shared.

    Once it is shared, a visitor could be coming through something on this computer, so only the link that the server
    printed has the key.
    """
    visitor, shared = visitor_of(request.scope), site.reach.shared or site.tunnel.is_running
    direct = visitor.local and host_name(request.headers.get("host", "")) in LOOPBACK_NAMES
    proxied = visitor.proxied or any(header in request.headers for header in _PROXY_HEADERS)
    require(direct and not proxied and not shared, "To host, open the link that the server printed.")
    return HostKey(site.sessions.host_key)


@dataclass(frozen=True)
class Sharing:
    lan: bool
    urls: list[str]


@router.get("/sharing")
async def get_sharing(site: HostedSite) -> Sharing:
    return Sharing(site.reach.lan, site.reach.urls())


@router.put("/sharing")
async def set_sharing(site: HostedSite, lan: Annotated[bool, Body(embed=True)]) -> Sharing:
    """Open the server to other devices on this network, or close it to them."""
    await site.share(lan)
    return await get_sharing(site)


@dataclass(frozen=True)
class TunnelStatus:
    """While it is `reconnecting`, its links will work again. Once it has `failed`, `problem` says how."""

    state: State
    problem: str | None


@router.get("/tunnel")
async def get_tunnel(site: HostedSite) -> TunnelStatus:
    return TunnelStatus(site.tunnel.state, site.tunnel.problem)


@router.put("/tunnel")
async def set_tunnel(site: HostedSite, on: Annotated[bool, Body(embed=True)]) -> TunnelStatus:
    """Start a tunnel from the internet, or stop it. Once it is `open`, each invitation has a link through it."""
    await (site.tunnel.start() if on else site.tunnel.stop())
    return await get_tunnel(site)


@router.get("/catalogue")
async def get_catalogue(site: HostedSite) -> Catalogue:
    """What a new table can be made from."""
    return catalogue_in(site.sessions.home)


@router.get("/roster")
async def get_roster(site: HostedSite) -> list[Sheet]:
    return list(map(sheet_of, site.sessions.home.roster.all()))


@router.get("/sequel")
async def get_sequel(site: HostedSite) -> Sequel | None:
    """How the campaign would carry on, or null until a game has been finished."""
    return sequel_in(site.sessions.home)


@router.get("/games")
async def list_games(site: HostedSite) -> list[Save]:
    """Every saved game, the latest first, wherever it was begun."""
    return site.sessions.home.saves.all()


@dataclass(frozen=True)
class Created:
    game: int
    code: str


@router.post("/games", status_code=201)
async def create_game(site: HostedSite, setup: Setup) -> Created:
    session = site.sessions.create(setup)
    return Created(session.id, session.seating.code)


@router.delete("/games/{game}", status_code=204)
async def delete_game(site: HostedSite, game: GameId) -> None:
    site.sessions.delete(game)
