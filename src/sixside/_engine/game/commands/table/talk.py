"""Table talk, dice that decide nothing, and the oracle."""

from dataclasses import dataclass, replace

from sixside._engine.game.commands.base import GM, MAX_SAYING, ORACLE, Aside
from sixside._engine.game.events import Likelihood, OracleAnswered, RolledAloud, Said
from sixside._engine.game.play import GamePlay
from sixside._engine.rules.dice import Dice, ScriptedDice
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import clean_line, read_words
from sixside._engine.rules.notation import roll_notation

MAX_MESSAGE = 500


@dataclass(frozen=True)
class AskOracle(Aside):
    """Ask the dice a yes-or-no question. The answer is for the players' story, and changes nothing.

    `faces` are real dice: one at even odds, and otherwise two.
    """

    question: str
    likelihood: Likelihood = Likelihood.EVEN
    faces: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        read_words(self, likelihood=Likelihood)

    def topic(self) -> str:
        return ORACLE

    def perform(self, play: GamePlay) -> None:
        play.emit(self._answer(play.stream("oracle")))

    def _answer(self, dice: Dice) -> OracleAnswered:
        question = clean_line("A question", self.question, MAX_SAYING)
        count = 1 if self.likelihood is Likelihood.EVEN else 2
        if self.faces and len(self.faces) != count:
            raise BadInput(f"This question takes {'1 die' if count == 1 else '2 dice'}, not {len(self.faces)}.")
        faces = (ScriptedDice(self.faces) if self.faces else dice).roll(count)
        keep = min if self.likelihood is Likelihood.UNLIKELY else max
        return OracleAnswered(question, self.likelihood, faces, keep(faces))


@dataclass(frozen=True)
class AskOracleInSecret(AskOracle):
    """A GM's question. It leaves the players' oracle, and its dice, as they were."""

    def topic(self) -> str:
        return GM

    def perform(self, play: GamePlay) -> None:
        play.emit(replace(self._answer(play.stream("secret")), secret=True))


@dataclass(frozen=True)
class Say(Aside):
    speaker: str
    text: str

    def topic(self) -> str:
        return f"talk:{self.speaker}"

    def perform(self, play: GamePlay) -> None:
        play.emit(Said(self.speaker, clean_line("A message", self.text, MAX_MESSAGE)))


@dataclass(frozen=True)
class RollAloud(Aside):
    """Roll any dice notation, for the table's own purposes. A `secret` roll can be shown `to` one hero."""

    speaker: str
    expression: str
    secret: bool = False
    to: str | None = None

    def topic(self) -> str:
        return GM if self.secret else f"talk:{self.speaker}"

    def perform(self, play: GamePlay) -> None:
        shown_to = play.world.hero(self.to).name if self.to else None
        dice = play.stream("secret" if self.secret else "aloud")
        play.emit(RolledAloud(self.speaker, roll_notation(self.expression, dice), self.secret, shown_to))
