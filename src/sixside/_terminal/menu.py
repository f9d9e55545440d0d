"""A question with numbered answers, any of which can also be given in words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import listing, slug
from sixside._text.matching import Phrase, understand

from .screen import Quit, Screen

T = TypeVar("T")

QUIT_WORDS = ("quit", "exit", "q")
_BACK_WORDS = ("0", "back", "cancel", "never-mind", "undo")
_ORDINALS = {word: str(n) for n, word in enumerate(("first", "second", "third", "fourth", "fifth", "sixth"), 1)}
YES, NO = "yes y yep yeah ok okay sure", "no n nope nah"


class Cancelled(Exception):
    """The player has backed out of a question."""


class Retyped(Exception):
    """The player has ignored a question, and said something new."""


@dataclass(frozen=True)
class Row(Generic[T]):
    value: T
    label: str
    note: str = ""
    words: str = ""


def show_rows(screen: Screen, rows: Sequence[Row[T]], unnumbered: Sequence[tuple[str, str]] = ()) -> None:
    numbered = [(f"{number:>3}. ", row.label, row.note) for number, row in enumerate(rows, 1)]
    screen.columns([*numbered, *(("   - ", label, note) for label, note in unnumbered)])


def by_number(typed: str, rows: Sequence[Row[T]]) -> Row[T] | None:
    """The row that a number stands for. Anything that is not a number is left to the caller."""
    digits = typed.strip("#.() ")
    digits = _ORDINALS.get(slug(typed).removeprefix("the-").removesuffix("-one"), digits)
    if not digits.removeprefix("-").isdecimal():
        return None
    if not 1 <= int(digits) <= len(rows):
        raise BadInput(f"There is no {digits[:10]} here. Choose {'1' if len(rows) == 1 else f'1 to {len(rows)}'}.")
    return rows[int(digits) - 1]


def ask_until(screen: Screen, read: Callable[[str], T], prompt: str = "") -> T:
    """Ask until `read` accepts the answer. The player can always back out, or quit."""
    while True:
        typed = screen.ask(prompt)
        if slug(typed) in QUIT_WORDS:
            raise Quit
        if slug(typed) in _BACK_WORDS:
            raise Cancelled
        try:
            return read(typed)
        except BadInput as error:
            screen.problem(str(error))


def choose(screen: Screen, question: str, rows: Sequence[Row[T]], *, default: int = 1, leavable: bool = False) -> T:
    """Enter takes row number `default`, unless that is 0. If `leavable`, words that fit no row raise Retyped."""
    screen.gap()
    screen.say(question, "bold")
    show_rows(screen, rows)
    prompt = f"Enter for {default} " if default else ""
    return ask_until(screen, lambda typed: read_row(typed, rows, default=default, leavable=leavable), prompt)


def read_row(typed: str, rows: Sequence[Row[T]], *, default: int = 0, leavable: bool = False) -> T:
    if row := rows[default - 1] if default and not typed else by_number(typed, rows):
        return row.value
    reading = understand(typed, [Phrase(row, row.label, row.words) for row in rows])
    if reading.sure and len(reading.values) == 1:
        return reading.values[0].value
    if leavable and reading.strays and typed:
        raise Retyped(typed)
    if reading.values:
        numbers = (f"{rows.index(row) + 1} ({row.label})" for row in reading.values[:6])
        raise BadInput(f"Did you mean {listing(numbers, 'or')}? Type the number.")
    raise BadInput(f"Type a number from 1 to {len(rows)}, or 'back', or 'quit'.")


def confirm(screen: Screen, question: str, yes: str = "Yes", no: str = "No") -> bool:
    return choose(screen, question, [Row(True, yes, words=YES), Row(False, no, words=NO)])


def choose_if_several(screen: Screen, question: str, rows: Sequence[Row[T]]) -> T:
    return choose(screen, question, rows) if len(rows) > 1 else rows[0].value
