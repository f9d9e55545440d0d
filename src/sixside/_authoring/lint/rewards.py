"""Rewards that can be collected without end."""

from collections.abc import Iterator

from sixside._engine.adventure.amounts import most
from sixside._engine.adventure.builder import clock_outcomes, outcomes_in
from sixside._engine.adventure.mistakes import Place
from sixside._engine.adventure.model import Adventure, pack_of
from sixside._engine.adventure.outcomes import Choice, Outcome
from sixside._engine.adventure.tables import row_place
from sixside._engine.rules.items import the
from sixside._engine.rules.names import capital, listing

from .searching import Route, Searcher
from .steps import steps_of
from .variables import can_repeat, price_in, rearmed

# So many times round is as good as endless.
_MOST_LAPS = 50


def rewards(adventure: Adventure) -> Iterator[tuple[Place, str]]:
    """Those that the game does not itself give only once. What is paid for is a purchase, unless it turns a profit.

    Of the rows that one outcome can draw, the first with a reward speaks for the rest.
    """
    found: dict[Place, tuple[Place, str]] = {}
    for place, gains in _repeatable(adventure):
        found.setdefault(site_of(place), (place, gains))
    return iter(found.values())


def site_of(place: Place) -> Place:
    """The outcome itself, or for a row the one that draws it."""
    return place[: -len(row) - 1] if (row := row_place(place)) else place


def _repeatable(adventure: Adventure) -> Iterator[tuple[Place, str]]:
    for name, scene in adventure.scenes.items():
        written = {place: outcome for place, outcome, _ in outcomes_in(scene, adventure.tables)}
        for place, outcome in written.items():
            whole = [written[at] for end in range(len(place) + 1) if (at := place[:end]) in written]
            profit = sum(most(each.gold) - (each.pay if isinstance(each, Choice) else 0) for each in whole)
            if can_repeat(scene, place) and (gains := _gains(adventure, outcome, profit)):
                yield ("scenes", name, *place), gains
    again = rearmed(adventure)
    for place, outcome in clock_outcomes(adventure):
        if place[1] in again and (gains := _gains(adventure, outcome, most(outcome.gold))):
            yield place, gains


def _gains(adventure: Adventure, outcome: Outcome, profit: int) -> str:
    items = [adventure.items[item] for item in outcome.gain]
    gains = [pack_of(adventure).currency] * (most(outcome.gold) > 0 < profit) + ["a level"] * outcome.milestone
    gains += ["experience"] * bool(outcome.experience)
    gains += [the(i.name) for i in items if not i.quest and (profit >= 0 or i.price // 2 > -profit)]
    return listing(dict.fromkeys(gains))


def is_endless(searcher: Searcher, place: Place) -> tuple[str, ...]:
    """The steps to a reward and round to it again, if a party can go on so."""
    laps: list[Route] = []
    while lap := searcher.route(place, laps[-1].end if laps else None):
        if len(laps) == _MOST_LAPS or any(lap.end == earlier.end for earlier in laps):
            again = steps_of(searcher.plot, lap._replace(party={}))
            return (*steps_of(searcher.plot, laps[0]), "Then, over and over:", *again)
        laps.append(lap)
    return ()


def bargains(adventure: Adventure) -> Iterator[tuple[Place, str]]:
    """Goods that one shop sells for less than another pays."""
    pack = pack_of(adventure)
    shops = {name: scene for name, scene in adventure.scenes.items() if scene.shop}
    for name, scene in shops.items():
        for key in scene.shop:
            item, price = adventure.items[key], price_in(adventure, scene, key)
            for other, buyer in shops.items():
                paid = min(item.price, price_in(adventure, buyer, key) if key in buyer.shop else item.price) // 2
                if paid > price and not item.quest:
                    profit = f"costs {pack.money(price)} here and sells for {paid} at '{other}'"
                    yield (
                        ("scenes", name, "shop", key),
                        f"{capital(the(item.name))} {profit}, so a party can farm {pack.currency}.",
                    )
                    break
