"""The workshop's files: packs, earlier versions, pictures, and adventures going out and coming in."""

from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response

from sixside._authoring.adventure_files import MAX_FILE_BYTES, export_adventure, keep_picture
from sixside._authoring.arrivals import Arrival, bring_in
from sixside._authoring.drafts import Draft, Drafts
from sixside._authoring.forms.files import FileKind
from sixside._authoring.importing import MAX_STORY_BYTES
from sixside._authoring.versions import Comparison, compare
from sixside._storage.files.content import load_adventure
from sixside._storage.files.disk import MAX_BYTES
from sixside._storage.files.galleries import picture_in
from sixside._storage.photos import SCENE
from sixside._storage.receipts import Receipts

from .publishing.sites import MAX_ADVENTURES, site_files, zipped
from .site import HostedSite, Site
from .uploads import A_JPEG, A_PHOTO, A_ZIP, photo_in
from .workshop_routes import WHOLE_TEXT, Text, home_of

router = APIRouter(prefix="/api", tags=["The workshop"])

_PAGES_ONLY: dict[str, Any] = {"include_in_schema": False}
RequestId = Annotated[str | None, Query(max_length=100)]


def _packs(site: Site) -> Drafts:
    return Drafts(home_of(site), "packs")


@router.post("/workshop/packs", status_code=201, **WHOLE_TEXT)
async def create_pack(
    site: HostedSite,
    title: Annotated[str, Body(max_length=200)],
    text: Annotated[str | None, Body(max_length=MAX_BYTES)] = None,
    as_copy: Annotated[bool, Body()] = False,
    request_id: Annotated[str | None, Body(max_length=100)] = None,
) -> Draft:
    """As for an adventure. Without `text`, it has one class and one enemy to start from."""
    packs, receipts = _packs(site), Receipts(site.sessions.home.database, "pack")
    text = packs.starter(title) if text is None else text
    draft = packs.create(title, text, as_copy=as_copy, over=receipts.get(request_id))
    receipts.keep(request_id, draft.id, draft.version)
    return draft


@router.get("/workshop/packs/{pack}")
async def open_pack(site: HostedSite, pack: str) -> Draft:
    return _packs(site).open(pack)


@router.put("/workshop/packs/{pack}", **WHOLE_TEXT)
async def save_pack(site: HostedSite, pack: str, text: Text, version: Annotated[str, Body()]) -> Draft:
    return _packs(site).save(pack, text, version)


@router.delete("/workshop/packs/{pack}", status_code=204)
async def remove_pack(site: HostedSite, pack: str) -> None:
    _packs(site).put_away(pack)


@router.get("/versions/{kind}/{name}", **_PAGES_ONLY)
async def list_versions(site: HostedSite, kind: FileKind, name: str) -> list[int]:
    return Drafts(home_of(site), kind).versions(name).times()


@router.post("/versions/{kind}/{name}", status_code=204, **_PAGES_ONLY)
async def keep_version(site: HostedSite, kind: FileKind, name: str) -> None:
    drafts = Drafts(home_of(site), kind)
    drafts.versions(name).keep(drafts.open(name).text)


@dataclass(frozen=True)
class Earlier:
    text: str
    since: Comparison


@router.get("/versions/{kind}/{name}/{kept}", **_PAGES_ONLY)
async def open_version(site: HostedSite, kind: FileKind, name: str, kept: int) -> Earlier:
    drafts = Drafts(home := home_of(site), kind)
    text = drafts.versions(name).text(kept)
    return Earlier(text, await site.scribe.run(partial(compare, kind, text, drafts.open(name).text, home)))


@router.post("/workshop/pictures", status_code=201, **A_PHOTO)
async def add_adventure_picture(site: HostedSite, request: Request) -> dict[str, str]:
    """A JPEG, PNG or WebP. An adventure in the home can then name its `file`."""
    return {"file": keep_picture(home_of(site), await photo_in(site, request, SCENE))}


@router.get("/workshop/pictures/{file:path}", response_class=Response, **A_JPEG, **_PAGES_ONLY)
async def get_adventure_picture(site: HostedSite, file: str) -> Response:
    picture = await site.scribe.run(partial(picture_in, home_of(site) / "adventures", file))
    return Response(picture.jpeg, media_type="image/jpeg")


def _exported(path: Path, home: Path) -> bytes:
    export_adventure(path, home, file := BytesIO())
    return file.getvalue()


@router.get(
    "/adventures/{adventure}/export", response_class=Response, responses={200: {"content": {"application/zip": {}}}}
)
async def download_adventure(site: HostedSite, adventure: str) -> Response:
    """One file, with its pictures and its pack."""
    path = Path(Drafts(home := home_of(site)).open(adventure).path)
    return Response(await site.scribe.run(partial(_exported, path, home)), media_type="application/zip")


def _published(names: list[str], home: Path) -> bytes:
    return zipped(site_files([load_adventure(Path(Drafts(home).open(name).path), home) for name in names]))


@router.post("/workshop/publish", response_class=Response, responses={200: {"content": {"application/zip": {}}}})
async def publish_adventures(
    site: HostedSite, adventures: Annotated[list[str], Body(embed=True, max_length=MAX_ADVENTURES)]
) -> Response:
    """A static web site that plays them, in that order, as a zip file."""
    return Response(
        await site.scholar.run(partial(_published, adventures, home_of(site))), media_type="application/zip"
    )


@router.post("/workshop/imports", max_body_size=max(MAX_FILE_BYTES, MAX_STORY_BYTES), openapi_extra=A_ZIP)
async def import_an_adventure(
    site: HostedSite,
    request: Request,
    name: Annotated[str, Query(max_length=300, description="The file's name.")] = "That file",
    story: Annotated[int | None, Query(ge=0, description="Which of an archive's `stories`, from 0.")] = None,
    request_id: RequestId = None,
) -> Arrival:
    """A downloaded adventure, an adventure's YAML, or a story in Twee, a Twine page or Markdown."""
    home, receipts = home_of(site), Receipts(site.sessions.home.database, "import")
    work = partial(bring_in, await request.body(), name, home, story, receipts.get(request_id))
    if (arrival := await site.scribe.run(work)).draft:
        receipts.keep(request_id, arrival.draft.id, arrival.draft.version)
    return arrival
