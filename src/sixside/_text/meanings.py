"""What a player's own words are about: a look, a question, a thing that is named, or a deed that an author foresaw."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from sixside._engine.rules.names import slug

from .deeds import Deed, Match, meant_among
from .grammar import Sentence, Term, nouns_in, parse, term_for
from .likeness import ALIKE, as_spelt, as_things
from .matching import slip_of
from .thesaurus import thesaurus

T = TypeVar("T")

_LEAD_IN = re.compile(
    r"(?:(?:ok|okay|so|then|now|first|please|(?:can|could|may|shall) (?:i|we)|(?:i|we)(?:'ll|'d|'m|'re)?|let'?s|let me"
    r"|will|would|am|are|(?:want|like|try|going) (?:to|and)|wanna|gonna|just|go(?: and| over and)?|stop (?:to|and)"
    r"|(?:careful|quiet|quick|close|slow|polite)ly)[ ,]+)*",
    re.I,
)
_LOOK = re.compile(
    r"(?:(?:take|have) an? (?:\w+ )?(?:look|peek|sniff|listen)|look(?!s? (?:after|like))|examin(?:e|ing)|inspect"
    r"|stud(?:y|ie)|search|investigate|check(?: out)?|peek|peer|glance|gaze|observe|watch|smell|sniff|listen|read"
    r"|describe|x)(?:e?s|ing)?\b"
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
_SUBJECT = re.compile(
    r"[A-Z]\w* (?=(?:look|examine|inspect|studie|searche|check|peek|peer|smell|sniff|listen|read|ask)s\b)"
)
_READS_TO = re.compile(r"reads? .+ to ", re.I)
_THEN = re.compile(r"\b(?:and|then)\b(.*)", re.I)
_ASKING_VERBS = ("look", "examine", "inspect", "search", "investigate", "listen", "smell", "question")
_INQUIRING = {"look", "search", "read", "listen", "smell", "ask", "think", "find"}
_EVERYWHERE = re.compile(r"(?:(?:the|this|my|our) )?(?:room|place|area|surroundings|here|everything|me|us)", re.I)


@dataclass(frozen=True)
class Inquiry:
    """A look, or if it `asks`, a question. `about` is the rest of the words, and is empty for looking around."""

    asks: bool
    about: str


def inquiry_in(text: str) -> Inquiry | None:
    """The look or the question that the words are, if they are one and no more."""
    text = " ".join(text.replace("’", "'").split()).strip('"“” ')
    lead_in = _SUBJECT.match(text) or _LEAD_IN.match(text)
    rest = _respelt(text[lead_in.end() if lead_in else 0 :].rstrip('?!." '))
    if look := _LOOK.fullmatch(rest) or _WONDER.fullmatch(rest):
        about = "".join(filter(None, look.groups())).strip(" ,")
        return (
            None
            if _goes_on(about) or _READS_TO.match(rest)
            else Inquiry(False, "" if _EVERYWHERE.fullmatch(about) else about)
        )
    if ask := _ASK.fullmatch(rest):
        return None if _REQUEST.match(ask[1]) else Inquiry(True, ask[1].strip(' ,:"'))
    # `Can I climb it?` is a wish to climb it, but `Any letters?` is a question.
    opening = slug(rest).partition("-")[0]
    asked = "?" in text and opening and not (lead_in and lead_in.end()) and not term_for(opening).deeds
    return Inquiry(True, rest) if asked or _QUESTION.match(rest) else None


def may_be_a_guess(text: str) -> bool:
    """Stray words at a puzzle may be its answer, unless they are a look or a question."""
    return not inquiry_in(text) or text.casefold().startswith("is it ")


def only_looks(text: str) -> bool:
    return bool(re.search(r"\b(?:look|examine|inspect)s?\b", text, re.I) and inquiry_in(text))


def _respelt(text: str) -> str:
    first, space, rest = text.partition(" ")
    if not first or thesaurus().knows(first.lower()):
        return text
    return next((verb for verb in _ASKING_VERBS if slip_of(first.lower(), verb)), first) + space + rest


def _goes_on(about: str) -> bool:
    """`look at the guard and punch him` is not free."""
    then = _THEN.search(about)
    verbs = parse(then[1]).verbs if then else ()
    return any(verb.word and verb.deeds and _INQUIRING.isdisjoint(verb.deeds) for verb in verbs)


def named_in(text: str, candidates: Mapping[T, Sequence[str]]) -> list[T]:
    """The things or topics that the text mentions, best first. Each is known by some noun phrases."""
    said = parse(text)
    names = {each: [nouns_in(name) for name in known_as] for each, known_as in candidates.items()}
    nouns = [noun for known_as in names.values() for name in known_as for noun in name]
    # A word that is spelt as in some name is no synonym of another: with both there, the gate is not the door.
    typed = [(term, term in said.verbs or any(as_spelt(term, noun) == 1 for noun in nouns)) for term in said.terms]
    fits = {each: max((_naming(typed, name) for name in known_as), default=0) for each, known_as in names.items()}
    return sorted((each for each in fits if fits[each]), key=lambda each: -fits[each])


def _naming(typed: list[tuple[Term, bool]], name: Sequence[Term]) -> float:
    def fit(noun: Term, among: list[tuple[Term, bool]]) -> float:
        best = max((as_spelt(term, noun) if exact else as_things(term, noun) for term, exact in among), default=0)
        return best if best >= ALIKE else 0

    fits = [fit(noun, typed) for noun in name]
    heads = [(term, True) for term, _ in typed if not term.describes]
    # `the stone wall` is not the stone door, but `Nan` is Nan Gristle.
    if not any(fit(noun, heads) if noun.describes else each for noun, each in zip(name, fits, strict=True)):
        return 0
    return sum(fits) + sum(fits) / len(fits)


def meant_by(text: str, candidates: Mapping[T, Sequence[str]]) -> list[T]:
    """The deeds that the text means, best first. Each is known by some verb phrases, such as `throw cloak`."""
    said = parse(text)
    deeds = [Deed(each, way) for each, ways in candidates.items() for way in ways if _has_things(said, parse(way))]
    # A lone verb is the author's way of saying that anything may go with it.
    matches = (Match(said, deed, "") for deed in deeds if not parse(deed.label).things)
    by_verb = [match.deed.value for match in matches if match.is_possible() and match.verb >= 0.75]
    return list(dict.fromkeys((*meant_among(text, deeds), *by_verb)))


def _has_things(said: Sentence, way: Sentence) -> bool:
    """An author lists few words, so each thing among them matters: `throw` alone is not `throw cloak`."""
    needed = [thing for thing in way.things if not (thing.bound or thing.describes)]
    missing = [thing for thing in needed if all(as_things(term, thing) < ALIKE for term in said.terms)]
    # A pronoun may stand for one, if nothing else is named in its place.
    others = [
        term for term in said.things if not term.bound and all(as_things(term, thing) < ALIKE for thing in way.terms)
    ]
    return not missing or (len(missing) == 1 and said.refers and not others)
