"""Enemies to suit a party, by a rule of thumb. A forecast is exact, but takes longer than a tap should."""

from collections.abc import Collection

from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.names import Word
from sixside._engine.rules.world import World

MOST_OF_A_KIND = 5


class Danger(Word):
    SLIGHT = "slight"
    FAIR = "fair"
    DIRE = "dire"


_MENACE_PER_HP = {Danger.SLIGHT: 2.0, Danger.FAIR: 4.5, Danger.DIRE: 10.0}


def _menace(enemy: Enemy, count: int) -> float:
    """A higher DL both hits more and is hit less. Each enemy strikes for as long as those before it take to fall."""
    return enemy.hp * enemy.damage * enemy.dl**2 * count * (count + 1) / 2


def squads_for(world: World, bestiary: Collection[Enemy], danger: Danger) -> list[list[Enemy]]:
    """The best number of each kind that can come near this danger, for the party as it stands."""
    heroes = world.standing_heroes
    skill = sum((hero.rating(hero.attack_attribute) + 2) / 6 for hero in heroes)
    wanted = _MENACE_PER_HP[danger] * skill * sum(hero.hp for hero in heroes)

    def miss(squad: list[Enemy]) -> float:
        ratio = max(1, _menace(squad[0], len(squad))) / wanted
        return max(ratio, 1 / ratio)

    best = [min(([enemy] * count for count in range(1, MOST_OF_A_KIND + 1)), key=miss) for enemy in bestiary]
    best.sort(key=miss)
    return [squad for at, squad in enumerate(best) if at < 3 or miss(squad) < 1.4]
