"""Being one's own GM: the first scene, the next one, prompts, rolls and fights."""

from dataclasses import dataclass

from sixside._engine.game.asked import has_turn
from sixside._engine.game.commands.base import GM, MAX_SAYING, Aside, Ruling
from sixside._engine.game.commands.player.ideas import skill_for
from sixside._engine.game.commands.table.party import Begin
from sixside._engine.game.events import ChoiceMade, ControlSet, Narrated
from sixside._engine.game.gm_events import GmSet
from sixside._engine.game.menace import Danger, squads_for
from sixside._engine.game.own_events import (
    AloneSet,
    OwnClockSet,
    Prompted,
    SceneChecked,
    TaleOpened,
    ThreadOpened,
    Turnout,
)
from sixside._engine.game.play import GamePlay
from sixside._engine.game.prompts import MAX_LISTED, Drawing, PromptKind, two_dice
from sixside._engine.game.state import Control, Gm, OwnClock, State
from sixside._engine.rules.attempts import Task
from sixside._engine.rules.effects import Status
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import capital, clean_line, read_words, slug
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.talents import Attribute

from .checks import AskCheck
from .fights import send_in, why_no_fight
from .own_clocks import wind
from .solo_lists import shift_tension
from .story import MAX_TITLE, MakeScene

FIRST_CLOCK = 8
# Calm builds towards trouble, and trouble, once it has broken, clears the air.
_TENSION_AFTER = {Turnout.EXPECTED: 1, Turnout.ALTERED: 0, Turnout.INTERRUPTED: -2}
LABELS = {
    PromptKind.PLACE: "A place",
    PromptKind.PERSON: "Someone",
    PromptKind.TROUBLE: "Trouble",
    PromptKind.DISCOVERY: "A discovery",
    PromptKind.RUMOUR: "A rumour",
    PromptKind.MOTIVE: "A motive",
    PromptKind.ERRAND: "An errand",
    PromptKind.WORDS: "Two words",
}


def _open_thread(play: GamePlay, text: str) -> None:
    threads = play.story.solo.threads
    if len(threads) < MAX_LISTED and slug(text) not in map(slug, threads):
        play.emit(ThreadOpened(text))


@dataclass(frozen=True)
class PlayAlone(Aside):
    """Become your own GM, or stop. It begins a game that has heroes, and at an empty table deals a first scene.

    With `real_dice`, you roll for every hero whom no bot plays.
    """

    on: bool = True
    real_dice: bool = False

    def topic(self) -> str:
        return GM

    def why_not(self, state: State) -> str | None:
        return "The adventure is over." if state.story.ending else None

    def perform(self, play: GamePlay) -> None:
        play.emit(AloneSet(self.on))
        if self.on:
            play.emit(GmSet(Gm(human=True)))
        for hero in play.world.heroes if self.real_dice else ():
            if not play.story.controls[hero.name].bot:
                play.emit(ControlSet(hero.name, Control(real_dice=True)))
        if not (self.on and play.world.heroes):
            return
        if not play.story.begun:
            Begin().perform(play)
        story = play.story
        if play.adventure.id == "open-table" and not (story.solo.opened or story.visit.detour or play.world.fight):
            self._open(play)

    def _open(self, play: GamePlay) -> None:
        drawing = Drawing(play, "opening")
        title, text, thread, clock, doom = drawing.row("opening")
        play.emit(TaleOpened())
        MakeScene(title, text).perform(play)
        drawing.note_strangers(quiet=True)
        _open_thread(play, thread)
        # A tale that is carried on may have a deadline already.
        if not any(each.ticks and each.filled < each.size for each in play.story.own_clocks):
            play.emit(OwnClockSet(OwnClock(clock, FIRST_CLOCK, about=doom, ticks=True)))


@dataclass(frozen=True)
class NextScene(Ruling):
    """Move on to the scene that is `expected`, or with none, to wherever the dice say. `faces` are two real dice.

    Each die below the tension is trouble: one alters the scene, and two interrupt it.
    """

    interrupts = True

    expected: str = ""
    faces: tuple[int, ...] = ()

    def why_not(self, state: State) -> str | None:
        return "End the fight first." if state.world.fight else None

    def perform(self, play: GamePlay) -> None:
        expected = self.expected.strip() and capital(clean_line("A scene's title", self.expected, MAX_TITLE))
        drawing, tension = Drawing(play, "scene"), play.story.solo.tension
        faces = two_dice(play, "solo:check", self.faces)
        trouble = sum(face < tension for face in faces)
        turnout = list(Turnout)[trouble]
        if turnout is Turnout.INTERRUPTED:
            title, text = drawing.row("interruption")
        else:
            title, text = (expected, "") if expected else drawing.row("place")
        MakeScene(title).perform(play)
        play.emit(SceneChecked(expected, faces, tension, turnout))
        twist = drawing.text("alteration") if turnout is Turnout.ALTERED else "" if text else drawing.text("detail")
        play.emit(Narrated(f"{capital(text)}\n\n{twist}".strip()))
        drawing.note_strangers()
        shift_tension(play, _TENSION_AFTER[turnout])
        for clock in play.story.own_clocks:
            if clock.ticks:
                wind(play, clock, trouble)


@dataclass(frozen=True)
class DrawPrompt(Ruling):
    """Draw something to make sense of. A person joins the characters, and an errand the threads.

    `faces` are two real dice.
    """

    prompt: PromptKind
    faces: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        read_words(self, prompt=PromptKind)

    def perform(self, play: GamePlay) -> None:
        drawing = Drawing(play, self.prompt)
        parts = drawing.row(self.prompt, self.faces)
        text = ". ".join(map(capital, parts if self.prompt is PromptKind.PLACE else parts[:1]))
        play.emit(Prompted(LABELS[self.prompt], text))
        drawing.note_strangers(quiet=self.prompt is PromptKind.PERSON)
        if self.prompt is PromptKind.ERRAND:
            _open_thread(play, parts[1])


@dataclass(frozen=True)
class TryIt(Ruling):
    """Roll at once for what a hero tries. The words suggest a skill, and its `attribute` unless one is given.

    A failure comes with a price to make sense of. In a fight it takes their turn, and a success distracts an enemy.
    """

    hero: str
    text: str
    attribute: Attribute | None = None
    grade: Grade = Grade.STANDARD

    def __post_init__(self) -> None:
        read_words(self, attribute=Attribute, grade=Grade)

    def task(self, state: State) -> Task:
        skill = skill_for(text := clean_line("What is tried", self.text, MAX_SAYING), state.adventure.skills.values())
        if (attribute := self.attribute or (skill.attribute if skill else None)) is None:
            raise BadInput("Say which attribute that calls on.")
        fitting = skill.id if skill and skill.attribute is attribute else None
        return AskCheck((self.hero,), attribute, text, fitting, self.grade).asked(state)

    def why_not(self, state: State) -> str | None:
        world = state.world
        if world.hero(self.hero) not in world.standing_heroes:
            return f"{self.hero} cannot roll just now."
        if state.story.request or state.story.twists or state.story.visit.facing_trap:
            return "Wait for the roll that is under way."
        self.task(state)
        return f"It is {world.fight.turn}'s turn." if world.fight and not has_turn(state, self.hero) else None

    def takes_turn(self, state: State) -> bool:
        return True

    def perform(self, play: GamePlay) -> None:
        task, drawing = self.task(play.state), Drawing(play, "price")
        play.check_name = "(tried alone)"
        play.emit(ChoiceMade(task.what, self.hero))
        worked = play.attempt(self.hero, task).success
        if play.world.fight:
            for foe in play.world.standing_foes[:1] if worked else ():
                play.afflict(foe.name, Status.DISTRACTED)
        elif not worked:
            play.emit(Prompted("The price", drawing.text("price")))
            drawing.note_strangers()


@dataclass(frozen=True)
class FindFight(Ruling):
    """Have the dice pick enemies from the bestiary, to suit the party as it stands."""

    danger: Danger = Danger.FAIR

    def __post_init__(self) -> None:
        read_words(self, danger=Danger)

    def why_not(self, state: State) -> str | None:
        if not state.adventure.enemies:
            return "This game has no enemies to pick from."
        return "There is a fight already." if state.world.fight else why_no_fight(state)

    def perform(self, play: GamePlay) -> None:
        squads = squads_for(play.world, play.adventure.enemies.values(), self.danger)
        enemies = squads[play.stream("solo:enemies").roll(1, len(squads))[0] - 1]
        drawing = Drawing(play, "fight")
        play.emit(Prompted("The quarrel", drawing.text("quarrel")))
        drawing.note_strangers()
        send_in(play, enemies, None)
