"""Making a hero, and taking a level."""

from collections.abc import Collection
from typing import Any

from sixside._engine.game.views import View
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import POINTS, Hero, check_spread, hero_warnings, make_hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.levels import Gains
from sixside._engine.rules.names import clean_line, slug
from sixside._engine.rules.talents import CLASS_TALENTS, HeroClass
from sixside._session.home import read_spread
from sixside._text.menus import TALENT_ABOUT
from sixside._text.sheets import ATTRIBUTE_ABOUT, CLASS_ABOUT, SUGGESTED_SPREAD, spread_text

from .menu import Row, ask_until, choose, confirm
from .screen import Screen
from .status import show_sheet

_ALSO_CALLED = {
    HeroClass.WARRIOR: "fighter knight barbarian",
    HeroClass.MAGE: "wizard witch sorcerer",
    HeroClass.ROGUE: "thief scout burglar",
    HeroClass.HEALER: "cleric priest doctor",
}


def build_hero(
    screen: Screen, taken: Collection[str], *, alone: bool = False, rules: Rules | None = None, name: str | None = None
) -> Hero:
    """`taken` are the names already in use."""

    def read_name(typed: str) -> str:
        if slug(name := clean_line("A name", typed)) in map(slug, taken):
            raise BadInput(f"There is already a hero called {name}. Choose another name.")
        return name

    if name is None:
        screen.gap()
        screen.say("What is your hero called?", "bold")
    name = ask_until(screen, read_name) if name is None else read_name(name)
    classes = [Row(each, each, about, _ALSO_CALLED[each]) for each, about in CLASS_ABOUT.items()]
    while True:
        kind = choose(screen, f"What is {name}?", classes)
        spread = _ask_spread(screen, kind)
        talents = [Row(talent, talent, about) for talent, about in CLASS_TALENTS[kind].items()]
        what = "spell" if kind in (HeroClass.MAGE, HeroClass.HEALER) else "ability"
        hero = make_hero(name, kind, spread, choose(screen, f"Which {what} does {name} start with?", talents))
        show_sheet(screen, hero)
        for warning in hero_warnings(hero, alone=alone):
            screen.problem(f"Take care: {warning}")
        for tip in _advice(rules or Rules(), hero):
            screen.say(tip, "magenta")
        if confirm(screen, f"Is this {name}?", "Yes, keep this hero", "No, choose again"):
            return hero


def _advice(rules: Rules, hero: Hero) -> list[str]:
    # Imported here so that a game with no new hero never loads NumPy.
    from sixside._odds.classes import advice

    return advice(rules, hero)


def _ask_spread(screen: Screen, kind: HeroClass) -> list[int]:
    def read(typed: str) -> list[int]:
        spread = read_spread(typed) if typed else list(SUGGESTED_SPREAD[kind])
        check_spread(spread)
        return spread

    screen.gap()
    screen.say(f"Share {POINTS} points among four attributes, from 1 to 4 each.", "bold")
    screen.columns(("  ", attribute, about) for attribute, about in ATTRIBUTE_ABOUT.items())
    screen.say(f"Type four numbers in that order. A good {kind} is {spread_text(SUGGESTED_SPREAD[kind])}.")
    return ask_until(screen, read, f"Enter for {' '.join(map(str, SUGGESTED_SPREAD[kind]))} ")


def choose_gains(screen: Screen, view: View, name: str) -> Gains:
    hero, offer = view.hero(name), view.levels[name]
    skills = {skill.id: skill for skill in view.skills}
    attributes = sorted(offer.attributes, key=lambda attribute: attribute is not hero.attack_attribute)
    raises: list[Row[dict[str, Any]]] = [
        Row({"attribute": a}, f"{a} {hero.rating(a)} becomes {hero.rating(a) + 1}", ATTRIBUTE_ABOUT[a], a.name)
        for a in attributes
    ]
    learnings: list[Row[dict[str, Any]]] = [Row({"talent": t}, t, TALENT_ABOUT[t]) for t in offer.talents]
    learnings += [
        Row({"skill": s}, skills[s].name, f"+1 {skills[s].attribute}: {skills[s].about}") for s in offer.skills
    ]
    screen.heading(f"{name} reaches level {hero.level + 1}", "bold", "-")
    if offer.choose_one:
        rows = [Row({"hp": True}, f"{offer.hp} more HP")] * bool(offer.hp) + raises + learnings
        return Gains(**choose(screen, f"What does {name} gain?", rows)) if rows else Gains()
    picks: dict[str, Any] = {"hp": bool(offer.hp)}
    for question, rows in (("Which attribute goes up?", raises), (f"What does {name} learn?", learnings)):
        picks |= choose(screen, question, rows) if rows else {}
    return Gains(**picks)
