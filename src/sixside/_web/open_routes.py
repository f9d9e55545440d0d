"""What anyone may ask: how a hero is made."""

from typing import Annotated

from fastapi import APIRouter, Body, Request

from sixside._engine.rules.heroes import hero_warnings, make_hero
from sixside._engine.rules.packs import BOOK
from sixside._session.hero_making import HeroMaking, hero_making

from .site import Sitting, TheSite

router = APIRouter()


@router.get("/healthz", tags=["Anyone"])
async def check_health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/api/hero-making", tags=["Anyone"])
async def get_hero_making(site: TheSite, request: Request, pack: str = BOOK) -> HeroMaking:
    return hero_making(site.pack_for(request, pack))


@router.post("/api/hero-making", tags=["Anyone"])
async def get_hero_warnings(
    site: TheSite,
    request: Request,
    hero_class: Annotated[str, Body()],
    spread: Annotated[list[int], Body()],
    talent: Annotated[str, Body()],
    alone: Annotated[bool, Body()] = False,
    pack: str = BOOK,
) -> list[str]:
    """The legal choices in a hero that their player may regret. It changes nothing."""
    return hero_warnings(make_hero("Nobody", hero_class, spread, talent, site.pack_for(request, pack)), alone=alone)


@router.get("/api/games/{game}/hero-making", tags=["A seat"])
async def get_hero_making_at_the_table(sitting: Sitting) -> HeroMaking:
    return hero_making(sitting.session.game.rules.pack)


@router.post("/api/games/{game}/hero-making", tags=["A seat"])
async def get_hero_warnings_at_the_table(
    sitting: Sitting,
    hero_class: Annotated[str, Body()],
    spread: Annotated[list[int], Body()],
    talent: Annotated[str, Body()],
    alone: Annotated[bool, Body()] = False,
) -> list[str]:
    """As without a game, but under this game's pack."""
    return hero_warnings(make_hero("Nobody", hero_class, spread, talent, sitting.session.game.rules.pack), alone=alone)
