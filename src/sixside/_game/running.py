"""Running one command, and then the GM, until the players must decide again."""

from sixside._rules.actions import Action
from sixside._rules.events import Event
from sixside._rules.fight import end_turn

from .asides import EnterDice
from .events import DiceEntered, DiceRequested
from .gm import Step, next_step
from .gm_events import Interrupted
from .legality import why_illegal
from .moves import Command, Ruling
from .state import State
from .turn import DiceNeeded, Turn, Typed


class Run:
    def __init__(self, state: State, seed: int) -> None:
        self.state, self._seed = state, seed
        self.events: list[Event] = []

    def command(self, command: Command, waiting: Command | None) -> None:
        if isinstance(command, EnterDice):
            self._finish_roll(command, waiting)
        else:
            self.step(_performing(command), for_command=True)

    def settle(self) -> None:
        while step := next_step(self.state):
            self.step(step)

    def step(self, step: Step, typed: Typed | None = None, *, for_command: bool = False) -> None:
        turn = Turn(self.state, self._seed, typed)
        try:
            step(turn)
        except DiceNeeded as need:
            turn = Turn(self.state, self._seed)
            turn.emit(DiceRequested(need.request, for_command))
        self.state = turn.state
        self.events += turn.events

    def _finish_roll(self, entered: EnterDice, waiting: Command | None) -> None:
        request = self.state.story.request
        assert request
        self.step(lambda turn: turn.emit(DiceEntered()))
        typed = Typed(request.hero, request.rolled + entered.faces, rest_rolled=not entered.faces)
        if waiting is None and (step := next_step(self.state)):
            self.step(step, typed)
        # What others did meanwhile may have taken the chance away.
        elif waiting and not why_illegal(self.state, waiting):
            self.step(_performing(waiting), typed, for_command=True)


def _performing(command: Command) -> Step:
    def perform(turn: Turn) -> None:
        takes_turn = turn.world.actor and (isinstance(command, Action) or command.takes_turn(turn.state))
        if isinstance(command, Ruling) and command.interrupts:
            turn.emit(Interrupted())
        command.perform(turn)
        if takes_turn and turn.world.fight:
            end_turn(turn)

    return perform
