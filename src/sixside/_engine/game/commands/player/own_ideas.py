"""An idea in a player's own words, as the automatic GM has ruled on it."""

from dataclasses import asdict, dataclass, replace

from sixside._engine.game.commands.base import MAX_SAYING, PARTY, Aside, Move, why_no_help
from sixside._engine.game.events import Aim, Narrated
from sixside._engine.game.idea_events import IdeaFloated, IdeaSettled, IdeaTried
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import Notion, State, Tried
from sixside._engine.rules.attempts import Purpose, Task
from sixside._engine.rules.blows import wound
from sixside._engine.rules.breaks import shake
from sixside._engine.rules.effects import Status
from sixside._engine.rules.names import clean_line, listing, read_words, slug, unknown
from sixside._engine.rules.planning import intents_of
from sixside._engine.rules.plans import Intent
from sixside._engine.rules.tables import CRITICAL, Grade
from sixside._engine.rules.talents import Attribute

from .choices import NOT_ON_OFFER, Offer, offer_of
from .ideas import HAS_A_GM, IMPROVISED, open_aims, win_aim
from .obstacles import harder_of, has_had_its_idea, no_better_than, retold
from .sights import sights

TRIED_ALREADY = "That has been tried here already. It will take something different."


def plan_to_break(state: State, target: str | None) -> Intent | None:
    foes = (foe for foe in state.world.standing_foes if foe.name == target)
    return next((intent for foe in foes for intent in intents_of(state.world, foe)), None)


def aims_for_an_idea(state: State, hero: str) -> list[Aim]:
    """An idea in a fight costs a turn, so each hero may spend theirs on an enemy, whatever the others have done."""
    aims = open_aims(state, hero)
    fresh = state.world.fight and (hero, True) not in state.story.memory.improvised
    return list(dict.fromkeys((Aim.DISTRACTION, *aims))) if fresh else aims


@dataclass(frozen=True)
class TryIdea(Move):
    """Try something in the player's own words: in place of a `choice`, or else for an `aim`.

    A choice that is not listed is made as it is written. In place of a listed one, the roll is never a better bet than
    that choice. A distraction in a fight breaks its `target`'s plan, if it has one, and then deals 1 damage.
    `about` names what it is tried on.
    """

    in_fights = True
    personal = True

    hero: str
    text: str
    attribute: Attribute | None = None
    skill: str | None = None
    grade: Grade | None = None
    choice: str | None = None
    aim: Aim | None = None
    target: str | None = None
    about: str = ""
    helper: str | None = None

    def __post_init__(self) -> None:
        read_words(self, attribute=Attribute, grade=Grade, aim=Aim)

    def topic(self) -> str | None:
        return PARTY if self.choice else None

    @property
    def words(self) -> str:
        return clean_line("An idea", self.text, MAX_SAYING)

    def why_not(self, state: State) -> str | None:
        if state.story.gm.human:
            return HAS_A_GM
        if self.skill and self.skill not in state.adventure.skills:
            return unknown("skill", self.skill, state.adventure.skills)
        words, fighting = slug(self.words), bool(state.world.fight)
        if not self.choice:
            again = any(slug(idea.text) == words and idea.in_fight == fighting for idea in state.story.ideas_here)
            return TRIED_ALREADY if again and not fighting else self._why_no_aim(state)
        if self.aim or self.target:
            return "An idea is for a choice or for an aim, not both."
        offer = offer_of(state, self.choice)
        if offer is None or offer.walks_to or not offer.is_open(state):
            return NOT_ON_OFFER
        if offer.choice.listed and not offer.choice.takes_ideas:
            return "No idea can stand in for that."
        if offer.choice.listed and has_had_its_idea(state, offer):
            return "One idea has been tried on that already."
        reason = offer.why_not_by(state, self.hero, self.helper)
        return reason or (None if self.task(state) or not offer.choice.listed else "That would be too easy.")

    def _why_no_aim(self, state: State) -> str | None:
        if not (self.aim and self.attribute):
            return "An idea needs a choice to stand in for, or else an aim and an attribute."
        if not (aims := aims_for_an_idea(state, self.hero)):
            return f"{self.hero} is out of fresh ideas for this {'fight' if state.world.fight else 'scene'}."
        if self.aim not in aims:
            return f"There is no more {self.aim} to be had here. Try for {listing(aims, 'or')}."
        foes = [foe.name for foe in state.world.standing_foes] if self.aim is Aim.DISTRACTION else []
        if self.target not in foes if foes else self.target:
            return f"Say who is to be distracted: {listing(foes, 'or')}." if foes else "That takes no target."
        return why_no_help(state, self.hero, self.helper, allowed=False)

    def offer(self, state: State) -> Offer | None:
        return offer_of(state, self.choice) if self.choice else None

    def task(self, state: State) -> Task | None:
        if (offer := self.offer(state)) is None:
            assert self.attribute
            strong = (intent := plan_to_break(state, self.target)) and intent.breaks > 1
            grade = Grade.HARD if strong else Grade.STANDARD
            return self._own_way(state, Task(Purpose.CHECK, self.attribute, grade=grade))
        authors = offer.task(state, self.hero, self.helper)
        if not (authors and offer.choice.listed):
            return authors
        return no_better_than(state, offer, self.hero, self._own_way(state, authors))

    def _own_way(self, state: State, task: Task) -> Task:
        task = replace(task, what=self.words, grade=harder_of(task.grade, self.grade or task.grade))
        if not self.attribute:
            return task
        skill = state.adventure.skills.get(self.skill or "")
        return replace(task, attribute=self.attribute, skill=self.skill, sight=bool(skill and skill.sight))

    def perform(self, play: GamePlay) -> None:
        state = play.state
        offer, task = self.offer(state), self.task(state)
        play.emit(IdeaTried(self.hero, self.words, self.helper, self.aim, bool(state.world.fight)))
        if offer is None:
            assert task
            self._for_an_aim(play, task)
            return
        choice, own = offer.choice, offer.choice.ideas

        def settled(worked: bool) -> None:
            written = not choice.listed or bool(own and (own.success if worked else own.failure))
            play.emit(IdeaSettled(self._tried(state, worked, rolled=bool(task)), written))

        as_told = offer._replace(choice=retold(state, choice)) if choice.listed else offer
        as_told.take(play, self.hero, self.helper, task, settled)

    def _for_an_aim(self, play: GamePlay, task: Task) -> None:
        assert self.aim
        play.check_name = IMPROVISED
        worked = play.attempt(self.hero, task, twists=(CRITICAL,)).success
        play.emit(IdeaSettled(self._tried(play.state, worked, rolled=True)))
        # To fiddle with a thing is to see at least as much as a look would show.
        if not self.target and (sight := sights(play.state, self.hero).get(self.about)) and sight.written:
            for paragraph in sight.answer:
                play.emit(Narrated(paragraph))
        if worked and self.target and shake(play, self.target, self.hero, outright=True):
            wound(play, self.hero, self.target, 1)
        elif worked:
            win_aim(play, self.aim, self.target)
        # In a fight, the turn that it took is price enough.
        elif not play.world.fight:
            play.afflict(self.hero, Status.RATTLED)

    def _tried(self, state: State, worked: bool, *, rolled: bool) -> Tried:
        scene, fighting = state.story.visit.scene, bool(state.world.fight)
        about = self.target or self.about
        return Tried(self.hero, self.words, scene, worked, self.choice, self.aim, about, fighting, rolled)


@dataclass(frozen=True)
class FloatIdea(Aside):
    """Make an idea one of the party's options, so that a group can decide on it together."""

    notion: Notion

    @classmethod
    def of(cls, idea: TryIdea) -> "FloatIdea":
        return cls(Notion(idea.hero, idea.words, idea.attribute, idea.skill, idea.grade, idea.choice, idea.about))

    def topic(self) -> str:
        return f"talk:{self.notion.hero}"

    def why_not(self, state: State) -> str | None:
        return idea_from(self.notion).why_not(state)

    def perform(self, play: GamePlay) -> None:
        play.emit(IdeaFloated(play.story.visit.scene, self.notion))


def idea_from(notion: Notion) -> TryIdea:
    return TryIdea(**asdict(notion))
