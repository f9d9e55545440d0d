"""Who is at the table: heroes joining, who plays them, the start of the adventure, and a change of GM."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sixside._engine.game.asked import lapse_proposals
from sixside._engine.game.automatic_gm import enter
from sixside._engine.game.commands.base import GM, Aside
from sixside._engine.game.events import ControlSet, Narrated
from sixside._engine.game.gm_events import GmSet
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import Control, Gm, State
from sixside._engine.rules.errors import BadInput, require_range
from sixside._engine.rules.events import HeroJoined, HeroLeft
from sixside._engine.rules.exploring import earn_levels
from sixside._engine.rules.heroes import MAX_PARTY, Hero, brought_into, check_hero, why_unfit
from sixside._engine.rules.names import listing, slug


def check_party(heroes: Sequence[Hero]) -> None:
    check_names(heroes)
    for hero in heroes:
        check_hero(hero)


def check_names(heroes: Sequence[Hero]) -> None:
    require_range("The number of heroes in a party", len(heroes), 1, MAX_PARTY)
    seen = set()
    for hero in heroes:
        if slug(hero.name) in seen:
            raise BadInput(f"Two heroes are called {hero.name}. Each needs a name of their own.")
        seen.add(slug(hero.name))


def _catch_up(play: GamePlay) -> None:
    """Heroes rise to the adventure's level, so that any adventure can be a party's first."""
    level = play.adventure.level
    due = {hero.name: max(0, level - hero.level - hero.levels_due) for hero in play.world.heroes}
    if behind := [name for name, levels in due.items() if levels]:
        play.emit(Narrated(f"The road here was long, and has brought {listing(behind)} up to level {level}."))
        earn_levels(play, due)


@dataclass(frozen=True)
class Join(Aside):
    """A hero joins, before the adventure or in the middle of it."""

    sheet: Hero
    bot: bool = False
    real_dice: bool = False

    def topic(self) -> str:
        return "joining"

    def why_not(self, state: State) -> str | None:
        check_party([*state.world.heroes, self.sheet])
        if any(slug(other.name) == slug(self.sheet.name) for other in state.world.combatants):
            return f"An enemy here is called {self.sheet.name}. Choose another name."
        for gone in state.world.departed:
            if slug(gone.hero.name) == slug(self.sheet.name):
                return f"{gone.hero.name} {'is dead' if gone.dead else 'has retired'}. Choose another hero."
        return "The adventure is over." if state.story.ending else why_unfit(self.sheet, state.rules.pack)

    def perform(self, play: GamePlay) -> None:
        hero = brought_into(play.rules.pack, self.sheet)
        play.emit(HeroJoined(replace(hero, effects=(), hp=max(1, hero.hp))))
        play.emit(ControlSet(self.sheet.name, Control(self.bot, self.real_dice)))
        if play.story.begun:
            _catch_up(play)


@dataclass(frozen=True)
class Leave(Aside):
    hero: str

    def topic(self) -> str:
        return "joining"

    def why_not(self, state: State) -> str | None:
        state.world.hero(self.hero)
        return "A hero cannot leave once the adventure has begun. Hand them to a bot." if state.story.begun else None

    def perform(self, play: GamePlay) -> None:
        play.emit(HeroLeft(self.hero))


@dataclass(frozen=True)
class Begin(Aside):
    """Start the adventure, with the heroes who have joined."""

    def why_not(self, state: State) -> str | None:
        if state.story.begun:
            return "The adventure has already begun."
        return None if state.world.heroes else "The adventure needs a hero first."

    def perform(self, play: GamePlay) -> None:
        _catch_up(play)
        enter(play, play.adventure.start)


@dataclass(frozen=True)
class SetGm(Aside):
    """Take over from the automatic GM, or hand back to it. `by_hand` and `show_choices` are for a human GM."""

    human: bool
    by_hand: bool = False
    show_choices: bool = True

    def topic(self) -> str:
        return GM

    def perform(self, play: GamePlay) -> None:
        if not self.human:
            lapse_proposals(play)
        play.emit(GmSet(Gm(self.human, self.by_hand, self.show_choices)))


@dataclass(frozen=True)
class SetControl(Aside):
    """Hand a hero to a bot or take them back, and say whether their player types in real dice."""

    hero: str
    bot: bool = False
    real_dice: bool = False

    def topic(self) -> str:
        return f"control:{self.hero}"

    def why_not(self, state: State) -> str | None:
        same = state.story.controls[state.world.hero(self.hero).name] == Control(self.bot, self.real_dice)
        return f"{self.hero} is played that way already." if same else None

    def perform(self, play: GamePlay) -> None:
        play.emit(ControlSet(self.hero, Control(self.bot, self.real_dice)))
