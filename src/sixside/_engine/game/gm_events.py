"""What happened at a human GM's word. Those at the end are only read, from older saves."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.events import Event
from sixside._engine.rules.world import World

from .events import StoryEvent
from .state import Ask, Gm, Story, Twist

T = TypeVar("T")


def _without(by_hero: Mapping[str, T], hero: str) -> dict[str, T]:
    return {name: value for name, value in by_hero.items() if name != hero}


def _less(values: tuple[T, ...], unwanted: object) -> tuple[T, ...]:
    """Without the first that equals `unwanted`."""
    at = values.index(unwanted) if unwanted in values else len(values)
    return values[:at] + values[at + 1 :]


@dataclass(frozen=True)
class GmSet(StoryEvent):
    gm: Gm

    def update(self, story: Story) -> Story:
        return replace(story, gm=self.gm, proposals=story.proposals if self.gm.human else {})


@dataclass(frozen=True)
class Whispered(StoryEvent):
    hero: str
    text: str


@dataclass(frozen=True)
class SceneMadeUp(StoryEvent):
    title: str

    def update(self, story: Story) -> Story:
        return story.note(detour=self.title)


@dataclass(frozen=True)
class Proposed(StoryEvent):
    hero: str
    text: str

    def update(self, story: Story) -> Story:
        return replace(story, proposals={**story.proposals, self.hero: self.text})


@dataclass(frozen=True)
class ProposalAnswered(StoryEvent):
    hero: str
    works: bool

    def update(self, story: Story) -> Story:
        story = story.shine_on(self.hero if self.works else None)
        return replace(story, proposals=_without(story.proposals, self.hero))


@dataclass(frozen=True)
class ProposalLapsed(StoryEvent):
    """No GM is left to answer it."""

    hero: str
    text: str

    def update(self, story: Story) -> Story:
        return replace(story, proposals=_without(story.proposals, self.hero))


@dataclass(frozen=True)
class CheckCalled(StoryEvent):
    """It waits behind any that these heroes have yet to roll. It may be the GM's answer to one hero's proposal."""

    heroes: tuple[str, ...]
    ask: Ask
    answers: bool = False

    def update(self, story: Story) -> Story:
        proposals = _without(story.proposals, self.heroes[0]) if self.answers else story.proposals
        return replace(story, asks=(*story.asks, *((hero, self.ask) for hero in self.heroes)), proposals=proposals)


@dataclass(frozen=True)
class CheckClosed(StoryEvent):
    hero: str

    def update(self, story: Story) -> Story:
        return replace(story, asks=_less(story.asks, (self.hero, story.asked.get(self.hero))))


@dataclass(frozen=True)
class TwistRaised(StoryEvent):
    twist: Twist

    def update(self, story: Story) -> Story:
        return replace(story, twists=(*story.twists, self.twist))


@dataclass(frozen=True)
class TwistSettled(StoryEvent):
    def update(self, story: Story) -> Story:
        return replace(story, twists=story.twists[1:])


@dataclass(frozen=True)
class GroupHidden(StoryEvent):
    """Undo passes over hiding, so this and `GroupRemoved` hold only what they change."""

    enemies: tuple[Enemy, ...]

    def update(self, story: Story) -> Story:
        return replace(story, hidden=(*story.hidden, self.enemies))


@dataclass(frozen=True)
class GroupRemoved(StoryEvent):
    enemies: tuple[Enemy, ...]

    def update(self, story: Story) -> Story:
        return replace(story, hidden=_less(story.hidden, self.enemies))


@dataclass(frozen=True)
class DarkSet(Event):
    unlit: bool

    def apply(self, world: World) -> World:
        return replace(world, unlit=self.unlit)


@dataclass(frozen=True)
class Interrupted(StoryEvent):
    def update(self, story: Story) -> Story:
        return replace(story.note(facing_trap=()), request=None, twists=())


@dataclass(frozen=True)
class CheckAsked(StoryEvent):
    heroes: tuple[str, ...]
    ask: Ask

    def update(self, story: Story) -> Story:
        proposals = {hero: text for hero, text in story.proposals.items() if (hero,) != self.heroes}
        asked = {**story.asked, **dict.fromkeys(self.heroes, self.ask)}
        return replace(story, asks=tuple(asked.items()), proposals=proposals)


@dataclass(frozen=True)
class LurkersSet(StoryEvent):
    enemies: tuple[Enemy, ...]

    def update(self, story: Story) -> Story:
        return replace(story, hidden=tuple((enemy,) * many for enemy, many in Counter(self.enemies).items()))
