"""The pictures that a seat has been shown."""

from fastapi import APIRouter, Response

from sixside._storage.saves import NoSuchGame

from .notebook_routes import journal_of
from .site import Looking
from .uploads import A_JPEG

router = APIRouter(prefix="/api", tags=["A seat"])


@router.get("/games/{game}/pictures/{name}", response_class=Response, **A_JPEG)
async def get_picture(looking: Looking, name: str) -> Response:
    """One that this seat has not been shown is answered like one that does not exist."""
    journal = journal_of(looking)
    if not (jpeg := journal and journal.picture(name)):
        raise NoSuchGame("There is no such picture.")
    return Response(jpeg, media_type="image/jpeg")
