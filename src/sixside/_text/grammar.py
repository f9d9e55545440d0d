"""Taking a sentence apart: what is done, to what, which way, and whether it is asked or denied."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise, takewhile

from sixside._engine.rules.names import slug

from .thesaurus import Senses, thesaurus


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_DETERMINERS = _set("the a an my our his her their its your this that these those some any another each every both")
_PRONOUNS = _set("it him her them me us you one everyone everybody someone somebody something anything everything")
_LEAD_INS = _set(
    "i ill im id ive we well weve wed lets please ok okay so now first just also maybe perhaps will would shall should "
    "could can may might must gonna wanna wana am all both really very then and to"
)
_BEFORE_A_VERB = _set("try attempt want like decide need go going start begin have time proceed")
_CAUSES = _set("let have make help")
_JOINTS = _set("and then but so while until because before after or ,")
_BEING = _set("is are was were be been am has isnt arent wasnt its thats theres hes shes theyre youre youve")
_QUESTIONS = {
    word: kind
    for kind, words in {
        "who": "who whos whom whose",
        "what": "what whats which",
        "where": "where wheres",
        "when": "when",
        "why": "why whys how hows",
    }.items()
    for word in words.split()
}
_AUXILIARIES = _set("is are was were do does did has have can cant could will would isnt arent")
_SUBJECTS = _set("you he she it they there anyone anybody")
_WAYS = {
    word: way
    for way, words in {
        "up": "up upstairs upward upwards",
        "down": "down downstairs downward downwards",
        "in": "in into inside",
        "out": "out outside",
        "on": "on onto upon",
        "off": "off away",
        "under": "under underneath beneath below",
        "over": "over across",
        "through": "through thru between",
        "past": "past",
        "behind": "behind",
        "back": "back",
    }.items()
    for word in words.split()
}
_PARTICLES = _set("up down in out on off over away back apart aside open go round free alone")
_DENIALS = _set("not dont wont cant cannot never without didnt")
_SMALL = (
    _DETERMINERS
    | _PRONOUNS
    | _LEAD_INS - {"well"}
    | _JOINTS
    | _BEING
    | _AUXILIARIES
    | _SUBJECTS
    | _DENIALS
    | _set(
        "at of for with by from about as if whether than towards toward against around round along near next beside "
        "here again too own other else more much many lot bit thing things stuff had having got doing done no yes way "
        "itself whatever whoever somewhere actually "
        "exactly instead together still even ever only quite right carefully gently slowly quickly nicely politely "
        "like closely hard properly using apart aside going"
    )
    | {*_QUESTIONS, *_WAYS} - {"upstairs", "downstairs", "outside"}
)
_SUGGESTING = re.compile(
    r"^\W*(?:(?:i (?:think|reckon|say)|what if|why don.?t)(?= (?:we|i)\b)|why not|how about)\b", re.I
)
# These say that something is done, but hardly what.
_LIGHT = _set("go get take use try do have make give put let see deal sort handle help save head bring")
# What a phrasal verb keeps of its plain verb's senses, and a compound of its halves'.
_PART = 0.7


@dataclass(frozen=True)
class Term:
    """A word that tells something. One that is `bound` is part of a verb, as in `pull faces`."""

    word: str
    roots: frozenset[str]
    deeds: Senses
    things: Senses
    light: bool = False
    bound: bool = False
    phrasal: bool = False
    hearer: bool = False
    describes: bool = False


@dataclass(frozen=True)
class Sentence:
    """`objects` are the `things` that the first verb acts on directly. `asks` holds its question words.

    It is `denied` if its deed is not to be done, `negative` if it denies anything, and `refers` if it has a pronoun.
    """

    verbs: tuple[Term, ...]
    things: tuple[Term, ...]
    objects: tuple[Term, ...]
    ways: frozenset[str]
    asks: frozenset[str]
    question: bool = False
    denied: bool = False
    negative: bool = False
    refers: bool = False

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.verbs + self.things


@lru_cache(4096)
def term_for(word: str) -> Term:
    book = thesaurus()
    roots = book.roots(word)
    deeds = {sense: 1.0 for root in roots for sense in book.deeds.get(root, ())}
    things = {sense: 1.0 for root in roots for sense in book.things.get(root, ())}
    for half in () if book.knows(word) else book.halves(word):
        things |= dict.fromkeys(term_for(half).things, _PART)
    return Term(word, roots, deeds, things, light=not roots.isdisjoint(_LIGHT))


def nouns_in(name: str) -> list[Term]:
    """The words of a noun phrase. All but the last of a run only describe it."""
    words = _words(name)
    telling = [at for at, word in enumerate(words) if word not in _SMALL]
    return [replace(term_for(words[at]), describes=at + 1 in telling) for at in telling]


def _words(text: str) -> list[str]:
    clauses = (slug(clause).split("-") for clause in re.split(r"[,.;:!?()]", text))
    return [word for clause in clauses if clause != [""] for word in (",", *clause)][1:]


def _is_adverb(word: str) -> bool:
    return len(word) > 5 and word.endswith("ly")


def _verb_after(words: list[str], at: int) -> int:
    """Where the verb is, past `I want to`, `let's try and` and the like."""
    while at < len(words) - 1 and (skipped := _lead_in(words, at)):
        at += skipped
    return min(at, len(words) - 1)


def _lead_in(words: list[str], at: int) -> int:
    """How many of the words from here only lead up to a verb."""
    word, following, roots = words[at], words[at + 1], term_for(words[at]).roots
    if word in _LEAD_INS or word in _DENIALS or _is_adverb(word) or (word, following) == ("do", "not"):
        return 1
    if word == "let" and following in ("me", "us"):
        return 2
    if following in ("to", "and") and roots & _BEFORE_A_VERB and at + 2 < len(words):
        verb = term_for(words[at + 2])
        is_place = (word, following) == ("go", "to") and verb.things
        return 2 if verb.deeds and not is_place else 0
    if word in ("go", "come"):
        return following not in _SMALL and _only_a_deed(following)
    if roots & {"try", "start", "begin", "risk"}:
        return following.endswith("ing")
    return not thesaurus().knows(word) and word not in _SMALL and _is_acting(words, at + 1)


def _is_acting(words: list[str], at: int) -> bool:
    """Whether this is a verb after somebody's name: `Brann lifts the gate`."""
    following = "".join(words[at + 1 : at + 2])
    is_verb = _only_a_deed(words[at]) or (term_for(words[at]).deeds and following in _DETERMINERS | _WAYS.keys())
    return words[at].endswith("s") and bool(is_verb)


def _only_a_deed(word: str) -> bool:
    return bool(term_for(word).deeds) and not term_for(word).things


def _starts_deed(words: list[str], at: int, first: bool) -> bool:
    word, following = words[at], "".join(words[at + 1 : at + 2])
    term = term_for(word)
    if following in _BEING - {"its"} or (word in _SMALL and not term.light and not (first and word == "back")):
        return False
    has_object = following in _DETERMINERS or following in _PRONOUNS
    if first:
        return bool(term.deeds or term.light or has_object or following in _WAYS or not term.things)
    return bool(term.deeds or term.light) and (has_object or following in _WAYS or not term.things)


def _verb_places(words: list[str]) -> Iterator[int]:
    start = _verb_after(words, 0)
    if _starts_deed(words, start, first=True):
        yield start
    for at in range(start + 1, len(words)):
        before = words[at - 1]
        joined = before in _JOINTS or before == "to" or (before in ("by", "into") and words[at].endswith("ing"))
        # `let the goblins dig`.
        caused = (
            at > start + 1 and words[start] in _CAUSES and _DETERMINERS.isdisjoint(words[max(start + 2, at - 2) : at])
        )
        if (joined or (caused and before not in _DETERMINERS and at <= start + 4)) and _starts_deed(
            words, place := _verb_after(words, at), first=False
        ):
            yield place


def _deed_as_noun(words: list[str], at: int) -> int | None:
    """Where the real verb is in `have a nap` and `give him a good whack`."""
    if term_for(words[at]).roots.isdisjoint(("give", "have", "take", "do")):
        return None
    article = next((each for each in range(at + 1, min(len(words), at + 5)) if words[each] in ("a", "an")), None)
    if article is None or not _WAYS.keys().isdisjoint(words[at:article]):
        return None
    run = list(takewhile(lambda each: words[each] not in _SMALL, range(article + 1, len(words))))
    return run[-1] if run and _only_a_deed(words[run[-1]]) else None


def _phrases_at(words: list[str], at: int) -> Iterator[tuple[str, list[int]]]:
    """Each phrase of the thesaurus that starts here, and the places of its other words."""
    book = thesaurus()
    end = next((each for each in range(at + 1, len(words)) if words[each] in _JOINTS - {"after", "and"}), len(words))
    later = [each for each in range(at + 1, min(end, at + 7)) if words[each] not in _DETERMINERS]
    past_object = [each for each in later if words[each] not in _PRONOUNS]
    for root in sorted(term_for(words[at]).roots):
        for rest in book.phrases.get(root, ()):
            for places in (later[: len(rest)], past_object[: len(rest)]):
                if len(places) == len(rest) and all(
                    w in term_for(words[p]).roots for w, p in zip(rest, places, strict=True)
                ):
                    yield " ".join((root, *rest)), places
                    break
            else:
                # `put the helmet on` is `put on`, but `put the helmet on the table` is not.
                for place in later[1:4] if len(rest) == 1 and (rest[0] in _PARTICLES or rest[0] not in _SMALL) else ():
                    leads_on = place + 1 < end and words[place + 1] in _DETERMINERS
                    if (
                        words[place] == rest[0]
                        and "and" not in words[at:place]
                        and (not leads_on or rest[0] in ("off", "up", "over"))
                    ):
                        yield f"{root} {rest[0]}", [place]


def _with_phrases(words: list[str], at: int, is_verb: bool) -> tuple[Term, set[int]]:
    book, term = thesaurus(), term_for(words[at])
    section = book.deeds if is_verb else book.things
    found = [(entry, places) for entry, places in _phrases_at(words, at) if entry in section]
    if not found:
        return term, set()
    longest = max(len(places) for _, places in found)
    senses = dict.fromkeys(term.deeds if is_verb else term.things, _PART)
    for entry, places in sorted(found, key=lambda each: len(each[1])):
        senses |= dict.fromkeys(section[entry], 1.0 if len(places) == longest else _PART)
    bound = {place for _, places in found for place in places}
    if not is_verb:
        return replace(term, things=senses), bound
    return replace(term, deeds=senses, phrasal=True, light=not term.roots.isdisjoint(("go", "head"))), bound


def _hearers(words: list[str], verbs: list[int]) -> range:
    """Where the one who is spoken to stands, in `ask the guard why` and `Nan, who is it?`."""
    if not verbs:
        return range(next((at for at in (1, 2) if words[at : at + 1] == [","] and words[at + 1] in _QUESTIONS), 0))
    if term_for(words[verbs[0]]).roots.isdisjoint(("ask", "tell")):
        return range(0)
    start = verbs[0] + 1 + ("".join(words[verbs[0] + 1 : verbs[0] + 2]) in _DETERMINERS - {"her", "that"})
    end = next((at for at in range(start, len(words)) if words[at] in _SMALL), start)
    return range(start, end) if end - start <= 2 and words[end : end + 1] != ["to"] else range(0)


def _implied(senses: set[str]) -> Term:
    return Term("", frozenset(), dict.fromkeys(senses, 1), {})


def _is_question(text: str, words: list[str], start: int) -> bool:
    if words[start] in _QUESTIONS or any(one == "," and two in _QUESTIONS for one, two in pairwise(words[:4])):
        return True
    inverted = words[0] in _AUXILIARIES and "".join(words[1:2]) in _SUBJECTS | _DETERMINERS
    # `Can I climb it?` is a wish to climb it.
    return "?" in text and (inverted or _is_quoted(text) or not _starts_deed(words, start, first=True))


def _is_quoted(text: str) -> bool:
    return text.lstrip().startswith(('"', "“"))


def _terms(words: list[str], start: int, found: list[int]) -> tuple[list[Term], list[Term], list[Term]]:
    """The verbs, the things, and the first verb's objects. `found` are the places where verbs stand."""
    places, hearers = {_deed_as_noun(words, at) or at for at in found}, _hearers(words, found)
    verbs, things, objects, bound, direct = list[Term](), list[Term](), list[Term](), set[int](), False
    for at, word in enumerate(words):
        if at in places and at not in bound:
            term, parts = _with_phrases(words, at, is_verb=True)
            verbs.append(term)
            direct, bound = len(verbs) == 1, bound | parts
        elif word not in _SMALL and at not in found and (at >= start or _is_adverb(word)):
            term, parts = _with_phrases(words, at, is_verb=False)
            describes = not parts and at + 1 not in places and not _SMALL.issuperset(words[at + 1 : at + 2])
            # `like a hawk` only says how.
            manner = _is_adverb(word) or (at > start + 2 and words[at - 2 : at] in (["like", "a"], ["like", "an"]))
            aside = at in bound or at in hearers or manner
            things.append(replace(term, bound=aside, hearer=at in hearers, describes=describes))
            objects += things[-1:] * (direct and not aside)
            bound |= parts
        elif word in _JOINTS or word in _PRONOUNS - {"her"} or (objects and word not in _DETERMINERS):
            # The object of `give him the rope` is still to come.
            direct = direct and word in _PRONOUNS and not objects and verbs[0].light
    return verbs, things, objects


@lru_cache(2048)
def parse(text: str) -> Sentence:
    quoted = _is_quoted(text)
    if not (words := _words(text if quoted else _SUGGESTING.sub("", text))):
        return Sentence((), (), (), frozenset(), frozenset())
    start = _verb_after(words, 0)
    asked = _is_question(text, words, start)
    found = [] if asked else list(_verb_places(words))
    verbs, things, objects = _terms(words, start, found)
    if asked:
        verbs = [_implied({"ask"})]
    elif quoted or (start not in found and not _BEING.isdisjoint(words)):
        verbs.append(_implied({"tell"}))
    denied = not (asked or quoted) and not _DENIALS.isdisjoint(words[: start + 1])
    if denied and verbs and (senses := thesaurus().deeds.get(f"not {verbs[0].word}")):
        # `don't move` is a deed of its own.
        verbs[0], denied = _implied(senses), False
    asks = frozenset(_QUESTIONS[word] for word in words if word in _QUESTIONS)
    requests = "to" in words[start + 2 : start + 5] or "for" in words[start + 1 : start + 4]
    return Sentence(
        tuple(verbs),
        tuple(things),
        tuple(objects),
        ways=frozenset(_WAYS[word] for word in words if word in _WAYS),
        asks=asks,
        question=asked or bool(verbs and verbs[0].deeds.get("ask") == 1 and (asks or not requests)),
        denied=denied,
        negative=not _DENIALS.isdisjoint(words),
        refers=not {"it", "him", "her", "them"}.isdisjoint(words),
    )
