"""Answering a puzzle: by wit, with hints, by a roll, or not at all."""

from dataclasses import dataclass

from sixside._engine.adventure.model import Puzzle
from sixside._engine.game.answers import is_among
from sixside._engine.game.automatic_gm import follow, open_puzzle
from sixside._engine.game.commands.base import MAX_SAYING, Move, why_no_help
from sixside._engine.game.events import Answered, ChoiceMade, HintGiven, Pondered, PuzzleClosed
from sixside._engine.game.outcomes import task_for, unfold
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.rules.attempts import Purpose, Task
from sixside._engine.rules.exploring import pass_time
from sixside._engine.rules.names import clean_line, require_letter

HINT_MINUTES = 10
PONDER = "Work it out"


def is_right(puzzle: Puzzle, typed: str) -> bool:
    return is_among(typed, puzzle.answers)


def the_puzzle(state: State) -> Puzzle:
    puzzle = open_puzzle(state)
    assert puzzle
    return puzzle


def hints_left(state: State) -> int:
    puzzle = open_puzzle(state)
    return len(puzzle.hints) - state.story.memory.hints if puzzle else 0


def give_hint(play: GamePlay) -> None:
    play.emit(HintGiven(play.state.fill(the_puzzle(play.state).hints[play.story.memory.hints]), for_puzzle=True))


def _close(play: GamePlay, puzzle: Puzzle, *, solved: bool, actors: tuple[str, ...] = ()) -> None:
    way_out = unfold(play, puzzle.solved if solved else puzzle.failed, actors)
    play.emit(PuzzleClosed(way_out.go if way_out else None))
    follow(play, way_out)


@dataclass(frozen=True)
class _PuzzleMove(Move):
    def why_not(self, state: State) -> str | None:
        return None if open_puzzle(state) else "There is no puzzle here."


@dataclass(frozen=True)
class Answer(_PuzzleMove):
    text: str

    def why_not(self, state: State) -> str | None:
        require_letter("An answer", self.text)
        clean_line("An answer", self.text, MAX_SAYING)
        return super().why_not(state)

    def perform(self, play: GamePlay) -> None:
        puzzle, text = the_puzzle(play.state), clean_line("An answer", self.text, MAX_SAYING)
        right = is_right(puzzle, text)
        tries_left = puzzle.tries - play.story.memory.wrong_answers - (not right)
        play.emit(Answered(text, right, tries_left))
        way_out = None if right else unfold(play, puzzle.wrong)
        if right or not tries_left:
            _close(play, puzzle, solved=right)
        else:
            follow(play, way_out)


@dataclass(frozen=True)
class AskHint(_PuzzleMove):
    def why_not(self, state: State) -> str | None:
        return super().why_not(state) or (None if hints_left(state) else "There are no more hints.")

    def perform(self, play: GamePlay) -> None:
        give_hint(play)
        pass_time(play, HINT_MINUTES)


@dataclass(frozen=True)
class Ponder(_PuzzleMove):
    """Let a hero work the puzzle out with a roll. The party has one such try."""

    hero: str
    helper: str | None = None

    def why_not(self, state: State) -> str | None:
        if reason := super().why_not(state):
            return reason
        if state.story.memory.pondered:
            return "The party has had its roll for this puzzle."
        return why_no_help(state, self.hero, self.helper, allowed=not the_puzzle(state).roll.alone)

    def task(self, state: State) -> Task:
        return task_for(state, the_puzzle(state).roll, Purpose.CHECK, PONDER, self.helper)

    def perform(self, play: GamePlay) -> None:
        puzzle = the_puzzle(play.state)
        play.check_name = "(puzzle)"
        play.emit(ChoiceMade(PONDER, self.hero, self.helper))
        solved = play.attempt(self.hero, self.task(play.state)).success
        play.emit(Pondered(self.hero, puzzle.answers[0] if solved else None))
        if solved:
            _close(play, puzzle, solved=True, actors=tuple(filter(None, (self.hero, self.helper))))


@dataclass(frozen=True)
class GiveUp(_PuzzleMove):
    def perform(self, play: GamePlay) -> None:
        play.emit(ChoiceMade("Give up on the puzzle"))
        _close(play, the_puzzle(play.state), solved=False)
