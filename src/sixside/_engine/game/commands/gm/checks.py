"""A human GM's answers to players' ideas, and the checks that they call for."""

from collections import Counter
from dataclasses import dataclass

from sixside._engine.game.asked import call_off, has_turn
from sixside._engine.game.commands.base import MAX_SAYING, MAX_TELLING, Ruling
from sixside._engine.game.events import Narrated
from sixside._engine.game.gm_events import CheckCalled, ProposalAnswered
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import Ask, State
from sixside._engine.rules.attempts import Purpose, Task
from sixside._engine.rules.checks import Edge
from sixside._engine.rules.effects import Status
from sixside._engine.rules.errors import require_range
from sixside._engine.rules.names import clean_line, clean_text, look_up
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.talents import Attribute

MAX_ASKS = 20


@dataclass(frozen=True)
class AnswerProposal(Ruling):
    """Say yes or no with no roll. On that hero's turn in a fight, a yes takes the turn."""

    hero: str
    works: bool
    text: str = ""

    def why_not(self, state: State) -> str | None:
        return None if self.hero in state.story.proposals else f"{self.hero} is not waiting for an answer."

    def takes_turn(self, state: State) -> bool:
        return self.works and has_turn(state, self.hero) and not state.story.request

    def perform(self, play: GamePlay) -> None:
        play.emit(ProposalAnswered(self.hero, self.works))
        if self.text.strip():
            play.emit(Narrated(clean_text("An answer", self.text, MAX_TELLING)))


@dataclass(frozen=True)
class AskCheck(Ruling):
    """Call for a success roll from each of `heroes`. Whoever fails takes `damage` and `effect`.

    It waits behind any roll that they have yet to make. Asked of one hero, it `answers` their proposal; on their turn
    in a fight, the roll then takes the turn. Unless told, it does so if they have no other roll waiting.
    """

    heroes: tuple[str, ...]
    attribute: Attribute
    what: str = ""
    skill: str | None = None
    grade: Grade = Grade.STANDARD
    difficulty: int | None = None
    bonus: int = 0
    edge: Edge = Edge.NONE
    damage: int = 0
    effect: Status | None = None
    answers: bool | None = None

    def why_not(self, state: State) -> str | None:
        require_range("A bonus", self.bonus, -5, 5)
        require_range("A difficulty", self.difficulty or 0, -10, 20)
        require_range("Damage", self.damage, 0, 50)
        if self.difficulty is not None and not state.rules.table:
            return "The d6 rules have no difficulty. Use a grade."
        if down := [name for name in self.heroes if state.world.hero(name) not in state.world.standing_heroes]:
            return f"{down[0]} cannot roll just now."
        waiting = Counter(hero for hero, _ in state.story.asks)
        if busy := [name for name in self.heroes if waiting[name] >= MAX_ASKS]:
            return f"{busy[0]} has {MAX_ASKS} rolls waiting already."
        return None if self.heroes else "Say who is to roll."

    def _answers(self, state: State) -> bool:
        hero, story = self.heroes[0], state.story
        if set(self.heroes) != {hero} or hero not in story.proposals:
            return False
        unsaid = hero not in story.asked or self.what == story.proposals[hero]
        return unsaid if self.answers is None else self.answers

    def asked(self, state: State) -> Task:
        what = (
            clean_line("A check", self.what, MAX_SAYING)
            if self.what.strip()
            else f"Roll {state.rules.pack.name_of(self.attribute)}"
        )
        skill = look_up("skill", self.skill, state.adventure.skills) if self.skill else None
        return Task(
            Purpose.TRAP if self.damage or self.effect else Purpose.CHECK,
            self.attribute,
            what,
            skill=skill.id if skill else None,
            grade=self.grade,
            difficulty=self.difficulty,
            bonus=self.bonus,
            sight=bool(skill and skill.sight),
            edge=self.edge,
        )

    def perform(self, play: GamePlay) -> None:
        state, heroes = play.state, tuple(dict.fromkeys(self.heroes))
        answers = self._answers(state)
        ask = Ask(self.asked(state), self.damage, self.effect, answers and has_turn(state, heroes[0]))
        play.emit(CheckCalled(heroes, ask, answers))


@dataclass(frozen=True)
class DropCheck(Ruling):
    """Stop waiting for a hero's roll."""

    hero: str

    def why_not(self, state: State) -> str | None:
        return None if self.hero in state.story.asked else f"{self.hero} has not been asked to roll."

    def perform(self, play: GamePlay) -> None:
        call_off(play, self.hero)
