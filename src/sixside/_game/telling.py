"""A human GM's hold on the story: words, scenes, cues and the ending."""

from dataclasses import dataclass

from sixside._rules import exploring
from sixside._rules.events import PlaceChanged
from sixside._rules.fight import end_fight
from sixside._rules.names import clean_line, clean_text, look_up
from sixside._rules.world import Verdict

from .events import EncounterBegan, EncounterEnded, Narrated, PuzzleClosed, TrapSprung
from .gm import CUES, ScenePart, conclude, enter, next_part
from .gm_events import SceneMadeUp, Whispered
from .moves import MAX_TELLING, Ruling
from .state import Conclusion, State
from .turn import Turn
from .twists import settle_all_as_usual
from .unfolding import Exit, unfold

SCENE_MINUTES = 10
_MAX_TITLE = 80


def _break_off_fight(turn: Turn) -> None:
    if turn.world.fight:
        settle_all_as_usual(turn)
        end_fight(turn, Verdict.SETTLED)


@dataclass(frozen=True)
class Tell(Ruling):
    """Narrate to everyone, or whisper `to` one hero."""

    text: str
    to: str | None = None

    def is_secret(self) -> bool:
        return self.to is not None

    def perform(self, turn: Turn) -> None:
        text = clean_text("Narration", self.text, MAX_TELLING)
        turn.emit(Whispered(turn.world.hero(self.to).name, text) if self.to is not None else Narrated(text))


@dataclass(frozen=True)
class Jump(Ruling):
    """Move the party to any written scene, by its id."""

    interrupts = True

    scene: str

    def perform(self, turn: Turn) -> None:
        scene = look_up("scene", self.scene, {scene: scene for scene in turn.adventure.scenes})
        _break_off_fight(turn)
        enter(turn, scene)


@dataclass(frozen=True)
class MakeScene(Ruling):
    """Move the party to a scene of your own. The automatic GM would take it back to the last written one."""

    interrupts = True

    title: str
    text: str = ""
    dark: bool = False

    def why_not(self, state: State) -> str | None:
        return "End the fight first." if state.world.fight else None

    def perform(self, turn: Turn) -> None:
        exploring.pass_time(turn, SCENE_MINUTES)
        turn.emit(SceneMadeUp(clean_line("A scene's title", self.title, _MAX_TITLE)))
        turn.emit(PlaceChanged(self.dark))
        if self.text.strip():
            turn.emit(Narrated(clean_text("Narration", self.text, MAX_TELLING)))
        exploring.arrive(turn)


@dataclass(frozen=True)
class Cue(Ruling):
    """Run the written scene's trap, fight or puzzle, or `skip` it: a fight then counts as won, a puzzle as solved."""

    interrupts = True

    part: ScenePart
    skip: bool = False

    def why_not(self, state: State) -> str | None:
        return None if next_part(state) == self.part else f"No {self.part} is waiting for its cue."

    def perform(self, turn: Turn) -> None:
        scene = turn.state.scene
        if not self.skip:
            CUES[self.part](turn)
        elif self.part is ScenePart.TRAP:
            turn.emit(TrapSprung(()))
        elif self.part is ScenePart.FIGHT and scene.fight:
            turn.emit(EncounterBegan())
            turn.emit(EncounterEnded(Verdict.SETTLED, (unfold(turn, scene.fight.won) or Exit()).go))
        elif scene.puzzle:
            turn.emit(PuzzleClosed((unfold(turn, scene.puzzle.solved) or Exit()).go))


@dataclass(frozen=True)
class Conclude(Ruling):
    """End the adventure here."""

    interrupts = True

    title: str
    victory: bool = True

    def perform(self, turn: Turn) -> None:
        _break_off_fight(turn)
        conclude(turn, Conclusion("by-the-gm", clean_line("An ending's title", self.title, _MAX_TITLE), self.victory))
