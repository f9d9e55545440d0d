"""What a GM has kept for themself in one game, to be taken on into the next."""

from .commands.base import Command
from .commands.table.carry_in import CarryIn
from .game import Game
from .queries import story_of


def carried_on(game: Game) -> list[Command]:
    """The commands that quietly restore this game's own clocks and solo lists in another.

    They are legal before or after `Begin`, under either kind of GM. They hold secrets.
    """
    story = story_of(game)
    command = CarryIn(story.own_clocks, story.solo.threads, story.solo.characters, story.solo.resolved)
    return [] if command == CarryIn() else [command]
