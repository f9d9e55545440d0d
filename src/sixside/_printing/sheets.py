"""Hero sheets: as a hero stands now, or blank."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from sixside._engine.rules.attempts import Purpose, Task, plan
from sixside._engine.rules.checks import Check, Edge
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import MAX_HP, MAX_START_ATTRIBUTE, POINTS, START_HP, Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import capital, listing
from sixside._engine.rules.talents import CLASS_TALENTS, Attribute, HeroClass, Skill
from sixside._engine.rules.world import World
from sixside._storage.files.content import standard_compendium
from sixside._text.lessons import lessons
from sixside._text.lines import counted
from sixside._text.sheets import ATTRIBUTE_ABOUT, CLASS_ABOUT

from .chances import DLS, Cell, Grid, by_dl, defence, dice_name, dl_grid, dodges, needed, rules_name
from .reference import CONDITIONS
from .runs import curled
from .typesetting import Document

_EMPTY = Cell("")


@dataclass(frozen=True)
class Entry:
    name: str
    about: str = ""
    count: int = 0
    roll: Cell = _EMPTY


@dataclass(frozen=True)
class Sheet:
    """`count` is an attribute's rating, how many of an item, and whether a skill or a condition is ticked."""

    attributes: list[Entry]
    fighting: Grid
    skills: list[Entry]
    conditions: list[Entry]
    name: str = ""
    hero_class: str = ""
    calling: str = ""
    about: str = ""
    level: int | None = None
    hp: int | None = None
    max_hp: int = START_HP
    gold: int | None = None
    experience: int | None = None
    talents_title: str = "Spells or abilities"
    talents: list[Entry] = field(default_factory=list)
    items: list[Entry] = field(default_factory=list)
    deeds: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Sheets:
    rules: str
    dice: str
    most_hp: int
    classes: list[Entry]
    sheets: list[Sheet]


def _document(title: str, rules: Rules, sheets: list[Sheet]) -> Document:
    rules.require_playable()
    classes = [Entry(kind, about) for kind, about in CLASS_ABOUT.items()]
    return Document("sheets", title, _Sheets(rules_name(rules), dice_name(rules), MAX_HP, classes, sheets))


def hero_sheets(heroes: Sequence[Hero], rules: Rules, skills: Iterable[Skill] = ()) -> Document:
    """`skills` are an adventure's, where the heroes are in one."""
    if not heroes:
        raise BadInput("There is no hero to print yet.")
    known = list(skills) or list(standard_compendium().skills.values())
    return _document(listing(hero.name for hero in heroes), rules, [_sheet(hero, rules, known) for hero in heroes])


def blank_sheet(rules: Rules) -> Document:
    making = (
        f"Pick a class, and one of its spells or abilities. Share {POINTS} points among the four attributes, "
        f"from 1 to {MAX_START_ATTRIBUTE} each. You begin at level 1, with {START_HP} HP."
    )
    sheet = Sheet(
        [Entry(attribute, ATTRIBUTE_ABOUT[attribute]) for attribute in Attribute],
        dl_grid("Against", ([Cell(name), *[_EMPTY] * len(DLS)] for name in ("You hit on", _defence_name(rules)))),
        [Entry(skill.name, skill.attribute) for skill in standard_compendium().skills.values()],
        [Entry(capital(status), about) for status, about in CONDITIONS.items()],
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
    about = skill.attribute + ", advantage" * (check.edge is Edge.ADVANTAGE)
    return Entry(skill.name, about, check.bonus, needed(rules, check))


def _sheet(hero: Hero, rules: Rules, skills: list[Skill]) -> Sheet:
    def attack(dl: int) -> Check:
        return _check(hero, Task(Purpose.ATTACK, hero.attack_attribute, difficulty=dl))

    fighting = [
        by_dl(rules, f"You hit on ({hero.attack_attribute})", attack),
        by_dl(rules, _defence_name(rules), partial(defence, rules, hero.agility)),
    ]
    talents = [Entry(talent, curled(CLASS_TALENTS[hero.hero_class][talent])) for talent in hero.talents]
    if hero.hero_class is HeroClass.HEALER:
        talents.append(Entry("Healing", lessons(rules)["healing"]))
    # A skill that was learnt in another adventure is known here only by its id.
    strangers = [skill for skill in hero.skills if all(skill != each.id for each in skills)]
    due = f", with {counted(hero.levels_due, 'level')} still to take" * bool(hero.levels_due)
    return Sheet(
        [Entry(a, ATTRIBUTE_ABOUT[a], hero.rating(a), needed(rules, Check(hero.rating(a)))) for a in Attribute],
        dl_grid("Against", fighting),
        [_skill(hero, rules, skill) for skill in skills]
        + [Entry(capital(s.replace("-", " ")), "", 1) for s in strangers],
        [Entry(capital(status), about, hero.count(status)) for status, about in CONDITIONS.items()],
        hero.name,
        hero.hero_class,
        f"Level {hero.level} {hero.hero_class}{due}",
        curled(hero.about),
        hero.level,
        hero.hp,
        hero.max_hp,
        hero.gold,
        hero.experience,
        "Spells (INT)" if hero.is_caster else "Abilities",
        talents,
        [Entry(capital(item.name), curled(item.about), many) for item, many in Counter(hero.items).items()],
        [curled(deed.about) for deed in hero.deeds],
    )
