"""Running one command, and then the GM, until the players must decide again."""

from collections.abc import Sequence

from sixside._rules.events import Event
from sixside._rules.fight import end_turn

from .asides import Aside, EnterDice
from .events import DiceEntered, DiceRequested
from .gm import Step, next_step
from .moves import Command
from .state import State
from .turn import DiceNeeded, Turn


class Run:
    def __init__(self, state: State, seed: int) -> None:
        self.state, self._seed = state, seed
        self.events: list[Event] = []

    def command(self, command: Command, waiting: Command | None) -> None:
        if isinstance(command, EnterDice):
            self._finish_roll(command, waiting)
        else:
            self.step(_performing(command), for_command=True)
        self.settle()

    def settle(self) -> None:
        while step := next_step(self.state):
            self.step(step)

    def step(
        self, step: Step, *, for_command: bool = False, typist: str | None = None, typed: Sequence[int] = ()
    ) -> None:
        turn = Turn(self.state, self._seed, typist, typed)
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
        faces = list(entered.faces)

        def accept(turn: Turn) -> None:
            turn.emit(DiceEntered())
            faces.extend(() if faces else turn.stream(f"roller:{request.hero}").roll(request.count))

        self.step(accept)
        step = _performing(waiting) if waiting else next_step(self.state)
        assert step
        self.step(step, for_command=waiting is not None, typist=request.hero, typed=(*request.rolled, *faces))


def _performing(command: Command) -> Step:
    def perform(turn: Turn) -> None:
        takes_turn = turn.world.fight and not isinstance(command, Aside)
        command.perform(turn)
        if takes_turn and turn.world.fight:
            end_turn(turn)

    return perform
