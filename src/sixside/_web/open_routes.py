"""What anyone may ask: how a hero is made."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body

from sixside._engine.rules.heroes import MAX_START_ATTRIBUTE, POINTS, hero_warnings, make_hero
from sixside._engine.rules.names import MAX_NAME
from sixside._engine.rules.talents import CLASS_TALENTS, Attribute, HeroClass
from sixside._session.cards import Note
from sixside._text.sheets import ATTRIBUTE_ABOUT, CLASS_ABOUT, SUGGESTED_SPREAD

router = APIRouter(tags=["Anyone"])


@router.get("/healthz")
async def check_health() -> dict[str, str]:
    return {"status": "ok"}


@dataclass(frozen=True)
class Calling:
    name: HeroClass
    about: str
    spread: tuple[int, ...]
    talents: list[Note]


@dataclass(frozen=True)
class HeroMaking:
    """The attributes add up to `points`, and each is from 1 to `most`. A class's `spread` is a good one for it."""

    points: int
    most: int
    longest_name: int
    attributes: dict[Attribute, str]
    classes: list[Calling]


@router.get("/api/hero-making")
async def get_hero_making() -> HeroMaking:
    classes = [
        Calling(kind, CLASS_ABOUT[kind], SUGGESTED_SPREAD[kind], [Note(*talent) for talent in talents.items()])
        for kind, talents in CLASS_TALENTS.items()
    ]
    return HeroMaking(POINTS, MAX_START_ATTRIBUTE, MAX_NAME, ATTRIBUTE_ABOUT, classes)


@router.post("/api/hero-making")
async def get_hero_warnings(
    hero_class: Annotated[str, Body()],
    spread: Annotated[list[int], Body()],
    talent: Annotated[str, Body()],
    alone: Annotated[bool, Body()] = False,
) -> list[str]:
    """The legal choices in a hero that their player may regret. It changes nothing."""
    return hero_warnings(make_hero("Nobody", hero_class, spread, talent), alone=alone)
