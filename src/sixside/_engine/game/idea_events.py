"""What came of players' own words: their ideas, their looks and questions, and their fidgeting."""

from dataclasses import dataclass

from sixside._engine.rules.copying import replace
from sixside._engine.rules.names import Word

from .events import Aim, StoryEvent
from .state import Notion, Story, Tried


@dataclass(frozen=True)
class IdeaFloated(StoryEvent):
    """Undo passes over it, so it names the `scene` that it is for."""

    scene: str
    notion: Notion

    def update(self, story: Story) -> Story:
        others = tuple(each for each in story.visit.floated if each.hero != self.notion.hero)
        return story.note(floated=(*others, self.notion)) if story.visit.scene == self.scene else story


@dataclass(frozen=True)
class IdeaTried(StoryEvent):
    """One with an `aim` uses up the hero's idea for the scene, or for its fight."""

    hero: str
    text: str
    helper: str | None = None
    aim: Aim | None = None
    in_fight: bool = False

    def update(self, story: Story) -> Story:
        used = story.memory.improvised | ({(self.hero, self.in_fight)} if self.aim else set())
        return story.shine_on(self.hero).remember(improvised=used)


@dataclass(frozen=True)
class IdeaSettled(StoryEvent):
    """It is `written` where the author has words for what follows."""

    tried: Tried
    written: bool = False

    def update(self, story: Story) -> Story:
        return replace(story, ideas=(*story.ideas, self.tried))


@dataclass(frozen=True)
class IdeasRecalled(StoryEvent):
    ideas: tuple[Tried, ...]
    at_the_end: bool = False


@dataclass(frozen=True)
class Looked(StoryEvent):
    """A look or, if it `asks`, a question. `others` are what else might be looked at, or asked of that `thing`."""

    hero: str
    text: str
    asks: bool = False
    thing: str = ""
    answer: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    around: bool = False


class Manner(Word):
    """The kind of thing that a hero does to no purpose."""

    TASTE = "taste"
    TOUCH = "touch"
    NOISE = "noise"
    REST = "rest"
    OTHER = "other"


@dataclass(frozen=True)
class Fidgeted(StoryEvent):
    hero: str
    text: str
    manner: Manner
