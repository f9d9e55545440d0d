"""Between a human GM and one hero: "I try to...", and the checks that the GM calls for."""

from collections import Counter
from dataclasses import dataclass

from sixside._rules.attempts import Purpose, Task
from sixside._rules.checks import Edge
from sixside._rules.effects import Status
from sixside._rules.errors import require_range
from sixside._rules.events import Cause
from sixside._rules.fight import end_turn
from sixside._rules.names import clean_line, clean_text, look_up
from sixside._rules.tables import Grade
from sixside._rules.talents import Attribute

from .events import ChoiceMade, Narrated, RollCalledOff
from .gm_events import CheckCalled, CheckClosed, ProposalAnswered, ProposalLapsed, Proposed
from .moves import MAX_SAYING, MAX_TELLING, Aside, Move, Ruling
from .state import Ask, State
from .turn import Turn

MAX_ASKS = 20


def _has_turn(state: State, hero: str) -> bool:
    return state.world.actor is state.world.hero(hero)


@dataclass(frozen=True)
class Propose(Aside):
    """Tell a human GM what a hero tries. It replaces what they last proposed."""

    hero: str
    text: str

    def topic(self) -> str:
        return f"talk:{self.hero}"

    def why_not(self, state: State) -> str | None:
        story = state.story
        if not (story.gm.human and story.begun and not story.ending):
            return "There is no GM waiting to hear that."
        return None if state.world.hero(self.hero).hp else f"{self.hero} is knocked out."

    def perform(self, turn: Turn) -> None:
        turn.emit(Proposed(self.hero, clean_line("An idea", self.text, MAX_SAYING)))


@dataclass(frozen=True)
class AnswerProposal(Ruling):
    """Say yes or no with no roll. On that hero's turn in a fight, a yes takes the turn."""

    hero: str
    works: bool
    text: str = ""

    def why_not(self, state: State) -> str | None:
        return None if self.hero in state.story.proposals else f"{self.hero} is not waiting for an answer."

    def takes_turn(self, state: State) -> bool:
        return self.works and _has_turn(state, self.hero) and not state.story.request

    def perform(self, turn: Turn) -> None:
        turn.emit(ProposalAnswered(self.hero, self.works))
        if self.text.strip():
            turn.emit(Narrated(clean_text("An answer", self.text, MAX_TELLING)))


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
        what = clean_line("A check", self.what, MAX_SAYING) if self.what.strip() else f"Roll {self.attribute}"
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

    def perform(self, turn: Turn) -> None:
        state, heroes = turn.state, tuple(dict.fromkeys(self.heroes))
        answers = self._answers(state)
        ask = Ask(self.asked(state), self.damage, self.effect, answers and _has_turn(state, heroes[0]))
        turn.emit(CheckCalled(heroes, ask, answers))


@dataclass(frozen=True)
class DropCheck(Ruling):
    """Stop waiting for a hero's roll."""

    hero: str

    def why_not(self, state: State) -> str | None:
        return None if self.hero in state.story.asked else f"{self.hero} has not been asked to roll."

    def perform(self, turn: Turn) -> None:
        turn.emit(RollCalledOff(self.hero, turn.story.asked[self.hero].task.what))
        turn.emit(CheckClosed(self.hero))


@dataclass(frozen=True)
class RollAsked(Move):
    """Make the roll that the GM called for."""

    any_turn = True

    hero: str

    def topic(self) -> str:
        return f"hero:{self.hero}"

    def why_not(self, state: State) -> str | None:
        return None if self.hero in state.story.asked else f"{self.hero} has not been asked to roll."

    def takes_turn(self, state: State) -> bool:
        return state.story.asked[self.hero].takes_turn and _has_turn(state, self.hero)

    def task(self, state: State) -> Task:
        return state.story.asked[self.hero].task

    def perform(self, turn: Turn) -> None:
        ask = turn.story.asked[self.hero]
        turn.deed = f"(asked of {self.hero})"
        turn.emit(ChoiceMade(ask.task.what, self.hero))
        turn.emit(CheckClosed(self.hero))
        if not turn.attempt(self.hero, ask.task).success:
            turn.hurt(self.hero, ask.damage, Cause.STORY)
            if ask.effect:
                turn.afflict(self.hero, ask.effect)


def roll_next_asked(turn: Turn) -> None:
    """For when no GM is left to wait for it."""
    roll = RollAsked(next(iter(turn.story.asked)))
    if not turn.world.hero(roll.hero).hp:
        DropCheck(roll.hero).perform(turn)
        return
    takes_turn = roll.takes_turn(turn.state)
    roll.perform(turn)
    if takes_turn:
        end_turn(turn)


def lapse_proposals(turn: Turn) -> None:
    for hero, text in turn.story.proposals.items():
        turn.emit(ProposalLapsed(hero, text))
