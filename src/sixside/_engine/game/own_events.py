"""What happened to the things that a GM keeps for themself: clocks, tables and the lists of solo play.

Undo passes over secrets and over what is carried in, so each event holds only what it changes.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from sixside._engine.rules.names import Word, slug

from .events import StoryEvent
from .state import Character, OwnClock, Story

T = TypeVar("T")


def _put(values: tuple[T, ...], new: T, key: Callable[[T], object]) -> tuple[T, ...]:
    """With `new` in the place of the one that has its key, or else last."""
    return tuple({**{key(each): each for each in values}, key(new): new}.values())


@dataclass(frozen=True)
class OwnClockSet(StoryEvent):
    """`was` is None for a clock that has just started."""

    clock: OwnClock
    was: int | None = None
    quiet: bool = False

    def update(self, story: Story) -> Story:
        return replace(story, own_clocks=_put(story.own_clocks, self.clock, lambda clock: clock.key))


@dataclass(frozen=True)
class OwnClockRemoved(StoryEvent):
    clock: OwnClock
    quiet: bool = False

    def update(self, story: Story) -> Story:
        return replace(story, own_clocks=tuple(each for each in story.own_clocks if each.key != self.clock.key))


@dataclass(frozen=True)
class FlagOverruled(StoryEvent):
    """It only tells: the event beside it sets the flag."""

    flag: str
    value: int


@dataclass(frozen=True)
class TableRolled(StoryEvent):
    """`text` is the row, with its own dice rolled. `working` shows every die."""

    title: str
    total: int
    text: str
    working: str
    secret: bool = False


@dataclass(frozen=True)
class AloneSet(StoryEvent):
    on: bool

    def update(self, story: Story) -> Story:
        return story.with_solo(on=self.on)


@dataclass(frozen=True)
class ThreadOpened(StoryEvent):
    text: str
    quiet: bool = False

    def update(self, story: Story) -> Story:
        return story.with_solo(threads=_put(story.solo.threads, self.text, slug))


@dataclass(frozen=True)
class ThreadClosed(StoryEvent):
    text: str
    resolved: bool

    def update(self, story: Story) -> Story:
        threads = tuple(each for each in story.solo.threads if each != self.text)
        return story.with_solo(threads=threads, resolved=story.solo.resolved + self.resolved)


@dataclass(frozen=True)
class ProgressCarried(StoryEvent):
    resolved: int

    def update(self, story: Story) -> Story:
        return story.with_solo(resolved=self.resolved)


@dataclass(frozen=True)
class CharacterMet(StoryEvent):
    character: Character
    quiet: bool = False

    def update(self, story: Story) -> Story:
        return story.with_solo(characters=_put(story.solo.characters, self.character, lambda each: slug(each.name)))


@dataclass(frozen=True)
class CharacterDropped(StoryEvent):
    name: str

    def update(self, story: Story) -> Story:
        return story.with_solo(characters=tuple(each for each in story.solo.characters if each.name != self.name))


@dataclass(frozen=True)
class TensionSet(StoryEvent):
    tension: int
    was: int

    def update(self, story: Story) -> Story:
        return story.with_solo(tension=self.tension)


class Turnout(Word):
    """How a scene turns out, by the number of its dice that fall below the tension."""

    EXPECTED = "expected"
    ALTERED = "altered"
    INTERRUPTED = "interrupted"


@dataclass(frozen=True)
class SceneChecked(StoryEvent):
    expected: str
    faces: tuple[int, ...]
    tension: int
    turnout: Turnout


@dataclass(frozen=True)
class TaleOpened(StoryEvent):
    def update(self, story: Story) -> Story:
        return story.with_solo(opened=True)


@dataclass(frozen=True)
class RowUsed(StoryEvent):
    """A row of prompts does not come up again until the rest of its table has. Then the table starts `afresh`."""

    table: str
    row: int
    afresh: bool = False

    def update(self, story: Story) -> Story:
        before = () if self.afresh else story.solo.used.get(self.table, ())
        return story.with_solo(used={**story.solo.used, self.table: (*before, self.row)})


@dataclass(frozen=True)
class Prompted(StoryEvent):
    label: str
    text: str
