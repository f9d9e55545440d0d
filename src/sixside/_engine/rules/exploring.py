"""Life between fights: the clock, light, rest, treasure and experience."""

from collections.abc import Container, Iterable

from .effects import Status
from .events import (
    Cause,
    DeedDone,
    ExperienceGained,
    GoldChanged,
    ItemGained,
    ItemLeft,
    ItemLost,
    LevelEarned,
    LightKindled,
    Rested,
    TimePassed,
)
from .heroes import MAX_DEEDS, Deed
from .items import MAX_GOLD, MAX_ITEMS, Item
from .levels import levels_for, levels_left
from .play import Play

NIGHT_MINUTES = 8 * 60
REST_HP = 5


def pass_time(play: Play, minutes: int) -> None:
    world = play.world
    if minutes:
        play.emit(TimePassed(minutes, light_failed=world.clock < world.lit_until <= world.clock + minutes))


def kindle(play: Play, minutes: int) -> None:
    play.emit(LightKindled(minutes, max(play.world.lit_until, play.world.clock + minutes)))


def arrive(play: Play, newly_paralysed: Container[str] = ()) -> None:
    """Enter a scene: poison bites, and paralysis from the last scene wears off."""
    for hero in play.world.heroes:
        play.poison_bites(hero.name)
        if hero.name not in newly_paralysed:
            play.end(hero.name, Status.PARALYSED)


def recover(play: Play) -> None:
    """What a night's rest and the end of an adventure both give."""
    cap = 10 if play.rules.house.rest_cap == "ten" else None
    for hero in play.world.heroes:
        play.heal(hero.name, REST_HP, Cause.REST, cap=cap)
        for effect in hero.effects:
            play.end(hero.name, effect.status)


def rest(play: Play) -> None:
    play.emit(Rested())
    pass_time(play, NIGHT_MINUTES)
    recover(play)


def wake_fallen(play: Play) -> None:
    for hero in play.world.heroes:
        if not hero.hp:
            play.heal(hero.name, 1, Cause.WAKING)


def change_gold(play: Play, amount: int) -> None:
    """Share out a gain or a cost evenly. Odd coins go to the poorest and come from the richest."""
    purses = [hero.gold for hero in play.world.heroes]
    sign = 1 if amount > 0 else -1
    room = [MAX_GOLD - purse if amount > 0 else purse for purse in purses]
    left, shares = min(abs(amount), sum(room)), [0] * len(purses)
    for done, place in enumerate(sorted(range(len(purses)), key=room.__getitem__)):
        share = min(room[place], left // (len(purses) - done))
        shares[place], left = sign * share, left - share
    if any(shares):
        play.emit(GoldChanged(tuple(shares)))


def pay(play: Play, price: int, payers: Iterable[str]) -> None:
    """Each in turn pays as much as they can of what is left."""
    shares = {hero.name: 0 for hero in play.world.heroes}
    for name in dict.fromkeys(payers):
        shares[name] = -min(play.world.hero(name).gold, price + sum(shares.values()))
    if price:
        play.emit(GoldChanged(tuple(shares.values())))


def gain_item(play: Play, item: Item, finder: str | None = None) -> None:
    """Loot goes to its finder, or else to whoever carries least. In full packs, a quest item replaces the cheapest."""
    heroes = play.world.heroes
    if item.quest and all(len(hero.items) >= MAX_ITEMS for hero in heroes):
        spare = (ItemLost(hero.name, each, Cause.ITEM) for hero in heroes for each in hero.items if not each.quest)
        if cheapest := min(spare, key=lambda loss: loss.item.price, default=None):
            play.emit(cheapest)
    able = [hero for hero in play.world.heroes if len(hero.items) < MAX_ITEMS]
    taker = min(able, key=lambda hero: (hero.name != finder, len(hero.items)), default=None)
    play.emit(ItemGained(taker.name, item) if taker else ItemLeft(item))


def lose_item(play: Play, kind: Item) -> None:
    for holder, item in play.world.carried(kind)[:1]:
        play.emit(ItemLost(holder.name, item, Cause.STORY))


def remember(play: Play, deed: Deed) -> None:
    able = [hero for hero in play.world.heroes if len(hero.deeds) < MAX_DEEDS]
    if names := tuple(hero.name for hero in able if all(done.id != deed.id for done in hero.deeds)):
        play.emit(DeedDone(names, deed))


def earn_levels(play: Play, due: dict[str, int]) -> None:
    for earned in range(max(due.values())):
        if names := tuple(hero.name for hero in play.world.heroes if due[hero.name] > earned and levels_left(hero)):
            play.emit(LevelEarned(names))


def reach_milestone(play: Play) -> None:
    earn_levels(play, {hero.name: 1 for hero in play.world.heroes})


def gain_experience(play: Play, amount: int) -> None:
    due = {hero.name: levels_for(hero, amount) for hero in play.world.heroes}
    play.emit(ExperienceGained(amount))
    earn_levels(play, due)
