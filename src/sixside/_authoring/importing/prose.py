"""Pieces of text, some of which have conditions, as paragraphs that each have one."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from sixside._engine.rules.names import slug

from .conditions import Condition, all_of, flags_in, negated
from .story import Budget, one_line

# Braces are an author's own until the file is written, so a counter's name is marked with private characters.
COUNTER = re.compile("\U0010fffc([^\U0010fffc\U0010fffd]++)\U0010fffd")
_MOST_WORDINGS = 12
_ONLY_A_LIST_MARK = re.compile(r"\W*+(?:\w[.)]|or)?\W*+", re.I)


@dataclass(frozen=True)
class Paragraph:
    text: str
    when: Condition = True


@dataclass(frozen=True)
class Piece:
    text: str
    when: Condition
    is_label: bool = False


def counter(flag: str) -> str:
    return f"\U0010fffc{flag}\U0010fffd"


def unmarked(text: str) -> str:
    return text.replace("\U0010fffc", "").replace("\U0010fffd", "")


def flags_read(paragraphs: Iterable[Paragraph]) -> set[str]:
    return {flag for each in paragraphs for flag in (*flags_in(each.when), *COUNTER.findall(each.text))}


def paragraphs(pieces: Iterable[Piece], budget: Budget) -> list[Paragraph]:
    return [paragraph for line in _lines(pieces) for paragraph in _wordings(line, budget)]


def _lines(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    line: list[Piece] = []
    for piece in pieces:
        for number, text in enumerate(piece.text.split("\n")):
            if number and line:
                yield line
                line = []
            if text.strip() or (text and line):
                line.append(Piece(text, piece.when if text.strip() else True, piece.is_label))
    yield line


def _wordings(line: list[Piece], budget: Budget) -> list[Paragraph]:
    """A sentence with a condition inside it is written out once for each way that it can read."""
    runs = [(when, list(run)) for when, run in groupby(line, lambda piece: piece.when)]
    done: list[tuple[Condition, list[Piece]]] = []
    ways: list[tuple[Condition, list[Piece]]] = [(True, [])]
    for when, run in runs:
        # Past a sentence's end, a new paragraph is better than many copies of a long one.
        if when is not True and (len(ways) > _MOST_WORDINGS or (len(ways) > 2 and all(_ended(w) for _, w in ways))):
            done, ways = done + ways, [(True, [])]
        budget.spend(
            sum(1 + len(said) // 50 + (len(ways) > 1) * sum(len(p.text) for p in run) // 50 for _, said in ways)
        )
        split = (((all_of(way, when), said + run), (all_of(way, negated(when)), said)) for way, said in ways)
        ways = [each for pair in split for each in pair if each[0] is not False]
    found = [Paragraph(one_line("".join(p.text for p in said)), way) for way, said in done + ways if _is_prose(said)]
    return (
        [replace(found[0], when=True)]
        if len(found) == len(done + ways) and len({p.text for p in found}) == 1
        else found
    )


def _ended(said: list[Piece]) -> bool:
    last = next((piece.text.rstrip() for piece in reversed(said[-3:]) if piece.text.strip()), ".")
    return last.endswith((".", "!", "?", '"', "”"))


def _is_prose(said: list[Piece]) -> bool:
    """A line that holds only links is a menu, and the choices stand for it."""
    rest = one_line("".join(piece.text for piece in said if not piece.is_label))
    if any(piece.is_label for piece in said):
        return bool(slug(rest[:200])) and not _ONLY_A_LIST_MARK.fullmatch(rest)
    return bool(rest)
