"""A player's own ideas. A human GM hears them; without one, each earns a modest effect, and none can be farmed."""

from collections.abc import Iterable
from dataclasses import dataclass

from sixside._engine.game.automatic_gm import fight_waits, trap_waits
from sixside._engine.game.commands.base import MAX_SAYING, Aside, Move
from sixside._engine.game.events import Aim, AimWon, DangerSensed, HintGiven, Improvised
from sixside._engine.game.gm_events import Proposed
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.rules.attempts import Purpose, Task
from sixside._engine.rules.effects import Boon, Status
from sixside._engine.rules.names import clean_line, listing, read_words, slug
from sixside._engine.rules.tables import CRITICAL
from sixside._engine.rules.talents import Attribute, Skill

from .choices import offers, way_on
from .puzzles import give_hint, hints_left

DISTRACTED_ATTACKS = 2
HAS_A_GM = "This game has a human GM. Tell them what you try."
# Every idea for an aim draws on these dice, so after an undo other words roll the same.
IMPROVISED = "(improvised)"
_BOONS = {Aim.ADVANTAGE: Boon.PREPARATION, Aim.DISTRACTION: Boon.DIVERSION}


def skill_for(text: str, skills: Iterable[Skill]) -> Skill | None:
    """The skill that the first telling word of an idea suggests."""
    by_word = {slug(word): skill for skill in skills for word in (skill.id, *skill.words)}
    for word in slug(text).split("-"):
        stem = word.removesuffix("ing").removesuffix("s")
        for form in (word, stem, stem + "e", stem[:-1] if word.endswith(("ing", "es")) else word):
            if form in by_word:
                return by_word[form]
    return None


def open_aims(state: State, hero: str) -> list[Aim]:
    """A hero improvises once in a scene and once in its fight, ever, and the party wins each aim once in each."""
    memory, fighting = state.story.memory, state.world.fight is not None
    if (hero, fighting) in memory.improvised:
        return []
    aims = [aim for aim in Aim if (aim, fighting) not in memory.aims_won]
    if fighting:
        return [aim for aim in aims if aim is not Aim.HINT]
    return [aim for aim in aims if aim is Aim.HINT or not state.world.boons.get(_BOONS[aim])]


@dataclass(frozen=True)
class Improvise(Move):
    """Try something in the player's own words. A distraction in a fight needs a `target`."""

    in_fights = True
    personal = True

    hero: str
    text: str
    attribute: Attribute
    aim: Aim
    target: str | None = None

    def __post_init__(self) -> None:
        read_words(self, attribute=Attribute, aim=Aim)

    def why_not(self, state: State) -> str | None:
        if state.story.gm.human:
            return HAS_A_GM
        if not (aims := open_aims(state, self.hero)):
            return f"{self.hero} is out of fresh ideas for this {'fight' if state.world.fight else 'scene'}."
        if self.aim not in aims:
            return f"There is no more {self.aim} to be had here. Try for {listing(aims, 'or')}."
        foes = [foe.name for foe in state.world.standing_foes]
        if foes and self.aim is Aim.DISTRACTION:
            return None if self.target in foes else f"Say who is to be distracted: {listing(foes, 'or')}."
        return "That takes no target." if self.target else None

    def task(self, state: State) -> Task:
        text = clean_line("An idea", self.text, MAX_SAYING)
        skill = skill_for(text, state.adventure.skills.values())
        if skill is None or skill.attribute is not self.attribute:
            return Task(Purpose.CHECK, self.attribute, text)
        return Task(Purpose.CHECK, self.attribute, text, skill=skill.id, sight=skill.sight)

    def perform(self, play: GamePlay) -> None:
        task, fighting = self.task(play.state), play.world.fight is not None
        play.check_name = IMPROVISED
        play.emit(Improvised(self.hero, task.what, self.aim, fighting))
        if play.attempt(self.hero, task, twists=(CRITICAL,)).success:
            win_aim(play, self.aim, self.target)
        else:
            play.afflict(self.hero, Status.RATTLED)


def win_aim(play: GamePlay, aim: Aim, target: str | None) -> None:
    fighting = play.world.fight is not None
    play.emit(AimWon(aim, fighting))
    if target:
        play.afflict(target, Status.DISTRACTED, DISTRACTED_ATTACKS)
    elif fighting:
        for hero in play.world.standing_heroes:
            play.afflict(hero.name, Status.INSPIRED)
    elif aim is Aim.HINT:
        _hint(play)
    else:
        play.grant(_BOONS[aim])


def _hint(play: GamePlay) -> None:
    state = play.state
    if hints_left(state):
        give_hint(play)
    elif state.scene.hint and not state.story.visit.leaving:
        play.emit(HintGiven(state.fill(state.scene.hint), for_puzzle=False))
    else:
        ways = {state.fill(o.choice.label): o.destinations() for o in offers(state) if o.is_open(state)}
        ways |= {"Go on": {onward}} if (onward := way_on(state)) else {}
        risky = (way for way, ends in ways.items() if any(fight_waits(state, s) or trap_waits(state, s) for s in ends))
        play.emit(DangerSensed(tuple(risky)))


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

    def perform(self, play: GamePlay) -> None:
        play.emit(Proposed(self.hero, clean_line("An idea", self.text, MAX_SAYING)))
