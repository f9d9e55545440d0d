"""An adventure as one file, with its pictures and its pack."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from sixside._engine.rules.errors import BadInput, require_range
from sixside._engine.rules.names import free_slug, slug
from sixside._engine.rules.pictures import MAX_JPEG_BYTES, name_of_jpeg
from sixside._storage.bundles import Bundle, label, open_bundle, write_zip
from sixside._storage.files.content import load_adventure, read_adventure
from sixside._storage.files.disk import MAX_BYTES, as_text, file_name, read_text, write_bytes, write_text
from sixside._storage.files.document import BadFile, top_value
from sixside._storage.files.folders import CONTENT
from sixside._storage.files.galleries import MAX_GALLERY_BYTES, MAX_PICTURES
from sixside._storage.files.packs import MAX_EXTENDED, pack_beside, pack_files
from sixside._storage.photos import prepared
from sixside._storage.records import plain, read_as, reading

from .drafts import Draft, Drafts
from .forms.files import ROOTS, FileKind, edited, filled
from .forms.naming import renamed

ZIP_MARK = b"PK\x03\x04"
_KIND = "adventure"
_TEXT = "adventure.yaml"
# The pictures at their limit, and the texts at theirs.
MAX_FILE_BYTES = MAX_GALLERY_BYTES + (MAX_EXTENDED + 3) * MAX_BYTES
# It names a folder on the author's own computer.
_SCHEMA_LINE = re.compile(r"\A# yaml-language-server: .*\n")
_OUR_PICTURE = re.compile(r"pictures/[0-9a-f]{16,64}\.jpg")


@dataclass(frozen=True)
class AdventureFile:
    """Its text is `adventure.yaml`. The nth of its `pictures` is `pictures/N.jpg`, and of its `packs`, `packs/N.yaml`.

    Each of the packs extends the next. Those that come with Sixside are left out.
    """

    title: str
    author: str = ""
    pictures: tuple[str, ...] = ()
    packs: tuple[str, ...] = ()


def keep_picture(home: Path, jpeg: bytes, name: str = "") -> str:
    """Where an adventure in this home can name it. Only a `name` that Sixside could have given is used."""
    name = name if _OUR_PICTURE.fullmatch(name) else f"pictures/{name_of_jpeg(jpeg)}.jpg"
    _write_if_new(home / "adventures" / name, jpeg)
    return name


def export_adventure(path: Path, home: Path, to: BinaryIO) -> None:
    """Its pictures go as players see them: scaled down, and without their location."""
    adventure, text, packs = load_adventure(path, home), read_text(path), dict[str, str]()
    needed, holder = top_value(text, "pack"), path
    while needed and not (holder := pack_beside(needed, holder, home)).is_relative_to(CONTENT):
        packs[slug(holder.stem)] = read_text(holder)
        needed = top_value(read_text(holder), "extends")
    record = AdventureFile(adventure.title, adventure.author or "", tuple(adventure.gallery), tuple(packs))
    pictures = ((f"pictures/{at}.jpg", it.jpeg) for at, it in enumerate(adventure.gallery.values(), 1))
    texts = ((f"packs/{at}.yaml", _SCHEMA_LINE.sub("", pack)) for at, pack in enumerate(packs.values(), 1))
    write_zip(to, [label(_KIND, plain(record)), (_TEXT, _SCHEMA_LINE.sub("", text)), *pictures, *texts])


def import_adventure(file: BinaryIO, name: str, home: Path, over: Sequence[str] | None = None) -> Draft:
    """It is tried in an empty home first, so that a bad one changes nothing. No name in the file is used as a path."""
    with TemporaryDirectory() as folder, open_bundle(file, name, _KIND) as bundle:
        with reading(name):
            found = read_as(AdventureFile, bundle.record)
            require_range("The number of pictures", len(found.pictures), 0, MAX_PICTURES)
            require_range("The number of packs", len(found.packs), 0, MAX_EXTENDED + 1)
        trial = Path(folder)
        text = _with_pictures(_text(bundle, _TEXT), bundle, found, trial)
        pack = None
        for at in range(len(found.packs), 0, -1):
            its_text = _needing("packs", _text(bundle, f"packs/{at}.yaml"), "extends", pack)
            pack = _keep_pack(found.packs[at - 1], its_text, trial, home)
        text = _needing("adventures", text, "pack", pack)
        try:
            adventure = read_adventure(text, home=trial)
        except BadFile as error:
            raise BadInput(f"{name} cannot be played, so it was not opened. {error.problems[0].message}") from None
        for path in (each for each in trial.rglob("*") if each.is_file()):
            _write_if_new(home / path.relative_to(trial), path.read_bytes())
    return Drafts(home).create(adventure.title, text, over=over)


def _text(bundle: Bundle, member: str) -> str:
    return as_text(bundle.read(member, MAX_BYTES), member)


def _write_if_new(path: Path, content: bytes) -> None:
    if not path.exists():
        write_bytes(path, content)


def _with_pictures(text: str, bundle: Bundle, found: AdventureFile, trial: Path) -> str:
    names, room = {}, MAX_GALLERY_BYTES
    for at, old in enumerate(found.pictures, 1):
        room -= len(content := bundle.read(f"pictures/{at}.jpg", min(room, MAX_JPEG_BYTES)))
        prepared(content, old[:80])
        names[old] = keep_picture(trial, content, old)
    if all(old == new for old, new in names.items()) or not (values := filled("adventures", text, None).values):
        return text
    moved = renamed(values, ROOTS["adventures"], lambda kind, it, _: names.get(it, it) if kind == "picture" else it)
    return edited("adventures", text, moved, None).text


def _needing(kind: FileKind, text: str, key: str, pack: str | None) -> str:
    """With the name that its pack has been given here."""
    if not pack or top_value(text, key) == pack or not (values := filled(kind, text, None).values):
        return text
    return edited(kind, text, values | {key: pack}, None).text


def _keep_pack(name: str, text: str, trial: Path, home: Path) -> str:
    """Under its own id, unless another pack has that. One that is here already is shared."""
    own = ((key, path) for key, path in pack_files(home).items() if not path.is_relative_to(CONTENT))
    others = pack_files(home).keys() - {key for key, path in own if _SCHEMA_LINE.sub("", read_text(path)) == text}
    name = free_slug(slug(name)[:50] or "pack", {*others, *pack_files(trial)})
    here = pack_files(home).get(name)
    write_text(trial / "packs" / (here.name if here else file_name(name, ".yaml")), text)
    return name
