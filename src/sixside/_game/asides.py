"""Commands that are about the table rather than in the story."""

from dataclasses import dataclass, replace

from sixside._rules.dice import Dice
from sixside._rules.names import clean_line, read_words
from sixside._rules.notation import roll_notation

from .events import ControlSet, Likelihood, OracleAnswered, RolledAloud, Said
from .moves import GM, MAX_SAYING, ORACLE, UNDO, Aside, Move
from .state import Control, State
from .turn import Turn

MAX_MESSAGE = 500


@dataclass(frozen=True)
class AskOracle(Aside):
    """Ask the dice a yes-or-no question. The answer is for the players' story, and changes nothing."""

    question: str
    likelihood: Likelihood = Likelihood.EVEN

    def __post_init__(self) -> None:
        read_words(self, likelihood=Likelihood)

    def topic(self) -> str:
        return ORACLE

    def perform(self, turn: Turn) -> None:
        turn.emit(self._answer(turn.stream("oracle")))

    def _answer(self, dice: Dice) -> OracleAnswered:
        question = clean_line("A question", self.question, MAX_SAYING)
        faces = dice.roll(1 if self.likelihood is Likelihood.EVEN else 2)
        keep = min if self.likelihood is Likelihood.UNLIKELY else max
        return OracleAnswered(question, self.likelihood, faces, keep(faces))


@dataclass(frozen=True)
class AskOracleInSecret(AskOracle):
    """A GM's question. It leaves the players' oracle, and its dice, as they were."""

    def topic(self) -> str:
        return GM

    def perform(self, turn: Turn) -> None:
        turn.emit(replace(self._answer(turn.stream("secret")), secret=True))


@dataclass(frozen=True)
class Say(Aside):
    speaker: str
    text: str

    def topic(self) -> str:
        return f"talk:{self.speaker}"

    def perform(self, turn: Turn) -> None:
        turn.emit(Said(self.speaker, clean_line("A message", self.text, MAX_MESSAGE)))


@dataclass(frozen=True)
class RollAloud(Aside):
    """Roll any dice notation, for the table's own purposes. A `secret` roll can be shown `to` one hero."""

    speaker: str
    expression: str
    secret: bool = False
    to: str | None = None

    def topic(self) -> str:
        return GM if self.secret else f"talk:{self.speaker}"

    def perform(self, turn: Turn) -> None:
        shown_to = turn.world.hero(self.to).name if self.to else None
        dice = turn.stream("secret" if self.secret else "aloud")
        turn.emit(RolledAloud(self.speaker, roll_notation(self.expression, dice), self.secret, shown_to))


@dataclass(frozen=True)
class SetControl(Aside):
    """Hand a hero to a bot or take them back, and say whether their player types in real dice."""

    hero: str
    bot: bool = False
    real_dice: bool = False

    def topic(self) -> str:
        return f"control:{self.hero}"

    def why_not(self, state: State) -> str | None:
        same = state.story.controls[state.world.hero(self.hero).name] == Control(self.bot, self.real_dice)
        return f"{self.hero} is played that way already." if same else None

    def perform(self, turn: Turn) -> None:
        turn.emit(ControlSet(self.hero, Control(self.bot, self.real_dice)))


@dataclass(frozen=True)
class EnterDice(Move):
    """The faces of the real dice that were asked for. With none, the computer rolls them."""

    hero: str
    faces: tuple[int, ...] = ()

    def why_not(self, state: State) -> str | None:
        request = state.story.request
        if request is None or request.hero != self.hero:
            return f"{self.hero} has not been asked to roll."
        if self.faces and len(self.faces) != request.count:
            return f"This roll takes {request.count} {'die' if request.count == 1 else 'dice'}, not {len(self.faces)}."
        impossible = [face for face in self.faces if not 1 <= face <= 6]
        return f"A d6 cannot show {impossible[0]}: its faces are 1 to 6." if impossible else None


@dataclass(frozen=True)
class Undo(Move):
    """Take back the last command and all that followed from it."""

    def topic(self) -> str:
        return UNDO
