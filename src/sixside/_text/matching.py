"""Matching what a player typed to the things that they might mean. Doubt is reported, never settled by a guess."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import dropwhile
from typing import Generic, TypeVar

from rapidfuzz.distance import DamerauLevenshtein

from sixside._engine.rules.names import slug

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
_NOTS = frozenset(("not", "dont", "wont", "cant", "cannot", "never"))
_DENIALS = _NOTS | {"refuse", "without"}
_DETERMINERS = frozenset(("the", "a", "an", "my", "our", "his", "her", "their", "its", "your", "this", "that", "some"))
# No article stands before these, nor at the end. There, `a` and `I` tell door A from door B.
_AFTER_A_LETTER = frozenset(("", "to", "at", "on", "in", "into", "for", "with", "from", "and", "then", "now", "please"))


@dataclass(frozen=True)
class Phrase(Generic[T]):
    """How `value` can be asked for: by a word of its `name` or `words`, or by two words of its `label`.

    One word of the label, or one of its `hints`, only suggests it. `extras` fit it, but do not call it up.
    Its `actor`, `target` and `item` are names, and no other name stands for them.
    """

    value: T
    name: str
    words: str = ""
    extras: str = ""
    actor: str = ""
    target: str = ""
    label: str = ""
    hints: str = ""
    item: str = ""


@dataclass(frozen=True)
class Reading(Generic[T]):
    """The best fits. They are `sure` if every typed word is accounted for; `strays` are the words that are not."""

    values: list[T]
    sure: bool
    strays: tuple[str, ...] = ()


def words_of(text: str) -> list[str]:
    words = _all_words(text)
    return [word for at, word in enumerate(words) if _tells(words, at)] or words


def _all_words(text: str) -> list[str]:
    return [word for word in slug(text).split("-") if word]


def _tells(words: list[str], at: int) -> bool:
    is_letter = at > 0 and words[at] in ("a", "i") and "".join(words[at + 1 : at + 2]) in _AFTER_A_LETTER
    return is_letter or words[at] not in FILLER


def _bare(name: str) -> list[str]:
    words = _all_words(name)
    return words[1:] if len(words) > 1 and words[0] in _DETERMINERS else words


def _name_words(name: str) -> set[str]:
    """At either end of a name, filler is part of it: Will Scarlet, Cousin It."""
    words = _bare(name)
    return {word for at, word in enumerate(words) if word not in FILLER or at in (0, len(words) - 1)}


@dataclass(frozen=True)
class _Typed:
    """A word that is spelt as in some `names` belongs to those, and is no slip, plural or part of another."""

    word: str
    names: frozenset[str]

    def may_name(self, name: str) -> bool:
        return name in self.names or not (self.names or self.word in _DENIALS)


def _typed_words(text: str, names: Collection[str]) -> list[_Typed]:
    words, whole = _all_words(text), _whole_names(_all_words(text), names)
    parts = {name: _name_words(name) for name in names}
    typed, telling = [], []
    for at, word in enumerate(words):
        owners = frozenset(name for name in whole.get(at, names) if word in parts[name])
        typed.append(_Typed(word, owners))
        # `I will attack` and `Wren will attack` are not about Will.
        after_subject = at == 1 and len(words) > 2 and (words[0] in ("i", "we") or whole.get(0) not in (None, owners))
        is_verb = after_subject and word in ("will", "shall", "would")
        in_place = at in whole or at == len(words) - 1 or any(_bare(name)[0] == word for name in owners)
        if _tells(words, at) or (owners and in_place and not is_verb):
            telling.append(typed[-1])
    return telling or typed


def _whole_names(words: list[str], names: Collection[str]) -> dict[int, set[str]]:
    """For each place, the longest names that are typed across it. `Snig` is Snig before it is The Snig."""
    found: dict[int, dict[tuple[int, bool], set[str]]] = {}
    for name in names:
        for spelling, in_full in ((_all_words(name), True), (_bare(name), False)):
            size = len(spelling)
            for start in (at for at in range(len(words)) if words[at : at + size] == spelling):
                for at in range(start, start + size):
                    found.setdefault(at, {}).setdefault((size, in_full), set()).add(name)
    return {at: by_fit[max(by_fit)] for at, by_fit in found.items()}


def _forms(word: str) -> set[str]:
    forms = {"not" if word in _NOTS else word}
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


def understand(
    text: str, phrases: Sequence[Phrase[T]], real_words: Collection[str] = (), names: Collection[str] = ()
) -> Reading[T]:
    """`real_words` are never taken for slips of other words, nor `names` for other names, even those of no phrase."""
    known = {*names, *(name for p in phrases for name in (p.actor, p.target, p.item) if name)}
    words = _typed_words(text, known)
    typed = [each.word for each in words]
    denied = any(each.word in _DENIALS and not each.names for each in words)
    phrases = [phrase for phrase in phrases if not denied or _DENIALS & _vocabulary(phrase)]
    vocabulary = {word for phrase in phrases for word in _vocabulary(phrase)}
    meanings = [_meanings(word, vocabulary, real_words) for word in typed]
    if not all(meant for meant, _ in meanings):
        # Among unknown words, a near miss is likelier another unknown word than a slip.
        meanings = [(meant if certain else set(), certain) for meant, certain in meanings]
    fits = [(_fit(phrase, words, [meant for meant, _ in meanings], known), phrase.value) for phrase in phrases]
    best = max((fit for fit, _ in fits), key=_Fit.rank, default=None)
    if best is None or not best.used:
        return Reading([], False, tuple(typed))
    unused = (each for at, each in enumerate(words) if at not in best.used)
    strays = tuple(
        each.word for each in unused if each.word not in VAGUE or {each.word} in map(_name_words, each.names)
    )
    top = [(fit, value) for fit, value in fits if fit.rank() == best.rank()]
    if any(fit.named for fit, _ in top):
        # A word that names one thing outweighs its being a hint of others.
        top = [(fit, value) for fit, value in top if not fit.only_hinted]
    spelt = all(certain for meant, certain in meanings if meant)
    return Reading([value for _, value in top], spelt and not strays and all(fit.firm for fit, _ in top), strays)


def _words(*texts: str) -> set[str]:
    return {word for text in texts for word in words_of(text)}


def _vocabulary(phrase: Phrase[T]) -> set[str]:
    names = (phrase.name, phrase.actor, phrase.target, phrase.item)
    return _words(phrase.name, phrase.words, phrase.extras, phrase.label, phrase.hints).union(*map(_name_words, names))


@dataclass(frozen=True)
class _Fit:
    """Which typed words a phrase explains. A name typed whole beats a longer one that only contains it."""

    called: bool
    firm: bool
    used: frozenset[int]
    opposite: bool
    whole_name: bool
    whole_people: int
    named: bool
    only_hinted: bool

    def rank(self) -> tuple[bool, int, bool, bool, int]:
        return self.called, len(self.used), not self.opposite, self.whole_name, self.whole_people


def _fit(phrase: Phrase[T], typed: list[_Typed], meanings: list[set[str]], names: Collection[str]) -> _Fit:
    everywhere = range(len(typed))

    def places(words: set[str], among: Iterable[int] = everywhere) -> set[int]:
        return {at for at in among if meanings[at] & words}

    def words_in(text: str) -> set[str]:
        return _name_words(text) if text in names else _words(text)

    def naming(name: str, among: Iterable[int] = everywhere) -> set[int]:
        return places(words_in(name), (at for at in among if name not in names or typed[at].may_name(name)))

    def whole(text: str, used: set[int]) -> bool:
        return bool(text) and all(places({word}, used) for word in words_in(text))

    named, labelled = naming(phrase.name) | places(_words(phrase.words)), places(_words(phrase.label))
    calls = named | labelled | places(_words(phrase.hints))
    # With a target, word order tells who does what to whom.
    verb = min(calls, default=0)
    actor = naming(phrase.actor, range(verb if phrase.target else len(typed)))
    target = naming(phrase.target, range(verb, len(typed)))
    extras = places(_words(phrase.extras)) | naming(phrase.item) if calls else set()
    people = whole(phrase.actor, actor) + whole(phrase.target, target)
    # `open the box` is in `Do not open the box`.
    opposite = not places(set(_DENIALS)) and bool(places(_denied_in(phrase.label), labelled - named))
    firm = not opposite and (bool(named) or len(labelled) > 1 or whole(phrase.label, labelled))
    # An author's label is too long to expect whole.
    whole_name = whole(phrase.name, calls) or bool(phrase.label)
    used = frozenset(calls | actor | target | extras)
    return _Fit(bool(calls), firm, used, opposite, whole_name, people, bool(named), not (named or labelled))


def _denied_in(label: str) -> set[str]:
    """The words from each denial to the end of its clause."""
    clauses = map(words_of, re.split("[,.;:!?]", label))
    return {word for clause in clauses for word in dropwhile(lambda each: each not in _DENIALS, clause)}
