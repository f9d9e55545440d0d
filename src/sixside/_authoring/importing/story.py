"""A story as read from its file, whatever it was written in."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import UNPRINTABLE
from sixside._engine.rules.packs import MAX_OF_A_KIND

MAX_PASSAGES = 5_000
# An opening scene and two endings may be added.
MOST_SCENES = MAX_OF_A_KIND - 3
MAX_CHARACTERS = 3_000_000
MAX_DEPTH = 80
_MAX_WORK = 400_000


@dataclass(frozen=True)
class LeftOut:
    passage: str
    message: str


@dataclass(frozen=True)
class Variable:
    name: str


@dataclass(frozen=True)
class Call:
    """An operator or a function, under one name for every story format."""

    name: str
    arguments: tuple["Expression", ...] = ()


Value = bool | int | str
Expression = Value | Variable | Call
UNREADABLE = Call("unreadable")
# Places that a link can lead to, besides passages.
BACK, UNDO, RESTART = Call("previous"), Call("undo"), Call("restart")


@dataclass
class Show:
    value: Expression
    source: str


@dataclass
class Assign:
    variable: str
    value: Expression
    source: str


@dataclass
class Branch:
    test: Expression
    source: str
    body: list["Node"] = field(default_factory=list)


@dataclass
class If:
    branches: list[Branch]


@dataclass
class Link:
    """With no `target`, it does its `body` in place. The label of one that is not `inline` is no part of the text."""

    label: list["Node"]
    target: Expression | None
    source: str
    body: list["Node"] = field(default_factory=list)
    repeats: bool = False
    inline: bool = True


@dataclass
class Goto:
    """One that `halts` skips the rest of its passage."""

    target: Expression
    source: str
    halts: bool = True


@dataclass
class Include:
    target: Expression
    source: str


@dataclass
class Later:
    """What happens after a delay."""

    body: list["Node"] = field(default_factory=list)


@dataclass
class Remark:
    """An author's comment, or if it is `lost`, what could not be brought in."""

    message: str
    lost: bool = True


# A plain string is text, in which each line is a paragraph.
Node = str | Show | Assign | If | Link | Goto | Include | Later | Remark


@dataclass
class Passage:
    name: str
    nodes: list[Node]
    tags: tuple[str, ...] = ()
    title: str = ""


@dataclass
class Story:
    """`parts` are never scenes: `setup` runs once, `before` and `after` with every passage, and others if included."""

    title: str
    start: str = ""
    author: str = ""
    about: str = ""
    passages: dict[str, Passage] = field(default_factory=dict)
    parts: dict[str, Passage] = field(default_factory=dict)
    setup: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    has_script: bool = False
    left_out: list[LeftOut] = field(default_factory=list)


class Budget:
    """Bounds the work that a story can cause, as passages that include each other can multiply without end."""

    def __init__(self) -> None:
        self._left = _MAX_WORK

    def spend(self, amount: int = 1) -> None:
        self._left -= amount
        if self._left < 0:
            raise BadInput("It has too much markup to bring in. Split it into smaller stories.")


def every_node(nodes: list[Node]) -> Iterator[Node]:
    waiting = nodes[::-1]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, If):
            waiting += [inner for branch in node.branches for inner in branch.body][::-1]
        elif isinstance(node, Link | Later):
            waiting += node.body[::-1]


def words_of(nodes: list[Node]) -> str:
    parts = (part for node in nodes for part in (node.label if isinstance(node, Link) else [node]))
    return one_line("".join(part for part in parts if isinstance(part, str)))


def one_line(text: str) -> str:
    """With single spaces, and nothing that an adventure file cannot hold."""
    spaced = UNPRINTABLE.sub("", " ".join(text.split()))
    return " ".join(spaced.replace("\ufeff", "").replace("\ufffe", "").replace("\uffff", "").split())


def shortened(text: str, limit: int = 80) -> str:
    line = one_line(text[: 20 * limit])
    return line if len(line) <= limit else line[: limit - 3].rstrip() + "..."
