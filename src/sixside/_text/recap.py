"""What happened at one sitting, in a few lines of Markdown. It is made only of what everyone was told."""

import re
from collections.abc import Sequence
from itertools import dropwhile
from textwrap import shorten

from sixside._engine.game.state import MOVING_ON

from .journal import escaped
from .lines import Kind, Line, Tone

MOST_SCENES, MOST_DEEDS = 12, 3
_VERDICT = re.compile(r"'s idea (works|will not work)\.$")
_NEWS = re.compile(r"A fight, against |.* retires\.$")


def _opening(text: str) -> str:
    return shorten(re.split(r"""(?<=[.!?]) (?=[A-Z"“])""", text, maxsplit=1)[0], 200, placeholder="...")


def _is_news(line: Line) -> bool:
    if line.kind is Kind.BEAT:
        return line.tone is not Tone.PLAIN or bool(_NEWS.match(line.text))
    return line.kind is Kind.ENDING and line.text != MOVING_ON


def _summary(lines: list[Line]) -> str:
    """How it began, the last few things that the party did, and how any fight or the adventure ended."""
    told = [line for line in lines if line.kind is Kind.STORY]
    deeds = [line for line in lines if line.kind is Kind.DEED][-MOST_DEEDS:]
    # With a human GM there are no written choices, and the last thing said is the news.
    kept = [*told[:1], *(deeds or told[-1:])]
    kept += filter(_is_news, lines)
    since = dropwhile(lambda line: line is not deeds[0], lines) if deeds else ()
    kept += (line for line in since if line.kind is Kind.EFFECT and _VERDICT.search(line.text))
    said = (_opening(line.text) for line in lines if any(line is each for each in kept))
    return " ".join(text if text[-1:] in '.!?"”' else f"{text}." for text in dict.fromkeys(said))


def recap_of(lines: Sequence[Line], scene: str = "") -> str:
    """`scene` is where the party was as the lines begin. There is none if nothing happened."""
    scenes: list[tuple[str, list[Line]]] = [(scene, [])]
    for line in lines:
        if line.kind is Kind.SCENE:
            scenes.append((line.text, []))
        else:
            scenes[-1][1].append(line)
    told = [(title, summary) for title, theirs in scenes if (summary := _summary(theirs))]
    rows = [
        f"- **{escaped(title)}:** {escaped(summary)}" if title else f"- {escaped(summary)}" for title, summary in told
    ]
    earlier = dict.fromkeys(escaped(title) for title, _ in told[:-MOST_SCENES] if title)
    return f"By way of {', '.join(earlier)}:\n\n" * bool(earlier) + "\n".join(rows[-MOST_SCENES:])
