"""Limits on tables that draw from tables, so that every draw comes to an end, and soon."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from .mistakes import Mistake, Place
from .outcomes import Outcome
from .tables import Tables, row_outcomes

MAX_DEPTH = 6
MAX_DRAWS = 50
# Checks follow every row from every place that draws it.
MAX_ROWS_FOLLOWED = 50_000


def draw_mistakes(tables: Tables, written: Iterable[tuple[Place, Outcome]]) -> Iterator[Mistake]:
    """`written` are the outcomes outside tables."""
    onward = {name: _onward(tables, name) for name in tables}
    try:
        order = list(TopologicalSorter(onward).static_order())
    except CycleError as error:
        loop = error.args[1][::-1]
        advice = "For 'roll again', draw from a second table that lacks this row."
        yield Mistake(onward[loop[0]][loop[1]], f"This draw could go on for ever: {' -> '.join(loop)}. {advice}")
        return
    depth: dict[str, int] = {}
    draws: dict[str, int] = {}
    behind: dict[str, set[str]] = {}

    def draws_of(outcomes: Iterable[Outcome]) -> int:
        return sum(draws.get(name, 0) for outcome in outcomes for name in outcome.draw)

    too_many = f"This can come to more than {MAX_DRAWS} draws at once. Draw fewer times."
    for name in order:
        depth[name] = 1 + max((depth[other] for other in onward[name]), default=0)
        draws[name] = 1 + max(draws_of(row.outcomes) for row in tables[name].in_order)
        behind[name] = {name}.union(*(behind[other] for other in onward[name]))
        if depth[name] > MAX_DEPTH or draws[name] > MAX_DRAWS:
            too_deep = f"Tables can draw from each other {MAX_DEPTH} deep at most. Merge some of them."
            yield Mistake(("tables", name), too_deep if depth[name] > MAX_DEPTH else too_many)
            return
    sizes, followed = {name: len(list(row_outcomes(tables, [name]))) for name in tables}, 0
    for place, outcome in written:
        if draws_of([outcome]) > MAX_DRAWS:
            yield Mistake((*place, "draw"), too_many)
        followed += sum(sizes[name] for name in set().union(*(behind.get(each, ()) for each in outcome.draw)))
    if followed > MAX_ROWS_FOLLOWED:
        message = f"An adventure's draws can lead to {MAX_ROWS_FOLLOWED:,} rows in all. Draw in fewer places."
        yield Mistake(("tables",), message)


def _onward(tables: Tables, name: str) -> dict[str, Place]:
    rows = row_outcomes(tables, [name])
    return {other: (*place, "draw") for place, outcome in rows for other in outcome.draw if other in tables}
