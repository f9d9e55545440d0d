"""Puzzles: written riddles, and ones whose answers are computed."""

from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate, pairwise
from random import Random
from string import ascii_uppercase

from .dealing import dealt
from .stock import Tree, stock
from .trees import filled

Words = Mapping[str, list[str]]
# The id of a puzzle's wording, and what fills its slots.
Made = tuple[str, Mapping[str, object]]
Maker = Callable[[Random, Words], Made]


def _sequence(luck: Random, _: Words) -> Made:
    start, step = luck.randint(1, 6), luck.randint(2, 4)
    sums = [start, start + step]
    while len(sums) < 7:
        sums.append(sums[-1] + sums[-2])
    rule, terms = luck.choice(
        [
            ("growing", list(accumulate(range(step, step + 5), initial=start))),
            ("doubling", [start * 2**n + 1 for n in range(5)]),
            ("zigzag", list(accumulate([step + 3, -step] * 3, initial=start))),
            ("sums", sums),
        ]
    )
    return rule, {"terms": ", ".join(map(str, terms[:-1])), "answer": terms[-1], "up": step + 3, "down": step}


def _cipher(luck: Random, words: Words) -> Made:
    word = luck.choice(words["passwords"]).upper()
    code = word.translate(str.maketrans(ascii_uppercase, ascii_uppercase[1:] + "A"))
    return "cipher", {"code": code, "answer": word.lower(), "first": word[0], "coded": code[0]}


def _legs(luck: Random, words: Words) -> Made:
    birds, beasts = luck.sample(range(2, 7), 2)
    animals = {"birds": luck.choice(words["birds"]), "beasts": luck.choice(words["beasts"])}
    heads = birds + beasts
    return "legs", animals | {"heads": heads, "legs": 2 * birds + 4 * beasts, "pairs": 2 * heads, "answer": beasts}


def _race(luck: Random, words: Words) -> Made:
    order = luck.sample(words["names"], 4)
    clues = [luck.choice((f"{a} beat {b}.", f"{b} came in after {a}.")) for a, b in pairwise(order)]
    # Told in order, the clues would simply list the answer.
    told = [clues[at] for at in luck.choice([(2, 0, 1), (1, 2, 0), (0, 2, 1), (2, 1, 0)])]
    place = luck.choice((1, 2))
    slots = {"clues": " ".join(told), "winner": order[0], "loser": order[3], "answer": order[place]}
    return "race", slots | {"rank": ("first", "second", "third")[place]}


def _fibbers(luck: Random, words: Words) -> Made:
    """The accused and the accuser contradict each other, so the one truth is theirs and the third denial is false."""
    accuser, accused, culprit = luck.sample(words["names"], 3)
    claims = [f'{accuser} says, "It was {accused}."', *(f'{n} says, "It was not me."' for n in (accused, culprit))]
    luck.shuffle(claims)
    return "fibbers", {"claims": " ".join(claims), "accuser": accuser, "accused": accused, "answer": culprit}


def _snail(luck: Random, _: Words) -> Made:
    slip, gain, days = luck.randint(2, 3), luck.randint(1, 2), luck.randint(4, 7)
    climb = slip + gain
    return "snail", {"height": gain * (days - 1) + climb, "climb": climb, "slip": slip, "gain": gain, "answer": days}


def _halves(luck: Random, _: Words) -> Made:
    left = luck.randint(2, 6)
    before = 2 * (left + 1)
    return "halves", {"left": left, "before": before, "answer": 2 * (before + 1)}


MAKERS: tuple[Maker, ...] = (_sequence, _cipher, _legs, _race, _fibbers, _snail, _halves)


def computed(make: Maker, luck: Random) -> Tree:
    common = stock("common")
    wording, slots = make(luck, common["puzzle_words"])
    slots = {"treat": luck.choice(common["puzzle_words"]["treats"]), **slots}
    puzzle: Tree = filled(common["sums"][wording], {name: str(value) for name, value in slots.items()})
    return puzzle


def puzzles(seed: int, luck: Random) -> Iterator[Tree]:
    """A riddle and a computed puzzle, in either order."""
    riddle = dealt("riddles", stock("common")["riddles"], seed)[0]
    yield from luck.sample([riddle, computed(dealt("sums", MAKERS, seed)[0], luck)], 2)
