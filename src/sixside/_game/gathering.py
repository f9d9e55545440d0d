"""Who is at the table: heroes joining, the start of the adventure, and a change of GM."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sixside._rules.errors import BadInput, require_range
from sixside._rules.events import HeroJoined, HeroLeft
from sixside._rules.exploring import earn_levels
from sixside._rules.heroes import MAX_PARTY, Hero, check_hero
from sixside._rules.names import listing, slug

from .calls import lapse_proposals
from .events import ControlSet, Narrated
from .gm import enter
from .gm_events import GmSet
from .moves import GM, Aside
from .state import Control, Gm, State
from .turn import Turn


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


def _catch_up(turn: Turn) -> None:
    """Heroes rise to the adventure's level, so that any adventure can be a party's first."""
    level = turn.adventure.level
    due = {hero.name: max(0, level - hero.level - hero.levels_due) for hero in turn.world.heroes}
    if behind := [name for name, levels in due.items() if levels]:
        turn.emit(Narrated(f"The road here was long, and has brought {listing(behind)} up to level {level}."))
        earn_levels(turn, due)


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
        return "The adventure is over." if state.story.ending else None

    def perform(self, turn: Turn) -> None:
        turn.emit(HeroJoined(replace(self.sheet, effects=(), hp=max(1, self.sheet.hp))))
        turn.emit(ControlSet(self.sheet.name, Control(self.bot, self.real_dice)))
        if turn.story.begun:
            _catch_up(turn)


@dataclass(frozen=True)
class Leave(Aside):
    hero: str

    def topic(self) -> str:
        return "joining"

    def why_not(self, state: State) -> str | None:
        state.world.hero(self.hero)
        return "A hero cannot leave once the adventure has begun. Hand them to a bot." if state.story.begun else None

    def perform(self, turn: Turn) -> None:
        turn.emit(HeroLeft(self.hero))


@dataclass(frozen=True)
class Begin(Aside):
    """Start the adventure, with the heroes who have joined."""

    def why_not(self, state: State) -> str | None:
        if state.story.begun:
            return "The adventure has already begun."
        return None if state.world.heroes else "The adventure needs a hero first."

    def perform(self, turn: Turn) -> None:
        _catch_up(turn)
        enter(turn, turn.adventure.start)


@dataclass(frozen=True)
class SetGm(Aside):
    """Take over from the automatic GM, or hand back to it. `by_hand` and `show_choices` are for a human GM."""

    human: bool
    by_hand: bool = False
    show_choices: bool = True

    def topic(self) -> str:
        return GM

    def perform(self, turn: Turn) -> None:
        if not self.human:
            lapse_proposals(turn)
        turn.emit(GmSet(Gm(self.human, self.by_hand, self.show_choices)))
