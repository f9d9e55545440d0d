"""A published site's files, and writing them to a folder."""

import json
import re
import shutil
from collections.abc import Mapping, Sequence
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from jinja2 import Environment

from sixside._engine.adventure.model import Adventure
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import free_slug
from sixside._storage.files.disk import write_bytes
from sixside._storage.files.folders import CONTENT
from sixside._storage.shelves import shelf_files
from sixside._web.pages import FONTS, STATIC, font_file, sprite

from . import runtime

MAX_ADVENTURES = 30
_HERE = Path(__file__).parent
_EDITION = "sixside-[0-9a-f]{12}"
# Scripts for pages that a published site does not have.
_UNUSED = re.compile(r"index\.html|js/(workshop|lab)/.*")


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    with ZipFile(file := BytesIO(), "w") as packed:
        for name, content in files.items():
            (member := ZipInfo(name)).external_attr = 0o644 << 16
            packed.writestr(member, content, ZIP_DEFLATED)
    return file.getvalue()


def _assets(adventures: Sequence[Adventure], fetched: Path) -> dict[str, bytes]:
    by_id: dict[str, Adventure] = {}
    for adventure in adventures:
        by_id[free_slug(adventure.id, by_id)] = adventure
    static = {path.relative_to(STATIC).as_posix(): path for path in sorted(STATIC.rglob("*")) if path.is_file()}
    return {
        **{f"static/{name}": path.read_bytes() for name, path in static.items() if not _UNUSED.fullmatch(name)},
        **{f"fonts/{name}.ttf": font_file(name).read_bytes() for name in FONTS},
        **{f"covers/{path.name}": path.read_bytes() for path in sorted((CONTENT / "moods").glob("*.svg"))},
        **{f"pyodide/{name}": content for name, content in runtime.pyodide_files(fetched)},
        "icons.svg": sprite().encode(),
        "python.zip": zipped(dict(runtime.python_files(fetched))),
        "adventures.zip": zipped({name: text.encode() for name, text in shelf_files(by_id)}),
    }


def site_files(adventures: Sequence[Adventure], title: str | None = None) -> dict[str, bytes]:
    """All but the page is in a folder that is named for its contents, so no cache can mix two editions."""
    if not 0 < len(adventures) <= MAX_ADVENTURES:
        raise BadInput(f"A site holds from 1 to {MAX_ADVENTURES} adventures.")
    assets, first = _assets(adventures, fetched := runtime.fetched()), adventures[0]
    edition = f"sixside-{sha256(b''.join(assets.values())).hexdigest()[:12]}"
    large = (
        size for name, size in ((name, len(it)) for name, it in assets.items()) if name.endswith((".zip", ".wasm"))
    )
    template = Environment(autoescape=True).from_string((_HERE / "index.html").read_text(encoding="utf-8"))
    page = template.render(
        title=title or first.title,
        first=first,
        authors=list(dict.fromkeys(each.author for each in adventures if each.author)),
        edition=edition,
        download=sum(large),
        styles=re.findall(r'href="/(static/css/.*?)"', (STATIC / "index.html").read_text(encoding="utf-8")),
    )
    files = {f"{edition}/{name}": content for name, content in assets.items()}
    files |= {"licences.txt": runtime.licences(fetched).encode(), "index.html": page.encode()}
    listed = f"const EDITION = {json.dumps(edition)};\nconst FILES = {json.dumps(list(files))};\n"
    return {"offline.js": listed.encode() + (_HERE / "offline.js").read_bytes()} | files


def write_site(folder: Path, files: Mapping[str, bytes], *, force: bool) -> None:
    """The page goes last, so a site that is being served is whole throughout. Files that are not Sixside's stay."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Give a folder's name.")
    earlier = [path for path in folder.glob("sixside-*") if re.fullmatch(_EDITION, path.name)]
    if (folder / "index.html").exists() and not (earlier or force):
        raise BadInput(f"{folder} holds another site. Choose another folder, or add --force to replace its index.html.")
    for name in sorted(files, key=lambda name: "/" not in name):
        write_bytes(folder / name, files[name])
    for path in earlier:
        if f"{path.name}/python.zip" not in files:
            shutil.rmtree(path, ignore_errors=True)
