"""One step of a game in the making, and where its dice come from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sixside._engine.adventure.outcomes import Outcome
from sixside._engine.rules.attempts import Attempt, Purpose
from sixside._engine.rules.checks import Result
from sixside._engine.rules.dice import Dice, OutOfDice, ScriptedDice, SeededDice
from sixside._engine.rules.events import Event, Rolled
from sixside._engine.rules.notation import MAX_DICE
from sixside._engine.rules.play import Play
from sixside._engine.rules.tables import CRITICAL, FAILURE, MISHAP, SUCCESS

from .clocks import counted
from .events import DiceDrawn, StoryEvent, TotalRequest
from .gm_events import TwistRaised
from .mend_events import AdventureMended
from .state import DiceRequest, State, Twist


class DiceNeeded(Exception):
    """A step cannot finish without real dice. It is dropped whole, and run again once they are typed in."""

    def __init__(self, request: DiceRequest) -> None:
        self.request = request


@dataclass(frozen=True)
class Typed:
    """The real dice that `hero` has given for one step. With `rest_rolled`, the computer rolls any more it takes."""

    hero: str | None = None
    faces: tuple[int, ...] = ()
    rest_rolled: bool = False


_NOTHING_TYPED = Typed()
_HANDFUL = 10


class GamePlay(Play):
    """`check_name` names the story check being made. `ambushes` are outcomes whose fights start as the step ends."""

    def __init__(self, state: State, seed: int, typed: Typed | None = None) -> None:
        self.typed = typed or _NOTHING_TYPED
        super().__init__(state.rules, state.world, ScriptedDice(self.typed.faces))
        self.adventure, self.story, self.seed = state.adventure, state.story, seed
        self._state, self.check_name = state, ""
        self.ambushes: list[Outcome] = []
        # Nobody can be asked for dice before the story begins, or while others are awaited.
        self._may_ask = state.story.begun and not state.story.request

    @property
    def state(self) -> State:
        if self._state.world is not self.world or self._state.story is not self.story:
            self._state = State(self.adventure, self.rules, self.world, self.story)
        return self._state

    def emit(self, event: Event) -> None:
        if isinstance(event, StoryEvent):
            self.story = event.update(self.story)
        super().emit(event)

    def take_up(self, event: AdventureMended) -> None:
        self.adventure = event.after(self.adventure)
        self._state = replace(self._state, adventure=self.adventure)
        self.emit(event)

    def count(self, name: str, value: int) -> None:
        self.emit(counted(self.state, name, value))

    def fill_stake(self, filled: int) -> None:
        if stake := self.world.the_fight().stake:
            self.count(stake.clock, filled)

    def twisted(self, attempt: Attempt, result: Result) -> Result:
        # Patching up is one tap, so it does not wait for the GM.
        if not (self.story.gm.human and result.outcome in (MISHAP, CRITICAL)) or self.story.patching:
            return result
        self.turn_waits = self.world.actor is not None and not self.check_name
        self.emit(TwistRaised(twist := Twist(attempt, result.mishap, self.turn_waits)))
        # A blow that is held back counts for now as one that did not land.
        success = result.success != twist.holds_a_blow
        return replace(result, outcome=SUCCESS if success else FAILURE, success=success)

    def dice(self, roller: str, attempt: Attempt | None = None) -> Dice:
        if attempt and attempt.task.purpose is Purpose.CONTEST:
            # A rival may share a hero's name, but not their dice.
            return self.stream(f"rival:{roller}")
        seeded = self._seeded(roller, attempt)
        if self._has_real_dice(roller):
            # Only a contest has a hero roll twice in one step.
            tied = any(isinstance(event, Rolled) and event.attempt.who == roller for event in self.events)
            request = DiceRequest(roller, 0, attempt, self.typed.faces, tied)
            return _RealDice(self._dice, seeded if self.typed.rest_rolled else None, request)
        return seeded

    def _has_real_dice(self, roller: str) -> bool:
        control = self.story.controls.get(roller)
        return roller == self.typed.hero or bool(control and control.real_dice and not control.bot)

    def roller_among(self, actors: Sequence[str]) -> str | None:
        """The hero who acts rolls. What falls on the whole party is rolled by anyone with real dice, or else the GM."""
        holders = (hero.name for hero in self.world.heroes if self._may_ask and self._has_real_dice(hero.name))
        return actors[0] if actors else next(holders, None)

    def dice_for_total(self, stream: str, roller: str | None, what: str) -> Dice:
        """The dice for a table or an amount."""
        seeded = self.stream(stream)
        if not (roller and self._may_ask and self._has_real_dice(roller)):
            return seeded
        request = TotalRequest(roller, 0, None, self.typed.faces, what=what)
        return _SixSided(_RealDice(self._dice, seeded if self.typed.rest_rolled else None, request), seeded)

    def _seeded(self, roller: str, attempt: Attempt | None) -> Dice:
        # A stream for each roller, and for each story check whoever makes it: after an undo, neither doing
        # something else first nor sending another hero changes the dice.
        if attempt and attempt.task.purpose in (Purpose.CHECK, Purpose.PARLEY):
            return self.stream(f"check:{self.story.visit.scene}:{self.check_name}")
        return self.stream(f"roller:{roller}")

    def stream(self, name: str) -> Dice:
        return _Stream(self, name)


class Trial(GamePlay):
    """A step that is only tried, to see what it would change. Written dice all show 1, which tells of no real roll."""

    def __init__(self, state: State) -> None:
        super().__init__(state, 0)

    def dice_for_total(self, stream: str, roller: str | None, what: str) -> Dice:
        return ScriptedDice((1,) * MAX_DICE)


@dataclass(frozen=True)
class _SixSided:
    """Players are asked only for the dice that this game needs them to own: a handful of d6."""

    real: Dice
    otherwise: Dice

    def roll(self, count: int, sides: int = 6, *, decisive: bool = True) -> tuple[int, ...]:
        return (self.real if sides == 6 and count <= _HANDFUL else self.otherwise).roll(count, sides)


@dataclass(frozen=True)
class _Stream:
    play: GamePlay
    name: str

    def roll(self, count: int, sides: int = 6, *, decisive: bool = True) -> tuple[int, ...]:
        dice = SeededDice(self.play.seed, self.name, self.play.story.drawn.get(self.name, 0))
        faces = dice.roll(count, sides)
        self.play.emit(DiceDrawn(self.name, dice.drawn))
        return faces


@dataclass
class _RealDice:
    typed: Dice
    otherwise: Dice | None
    request: DiceRequest

    def roll(self, count: int, sides: int = 6, *, decisive: bool = True) -> tuple[int, ...]:
        # Any more dice for this roll are the extra ones of double 6s.
        request, self.request = self.request, replace(self.request, tied=False)
        try:
            return self.typed.roll(count, sides)
        except OutOfDice:
            if self.otherwise:
                return self.otherwise.roll(count, sides)
            raise DiceNeeded(replace(request, count=count)) from None
