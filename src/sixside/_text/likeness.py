"""How alike two words are, from 0 to 1: by root, by a slip, or by the thesaurus."""

from os.path import commonprefix

from .grammar import Term
from .matching import slip_of
from .thesaurus import thesaurus

SYNONYM = 0.9
# From here up, one word can stand for the other.
ALIKE = 0.6


def as_spelt(typed: Term, other: Term) -> float:
    if not typed.roots.isdisjoint(other.roots):
        return 1
    if not (typed.word and other.word):
        return 0
    # A real word is never a slip: lick is not kick.
    if not thesaurus().knows(typed.word) and any(slip_of(typed.word, root) for root in other.roots):
        return SYNONYM
    short, long = sorted((typed.word.removesuffix("s"), other.word.removesuffix("s")), key=len)
    # Spring and bedspring, inspector and inspection.
    is_half = len(short) >= 4 and long.endswith(short) and thesaurus().knows(long.removesuffix(short))
    return 0.75 * ((is_half and len(long) - len(short) >= 3) or len(commonprefix((short, long))) >= 6)  # noqa: RUF071


def as_deeds(typed: Term, other: Term) -> float:
    senses = SYNONYM * thesaurus().likeness(typed.deeds, other.deeds)
    # `take apart` is not `take`.
    differs = (typed.phrasal or other.phrasal) and senses < SYNONYM
    return max(senses, as_spelt(typed, other) * (0.65 if differs else 1))


def as_things(typed: Term, other: Term) -> float:
    book = thesaurus()
    # A word that names no thing may be a deed in a noun's place: `a sample of his writing`.
    deeds = book.likeness(typed.deeds, other.deeds) * (0.4 if typed.things or other.things else 0.8)
    return max(as_spelt(typed, other), SYNONYM * book.likeness(typed.things, other.things), deeds)
