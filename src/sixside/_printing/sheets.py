"""Hero sheets: as a hero stands now, or blank."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from sixside._engine.rules.attempts import Purpose, Task, plan
from sixside._engine.rules.checks import Check, Edge
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import Hero, class_of, own_powers
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import capital, listing
from sixside._engine.rules.packs import MAX_START_ATTRIBUTE, Pack, PackClass
from sixside._engine.rules.talents import Attribute, Skill
from sixside._engine.rules.world import World
from sixside._text.lines import counted
from sixside._text.powers import describe, item_about
from sixside._text.sheets import class_about, talent_word

from .chances import DLS, Cell, Grid, by_dl, defence, dice_name, dl_grid, dodges, good_hit, needed, rules_name
from .reference import conditions
from .runs import curled
from .typesetting import Document, Figure, figure_of

_EMPTY = Cell("")


@dataclass(frozen=True)
class Entry:
    name: str
    about: str = ""
    count: int = 0
    roll: Cell = _EMPTY


@dataclass(frozen=True)
class Calling:
    name: str
    about: str
    emblem: str
    colour: str


@dataclass(frozen=True)
class Sheet:
    """`count` is an attribute's rating, how many of an item, and whether a skill or a condition is ticked."""

    attributes: list[Entry]
    fighting: Grid
    skills: list[Entry]
    conditions: list[Entry]
    currency: str
    max_hp: int
    most_hp: int
    name: str = ""
    hero_class: Calling | None = None
    calling: str = ""
    about: str = ""
    level: int | None = None
    hp: int | None = None
    gold: int | None = None
    experience: int | None = None
    talents_title: str = "Powers"
    talents: list[Entry] = field(default_factory=list)
    items: list[Entry] = field(default_factory=list)
    deeds: list[str] = field(default_factory=list)
    portrait: Figure | None = None


@dataclass(frozen=True)
class _Sheets:
    rules: str
    dice: str
    classes: list[Calling]
    sheets: list[Sheet]


def _calling(pack: Pack, kind: PackClass) -> Calling:
    return Calling(kind.name, curled(class_about(pack, kind)), kind.emblem, kind.colour)


def _document(title: str, rules: Rules, sheets: list[Sheet]) -> Document:
    rules.require_playable()
    classes = [_calling(rules.pack, kind) for kind in rules.pack.classes.values()]
    return Document("sheets", title, _Sheets(rules_name(rules), dice_name(rules), classes, sheets))


def hero_sheets(heroes: Sequence[Hero], rules: Rules, skills: Sequence[Skill] = ()) -> Document:
    """`skills` are an adventure's, where the heroes are in one."""
    if not heroes:
        raise BadInput("There is no hero to print yet.")
    sheets = [_sheet(hero, rules, list(skills or hero.pack.skills.values())) for hero in heroes]
    files: dict[str, bytes] = {}
    sheets = [replace(it, portrait=figure_of(hero.picture, files)) for it, hero in zip(sheets, heroes, strict=True)]
    return replace(_document(listing(hero.name for hero in heroes), rules, sheets), files=files)


def blank_sheet(rules: Rules) -> Document:
    pack = rules.pack
    making = (
        f"Pick a class, and one thing that it can learn. Share {pack.points} points among the four attributes, "
        f"from 1 to {MAX_START_ATTRIBUTE} each. You begin at level 1, with {pack.start_hp} HP."
    )
    sheet = Sheet(
        [Entry(pack.name_of(attribute), pack.about_of(attribute)) for attribute in Attribute],
        dl_grid("Against", ([Cell(name), *[_EMPTY] * len(DLS)] for name in ("You hit on", _defence_name(rules)))),
        [Entry(skill.name, pack.name_of(skill.attribute)) for skill in pack.skills.values()],
        [Entry(capital(status), about) for status, about in conditions(pack).items()],
        pack.currency,
        pack.start_hp,
        pack.max_hp,
        about=making,
    )
    return _document("A new hero", rules, [sheet])


def _defence_name(rules: Rules) -> str:
    return "You dodge on" if dodges(rules) else "It hits you on"


def _check(hero: Hero, task: Task) -> Check:
    """With what the hero knows and carries, but no passing effect: the sheet will outlast those."""
    return plan(World(), replace(hero, effects=()), task).check


def _skill(hero: Hero, rules: Rules, skill: Skill) -> Entry:
    check = _check(hero, Task(Purpose.CHECK, skill.attribute, skill=skill.id))
    about = hero.pack.name_of(skill.attribute) + ", advantage" * (check.edge is Edge.ADVANTAGE)
    return Entry(skill.name, about, check.bonus, needed(rules, check))


def _sheet(hero: Hero, rules: Rules, skills: list[Skill]) -> Sheet:
    def attack(dl: int) -> Check:
        return _check(hero, Task(Purpose.ATTACK, hero.attack_attribute, difficulty=dl))

    pack, kind, named = hero.pack, class_of(hero), hero.pack.name_of
    fighting = [
        by_dl(rules, f"You hit on ({named(hero.attack_attribute)})", attack),
        by_dl(rules, _defence_name(rules), partial(defence, rules, hero.agility)),
    ]
    if rules.house.enemy_plans == "on":
        fighting.insert(1, [Cell("A good hit, to break a plan"), *(good_hit(rules, attack(dl)) for dl in DLS)])
    talents = [
        Entry(power.name + " (innate)" * (power in kind.gifts), curled(describe(pack, power)))
        for power in own_powers(hero)
    ]
    # A skill that was learnt in another adventure is known here only by its id.
    strangers = [skill for skill in hero.skills if all(skill != each.id for each in skills)]
    due = f", with {counted(hero.levels_due, 'level')} still to take" * bool(hero.levels_due)
    return Sheet(
        [Entry(named(a), pack.about_of(a), hero.rating(a), needed(rules, Check(hero.rating(a)))) for a in Attribute],
        dl_grid("Against", fighting),
        [_skill(hero, rules, skill) for skill in skills] + [Entry(pack.skill_name(s), "", 1) for s in strangers],
        [Entry(capital(status), about, hero.count(status)) for status, about in conditions(pack).items()],
        pack.currency,
        hero.max_hp,
        pack.max_hp,
        hero.name,
        _calling(pack, kind),
        f"Level {hero.level} {hero.hero_class}{due}",
        curled(hero.about),
        hero.level,
        hero.hp,
        hero.gold,
        hero.experience,
        talent_word(kind, many=True) + f" ({named(kind.casts_with)})" * hero.is_caster,
        talents,
        [Entry(capital(item.name), curled(item_about(pack, item)), many) for item, many in Counter(hero.items).items()],
        [curled(deed.about) for deed in hero.deeds],
    )
