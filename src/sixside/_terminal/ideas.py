"""A player's own words: the GM says what they would take and what they would do, and one answer settles it."""

from dataclasses import replace

from sixside._engine.game.commands.base import MAX_SAYING, actor_of
from sixside._engine.game.commands.player.own_ideas import TryIdea
from sixside._engine.game.game import Game
from sixside._engine.game.views import Option, View
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import clean_line
from sixside._engine.rules.tables import Grade
from sixside._text.menus import odds_of_option
from sixside._text.own_words import Proposal, propose

from .menu import NO, YES, Cancelled, Row, ask_until, choose
from .screen import Screen


def ask_for_idea(screen: Screen) -> str:
    screen.say("What do you try, look at or ask?", "bold")
    return ask_until(screen, lambda typed: clean_line("An idea", typed, MAX_SAYING))


def proposal_for(game: Game, view: View, text: str) -> Proposal:
    """It is for a hero whom a person plays, unless the words begin with another's name."""
    people = [name for name, control in view.controls.items() if not control.bot]
    named = [name for name in view.controls if text.casefold().startswith(f"{name.casefold()} ")]
    return propose(game, text, named or people)


def confirmed(screen: Screen, game: Game, proposal: Proposal, helper: str | None = None) -> Option:
    option = proposal.option
    if isinstance(idea := option.command, TryIdea) and helper and not option.refusal:
        option = game.weigh(replace(idea, helper=helper))
    if option.refusal:
        raise BadInput(option.refusal)
    if not isinstance(idea, TryIdea):
        return option
    ways = [option]
    if not helper and option.helpers and option.helped_chance != option.chance:
        healthiest = max((hero for hero in game.heroes if hero.name in option.helpers), key=lambda hero: hero.hp)
        ways.append(game.weigh(replace(idea, helper=healthiest.name)))
    rows: list[Row[Option | None]] = [_row(game, way, first=way is option) for way in ways]
    rows.append(Row(None, "Never mind", words=NO))
    if chosen := choose(screen, f"{proposal.achieves} {proposal.risks}".strip(), rows, leavable=True):
        return chosen
    raise Cancelled


def _row(game: Game, way: Option, *, first: bool) -> Row[Option | None]:
    helper, note = getattr(way.command, "helper", None), ""
    if way.attempt:
        task = way.attempt.task
        grade = "" if task.grade is Grade.STANDARD else f"{task.grade.replace('_', ' ')} "
        note = f"{grade}{game.rules.pack.name_of(task.attribute)}: {odds_of_option(game.rules, way)}"
    label = f"{actor_of(way.command)} {'tries' if way.attempt else 'does'} it{f', helped by {helper}' * bool(helper)}"
    return Row(way, label, note, f"{YES} roll" if first else "both together")
