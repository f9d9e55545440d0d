"""What one who plays alone keeps track of: threads, characters and the tension."""

from dataclasses import dataclass

from sixside._engine.adventure.model import Advance
from sixside._engine.game.commands.base import MAX_SAYING, Ruling
from sixside._engine.game.own_events import CharacterDropped, CharacterMet, TensionSet, ThreadClosed, ThreadOpened
from sixside._engine.game.play import GamePlay
from sixside._engine.game.prompts import MAX_LISTED
from sixside._engine.game.state import Character, State
from sixside._engine.rules import exploring
from sixside._engine.rules.errors import require_range
from sixside._engine.rules.levels import EXPERIENCE_PER_LEVEL
from sixside._engine.rules.names import clean_line, look_up, require_letter, slug

CALMEST, TENSEST = 1, 6
THREADS_PER_LEVEL = 3


def shift_tension(play: GamePlay, by: int) -> None:
    was = play.story.solo.tension
    if (tension := max(CALMEST, min(TENSEST, was + by))) != was:
        play.emit(TensionSet(tension, was))


@dataclass(frozen=True)
class SetTension(Ruling):
    tension: int

    def why_not(self, state: State) -> str | None:
        require_range("The tension", self.tension, CALMEST, TENSEST)
        return f"The tension is {self.tension} already." if self.tension == state.story.solo.tension else None

    def perform(self, play: GamePlay) -> None:
        shift_tension(play, self.tension - play.story.solo.tension)


@dataclass(frozen=True)
class AddThread(Ruling):
    """Note something that the heroes mean to do or find out. Prompts draw on it."""

    text: str

    def _text(self) -> str:
        return require_letter("A thread", clean_line("A thread", self.text, MAX_SAYING))

    def why_not(self, state: State) -> str | None:
        if slug(self._text()) in map(slug, threads := state.story.solo.threads):
            return "That is one of your threads already."
        return f"You have {MAX_LISTED} threads. Close one first." if len(threads) >= MAX_LISTED else None

    def perform(self, play: GamePlay) -> None:
        play.emit(ThreadOpened(self._text()))


@dataclass(frozen=True)
class CloseThread(Ruling):
    """Tie a thread up, which eases the tension and counts towards a level, or unless `resolved`, let it go."""

    text: str
    resolved: bool = True

    def perform(self, play: GamePlay) -> None:
        thread = look_up("thread", self.text, {each: each for each in play.story.solo.threads})
        play.emit(ThreadClosed(thread, self.resolved))
        if not self.resolved:
            return
        shift_tension(play, -1)
        if play.story.solo.resolved % THREADS_PER_LEVEL:
            return
        if play.adventure.advance is Advance.EXPERIENCE:
            exploring.gain_experience(play, EXPERIENCE_PER_LEVEL)
        else:
            exploring.reach_milestone(play)


@dataclass(frozen=True)
class AddCharacter(Ruling):
    """Note someone who matters to the tale, or say something new `about` them. Prompts draw on them."""

    name: str
    about: str = ""

    def _character(self) -> Character:
        about = self.about.strip() and clean_line("A description", self.about, MAX_SAYING)
        return Character(clean_line("A name", self.name, 60), about)

    def why_not(self, state: State) -> str | None:
        new, known = self._character(), state.story.solo.characters
        if new in known:
            return f"{new.name} is in the tale already."
        others = [each for each in known if slug(each.name) != slug(new.name)]
        return f"You have {MAX_LISTED} characters. Drop one first." if len(others) >= MAX_LISTED else None

    def perform(self, play: GamePlay) -> None:
        play.emit(CharacterMet(self._character()))


@dataclass(frozen=True)
class DropCharacter(Ruling):
    name: str

    def perform(self, play: GamePlay) -> None:
        known = {each.name: each.name for each in play.story.solo.characters}
        play.emit(CharacterDropped(look_up("character", self.name, known)))
