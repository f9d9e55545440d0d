"""A campaign's notebook, for the host, and its journal, for a seat at its latest game."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Path, Query, Request, Response

from sixside._engine.game.commands.gm.fights import Squad
from sixside._engine.rules.errors import IllegalCommand
from sixside._session import staging
from sixside._session.pages import OpenPage, PageList, Reader
from sixside._session.session import Session
from sixside._storage.notebooks import MAX_TEXT, PAGE_ID, NotebookPage, PageKind, Writing
from sixside._storage.photos import SCENE

from .campaign_routes import Recap, TheCampaign, recap_for
from .site import HostedSite, Looking, Seated, Sitting
from .uploads import A_JPEG, A_PHOTO, photo_in

router = APIRouter(prefix="/api", tags=["Campaigns"])

PageId = Annotated[str, Path(pattern=f"^{PAGE_ID}$")]
Words = Annotated[str, Query(max_length=200, description="Words that must all be on the page.")]
Version = Annotated[int, Body(description="The one that was opened or last saved, or 0 for a new page.")]
Hero = Annotated[str | None, Body()]
RequestId = Annotated[str | None, Body(min_length=1, max_length=64)]
# JSON may spend six bytes on a character.
_MAX_PAGE_BYTES = 2 * 6 * MAX_TEXT + 10_000


async def _notebook(site: HostedSite, campaign: TheCampaign) -> Reader:
    return Reader(site.sessions.home.database, campaign.id)


async def _table(site: HostedSite, campaign: TheCampaign) -> Session:
    return site.sessions.open(campaign.game)


Notebook = Annotated[Reader, Depends(_notebook)]
Table = Annotated[Session, Depends(_table)]


@router.get("/campaigns/{campaign}/pages")
async def search_notebook(notebook: Notebook, q: Words = "", kind: PageKind | None = None) -> PageList:
    return notebook.search(q, kind)


@router.get("/campaigns/{campaign}/pages/{page}")
async def open_page(notebook: Notebook, page: PageId) -> OpenPage:
    return notebook.open(page)


@router.put("/campaigns/{campaign}/pages/{page}", max_body_size=_MAX_PAGE_BYTES)
async def write_page(notebook: Notebook, page: PageId, writing: Writing, version: Version) -> NotebookPage:
    """Choose a new page's id yourself. If the page has changed since that `version`, it is refused as `stale`."""
    return notebook.write(page, writing, version)


@router.delete("/campaigns/{campaign}/pages/{page}", status_code=204)
async def delete_page(notebook: Notebook, page: PageId) -> None:
    notebook.delete(page)


@router.put("/campaigns/{campaign}/pages/{page}/shown", status_code=204)
async def show_page(
    notebook: Notebook, table: Table, page: PageId, to: Hero = None, request_id: RequestId = None
) -> None:
    """Show it `to` one hero, or to everyone. While a human GM's game is on, the story tells it too."""
    staging.show(table, notebook, page, to, request_id)


@router.delete("/campaigns/{campaign}/pages/{page}/shown", status_code=204)
async def hide_page(notebook: Notebook, page: PageId) -> None:
    """Take it out of the players' journals. What the story has told stays told."""
    staging.hide(notebook, page)


@router.post("/campaigns/{campaign}/pages/{page}/play", status_code=204)
async def play_page(
    notebook: Notebook,
    table: Table,
    page: PageId,
    to: Hero = None,
    request_id: RequestId = None,
    secret: Annotated[bool, Body()] = False,
) -> None:
    """Go to a scene or place, bring in an encounter or enemy, give an item `to` a hero, or roll a table."""
    staging.put_into_play(table, notebook, page, to, request_id, secret=secret)


@router.get("/campaigns/{campaign}/made-up")
async def list_made_up(notebook: Notebook, table: Table) -> list[Writing]:
    """What the GM has invented in the latest game, ready to be kept as pages."""
    return staging.made_up(table, notebook)


@router.get("/campaigns/{campaign}/bestiary")
async def get_bestiary(notebook: Notebook, table: Table) -> list[Squad]:
    """The enemies that an encounter can be made of: the notebook's, and then the game's."""
    return staging.bestiary(table, notebook)


@dataclass(frozen=True)
class Uploaded:
    name: str


@router.post("/campaigns/{campaign}/pictures", status_code=201, **A_PHOTO)
async def add_picture(site: HostedSite, notebook: Notebook, request: Request) -> Uploaded:
    """A JPEG, PNG or WebP. Put its `name` on a page."""
    return Uploaded(notebook.notebook.add_picture(await photo_in(site, request, SCENE)))


@router.get("/campaigns/{campaign}/pictures/{name}", response_class=Response, **A_JPEG)
async def get_notebook_picture(notebook: Notebook, name: str) -> Response:
    return Response(notebook.notebook.picture(name), media_type="image/jpeg")


def journal_of(seated: Seated) -> Reader | None:
    """A seat that has been sent away may still open an earlier game, so only the latest has the journal."""
    session = seated.session
    if not (session.campaign and session.campaign.game == session.id):
        return None
    return Reader(session.home.database, session.campaign.id, session.heroes_of(seated.seat))


def _required(seated: Seated) -> Reader:
    if (journal := journal_of(seated)) is None:
        raise IllegalCommand("Only the latest game of a campaign has its journal.")
    return journal


@router.get("/games/{game}/pages")
async def search_journal(looking: Looking, q: Words = "", kind: PageKind | None = None) -> PageList:
    """What this seat's heroes have been shown, and their own notes."""
    return _required(looking).search(q, kind)


@router.get("/games/{game}/recap")
async def get_recap(looking: Looking) -> Recap | None:
    journal, session = _required(looking), looking.session
    assert session.campaign
    return recap_for(session.home, session.campaign, journal)


@router.get("/games/{game}/pages/{page}")
async def open_journal_page(looking: Looking, page: PageId) -> OpenPage:
    return _required(looking).open(page)


@router.put("/games/{game}/pages/{page}", max_body_size=_MAX_PAGE_BYTES)
async def write_own_note(sitting: Sitting, page: PageId, writing: Writing, version: Version) -> NotebookPage:
    """A note of your own, with a title and a text. Its id starts with `own-`."""
    return _required(sitting).write(page, writing, version)


@router.delete("/games/{game}/pages/{page}", status_code=204)
async def delete_own_note(sitting: Sitting, page: PageId) -> None:
    _required(sitting).delete(page)
