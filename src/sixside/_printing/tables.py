"""An adventure's random tables, row by row."""

from dataclasses import dataclass

from sixside._engine.adventure.builder import clock_outcomes, outcomes_in
from sixside._engine.adventure.links import staked_in
from sixside._engine.adventure.tables import row_place, table_title

from .ledger import Ledger
from .outcomes import Actor, Setting, Step, steps
from .runs import Line, joined, prose


@dataclass(frozen=True)
class TableRow:
    totals: str
    steps: list[Step]


@dataclass(frozen=True)
class TablePage:
    """`how` is what a GM may need to know to roll it."""

    number: int
    title: Line
    dice: str
    how: Line
    rows: list[TableRow]


def table_pages(ledger: Ledger) -> list[TablePage]:
    """Once the scenes and the clocks have said where each is drawn."""
    tables, rows = ledger.adventure.tables, {}
    for name, table in tables.items():
        ledger.turn_aside(table_title(tables, name))
        setting = Setting(Actor.DRAWER, fighting=name in _drawn_in_fights(ledger))
        rows[name] = [
            TableRow(row.label.replace("-", "−"), steps(ledger, row.outcomes, setting) or [Step([], [["Nothing."]])])
            for row in table.in_order
        ]
    return [
        TablePage(
            ledger.table(name).scene, prose(table_title(tables, name)), table.dice, _how(ledger, name), rows[name]
        )
        for name, table in tables.items()
    ]


def _drawn_in_fights(ledger: Ledger) -> set[str | int]:
    """The tables that are drawn nowhere else, so that a way out can say how the fight ends."""
    adventure = ledger.adventure
    staked = set(map(staked_in, adventure.scenes.values()))
    places = [(at, fighting) for s in adventure.scenes.values() for at, _, fighting in outcomes_in(s, adventure.tables)]
    places += [(at, at[1] in staked) for at, _ in clock_outcomes(adventure)]
    drawn = {(row[1], fighting) for at, fighting in places if (row := row_place(at))}
    return {name for name, fighting in drawn if (name, False) not in drawn}


def _how(ledger: Ledger, name: str) -> Line:
    table, where = ledger.adventure.tables[name], ledger.where("drawn", name)
    digits = ["Read the dice as digits, in order."] * (table.dice in ("d66", "d666"))
    return joined([["Roll in secret."] * table.secret, digits, ["Drawn in ", *where, "."] if where else []])
