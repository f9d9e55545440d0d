"""Enemies' numbers for every size of party and both sets of rules, found by the lab's forecasts."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from sixside._files.content import ready_made_heroes
from sixside._lab.balance import LONGEST_ROUNDS
from sixside._lab.forecasts import Forecast, final, match
from sixside._lab.parties import raised
from sixside._lab.verdicts import Threat
from sixside._rules.enemies import MAX_DL, MAX_ENEMY_HP, MIN_DL, Enemy
from sixside._rules.heroes import MAX_PARTY, Hero
from sixside._rules.house import Rules
from sixside._rules.world import World

from .stock import Tree

_FIGHTS = 300
_MOB, _ESCORT = (2, 3, 3, 4, 5, 6), (0, 2, 2, 3, 4, 5)
_ESCORT_HP = 2
# Anything shorter is over before its twist.
_FEWEST_ROUNDS = 3


class Strength(NamedTuple):
    dl: int
    hp: int


@dataclass(frozen=True)
class Battle:
    """`enemy` comes as a `mob` or alone. With an `escort` it is the leader, and this is the last fight."""

    enemy: Enemy
    mob: bool = False
    escort: Enemy | None = None

    @property
    def most_danger(self) -> float:
        return (Threat.FAIR if self.escort else Threat.EASY).level + 0.8

    @property
    def most_rounds(self) -> float:
        """Forecasts are of fresh heroes. Wounded ones stop to heal, so there must be rounds to spare."""
        return LONGEST_ROUNDS - (1.5 if self.escort else 2.5)

    def counts(self, heroes: Sequence[Hero]) -> tuple[int, int]:
        """Of the enemy and of its escort. A DL stops at 6, so seasoned parties must meet greater numbers."""
        size = len(heroes)
        more = min(2, size // 2, min(hero.level for hero in heroes) // 3)
        return _MOB[size - 1] + more if self.mob else 1, _ESCORT[size - 1] + more if self.escort else 0

    def escort_dl(self, strength: Strength) -> int:
        return max(MIN_DL, strength.dl - 1)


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
    count, escorts = battle.counts(heroes)
    enemies = [replace(battle.enemy, dl=strength.dl, hp=strength.hp)] * count
    if battle.escort:
        enemies += [replace(battle.escort, dl=battle.escort_dl(strength), hp=_ESCORT_HP)] * escorts
    matchup = match(rules, World(heroes), enemies)
    if battle.escort:
        matchup = replace(matchup, world=matchup.world.put(replace(matchup.foes[0], leader=True)))
    return final(matchup, _FIGHTS)


def _fit(battle: Battle, heroes: tuple[Hero, ...], rules: Rules, dls: Sequence[int], most_hp: int) -> Strength:
    """The most HP that is neither too dangerous nor too long, at the first DL where that makes a proper fight."""

    def too_much(strength: Strength) -> bool:
        forecast = _weigh(battle, heroes, rules, strength)
        return forecast.danger > battle.most_danger or forecast.rounds > battle.most_rounds

    def shortfall(strength: Strength) -> float:
        forecast = _weigh(battle, heroes, rules, strength)
        return max(0, battle.most_danger - 0.7 - forecast.danger) + max(0, _FEWEST_ROUNDS - forecast.rounds)

    found = []
    for dl in dls:
        if hp := bisect_left([Strength(dl, hp) for hp in range(1, most_hp + 1)], True, key=too_much):
            found.append(Strength(dl, hp))
            if not shortfall(found[-1]):
                break
    return min(found, key=shortfall, default=Strength(MIN_DL, 1))


def _strengths(battle: Battle, by_size: Sequence[tuple[Hero, ...]], size: int, rules: Rules) -> list[Strength]:
    """Fitted to the real party first, and then outwards, so that a smaller party never meets a higher DL or HP."""
    most_hp = 7 if battle.mob else MAX_ENEMY_HP
    dls = sorted(range(MIN_DL, MAX_DL + 1), key=lambda dl: abs(dl - battle.enemy.dl))
    found = [_fit(battle, by_size[size - 1], rules, dls, most_hp)]
    for heroes in reversed(by_size[: size - 1]):
        found.insert(0, _fit(battle, heroes, rules, range(found[0].dl, MIN_DL - 1, -1), found[0].hp))
    for heroes in by_size[size:]:
        last = found[-1]
        fitted = _fit(battle, heroes, rules, range(last.dl, min(MAX_DL, last.dl + 1) + 1), most_hp)
        found.append(Strength(max(last.dl, fitted.dl), fitted.hp))
    return found


def _by_size(numbers: Sequence[int]) -> str:
    """The last number serves every larger party."""
    kept = list(numbers)
    while len(kept) > 1 and kept[-1] == kept[-2]:
        kept.pop()
    return ", ".join(map(str, kept))


def _group(enemy: Enemy, counts: Sequence[int], d6: Sequence[Strength], table: Sequence[Strength]) -> Tree:
    plain, harsh = (
        {"dl": _by_size([s.dl for s in each]), "hp": _by_size([s.hp for s in each])} for each in (d6, table)
    )
    group: Tree = {"enemy": enemy.id, **({"count": _by_size(counts)} if max(counts) > 1 else {}), **plain}
    changed = {key: value for key, value in harsh.items() if value != plain[key]}
    return group | ({"2d6": changed} if changed else {})


def balanced(battle: Battle, party: Sequence[Hero]) -> list[Tree]:
    """A fight's `enemies`, as an adventure file has them."""
    by_size = parties(party)
    both = [_strengths(battle, by_size, len(party), rules) for rules in (Rules(), Rules.named("2d6"))]
    counts, escorts = zip(*map(battle.counts, by_size), strict=True)
    groups = [_group(battle.enemy, counts, *both)]
    if battle.escort:
        weaker = ([Strength(battle.escort_dl(strength), _ESCORT_HP) for strength in each] for each in both)
        groups.append(_group(battle.escort, escorts, *weaker))
    return groups
