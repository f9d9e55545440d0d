"""Twee 3: passages under `:: Name [tags] {metadata}` headers."""

import json
import re
from typing import Any

from sixside._authoring.importing.story import MAX_PASSAGES, LeftOut, shortened

from .twine import TwineFile, Written

HEADER = re.compile(r"^::(?!:)(.*)", re.M)
_PARTS = re.compile(r"((?:\\.?|[^\\\[{])*+)(?:\[((?:\\.|[^\\\]])*+)\])?(.*)")
_NAME = re.compile(r"((?:\s*+(?:\\.|\S))*+)\s*")
_COORDINATES = re.compile(r"<-?[0-9.]++, ?-?[0-9.]++>\s*+$")
_LONGEST_HEADER = 5_000


def read_twee(content: str) -> TwineFile:
    file = TwineFile()
    before, *parts = HEADER.split(content, MAX_PASSAGES + 1)
    for header, text in zip(parts[::2], parts[1::2], strict=True):
        file.passages.append(_passage(header[:_LONGEST_HEADER], text, file))
    if before.strip():
        message = f"Text before the first passage was left out: {shortened(before)}"
        file.left_out.insert(0, LeftOut(file.passages[0].name, message))
    for passage in reversed(file.passages):
        if passage.name == "StoryTitle":
            file.title = passage.text
        elif passage.name == "StoryData":
            if (data := _json(passage.text)) is None:
                file.left_out.append(LeftOut(passage.name, "This is not a JSON object, so it was ignored."))
            file.story_format, file.start = (str((data or {}).get(key) or "") for key in ("format", "start"))
    return file


def _passage(header: str, text: str, file: TwineFile) -> Written:
    parts = _PARTS.match(_COORDINATES.sub("", header))
    assert parts
    # A space that is escaped belongs to the name.
    name = _unescaped(_NAME.sub(r"\1", parts[1].lstrip(), count=1))
    if parts[3].strip() and _json(parts[3]) is None:
        file.left_out.append(LeftOut(name, f"The end of its header cannot be read: {shortened(parts[3])}"))
    return Written(
        name, re.sub(r"(?m)^\\::", "::", text).strip("\n").rstrip(), tuple(_unescaped(parts[2] or "").split())
    )


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text)


def _json(text: str) -> dict[str, Any] | None:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None
