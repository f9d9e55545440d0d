"""What the workshop's forms ask of a text. Nothing here saves it, and none of it is promised to programs."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic_core import to_json

from sixside._authoring import pack_surveys
from sixside._authoring.forms import files
from sixside._authoring.forms.files import FileKind, Filled, Values
from sixside._authoring.forms.shapes import Field, parts
from sixside._authoring.playtest.findings import Playtest, Replay
from sixside._authoring.playtest.runs import Run
from sixside._authoring.playtest.trials import MAX_RUNS, USUAL_RUNS
from sixside._authoring.previews import ScenePreview, preview
from sixside._engine.rules.errors import SixsideError
from sixside._engine.rules.house import HouseRules
from sixside._odds.classes import ClassReport
from sixside._odds.forecasts import Forecast
from sixside._storage.files.disk import MAX_BYTES
from sixside._storage.files.packs import pack_files

from .libraries import editor_script
from .site import HostedSite
from .workshop_routes import WHOLE_TEXT, House, Size, Text, home_of, rules_named

router = APIRouter(prefix="/api/forms", include_in_schema=False)

Word = Annotated[str, Body(max_length=200)]
Held = Annotated[Values, Body()]
# With no shorthands, values take more room than their text.
_TEXT_AND_VALUES: dict[str, Any] = {"max_body_size": 8 * MAX_BYTES}
# One of each party under each set of rules.
_RUNS_AT_A_TIME = 14


@dataclass(frozen=True)
class Forms:
    parts: dict[str, list[Field]]
    packs: list[str]


@router.get("")
async def get_forms(site: HostedSite) -> Forms:
    found = await asyncio.to_thread(parts)
    return Forms({part: list(fields.values()) for part, fields in found.items()}, list(pack_files(home_of(site))))


@router.post("/editor", status_code=204)
async def fetch_editor(site: HostedSite) -> None:
    site.editor = await asyncio.to_thread(editor_script)


@router.post("/{kind}/fill", **WHOLE_TEXT)
async def fill_forms(site: HostedSite, kind: FileKind, text: Text) -> Filled:
    return await site.scribe.run(partial(files.filled, kind, text, home_of(site)))


@router.post("/{kind}/edit", **_TEXT_AND_VALUES)
async def edit_text(site: HostedSite, kind: FileKind, text: Text, values: Held) -> Filled:
    return await site.scribe.run(partial(files.edited, kind, text, values, home_of(site)))


@router.post("/{kind}/uses", **_TEXT_AND_VALUES)
async def find_uses(site: HostedSite, kind: FileKind, values: Held, of: Word, name: Word) -> list[tuple[str, ...]]:
    return await site.scribe.run(partial(files.uses, kind, values, of, name))


@router.post("/{kind}/rename", **_TEXT_AND_VALUES)
async def rename(site: HostedSite, kind: FileKind, values: Held, of: Word, name: Word, new: Word) -> Values:
    return await site.scribe.run(partial(files.with_new_name, kind, values, of, name, new, home_of(site)))


@router.post("/preview", **WHOLE_TEXT)
async def preview_scene(
    site: HostedSite,
    text: Text,
    scene: Word,
    rules: Word,
    size: Size,
    given: Annotated[tuple[str, ...], Body(max_length=100)] = (),
    house: House = None,
) -> ScenePreview:
    return await site.scribe.run(partial(preview, text, scene, given, rules_named(rules, house), size, home_of(site)))


@router.post("/pack", **WHOLE_TEXT)
async def survey_pack(site: HostedSite, text: Text, pack: Word) -> pack_surveys.PackSurvey:
    return await site.scribe.run(partial(pack_surveys.survey_pack, text, pack, home_of(site)))


@router.post("/verdict/classes", **WHOLE_TEXT)
async def judge_class(
    site: HostedSite, request: Request, text: Text, pack: Word, name: Word, rules: Word, house: House = None
) -> ClassReport:
    work = partial(pack_surveys.judge_class, text, pack, home_of(site), rules_named(rules, house), name)
    return await site.scholar.run(work, request.is_disconnected)


@router.post("/verdict/enemies", **WHOLE_TEXT)
async def judge_enemy(
    site: HostedSite, text: Text, pack: Word, name: Word, rules: Word, size: Size, house: House = None
) -> dict[int, Forecast]:
    work = partial(pack_surveys.judge_enemy, text, pack, home_of(site), rules_named(rules, house), name, size)
    return await site.forecaster.run(work)


def _event(name: str, data: object) -> bytes:
    return format_sse_event(event=name, data_str=to_json(data).decode())


@router.post("/playtest", **WHOLE_TEXT)
async def run_playtest(
    site: HostedSite, text: Text, house: House = None, runs: Annotated[int, Body(ge=1, le=10_000)] = USUAL_RUNS
) -> Response:
    """Events of `progress`, and now and then the `result` so far. It stops when its reader does."""
    playtest, played = Playtest(text, HouseRules().set(house or {}), home_of(site)), list[Run]()

    async def events() -> AsyncIterator[bytes]:
        reported = 0
        try:
            while (done := len(played)) < runs:
                seeds = range(done, min(runs, done + _RUNS_AT_A_TIME))
                played.extend(await site.scholar.run(partial(playtest.play, seeds)))
                yield _event("progress", {"done": len(played), "runs": runs})
                if len(played) >= min(runs, 1.5 * reported):
                    reported = len(played)
                    yield _event("result", await site.scholar.run(partial(playtest.result, played)))
        except SixsideError as error:
            yield _event("refusal", {"error": "bad_input", "message": str(error)})

    return EventSourceResponse(events(), headers={"X-Accel-Buffering": "no"})


@router.post("/replay", **WHOLE_TEXT)
async def replay_run(
    site: HostedSite, text: Text, seed: Annotated[int, Body(ge=0, lt=MAX_RUNS)], house: House = None
) -> Replay:
    return await site.scholar.run(partial(Playtest(text, HouseRules().set(house or {}), home_of(site)).replay, seed))
