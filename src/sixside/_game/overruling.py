"""A human GM's last word on HP, effects, belongings and advancement."""

from dataclasses import dataclass

from sixside._adventure.model import Advance
from sixside._rules import exploring
from sixside._rules.effects import USUAL_COUNT, Effect, Status
from sixside._rules.errors import require_range
from sixside._rules.events import Cause, Damaged, EffectGained, ExperienceGained, Healed, ItemGained, ItemLost
from sixside._rules.items import Item
from sixside._rules.names import clean_line, slug

from .belongings import why_no_room
from .gm_events import DarkSet
from .moves import Ruling
from .state import State
from .turn import Turn


@dataclass(frozen=True)
class SetHp(Ruling):
    """Set a hero's or an enemy's HP, past any shield."""

    who: str
    hp: int

    def why_not(self, state: State) -> str | None:
        target = state.world.who(self.who)
        require_range(f"{self.who}'s HP", self.hp, 0, target.max_hp)
        return f"{self.who} has {self.hp} HP already." if self.hp == target.hp else None

    def perform(self, turn: Turn) -> None:
        change = self.hp - turn.world.who(self.who).hp
        turn.emit((Healed if change > 0 else Damaged)(self.who, abs(change), self.hp, Cause.GM))


@dataclass(frozen=True)
class ChangeHp(Ruling):
    """Add to whatever HP a hero or an enemy has, or take from it, stopping at their maximum or at 0."""

    who: str
    by: int

    def _setting(self, state: State) -> SetHp:
        target = state.world.who(self.who)
        return SetHp(self.who, max(0, min(target.max_hp, target.hp + self.by)))

    def why_not(self, state: State) -> str | None:
        return self._setting(state).why_not(state)

    def perform(self, turn: Turn) -> None:
        self._setting(turn.state).perform(turn)


@dataclass(frozen=True)
class SetEffect(Ruling):
    """Put an effect on a hero or an enemy for its usual length, or take it off."""

    who: str
    status: Status
    on: bool = True

    def perform(self, turn: Turn) -> None:
        if self.on:
            turn.emit(EffectGained(self.who, Effect(self.status, USUAL_COUNT.get(self.status, 1))))
        else:
            turn.end(self.who, self.status, Cause.CURED)


@dataclass(frozen=True)
class GrantItem(Ruling):
    """Give a hero an item that the adventure knows, or else a new one of this `name`, which has no powers."""

    hero: str
    name: str
    about: str = ""

    def why_not(self, state: State) -> str | None:
        return why_no_room(state.world.hero(self.hero))

    def perform(self, turn: Turn) -> None:
        name = clean_line("An item's name", self.name, 60)
        about = self.about.strip() and clean_line("A description", self.about, 300)
        known = (item for item in turn.adventure.items.values() if slug(name) in (item.id, slug(item.name)))
        turn.emit(ItemGained(self.hero, next(known, Item(slug(name), name, about))))


@dataclass(frozen=True)
class TakeItem(Ruling):
    hero: str
    name: str

    def _item(self, state: State) -> Item | None:
        return next((item for item in state.world.hero(self.hero).items if slug(item.name) == slug(self.name)), None)

    def why_not(self, state: State) -> str | None:
        return None if self._item(state) else f"{self.hero} is not carrying that."

    def perform(self, turn: Turn) -> None:
        if item := self._item(turn.state):
            turn.emit(ItemLost(self.hero, item, Cause.GM))


@dataclass(frozen=True)
class Reward(Ruling):
    """Gold for the party, which may be negative; experience for each hero; a milestone; a night's rest.

    A game advances by milestones or by experience, never both: in a game of milestones, experience brings no level.
    """

    gold: int = 0
    experience: int = 0
    milestone: bool = False
    rest: bool = False

    def why_not(self, state: State) -> str | None:
        require_range("Gold", self.gold, -100_000, 100_000)
        require_range("Experience", self.experience, 0, 100)
        if self.milestone and state.adventure.advance is Advance.EXPERIENCE:
            return "This game advances by experience. Give 10 of it for a level."
        if self.rest and state.world.fight:
            return "Nobody can rest during a fight."
        return None if any(vars(self).values()) else "Name something to give."

    def perform(self, turn: Turn) -> None:
        exploring.change_gold(turn, self.gold)
        if self.experience and turn.adventure.advance is Advance.EXPERIENCE:
            exploring.gain_experience(turn, self.experience)
        elif self.experience:
            turn.emit(ExperienceGained(self.experience))
        if self.milestone:
            exploring.reach_milestone(turn)
        if self.rest:
            exploring.rest(turn)


@dataclass(frozen=True)
class SetDark(Ruling):
    """Say whether this place needs a light."""

    dark: bool

    def perform(self, turn: Turn) -> None:
        turn.emit(DarkSet(self.dark))
