"""Small fights in which everyone only attacks, solved by following every state's chance through every turn order."""

from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from . import layout as at
from .layout import Chances, Numbers
from .matchup import Arrays

Moves = tuple[Numbers, Numbers, Chances]

MAX_COMBATANTS = 5
MAX_STATES = 40_000
# States that can be reached, times turn orders.
MAX_WORK = 160_000
# The rounds are followed until less chance than this is left, which is about the limit of floating point.
_NEGLIGIBLE = 1e-14


def solve(arrays: Arrays, most_work: int = MAX_WORK) -> Chances | None:
    """A tally in which the fights add up to 1, or None if this fight is not plain and small."""
    rows, heroes = arrays.rows, int(arrays.facts[at.HEROES])
    sizes = [int(hp) + 1 for hp in rows[:, at.HP]]
    if len(rows) > MAX_COMBATANTS or prod(sizes) > MAX_STATES or not arrays.facts[at.ONLY_HP]:
        return None
    hp = np.indices(sizes).reshape(len(rows), -1)
    live = np.asarray(hp[:heroes].any(axis=0) & hp[heroes:].any(axis=0))
    moves = [_moves(arrays, hp, live, who) for who in range(len(rows))]
    reached = _reachable(moves, len(live))
    if reached.sum() * factorial(len(rows)) > most_work:
        return None
    numbers = np.cumsum(reached) - 1
    moves = [(numbers[a[kept := reached[a]]], numbers[b[kept]], chance[kept]) for a, b, chance in moves]
    return _tally(arrays, hp[:, reached], *_play(arrays, moves, live[reached]))


def _moves(arrays: Arrays, hp: Numbers, live: NDArray[np.bool_], who: int) -> Moves:
    """One combatant's turn, as the chance of going from each state to each other."""
    rows, facts = arrays.rows, arrays.facts
    heroes, states = int(facts[at.HEROES]), np.arange(len(live))
    strides = [prod(int(most) + 1 for most in rows[each + 1 :, at.HP]) for each in range(len(rows))]
    acting = live & (hp[who] > 0)
    moves = [(states[~acting], states[~acting], np.ones((~acting).sum()))]
    weakest = heroes + np.where(hp[heroes:] > 0, hp[heroes:], np.inf).argmin(axis=0)
    standing = (hp[:heroes] > 0).sum(axis=0)
    for target in range(heroes, len(rows)) if who < heroes else range(heroes):
        aimed = states[acting & (weakest == target if who < heroes else hp[target] > 0)]
        kind = at.DISADVANTAGE if who < heroes and facts[at.DARK] else at.PLAIN
        damage = rows[who, at.DAMAGE]
        harms = [(who, 1), (target, 0), (target, damage), (target, 2 * damage)]
        if who >= heroes and facts[at.DODGES]:
            harms = [(target, 2 * damage), (target, damage), (target, 0), (target, 0)]
        for (hurt, amount), chance in zip(harms, arrays.exact[who, target, kind], strict=True):
            if chance:
                share = chance / (np.ones(len(aimed)) if who < heroes else standing[aimed])
                moves.append((aimed, aimed - np.minimum(amount, hp[hurt, aimed]) * strides[hurt], share))
    sources, results, chances = zip(*moves, strict=True)
    return np.concatenate(sources), np.concatenate(results), np.concatenate(chances)


def _reachable(moves: list[Moves], states: int) -> NDArray[np.bool_]:
    sources, results = np.concatenate([move[0] for move in moves]), np.concatenate([move[1] for move in moves])
    reached, known = np.zeros(states, np.bool_), 0
    reached[-1] = True
    while known < (known := reached.sum()):
        reached[results[reached[sources]]] = True
    return reached


def _orders(rows: Numbers) -> tuple[Numbers, Chances]:
    """Every turn order, and its chance."""
    fixed = rows[:, at.INITIATIVE] != at.NOBODY
    faces = np.indices(tuple(np.where(fixed, 1, 6))).reshape(len(rows), -1).T + 1
    totals = np.where(fixed, rows[:, at.INITIATIVE], faces + rows[:, at.AGILITY])
    orders = np.argsort(-(totals * 64 + rows[:, at.TIE_BREAK]), axis=1)
    _, firsts, counts = np.unique(orders @ 8 ** np.arange(len(rows)), return_index=True, return_counts=True)
    return orders[firsts], counts / len(orders)


def _play(arrays: Arrays, moves: list[Moves], live: NDArray[np.bool_]) -> tuple[Chances, list[float]]:
    """The chance of each final state, and of the fight's stopping in each round."""
    facts, states = arrays.facts, len(live)
    orders, order_chances = _orders(arrays.rows)
    idle = np.arange(states), np.arange(states), np.ones(states)

    def turns(skipped: NDArray[np.bool_]) -> list[Moves]:
        """For each place in the order, the moves under every order at once."""
        found: list[Moves] = []
        for place in range(orders.shape[1]):
            each = [idle if skipped[n, place] else moves[who] for n, who in enumerate(orders[:, place])]
            sources, results = (
                np.concatenate([move[end] + n * states for n, move in enumerate(each)]) for end in (0, 1)
            )
            found.append((np.asarray(sources), np.asarray(results), np.concatenate([move[2] for move in each])))
        return found

    skipped = (facts[at.SURPRISED] >> orders & 1 != 0) & (facts[at.ROUND] <= 1)
    skipped |= arrays.rows[orders, at.MARKS] & at.PASSED != 0
    usual = turns(np.zeros_like(skipped))
    start = (np.arange(states) == states - 1).astype(np.float64)
    sources, results, chances = moves[facts[at.TURN]] if facts[at.ACTING] else idle
    chance = np.outer(order_chances, np.bincount(results, start[sources] * chances, states))
    final, stops = np.zeros(states), []
    for number in range(1, at.MAX_ROUNDS + 1):
        flat = chance.ravel()
        for sources, results, chances in turns(skipped) if number == 1 and skipped.any() else usual:
            flat = np.bincount(results, flat[sources] * chances, len(flat)).astype(np.float64, copy=False)
        chance = flat.reshape(chance.shape)
        stopped = chance.sum(axis=0) * (~live | (number == at.MAX_ROUNDS))
        final, chance = final + stopped, chance * live
        stops.append(stopped.sum())
        if chance.sum() < _NEGLIGIBLE:
            break
    return final, stops


def _tally(arrays: Arrays, hp: Numbers, final: Chances, stops: list[float]) -> Chances:
    heroes, tally = int(arrays.facts[at.HEROES]), np.zeros(at.TALLY_SIZE)
    start = arrays.rows[:heroes, at.HP, None]
    won, standing, fell = ~hp[heroes:].any(axis=0), hp[:heroes].any(axis=0), (hp[:heroes] == 0) & (start > 0)
    for place, states in (
        (at.WON, won),
        (at.LOST, ~won & ~standing),
        (at.ENDLESS, ~won & standing),
        (at.ANY_FELL, fell.any(axis=0)),
    ):
        tally[place] = final[states].sum()
    tally[at.EACH_FELL : at.EACH_FELL + heroes] = fell @ final
    tally[at.BY_ROUNDS + 1 : at.BY_ROUNDS + 1 + len(stops)] = stops
    np.add.at(tally, at.BY_HP_LOST + (start - hp[:heroes]).sum(axis=0), final)
    return tally
