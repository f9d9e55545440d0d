"""Any file that the workshop is given, as a new adventure in the home."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from sixside._storage.files.content import read_adventure
from sixside._storage.files.disk import as_text
from sixside._storage.files.document import top_value
from sixside._storage.files.folders import YAML_SUFFIXES

from .adventure_files import ZIP_MARK, import_adventure
from .drafts import Draft, Drafts
from .importing import LeftOut, import_story, stories_in


@dataclass(frozen=True)
class Arrival:
    """There is no `draft` yet if the file holds several `stories`. `left_out` is what could not be brought in."""

    draft: Draft | None
    left_out: list[LeftOut] = field(default_factory=list)
    stories: list[str] = field(default_factory=list)


def bring_in(content: bytes, name: str, home: Path, story: int | None, over: Sequence[str] | None = None) -> Arrival:
    """`over` is the id and version that an earlier try made."""
    if content.startswith(ZIP_MARK):
        return Arrival(import_adventure(BytesIO(content), name, home, over))
    text, drafts = as_text(content, name), Drafts(home)
    if Path(name).suffix.lower() in YAML_SUFFIXES:
        # An adventure may come with mistakes, to be mended in the workshop. Reading anything else refuses it.
        title = top_value(text, "title") if top_value(text, "format") and "scenes" in text.lower() else None
        return Arrival(drafts.create(title or read_adventure(text, Path(name).name).title, text, over=over))
    if story is None and len(stories := stories_in(text, name)) > 1:
        return Arrival(None, stories=stories)
    imported = import_story(text, name, story)
    return Arrival(drafts.create(imported.title, imported.text, over=over), imported.left_out)
