"""A human GM's hold on the story: words, scenes, cues and the ending."""

from dataclasses import dataclass

from sixside._engine.game.automatic_gm import CUES, ScenePart, conclude, enter, next_part
from sixside._engine.game.commands.base import MAX_TELLING, Ruling
from sixside._engine.game.events import EncounterBegan, EncounterEnded, Narrated, PuzzleClosed, TrapSprung
from sixside._engine.game.gm_events import SceneMadeUp, Whispered
from sixside._engine.game.outcomes import Exit, unfold
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import Conclusion, State
from sixside._engine.game.twists import settle_all_as_usual
from sixside._engine.rules import exploring
from sixside._engine.rules.events import PlaceChanged
from sixside._engine.rules.fight import end_fight
from sixside._engine.rules.names import clean_line, clean_text, look_up
from sixside._engine.rules.world import Verdict

SCENE_MINUTES = 10
MAX_TITLE = 80


def _break_off_fight(play: GamePlay) -> None:
    if play.world.fight:
        settle_all_as_usual(play)
        end_fight(play, Verdict.SETTLED)


@dataclass(frozen=True)
class Tell(Ruling):
    """Narrate to everyone, or whisper `to` one hero."""

    text: str
    to: str | None = None

    def is_secret(self) -> bool:
        return self.to is not None

    def perform(self, play: GamePlay) -> None:
        text = clean_text("Narration", self.text, MAX_TELLING)
        play.emit(Whispered(play.world.hero(self.to).name, text) if self.to is not None else Narrated(text))


@dataclass(frozen=True)
class Jump(Ruling):
    """Move the party to any written scene, by its id."""

    interrupts = True

    scene: str

    def perform(self, play: GamePlay) -> None:
        scene = look_up("scene", self.scene, {scene: scene for scene in play.adventure.scenes})
        _break_off_fight(play)
        enter(play, scene)


@dataclass(frozen=True)
class MakeScene(Ruling):
    """Move the party to a scene of your own. The automatic GM would take it back to the last written one."""

    interrupts = True

    title: str
    text: str = ""
    dark: bool = False

    def why_not(self, state: State) -> str | None:
        return "End the fight first." if state.world.fight else None

    def perform(self, play: GamePlay) -> None:
        exploring.pass_time(play, SCENE_MINUTES)
        play.emit(SceneMadeUp(clean_line("A scene's title", self.title, MAX_TITLE)))
        play.emit(PlaceChanged(self.dark))
        if self.text.strip():
            play.emit(Narrated(clean_text("Narration", self.text, MAX_TELLING)))
        exploring.arrive(play)


@dataclass(frozen=True)
class Cue(Ruling):
    """Run the written scene's trap, fight or puzzle, or `skip` it: a fight then counts as won, a puzzle as solved."""

    interrupts = True

    part: ScenePart
    skip: bool = False

    def why_not(self, state: State) -> str | None:
        return None if next_part(state) == self.part else f"No {self.part} is waiting for its cue."

    def perform(self, play: GamePlay) -> None:
        scene = play.state.scene
        if not self.skip:
            CUES[self.part](play)
        elif self.part is ScenePart.TRAP:
            play.emit(TrapSprung(()))
        elif self.part is ScenePart.FIGHT and scene.fight:
            play.emit(EncounterBegan())
            play.emit(EncounterEnded(Verdict.SETTLED, (unfold(play, scene.fight.won) or Exit()).go))
        elif scene.puzzle:
            play.emit(PuzzleClosed((unfold(play, scene.puzzle.solved) or Exit()).go))


@dataclass(frozen=True)
class Conclude(Ruling):
    """End the adventure here."""

    interrupts = True

    title: str
    victory: bool = True

    def perform(self, play: GamePlay) -> None:
        _break_off_fight(play)
        conclude(play, Conclusion("by-the-gm", clean_line("An ending's title", self.title, MAX_TITLE), self.victory))
