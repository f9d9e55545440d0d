"""Heroes, enemies and odds as a seat is shown them."""

from collections import Counter
from collections.abc import Iterable

from sixside._engine.game.views import Option
from sixside._engine.rules.checks import Edge
from sixside._engine.rules.effects import Effect
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.talents import Attribute, HeroClass, Skill
from sixside._text.menus import TALENT_ABOUT
from sixside._text.odds import needs, percent, reasons
from sixside._text.sheets import STATUS_ABOUT

from .sendable import Sendable


class Note(Sendable):
    name: str
    about: str
    count: int = 1


class Sheet(Sendable):
    name: str
    hero_class: HeroClass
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


class Chance(Sendable):
    """`exact` is a fraction. Under the d6 rules `faces` are those that succeed. `dice` is how many are rolled."""

    exact: str
    percent: str
    needs: str
    faces: tuple[int, ...]
    dice: int
    attribute: Attribute
    why: str


def effect_notes(effects: Iterable[Effect]) -> list[Note]:
    return [Note(each.status, STATUS_ABOUT[each.status], each.count) for each in effects if each.status in STATUS_ABOUT]


def sheet_of(hero: Hero, skills: Iterable[Skill] = ()) -> Sheet:
    known = {skill.id: skill for skill in skills} if hero.skills else {}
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
        [Note(talent, TALENT_ABOUT[talent]) for talent in hero.talents],
        [Note(known[s].name, known[s].about) if s in known else Note(s.capitalize(), "") for s in hero.skills],
        [Note(item.name, item.about, many) for item, many in Counter(hero.items).items()] if hero.items else [],
        effect_notes(hero.effects),
        [deed.about for deed in hero.deeds],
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
    )
