"""Enemies' numbers with `enemy_plans` on, and how fast they fill a stake. `bench/generated.py` measures them."""

from collections.abc import Sequence
from typing import NamedTuple

from sixside._engine.rules.enemies import MAX_DL, MAX_ENEMY_HP, MIN_DL, Enemy
from sixside._engine.rules.heroes import Hero

from .fights import Battle, by_size_text, parties
from .stock import Tree


class _Group(NamedTuple):
    """For one to six heroes of level 1, who attack with a rating of 4. A result table is harsher, so it has its own."""

    counts: tuple[int, ...]
    dl: int
    hp: tuple[int, ...]
    table_dl: int
    table_hp: tuple[int, ...]


class _Sort(NamedTuple):
    """The first group goes for the stake, on every other turn, until a clock of this `size` is full."""

    size: int
    strong: bool
    groups: tuple[_Group, ...]


# Those who go for the stake are never the weakest, so that a party must choose whom to hit.
_ONE = (1,) * 6
_MOB = _Sort(4, False, (_Group((2, 3, 3, 4, 5, 6), 5, (2, 3, 4, 4, 4, 4), 3, (2, 3, 4, 4, 4, 4)),))
_BEAST = _Sort(
    2,
    True,
    (
        _Group(_ONE, 4, (3, 5, 7, 8, 10, 12), 4, (3, 4, 6, 7, 9, 11)),
        _Group((1, 2, 3, 4, 4, 5), 3, (1, 1, 2), 3, (1, 1, 2)),
    ),
)
_LAST = _Sort(
    3,
    False,
    (
        _Group(_ONE, 5, (4, 7, 9, 12, 15, 18), 4, (4, 6, 8, 11, 13, 16)),
        _Group((1, 2, 3, 4, 4, 5), 4, (1, 1, 2), 3, (1, 1, 2)),
    ),
)
_USUAL_RATING = 4
# Talents add about this share to what a party deals at each level, until it has them all.
_GROWTH, _MOST_LEVELS = 0.15, 4


def _sort(battle: Battle) -> _Sort:
    return _LAST if battle.escort else _MOB if battle.mob else _BEAST


def pace_of(battle: Battle) -> Tree:
    """The slots for a fight's stake."""
    sort, by = _sort(battle), None if battle.mob else battle.enemy.id
    return {"stake_size": str(sort.size), "stake_strong": "yes" if sort.strong else None, "stake_by": by}


def with_plans(groups: list[Tree], battle: Battle, party: Sequence[Hero], followers: Enemy | None) -> list[Tree]:
    """A fight's `enemies`, with these numbers added. A lone beast leaves nothing to choose, so it gets `followers`."""
    edges = [_edge(heroes) for heroes in parties(party)]
    growth = 1 + _GROWTH * min(_MOST_LEVELS, min(hero.level for hero in party) - 1)
    groups = [*groups, *([{"enemy": followers.id, "count": "0"}] if followers else [])]
    return [
        group | {"with_plans": _numbers(usual, edges, growth)}
        for group, usual in zip(groups, _sort(battle).groups, strict=False)
    ]


def _edge(heroes: Sequence[Hero]) -> int:
    return round(sum(hero.rating(hero.attack_attribute) for hero in heroes) / len(heroes)) - _USUAL_RATING


def _numbers(usual: _Group, edges: Sequence[int], growth: float) -> Tree:
    """The DL follows the party's rating, so that plans stay as hard to break."""

    def strength(dl: int, hp: Sequence[int]) -> Tree:
        return {
            "dl": by_size_text([max(MIN_DL, min(MAX_DL, dl + edge)) for edge in edges]),
            "hp": by_size_text([min(MAX_ENEMY_HP, round(each * growth)) for each in hp]),
        }

    plain = strength(usual.dl, usual.hp)
    changed = {key: value for key, value in strength(usual.table_dl, usual.table_hp).items() if value != plain[key]}
    return {"count": by_size_text(usual.counts), **plain, "2d6": changed}
