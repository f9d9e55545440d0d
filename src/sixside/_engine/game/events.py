"""What happened in the story. The rules have events of their own."""

from dataclasses import dataclass, field

from sixside._engine.rules.copying import replace
from sixside._engine.rules.events import Event
from sixside._engine.rules.items import Item
from sixside._engine.rules.names import Word
from sixside._engine.rules.notation import Roll
from sixside._engine.rules.pictures import Picture
from sixside._engine.rules.plan_events import StakeFilled
from sixside._engine.rules.world import Side, Verdict, World

from .state import Aim as Aim
from .state import Conclusion, Control, DiceRequest, Made, Patching, Story, Visit


@dataclass(frozen=True)
class StoryEvent(Event):
    def update(self, story: Story) -> Story:
        return story


@dataclass(frozen=True)
class SceneEntered(StoryEvent):
    scene: str
    title: str
    previous: str | None
    dark: bool

    def update(self, story: Story) -> Story:
        story = replace(story, visit=Visit(self.scene, self.previous, surprised=story.surprised), surprised=None)
        return story.remember(visits=story.memory.visits + 1)


@dataclass(frozen=True)
class Narrated(StoryEvent):
    text: str


@dataclass(frozen=True)
class ChoiceMade(StoryEvent):
    label: str
    hero: str | None = None
    helper: str | None = None

    def update(self, story: Story) -> Story:
        return story.shine_on(self.hero)


@dataclass(frozen=True)
class ChoiceSettled(StoryEvent):
    choice: str
    made: Made

    def update(self, story: Story) -> Story:
        return story.remember(made={**story.memory.made, self.choice: self.made})


@dataclass(frozen=True)
class FlagSet(StoryEvent):
    flag: str
    value: int

    def update(self, story: Story) -> Story:
        return replace(story, flags={**story.flags, self.flag: self.value})


@dataclass(frozen=True)
class ClockSet(StoryEvent):
    """A clock that is out of sight has no `title`."""

    clock: str
    filled: int
    size: int
    title: str = ""

    def update(self, story: Story) -> Story:
        struck = story.struck if self.filled >= self.size else story.struck - {self.clock}
        return replace(story, flags={**story.flags, self.clock: self.filled}, struck=struck)

    def apply(self, world: World) -> World:
        staked = world.fight and world.fight.stake and world.fight.stake.clock == self.clock
        return StakeFilled(self.filled).apply(world) if staked else world


@dataclass(frozen=True)
class ClockStruck(StoryEvent):
    clock: str

    def update(self, story: Story) -> Story:
        return replace(story, struck=story.struck | {self.clock})


@dataclass(frozen=True)
class SurpriseSet(StoryEvent):
    side: Side

    def update(self, story: Story) -> Story:
        return replace(story.note(surprised=self.side), surprised=self.side)


@dataclass(frozen=True)
class TrapSprung(StoryEvent):
    heroes: tuple[str, ...]

    def update(self, story: Story) -> Story:
        return story.remember(trap_sprung=True).note(facing_trap=self.heroes)


@dataclass(frozen=True)
class TrapFaced(StoryEvent):
    hero: str

    def update(self, story: Story) -> Story:
        return story.note(facing_trap=tuple(name for name in story.visit.facing_trap if name != self.hero))


@dataclass(frozen=True)
class EncounterBegan(StoryEvent):
    def update(self, story: Story) -> Story:
        return replace(story.note(fought=True, in_written_fight=True, surprised=None), surprised=None)


@dataclass(frozen=True)
class RoundTold(StoryEvent):
    number: int

    def update(self, story: Story) -> Story:
        return story.note(round_told=self.number)


@dataclass(frozen=True)
class EncounterEnded(StoryEvent):
    verdict: Verdict
    leads_to: str | None

    def update(self, story: Story) -> Story:
        if self.verdict in (Verdict.WON, Verdict.SETTLED):
            story = story.remember(fight_over=True, onward=self.leads_to)
        return story.note(leaving=self.leads_to, in_written_fight=False)


@dataclass(frozen=True)
class PuzzlePosed(StoryEvent):
    question: str

    def update(self, story: Story) -> Story:
        return story.note(puzzle_posed=True)


@dataclass(frozen=True)
class Answered(StoryEvent):
    text: str
    right: bool
    tries_left: int

    def update(self, story: Story) -> Story:
        return story.remember(wrong_answers=story.memory.wrong_answers + (not self.right))


@dataclass(frozen=True)
class Pondered(StoryEvent):
    """`answer` is given where the hero worked it out."""

    hero: str
    answer: str | None

    def update(self, story: Story) -> Story:
        return story.remember(pondered=True)


@dataclass(frozen=True)
class HintGiven(StoryEvent):
    text: str
    for_puzzle: bool

    def update(self, story: Story) -> Story:
        return story.remember(hints=story.memory.hints + self.for_puzzle)


@dataclass(frozen=True)
class DangerSensed(StoryEvent):
    """`ways` are the labels of the choices that can lead straight to a fight or a trap."""

    ways: tuple[str, ...]


@dataclass(frozen=True)
class PuzzleClosed(StoryEvent):
    leads_to: str | None

    def update(self, story: Story) -> Story:
        return story.remember(puzzle_closed=True, onward=self.leads_to or story.memory.onward)


@dataclass(frozen=True)
class Improvised(StoryEvent):
    hero: str
    text: str
    aim: Aim
    in_fight: bool

    def update(self, story: Story) -> Story:
        return story.shine_on(self.hero).remember(improvised=story.memory.improvised | {(self.hero, self.in_fight)})


@dataclass(frozen=True)
class AimWon(StoryEvent):
    aim: Aim
    in_fight: bool

    def update(self, story: Story) -> Story:
        return story.remember(aims_won=story.memory.aims_won | {(self.aim, self.in_fight)})


@dataclass(frozen=True)
class PatchingBegan(StoryEvent):
    healers: tuple[str, ...] = ()

    def update(self, story: Story) -> Story:
        return replace(story, patching=Patching(self.healers))


@dataclass(frozen=True)
class Tending(StoryEvent):
    """One try at patching up. Its events run from here to `Tended`, and all the tries are told at `PatchedUp`."""

    hero: str


@dataclass(frozen=True)
class Tended(StoryEvent):
    def update(self, story: Story) -> Story:
        return replace(story, patching=story.patching and replace(story.patching, tries=story.patching.tries + 1))


@dataclass(frozen=True)
class PatchedUp(StoryEvent):
    def update(self, story: Story) -> Story:
        return replace(story, patching=None)


@dataclass(frozen=True)
class Traded(StoryEvent):
    """A purchase, a sale or, where there is a `receiver`, a gift. The events after it move the goods."""

    hero: str
    item: Item
    paid: int = 0
    earned: int = 0
    receiver: str | None = None


class Likelihood(Word):
    LIKELY = "likely"
    EVEN = "even"
    UNLIKELY = "unlikely"


@dataclass(frozen=True)
class OracleAnswered(StoryEvent):
    """`face` is the kept die: 1 is the firmest no, and 6 the firmest yes. A `secret` is for the GM alone."""

    question: str
    likelihood: Likelihood
    dice: tuple[int, ...]
    face: int
    secret: bool = False


@dataclass(frozen=True)
class Said(StoryEvent):
    speaker: str
    text: str


@dataclass(frozen=True)
class RolledAloud(StoryEvent):
    """Dice that decide nothing by themselves. A `secret` roll is for the GM, and any hero that it is shown `to`."""

    speaker: str
    roll: Roll
    secret: bool = False
    to: str | None = None


@dataclass(frozen=True)
class RowDrawn(StoryEvent):
    """A roll on a table, by a hero or else the GM. The events after it are what the `row` does."""

    table: str
    title: str
    row: str
    roll: Roll
    roller: str | None = None
    secret: bool = False


@dataclass(frozen=True)
class AmountRolled(StoryEvent):
    """`amount` is the roll's total, unless that is less than the least there can be."""

    what: str
    roll: Roll
    amount: int
    roller: str | None = None
    secret: bool = False


@dataclass(frozen=True)
class TotalRequest(DiceRequest):
    """The dice are for a table or an amount: `what` ends the sentence "roll 2 dice…"."""

    what: str = field(kw_only=True)


@dataclass(frozen=True)
class ControlSet(StoryEvent):
    hero: str
    control: Control

    def update(self, story: Story) -> Story:
        return replace(story, controls={**story.controls, self.hero: self.control})


@dataclass(frozen=True)
class DiceDrawn(StoryEvent):
    stream: str
    drawn: int

    def update(self, story: Story) -> Story:
        return replace(story, drawn={**story.drawn, self.stream: self.drawn})


@dataclass(frozen=True)
class DiceRequested(StoryEvent):
    """Play waits for real dice: to finish the last command or, failing `for_command`, the GM's next step."""

    request: TotalRequest | DiceRequest
    for_command: bool

    def update(self, story: Story) -> Story:
        return replace(story, request=self.request)


@dataclass(frozen=True)
class RequestChanged(StoryEvent):
    """The same step waits for real dice, but something has changed its roll."""

    request: TotalRequest | DiceRequest

    def update(self, story: Story) -> Story:
        return replace(story, request=self.request)


@dataclass(frozen=True)
class RollCalledOff(StoryEvent):
    """A roll that `hero` was waiting to make is not made. It only tells: the events beside it end the wait."""

    hero: str
    what: str = ""


@dataclass(frozen=True)
class DiceEntered(StoryEvent):
    def update(self, story: Story) -> Story:
        return replace(story, request=None)


@dataclass(frozen=True)
class AdventureEnded(StoryEvent):
    ending: Conclusion

    def update(self, story: Story) -> Story:
        return replace(story, ending=self.ending)


@dataclass(frozen=True)
class Undone(StoryEvent):
    """These entries of the log no longer count. They stay in it."""

    entries: tuple[int, ...]


@dataclass(frozen=True)
class ArtShown(StoryEvent):
    """One of the adventure's own pictures, by its file's name."""

    file: str
    about: str


@dataclass(frozen=True)
class PictureShown(StoryEvent):
    """A GM's picture, for everyone or `to` one hero."""

    picture: Picture
    to: str | None = None
