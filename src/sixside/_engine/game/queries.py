"""What the rest of Sixside asks of a game. They are not methods, since whatever `Game` has is promised to programs."""

from collections.abc import Sequence

from sixside._engine.adventure.model import Adventure
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.world import Departure, World

from .commands.base import Command
from .game import Game
from .legality import topic_of
from .log import Entry
from .state import State, Story


def gm_state(game: Game) -> State:
    """All that is true, secrets included: for a GM's screen, a forecast or a save."""
    return game._state


def world_of(game: Game) -> World:
    """It holds enemies' true HP, which a human GM keeps from the players."""
    return game._state.world


def story_of(game: Game) -> Story:
    return game._state.story


def seed_of(game: Game) -> int:
    return game._seed


def hero_named(game: Game, name: str) -> Hero:
    return game._state.world.hero(name)


def has_human_gm(game: Game) -> bool:
    return game._state.story.gm.human


def plays_alone(game: Game) -> bool:
    return game._state.story.alone


def departed_from(game: Game) -> tuple[Departure, ...]:
    """The heroes who have retired or died."""
    return game._state.world.departed


def is_bot(game: Game, hero: str) -> bool:
    return game._state.story.controls[hero].bot


def entries_of(game: Game) -> Sequence[Entry]:
    """The whole log, with what has been undone."""
    return game._log.entries


def undone_numbers(game: Game) -> frozenset[int]:
    return game._log.undone


def times_rewritten(game: Game) -> int:
    """How many undos and mends there have been."""
    return game._log.rewrites


def first_adventure(game: Game) -> Adventure:
    """As it was before any mend."""
    return game._log.places[0].adventure


def entries_to_undo(game: Game) -> list[Entry]:
    """The last move, and all that followed from it."""
    return [game._log.entries[number] for number in game._log.to_undo()]


def command_awaiting_dice(game: Game) -> Command | None:
    return game._log.waiting if game._state.story.request else None


def topic_answered_by(game: Game, command: Command) -> str:
    return topic_of(game._state, command)


def decision_on(game: Game, topic: str) -> str:
    return game._log.decision(topic)
