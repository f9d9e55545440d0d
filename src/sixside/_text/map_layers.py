"""Laying a graph out in rows, after Sugiyama: rank the nodes, untangle each row, then straighten the links."""

from bisect import bisect_right, insort
from collections import Counter
from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter

Pair = tuple[int, int]
Rows = list[list[int]]
Neighbours = Mapping[int, Sequence[int]]

# Sweeps times nodes. A huge graph gets fewer sweeps, and so a rougher layout, in about the same time.
_EFFORT = 30_000


def point_down(order: Sequence[int], pairs: Sequence[Pair]) -> list[Pair]:
    """`pairs`, with those that close a loop turned round. The search starts from each node of `order` in turn."""
    onward: dict[int, list[int]] = {node: [] for node in order}
    for source, target in pairs:
        onward[source].append(target)
    finished: dict[int, int] = {}
    seen = set()
    for root in order:
        stack = [] if root in seen else [(root, iter(onward[root]))]
        seen.add(root)
        while stack:
            node = next((node for node in stack[-1][1] if node not in seen), None)
            if node is None:
                finished[stack.pop()[0]] = len(finished)
            else:
                seen.add(node)
                stack.append((node, iter(onward[node])))
    return [(a, b) if finished[a] > finished[b] else (b, a) for a, b in pairs]


def rank(order: Sequence[int], pairs: Sequence[Pair], widest: int) -> dict[int, int]:
    """Each node's row: below all that lead to it, with no more than `widest` in a row."""
    above: dict[int, list[int]] = {node: [] for node in order}
    below: dict[int, list[int]] = {node: [] for node in order}
    for upper, lower in pairs:
        above[lower].append(upper)
        below[upper].append(lower)
    rows: dict[int, int] = {}
    filled: Counter[int] = Counter()
    for node in TopologicalSorter(above).static_order():
        row = max((rows[upper] + 1 for upper in above[node]), default=0)
        while filled[row] >= widest:
            row += 1
        rows[node] = row
        filled[row] += 1
    # A node with more links down than up shortens them by sinking. The first node stays on top.
    for node in reversed(rows):
        if node != order[0] and len(below[node]) > len(above[node]):
            free = range(min(rows[lower] for lower in below[node]) - 1, rows[node], -1)
            filled[rows[node]] -= 1
            rows[node] = next((row for row in free if filled[row] < widest), rows[node])
            filled[rows[node]] += 1
    used = {row: number for number, row in enumerate(sorted(set(rows.values())))}
    return {node: used[row] for node, row in rows.items()}


def untangle(rows: Rows, above: Neighbours, below: Neighbours) -> Rows:
    """The rows, reordered so that few links cross. Every link joins two rows that touch."""
    rows = [list(row) for row in rows]
    place = {node: number for row in rows for number, node in enumerate(row)}
    best, fewest = [list(row) for row in rows], _crossings(rows, below, place)
    for sweep in range(_sweeps(len(place), 24)):
        if not fewest:
            break
        near = below if sweep % 2 else above
        for row in rows[::-1] if sweep % 2 else rows:
            pull = {n: sum(place[m] for m in near[n]) / len(near[n]) for n in row if near[n]}
            # Ties go one way and then the other, which shakes the search out of a rut.
            moving = iter(sorted(pull, key=lambda n: (pull[n], -place[n] if sweep % 4 > 1 else place[n])))
            row[:] = [next(moving) if node in pull else node for node in row]
            place.update((node, number) for number, node in enumerate(row))
        for row in rows * 2:
            _swap_neighbours(row, (above, below), place)
        if (count := _crossings(rows, below, place)) < fewest:
            best, fewest = [list(row) for row in rows], count
    return best


def _sweeps(nodes: int, most: int) -> int:
    return max(2, min(most, _EFFORT // nodes))


def _swap_neighbours(row: list[int], sides: Sequence[Neighbours], place: dict[int, int]) -> None:
    for number in range(len(row) - 1):
        left, right = row[number : number + 2]
        gaps = [place[a] - place[b] for near in sides for a in near[left] for b in near[right]]
        if sum(gap > 0 for gap in gaps) > sum(gap < 0 for gap in gaps):
            row[number : number + 2] = right, left
            place[left], place[right] = number + 1, number


def _crossings(rows: Rows, below: Neighbours, place: Mapping[int, int]) -> int:
    count = 0
    for row in rows:
        ends: list[int] = []
        for end in (end for node in row for end in sorted(place[lower] for lower in below[node])):
            count += len(ends) - bisect_right(ends, end)
            insort(ends, end)
    return count


def straighten(
    rows: Rows, above: Neighbours, below: Neighbours, widths: Mapping[int, float], stiff: frozenset[int]
) -> dict[int, float]:
    """Each node's centre, near its neighbours' and clear of the next. Links between `stiff` nodes pull hardest.

    The whole is no wider than its widest row, or a page would have to shrink it.
    """
    centres: dict[int, float] = {}
    room = max(sum(widths[node] for node in row) for row in rows)
    for row in rows:
        centres.update(zip(row, _spaced([(0.0, 1.0)] * len(row), [widths[node] for node in row], room), strict=True))
    for sweep in range(_sweeps(len(centres), 60)):
        for row in rows[::-1] if sweep % 2 else rows:
            wishes = []
            for node in row:
                pulls = [(centres[n], 6 if {n, node} <= stiff else 1) for n in (*above[node], *below[node])]
                # A weak pull to the middle keeps a long story from drifting sideways.
                weight = 0.04 + sum(pull for _, pull in pulls)
                wishes.append((sum(x * pull for x, pull in pulls) / weight, weight))
            centres.update(zip(row, _spaced(wishes, [widths[node] for node in row], room), strict=True))
    return centres


def _spaced(wishes: Sequence[tuple[float, float]], widths: Sequence[float], room: float) -> list[float]:
    """The centres nearest to these weighted wishes that do not overlap: nodes that collide move as one block."""
    offsets, edge = [], 0.0
    blocks: list[tuple[float, float, int]] = []
    for (wish, weight), width in zip(wishes, widths, strict=True):
        offsets.append(edge + width / 2)
        edge += width
        at, size = wish - offsets[-1], 1
        while blocks and blocks[-1][0] > at:
            other, its_weight, its_size = blocks.pop()
            at = (at * weight + other * its_weight) / (weight + its_weight)
            weight, size = weight + its_weight, size + its_size
        blocks.append((at, weight, size))
    starts = (max(-room / 2, min(at, room / 2 - edge)) for at, _, size in blocks for _ in range(size))
    return [start + offset for start, offset in zip(starts, offsets, strict=True)]
