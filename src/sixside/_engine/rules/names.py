"""Names as people type them: any case, any spacing, with or without accents."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from difflib import get_close_matches
from enum import StrEnum
from functools import cache, lru_cache
from itertools import count
from typing import Self, TypeVar, cast

from .errors import BadInput, Fault

T = TypeVar("T")

MAX_NAME = 40
_LONGEST_TITLE = 100
NO_BREAK_SPACES = "\xa0\u2007\u202f"
_ACCENTS_AND_APOSTROPHES = re.compile("[\u0300-\u036f'’]")
# Control codes, line separators, text-direction overrides and broken surrogates.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """The form in which two names are compared: `Café  Noir!` is `cafe-noir`."""
    bare = _ACCENTS_AND_APOSTROPHES.sub("", unicodedata.normalize("NFKD", text).casefold())
    spaced = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in unicodedata.normalize("NFC", bare))
    return "-".join(spaced.split())


def free_slug(wanted: str, taken: Container[str]) -> str:
    """Its slug, or if that is taken, the first numbered one that is not."""
    if (key := slug(wanted)) not in taken:
        return key
    return next(key for number in count(2) if (key := slug(f"{wanted} {number}")) not in taken)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listing(names: Iterable[str], last: str = "and") -> str:
    *head, tail = list(names) or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def unknown(what: str, typed: str, known: Iterable[str]) -> str:
    """A message for a name that matches nothing, with the likely repair."""
    by_slug = {slug(name): name for name in known}
    message = f"There is no {what} called '{typed[:60]}'."
    if close := get_close_matches(slug(typed[:60]), by_slug, n=1, cutoff=0.7):
        return f"{message} Did you mean '{by_slug[close[0]]}'?"
    if not by_slug:
        return message
    names = list(by_slug.values())
    return f"{message} Choose from: {', '.join(names[:30])}{', ...' if len(names) > 30 else '.'}"


def look_up(what: str, typed: str, known: Mapping[str, T]) -> T:
    for name, value in known.items():
        if slug(name) == slug(typed):
            return value
    raise BadInput(unknown(what, typed, known))


def clean_line(what: str, text: str, limit: int = MAX_NAME) -> str:
    """One line of a user's text, tidied, or a refusal.

    A short `limit` is a name's or a title's, which is looked up by its letters. What people say needs none: `?`.
    """
    is_name = limit <= _LONGEST_TITLE
    line = unicodedata.normalize("NFC", text)
    line = " ".join(line.split()) if is_name else _single_spaced(line)
    if len(line) > limit:
        raise BadInput(f"{what} can have {limit} characters at most, and this has {len(line):,}.")
    if UNPRINTABLE.search(line):
        raise BadInput(f"{what} cannot hold control characters.")
    if is_name:
        require_letter(what, line)
    elif all(unicodedata.category(c) in ("Zs", "Cf") for c in line):
        raise BadInput(f"{what} cannot be empty.")
    return line


def tidy_lines(frozen: object, **limits: int) -> Iterator[Fault]:
    """Tidy whichever of these fields of text are not empty, and give what is wrong with them."""
    for name, limit in limits.items():
        try:
            if text := getattr(frozen, name):
                object.__setattr__(frozen, name, clean_line(f"'{name}:'", text, limit))
        except BadInput as error:
            yield (name,), str(error)


def require_letter(what: str, text: str) -> str:
    if not slug(text):
        raise BadInput(f"{what} needs at least one letter or digit.")
    return text


def clean_text(what: str, text: str, limit: int) -> str:
    """A user's paragraphs, tidied, or a refusal."""
    clean_line(what, text, limit)
    return "\n\n".join(_single_spaced(line) for line in text.splitlines() if line.strip())


def _single_spaced(text: str) -> str:
    return re.sub(r"\s+", lambda gap: gap[0] if gap[0] in tuple(NO_BREAK_SPACES) else " ", text.strip())


class Word(StrEnum):
    """A closed list of rulebook words. `Grade("Very hard")` finds its member; a wrong word raises BadInput."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        if member := _spellings(cls).get(slug(str(value))):
            return cast(Self, member)
        what = re.sub("(?<=[a-z])(?=[A-Z])", " ", cls.__name__).lower()
        raise BadInput(unknown(what, str(value), [member.value for member in cls]))


@cache
def _spellings(words: type[Word]) -> dict[str, Word]:
    return {slug(spelling): word for word in reversed(words) for spelling in (word.name, word.value)}


def read_words(frozen: object, **kinds: Callable[[str], str]) -> None:
    """Turn plain strings in these fields into members. A string equals its member, so it would pass for one."""
    for name, kind in kinds.items():
        if type(value := getattr(frozen, name)) is str:
            object.__setattr__(frozen, name, kind(value))
