"""The odds lab. Anyone may ask it, since it knows nothing but what the question holds."""

from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Query, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic_core import to_json

from sixside._engine.game.queries import gm_state, world_of
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import make_hero, ready_made_heroes, usual_party
from sixside._engine.rules.house import HouseRules, Rules
from sixside._engine.rules.packs import BOOK
from sixside._engine.rules.tables import ACTION_RESULT_TABLE, ResultTable
from sixside._engine.rules.world import World
from sixside._odds import spreadsheets
from sixside._odds.balance import Suggestion
from sixside._odds.classes import ClassReport, advice
from sixside._odds.forecasts import Forecast, Progress, advance, match, match_live
from sixside._odds.parties import raised
from sixside._odds.tables import TableStudy
from sixside._session.hero_making import HeroMaking, hero_making
from sixside._storage.files.packs import sound_packs
from sixside._storage.files.rule_files import load_table, save_table, table_data, table_files, table_from, table_text
from sixside._text.house import HOUSE_RULES, HouseRule

from . import lab_questions as asked
from .campaign_routes import TheCampaign
from .lab_questions import LabHero, Ruleset, TableData
from .site import GameId, GmSession, HostedSite, Site, Sitting, TheSite
from .visitors import visitor_of
from .worker import Busy

router = APIRouter(prefix="/api")
_ANYONE: dict[str, Any] = {"tags": ["The lab"]}
_NOT_ABOUT_ODDS = ("level_up", "rest_cap", "field_healing")
READY_MADE_LEVELS = range(1, 6)
# Enough for the exact fractions of 1000d6, the largest roll, which take 7 MB.
MOST_GUEST_BYTES = 8_000_000
MOST_PUBLIC_FIGHTS = 1_000_000
Format = Annotated[Literal["json", "csv"], Query(alias="format")]
FightFormat = Annotated[
    Literal["json", "csv", "stream"],
    Query(alias="format", description="`stream` sends `estimate` events, and then a `forecast` or `refusal` event."),
]


@dataclass(frozen=True)
class Shelf:
    """`ready_made` is the party at each level from 1. `rules` lists the house rules that change odds under each.

    `packs` has each one's title. The heroes, the enemies and `making` are those of the pack that was asked for.
    """

    tables: dict[str, TableData]
    rules: dict[str, list[str]]
    house_rules: dict[str, HouseRule]
    ready_made: list[list[LabHero]]
    enemies: list[Enemy]
    packs: dict[str, str]
    making: HeroMaking


def _applying(table: ResultTable | None) -> list[str]:
    return [rule for rule in vars(HouseRules()) if rule not in (*Rules(table)._idle, *_NOT_ABOUT_ODDS)]


@router.get("/lab", **_ANYONE)
async def get_shelf(site: TheSite, request: Request, pack: str = BOOK) -> Shelf:
    """What questions can be made from."""
    tables = {"2d6": ACTION_RESULT_TABLE} | {name: load_table(path) for name, path in table_files().items()}
    chosen = site.pack_for(request, pack)
    heroes = ready_made_heroes(chosen)
    parties = [[LabHero.of(raised(Rules(), hero, level)) for hero in heroes] for level in READY_MADE_LEVELS]
    return Shelf(
        {name: table_data(table) for name, table in tables.items()},
        {name: _applying(table) for name, table in {"d6": None, **tables}.items()},
        HOUSE_RULES,
        parties,
        list(chosen.enemies.values()),
        {name: each.title for name, _, each in sound_packs(site.home_for(request), [])},
        hero_making(chosen),
    )


async def _answer(site: Site, request: Request, question: asked.Question, form: str) -> Response:
    worker, most_bytes = (site.scholar, None) if site.is_from_host(request) else (site.guests_lab, MOST_GUEST_BYTES)
    content = await worker.run(partial(question.encoded, most_bytes, csv=form == "csv"), request.is_disconnected)
    return Response(content, media_type="text/csv" if form == "csv" else "application/json")


@router.post("/lab/rolls", response_model=asked.Chart, **_ANYONE)
async def weigh_rolls(
    site: TheSite, request: Request, question: asked.RollsQuestion, form: Format = "json"
) -> Response:
    """The exact odds of dice, or of checks and attacks, side by side."""
    return await _answer(site, request, question, form)


@router.post("/lab/table", response_model=TableStudy, **_ANYONE)
async def study_table(
    site: TheSite, request: Request, question: asked.TableQuestion, form: Format = "json"
) -> Response:
    return await _answer(site, request, question, form)


@router.post("/lab/table-file", response_class=PlainTextResponse, **_ANYONE)
async def write_table(table: Annotated[TableData, Body(embed=True)]) -> str:
    """A table as the text of its file. Nothing is saved."""
    return table_text(table_from(table))


@router.post("/lab/classes", response_model=ClassReport, **_ANYONE)
async def report_on_class(
    site: TheSite, request: Request, question: asked.ClassQuestion, form: Format = "json"
) -> Response:
    question.rules.look_in(site.home_for(request))
    return await _answer(site, request, question, form)


@router.post("/lab/balance", response_model=list[Suggestion], **_ANYONE)
async def balance_fight(
    site: TheSite, request: Request, question: asked.BalanceQuestion, form: Format = "json"
) -> Response:
    question.rules.look_in(site.home_for(request))
    return await _answer(site, request, question, form)


async def _forecast(site: Site, request: Request, progress: Progress, form: str) -> Response:
    """It goes a short step at a time, so that questions take turns, and one whose asker has gone is dropped."""
    visitor = visitor_of(request.scope)
    if visitor.public and not site.is_from_host(request) and (progress.fights or 0) > MOST_PUBLIC_FIGHTS:
        raise BadInput(f"Over the internet, a forecast can have {MOST_PUBLIC_FIGHTS:,} fights at most.")
    # A quick tunnel carries no event stream, so there the last event is sent alone, as an ordinary answer.
    streams = form == "stream" and not visitor.tunnelled
    hosts_worker = site.scholar if progress.fights else site.forecaster
    worker = hosts_worker if site.is_from_host(request) else site.guests_lab
    # A stream shows provisional estimates while the kernel is compiled. Its last answer is the same either way.
    progress = replace(progress, waits=not streams)
    progress = await worker.run(partial(advance, progress, hurry=streams), request.is_disconnected)

    async def events(latest: Progress) -> AsyncIterator[bytes]:
        try:
            while not latest.done:
                yield format_sse_event(event="estimate", data_str=to_json(latest.forecast).decode())
                latest = await worker.run(partial(advance, latest))
            yield format_sse_event(event="forecast", data_str=to_json(latest.forecast).decode())
        except Busy as busy:
            yield format_sse_event(
                event="refusal", data_str=to_json({"error": "too_many", "message": str(busy)}).decode()
            )

    if streams:
        return EventSourceResponse(events(progress), headers={"X-Accel-Buffering": "no"})
    while not progress.done:
        progress = await worker.run(partial(advance, progress), request.is_disconnected)
    assert progress.forecast
    if form == "stream":
        return PlainTextResponse(format_sse_event(event="forecast", data_str=to_json(progress.forecast).decode()))
    if form == "csv":
        return Response(spreadsheets.as_csv(spreadsheets.forecast_rows(progress.forecast)), media_type="text/csv")
    return Response(to_json(progress.forecast), media_type="application/json")


@router.post("/lab/fight", response_model=Forecast, **_ANYONE)
async def forecast_fight(
    site: TheSite, request: Request, question: asked.FightQuestion, form: FightFormat = "json"
) -> Response:
    question.rules.look_in(site.home_for(request))
    return await _forecast(site, request, Progress(question.matchup(), question.fights, question.seed), form)


@router.post("/games/{game}/forecast", response_model=Forecast, tags=["The GM"])
async def forecast_live(
    site: TheSite, request: Request, session: GmSession, question: asked.Enemies, form: FightFormat = "json"
) -> Response:
    """The party as it is against `squads`, which join the fight if there is one. It changes nothing.

    With no `squads`, it is the fight that is under way, or the written one that waits for its cue.
    """
    state = gm_state(session.game)
    enemies = [enemy for squad in question.squads for enemy in squad.enemies(state.adventure.enemies.values())]
    return await _forecast(
        site, request, Progress(match_live(state, enemies, question.tactics, question.surprised)), form
    )


@router.post("/campaigns/{campaign}/forecast", response_model=Forecast, tags=["Campaigns"])
async def forecast_prepared(
    site: TheSite, request: Request, campaign: TheCampaign, question: asked.Enemies, form: FightFormat = "json"
) -> Response:
    """A fresh fight for the campaign's party as it is or, until it has one, for the ready-made heroes."""
    game = site.sessions.open(campaign.game).game
    enemies = [enemy for squad in question.squads for enemy in squad.enemies(game.adventure.enemies.values())]
    world = World(tuple(game.heroes or usual_party(game.rules.pack)))
    return await _forecast(
        site, request, Progress(match(game.rules, world, enemies, question.tactics, question.surprised)), form
    )


@router.post("/games/{game}/balance", tags=["The GM"])
async def balance_live(site: TheSite, session: GmSession, question: asked.WantedThreat) -> list[Suggestion]:
    """Enemies of a wanted threat to the party as it is. It changes nothing."""
    state = gm_state(session.game)
    known = list(state.adventure.enemies.values())
    return await site.scholar.run(partial(question.proposals, state.rules, state.world, known))


@router.post("/games/{game}/hero-advice", tags=["A seat"])
async def advise_on_hero(
    site: TheSite,
    request: Request,
    sitting: Sitting,
    hero_class: Annotated[str, Body()],
    spread: Annotated[list[int], Body()],
    talent: Annotated[str, Body()],
) -> list[str]:
    """How a new hero would fare in a fight under this game's rules. It changes nothing."""
    hero = make_hero("Nobody", hero_class, spread, talent, sitting.session.game.rules.pack)
    worker = site.forecaster if site.is_from_host(request) else site.guests_lab
    return await worker.run(partial(advice, sitting.session.game.rules, hero), request.is_disconnected)


@dataclass(frozen=True)
class Belongings:
    """The host's saved heroes and own tables. `rules` is as in the lab's shelf."""

    roster: list[LabHero]
    tables: dict[str, TableData]
    rules: dict[str, list[str]]


@router.get("/lab/belongings", tags=["The host"])
async def get_belongings(site: HostedSite) -> Belongings:
    home, tables = site.sessions.home, dict[str, ResultTable]()
    for name, path in table_files(home.folder).items():
        with suppress(BadInput):
            tables |= {name: load_table(path)} if home.folder in path.parents else {}
    return Belongings(
        list(map(LabHero.of, home.roster.all())),
        {name: table_data(table) for name, table in tables.items()},
        {name: _applying(table) for name, table in tables.items()},
    )


@router.post("/lab/tables", status_code=204, tags=["The host"])
async def keep_table(
    site: HostedSite, table: Annotated[TableData, Body()], replace: Annotated[bool, Body()] = False
) -> None:
    """Save a table under its name, for games to use. Only with `replace` does it take the place of another."""
    save_table(table_from(table), site.sessions.home.folder, replace=replace)


@dataclass(frozen=True)
class Party:
    rules: Ruleset
    heroes: list[LabHero]
    dark: bool


@router.get("/games/{game}/party", tags=["The host"])
async def get_party(site: HostedSite, game: GameId) -> Party:
    """A game's heroes as they are now, and its rules, as part of a question for the lab."""
    session = site.sessions.open(game)
    session.refresh()
    rules, world = session.game.rules, world_of(session.game)
    house = {name: value for name, value in rules.house.changed().items() if name not in _NOT_ABOUT_ODDS}
    ruleset = Ruleset(table=table_data(rules.table) if rules.table else "d6", house=house, pack=rules.pack.id)
    return Party(ruleset, list(map(LabHero.of, world.heroes)), world.dark)
