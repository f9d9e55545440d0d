"""What to offer a player who comes back for the next adventure."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from sixside._engine.game.queries import is_bot
from sixside._engine.rules.errors import SixsideError
from sixside._storage.files.content import CAMPAIGN

from .home import Home


@dataclass(frozen=True)
class Sequel:
    """The party that last finished a game, by their names in the roster, and the adventure that suits them next."""

    adventure: str
    rules: str
    heroes: list[str]
    bots: list[str]
    pack: str


def sequel_in(home: Home, order: Sequence[str] = ()) -> Sequel | None:
    """With an `order`, it is the next of those adventures. Otherwise it is from the shipped campaign."""
    finished = (save for save in home.saves.all() if save.victory is not None and home.saves.keeps_heroes(save.id))
    if not (last := next(finished, None)):
        return None
    # A game that will not open is no reason to keep anyone from starting another.
    with suppress(SixsideError):
        saved_game = home.resume(last.id)
        saved_as = saved_game.saved_as()
        kept = {name: hero for name in last.heroes if (hero := home.roster.find(saved_as.get(name, name)))}
        if heroes := [hero.name for name, hero in kept.items() if not is_bot(saved_game.game, name)]:
            # The campaign has one adventure for each level.
            level = max(hero.level + hero.levels_due for hero in kept.values())
            bots = [hero.name for hero in kept.values() if hero.name not in heroes]
            played = saved_game.game
            following = CAMPAIGN[level - 1 if level <= len(CAMPAIGN) else 0]
            # Heroes from an adventure that needs its own pack may have no place in the campaign.
            adventure = played.adventure.id if played.adventure.pack else following
            if order:
                adventure = order[
                    (order.index(played.adventure.id) + 1) % len(order) if played.adventure.id in order else 0
                ]
            return Sequel(adventure, last.rules, heroes, bots, played.rules.pack.id)
    return None
