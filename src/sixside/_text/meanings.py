"""What a player's own words are about: a look, a question, a thing that is named, or a deed that an author foresaw."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from .matching import _forms, slip_of, words_of

T = TypeVar("T")

_LEAD_IN = re.compile(
    r"(?:(?:ok|okay|so|then|now|first|please|(?:can|could|may|shall) (?:i|we)|(?:i|we)(?:'ll|'d|'m|'re)?|let'?s|let me"
    r"|will|would|am|are|(?:want|like|try|going) (?:to|and)|wanna|gonna|just|go(?: and| over and)?|stop (?:to|and)"
    r"|(?:careful|quiet|quick|close|slow|polite)ly)[ ,]+)*",
    re.I,
)
_LOOK = re.compile(
    r"(?:(?:take|have) an? (?:\w+ )?(?:look|peek|sniff|listen)|look(?!s? (?:after|like))|examine|inspect|study|search"
    r"|investigate|check(?: out)?|peek|peer|glance|gaze|observe|watch|smell|sniff|listen|read|describe|x)(?:e?s|ing)?\b"
    r"(?: (?:closely|closer|carefully|hard))?(?: (?:a?round|about))?(?: (?:at|to|for|over|through))?(.*)",
    re.I,
)
_WONDER = re.compile(
    r"(?:what(?:'?s| is| are)(?: there| written)? (?:on|in|inside|under|behind|at|that|this|those|these|here)\b(.*)"
    r"|what (?:does|do) (.+) (?:(?:look|smell|sound|feel) (?:like|of)|say)"
    r"|what (?:can|do) (?:i|we) (?:see|hear|smell|notice)\b(.*)|where (?:am i|are we)()"
    r"|(?:is|are) there (?:anything|anyone|something)\b(.*))",
    re.I,
)
_ASK = re.compile(
    r"(?:ask|question|quiz|interrogate|[ei]nquire|(?:talk|speak|chat)(?=.* about )|tell (?:me|us))(?:e?s|ing)?\b"
    r"(?: (?:to|with|about))?(.*)",
    re.I,
)
_QUESTION_WORDS = r"(?:who|whose|whom|what|why|where|when|which|how)(?:'?s)?"
_QUESTION = re.compile(
    rf"(?:[^,:]+[,:] *)?(?:{_QUESTION_WORDS}|(?:do|did|are|were|have|is|was|does|has) (?:you|there|he|she|it|they))\b",
    re.I,
)
_REQUEST = re.compile(rf"(?:(?!\b(?:about|if|whether|{_QUESTION_WORDS})\b).)*\b(?:to|for)\b", re.I)
_EVERYWHERE = re.compile(r"(?:(?:the|this|my|our) )?(?:room|place|area|surroundings|here|everything|me|us)", re.I)


@dataclass(frozen=True)
class Inquiry:
    """A look, or if it `asks`, a question. `about` is the rest of the words, and is empty for looking around."""

    asks: bool
    about: str


def inquiry_in(text: str) -> Inquiry | None:
    """The look or the question that the words are, if they are one."""
    text = " ".join(text.replace("’", "'").split()).strip('"“” ')
    lead_in = _LEAD_IN.match(text)
    rest = text[lead_in.end() if lead_in else 0 :].rstrip('?!." ')
    if look := _LOOK.fullmatch(rest) or _WONDER.fullmatch(rest):
        about = "".join(filter(None, look.groups())).strip(" ,")
        return Inquiry(False, "" if _EVERYWHERE.fullmatch(about) else about)
    if ask := _ASK.fullmatch(rest):
        return None if _REQUEST.match(ask[1]) else Inquiry(True, ask[1].strip(' ,:"'))
    return Inquiry(True, rest) if _QUESTION.match(rest) else None


def _share(typed: Sequence[str], words: Sequence[str]) -> int:
    return sum(any(_forms(each) & _forms(word) or slip_of(each, word) for each in typed) for word in words)


def named_in(text: str, candidates: Mapping[T, Sequence[str]]) -> list[T]:
    """The things or topics that the text mentions, best first. Each is known by some noun phrases."""
    typed = words_of(text)
    fits = {
        each: max((_share(typed, words_of(name)) for name in names), default=0) for each, names in candidates.items()
    }
    return sorted((each for each in fits if fits[each]), key=lambda each: -fits[each])


def meant_by(text: str, candidates: Mapping[T, Sequence[str]]) -> list[T]:
    """The deeds that the text means, best first. Each is known by some verb phrases, such as `throw cloak`."""
    typed = words_of(text)
    fits = {
        each: max((len(words) for words in map(words_of, ways) if _share(typed, words) == len(words)), default=0)
        for each, ways in candidates.items()
    }
    return sorted((each for each in fits if fits[each]), key=lambda each: -fits[each])
