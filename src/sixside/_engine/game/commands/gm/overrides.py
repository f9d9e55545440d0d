"""A human GM's last word on HP, effects, belongings and advancement."""

from dataclasses import dataclass

from sixside._engine.adventure.model import Advance
from sixside._engine.game.commands.base import Ruling
from sixside._engine.game.commands.player.items import why_no_room
from sixside._engine.game.gm_events import DarkSet
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.rules import exploring
from sixside._engine.rules.effects import USUAL_COUNT, Effect, Status
from sixside._engine.rules.errors import require_range
from sixside._engine.rules.events import Cause, Damaged, EffectGained, ExperienceGained, Healed, ItemGained, ItemLost
from sixside._engine.rules.items import Item
from sixside._engine.rules.names import clean_line, slug


@dataclass(frozen=True)
class SetHp(Ruling):
    """Set a hero's or an enemy's HP, past any shield."""

    who: str
    hp: int

    def why_not(self, state: State) -> str | None:
        target = state.world.who(self.who)
        require_range(f"{self.who}'s HP", self.hp, 0, target.max_hp)
        return f"{self.who} has {self.hp} HP already." if self.hp == target.hp else None

    def perform(self, play: GamePlay) -> None:
        change = self.hp - play.world.who(self.who).hp
        play.emit((Healed if change > 0 else Damaged)(self.who, abs(change), self.hp, Cause.GM))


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

    def perform(self, play: GamePlay) -> None:
        self._setting(play.state).perform(play)


@dataclass(frozen=True)
class SetEffect(Ruling):
    """Put an effect on a hero or an enemy for its usual length, or take it off."""

    who: str
    status: Status
    on: bool = True

    def perform(self, play: GamePlay) -> None:
        if self.on:
            play.emit(EffectGained(self.who, Effect(self.status, USUAL_COUNT.get(self.status, 1))))
        else:
            play.end(self.who, self.status, Cause.CURED)


@dataclass(frozen=True)
class GrantItem(Ruling):
    """Give a hero an item that the adventure knows, or else a new one of this `name`, which has no powers."""

    hero: str
    name: str
    about: str = ""

    def why_not(self, state: State) -> str | None:
        return why_no_room(state.world.hero(self.hero))

    def perform(self, play: GamePlay) -> None:
        name = clean_line("An item's name", self.name, 60)
        about = self.about.strip() and clean_line("A description", self.about, 300)
        known = (item for item in play.adventure.items.values() if slug(name) in (item.id, slug(item.name)))
        play.emit(ItemGained(self.hero, next(known, Item(slug(name), name, about))))


@dataclass(frozen=True)
class TakeItem(Ruling):
    hero: str
    name: str

    def _item(self, state: State) -> Item | None:
        return next((item for item in state.world.hero(self.hero).items if slug(item.name) == slug(self.name)), None)

    def why_not(self, state: State) -> str | None:
        return None if self._item(state) else f"{self.hero} is not carrying that."

    def perform(self, play: GamePlay) -> None:
        if item := self._item(play.state):
            play.emit(ItemLost(self.hero, item, Cause.GM))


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
        require_range(state.rules.pack.reword("Gold"), self.gold, -100_000, 100_000)
        require_range("Experience", self.experience, 0, 100)
        if self.milestone and state.adventure.advance is Advance.EXPERIENCE:
            return "This game advances by experience. Give 10 of it for a level."
        if self.rest and state.world.fight:
            return "Nobody can rest during a fight."
        return None if any(vars(self).values()) else "Name something to give."

    def perform(self, play: GamePlay) -> None:
        exploring.change_gold(play, self.gold)
        if self.experience and play.adventure.advance is Advance.EXPERIENCE:
            exploring.gain_experience(play, self.experience)
        elif self.experience:
            play.emit(ExperienceGained(self.experience))
        if self.milestone:
            exploring.reach_milestone(play)
        if self.rest:
            exploring.rest(play)


@dataclass(frozen=True)
class SetDark(Ruling):
    """Say whether this place needs a light."""

    dark: bool

    def perform(self, play: GamePlay) -> None:
        play.emit(DarkSet(self.dark))
