"""What is free: looking, asking, and doing something to no purpose. None takes a roll, a turn or any time."""

from dataclasses import dataclass

from sixside._engine.game.commands.base import MAX_SAYING, Aside
from sixside._engine.game.idea_events import Fidgeted, IdeasRecalled, Looked, Manner
from sixside._engine.game.outcomes import illustrate
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.rules.names import clean_line, read_words

from .ideas import HAS_A_GM
from .sights import sights


@dataclass(frozen=True)
class _Free(Aside):
    hero: str
    text: str

    def topic(self) -> str:
        return f"talk:{self.hero}"

    @property
    def words(self) -> str:
        return clean_line("An idea", self.text, MAX_SAYING)

    def why_not(self, state: State) -> str | None:
        story, hero = state.story, state.world.hero(self.hero)
        if story.gm.human:
            return HAS_A_GM
        if story.ending or not story.begun:
            return "The adventure is over." if story.ending else "The adventure has not begun."
        return None if self.words and hero.hp else f"{self.hero} is knocked out."


@dataclass(frozen=True)
class Look(_Free):
    """Look at a `thing` or, if it `asks`, ask it `about` a topic. Each goes by its first name.

    With no `thing`, it is a look around. A name that is hidden is answered like one that was never written.
    """

    thing: str | None = None
    asks: bool = False
    about: str | None = None

    def perform(self, play: GamePlay) -> None:
        seen = sights(play.state, self.hero)
        if (sight := seen.get(self.thing or "")) is None:
            others = (name for name, each in seen.items() if each.written and (each.speaks or not self.asks))
            play.emit(Looked(self.hero, self.words, self.asks, others=tuple(others), around=self.thing is None))
        elif not self.asks:
            play.emit(Looked(self.hero, self.words, False, sight.names[0], sight.answer))
            illustrate(play, sight.picture, sight.names[0])
            if marks := tuple(idea for idea in play.story.ideas_here if idea.memorable and idea.about == self.thing):
                play.emit(IdeasRecalled(marks[-1:]))
        elif topic := sight.topics.get(self.about or ""):
            play.emit(Looked(self.hero, self.words, True, sight.names[0], topic.answer))
        else:
            play.emit(Looked(self.hero, self.words, True, sight.names[0], sight.shrug, tuple(sight.topics)))


@dataclass(frozen=True)
class Fidget(_Free):
    """Do something that is no attempt at anything. The story notes it, and nothing changes."""

    manner: Manner = Manner.OTHER

    def __post_init__(self) -> None:
        read_words(self, manner=Manner)

    def perform(self, play: GamePlay) -> None:
        play.emit(Fidgeted(self.hero, self.words, self.manner))
