"""Running one command, and then the GM, until the players must decide again."""

from sixside._engine.rules.actions import Action
from sixside._engine.rules.events import Event, Rolled
from sixside._engine.rules.fight import end_turn

from .automatic_gm import Step, face_trap, next_step
from .commands.base import Command, Ruling
from .commands.player.dice import EnterDice, RollAsked
from .events import DiceEntered, DiceRequested, RequestChanged, RollCalledOff
from .legality import why_illegal
from .outcomes import spring_ambushes
from .play import DiceNeeded, GamePlay, Typed
from .state import State


class Run:
    """`waiting` is the command that any real dice which have been asked for will finish."""

    def __init__(self, state: State, seed: int, waiting: Command | None = None) -> None:
        self.state, self._seed, self._waiting = state, seed, waiting
        self.events: list[Event] = []

    def command(self, command: Command) -> None:
        if isinstance(command, EnterDice):
            self._finish_roll(command.faces, rest_rolled=not command.faces)
            return
        if isinstance(command, Ruling) and command.interrupts:
            self._roll_what_waits()
            # Those dice may have ended the turn, the fight or the adventure.
            if why_illegal(self.state, command):
                return
        self.step(_performing(command), command=command)

    def settle(self) -> None:
        if self.state.story.request and not any(isinstance(event, DiceRequested) for event in self.events):
            self._review_request()
        while step := next_step(self.state):
            self.step(step)

    def step(self, step: Step, typed: Typed | None = None, *, command: Command | None = None) -> None:
        play = GamePlay(self.state, self._seed, typed)
        try:
            step(play)
            spring_ambushes(play)
        except DiceNeeded as need:
            play = GamePlay(self.state, self._seed)
            play.emit(DiceRequested(need.request, for_command=command is not None))
            self._waiting = command
        self.state = play.state
        self.events += play.events

    def _emit(self, event: Event) -> None:
        self.step(lambda play: play.emit(event))

    def _finish_roll(self, faces: tuple[int, ...] = (), *, rest_rolled: bool = False, afresh: bool = False) -> None:
        request, waiting = self.state.story.request, self._waiting
        assert request
        self._emit(DiceEntered())
        typed = Typed(request.hero, faces if afresh else request.rolled + faces, rest_rolled)
        if waiting is None and (step := next_step(self.state)):
            self.step(step, typed)
        # What others did meanwhile may have taken the chance away.
        elif waiting and not why_illegal(self.state, waiting):
            self.step(_performing(waiting), typed, command=waiting)

    def _roll_what_waits(self) -> None:
        if self.state.story.request:
            self._finish_roll(rest_rolled=True)
        while facing := self.state.story.visit.facing_trap:
            self.step(face_trap, Typed(facing[0], rest_rolled=True))

    def _review_request(self) -> None:
        """Something else has happened while dice were awaited. The roll may now be different, certain, or void."""
        request, trial = self.state.story.request, Run(self.state, self._seed, self._waiting)
        assert request
        trial._finish_roll()
        if trial.state.story.request == request:
            return
        # Faces that were rolled for the old roll mean nothing to the new one.
        trial = Run(self.state, self._seed, self._waiting)
        trial._finish_roll(afresh=True)
        if changed := trial.state.story.request:
            self._emit(RequestChanged(changed))
            return
        # A check that the GM called for waits on, unless the GM has called it off in so many words.
        if not (isinstance(self._waiting, RollAsked) or any(isinstance(event, Rolled) for event in trial.events)):
            self._emit(RollCalledOff(request.hero))
        self.state = trial.state
        self.events += trial.events


def _performing(command: Command) -> Step:
    def perform(play: GamePlay) -> None:
        takes_turn = play.world.actor and (isinstance(command, Action) or command.takes_turn(play.state))
        command.perform(play)
        if takes_turn and play.world.fight:
            end_turn(play)

    return perform
