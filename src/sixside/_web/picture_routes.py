"""The pictures that a seat has been shown, and its heroes' portraits."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from sixside._engine.game.commands.table.pictures import SetPortrait
from sixside._engine.rules.pictures import MAX_ABOUT, Picture
from sixside._session.access import require_hero
from sixside._session.seat_view import pictures_seen
from sixside._session.staging import require_room_for_a_picture
from sixside._storage.photos import PORTRAIT
from sixside._storage.saves import NoSuchGame

from .notebook_routes import journal_of
from .site import Looking, Seated, Sitting
from .uploads import A_JPEG, A_PHOTO, photo_in

router = APIRouter(prefix="/api", tags=["A seat"])


@router.get("/games/{game}/pictures/{name}", response_class=Response, **A_JPEG)
async def get_picture(looking: Looking, name: str) -> Response:
    """One that this seat has not been shown is answered like one that does not exist."""
    seen = (picture.jpeg for picture in pictures_seen(looking.session, looking.seat) if picture.name == name)
    jpeg = next(seen, None)
    if jpeg is None and (journal := journal_of(looking)):
        jpeg = journal.picture(name)
    if jpeg is None:
        raise NoSuchGame("There is no such picture.")
    return Response(jpeg, media_type="image/jpeg")


def _set_portrait(sitting: Seated, hero: str, picture: Picture | None) -> None:
    with sitting.session.changing():
        require_hero(sitting.session, sitting.seat, hero)
        sitting.session.saved_game.submit(SetPortrait(hero, picture))


@router.put("/games/{game}/portraits/{hero:path}", status_code=204, **A_PHOTO)
async def set_portrait(
    sitting: Sitting, request: Request, hero: str, about: Annotated[str, Query(min_length=1, max_length=MAX_ABOUT)]
) -> None:
    """A JPEG, PNG or WebP of your hero, which `about` describes."""
    require_hero(sitting.session, sitting.seat, hero or "?")
    require_room_for_a_picture(sitting.session.game)
    sitting.site.portraits.spend((sitting.session.id, sitting.seat.number))
    _set_portrait(sitting, hero, Picture.of(await photo_in(sitting.site, request, PORTRAIT), about))


@router.delete("/games/{game}/portraits/{hero:path}", status_code=204)
async def remove_portrait(sitting: Sitting, hero: str) -> None:
    sitting.site.remarks.spend((sitting.session.id, sitting.seat.number))
    _set_portrait(sitting, hero or "?", None)
