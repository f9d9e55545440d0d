"""Making a hero, and taking a level."""

from collections.abc import Collection
from typing import Any

from sixside._engine.game.views import View
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import Hero, check_spread, hero_warnings, make_hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.levels import Gains
from sixside._engine.rules.names import clean_line, slug
from sixside._engine.rules.packs import Pack, PackClass
from sixside._engine.rules.talents import Attribute
from sixside._session.home import read_spread
from sixside._text.powers import describe
from sixside._text.sheets import class_about, spread_text, talent_word

from .menu import Row, ask_until, choose, confirm
from .screen import Screen
from .status import show_sheet


def build_hero(
    screen: Screen, rules: Rules, taken: Collection[str], *, alone: bool = False, name: str | None = None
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
    pack = rules.pack
    classes = [Row(kind, kind.name, class_about(pack, kind), kind.also_called) for kind in pack.classes.values()]
    while True:
        kind = choose(screen, f"What is {name}?", classes)
        spread = _ask_spread(screen, pack, kind)
        talents = [Row(talent, talent, describe(pack, power)) for talent, power in kind.talents.items()]
        talent = choose(screen, f"Which {talent_word(kind)} does {name} start with?", talents)
        hero = make_hero(name, kind.name, spread, talent, pack)
        show_sheet(screen, hero)
        for warning in hero_warnings(hero, alone=alone):
            screen.problem(f"Take care: {warning}")
        for tip in _advice(rules, hero):
            screen.say(tip, "magenta")
        if confirm(screen, f"Is this {name}?", "Yes, keep this hero", "No, choose again"):
            return hero


def _advice(rules: Rules, hero: Hero) -> list[str]:
    # Imported here so that a game with no new hero never loads NumPy.
    from sixside._odds.classes import advice

    return advice(rules, hero)


def _ask_spread(screen: Screen, pack: Pack, kind: PackClass) -> list[int]:
    usual = pack.usual_spread(kind)

    def read(typed: str) -> list[int]:
        spread = read_spread(pack, typed) if typed else list(usual)
        check_spread(pack, spread)
        return spread

    screen.gap()
    screen.say(f"Share {pack.points} points among four attributes, from 1 to 4 each.", "bold")
    screen.columns(("  ", pack.name_of(attribute), pack.about_of(attribute)) for attribute in Attribute)
    screen.say(f"Type four numbers in that order. A good {kind.name} is {spread_text(pack, usual)}.")
    return ask_until(screen, read, f"Enter for {' '.join(map(str, usual))} ")


def choose_gains(screen: Screen, view: View, name: str) -> Gains:
    hero, offer, pack = view.hero(name), view.levels[name], view.rules.pack
    named = pack.name_of
    skills = {skill.id: skill for skill in view.skills}
    attributes = sorted(offer.attributes, key=lambda attribute: attribute is not hero.attack_attribute)
    raises: list[Row[dict[str, Any]]] = [
        Row({"attribute": a}, f"{named(a)} {hero.rating(a)} becomes {hero.rating(a) + 1}", pack.about_of(a), a.name)
        for a in attributes
    ]
    learnings: list[Row[dict[str, Any]]] = [
        Row({"talent": t}, t, describe(pack, pack.talents[t])) for t in offer.talents
    ]
    learnings += [
        Row({"skill": s}, skills[s].name, f"+1 {named(skills[s].attribute)}: {skills[s].about}") for s in offer.skills
    ]
    screen.heading(f"{name} reaches level {hero.level + 1}", "bold", "-")
    if offer.choose_one:
        rows = [Row({"hp": True}, f"{offer.hp} more HP")] * bool(offer.hp) + raises + learnings
        return Gains(**choose(screen, f"What does {name} gain?", rows)) if rows else Gains()
    picks: dict[str, Any] = {"hp": bool(offer.hp)}
    for question, rows in (("Which attribute goes up?", raises), (f"What does {name} learn?", learnings)):
        picks |= choose(screen, question, rows) if rows else {}
    return Gains(**picks)
