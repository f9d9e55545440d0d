"""Whether a sentence means a deed: the signs for and against, and what each is worth."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from .grammar import Sentence, Term, nouns_in, parse
from .likeness import ALIKE, SYNONYM, as_deeds, as_spelt, as_things

T = TypeVar("T")

# A deed is meant if its signs add up to more than 0. bench/phrase_weights.py fits these.
WEIGHTS = {
    "doubt": -3.9,  # Counts against every deed.
    "verb": 3.4,  # How like its verb, or a cue, a typed verb is.
    "cued verb": 1.7,
    "verb as noun": 4.4,  # `use the keyhole to peep` for `Peep`.
    "wrong verb": -2.0,  # `lick the ladder`.
    "bare verb": 2.6,  # The verb fits, and no thing is typed.
    "bare speech": -0.8,  # To ask or to tell says little without a topic.
    "bare label": 1.8,  # The verb fits, and the label names no thing.
    "verb and pronoun": 1.1,  # The verb fits, the label says `it`, and the scene has the thing that is typed.
    "thing": 3.3,
    "cued thing": 1.2,
    "second thing": 1.8,
    "verb and object": 0.5,
    "vague verb and stray": -0.8,  # `put a spider in the jar`.
    "vague verb and thing": 0.9,  # `use the ladder`.
    "label covered": 0.9,
    "thing beside it": 1.3,  # The scene mentions it in the same breath as the label's thing.
    "thing in outcome": 1.4,
    "wrong object": -0.9,
    "going": 0.8,  # Any word for going fits any way out.
    "going there": 1.4,
    "same way": 1.1,
    "other way": -0.7,
    "opposite way": -1.5,
    "same question": 3.8,
    "not a question": -1.1,
    "other topic": -2.3,
    "everyday": -1.8,  # What can be done anywhere gives way to what was written for here.
}
# Deeds that score within this of the best are offered with it.
_CLOSE = 1.0
# Each thing after the second is worth more than that, as it may be all that tells one target from another.
_FURTHER = 1.2
_OPPOSITES = ({"up", "down"}, {"in", "out"}, {"on", "off"}, {"under", "on"}, {"under", "over"}, {"under", "up"})
_GOING = ("go", "visit", "enter", "onward", "leave", "return", "approach", "cross", "descend", "climb", "run")
_SPEAKING = ("ask", "tell")


@dataclass(frozen=True)
class Deed(Generic[T]):
    """`cues` are other words for its `label`. Words in the prose `beside` it or of its `outcome` only fit it.

    An `everyday` deed is one of the rules' own. It is never meant without its verb, or the name of its `power`.
    """

    value: T
    label: str
    cues: tuple[str, ...] = ()
    beside: str = ""
    outcome: str = ""
    moves: bool = False
    everyday: bool = False
    power: str = ""


def _best(scores: Iterable[float]) -> float:
    return max(scores, default=0)


@lru_cache(512)
def _roots_in(prose: str) -> frozenset[str]:
    return frozenset(root for term in parse(prose).terms for root in term.roots)


def _occurs(term: Term, prose: str) -> bool:
    return not term.roots.isdisjoint(_roots_in(prose))


def _is_any(verb: Term, senses: Iterable[str]) -> bool:
    return any(verb.deeds.get(sense) == 1 for sense in senses)


def _force(verb: Term) -> float:
    return 0.6 if verb.light and not verb.phrasal else 1


class Match(Generic[T]):
    """A typed sentence beside one deed."""

    def __init__(self, said: Sentence, deed: Deed[T], scene: str) -> None:
        self.said, self.label, self.deed, self.scene = said, parse(deed.label), deed, scene
        self.cues = [term for cue in deed.cues for term in parse(cue).terms]
        self.verb = _best(max(self._own_verb(verb), 0.85 * self._cued_verb(verb)) for verb in said.verbs)
        if any(as_spelt(thing, noun) for thing in said.things for noun in nouns_in(deed.power)[-1:]):
            # To name a power is to use it, whatever the verb.
            self.verb = max(self.verb, SYNONYM)
        fits = [max(self._own_thing(each), 0.8 * self._cued_thing(each)) for each in said.things]
        self.thing, self.second, *rest = *sorted(fits, reverse=True), 0.0, 0.0
        self.further = sum(fit for fit in rest if fit >= ALIKE)
        self.free = [each for each in said.things if not each.bound]
        self.strays = [each for each in self.free if not self._explains(each)]

    def _own_verb(self, verb: Term) -> float:
        verbs = self.label.verbs
        as_verb = (
            as_deeds(verb, other) * max(_force(verb), 0.8 * other.light) * (1 if at == 0 or verbs[0].light else 0.85)
            for at, other in enumerate(verbs)
        )
        # The deed is in a noun if the label's own verb says little: `Take on the staring match`.
        share = _force(verb) * (0.85 if all(each.light or _is_any(each, _SPEAKING) for each in verbs) else 0.6)
        as_noun = (
            share * max(as_spelt(verb, other), as_deeds(verb, other) * (0.5 if other.things else 1))
            for other in self.label.things
        )
        return _best((*as_verb, *as_noun))

    def _cued_verb(self, verb: Term) -> float:
        cues = (cue for cue in self.cues if not any(cue.roots & thing.roots for thing in self.label.things))
        # A cue may be a noun or have several senses, so its synonyms are less sure than it is.
        return _force(verb) * _best(
            as_deeds(verb, cue) * (1 if as_spelt(verb, cue) or (self.deed.everyday and len(cue.deeds) == 1) else 0.7)
            for cue in cues
        )

    def _own_thing(self, thing: Term) -> float:
        # A word that only describes another, as in `sweet peas`, is too slight to match by its sense alone.
        fits = (
            max(as_spelt(thing, other), as_things(thing, other) * (0.7 if thing.describes or other.describes else 1))
            for other in self.label.things
        )
        return _best(fits) * (0.6 if thing.hearer else 1)

    def _cued_thing(self, thing: Term) -> float:
        cued = _best(as_things(thing, cue) * (1 if as_spelt(thing, cue) else 0.7) for cue in self.cues)
        return cued * (0.6 if thing.hearer else 1)

    def _as_verb(self, thing: Term) -> float:
        return _force(thing) * _best(
            as_deeds(thing, verb) * _force(verb) * (1 if as_spelt(thing, verb) or not thing.things else 0.5)
            for verb in self.label.verbs
            if verb.word
        )

    def _explains(self, thing: Term) -> bool:
        return max(self._own_thing(thing), self._cued_thing(thing), self._as_verb(thing)) >= ALIKE

    def is_possible(self) -> bool:
        said, label = self.said, self.label
        if (said.denied and not label.negative) or (label.denied and not said.negative):
            return False
        # `Where are we?` is not `Who are you?`.
        if said.asks and label.asks and not (said.asks & label.asks or said.things):
            return False
        return self.verb >= 0.7 if self.deed.everyday else bool(said.terms or said.ways)

    def signs(self) -> dict[str, float]:
        found = self._verb_signs() | self._thing_signs() | self._way_signs() | self._speech_signs()
        return found | {"doubt": 1, "everyday": self.deed.everyday}

    def score(self) -> float:
        if not self.is_possible():
            return 0
        return sum(WEIGHTS[sign] * size for sign, size in self.signs().items()) + _FURTHER * self.further

    def _verb_signs(self) -> dict[str, float]:
        said, label, verb = self.said, self.label, self.verb
        vague = all(each.light for each in said.verbs)
        in_scene = any(_occurs(each, self.scene) for each in self.strays)
        return {
            "verb": verb,
            "cued verb": _best(map(self._cued_verb, said.verbs)),
            "verb as noun": max(0, _best(map(self._as_verb, said.things)) - verb),
            "wrong verb": not vague and verb < 0.45,
            "vague verb and stray": vague and verb < 0.45 and bool(said.verbs and self.strays),
            "bare speech": not self.free and not label.refers and any(_is_any(each, _SPEAKING) for each in said.verbs),
            "bare verb": verb * (not self.free),
            "bare label": verb * all(each.bound for each in label.things),
            "verb and pronoun": verb * (label.refers and in_scene),
            "vague verb and thing": vague * self.thing,
        }

    def _thing_signs(self) -> dict[str, float]:
        said, label, deed = self.said, self.label, self.deed
        covered = [
            _best(as_things(each, other) for each in said.things if not each.hearer)
            for other in label.things
            if not other.bound
        ]
        placed = [each for each in self.strays if _occurs(each, deed.beside) or _occurs(each, deed.outcome)]
        return {
            "thing": self.thing,
            "cued thing": _best(self._cued_thing(each) - self._own_thing(each) for each in said.things),
            "second thing": self.second,
            "label covered": sum(covered) / len(covered) if covered else 0,
            "thing beside it": any(_occurs(each, deed.beside) for each in self.strays),
            "thing in outcome": min(2, sum(_occurs(each, deed.outcome) for each in self.strays)),
            "verb and object": self.verb
            * _best(as_things(ours, theirs) for ours in said.things for theirs in label.objects),
            "wrong object": bool(said.objects)
            and all(each in self.strays and each not in placed for each in said.objects),
        }

    def _way_signs(self) -> dict[str, float]:
        said, label = self.said, self.label
        travels = not label.verbs or any(each.light or _is_any(each, _GOING) for each in label.verbs)
        going = self.deed.moves and travels and all(_is_any(verb, _GOING) for verb in said.verbs[:1])
        there = max(self.thing, 0.7 * any(_occurs(each, self.deed.beside) for each in self.strays))
        opposed = any(
            {ours, theirs} in _OPPOSITES for ours in said.ways - label.ways for theirs in label.ways - said.ways
        )
        return {
            "going": going,
            "going there": going * there,
            "other way": bool(said.ways and not said.ways & label.ways),
            "same way": bool(said.ways & label.ways - {"in", "on"}),
            "opposite way": opposed,
        }

    def _speech_signs(self) -> dict[str, float]:
        said, label = self.said, self.label
        speaks = any(_is_any(verb, _SPEAKING) for verb in said.verbs[:1])
        return {
            "same question": bool(said.asks & label.asks),
            "not a question": label.question and not said.question,
            "other topic": speaks and bool(self.strays) and self.thing <= ALIKE,
        }


def meant_among(text: str, deeds: Sequence[Deed[T]], scene: str = "") -> list[T]:
    """The deed that the text means, and any that fit nearly as well. `scene` is the prose that the player has read."""
    said = parse(text)
    scored = sorted(((Match(said, deed, scene).score(), deed) for deed in deeds), key=lambda each: -each[0])
    return [deed.value for score, deed in scored if score > max(0, scored[0][0] - _CLOSE)]
