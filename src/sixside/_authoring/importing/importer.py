"""From a story's text to an adventure's, which has been loaded and played before it is handed over."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import PurePath

from sixside._engine.adventure.builder import MAX_CHOICES
from sixside._engine.rules.errors import BadInput
from sixside._storage.files.content import read_adventure
from sixside._storage.files.disk import MAX_BYTES
from sixside._storage.files.document import BadFile, Problem

from .document import Document
from .endings import free_stuck_bots
from .files.markdown import read_markdown
from .files.pages import read_page
from .files.twee import HEADER, read_twee
from .files.twine import TwineFile, story_from
from .layout import as_yaml
from .prose import unmarked
from .scenes import Scenes
from .story import MOST_SCENES, Budget, LeftOut, Story, one_line, shortened
from .variables import Variables
from .walking import Walk

MAX_STORY_BYTES = 50_000_000
_MOST_REPAIRS = 3
_EMBEDDED_FILE = re.compile(r";base64,[A-Za-z0-9+/=]{100,}+")
_PAGE = re.compile(r"\s*+<(?:!doctype|\?xml|html|head|body|script|meta|svg|tw-storydata)", re.I)


@dataclass(frozen=True)
class Imported:
    """`text` is the adventure's YAML."""

    title: str
    text: str
    left_out: list[LeftOut]


def stories_in(content: str, name: str) -> list[str]:
    """Their titles. Only an archive has more than one."""
    with _refusing(name):
        content = _tidied(content)
        files = _twine_files(content)
        titles = [file.title for file in files] or [read_markdown(content, Budget()).title]
    return [shortened(_title(title, name), 200) for title in titles]


def import_story(content: str, name: str, story: int | None = None) -> Imported:
    """`name` is the file's name, and `story` is an index into `stories_in`."""
    with _refusing(name):
        content, budget = _tidied(content), Budget()
        files = _twine_files(content)
        if story is None and len(files) > 1:
            raise BadInput(f"It holds {len(files)} stories. Choose one of them.")
        if not 0 <= (story or 0) < max(1, len(files)):
            raise BadInput("It has no story of that number.")
        read = story_from(files[story or 0], budget) if files else read_markdown(content, budget)
        read.title = _title(read.title, name)
        return _adventure(read, budget)


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{name} cannot be imported. {error}") from None


def _title(written: str, name: str) -> str:
    return one_line(written) or one_line(PurePath(name).stem) or "Untitled"


def _tidied(content: str) -> str:
    if len(content) > MAX_STORY_BYTES:
        raise BadInput(f"It is too large: the limit is {MAX_STORY_BYTES:,} bytes.")
    content = _EMBEDDED_FILE.sub(";base64,...", content.removeprefix("\ufeff"))
    if not content.strip():
        raise BadInput("It is empty.")
    return unmarked(content.replace("\r\n", "\n").replace("\r", "\n"))


def _twine_files(content: str) -> list[TwineFile]:
    """None if it can only be Markdown."""
    header, is_page = HEADER.search(content), _PAGE.match(content)
    before = content[: header.start()] if header else content
    if (is_page or "<tw-storydata" in before) and (files := read_page(content)):
        return files
    if is_page and 'tiddler="' in content:
        raise BadInput("It is a page from Twine 1. Export its source as Twee, and import that.")
    if is_page:
        raise BadInput("It is a web page with no Twine story in it. In Twine, choose Build, then Publish to File.")
    # Markdown may quote a header, after its own headings and links have begun.
    return [read_twee(content)] if header and not ("](#" in content and re.search("(?m)^#", before)) else []


def _adventure(story: Story, budget: Budget) -> Imported:
    """If it is past a limit of adventures, the passages that are furthest from the start are left out."""
    variables = Variables(story)
    walk = cache(lambda passage: Walk(story, variables, budget, passage))
    most = min(MOST_SCENES, len(story.passages))
    while True:
        scenes = Scenes(story, variables, walk, most)
        # Too many choices is the usual cause, and shows without the slow work of loading.
        if most > 1 and (choices := sum(len(scene.choices) for scene in scenes.draft.scenes.values())) > MAX_CHOICES:
            most = max(1, most * MAX_CHOICES // choices)
            continue
        try:
            return _played(story, variables, scenes)
        except BadFile as error:
            if most == 1:
                raise BadInput(f"Its first passage does not fit in an adventure. {error.problems[0].message}") from None
        most = most * 3 // 4


def _played(story: Story, variables: Variables, scenes: Scenes) -> Imported:
    repairs = 0
    while True:
        document = Document(story, scenes.draft, variables)
        if len((text := as_yaml(document.tree)).encode()) > MAX_BYTES:
            raise BadFile(document.title, [Problem(1, f"An adventure can have {MAX_BYTES:,} bytes at most.")])
        adventure = read_adventure(text)
        if repairs > _MOST_REPAIRS or not free_stuck_bots(scenes.draft, adventure, everywhere=repairs == _MOST_REPAIRS):
            return Imported(document.title, text, _by_passage(document.left_out))
        repairs += 1


def _by_passage(left_out: list[LeftOut]) -> list[LeftOut]:
    tidy = dict.fromkeys(
        LeftOut(shortened(each.passage, 200), one_line(unmarked(each.message))) for each in dict.fromkeys(left_out)
    )
    order = {passage: at for at, passage in enumerate(dict.fromkeys(each.passage for each in tidy))}
    return sorted(tidy, key=lambda each: order[each.passage])
