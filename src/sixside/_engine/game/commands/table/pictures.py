"""Pictures that come from outside the adventure. They are sent as files, and so are no commands of the JSON API."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from sixside._engine.game.commands.base import Aside, Ruling
from sixside._engine.game.events import PictureShown
from sixside._engine.game.hero_events import PortraitSet
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.rules.pictures import Picture

# A save holds it once, in the event.
_Unsaved = Annotated[Picture | None, Field(exclude=True)]


@dataclass(frozen=True)
class ShowPicture(Ruling):
    picture: _Unsaved = field(default=None, compare=False)
    to: str | None = None

    def is_secret(self) -> bool:
        return self.to is not None

    def perform(self, play: GamePlay) -> None:
        assert self.picture
        play.emit(PictureShown(self.picture, self.to and play.world.hero(self.to).name))


@dataclass(frozen=True)
class SetPortrait(Aside):
    hero: str
    picture: _Unsaved = field(default=None, compare=False)

    def topic(self) -> str:
        return f"portrait:{self.hero}"

    def why_not(self, state: State) -> str | None:
        state.world.hero(self.hero)
        return None

    def perform(self, play: GamePlay) -> None:
        play.emit(PortraitSet(self.hero, self.picture))
