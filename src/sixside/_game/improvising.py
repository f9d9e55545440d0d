"""Deeds that the author did not list. Each earns a modest effect, and none can be farmed."""

from collections.abc import Iterable
from dataclasses import dataclass

from sixside._rules.attempts import Purpose, Task
from sixside._rules.effects import Boon, Status
from sixside._rules.names import clean_line, listing, read_words, slug
from sixside._rules.tables import CRITICAL
from sixside._rules.talents import Attribute, Skill

from .choosing import offers, way_on
from .events import Aim, AimWon, DangerSensed, HintGiven, Improvised
from .gm import fight_waits, trap_waits
from .moves import MAX_SAYING, Move
from .puzzles import give_hint, hints_left
from .state import State
from .turn import Turn

DISTRACTED_ATTACKS = 2
_BOONS = {Aim.ADVANTAGE: Boon.PREPARATION, Aim.DISTRACTION: Boon.DIVERSION}


def skill_for(text: str, skills: Iterable[Skill]) -> Skill | None:
    """The skill that the first telling word of a deed suggests."""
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
            return "This game has a human GM. Tell them what you try."
        if not (aims := open_aims(state, self.hero)):
            return f"{self.hero} is out of fresh ideas for this {'fight' if state.world.fight else 'scene'}."
        if self.aim not in aims:
            return f"There is no more {self.aim} to be had here. Try for {listing(aims, 'or')}."
        foes = [foe.name for foe in state.world.standing_foes]
        if foes and self.aim is Aim.DISTRACTION:
            return None if self.target in foes else f"Say who is to be distracted: {listing(foes, 'or')}."
        return "That takes no target." if self.target else None

    def task(self, state: State) -> Task:
        text = clean_line("A deed", self.text, MAX_SAYING)
        skill = skill_for(text, state.adventure.skills.values())
        if skill is None or skill.attribute is not self.attribute:
            return Task(Purpose.CHECK, self.attribute, text)
        return Task(Purpose.CHECK, self.attribute, text, skill=skill.id, sight=skill.sight)

    def perform(self, turn: Turn) -> None:
        task, fighting = self.task(turn.state), turn.world.fight is not None
        turn.deed = "(improvised)"
        turn.emit(Improvised(self.hero, task.what, self.aim, fighting))
        if not turn.attempt(self.hero, task, twists=(CRITICAL,)).success:
            turn.afflict(self.hero, Status.RATTLED)
            return
        turn.emit(AimWon(self.aim, fighting))
        if self.target:
            turn.afflict(self.target, Status.DISTRACTED, DISTRACTED_ATTACKS)
        elif fighting:
            for hero in turn.world.standing_heroes:
                turn.afflict(hero.name, Status.INSPIRED)
        elif self.aim is Aim.HINT:
            _hint(turn)
        else:
            turn.grant(_BOONS[self.aim])


def _hint(turn: Turn) -> None:
    state = turn.state
    if hints_left(state):
        give_hint(turn)
    elif state.scene.hint and not state.story.visit.leaving:
        turn.emit(HintGiven(state.fill(state.scene.hint), for_puzzle=False))
    else:
        ways = {state.fill(o.choice.label): o.destinations() for o in offers(state) if o.is_open(state)}
        ways |= {"Go on": {onward}} if (onward := way_on(state)) else {}
        risky = (way for way, ends in ways.items() if any(fight_waits(state, s) or trap_waits(state, s) for s in ends))
        turn.emit(DangerSensed(tuple(risky)))
