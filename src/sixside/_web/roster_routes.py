"""The host's saved heroes, and their files."""

from fastapi import APIRouter, Request, Response

from sixside._session.cards import Sheet, sheet_of
from sixside._storage.exports import MAX_HERO_BYTES, export_hero, import_hero
from sixside._storage.files.disk import as_text

from .save_routes import AN_EXPORT
from .site import HostedSite

router = APIRouter(prefix="/api/roster", tags=["The host"])


@router.post("", status_code=201, max_body_size=MAX_HERO_BYTES, openapi_extra=AN_EXPORT)
async def import_a_hero(site: HostedSite, request: Request) -> Sheet:
    """Add a hero from a file. It is refused if another has that name."""
    roster, hero = site.sessions.home.roster, import_hero(as_text(await request.body(), "That file"), "That file")
    if roster.find(hero.name) != hero:
        roster.add(hero)
    return sheet_of(hero)


@router.get("/{name:path}")
async def get_hero_file(site: HostedSite, name: str) -> Response:
    """The file that `sixside heroes import` reads."""
    site.sessions.home.roster.require(name)
    return Response(export_hero(site.sessions.home.hero(name)), media_type="application/json")


@router.delete("/{name:path}", status_code=204)
async def delete_hero(site: HostedSite, name: str) -> None:
    site.sessions.home.roster.delete(name)
