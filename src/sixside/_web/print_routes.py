"""PDFs for the browser. They are composed and typeset in a worker, so that play goes on meanwhile."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from sixside._engine.game.queries import gm_state
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import look_up
from sixside._engine.rules.packs import Pack
from sixside._printing.booklet import booklet
from sixside._printing.cards import spell_cards
from sixside._printing.reference import rules_page
from sixside._printing.sheets import blank_sheet, hero_sheets
from sixside._printing.typesetting import Document, Paper, typeset
from sixside._session.access import require
from sixside._storage.files.content import adventure_files, load_adventure
from sixside._storage.files.rule_files import rules_named
from sixside._storage.seatings import HOST

from .site import HostedSite, Site, Sitting, TheSite

router = APIRouter(prefix="/api", tags=["Printing"])

MOST_SHEETS = 50
_PDF: dict[str, Any] = {"response_class": Response, "responses": {200: {"content": {"application/pdf": {}}}}}
Compose = Callable[[], Document]


@dataclass(frozen=True)
class PrintOrder:
    """`heroes` are names, for `heroes`. `abilities` adds the class abilities' cards to `spells`."""

    what: Literal["adventure", "heroes", "blank", "rules", "spells"]
    paper: Paper = Paper.A4
    heroes: Annotated[list[str], Field(max_length=MOST_SHEETS)] = field(default_factory=list)
    abilities: bool = False


@dataclass(frozen=True)
class HostsPrintOrder(PrintOrder):
    """`adventure` is an id. `rules` is d6, 2d6 or a table's name. `pack` is an id."""

    adventure: str = ""
    rules: str = "d6"
    house: dict[str, str] = field(default_factory=dict)
    pack: str | None = None


def _typeset(compose: Compose, paper: Paper, home: Path) -> bytes:
    return typeset(compose(), paper, home)


def _booklet_of(path: Path, home: Path, rules: Rules, pack: Pack | None) -> Document:
    return booklet(load_adventure(path, home, pack), rules)


def _from_rules_alone(order: PrintOrder, rules: Rules) -> Compose:
    if order.what == "spells":
        return partial(spell_cards, rules, abilities=order.abilities)
    return partial(blank_sheet if order.what == "blank" else rules_page, rules)


async def _pdf(site: Site, request: Request, compose: Compose, paper: Paper) -> Response:
    worker = site.scribe if site.is_from_host(request) else site.guests_printer
    pdf = await worker.run(partial(_typeset, compose, paper, site.sessions.home.folder), request.is_disconnected)
    return Response(pdf, media_type="application/pdf")


@router.post("/print", **_PDF)
async def print_for_the_host(site: HostedSite, request: Request, order: HostsPrintOrder) -> Response:
    """An adventure's booklet, saved or ready-made heroes' sheets, a blank sheet, the rules or the spell cards."""
    home = site.sessions.home
    rules = rules_named(order.rules, order.house, home.folder, order.pack)
    compose = _from_rules_alone(order, rules)
    if order.what == "adventure":
        path = look_up("adventure", order.adventure, adventure_files(home.folder))
        compose = partial(_booklet_of, path, home.folder, rules, rules.pack if order.pack else None)
    elif order.what == "heroes":
        compose = partial(hero_sheets, home.party(order.heroes, rules.pack), rules)
    return await _pdf(site, request, compose, order.paper)


@router.post("/games/{game}/print", **_PDF)
async def print_at_the_table(site: TheSite, request: Request, sitting: Sitting, order: PrintOrder) -> Response:
    """The same, as this game has them now. A guest may have the rules, the cards and their own heroes.

    With no `heroes` named, it is all that this seat may print.
    """
    session, is_host = sitting.session, sitting.seat == HOST
    require(is_host or order.what not in ("adventure", "blank"), "Only the host can print that.")
    session.refresh()
    state = gm_state(session.game)
    compose = _from_rules_alone(order, state.rules)
    if order.what == "adventure":
        compose = partial(booklet, state.adventure, state.rules)
    elif order.what == "heroes":
        party = {hero.name: hero for hero in state.world.heroes}
        allowed = list(party) if is_host else session.heroes_of(sitting.seat)
        heroes = [look_up("hero at this table", name, party) for name in dict.fromkeys(order.heroes or allowed)]
        require(all(hero.name in allowed for hero in heroes), "That is not your hero.")
        compose = partial(hero_sheets, heroes, state.rules, session.board.view.skills)
    return await _pdf(site, request, compose, order.paper)
