"""Taking a new level."""

from dataclasses import dataclass

from sixside._engine.game.commands.base import Move
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.rules.events import LevelledUp
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.levels import Gains, LevelOffer, check_gains, level_offer


def offer_for(state: State, hero: Hero) -> LevelOffer:
    return level_offer(state.rules, hero, state.adventure.skills.values())


@dataclass(frozen=True)
class LevelUp(Move):
    """Take a level that has been earned."""

    personal = True
    while_down = True

    hero: str
    gains: Gains

    def why_not(self, state: State) -> str | None:
        if not (hero := state.world.hero(self.hero)).levels_due:
            return f"{self.hero} has not earned a new level."
        check_gains(offer_for(state, hero), self.gains)
        return None

    def perform(self, play: GamePlay) -> None:
        hero = play.world.hero(self.hero)
        offer = offer_for(play.state, hero)
        play.emit(LevelledUp(self.hero, hero.level + 1, self.gains, offer.hp * self.gains.hp))
