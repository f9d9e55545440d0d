"""The checks that a human GM has called for, and the ideas that wait for their answer."""

from sixside._engine.rules.events import Cause
from sixside._engine.rules.fight import end_turn

from .events import ChoiceMade, RollCalledOff
from .gm_events import CheckClosed, ProposalLapsed
from .play import GamePlay
from .state import State


def has_turn(state: State, hero: str) -> bool:
    return state.world.actor is state.world.hero(hero)


def asked_roll_takes_turn(state: State, hero: str) -> bool:
    return state.story.asked[hero].takes_turn and has_turn(state, hero)


def roll_asked(play: GamePlay, hero: str) -> None:
    ask = play.story.asked[hero]
    play.check_name = f"(asked of {hero})"
    play.emit(ChoiceMade(ask.task.what, hero))
    play.emit(CheckClosed(hero))
    if not play.attempt(hero, ask.task).success:
        play.hurt(hero, ask.damage, Cause.STORY)
        if ask.effect:
            play.afflict(hero, ask.effect)


def call_off(play: GamePlay, hero: str) -> None:
    play.emit(RollCalledOff(hero, play.story.asked[hero].task.what))
    play.emit(CheckClosed(hero))


def roll_next_asked(play: GamePlay) -> None:
    """For when no GM is left to wait for it."""
    hero = next(iter(play.story.asked))
    if not play.world.hero(hero).hp:
        call_off(play, hero)
        return
    takes_turn = asked_roll_takes_turn(play.state, hero)
    roll_asked(play, hero)
    if takes_turn:
        end_turn(play)


def lapse_proposals(play: GamePlay) -> None:
    for hero, text in play.story.proposals.items():
        play.emit(ProposalLapsed(hero, text))
