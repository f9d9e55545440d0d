"""The host's workshop: adventure files, and what can be told about a text as it is typed."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Body
from pydantic import Field

from sixside._authoring.drafts import Draft, Drafts
from sixside._authoring.generator import THEMES, Length, Shape, generate
from sixside._authoring.lint import Findings, lint
from sixside._authoring.rehearsals import BEGIN, rehearsal, rehearsers
from sixside._authoring.surveys import FightCard, Survey, fight_cards, survey
from sixside._authoring.templates import Added, add_template, templates
from sixside._engine.adventure.model import Adventure
from sixside._engine.game.commands.player.choices import Choose
from sixside._engine.game.game import new_game
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import MAX_LEVEL, MAX_PARTY, usual_party
from sixside._engine.rules.house import HouseRules, Rules
from sixside._engine.rules.packs import book
from sixside._session.home import fresh_seed
from sixside._storage.files.content import adventure_files, load_adventure, read_adventure
from sixside._storage.files.disk import MAX_BYTES
from sixside._storage.files.folders import CONTENT
from sixside._storage.files.packs import pack_files, sound_packs
from sixside._storage.receipts import Receipts
from sixside._storage.saves import NoSuchGame

from .host_routes import Created
from .site import HostedSite, Site

router = APIRouter(prefix="/api", tags=["The workshop"])

# JSON doubles a text's line ends and quotes.
WHOLE_TEXT: dict[str, Any] = {"max_body_size": 2 * MAX_BYTES + 1_000}
Text = Annotated[str, Body(embed=True, max_length=MAX_BYTES)]
House = Annotated[dict[str, str] | None, Body()]
Size = Annotated[int, Body(ge=1, le=MAX_PARTY)]
Unfinished = Annotated[bool, Body(description="Answer for as much of a text with mistakes as can be read.")]
_MAX_KEY = 100


def home_of(site: Site) -> Path:
    return site.sessions.home.folder


def _drafts(site: Site) -> Drafts:
    return Drafts(home_of(site))


def _receipts(site: Site, kind: str) -> Receipts:
    return Receipts(site.sessions.home.database, kind)


@dataclass(frozen=True)
class Listed:
    """A file with mistakes is not `sound`, and has its id for a title."""

    id: str
    title: str
    own: bool
    sound: bool


@dataclass(frozen=True)
class Workshop:
    adventures: list[Listed]
    folder: str
    templates: list[str]
    themes: dict[str, str]
    lengths: list[Length]
    shapes: list[Shape]
    packs: list[Listed]


@router.get("/workshop")
async def get_workshop(site: HostedSite) -> Workshop:
    folder, listed = home_of(site), []
    for name, path in adventure_files(folder).items():
        own = not path.is_relative_to(CONTENT)
        try:
            listed.append(Listed(name, load_adventure(path, folder).title, own, sound=True))
        except BadInput:
            listed.append(Listed(name, name, own, sound=False))
    titles = {name: pack.title for name, _, pack in sound_packs(folder, [])}
    packs = [
        Listed(name, titles.get(name, name), not path.is_relative_to(CONTENT), name in titles)
        for name, path in pack_files(folder).items()
    ]
    return Workshop(
        listed, str(folder / "adventures"), list(templates()), dict(THEMES), list(Length), list(Shape), packs
    )


@router.post("/adventures", status_code=201, **WHOLE_TEXT)
async def create_adventure(
    site: HostedSite,
    title: Annotated[str, Body(max_length=200)],
    text: Annotated[str | None, Body(max_length=MAX_BYTES)] = None,
    as_copy: Annotated[bool, Body()] = False,
    request_id: Annotated[str | None, Body(max_length=_MAX_KEY)] = None,
    blank: Annotated[bool, Body()] = False,
) -> Draft:
    """A new file, named after `title`. It holds `text`, or else a short adventure to start from, which may be `blank`.

    With `as_copy`, the text's own title gains "copy" and a number if need be, and the file is named after that.
    A `request_id` that is sent again writes to the same file, unless that has been changed since.
    """
    drafts, receipts = _drafts(site), _receipts(site, "file")
    text = drafts.starter(title, blank=blank) if text is None else text
    draft = drafts.create(title, text, as_copy=as_copy, over=receipts.get(request_id))
    receipts.keep(request_id, draft.id, draft.version)
    return draft


@dataclass(frozen=True)
class Commission:
    """`heroes` are names: the ready-made four unless given. With no `theme` or `shape`, the seed picks.

    A `request_id` that is sent again gives the file that it made before.
    """

    length: Length = Length.MEDIUM
    theme: str | None = None
    heroes: Annotated[list[str], Field(max_length=MAX_PARTY)] = field(default_factory=list)
    level: Annotated[int, Field(ge=1, le=MAX_LEVEL)] = 1
    seed: Annotated[int, Field(ge=0, lt=2**53)] | None = None
    request_id: Annotated[str, Field(max_length=_MAX_KEY)] | None = None
    shape: Shape | None = None


@router.post("/workshop/generate", status_code=201)
async def generate_adventure(site: HostedSite, order: Commission) -> Draft:
    """A fresh adventure, saved as a new file."""
    if made := _generated(site, order):
        return made
    party = site.sessions.home.party(order.heroes) or usual_party(book())
    party = [replace(hero, levels_due=max(hero.levels_due, order.level - hero.level)) for hero in party]
    seed = secrets.randbelow(1_000_000) if order.seed is None else order.seed
    text = await site.scholar.run(partial(generate, seed, order.length, order.theme, party, order.shape))
    # The same request may have been waiting ahead of this one.
    made = _generated(site, order) or _drafts(site).create(read_adventure(text).title, text)
    _receipts(site, "generated").keep(order.request_id, made.id)
    return made


def _generated(site: Site, order: Commission) -> Draft | None:
    receipt = _receipts(site, "generated").get(order.request_id)
    return _drafts(site).open(receipt[0]) if receipt and receipt[0] in adventure_files(home_of(site)) else None


@router.get("/adventures/{adventure}")
async def open_adventure(site: HostedSite, adventure: str) -> Draft:
    return _drafts(site).open(adventure)


@router.put("/adventures/{adventure}", **WHOLE_TEXT)
async def save_adventure(site: HostedSite, adventure: str, text: Text, version: Annotated[str, Body()]) -> Draft:
    """`version` is the one that was opened or last saved. If the file has changed since, it is refused as `stale`."""
    return _drafts(site).save(adventure, text, version)


@router.delete("/adventures/{adventure}", status_code=204)
async def remove_adventure(site: HostedSite, adventure: str) -> None:
    """The file is moved to a folder called `removed`."""
    _drafts(site).put_away(adventure)


@router.post("/workshop/survey", **WHOLE_TEXT)
async def survey_text(site: HostedSite, text: Text, unfinished: Unfinished = False) -> Survey:
    """The mistakes that reading finds, or else the scenes and their map. It is quick."""
    return await site.scribe.run(partial(survey, text, home_of(site), unfinished=unfinished))


@router.post("/workshop/lint", **WHOLE_TEXT)
async def lint_text(site: HostedSite, text: Text) -> Findings:
    """All that `sixside lint` finds. It can take some seconds."""
    return await site.scholar.run(partial(lint, text, home=home_of(site)))


@router.post("/workshop/fights", **WHOLE_TEXT)
async def forecast_fights(
    site: HostedSite,
    text: Text,
    rules: Annotated[str, Body()],
    size: Size,
    house: House = None,
    unfinished: Unfinished = False,
) -> list[FightCard]:
    """Each fight as it opens, for `size` unhurt ready-made heroes of the adventure's level, under `d6` or `2d6`."""
    return await site.forecaster.run(
        partial(fight_cards, text, rules_named(rules, house), size, home_of(site), unfinished=unfinished)
    )


@router.post("/workshop/template", **WHOLE_TEXT)
async def use_template(
    site: HostedSite, text: Text, kind: Annotated[str, Body()], line: Annotated[int, Body()]
) -> Added:
    """The text with a template added to the scene at `line`. Nothing is saved."""
    return await site.scribe.run(partial(add_template, text, kind, line))


@router.post("/workshop/rehearse", status_code=201, **WHOLE_TEXT)
async def rehearse(
    site: HostedSite,
    text: Text,
    scene: Annotated[str, Body()],
    rules: Annotated[str, Body()],
    size: Size,
    given: Annotated[tuple[str, ...], Body(max_length=100)] = (),
    slot: Annotated[str | None, Body(max_length=_MAX_KEY)] = None,
    house: House = None,
) -> Created:
    """A game that starts at `scene`, with `given` flags, items and deeds. Its heroes never enter the roster.

    `slot` is any name. The last rehearsal that was begun under it is deleted.
    """
    adventure, chosen = (
        await site.scribe.run(partial(_rehearsal, text, home_of(site), scene, given)),
        rules_named(rules, house),
    )
    heroes = rehearsers(adventure, chosen, size)
    game = new_game(adventure, heroes, chosen, seed=fresh_seed()).submit(Choose(BEGIN))
    saved_game = site.sessions.home.keep(game, keeps_heroes=False)
    receipts = _receipts(site, "rehearsal")
    if last := receipts.get(slot):
        with suppress(NoSuchGame):
            site.sessions.delete(int(last[0]))
    receipts.keep(slot, str(saved_game.id))
    return Created(saved_game.id, site.sessions.open(saved_game.id).seating.code)


def rules_named(name: str, house: dict[str, str] | None) -> Rules:
    return Rules(Rules.named(name).table, HouseRules().set(house or {}))


def _rehearsal(text: str, home: Path, scene: str, given: tuple[str, ...]) -> Adventure:
    return rehearsal(read_adventure(text, home=home), scene, given)
