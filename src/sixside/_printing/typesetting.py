"""A document and a template become a PDF. The document goes in as JSON, so nothing in it is ever read as markup."""

from dataclasses import dataclass
from pathlib import Path

from pydantic_core import to_json

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import Word
from sixside._engine.rules.packs import Emblem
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


def typeset(document: Document, paper: Paper, home: Path) -> bytes:
    import typst

    icons = icon_svgs({*_ICONS.split(), *Emblem, *document.icons})
    job = to_json({"title": document.title, "paper": paper, "icons": icons, "content": document.content})
    if len(job) > _LARGEST_JOB:
        raise BadInput("This is too long to print as one booklet. Split the adventure into parts.")
    try:
        return typst.compile(
            _TEMPLATES / f"{document.template}.typ",
            # Typst's own fonts have the letters of some scripts but cannot join them.
            font_paths=typst.Fonts(include_embedded_fonts=False, font_paths=font_folders(home)),
            sys_inputs={"job": job.decode()},
            # PDF/A forbids the empty box that stands for a missing letter, so each letter that no font has is an error.
            pdf_standards="a-2b",
        )
    except typst.TypstError as error:
        raise BadInput(missing_fonts(error.diagnostic) or f"This could not be typeset: {error.message}") from error
