"""Whether what a player typed is a puzzle's answer: the same words, however they are written, and no others."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import product

from anyascii import anyascii
from rapidfuzz.distance import DamerauLevenshtein

from sixside._engine.rules.names import slug

from .number_words import number_words, numeral_forms, spoken_forms

# Only these may stand round an answer, which is what keeps out a denial and a list of guesses.
_LEADING = (
    "a an the my our your i im id we you youre it its is was that thats this they theyre there theres am are be "
    "could might must would will may has have got to think guess reckon suppose believe bet know say says try go with "
    "how what about maybe perhaps probably surely obviously clearly definitely just answer answers word number "
    "oh ah aha um er hm hmm well ok okay so then yes sure pretty"
)
_LEADS = frozenset(_LEADING.split())
_LONGEST_LEAD = 12
_TAIL = re.compile(
    r" (?:(?:i|we) (?:think|guess|reckon|suppose|believe|say)|maybe|perhaps|probably|surely|obviously|of course|please"
    r"|is it|isnt it|is (?:the|my|our) (?:answer|guess))$"
)
# `she is down the`, `he hid it in the`
_PLACING = re.compile(r"(?:\w+ (?:is|are|was|(?:hid|put) \w+)|its|s?hes) (?:in|inside|at|down|under|behind) (?=the )")
_AUTHORS_LEAD = re.compile(r"^(?:the answer is|it is|its|i am|you are|youre|my|your) ")
_SMALL_WORDS = (
    re.compile(r"(?<= )(?:and|then) |\b(?:the|an) "),
    # Beside other single letters, `a` is a letter too.
    re.compile(r"\ba (?=\w\w|\d)"),
    re.compile(r"\bletter (?=\w$)|\bone (?=hundred|thousand|[mb]illion)"),
)
# Signs that are read aloud, and so are no mere punctuation.
_SIGNS = {
    "&": "and",
    r"(?<=\d) ?\+|(?<=\b[a-z])\+": "plus",
    r"(?<=\b[a-g])[#♯]": "sharp",
    r"(?<=\b[a-g])♭": "flat",
    r"(?<=\d) ?[x×*] ?(?=\d)": "times",
    r"(?<![\d/])1[/⁄]2(?![\d/])": "half",
    r"\band (a )?half\b": "point five",
}
# Compass points, arrow keys, notes, Roman numerals and bare consonants: each letter is a step, and so no slip.
_CODE = re.compile("[nesw]+|[udlr]+|[a-g]+|[ivxlcdm]+|[b-df-hj-np-tv-xz]+")
# Hebrew and Arabic are usually typed without their marks, and some Arabic letters in either of two shapes.
_POINTED_SCRIPTS = ("HEBREW", "ARABIC")
_TYPED_ALIKE = str.maketrans("ىیکةٱ", "ييكها", "ـ'’‘ʼ`´")


def is_among(typed: str, answers: Iterable[str]) -> bool:
    guesses = {guess for reading in _readings(typed) for guess in _guesses(reading)}
    wanted = {form for answer in answers for each in _readings(answer) for form in (each, _AUTHORS_LEAD.sub("", each))}
    # Only one side is spoken at a time, as `20, 1` and `21` sound alike.
    sides = ((guesses, wanted), (guesses, _spoken(wanted)), (_spoken(guesses), wanted))
    return any(_same(*pair) for side in sides for pair in product(*map(_with_and_without_small_words, side)))


def _readings(text: str) -> set[str]:
    """Plain words, with one space between them."""
    letters = unicodedata.normalize("NFKD", text.translate(_TYPED_ALIKE)).casefold()
    folded = "".join(map(_fold, letters))
    for sign, word in _SIGNS.items():
        folded = re.sub(sign, f" {word} ", folded)
    folded = " ".join(folded.split())
    return {slug(form).replace("-", " ") for form in numeral_forms(folded)}


def _fold(letter: str) -> str:
    """Other scripts are not put into Latin letters, where different words would come out the same."""
    name = unicodedata.name(letter, "")
    if name.startswith("LATIN") or letter.isdecimal():
        return anyascii(letter)
    return "" if name.startswith(_POINTED_SCRIPTS) and unicodedata.combining(letter) else letter


def _guesses(sentence: str) -> Iterator[str]:
    """`i think it is a yawn` may be guessing `a yawn`, or `yawn`, or all of it."""
    for words in (sentence.split(), _TAIL.sub("", sentence).split()):
        starts = {0}
        for at in range(min(len(words), _LONGEST_LEAD)):
            if at in starts:
                yield " ".join(words[at:])
                starts.update(at + length for length in _lead_lengths(words[at:], opening=not at))


def _lead_lengths(words: list[str], *, opening: bool) -> Iterator[int]:
    spelling_out = opening and all(len(word) == 1 and word.isalpha() for word in words[:2])
    if words[0] in _LEADS and not spelling_out:
        yield 1
    if placing := _PLACING.match(" ".join(words)):
        yield len(placing[0].split())
    # `the password is`, `the next number is`
    if words[0] in ("the", "my", "our") and "wrong" not in words[:3]:
        yield from (at + 1 for at, word in enumerate(words[:4]) if at > 1 and word in ("is", "was"))


def _spoken(texts: set[str]) -> set[str]:
    return {form for text in texts for form in spoken_forms(text)} - texts


def _with_and_without_small_words(texts: set[str]) -> list[list[str]]:
    return [text.split() for text in texts | set(map(_without_small_words, texts))]


def _without_small_words(text: str) -> str:
    for pattern in _SMALL_WORDS:
        text = pattern.sub("", text)
    return text


def _same(guess: list[str], answer: list[str]) -> bool:
    if len(guess) != len(answer):
        return _closed_up(guess) == _closed_up(answer)
    differing = [pair for pair in zip(guess, answer, strict=True) if pair[0] != pair[1]]
    return len(differing) <= 1 and all(_near(*pair) for pair in differing)


def _closed_up(words: list[str]) -> str:
    """`scare crow` is `scarecrow`, but `1 15` is not `115`."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def _near(typed: str, word: str) -> bool:
    """A plural, or one slip where it is unlikely to make another word."""
    if typed[0] != word[0] or not (typed + word).isalpha() or unicodedata.east_asian_width(word[0]) == "W":
        return False
    short, long = sorted((typed, word), key=len)
    if len(short) > 2 and long in (f"{short}s", f"{short}es" if short.endswith(("s", "x", "o", "h")) else ""):
        return not (_CODE.fullmatch(long) and len(short) > 3)
    if len(word) <= 5 or _CODE.fullmatch(word) or typed in number_words():
        return False
    return DamerauLevenshtein.distance(typed, word) == 1
