"""What only the host can do: games, the roster and sharing."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Request

from sixside._engine.adventure.art import Mood
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import Hero, ready_made_heroes, why_unfit
from sixside._engine.rules.house import PRESETS, HouseRules, Rules
from sixside._engine.rules.packs import Pack
from sixside._engine.rules.tables import ACTION_RESULT_TABLE
from sixside._session.access import require
from sixside._session.cards import Sheet, sheet_of
from sixside._session.sequel import Sequel, sequel_in
from sixside._session.sessions import Setup
from sixside._storage.files.content import adventure_files, load_adventure, packs_for
from sixside._storage.files.folders import name_clashes
from sixside._storage.files.packs import sound_packs
from sixside._storage.files.rule_files import load_table, table_files
from sixside._storage.saves import Save
from sixside._text.house import HOUSE_RULES, HouseRule

from .network import LOOPBACK_NAMES, host_name, is_loopback
from .site import GameId, HostedSite, TheSite
from .table_routes import peer_of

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
    direct = is_loopback(peer_of(request)) and host_name(request.headers.get("host", "")) in LOOPBACK_NAMES
    proxied = any(header in request.headers for header in _PROXY_HEADERS)
    require(direct and not proxied and not site.reach.shared, "To host, open the link that the server printed.")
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
class AdventureCard:
    """`packs` are those that it can be played with. The first is its own."""

    id: str
    title: str
    about: str
    level: int
    packs: list[str]
    mood: Mood | None = None
    author: str | None = None


@dataclass(frozen=True)
class PackCard:
    """`roster` names the saved heroes who can play under it."""

    id: str
    title: str
    about: str
    ready_made: list[Sheet]
    roster: list[str]


@dataclass(frozen=True)
class Catalogue:
    """`rules` lists the house rules that apply under each set of rules. `mistakes` are in the host's own files."""

    adventures: list[AdventureCard]
    rules: dict[str, list[str]]
    house_rules: dict[str, HouseRule]
    presets: dict[str, dict[str, str]]
    ready_made: list[Sheet]
    mistakes: list[str]
    packs: list[PackCard]


@router.get("/catalogue")
async def get_catalogue(site: HostedSite) -> Catalogue:
    """What a new table can be made from."""
    home, adventures, mistakes = site.sessions.home, [], list[str]()
    folder, saved = home.folder, home.roster.all()
    packs = {name: pack for name, _, pack in sound_packs(folder, mistakes)}
    for name, path in (files := adventure_files(folder)).items():
        try:
            adventure = load_adventure(path, folder)
            fitting = packs_for(adventure, packs)
            adventures.append(
                AdventureCard(
                    name, adventure.title, adventure.about, adventure.level, fitting, adventure.mood, adventure.author
                )
            )
        except BadInput as error:
            mistakes.append(str(error))
    mistakes += name_clashes(files) + name_clashes(table_files(folder))
    playable = {"d6": Rules(), "2d6": Rules(ACTION_RESULT_TABLE)}
    for name, path in table_files(folder).items():
        with suppress(BadInput):
            (rules := Rules(load_table(path))).require_playable()
            playable[name] = rules
    applying = {
        name: [rule for rule in vars(HouseRules()) if rule not in each._idle] for name, each in playable.items()
    }
    presets = {name: house.changed() for name, house in PRESETS.items()}
    cards = [_pack_card(name, pack, saved) for name, pack in packs.items()]
    return Catalogue(adventures, applying, HOUSE_RULES, presets, cards[0].ready_made, mistakes, cards)


def _pack_card(name: str, pack: Pack, saved: list[Hero]) -> PackCard:
    fit = [hero.name for hero in saved if not why_unfit(hero, pack)]
    return PackCard(name, pack.title, pack.about, list(map(sheet_of, ready_made_heroes(pack))), fit)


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
