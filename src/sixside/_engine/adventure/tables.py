"""Random tables, whose rows are outcomes, and all that a draw from one can lead to."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, model_validator

from sixside._engine.rules.errors import BadInput, Faults
from sixside._engine.rules.names import capital
from sixside._engine.rules.ranges import Span, dice_for, range_text, read_ranges, tidy_dice, totals_of

from .fields import Label, Part
from .mistakes import Place
from .outcomes import Outcome, Outcomes

MAX_TABLES = 200
MAX_ROWS = 250

_Row = Annotated[Outcomes, BeforeValidator(lambda row: [] if row is None else row)]
_Rows = Annotated[
    Annotated[Mapping[str, _Row], Field(max_length=MAX_ROWS), Tag("[keyed]")]
    | Annotated[tuple[_Row, ...], Field(max_length=MAX_ROWS), Tag("[listed]")],
    Discriminator(lambda rows: "[keyed]" if isinstance(rows, dict) else "[listed]"),
]


class Row(NamedTuple):
    """`key` is as the file has it, or the row's position in a plain list."""

    key: str | int
    span: Span
    outcomes: tuple[Outcome, ...]

    @property
    def label(self) -> str:
        return range_text(self.span)


class Table(Part):
    """Without a `roll`, the dice follow from the rows. Only a GM is told of the roll on a `secret` table."""

    title: Label | None = None
    roll: Annotated[str, AfterValidator(tidy_dice)] | None = None
    secret: bool = False
    rows: _Rows

    @model_validator(mode="before")
    @classmethod
    def _gather_rows(cls, data: Any) -> Any:
        """Rows may be the whole table, or stand beside its other keys."""
        if isinstance(data, list):
            return {"rows": data}
        if not isinstance(data, dict):
            raise BadInput("A table is a list, or rows such as '1-3: Nothing.' on the lines below its name.")
        rows = {str(key): row for key, row in data.items() if not str(key)[:1].isalpha()}
        others = {key: value for key, value in data.items() if str(key) not in rows}
        if rows and "rows" in others:
            raise BadInput("Put all of this table's rows under 'rows:', or none of them.")
        return {"rows": rows, **others}

    @model_validator(mode="after")
    def _covers_every_total(self) -> Self:
        try:
            dice_for([row.span for row in self.in_order], self.roll)
        except Faults as error:
            keys = list(self._by_key)
            raise Faults([(("rows", keys[int(at[0])]) if at else (), why) for at, why in error.faults]) from None
        return self

    @property
    def _by_key(self) -> dict[str | int, tuple[Outcome, ...]]:
        return dict(enumerate(self.rows) if isinstance(self.rows, tuple) else self.rows.items())

    @cached_property
    def in_order(self) -> tuple[Row, ...]:
        if isinstance(self.rows, tuple):
            totals = totals_of(self.roll) if self.roll else range(1, len(self.rows) + 1)
            if len(totals) != len(self.rows):
                raise BadInput(f"{self.roll} has {len(totals)} totals, and this list has {len(self.rows)} rows.")
            spans = [(total, total) for total in totals]
        else:
            spans = read_ranges(list(self.rows))
        return tuple(Row(key, span, row) for (key, row), span in zip(self._by_key.items(), spans, strict=True))

    @cached_property
    def dice(self) -> str:
        return self.roll or dice_for([row.span for row in self.in_order])

    def row_for(self, total: int) -> Row:
        return next(row for row in self.in_order if row.span[0] <= total <= row.span[1])


Tables = Mapping[str, Table]
_ROW_PLACE = 5


def table_title(tables: Tables, name: str) -> str:
    return tables[name].title or capital(name.replace("-", " "))


def row_outcomes(tables: Tables, names: Iterable[str]) -> Iterator[tuple[Place, Outcome]]:
    for name in names:
        for row in tables[name].in_order:
            yield from ((("tables", name, "rows", row.key, at), each) for at, each in enumerate(row.outcomes))


def tables_drawn(tables: Tables, outcomes: Iterable[Outcome]) -> list[str]:
    """Those that the outcomes draw from, and those that their rows do in turn."""
    found = list(dict.fromkeys(name for outcome in outcomes for name in outcome.draw if name in tables))
    for name in found:
        onward = dict.fromkeys(other for _, outcome in row_outcomes(tables, [name]) for other in outcome.draw)
        found += [other for other in onward if other in tables and other not in found]
    return found


def drawn_by(tables: Tables, outcome: Outcome) -> Iterator[tuple[Place, Outcome]]:
    """The outcomes of every row that this one can lead to, each once."""
    return row_outcomes(tables, tables_drawn(tables, [outcome]) if outcome.draw else ())


def with_rows(tables: Tables, outcomes: Iterable[Outcome]) -> list[Outcome]:
    return [each for outcome in outcomes for each in (outcome, *(row for _, row in drawn_by(tables, outcome)))]


def row_place(place: Place) -> Place | None:
    """Where a row's outcome is written, if this is the place of one, or of one as seen from what draws it."""
    tail = place[-_ROW_PLACE:]
    is_row = len(tail) == _ROW_PLACE and (tail[0], tail[2]) == ("tables", "rows") and isinstance(tail[-1], int)
    return tail if is_row else None


def always_goes(tables: Tables, outcomes: Iterable[Outcome]) -> bool:
    """Whether these are sure to move the party, however the dice fall."""
    sure: dict[str, bool] = {}

    def goes(some: Iterable[Outcome]) -> bool:
        return any(not outcome.when and (outcome.go or any(map(every_row_goes, outcome.draw))) for outcome in some)

    def every_row_goes(name: str) -> bool:
        if name not in sure:
            sure[name] = name in tables and all(goes(row.outcomes) for row in tables[name].in_order)
        return sure[name]

    return goes(outcomes)
