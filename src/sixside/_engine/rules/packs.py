"""A pack: what heroes can be, learn, carry and fight, and what it is all called."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import blake2b
from itertools import product

from .effects import Status
from .emblems import Emblem
from .enemies import Enemy
from .errors import refuse
from .items import Item
from .names import MAX_NAME, Word, capital, look_up, slug, tidy_lines
from .powers import Granted, Power, Source, Target, Trigger
from .talents import AGI, CHA, INT, STR, Attribute, Skill, as_member

BOOK = "book"
MAX_START_ATTRIBUTE, MAX_ATTRIBUTE = 4, 5
MOST_HP = 50
MAX_CLASSES, MAX_POWERS, MAX_OF_A_KIND = 50, 30, 300

_FEW = {"max_length": MAX_POWERS}
_MANY = {"max_length": MAX_OF_A_KIND}
_OUR_WORDS = re.compile(r"\b(?:([Aa]n?) )?(STR|AGI|INT|CHA|[Gg]old|spell|cast)\b")


class Colour(Word):
    RED = "red"
    PURPLE = "purple"
    GREEN = "green"
    YELLOW = "yellow"
    BLUE = "blue"
    PINK = "pink"


@dataclass(frozen=True, kw_only=True)
class AttributeName:
    name: str
    about: str = ""

    def __post_init__(self) -> None:
        faults = list(tidy_lines(self, name=10, about=60))
        if not faults and (not self.name or "-" in slug(self.name)):
            faults.append((("name",), "An attribute's name is one word, such as Brawn."))
        refuse(faults)


@dataclass(frozen=True, kw_only=True)
class PackClass:
    """Its heroes all have the `innate` powers, and learn the `spells` and `abilities` one at a time."""

    name: str
    about: str = ""
    attacks_with: Attribute
    casts_with: Attribute = INT
    spell_word: str = "spell"
    cast_word: str = "cast"
    spread: tuple[int, ...] = ()
    emblem: Emblem = Emblem.STAR
    colour: Colour = Colour.BLUE
    also_called: str = ""
    innate: Mapping[str, Power] = field(default_factory=dict, metadata=_FEW)
    spells: Mapping[str, Power] = field(default_factory=dict, metadata=_FEW)
    abilities: Mapping[str, Power] = field(default_factory=dict, metadata=_FEW)

    def __post_init__(self) -> None:
        refuse(tidy_lines(self, name=20, about=200, spell_word=16, cast_word=16, also_called=100))
        object.__setattr__(self, "name", as_member(self.name))

    @cached_property
    def talents(self) -> dict[str, Granted]:
        """What can be learnt, by name. A bot learns them in this order."""
        spells = [power.granted(Source.SPELL, roll=self.casts_with) for power in self.spells.values()]
        return {each.name: each for each in (*spells, *(p.granted(Source.ABILITY) for p in self.abilities.values()))}

    @cached_property
    def gifts(self) -> tuple[Granted, ...]:
        """The innate powers. The first that is rolled to heal anyone is the class's own healing."""
        healing = next(filter(_is_healing, self.innate.values()), None)
        return tuple(p.granted(Source.HEALING if p is healing else Source.ABILITY) for p in self.innate.values())

    @property
    def healing(self) -> Granted | None:
        return next((power for power in self.gifts if power.source is Source.HEALING), None)

    @property
    def is_magical(self) -> bool:
        return bool(self.spells) and self.spell_word == "spell"

    @property
    def main_attributes(self) -> tuple[Attribute, ...]:
        return tuple(dict.fromkeys([self.attacks_with, *([self.casts_with] if self.spells else [])]))

    @property
    def priorities(self) -> tuple[Attribute, ...]:
        return tuple(dict.fromkeys((*self.main_attributes, AGI, STR, CHA, INT)))

    def fit(self, spread: Sequence[int], total: int, most: int = MAX_START_ATTRIBUTE) -> tuple[int, ...]:
        """The spread with points added or taken away to make `total`, where they suit this class."""
        ratings, main = dict(zip(Attribute, spread, strict=True)), self.main_attributes
        for _ in range(total - sum(spread)):
            room = [each for each in self.priorities if ratings[each] < most]
            ratings[min(room, key=lambda each: ratings[each] if each in main else most)] += 1
        for _ in range(sum(spread) - total):
            spare = [each for each in reversed(self.priorities) if ratings[each] > 1]
            ratings[max(spare, key=lambda each: (each not in main, ratings[each]))] -= 1
        return tuple(ratings.values())


def _is_healing(power: Power) -> bool:
    return power.when is Trigger.ACTION and power.target is Target.SELF_OR_ALLY and bool(power.roll and power.heal)


@dataclass(frozen=True, kw_only=True)
class ReadyMade:
    """Without a `spread` or a `talent`, they have their class's usual spread and its first spell or ability."""

    name: str
    hero_class: str
    spread: tuple[int, ...] = ()
    talent: str = ""
    about: str = ""

    def __post_init__(self) -> None:
        refuse(tidy_lines(self, name=MAX_NAME - 2, about=300))


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Pack:
    """The classes, powers, enemies and items in play. Get one with `load_pack`."""

    id: str
    title: str
    about: str = ""
    attributes: Mapping[Attribute, AttributeName] = field(default_factory=dict)
    points: int = field(default=8, metadata={"ge": 4, "le": 4 * MAX_START_ATTRIBUTE})
    start_hp: int = field(default=10, metadata={"ge": 1, "le": MOST_HP})
    max_hp: int = field(default=15, metadata={"ge": 1, "le": MOST_HP})
    currency: str = "gold"
    classes: Mapping[str, PackClass] = field(metadata={"min_length": 1, "max_length": MAX_CLASSES})
    skills: Mapping[str, Skill] = field(default_factory=dict, metadata=_MANY)
    items: Mapping[str, Item] = field(default_factory=dict, metadata=_MANY)
    enemies: Mapping[str, Enemy] = field(default_factory=dict, metadata=_MANY)
    heroes: Mapping[str, ReadyMade] = field(default_factory=dict, metadata={"max_length": MAX_CLASSES})

    def __post_init__(self) -> None:
        refuse(tidy_lines(self, id=60, title=60, about=500, currency=20))
        object.__setattr__(self, "classes", {str(each.name): each for each in self.classes.values()})

    @cached_property
    def _digest(self) -> bytes:
        """Rules are compared at every look-up of a roll's odds, and comparing all that a pack holds would be slow."""
        return blake2b(repr([getattr(self, name) for name in self.__dataclass_fields__]).encode()).digest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and self._digest == other._digest

    def __hash__(self) -> int:
        return hash(self._digest)

    def __repr__(self) -> str:
        return f"<Pack {self.id}>"

    def class_named(self, typed: str) -> PackClass:
        return look_up("hero class", typed, self.classes)

    @cached_property
    def talents(self) -> dict[str, Granted]:
        return {name: power for kind in self.classes.values() for name, power in kind.talents.items()}

    @cached_property
    def powers(self) -> dict[str, Granted]:
        return {power.name: power for kind in self.classes.values() for power in kind.gifts} | self.talents

    def class_with(self, talent: str) -> PackClass | None:
        return next((kind for kind in self.classes.values() if talent in kind.talents), None)

    @cached_property
    def spells(self) -> dict[str, Granted]:
        return {name: power for name, power in self.talents.items() if power.source is Source.SPELL}

    @cached_property
    def spreads(self) -> list[tuple[int, ...]]:
        every = product(range(1, MAX_START_ATTRIBUTE + 1), repeat=len(Attribute))
        return [spread for spread in every if sum(spread) == self.points]

    def usual_spread(self, kind: PackClass) -> tuple[int, ...]:
        return kind.fit(kind.spread or (1, 1, 1, 1), self.points)

    def giver_of(self, status: Status) -> str:
        """What players know an effect by: the one power that gives it, or else its own name."""
        givers = [name for name, power in self.talents.items() if any(i.effect is status for i in power.impacts())]
        return str(givers[0] if len(givers) == 1 else status)

    def skill_name(self, skill: str) -> str:
        return self.skills[skill].name if skill in self.skills else capital(skill.replace("-", " "))

    def name_of(self, attribute: Attribute) -> str:
        return self.attributes[attribute].name if attribute in self.attributes else attribute.value

    def about_of(self, attribute: Attribute) -> str:
        return self.attributes[attribute].about if attribute in self.attributes else ""

    def attribute_named(self, typed: str) -> Attribute:
        return next((each for each in Attribute if slug(self.name_of(each)) == slug(typed)), None) or Attribute(typed)

    def money(self, amount: int) -> str:
        return f"{amount:,} {re.sub('(?<=[^su])s$', '', self.currency) if amount == 1 else self.currency}"

    def reword(self, text: str) -> str:
        """One of our own sentences, with this pack's words in place of the book's. Never give it a user's text."""

        def renamed(found: re.Match[str]) -> str:
            article, word = found.groups()
            names = {"gold": self.currency, "Gold": capital(self.currency), "spell": "spell", "cast": "cast"}
            if not any(kind.is_magical for kind in self.classes.values()):
                names |= {"spell": "power", "cast": "use a power"}
            if (name := names.get(word) or self.name_of(Attribute(word))) == word:
                return found[0]
            return f"{article[0]}{'n' * (name[0] in 'AEIOUaeiou')} {name}" if article else name

        return _OUR_WORDS.sub(renamed, text)

    def cut_down(self, *classes: str) -> "Pack":
        """As much of it as a hero's sheet needs."""
        kept = {name: kind for name, kind in self.classes.items() if name in classes}
        return replace(self, classes=kept, items={}, enemies={}, heroes={})


# The book is a file, and the engine reads none. `sixside/__init__.py` says how to get it.
read_book: Callable[[], Pack]


def book() -> Pack:
    return read_book()  # noqa: F821


class BookUnlessGiven:
    """A field that holds a pack. The book is not read until it is wanted, so that a one-off roll starts at once."""

    def __get__(self, owner: object, kind: type) -> Pack:
        given = None if owner is None else vars(owner).get("pack")
        return given if isinstance(given, Pack) else book() if owner is not None else self  # type: ignore[return-value]

    def __set__(self, owner: object, pack: Pack) -> None:
        vars(owner)["pack"] = pack
