"""The exact chance of every total of a dice expression, in integer weights."""

import operator
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import comb, log10

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.notation import Node, Pool, parse_notation

MAX_TOTALS = 12_000
MAX_STEPS = 4_000_000
MAX_DIGITS = 1_000
# Exploding dice are followed until less chance than this is left.
CUT_OFF = Fraction(1, 10**9)
_SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul}


@dataclass(frozen=True)
class Distribution:
    """`cut_off` is the chance, left out of `chances`, that exploding dice go on further. `mean` includes it."""

    expression: str
    chances: Mapping[int, Fraction]
    mean: Fraction
    cut_off: Fraction


@dataclass(frozen=True)
class _Weights:
    ways: Mapping[int, int]
    out_of: int
    mean: Fraction


@dataclass(frozen=True)
class _Size:
    """Upper bounds, found before any work is done."""

    low: int
    high: int
    totals: int
    steps: int
    digits: float


def distribution(notation: str) -> Distribution:
    """Every total that dice notation can give, with its exact chance. One too large to solve is refused at once."""
    expression = parse_notation(notation)
    size = _size(expression.tree)
    if size.totals > MAX_TOTALS or size.steps > MAX_STEPS or size.digits > MAX_DIGITS:
        raise BadInput(
            f"'{expression.text}' is too large to solve exactly. The limit is about 1000d6, 100d100 or 20d20kh10: "
            "use fewer or smaller dice."
        )
    weights = _solve(expression.tree)
    chances = {total: Fraction(weights.ways[total], weights.out_of) for total in sorted(weights.ways)}
    cut_off = 1 - Fraction(sum(weights.ways.values()), weights.out_of)
    return Distribution(expression.text, chances, weights.mean, cut_off)


def _size(node: Node) -> _Size:
    if isinstance(node, int):
        return _Size(node, node, 1, 0, 0)
    if isinstance(node, Pool):
        more = _most_explosions(node) if node.explodes else 0
        high = (node.keep + more) * node.sides
        totals = high - node.keep + 1
        steps = node.count * totals // 2 + more * node.count * node.sides
        steps = (
            steps
            if node.keep == node.count
            else node.sides * node.keep**2 * totals // 6 + node.sides * node.count * node.keep**2
        )
        return _Size(node.keep, high, totals, steps, (node.count + more) * log10(node.sides))
    left, right = _size(node.left), _size(node.right)
    ends = [_SIGNS[node.sign](a, b) for a in (left.low, left.high) for b in (right.low, right.high)]
    pairs = left.totals * right.totals
    totals, steps = min(pairs, max(ends) - min(ends) + 1), left.steps + right.steps + 2 * pairs
    return _Size(min(ends), max(ends), totals, steps, left.digits + right.digits)


def _solve(node: Node) -> _Weights:
    if isinstance(node, int):
        return _Weights({node: 1}, 1, Fraction(node))
    if isinstance(node, Pool):
        return _exploding(node) if node.explodes else _pool(node)
    left, right, sign = _solve(node.left), _solve(node.right), _SIGNS[node.sign]
    ways: Counter[int] = Counter()
    for a, a_ways in left.ways.items():
        for b, b_ways in right.ways.items():
            ways[sign(a, b)] += a_ways * b_ways
    return _Weights(ways, left.out_of * right.out_of, sign(left.mean, right.mean))


def _sum_of(count: int, sides: int) -> dict[int, int]:
    ways, nothing = [1], [0] * sides
    for _ in range(count):
        running = list(accumulate(ways + nothing[1:]))
        ways = list(map(operator.sub, running, nothing + running))
    return dict(enumerate(ways, count))


def _pool(pool: Pool) -> _Weights:
    ways = _sum_of(pool.count, pool.sides) if pool.keep == pool.count else _highest(pool)
    if not pool.highest:
        ways = {pool.keep * (pool.sides + 1) - total: weight for total, weight in ways.items()}
    out_of = pool.sides**pool.count
    return _Weights(ways, out_of, Fraction(sum(total * weight for total, weight in ways.items()), out_of))


def _highest(pool: Pool) -> dict[int, int]:
    """Go down the faces, choosing how many dice show each, until enough are kept."""
    if not pool.keep:
        return {0: pool.sides**pool.count}
    done: Counter[int] = Counter()
    partial: list[Counter[int]] = [Counter({0: 1})] + [Counter() for _ in range(pool.keep - 1)]
    for face in range(pool.sides, 0, -1):
        for placed in reversed(range(pool.keep)):
            free, wanted = pool.count - placed, pool.keep - placed
            too_few = sum(comb(free, shown) * (face - 1) ** (free - shown) for shown in range(wanted))
            steps = [(done, wanted, face**free - too_few)]
            steps += [(partial[placed + shown], shown, comb(free, shown)) for shown in range(1, wanted)]
            for into, kept, choices in steps:
                for total, weight in partial[placed].items():
                    into[total + kept * face] += weight * choices
    return dict(+done)


def _most_explosions(pool: Pool) -> int:
    count, sides = pool.count, pool.sides
    left, ways, more = sides**count, (sides - 1) ** count, 0
    out_of = left
    while (left := left - ways) * CUT_OFF.denominator > out_of:
        more += 1
        left, out_of, ways = left * sides, out_of * sides, ways * (more + count - 1) // more
    return more


def _exploding(pool: Pool) -> _Weights:
    """Each die ends on a face below the top, after some number of top faces."""
    count, sides, most = pool.count, pool.sides, _most_explosions(pool)
    endings, ways = _sum_of(count, sides - 1), Counter[int]()
    for more in range(most + 1 if count else 1):
        spreads = (comb(more + count - 1, more) if count else 1) * sides ** (most - more)
        for total, weight in endings.items():
            ways[total + more * sides] += weight * spreads
    return _Weights(ways, sides ** (count + most), Fraction(count * sides * (sides + 1), 2 * (sides - 1)))
