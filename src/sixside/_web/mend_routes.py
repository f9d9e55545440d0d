"""Bringing an edited adventure into a game in progress."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Body

from sixside._engine.rules.names import look_up
from sixside._session.mends import MendPreview, MendSource, apply_mend, preview_mend, sources_for
from sixside._session.session import Session
from sixside._storage.files.content import adventure_files

from .site import GameId, HostedSite

router = APIRouter(prefix="/api", tags=["The host"])


def _file(session: Session, adventure: str) -> Path:
    """Only ids are taken, never paths: a request must not be able to read the host's other files."""
    return look_up("adventure", adventure, adventure_files(session.home.folder))


@router.get("/games/{game}/mends")
async def list_mend_sources(site: HostedSite, game: GameId) -> list[MendSource]:
    """The adventures that could be brought into this game, the likeliest first."""
    (session := site.sessions.open(game)).refresh()
    return sources_for(session.game, session.home.folder)


@router.get("/games/{game}/mends/{adventure}")
async def get_mend_preview(site: HostedSite, game: GameId, adventure: str) -> MendPreview:
    """What bringing it in would change. It changes nothing, and quotes none of the story."""
    (session := site.sessions.open(game)).refresh()
    return preview_mend(session.saved_game, session.home.folder, _file(session, adventure))


@router.post("/games/{game}/mends/{adventure}", status_code=204)
async def mend_game(
    site: HostedSite, game: GameId, adventure: str, version: Annotated[str, Body(embed=True, max_length=64)]
) -> None:
    """Bring in what the preview with this `version` showed. Sent again, it does nothing more. Undo takes it back."""
    session = site.sessions.open(game)
    with session.changing():
        apply_mend(session.saved_game, session.home.folder, _file(session, adventure), version)
