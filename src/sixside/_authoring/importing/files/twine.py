"""A Twine story's passages, sorted into scenes and the parts that its story format reserves."""

import re
from dataclasses import dataclass, field

from sixside._authoring.importing.markup import chapbook, harlowe, sugarcube
from sixside._authoring.importing.story import (
    MAX_CHARACTERS,
    MAX_PASSAGES,
    Budget,
    LeftOut,
    Node,
    Passage,
    Story,
    words_of,
)
from sixside._engine.rules.errors import BadInput

from .links import link_strays, split_at_reveals

_MARKS = {
    "sugarcube": re.compile(r"<<[/a-z=]"),
    "harlowe": re.compile(r"\([a-z][a-z-]{1,20}: ?[$_\"'(?0-9)]|\((?:if|set|unless):"),
    "chapbook": re.compile(r"^--$|^\[(?:if|unless) |\{(?:link to|back link|restart link|reveal link|embed )", re.M),
}
_NOT_PROSE = {
    "script": "Script is never run.",
    "stylesheet": "A stylesheet was left out.",
    "Twine.private": "A private passage was left out.",
    "annotation": "An annotation was left out.",
    **{f"Twine.{kind}": "A picture or a sound was left out." for kind in ("image", "audio", "video", "vtt")},
    **{f"debug-{kind}": "A passage for debugging was left out." for kind in ("header", "footer", "startup")},
}
_FURNITURE = (
    "StoryBanner StoryCaption StoryMenu StoryShare StoryInterface StoryDisplayTitle StorySettings StoryIncludes"
)
_ROLES_BY_NAME = {
    "StoryInit": "setup",
    "PassageReady": "before",
    "PassageHeader": "before",
    "PassageFooter": "after",
    "PassageDone": "after",
}
_ROLES_BY_TAG = {"harlowe": {"startup": "setup", "header": "before", "footer": "after"}, "sugarcube": {"init": "setup"}}


@dataclass(frozen=True)
class Written:
    name: str
    text: str
    tags: tuple[str, ...] = ()


@dataclass
class TwineFile:
    title: str = ""
    story_format: str = ""
    start: str = ""
    passages: list[Written] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)


def story_from(file: TwineFile, budget: Budget) -> Story:
    story = Story(file.title, left_out=list(file.left_out))
    prose = _prose(file, story)
    dialect = _dialect(file, prose, story)
    # A story that names no format may have any format's special passages.
    tag_roles = {tag: role for roles in _ROLES_BY_TAG.values() for tag, role in roles.items()}
    tag_roles = _ROLES_BY_TAG.get(dialect, {}) if file.story_format else tag_roles
    for written in prose:
        passage = Passage(written.name, _nodes(written, dialect, story, budget), written.tags)
        role = _ROLES_BY_NAME.get(written.name) or next(filter(None, map(tag_roles.get, written.tags)), None)
        if written.name == "StoryAuthor":
            story.author = re.sub("(?i)^by ", "", words_of(passage.nodes))
        elif written.name == "StorySubtitle":
            story.about = words_of(passage.nodes)
        elif role:
            story.parts[written.name] = passage
            {"setup": story.setup, "before": story.before, "after": story.after}[role].append(written.name)
        elif "widget" not in written.tags:
            story.passages[written.name] = passage
    story.start = _start(file, story)
    link_strays(story, {written.name: written.text for written in prose})
    split_at_reveals(story)
    return story


def _prose(file: TwineFile, story: Story) -> list[Written]:
    if len(file.passages) > MAX_PASSAGES:
        raise BadInput(f"It has more than {MAX_PASSAGES:,} passages.")
    kept: dict[str, Written] = {}
    for written in file.passages:
        if why := next(filter(None, map(_NOT_PROSE.get, written.tags)), None):
            story.has_script |= "script" in written.tags and bool(written.text.strip())
        elif written.name in _FURNITURE.split():
            why = "This belongs to the page around the story, and was left out."
        elif written.name in kept:
            why = "A second passage with this name was left out."
        elif written.name not in ("StoryTitle", "StoryData"):
            kept[written.name] = written
        if why and written.text.strip():
            story.left_out.append(LeftOut(written.name, why))
    if sum(len(written.text) for written in kept.values()) > MAX_CHARACTERS:
        raise BadInput(f"Its passages have more than {MAX_CHARACTERS:,} characters.")
    return list(kept.values())


def _dialect(file: TwineFile, prose: list[Written], story: Story) -> str:
    if named := next((name for name in _MARKS if name in file.story_format.lower()), None):
        return named
    if file.story_format:
        message = f"The story format {file.story_format[:40]} is not known, so its own markup may stay as text."
        story.left_out.append(LeftOut("StoryData", message))
    # With no macros at all this is SugarCube, which leaves brackets and braces as they are.
    return max(_MARKS, key=lambda name: sum(len(_MARKS[name].findall(written.text)) for written in prose))


def _nodes(written: Written, dialect: str, story: Story, budget: Budget) -> list[Node]:
    if dialect == "harlowe":
        return harlowe.Harlowe(budget).read(written.text)
    if dialect == "chapbook":
        return chapbook.Chapbook(budget).read_passage(written.text)
    reader = sugarcube.SugarCube(budget)
    nodes = reader.read(written.text.replace("\n", " ") if "nobr" in written.tags else written.text)
    story.parts.update({name: Passage(name, body) for name, body in reader.widgets.items()})
    return nodes


def _start(file: TwineFile, story: Story) -> str:
    if not story.passages:
        raise BadInput("It has no passages of story, only script, styles or settings.")
    start = next(name for name in (file.start, "Start", *story.passages) if name in story.passages)
    if file.start and start != file.start:
        story.left_out.append(LeftOut(start, f"The story starts here, as there is no passage '{file.start[:80]}'."))
    return start
