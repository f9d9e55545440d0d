"""The language of `when:`, such as `has rope and not (alarm or noise >= 2)`."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug

MAX_LENGTH = 300
VERBS = ("has", "knows", "visited", "class", "rules", "did")
# What the game itself keeps count of.
MEASURES = ("gold", "heroes", "level", "minutes", "round", "enemies", "dark", "wounded")

_COMPARE = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_COMPARISON = re.compile(r"([^<>=!]+?) ?(>=|<=|!=|==|[<>=]) ?(-?[0-9]{1,9})")
_TYPOGRAPHY = str.maketrans(
    {"≥": ">=", "≤": "<=", "≠": "!=", "−": "-", "(": " ( ", ")": " ) ", "“": "", "”": "", "‘": "", "’": ""}
)
_KEYWORDS = ("and", "or", "not", "(", ")")


@dataclass(frozen=True)
class Fact:
    """`verb` is one of VERBS, `measure` or `flag`. Every fact has a number, and 0 is false."""

    verb: str
    name: str
    compare: str = "!="
    number: int = 0


@dataclass(frozen=True)
class Logic:
    word: Literal["and", "or", "not"]
    parts: tuple["Condition", ...]


Condition = Fact | Logic


def passes(fact: Fact, value: int) -> bool:
    return bool(_COMPARE[fact.compare](value, fact.number))


def is_met(condition: Condition, is_true: Callable[[Fact], bool]) -> bool:
    if isinstance(condition, Fact):
        return is_true(condition)
    truths = (is_met(part, is_true) for part in condition.parts)
    return all(truths) if condition.word == "and" else any(truths) == (condition.word == "or")


def facts_in(condition: Condition) -> Iterator[Fact]:
    if isinstance(condition, Fact):
        yield condition
    else:
        for part in condition.parts:
            yield from facts_in(part)


@lru_cache(maxsize=4096)
def parse_condition(text: str) -> Condition:
    if len(text) > MAX_LENGTH or text.count("(") > 20:
        raise BadInput(f"A condition can have {MAX_LENGTH} characters and 20 pairs of brackets at most.")
    words = text.casefold().translate(_TYPOGRAPHY).split()[::-1]
    condition = _joined("or", words)
    if words:
        raise BadInput(f"This condition has a stray '{words[-1]}'. Join its parts with 'and' or 'or'.")
    return condition


def _joined(word: Literal["and", "or"], words: list[str]) -> Condition:
    parts = []
    while True:
        parts.append(_joined("and", words) if word == "or" else _single(words))
        if not _take(word, words):
            return Logic(word, tuple(parts)) if len(parts) > 1 else parts[0]


def _take(word: str, words: list[str]) -> bool:
    return words[-1:] == [word] and bool(words.pop())


def _single(words: list[str]) -> Condition:
    if _take("not", words):
        return Logic("not", (_single(words),))
    if _take("(", words):
        inner = _joined("or", words)
        if not _take(")", words):
            raise BadInput("A bracket in this condition is not closed. Add a ')'.")
        return inner
    phrase = []
    while words and words[-1] not in _KEYWORDS:
        phrase.append(words.pop())
    return _fact(" ".join(phrase))


def _fact(phrase: str) -> Fact:
    compare, number = "!=", 0
    if match := _COMPARISON.fullmatch(phrase):
        phrase, compare, number = match[1], match[2].replace("==", "="), int(match[3])
    if not slug(phrase) or re.search("[<>=!&|,]", phrase):
        raise BadInput("This condition cannot be read. Write it like 'has rope and not alarm' or 'gold >= 5'.")
    verb, _, name = phrase.partition(" ")
    if verb in VERBS and name:
        return Fact(verb, slug(name), compare, number)
    return Fact("measure" if slug(phrase) in MEASURES else "flag", slug(phrase), compare, number)
