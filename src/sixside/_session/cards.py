"""Heroes, enemies and odds as a seat is shown them."""

from collections import Counter
from collections.abc import Iterable

from sixside._engine.game.views import Option
from sixside._engine.rules.checks import Edge
from sixside._engine.rules.effects import Effect
from sixside._engine.rules.emblems import Emblem
from sixside._engine.rules.heroes import Hero, class_of
from sixside._engine.rules.house import Rules
from sixside._engine.rules.packs import Colour, Pack
from sixside._engine.rules.pictures import Picture
from sixside._engine.rules.powers import Granted
from sixside._engine.rules.talents import Attribute, ClassName, Skill
from sixside._text.odds import needs, percent, reasons
from sixside._text.powers import describe, item_about
from sixside._text.sheets import status_about, talent_word

from .sendable import Sendable


class Note(Sendable):
    name: str
    about: str
    count: int = 1


class PictureCard(Sendable):
    """Fetch it by its `name`. `about` describes it."""

    name: str
    about: str


def picture_card(picture: Picture | None) -> PictureCard | None:
    return PictureCard(picture.name, picture.about) if picture else None


class Sheet(Sendable):
    """`pack` is the id of the one that their class is from. `heals` is whether that class has a healing of its own."""

    name: str
    hero_class: ClassName
    about: str
    level: int
    hp: int
    max_hp: int
    attributes: dict[Attribute, int]
    attacks_with: Attribute
    gold: int
    experience: int
    talents: list[Note]
    skills: list[Note]
    items: list[Note]
    effects: list[Note]
    deeds: list[str]
    pack: str
    emblem: Emblem
    colour: Colour
    heals: bool
    talents_title: str
    innate: list[Note]
    picture: PictureCard | None = None


class Wording(Sendable):
    """What a pack calls the attributes and gold. Commands and other fields know them by the book's names."""

    attributes: dict[Attribute, str]
    currency: str


class Chance(Sendable):
    """`exact` is a fraction. Under the d6 rules `faces` are those that succeed. `dice` is how many are rolled.

    `good` is the chance of a good hit, where one would earn anything, and `good_faces` are the faces that make one.
    """

    exact: str
    percent: str
    needs: str
    faces: tuple[int, ...]
    dice: int
    attribute: Attribute
    why: str
    good: str | None = None
    good_faces: tuple[int, ...] = ()


def wording_of(pack: Pack) -> Wording:
    return Wording({each: pack.name_of(each) for each in Attribute}, pack.currency)


def effect_notes(pack: Pack, effects: Iterable[Effect]) -> list[Note]:
    about = status_about(pack)
    return [Note(each.status, about[each.status], each.count) for each in effects if each.status in about]


def power_notes(pack: Pack, powers: Iterable[Granted]) -> list[Note]:
    return [Note(power.name, describe(pack, power)) for power in powers]


def sheet_of(hero: Hero, skills: Iterable[Skill] = ()) -> Sheet:
    known = {skill.id: skill for skill in skills} if hero.skills else {}
    pack, kind = hero.pack, class_of(hero)
    return Sheet(
        hero.name,
        hero.hero_class,
        hero.about,
        hero.level,
        hero.hp,
        hero.max_hp,
        dict(zip(Attribute, hero.spread, strict=True)),
        hero.attack_attribute,
        hero.gold,
        hero.experience,
        power_notes(pack, (kind.talents[talent] for talent in hero.talents)),
        [Note(known[s].name, known[s].about) if s in known else Note(pack.skill_name(s), "") for s in hero.skills],
        [Note(item.name, item_about(pack, item), many) for item, many in Counter(hero.items).items()],
        effect_notes(pack, hero.effects),
        [deed.about for deed in hero.deeds],
        pack.id,
        kind.emblem,
        kind.colour,
        bool(kind.healing),
        talent_word(kind, many=True),
        power_notes(pack, kind.gifts),
        picture_card(hero.picture),
    )


def chance_of(rules: Rules, option: Option) -> Chance | None:
    attempt, odds, table = option.attempt, option.odds, rules.table
    if not (attempt and odds) or option.chance is None:
        return None
    extra = (table.advantage_dice if table else 1) * (attempt.check.edge is not Edge.NONE)
    return Chance(
        str(option.chance),
        percent(option.chance),
        f"to beat {option.rival}" if option.rival else needs(rules, attempt.check, odds),
        () if table or option.rival or odds.certain else odds.faces,
        0 if odds.certain else (table.dice if table else 1) + extra,
        attempt.task.attribute,
        reasons(rules, attempt),
        percent(odds.good) if odds.good else None,
        () if table else odds.good_faces,
    )
