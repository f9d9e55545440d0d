"""The lab's answers as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, fields
from fractions import Fraction
from typing import TYPE_CHECKING

from .series import Comparison
from .tables import TableStudy

if TYPE_CHECKING:
    from .balance import Suggestion
    from .classes import ClassReport
    from .forecasts import Forecast

Rows = Iterator[Sequence[object]]
_HEADLINE = ("verdict", "win", "knockout", "rounds", "hp_lost", "endless", "method", "margin", "fights", "stake_lost")


def _cell(value: object) -> object:
    """A spreadsheet would run a name that starts like a formula."""
    if isinstance(value, str) and value.lstrip()[:1] in tuple("=+-@"):
        return f"'{value}"
    return float(value) if isinstance(value, Fraction) else value


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def comparison_rows(comparison: Comparison) -> Rows:
    """Numerator and denominator stand apart, since a spreadsheet reads 1/6 as a date."""
    yield "roll", "result", "chance", "numerator", "denominator"
    for series, column in zip(comparison.series, comparison.columns, strict=True):
        yield from (
            (series.label, key, chance, *chance.as_integer_ratio())
            for key, chance in zip(comparison.keys, column, strict=True)
        )


def study_rows(study: TableStudy) -> Rows:
    yield "modifier", *study.outcomes[0], "any_success"
    yield from ((modifier, *chances.values(), study.success[modifier]) for modifier, chances in study.outcomes.items())


def forecast_rows(forecast: "Forecast") -> Rows:
    yield "measure", "of", "value"
    yield from ((name, "", getattr(forecast, name)) for name in _HEADLINE)
    for name in ("knockouts", "rounds_spread", "hp_spread"):
        yield from ((name, *pair) for pair in getattr(forecast, name).items())


def proposal_rows(proposals: Iterable["Suggestion"]) -> Rows:
    yield "enemies", "change", *_HEADLINE
    yield from ((p.description, p.change, *(getattr(p.forecast, name) for name in _HEADLINE)) for p in proposals)


def class_rows(reports: Sequence["ClassReport"]) -> Rows:
    talent_columns = [field.name for field in fields(reports[0].talents[0])]
    yield "class", "rank", "STR", "AGI", "INT", "CHA", "win", "hp_lost", *talent_columns
    for report in reports:
        yield from (
            (report.hero_class, s.rank, *s.spread, s.win, s.hp_lost, *[""] * len(talent_columns))
            for s in report.spreads
        )
        yield from ((report.hero_class, *[""] * 7, *astuple(talent)) for talent in (*report.talents, *report.innate))
