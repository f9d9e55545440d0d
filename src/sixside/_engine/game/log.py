"""A game is its set-up and its log. Its state is whatever the log's events add up to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sixside._engine.adventure.model import Adventure
from sixside._engine.rules.events import Event
from sixside._engine.rules.world import World

from .commands.base import MEND, UNDO, Command, is_aside
from .commands.player.dice import EnterDice
from .events import DiceRequested, SceneEntered, StoryEvent, Undone
from .mend_events import AdventureMended
from .state import State, Story

_PLACES_APART = 16


@dataclass(frozen=True)
class Entry:
    """One command and all its events. One that `follows` is undone with the move before it."""

    number: int
    command: Command | None
    events: tuple[Event, ...]
    topic: str = ""
    follows: bool = False


class Place(NamedTuple):
    """What the first so many entries add up to."""

    adventure: Adventure
    steps: int = 0
    world: World = World()
    story: Story = Story()
    waiting: Command | None = None


@dataclass(frozen=True)
class Log:
    """`marks` counts the entries on each topic. `waiting` is the command that real dice will finish.

    Undo replays from the nearest of its `places`, and so takes no longer in a long game.
    """

    places: tuple[Place, ...] = field(compare=False, repr=False)
    entries: tuple[Entry, ...] = ()
    undone: frozenset[int] = frozenset()
    marks: Mapping[str, int] = field(default_factory=dict)
    waiting: Command | None = None

    @classmethod
    def of(cls, adventure: Adventure) -> "Log":
        return cls((Place(adventure),))

    @property
    def rewrites(self) -> int:
        """An undo or a mend may change anything, so each closes every open decision."""
        return self.marks.get(UNDO, 0) + self.marks.get(MEND, 0)

    def decision(self, topic: str) -> str:
        """Names the open decision on a topic. It changes when that is answered, and never comes back."""
        return f"{topic}@{self.last_move() if topic == UNDO else self.marks.get(topic, 0)}.{self.rewrites}"

    def last_move(self) -> int:
        """The number of the entry that undo would take back, or 0."""
        move = next((e for e in reversed(self.entries) if self._counts(e) and not e.follows), None)
        # Beginning cannot be undone, so neither can a mend that the game then began with.
        return 0 if move is None or (move.topic == MEND and move.number < self._opening()) else move.number

    def _opening(self) -> int:
        return next((e.number for e in self.entries if any(isinstance(it, SceneEntered) for it in e.events)), 0)

    def to_undo(self) -> tuple[int, ...]:
        first = self.last_move()
        return tuple(entry.number for entry in self.entries[first:] if self._counts(entry)) if first else ()

    def _counts(self, entry: Entry) -> bool:
        return entry.number not in self.undone and entry.topic != UNDO and not is_aside(entry.command)

    def add(self, entry: Entry, after: State) -> "Log":
        marks = {**self.marks, entry.topic: self.marks.get(entry.topic, 0) + 1}
        entries, waiting, places = (*self.entries, entry), _waiting_after(self.waiting, entry), self.places
        if len(entries) % _PLACES_APART == 0:
            places += (Place(after.adventure, len(entries), after.world, after.story, waiting),)
        return Log(places, entries, self.undone, marks, waiting)


def _waiting_after(waiting: Command | None, entry: Entry) -> Command | None:
    last = entry.events[-1] if entry.events else None
    if not isinstance(last, DiceRequested):
        return waiting
    if not last.for_command:
        return None
    return waiting if isinstance(entry.command, EnterDice) else entry.command


def replay(log: Log, later: Sequence[Entry]) -> tuple[Place, Log]:
    """Carry a log on with more entries, and find where that leaves the game. No rule is run and no die is rolled."""
    entries = (*log.entries, *later)
    struck = [number for entry in later for e in entry.events if isinstance(e, Undone) for number in e.entries]
    undone, first = log.undone.union(struck), min(struck, default=len(entries))
    places = [log.places[0], *(place for place in log.places[1:] if place.steps <= first)]
    adventure, steps, world, story, waiting = places[-1]
    for entry in entries[steps:]:
        if entry.number not in undone:
            waiting = _waiting_after(waiting, entry)
            for event in entry.events:
                world = event.apply(world)
                if isinstance(event, StoryEvent):
                    story = event.update(story)
                elif isinstance(event, AdventureMended):
                    adventure = event.after(adventure)
        if (steps := steps + 1) % _PLACES_APART == 0:
            places.append(Place(adventure, steps, world, story, waiting))
    marks = dict(Counter(log.marks) + Counter(entry.topic for entry in later))
    return Place(adventure, steps, world, story, waiting), Log(tuple(places), entries, undone, marks, waiting)
