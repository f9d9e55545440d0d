"""A player's own idea: who tries it, with which attribute, and what for."""

from sixside._engine.game.commands.base import MAX_SAYING
from sixside._engine.game.commands.player.ideas import Improvise, skill_for
from sixside._engine.game.events import Aim
from sixside._engine.game.game import Game
from sixside._engine.game.views import Option, View
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import clean_line, listing
from sixside._engine.rules.talents import Attribute
from sixside._text.menus import aim_about, odds_of_option
from sixside._text.phrases import speaker

from .menu import Row, ask_until, choose, choose_if_several
from .screen import Screen


def _idea(typed: str) -> str:
    return clean_line("An idea", typed, MAX_SAYING)


def improvise(screen: Screen, game: Game, view: View, text: str = "") -> Option:
    if not view.aims:
        raise BadInput("You are out of fresh ideas here. Choose from the list.")
    if not text:
        screen.say("What do you try?", "bold")
    text = _idea(text) if text else ask_until(screen, _idea)
    hero = choose_if_several(screen, "Who tries it?", [Row(name, name) for name in _volunteers(view, text)])
    foes = [foe.name for foe in view.fight.foes] if view.fight else []

    def option(attribute: Attribute, aim: Aim, target: str | None) -> Option:
        return game.weigh(Improvise(hero, text, attribute, aim, target if aim is Aim.DISTRACTION else None))

    skill = skill_for(text, view.skills)
    rows, pack = [], view.rules.pack
    for attribute in sorted(Attribute, key=lambda attribute: not skill or attribute is not skill.attribute):
        odds = odds_of_option(view.rules, option(attribute, view.aims[hero][0], next(iter(foes), None)))
        rows.append(Row(attribute, f"{pack.name_of(attribute)}: {pack.about_of(attribute)}", odds, attribute.name))
    question = f"That sounds like {pack.name_of(skill.attribute)}. " if skill else ""
    attribute = choose(screen, f"{question}Which attribute does {hero} roll?", rows, default=1 if skill else 0)
    aims = [Row(aim, aim.capitalize(), aim_about(view, aim)) for aim in view.aims[hero]]
    screen.say("An idea cannot do the job by itself, but it can earn you one of these.")
    aim = choose(screen, f"What is it for? If it fails, {hero} has disadvantage on the next roll.", aims)
    if foes and aim is Aim.DISTRACTION:
        return option(attribute, aim, choose_if_several(screen, "Who is distracted?", [Row(foe, foe) for foe in foes]))
    return option(attribute, aim, None)


def _volunteers(view: View, text: str) -> list[str]:
    """Whoever is speaking, or else everyone with an idea left, players' heroes first."""
    if (named := speaker(view, text)) is None or view.fight:
        return sorted(view.aims, key=lambda name: view.controls[name].bot)
    if named not in view.aims:
        raise BadInput(f"{named} is out of fresh ideas here, but {listing(view.aims, 'or')} could try one.")
    return [named]
