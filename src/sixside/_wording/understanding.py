"""Matching what a player typed to the things that they might mean. Doubt is reported, never settled by a guess."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rapidfuzz.distance import DamerauLevenshtein

from sixside._rules.names import slug

T = TypeVar("T")

_FILLER = (
    "i ill im id we well us lets let the a an to at on onto in into of for with by from and then now please try tries "
    "want wants will would like shall my our his her their its your that this it is some them him so just you"
)
FILLER = frozenset(_FILLER.split())
# These may go unexplained without casting doubt on the rest, and are too vague to settle anything alone.
_VAGUE = (
    "go going keep get take give put ask say check enter make have do be up down out across over under through round "
    "around along there here again carefully quietly slowly quickly own shes hes theyre"
)
VAGUE = frozenset(_VAGUE.split())
_DENIALS = frozenset(("not", "dont", "wont", "never", "cant", "refuse", "without"))


@dataclass(frozen=True)
class Phrase(Generic[T]):
    """How `value` can be asked for: by a word of its `name` or `words`, or by two words of its `label`.

    One word of the label, or one of its `hints`, only suggests it. `extras` fit it, but do not call it up.
    """

    value: T
    name: str
    words: str = ""
    extras: str = ""
    actor: str = ""
    target: str = ""
    label: str = ""
    hints: str = ""


@dataclass(frozen=True)
class Reading(Generic[T]):
    """The best fits. They are `sure` if every typed word is accounted for; `strays` are the words that are not."""

    values: list[T]
    sure: bool
    strays: tuple[str, ...] = ()


def words_of(text: str) -> list[str]:
    words = [word for word in slug(text).split("-") if word]
    return [word for word in words if word not in FILLER] or words


def _forms(word: str) -> set[str]:
    forms = {word}
    for ending in ("s", "es", "ing", "ed"):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= 3:
            forms |= {stem, stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem}
    return forms


def slip_of(typed: str, word: str) -> bool:
    """Whether `typed` is surely `word`, mistyped. One letter makes another short word too easily: lick, kick."""
    if typed[0] != word[0] or not typed.isalpha():
        return False
    allowed = 2 if len(word) >= 8 else int(max(len(word), len(typed)) >= 5 or sorted(typed) == sorted(word))
    return DamerauLevenshtein.distance(typed, word, score_cutoff=allowed) <= allowed


def _meanings(typed: str, vocabulary: Collection[str], real_words: Collection[str]) -> tuple[set[str], bool]:
    """The words that a typed one may stand for, and whether it surely does."""
    if alike := {word for word in vocabulary if _forms(word) & _forms(typed)}:
        return alike, True
    if _forms(typed) & set(real_words) or typed in VAGUE or len(typed) < 3:
        return set(), False
    if slips := {word for word in vocabulary if slip_of(typed, word)}:
        return slips, True
    near = (w for w in vocabulary if w.startswith(typed) or DamerauLevenshtein.distance(typed, w, score_cutoff=1) <= 1)
    return set(near), False


def understand(text: str, phrases: Sequence[Phrase[T]], real_words: Collection[str] = ()) -> Reading[T]:
    """`real_words` are never taken for slips of other words."""
    typed = words_of(text)
    vocabulary = {w for p in phrases for w in _words(p.name, p.words, p.extras, p.actor, p.target, p.label, p.hints)}
    if _DENIALS.intersection(typed) - vocabulary:
        return Reading([], False, tuple(typed))
    meanings = [_meanings(word, vocabulary, real_words) for word in typed]
    if not all(meant for meant, _ in meanings):
        # Among unknown words, a near miss is likelier another unknown word than a slip.
        meanings = [(meant if certain else set(), certain) for meant, certain in meanings]
    fits = [(_fit(phrase, [meant for meant, _ in meanings]), phrase.value) for phrase in phrases]
    best = max((fit for fit, _ in fits), key=_Fit.rank, default=None)
    if best is None or not best.used:
        return Reading([], False, tuple(typed))
    strays = tuple(word for at, word in enumerate(typed) if at not in best.used and word not in VAGUE)
    top = [(fit, value) for fit, value in fits if fit.rank() == best.rank()]
    if any(fit.named for fit, _ in top):
        # A word that names one thing outweighs its being a hint of others.
        top = [(fit, value) for fit, value in top if not fit.only_hinted]
    spelt = all(certain for meant, certain in meanings if meant)
    return Reading([value for _, value in top], spelt and not strays and all(fit.firm for fit, _ in top), strays)


def _words(*texts: str) -> set[str]:
    return {word for text in texts for word in words_of(text)}


@dataclass(frozen=True)
class _Fit:
    """Which typed words a phrase explains. A name typed whole beats a longer one that only contains it."""

    called: bool
    firm: bool
    used: frozenset[int]
    whole_name: bool
    whole_people: int
    named: bool
    only_hinted: bool

    def rank(self) -> tuple[bool, int, bool, int]:
        return self.called, len(self.used), self.whole_name, self.whole_people


def _fit(phrase: Phrase[T], typed: list[set[str]]) -> _Fit:
    def places(words: set[str], among: Iterable[int] = range(len(typed))) -> set[int]:
        return {at for at in among if typed[at] & words}

    def whole(text: str, used: set[int]) -> bool:
        return bool(text) and all(places({word}, used) for word in _words(text))

    named, labelled = places(_words(phrase.name, phrase.words)), places(_words(phrase.label))
    calls = named | labelled | places(_words(phrase.hints))
    # With a target, word order tells who does what to whom.
    verb = min(calls, default=0)
    actor = places(_words(phrase.actor), range(verb if phrase.target else len(typed)))
    target = places(_words(phrase.target), range(verb, len(typed)))
    extras = places(_words(phrase.extras)) if calls else set()
    people = whole(phrase.actor, actor) + whole(phrase.target, target)
    firm = bool(named) or len(labelled) > 1 or whole(phrase.label, labelled)
    # An author's label is too long to expect whole.
    whole_name = whole(phrase.name, calls) or bool(phrase.label)
    used = frozenset(calls | actor | target | extras)
    return _Fit(bool(calls), firm, used, whole_name, people, bool(named), not (named or labelled))
