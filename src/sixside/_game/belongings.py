"""Buying, selling, handing over and dropping things, and taking a new level."""

from dataclasses import dataclass

from sixside._rules.events import Cause, ItemGained, ItemLost, LevelledUp
from sixside._rules.exploring import change_gold, pay
from sixside._rules.heroes import Hero
from sixside._rules.items import MAX_ITEMS, Item, the
from sixside._rules.levels import Gains, LevelOffer, check_gains, level_offer
from sixside._rules.names import capital

from .events import Traded
from .gm import on_script
from .moves import Move
from .state import State
from .turn import Turn


def prices(state: State) -> dict[str, int]:
    """What the shop here sells, if one is open."""
    if state.world.fight or state.story.visit.leaving or not on_script(state):
        return {}
    return {
        key: state.adventure.items[key].price if price is None else price for key, price in state.scene.shop.items()
    }


def resale(state: State, item: Item) -> int:
    """Half price, and never more than half of what this shop asks."""
    asked = [price for key, price in prices(state).items() if item.is_a(state.adventure.items[key])]
    return 0 if item.quest else min([item.price, *asked]) // 2


def why_no_room(hero: Hero) -> str | None:
    return f"{hero.name} cannot carry more than {MAX_ITEMS} things." if len(hero.items) >= MAX_ITEMS else None


@dataclass(frozen=True)
class _ItemMove(Move):
    personal = True

    hero: str
    item: str

    def why_not(self, state: State) -> str | None:
        return None if state.world.hero(self.hero).item(self.item) else f"{self.hero} is not carrying that."

    def carried(self, state: State) -> Item:
        item = state.world.hero(self.hero).item(self.item)
        assert item
        return item


@dataclass(frozen=True)
class Buy(_ItemMove):
    """The party shares the cost. With `payers`, those heroes alone pay, each as far as they can, in that order."""

    payers: tuple[str, ...] = ()

    def why_not(self, state: State) -> str | None:
        if (price := prices(state).get(self.item)) is None:
            return "That is not for sale here."
        funds = sum(state.world.hero(name).gold for name in set(self.payers)) if self.payers else state.world.gold
        if price > funds:
            having = "those who are paying have" if self.payers else "the party has"
            return capital(f"{the(state.adventure.items[self.item].name)} costs {price} gold, and {having} {funds}.")
        return why_no_room(state.world.hero(self.hero))

    def perform(self, turn: Turn) -> None:
        item, price = turn.adventure.items[self.item], prices(turn.state)[self.item]
        turn.emit(Traded(self.hero, item, paid=price))
        if self.payers:
            pay(turn, price, self.payers)
        else:
            change_gold(turn, -price)
        turn.emit(ItemGained(self.hero, item))


@dataclass(frozen=True)
class Sell(_ItemMove):
    def why_not(self, state: State) -> str | None:
        if not prices(state):
            return "There is no shop here."
        return super().why_not(state) or (None if resale(state, self.carried(state)) else "Nobody here will buy that.")

    def perform(self, turn: Turn) -> None:
        item = self.carried(turn.state)
        earned = resale(turn.state, item)
        turn.emit(Traded(self.hero, item, earned=earned))
        turn.emit(ItemLost(self.hero, item, Cause.STORY))
        change_gold(turn, earned)


@dataclass(frozen=True)
class Give(_ItemMove):
    while_down = True

    receiver: str

    def why_not(self, state: State) -> str | None:
        if self.receiver == self.hero:
            return f"{self.hero} has it already."
        return super().why_not(state) or why_no_room(state.world.hero(self.receiver))

    def perform(self, turn: Turn) -> None:
        item = self.carried(turn.state)
        turn.emit(Traded(self.hero, item, receiver=self.receiver))
        turn.emit(ItemLost(self.hero, item, Cause.STORY))
        turn.emit(ItemGained(self.receiver, item))


@dataclass(frozen=True)
class Drop(_ItemMove):
    """Leave something behind, to make room in a full pack."""

    def why_not(self, state: State) -> str | None:
        if reason := super().why_not(state):
            return reason
        if self.carried(state).quest:
            return "The quest needs that."
        return None if why_no_room(state.world.hero(self.hero)) else f"{self.hero} has room to spare."

    def perform(self, turn: Turn) -> None:
        turn.emit(ItemLost(self.hero, self.carried(turn.state), Cause.STORY))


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

    def perform(self, turn: Turn) -> None:
        hero = turn.world.hero(self.hero)
        offer = offer_for(turn.state, hero)
        turn.emit(LevelledUp(self.hero, hero.level + 1, self.gains, offer.hp * self.gains.hp))
