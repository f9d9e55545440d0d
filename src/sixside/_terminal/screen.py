"""All that the terminal prints and reads. Text is never taken for markup, and never carries control codes."""

import sys
from collections.abc import Iterable
from contextlib import suppress

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from sixside._engine.rules.names import NO_BREAK_SPACES, UNPRINTABLE
from sixside._text.lines import Kind, Line, Tone

MAX_WIDTH = 100
MAX_TYPED = 500
# Rich breaks a line at any kind of space. While it wraps, code points that are never characters stand in for these.
_GLUE = "\ufdd0\ufdd1\ufdd2"
_GLUED, _UNGLUED = str.maketrans(NO_BREAK_SPACES, _GLUE), str.maketrans(_GLUE, NO_BREAK_SPACES)
_TONES = {Tone.PLAIN: "", Tone.GOOD: "green", Tone.BAD: "red"}
# Lines of these kinds run on from one another. The rest each stand apart.
_CLOSE_SET = (Kind.ROLL, Kind.EFFECT)


class Quit(Exception):
    """The player has left, or the input has ended."""


class Screen:
    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)
        self.width = max(30, min(self._console.width, MAX_WIDTH))
        self._at_gap = True
        self._last: Kind | None = None
        if sys.stdin.isatty():
            # Importing it gives input() line editing and history. Windows has its own.
            with suppress(ImportError):
                import readline  # noqa: F401

    def say(self, text: str | Text, style: str = "", indent: int = 0, lead: str = "") -> None:
        """`lead` starts the first line, and the rest hang under its end."""
        text = Text(text, style) if isinstance(text, str) else text.copy()
        text.plain = UNPRINTABLE.sub("?", text.plain).translate(_GLUED)
        margin = " " * (indent + cell_len(lead))
        for at, line in enumerate(text.wrap(self._console, self.width - len(margin))):
            line.rstrip()
            line.plain = line.plain.translate(_UNGLUED)
            self._console.print(Text(margin if at else " " * indent + lead) + line, soft_wrap=True)
        self._at_gap, self._last = False, None

    def gap(self) -> None:
        if not self._at_gap:
            self._console.print()
        self._at_gap = True

    def heading(self, title: str, style: str = "bold yellow", rule: str = "=") -> None:
        self.gap()
        self.say(f"{rule * 2} {title} {rule * (self.width - cell_len(title) - 4)}", style)

    def problem(self, message: str) -> None:
        self.say(message, "yellow")

    def columns(self, rows: Iterable[tuple[str, str, str]], style: str = "cyan") -> None:
        """Rows of a lead, a label and a note. A note that will not fit beside its label goes under it."""
        rows = list(rows)
        noted = [(cell_len(lead + label) + 2, cell_len(note)) for lead, label, note in rows if note]
        column = max((start for start, _ in noted), default=0)
        column = min(column, max(self.width - max((size for _, size in noted), default=0), self.width // 2))
        for lead, label, note in rows:
            if note and cell_len(lead + label) + 2 <= column:
                head = UNPRINTABLE.sub("?", lead + label)
                self.say(note, style, lead=head + " " * (column - cell_len(head)))
                continue
            self.say(label, lead=lead)
            if note:
                self.say(note, style, indent=column)

    def tell(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if not (line.kind in _CLOSE_SET and self._last in (*_CLOSE_SET, Kind.DEED, Kind.BEAT)):
                self.gap()
            self._line(line)
            self._last = line.kind

    def _line(self, line: Line) -> None:
        style = _TONES[line.tone]
        if line.kind is Kind.SCENE:
            self.heading(line.text)
        elif line.kind is Kind.ENDING:
            self.heading(line.text, f"bold {style}", "*")
        elif line.kind is Kind.LESSON:
            self.say(line.text, "magenta", indent=2, lead="Rule: ")
        elif line.kind in (Kind.BEAT, Kind.DEED):
            self.say(line.text, f"bold {style}", lead="* " * (line.kind is Kind.DEED))
        elif line.kind is Kind.STORY:
            self.say(line.text)
        else:
            self.say(line.text, style, indent=4 if line.kind is Kind.EFFECT else 2)
            if line.proof:
                self.say(line.proof, "dim", indent=4)

    def ask(self, prompt: str = "") -> str:
        """One line from the player. Through a pipe it is echoed, so that the output reads as a transcript."""
        while True:
            try:
                typed = input(f"{UNPRINTABLE.sub('?', prompt)}> ")
            except (EOFError, KeyboardInterrupt):
                self._console.print()
                raise Quit from None
            # A file of answers may start with a byte-order mark.
            typed = " ".join(UNPRINTABLE.sub("", typed).replace("\ufeff", "").split())
            self._at_gap, self._last = False, None
            if not sys.stdin.isatty():
                self.say(typed[:MAX_TYPED])
            if len(typed) <= MAX_TYPED:
                return typed
            self.problem(f"That is too long: {MAX_TYPED} characters at most.")
