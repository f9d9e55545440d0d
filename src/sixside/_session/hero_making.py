"""All that a form needs to make a hero under a pack."""

from dataclasses import dataclass

from sixside._engine.rules.emblems import Emblem
from sixside._engine.rules.names import MAX_NAME
from sixside._engine.rules.packs import MAX_START_ATTRIBUTE, Colour, Pack, PackClass
from sixside._engine.rules.talents import Attribute, ClassName
from sixside._text.sheets import class_about, talent_word

from .cards import Note, Wording, power_notes, wording_of


@dataclass(frozen=True)
class Calling:
    """A hero of this class has all of the `innate` powers, and starts with one of the `talents`."""

    name: ClassName
    about: str
    spread: tuple[int, ...]
    talents: list[Note]
    talent_word: str
    innate: list[Note]
    emblem: Emblem
    colour: Colour
    heals: bool


@dataclass(frozen=True)
class HeroMaking:
    """The attributes add up to `points`, and each is from 1 to `most`. A class's `spread` is a good one for it."""

    points: int
    most: int
    longest_name: int
    attributes: dict[Attribute, str]
    classes: list[Calling]
    wording: Wording
    most_hp: int


def _calling(pack: Pack, kind: PackClass) -> Calling:
    return Calling(
        kind.name,
        class_about(pack, kind),
        pack.usual_spread(kind),
        power_notes(pack, kind.talents.values()),
        talent_word(kind),
        power_notes(pack, kind.gifts),
        kind.emblem,
        kind.colour,
        bool(kind.healing),
    )


def hero_making(pack: Pack) -> HeroMaking:
    about = {attribute: pack.about_of(attribute) for attribute in Attribute}
    classes = [_calling(pack, kind) for kind in pack.classes.values()]
    return HeroMaking(pack.points, MAX_START_ATTRIBUTE, MAX_NAME, about, classes, wording_of(pack), pack.max_hp)
