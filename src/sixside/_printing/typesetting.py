"""A document and a template become a PDF. The document goes in as JSON, so nothing in it is ever read as markup."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic_core import to_json

from sixside._engine.rules.emblems import Emblem
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import Word
from sixside._engine.rules.pictures import Picture
from sixside._storage.files.icons import icon_svgs

from .fonts import font_folders, missing_fonts

_TEMPLATES = Path(__file__).parent / "templates"
# About seven times the longest adventure of the campaign. Typst needs up to 1,000 bytes of memory for each.
_LARGEST_JOB = 1_500_000
_ICONS = """
    backpack bot clock dices door-open eye feather flag footprints hand-helping heart-pulse hourglass key-round
    lightbulb list-checks lock map moon puzzle scroll-text signpost skull sparkles star store sword swords target
    trending-up triangle-alert trophy users
"""


class Paper(Word):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class Document:
    """`content` is dataclasses and plain values, in the shape that the template reads. `icons` are any of a pack's."""

    template: str
    title: str
    content: object
    icons: tuple[str, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Figure:
    """A picture, by its name among a document's `files`."""

    file: str
    about: str


def figure_of(picture: Picture | None, files: dict[str, bytes]) -> Figure | None:
    if picture is None:
        return None
    files[file := f"{picture.name}.jpg"] = picture.jpeg
    return Figure(file, picture.about)


def typeset(document: Document, paper: Paper, home: Path) -> bytes:
    import typst

    icons = icon_svgs({*_ICONS.split(), *Emblem, *document.icons})
    job = to_json({"title": document.title, "paper": paper, "icons": icons, "content": document.content})
    if len(job) > _LARGEST_JOB:
        raise BadInput("This is too long to print as one booklet. Split the adventure into parts.")
    try:
        # Typst reads only from the template's own folder.
        with TemporaryDirectory() as scratch:
            folder = shutil.copytree(_TEMPLATES, Path(scratch, "job"), copy_function=shutil.copyfile)
            folder.chmod(0o700)
            for name, content in document.files.items():
                (folder / name).write_bytes(content)
            return typst.compile(
                folder / f"{document.template}.typ",
                # Typst's own fonts have the letters of some scripts but cannot join them.
                font_paths=typst.Fonts(include_embedded_fonts=False, font_paths=font_folders(home)),
                sys_inputs={"job": job.decode()},
                # PDF/A forbids the empty box for a missing letter, so each letter that no font has is an error.
                pdf_standards="a-2b",
            )
    except typst.TypstError as error:
        raise BadInput(missing_fonts(error.diagnostic) or f"This could not be typeset: {error.message}") from error
