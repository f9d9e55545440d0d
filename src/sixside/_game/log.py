"""A game is its set-up and its log. Its state is whatever the log's events add up to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from sixside._adventure.model import Adventure
from sixside._rules.events import Event
from sixside._rules.house import Rules

from .asides import EnterDice
from .events import DiceRequested, StoryEvent, Undone
from .moves import UNDO, Command, is_aside
from .state import State


@dataclass(frozen=True)
class Entry:
    """One command and all its events. One that `follows` is undone with the move before it."""

    number: int
    command: Command | None
    events: tuple[Event, ...]
    topic: str = ""
    follows: bool = False


@dataclass(frozen=True)
class Log:
    """`marks` counts the entries on each topic. `waiting` is the command that real dice will finish."""

    entries: tuple[Entry, ...] = ()
    undone: frozenset[int] = frozenset()
    marks: Mapping[str, int] = field(default_factory=dict)
    waiting: Command | None = None

    def decision(self, topic: str) -> str:
        """Names the open decision on a topic. It changes when that is answered, and never comes back."""
        return f"{topic}@{self.last_move() if topic == UNDO else self.marks.get(topic, 0)}.{self.marks.get(UNDO, 0)}"

    def last_move(self) -> int:
        """The number of the entry that undo would take back, or 0."""
        return next((e.number for e in reversed(self.entries) if self._counts(e) and not e.follows), 0)

    def to_undo(self) -> tuple[int, ...]:
        first = self.last_move()
        return tuple(entry.number for entry in self.entries[first:] if self._counts(entry)) if first else ()

    def _counts(self, entry: Entry) -> bool:
        return entry.number not in self.undone and entry.topic != UNDO and not is_aside(entry.command)

    def add(self, entry: Entry) -> "Log":
        marks = {**self.marks, entry.topic: self.marks.get(entry.topic, 0) + 1}
        return Log((*self.entries, entry), self.undone, marks, _waiting_after(self.waiting, entry))


def _waiting_after(waiting: Command | None, entry: Entry) -> Command | None:
    last = entry.events[-1] if entry.events else None
    if not isinstance(last, DiceRequested):
        return waiting
    if not last.for_command:
        return None
    return waiting if isinstance(entry.command, EnterDice) else entry.command


def replay(adventure: Adventure, rules: Rules, entries: Iterable[Entry]) -> tuple[State, Log]:
    """Rebuild a game from its events. No rule is run and no die is rolled."""
    entries = tuple(entries)
    undone = frozenset(n for entry in entries for e in entry.events if isinstance(e, Undone) for n in e.entries)
    state, waiting = State(adventure, rules), None
    world, story = state.world, state.story
    for entry in entries:
        if entry.number not in undone:
            waiting = _waiting_after(waiting, entry)
            for event in entry.events:
                world = event.apply(world)
                story = event.update(story) if isinstance(event, StoryEvent) else story
    marks = dict(Counter(entry.topic for entry in entries))
    return replace(state, world=world, story=story), Log(entries, undone, marks, waiting)
