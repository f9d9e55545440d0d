"""The page, and the fonts and icons that it takes from installed packages. Nothing comes from the internet."""

import mimetypes
import re
from functools import cache
from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from sixside._engine.adventure.art import Mood
from sixside._engine.rules.emblems import Emblem
from sixside._storage.files.folders import CONTENT
from sixside._storage.files.icons import icon_svgs

from .site import TheSite

STATIC = Path(__file__).parent / "static"
FONTS = {
    "story": ("fontpkg_literata", "Literata[opsz,wght].ttf"),
    "display": ("fontpkg_fraunces", "Fraunces[SOFT,WONK,opsz,wght].ttf"),
}
_FOR_A_WEEK = {"Cache-Control": "max-age=604800"}

# Windows takes these from its registry, where they are often wrong, and browsers then refuse the scripts.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")

router = APIRouter(include_in_schema=False)


@router.get("/")
@router.get("/table/{_}")
@router.get("/campaign/{_}")
@router.get("/lab")
@router.get("/lab/{_}")
@router.get("/workshop")
@router.get("/workshop/{_}")
@router.get("/packs/{_}")
@router.get("/join")
@router.get("/join/{_}")
@router.get("/watch/{_}")
async def page() -> Response:
    return FileResponse(STATIC / "index.html")


def font_file(name: str) -> Path:
    package, file = FONTS[name]
    return Path(str(files(package) / "files" / file))


@router.get("/fonts/{name}.ttf")
async def font(name: str) -> Response:
    if name not in FONTS:
        return Response(status_code=404)
    return FileResponse(font_file(name), headers=_FOR_A_WEEK, media_type="font/ttf")


@router.get("/libraries/codemirror.js")
async def editor(site: TheSite) -> Response:
    return FileResponse(site.editor) if site.editor else Response(status_code=404)


@router.get("/covers/{mood}.svg")
async def cover(mood: Mood) -> Response:
    return FileResponse(CONTENT / "moods" / f"{mood}.svg")


@cache
def sprite() -> str:
    """The icons that the scripts name, as "#sword", and those that a class can have."""
    scripts = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))
    symbols = []
    for name, svg in icon_svgs(sorted({*re.findall(r'"#([a-z][a-z0-9-]*)"', scripts), *Emblem})).items():
        shapes = svg.partition(">")[2].replace("</svg>", "")
        symbols.append(f'<symbol id="{name}" viewBox="0 0 24 24">{shapes}</symbol>')
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>'


@router.get("/icons.svg")
async def icons() -> Response:
    return Response(sprite(), media_type="image/svg+xml")
