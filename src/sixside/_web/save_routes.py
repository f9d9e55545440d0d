"""Games in and out of the home, and backups of it all."""

from collections.abc import AsyncIterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import FileResponse

from sixside._engine.rules.errors import BadInput
from sixside._session.home import Home
from sixside._storage.backups import MAX_BACKUP_BYTES, Contents, back_up, refuse_a_backup
from sixside._storage.exports import MAX_GAME_BYTES, export_game, import_game
from sixside._storage.files.disk import as_text, writing

from .site import GameId, HostedSite
from .uploads import A_ZIP, received

router = APIRouter(prefix="/api", tags=["The host"])

_NAME = "That file"
AN_EXPORT = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


@router.get("/games/{game}/export")
async def get_export(site: HostedSite, game: GameId) -> Response:
    """The whole game, secrets and all, as the file that `sixside games import` reads."""
    return Response(export_game(site.sessions.home.saves.load(game)), media_type="application/json")


@dataclass(frozen=True)
class Imported:
    game: int


def _take_in(folder: Path, content: bytes, request_id: str | None) -> int:
    refuse_a_backup(BytesIO(content), _NAME)
    game, home = import_game(as_text(content, _NAME), _NAME), Home(folder)
    with closing(home.database):
        return home.once(request_id, lambda: home.take_in(game, _NAME))


@router.post("/imports", status_code=201, max_body_size=MAX_GAME_BYTES, openapi_extra=AN_EXPORT)
async def import_a_game(
    site: HostedSite, request: Request, request_id: Annotated[str | None, Query(max_length=100)] = None
) -> Imported:
    """Add an exported game to the saves, as a new one. A `request_id` that is sent again adds no other."""
    # Read only now, so that nobody but the host can have the server hold this much.
    return Imported(
        await site.scholar.run(partial(_take_in, site.sessions.home.folder, await request.body(), request_id))
    )


def _pack(folder: Path, path: Path) -> None:
    with writing(path) as file:
        back_up(folder, file)


async def _packed(site: HostedSite) -> AsyncIterator[Path]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        await site.scholar.run(partial(_pack, site.sessions.home.folder, path := Path(scratch, "backup.zip")))
        yield path


@router.get("/backup", response_class=FileResponse, responses={200: {"content": {"application/zip": {}}}})
async def get_backup(path: Annotated[Path, Depends(_packed)]) -> Response:
    """The file that `sixside backup` writes, and `sixside restore` reads."""
    return FileResponse(path, media_type="application/zip")


@dataclass(frozen=True)
class Restored:
    """`set_aside` is the folder that holds what the home held before."""

    contents: Contents
    set_aside: str | None


@router.put("/backup", max_body_size=MAX_BACKUP_BYTES, openapi_extra=A_ZIP)
async def restore_backup(site: HostedSite, request: Request) -> Restored:
    """Go back to a backup. Nothing is deleted, and the host's key stays. Other requests wait meanwhile."""
    async with received(request) as path:
        try:
            contents, aside = site.sessions.restore(path)
        except BadInput as error:
            raise type(error)(str(error).replace(str(path), _NAME)) from error
    return Restored(contents, str(aside) if aside else None)
