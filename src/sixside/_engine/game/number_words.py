"""The ways of writing a number, so that `1,000`, `1000` and `a thousand` can be told to be the same one."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from unicode_rbnf import FormatPurpose, RbnfEngine

_MINUS = re.compile(r"(?:^[-−–] ?|(?<![\w.,)-])[-−–])(?=\.?\d)|\bnegative (?=\w)")
_BARE_POINT = re.compile(r"(?<![\w.])\.(?=\d)")
_THOUSANDS = r"[1-9]\d{0,2}(?:[,. ]\d{3})+"
# Two digits with only a point, comma or colon between them are a decimal or a time, and not a code.
_DIGIT_BY_DIGIT = r"\d(?:[-–,. ]+\d){2,}|\d(?:[-–]|[-–, ]* [-–, ]*)\d"
_SPACED_OUT = re.compile(rf"(?<!\d)(?:{_THOUSANDS}|{_DIGIT_BY_DIGIT})(?!\d)")
_DECIMAL = re.compile(r"(?<=\d)\.(\d+)")
_NUMERAL = re.compile(r"\b(\d{1,15})(st|nd|rd|th)?\b")


def numeral_forms(text: str) -> set[str]:
    """`4-5-1` is three numbers or one. Signs and points become words, so that they outlast the other punctuation."""
    signed = _BARE_POINT.sub("0.", _MINUS.sub(" minus ", text))
    joined = _SPACED_OUT.sub(lambda number: re.sub(r"\D", "", number[0]), signed)
    return {signed, _DECIMAL.sub(_fraction, joined)}


def _fraction(decimal: re.Match[str]) -> str:
    digits = decimal[1].rstrip("0")
    return f" point {' '.join(digits)} " if digits else " "


def spoken_forms(text: str) -> set[str]:
    """With its numerals in English: as amounts, as years, and digit by digit."""

    def spoken(say: Callable[[str], str]) -> str:
        return _NUMERAL.sub(lambda n: _say(int(n[1]), FormatPurpose.ORDINAL) if n[2] else say(n[1]), text)

    return {
        spoken(lambda digits: _say(int(digits))),
        spoken(lambda digits: _say(int(digits), FormatPurpose.YEAR)),
        spoken(lambda digits: " ".join(_say(int(digit)) for digit in digits)),
    }


@cache
def number_words() -> frozenset[str]:
    numbers = (*range(20), *range(20, 101, 10), 10**3, 10**6, 10**9, 10**12)
    purposes = (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL)
    return frozenset(word for number in numbers for purpose in purposes for word in _say(number, purpose).split())


@lru_cache(maxsize=4096)
def _say(number: int, purpose: FormatPurpose = FormatPurpose.CARDINAL) -> str:
    return _english().format_number(number, purpose).text.replace("-", " ")


@cache
def _english() -> RbnfEngine:
    return RbnfEngine.for_language("en")
