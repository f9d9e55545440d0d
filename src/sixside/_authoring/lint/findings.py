"""Lint as its callers see it: text in, findings with their lines out."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sixside._engine.adventure.mistakes import Place
from sixside._engine.adventure.tables import row_place
from sixside._storage.files.content import read_adventure
from sixside._storage.files.document import BadFile, outline_of, text_lost_from

from .questions import Inquiry

MOST_STEPS = 400_000
_MOST_UNSETTLED = 5


@dataclass(frozen=True, order=True)
class Finding:
    line: int
    message: str
    steps: tuple[str, ...] = ()
    place: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Findings:
    """A file that cannot be read is not `searched`. The search is not `complete` if it met its limit."""

    errors: list[Finding]
    warnings: list[Finding] = field(default_factory=list)
    complete: bool = True
    searched: bool = False


def lint(text: str, name: str = "adventure", most_steps: int = MOST_STEPS, home: Path | None = None) -> Findings:
    try:
        adventure = read_adventure(text, name, home)
    except BadFile as error:
        return Findings([Finding(it.line, it.message, (), it.place) for it in error.problems], _text_lost(text))
    written_on = outline_of(text)[1]

    def line_of(place: Place) -> int:
        return written_on(row_place(place) or place)

    def finding(place: Place, message: str, steps: tuple[str, ...] = ()) -> Finding:
        return Finding(line_of(place), message, steps, tuple(map(str, row_place(place) or place)))

    inquiry = Inquiry(adventure, line_of, most_steps)
    found = [(fault.is_error, finding(fault.place, fault.message, fault.steps)) for fault in inquiry.faults()]
    found += [(False, lost) for lost in _text_lost(text)]
    for number, (place, question) in enumerate(inquiry.unsettled[:_MOST_UNSETTLED], 1):
        more = len(inquiry.unsettled) - number if number == _MOST_UNSETTLED else 0
        message = f"The search met its limit, and could not tell {question}{f', or {more} more things' * bool(more)}."
        found.append((False, finding(place, message)))
    errors, warnings = (sorted({each for is_error, each in found if is_error is kind}) for kind in (True, False))
    return Findings(errors, warnings, not inquiry.unsettled, searched=True)


def _text_lost(text: str) -> list[Finding]:
    """In a file with errors, it may be their cause."""
    with suppress(BadFile):
        return sorted({Finding(problem.line, problem.message) for problem in text_lost_from(text)})
    return []
