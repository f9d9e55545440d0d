"""Published Twine 2 pages, and archives of several stories.

Python's own HTML parser takes quadratic time on some unclosed tags, so the few elements that matter are searched for.
"""

import re

from sixside._authoring.importing.markup.reader import attributes_of, text_of
from sixside._authoring.importing.story import MAX_PASSAGES
from sixside._engine.rules.errors import BadInput

from .twine import TwineFile, Written

_TAG = re.compile(
    r"""<!--|<(script|style|tw-storydata|tw-passagedata)(?![\w-])((?:[^<>"']++|"[^"]{0,5000}+"|'[^']{0,5000}+')*+)(>?)""",
    re.I,
)
_MOST_ELEMENTS = 20 * MAX_PASSAGES
_LONGEST_TAG = 5_000
_OWN_CODE = {
    "text/twine-javascript": ("Story JavaScript", "script"),
    "text/twine-css": ("Story Stylesheet", "stylesheet"),
}


def read_page(content: str) -> list[TwineFile]:
    """A story format's own script names these elements too, so scripts and comments are passed over."""
    files: list[TwineFile] = []
    at, start = 0, None
    for _ in range(_MOST_ELEMENTS):
        if not (tag := _TAG.search(content, at)):
            return files
        element, at = (tag[1] or "").lower(), tag.end()
        if element and not tag[3]:
            continue
        attributes = attributes_of((tag[2] or "")[:_LONGEST_TAG])
        if element == "tw-storydata":
            files.append(TwineFile(attributes.get("name", ""), attributes.get("format", "")))
            start = attributes.get("startnode")
            continue
        if not (end := re.compile(rf"</{element}\s*+>" if element else "-->", re.I).search(content, at)):
            if files and element == "tw-passagedata":
                raise BadInput("It stops in the middle of a passage. Publish or download it again.")
            return files
        text, at = content[at : end.start()], end.end()
        if files and element == "tw-passagedata":
            name = attributes.get("name", "")
            files[-1].passages.append(Written(name, text_of(text), tuple(attributes.get("tags", "").split())))
            if start and attributes.get("pid") == start:
                files[-1].start = name
        elif files and (code := _OWN_CODE.get(attributes.get("type", ""))):
            files[-1].passages.append(Written(code[0], text, code[1:]))
    raise BadInput(f"It has more than {_MOST_ELEMENTS:,} scripts and passages.")
