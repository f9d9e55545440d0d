"""Enemies' numbers for every size of party and both sets of rules, found by the lab's forecasts."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from sixside._engine.rules.enemies import MAX_DL, MAX_ENEMY_HP, MIN_DL, Enemy
from sixside._engine.rules.heroes import MAX_PARTY, Hero, ready_made_heroes
from sixside._engine.rules.house import Rules
from sixside._engine.rules.world import World
from sixside._odds.balance import LONGEST_ROUNDS
from sixside._odds.forecasts import Forecast, final, match
from sixside._odds.parties import raised
from sixside._odds.verdicts import Threat

from .stock import Tree

_FIGHTS = 300
_MOB, _ESCORT = (2, 3, 3, 4, 5, 6), (0, 2, 2, 3, 4, 5)
_ESCORT_HP, _MOST_MOB_HP, _MOST_EXTRA = 2, 7, 4
_MOST_DAMAGE, _LEVELS_A_DAMAGE = 5, 3


class Strength(NamedTuple):
    """`rank` is the DL. That stops at 6, so each rank beyond it brings one more enemy instead."""

    rank: int
    hp: int


@dataclass(frozen=True)
class Battle:
    """`enemy` comes as a `mob` or alone. With an `escort` it is the leader, and this is the last fight."""

    enemy: Enemy
    mob: bool = False
    escort: Enemy | None = None

    def danger(self, size: int) -> tuple[float, float]:
        """The range wanted. The last fight is forecast without the help that a party earns, so it aims high.

        A party of one or two is beaten by a knock-out or so, and must be spared more.
        """
        if not self.escort:
            return Threat.EASY.level + 0.1, Threat.EASY.level + 0.8
        if size < 3:
            return Threat.FAIR.level, Threat.FAIR.level + 0.6
        return Threat.HARD.level, Threat.HARD.level + 0.25

    @property
    def fewest_rounds(self) -> int:
        """Anything shorter is over before its twists."""
        return 4 if self.escort else 3

    @property
    def most_rounds(self) -> float:
        """Forecasts are of fresh heroes. Wounded ones stop to heal, so there must be rounds to spare."""
        return LONGEST_ROUNDS - (1.5 if self.escort else 2.5)

    def enemies(self, size: int, strength: Strength) -> list[tuple[Enemy, int]]:
        """Each kind that a party of this size meets, and how many."""
        dl = min(MAX_DL, strength.rank)
        more, chief = min(strength.rank - dl, size - 1), replace(self.enemy, dl=dl, hp=strength.hp)
        if self.escort:
            return [(chief, 1), (replace(self.escort, dl=max(MIN_DL, dl - 1), hp=_ESCORT_HP), _ESCORT[size - 1] + more)]
        return [(chief, _MOB[size - 1] + more if self.mob else 1)]


def toughened(enemy: Enemy, level: int) -> Enemy:
    """DL and HP have ceilings that seasoned heroes outgrow, so what they meet must hit harder as well."""
    return replace(enemy, damage=min(_MOST_DAMAGE, enemy.damage + level // _LEVELS_A_DAMAGE))


def parties(party: Sequence[Hero]) -> list[tuple[Hero, ...]]:
    """A party of each size, rested. Smaller ones keep the weakest fighters, and larger ones add ready-made heroes."""
    level = min(hero.level for hero in party)
    own = sorted(party, key=lambda hero: hero.rating(hero.attack_attribute) + hero.agility)
    guests = (raised(Rules(), hero, level) for hero in cycle(ready_made_heroes()))
    everyone = [
        # What is used up may be gone by the time of the fight.
        replace(hero, name=str(at), hp=hero.max_hp, effects=(), items=tuple(i for i in hero.items if not i.usable))
        for at, hero in enumerate([*own, *islice(guests, MAX_PARTY - len(own))])
    ]
    return [tuple(everyone[:size]) for size in range(1, MAX_PARTY + 1)]


@lru_cache(maxsize=4096)
def _weigh(battle: Battle, heroes: tuple[Hero, ...], rules: Rules, strength: Strength) -> Forecast:
    enemies = [enemy for enemy, count in battle.enemies(len(heroes), strength) for _ in range(count)]
    matchup = match(rules, World(heroes), enemies)
    if battle.escort:
        matchup = replace(matchup, world=matchup.world.put(replace(matchup.foes[0], leader=True)))
    return final(matchup, _FIGHTS)


def _fit(battle: Battle, heroes: tuple[Hero, ...], rules: Rules, ranks: Sequence[int], most_hp: int) -> Strength:
    """The most HP that is neither too dangerous nor too long, at the first rank where that makes a proper fight."""

    least, most = battle.danger(len(heroes))

    def too_much(strength: Strength) -> bool:
        forecast = _weigh(battle, heroes, rules, strength)
        return forecast.danger > most or forecast.rounds > battle.most_rounds

    def shortfall(strength: Strength) -> float:
        forecast = _weigh(battle, heroes, rules, strength)
        return max(0, least - forecast.danger) + max(0, battle.fewest_rounds - forecast.rounds)

    found = []
    for rank in ranks:
        if hp := bisect_left([Strength(rank, hp) for hp in range(1, most_hp + 1)], True, key=too_much):
            found.append(Strength(rank, hp))
            if not shortfall(found[-1]):
                break
    return min(found, key=shortfall, default=Strength(MIN_DL, 1))


def _strengths(battle: Battle, by_size: Sequence[tuple[Hero, ...]], size: int, rules: Rules) -> list[Strength]:
    """Fitted to the real party first, and then outwards, so that a smaller party never meets a higher rank or HP."""
    most_hp = _MOST_MOB_HP if battle.mob else MAX_ENEMY_HP
    top = MAX_DL + _MOST_EXTRA * bool(battle.mob or battle.escort)
    ranks = sorted(range(MIN_DL, top + 1), key=lambda rank: abs(rank - battle.enemy.dl))
    found = [_fit(battle, by_size[size - 1], rules, ranks, most_hp)]
    for heroes in reversed(by_size[: size - 1]):
        found.insert(0, _fit(battle, heroes, rules, range(found[0].rank, MIN_DL - 1, -1), found[0].hp))
    for heroes in by_size[size:]:
        found.append(_fit(battle, heroes, rules, range(found[-1].rank, top + 1), most_hp))
    return found


def by_size_text(numbers: Sequence[int]) -> str:
    """The last number serves every larger party."""
    kept = list(numbers)
    while len(kept) > 1 and kept[-1] == kept[-2]:
        kept.pop()
    return ", ".join(map(str, kept))


def _numbers(by_size: Sequence[tuple[Enemy, int]]) -> dict[str, str]:
    rows = [(count, enemy.dl, enemy.hp) for enemy, count in by_size]
    return dict(zip(("count", "dl", "hp"), map(by_size_text, zip(*rows, strict=True)), strict=True))


def balanced(battle: Battle, party: Sequence[Hero]) -> list[Tree]:
    """A fight's `enemies`, as an adventure file has them."""

    def kinds(rules: Rules) -> Iterator[Sequence[tuple[Enemy, int]]]:
        strengths = _strengths(battle, parties(party), len(party), rules)
        return zip(*(battle.enemies(size, strength) for size, strength in enumerate(strengths, 1)), strict=True)

    groups = []
    for d6, table in zip(kinds(Rules()), kinds(Rules.named("2d6")), strict=True):
        plain = _numbers(d6)
        changed = {key: value for key, value in _numbers(table).items() if value != plain[key]}
        given = {key: value for key, value in plain.items() if (key, value) != ("count", "1")}
        groups.append({"enemy": d6[0][0].id, **given} | ({"2d6": changed} if changed else {}))
    return groups
