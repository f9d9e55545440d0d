"""A mystery: clues that show what the thief is like, suspects of whom just one fits, and a night to do it in."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import NamedTuple

from sixside._engine.rules.names import listing

from .orders import Length, Order
from .stock import Tree, stock
from .story import Story
from .trees import slots_of


class _Size(NamedTuple):
    suspects: int
    clues: int
    fights: int

    @property
    def hours(self) -> int:
        """With the worst of luck, enough for every clue and all the suspects but one, which is enough to be sure."""
        return 2 * self.clues + self.fights + self.suspects - 1


_SIZES = {Length.SHORT: _Size(3, 2, 1), Length.MEDIUM: _Size(4, 3, 1), Length.LONG: _Size(5, 3, 2)}
_NUMBERS = {3: "three", 4: "four", 5: "five"}
# There are this many ways to show each value of a trait.
_TELLS = 3


@dataclass(frozen=True)
class _Suspect:
    """`values` has what is true of them, for each trait. `claim` is what they say of the thief."""

    id: str
    piece: Tree
    values: list[Tree]
    tells: list[str]
    claim: Tree
    guilty: bool

    @property
    def slots(self) -> Tree:
        notes = listing([value["note"] for value in self.values])
        return {"id": self.id, "notes": notes, "claim": self.claim["note"], "seen": self.claim["seen"]}


def mystery(order: Order) -> Tree:
    written, size = stock("mystery"), _SIZES[order.length]
    story, frame = Story(order, written["plots"], written["pick"]), written["frame"]
    traits = dict(story.deal("traits", written["trait"].items())[: size.clues])
    suspects = list(_suspects(story, written, list(traits.values()), size))
    thief = suspects[0]
    story.luck.shuffle(suspects)
    found = {name: slots_of({"value": value}) for name, value in zip(traits, thief.values, strict=True)}
    guarded = story.luck.sample(list(traits), size.fights)
    cover_ups = dict(zip(guarded, story.deal("cover-ups", written["cover-up"].items()), strict=False))

    story.slots |= slots_of(written["words"] | {"venue": written["venue"][order.theme], "culprit": thief.piece}) | {
        "villain": thief.piece["name"],
        "culprit_id": thief.id,
        "profile": thief.slots["notes"],
        "hours": str(size.hours),
        "late": str(size.hours - 2),
        "count": _NUMBERS[size.suspects],
        "suspects": "; ".join(f"{each.piece['name']}, {each.piece['who']}" for each in suspects),
        "rooms": listing([trait["place"] for trait in traits.values()]),
        "every_clue": " and ".join(f"found-{name}" for name in traits),
    }
    pages = frame["notebook"]
    story.slots["notebook"] = [
        pages["heading"],
        *(story.fill(pages["clue"], id=name, **value) for name, value in found.items()),
        *(story.fill(pages[page], it.piece, **it.slots) for page in ("suspect", "testimony") for it in suspects),
    ]
    visits = {
        f"search-{name}": story.fill(frame["search-choice"], trait, door=cover_ups.get(name, [name])[0])
        for name, trait in traits.items()
    } | {each.id: story.fill(frame["visit-choice"], each.piece, id=each.id) for each in suspects}
    hours = zip(range(2, size.hours - 2), story.deal("night", written["night"]), strict=False)
    night = [story.fill(frame["hour"], hour=str(hour), text=text) for hour, text in hours]
    story.add(frame["opening"], visits=visits, night=night)
    for name, trait in traits.items():
        if name in cover_ups:
            fight, piece = cover_ups[name]
            story.add(frame["cover-up"], piece, id=fight, next=name, place=trait["place"])
        story.add(frame["search"], trait, id=name, found=frame["found"], **found[name])
    for each in suspects:
        verdict = frame["verdicts"]["guilty" if each.guilty else "innocent"]
        story.add(frame["interview"], each.piece, tells=" ".join(each.tells), verdict=verdict, **each.slots)
    accusations = {
        f"accuse-{each.id}": story.fill(frame["right-accusation" if each.guilty else "wrong-accusation"], each.piece)
        for each in suspects
    }
    story.keep({"enemies": {"villain": frame["thief"] | thief.piece["fighting"]}})
    return story.end(frame["finale"], accusations=accusations)


def _suspects(story: Story, written: Tree, traits: list[Tree], size: _Size) -> Iterator[_Suspect]:
    """The thief comes first. The innocent say something true of the thief, and the thief says something false."""
    luck = story.luck
    people = story.deal("suspects", written["suspect"].items())[: size.suspects]
    profiles = _profiles(size, luck)
    tells = [[luck.sample(value["tells"], _TELLS) for value in trait["values"]] for trait in traits]
    first = luck.randrange(size.clues)
    for at, ((name, piece), profile) in enumerate(zip(people, profiles, strict=True)):
        about, guilty = (first + at) % size.clues, at == 0
        yield _Suspect(
            name,
            piece,
            values=[trait["values"][value] for trait, value in zip(traits, profile, strict=True)],
            tells=[left[value].pop() for left, value in zip(tells, profile, strict=True)],
            claim=traits[about]["values"][profiles[0][about] ^ guilty],
            guilty=guilty,
        )


def _profiles(size: _Size, luck: Random) -> list[tuple[int, ...]]:
    """No two are alike. Every clue rules somebody out, and none is enough alone to pick out the first."""
    everyone = list(product((0, 1), repeat=size.clues))
    while True:
        profiles = luck.sample(everyone, size.suspects)
        alike = [column.count(column[0]) for column in zip(*profiles, strict=True)]
        if all(2 <= count <= min(_TELLS, size.suspects - 1) for count in alike):
            return profiles
