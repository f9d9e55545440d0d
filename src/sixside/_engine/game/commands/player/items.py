"""Buying, selling, handing over and dropping things."""

from dataclasses import dataclass

from sixside._engine.game.automatic_gm import on_script
from sixside._engine.game.commands.base import Move
from sixside._engine.game.events import Traded
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.rules.events import Cause, ItemGained, ItemLost
from sixside._engine.rules.exploring import change_gold, pay
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.items import MAX_ITEMS, Item, the
from sixside._engine.rules.names import capital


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
            name, cost = the(state.adventure.items[self.item].name), state.rules.pack.money(price)
            return capital(f"{name} costs {cost}, and {having} {funds}.")
        return why_no_room(state.world.hero(self.hero))

    def perform(self, play: GamePlay) -> None:
        item, price = play.adventure.items[self.item], prices(play.state)[self.item]
        play.emit(Traded(self.hero, item, paid=price))
        if self.payers:
            pay(play, price, self.payers)
        else:
            change_gold(play, -price)
        play.emit(ItemGained(self.hero, item))


@dataclass(frozen=True)
class Sell(_ItemMove):
    def why_not(self, state: State) -> str | None:
        if not prices(state):
            return "There is no shop here."
        return super().why_not(state) or (None if resale(state, self.carried(state)) else "Nobody here will buy that.")

    def perform(self, play: GamePlay) -> None:
        item = self.carried(play.state)
        earned = resale(play.state, item)
        play.emit(Traded(self.hero, item, earned=earned))
        play.emit(ItemLost(self.hero, item, Cause.STORY))
        change_gold(play, earned)


@dataclass(frozen=True)
class Give(_ItemMove):
    while_down = True

    receiver: str

    def why_not(self, state: State) -> str | None:
        if self.receiver == self.hero:
            return f"{self.hero} has it already."
        return super().why_not(state) or why_no_room(state.world.hero(self.receiver))

    def perform(self, play: GamePlay) -> None:
        item = self.carried(play.state)
        play.emit(Traded(self.hero, item, receiver=self.receiver))
        play.emit(ItemLost(self.hero, item, Cause.STORY))
        play.emit(ItemGained(self.receiver, item))


@dataclass(frozen=True)
class Drop(_ItemMove):
    """Leave something behind, to make room in a full pack."""

    def why_not(self, state: State) -> str | None:
        if reason := super().why_not(state):
            return reason
        if self.carried(state).quest:
            return "The quest needs that."
        return None if why_no_room(state.world.hero(self.hero)) else f"{self.hero} has room to spare."

    def perform(self, play: GamePlay) -> None:
        play.emit(ItemLost(self.hero, self.carried(play.state), Cause.STORY))
