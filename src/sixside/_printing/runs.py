"""Styled text as data. A style is named beside the text, and never written into it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Union

from sixside._engine.adventure.fields import PLACEHOLDER

Line = list[Union[str, "Run"]]
Style = Literal["aloud", "role", "bold", "flag", "if", "do", "scene", "number", "table", "leftward", "aside"]
_OPENING = re.compile(r"""(?:^|(?<=[\s(\[—]))["']+(?=\S)""")
_OPEN, _CLOSE = str.maketrans("\"'", "“‘"), str.maketrans("\"'", "”’")


@dataclass(frozen=True)
class Run:
    """A `scene` or a `number` links to the scene with that number, and a `table` to the table.

    `leftward` runs from right to left.
    """

    style: Style
    body: Line
    scene: int = 0


def bold(text: str) -> Run:
    return Run("bold", [text])


def curled(text: str) -> str:
    return _OPENING.sub(lambda quotes: quotes[0].translate(_OPEN), text).translate(_CLOSE)


def prose(text: str, *, curl: bool = True) -> Line:
    """An author's words, with a gap for each hero's name. A title's quotes are not curled, so a search finds it."""
    parts = PLACEHOLDER.split(curled(text) if curl else text)
    line: Line = [Run("role", [part.lower()]) if number % 2 else part for number, part in enumerate(parts) if part]
    return [Run("leftward", line)] if _runs_leftward("".join(parts[::2])) else line


def _runs_leftward(text: str) -> bool:
    """By its first letter."""
    directions = map(unicodedata.bidirectional, text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


def paragraphs(text: str) -> list[Line]:
    return [prose(part.strip()) for part in text.split("\n\n") if part.strip()]


def spoken(text: str, who: str, target: str) -> Run:
    """A plan's line. It has names of its own for `{who}` and `{target}`, and any other braces are text."""
    parts = re.split("{(who|target)}", curled(text))
    gaps: dict[str, str | Run] = {"who": who, "target": Run("role", [target])}
    return Run("aloud", [gaps[part] if number % 2 else part for number, part in enumerate(parts) if part])


def joined(lines: Iterable[Sequence[str | Run]], between: str = " ", last: str | None = None) -> Line:
    """Empty lines are left out."""
    kept = [line for line in lines if line]
    whole: Line = []
    for number, line in enumerate(kept):
        whole += [last if last and number == len(kept) - 1 else between, *line] if number else line
    return whole


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
