"""The host's campaigns: their games, and their files."""

from collections.abc import AsyncIterator, Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, BinaryIO

from fastapi import APIRouter, Body, Depends, Query, Request, Response
from fastapi.responses import FileResponse

from sixside._session.campaign_files import export_campaign, export_notes, import_campaign
from sixside._session.campaigns import begin_campaign, last_time
from sixside._session.cards import Sheet, sheet_of
from sixside._session.home import Home
from sixside._session.pages import Reader
from sixside._storage.bundles import MAX_BUNDLE_BYTES
from sixside._storage.campaigns import Campaign
from sixside._storage.files.disk import writing
from sixside._storage.receipts import Receipts
from sixside._storage.saves import Save
from sixside._text.prose import Prose

from .host_routes import Created
from .site import GameId, HostedSite
from .uploads import A_ZIP, received

router = APIRouter(prefix="/api/campaigns", tags=["Campaigns"])

Name = Annotated[str, Body(embed=True, max_length=200)]
_ZIP: dict[str, Any] = {"response_class": FileResponse, "responses": {200: {"content": {"application/zip": {}}}}}


async def _campaign(site: HostedSite, campaign: GameId) -> Campaign:
    return site.sessions.home.campaigns.get(campaign)


TheCampaign = Annotated[Campaign, Depends(_campaign)]


@router.get("")
async def list_campaigns(site: HostedSite) -> list[Campaign]:
    """The most recently played first."""
    return site.sessions.home.campaigns.all()


@router.post("", status_code=201)
async def create_campaign(site: HostedSite, name: Name, game: Annotated[int, Body(ge=1, lt=2**53)]) -> Campaign:
    """Begin one with this game, which gives it its rules, pack and party. A game that has one already keeps it."""
    campaign = begin_campaign(site.sessions.home, name, game)
    site.sessions.follow_campaigns()
    return campaign


@dataclass(frozen=True)
class Recap:
    """To edit it, write its `text` to a page of the kind `recap` with the id `page`."""

    page: str
    title: str
    text: str
    prose: list[Prose]


def recap_for(home: Home, campaign: Campaign, reader: Reader) -> Recap | None:
    if (found := last_time(home, campaign)) is None:
        return None
    return Recap(
        found.page, found.title, found.text, reader.prose(found.text, reader.pages() if "[[" in found.text else [])
    )


@dataclass(frozen=True)
class Overview:
    """`games` are in order, and the rest is about the last of them."""

    campaign: Campaign
    games: list[Save]
    party: list[Sheet]
    rules: str
    pack: str
    code: str
    begun: bool
    human_gm: bool
    recap: Recap | None


@router.get("/{campaign}")
async def get_campaign(site: HostedSite, campaign: TheCampaign) -> Overview:
    home, session = site.sessions.home, site.sessions.open(campaign.game)
    session.refresh()
    saves, view = {save.id: save for save in home.saves.all()}, session.board.view
    return Overview(
        campaign,
        [saves[game] for game in home.campaigns.chapters(campaign.id).values()],
        list(map(sheet_of, view.heroes)),
        session.board.rules_text,
        view.rules.pack.id,
        session.seating.code,
        view.begun,
        view.human_gm,
        recap_for(home, campaign, Reader(home.database, campaign.id)),
    )


@router.put("/{campaign}", status_code=204)
async def rename_campaign(site: HostedSite, campaign: TheCampaign, name: Name) -> None:
    site.sessions.home.campaigns.rename(campaign.id, name)
    site.sessions.follow_campaigns()


@router.delete("/{campaign}", status_code=204)
async def delete_campaign(site: HostedSite, campaign: TheCampaign) -> None:
    """Its notebook goes with it. Its games stay."""
    site.sessions.home.campaigns.delete(campaign.id)
    site.sessions.follow_campaigns()


@router.post("/{campaign}/games", status_code=201)
async def create_next_game(
    site: HostedSite,
    campaign: TheCampaign,
    after: Annotated[int, Body(description="The campaign's latest game. If it no longer is, no game is made.")],
    adventure: Annotated[str | None, Body(description="An id, or null for an empty table.")] = None,
    human_gm: Annotated[bool, Body()] = True,
) -> Created:
    """The next game, with the same party, seats, code and clocks. One that is still going is ended where it stands."""
    sessions = site.sessions
    if after == campaign.game:
        session = sessions.carry_on(campaign, adventure, human_gm=human_gm)
    else:
        session = sessions.open(campaign.game)
    return Created(session.id, session.seating.code)


def _write(export: Callable[[Home, Campaign, BinaryIO], None], folder: Path, campaign: Campaign, path: Path) -> None:
    with closing(home := Home(folder)), writing(path) as file:
        export(home, campaign, file)


async def _scratch() -> AsyncIterator[Path]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Path(folder, "campaign.zip")


Scratch = Annotated[Path, Depends(_scratch)]


@router.get("/{campaign}/export", **_ZIP)
async def get_campaign_file(site: HostedSite, campaign: TheCampaign, path: Scratch) -> Response:
    """Its games, notebook and pictures, secrets and all."""
    await site.scholar.run(partial(_write, export_campaign, site.sessions.home.folder, campaign, path))
    return FileResponse(path, media_type="application/zip")


@router.get("/{campaign}/notes", **_ZIP)
async def get_campaign_notes(site: HostedSite, campaign: TheCampaign, path: Scratch) -> Response:
    """The notebook as Markdown files."""
    await site.scholar.run(partial(_write, export_notes, site.sessions.home.folder, campaign, path))
    return FileResponse(path, media_type="application/zip")


def _take_in(folder: Path, path: Path, request_id: str | None) -> Campaign:
    with closing(home := Home(folder)), path.open("rb") as file:
        receipts = Receipts(home.database, "campaign")
        made = receipts.get(request_id) or []
        if again := [campaign for campaign in home.campaigns.all() if str(campaign.id) in made]:
            return again[0]
        campaign = import_campaign(home, file, "That file")
        receipts.keep(request_id, str(campaign.id))
        return campaign


@router.post("/imports", status_code=201, max_body_size=MAX_BUNDLE_BYTES, openapi_extra=A_ZIP)
async def import_a_campaign(
    site: HostedSite, request: Request, request_id: Annotated[str | None, Query(max_length=100)] = None
) -> Campaign:
    """Add an exported campaign, as a new one. A `request_id` that is sent again adds no other."""
    async with received(request) as path:
        return await site.scholar.run(partial(_take_in, site.sessions.home.folder, path, request_id))
