"""A human GM's hold on enemies' plans, and on clocks."""

from dataclasses import dataclass

from sixside._engine.game.commands.base import Ruling
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.rules.breaks import shake
from sixside._engine.rules.effects import Status
from sixside._engine.rules.enemies import Foe
from sixside._engine.rules.errors import IllegalCommand, require_range
from sixside._engine.rules.names import clean_line, read_words, unknown
from sixside._engine.rules.planning import intent_for, intents_of, replan, ward_for
from sixside._engine.rules.plans import STRIKE, Plan
from sixside._engine.rules.powers import Target
from sixside._engine.rules.world import World


def plans_open_to(world: World, foe: Foe) -> list[Plan]:
    """A strike, then the stake's trick, its own plans and a guard, where each could be made."""
    stake = world.the_fight().stake
    trick = [stake.trick] if stake and not stake.lost else []
    plans = dict.fromkeys((STRIKE, *trick, *foe.enemy.plans))
    if not any(plan.guard for plan in plans):
        plans[Plan(guard=True)] = None
    return [plan for plan in plans if not plan.guard or ward_for(world, foe)]


def _planner(state: State, name: str) -> Foe:
    world = state.world
    if not world.the_fight().planned:
        raise IllegalCommand("Enemies have plans only under the house rule enemy_plans.")
    foes = {foe.name: foe for foe in world.standing_foes}
    if name not in foes:
        raise IllegalCommand(unknown("standing enemy", name, foes))
    return foes[name]


@dataclass(frozen=True)
class SetPlan(Ruling):
    """Change an enemy's first plan: to the one of this `number` among those open to it, or to one that `shows` this.

    A plan that is made up needs no roll. It does its `damage` and `effect` to the `target`, or else to every hero.
    """

    who: str
    number: int = 0
    target: str | None = None
    strong: bool = False
    shows: str = ""
    damage: int = 0
    effect: Status | None = None
    fills: bool = False

    def __post_init__(self) -> None:
        if self.effect:
            read_words(self, effect=Status)

    def _plan(self, state: State) -> Plan:
        plans = plans_open_to(state.world, _planner(state, self.who))
        if not self.shows.strip():
            require_range("A plan's number", self.number, 0, len(plans) - 1)
            return plans[self.number]
        require_range("A plan's damage", self.damage, 0, 15)
        whom = (Target.ENEMY if self.target else Target.ALL_ENEMIES) if self.damage or self.effect else None
        shows = clean_line("A plan", self.shows, 80)
        return Plan(shows=shows, target=whom, damage=self.damage, effect=self.effect, fills=int(self.fills))

    def why_not(self, state: State) -> str | None:
        self._plan(state)
        if self.target and state.world.hero(self.target) not in state.world.standing_heroes:
            return f"{self.target} is out of the fight."
        if state.story.twists:
            return "Choose what comes of that roll first."
        return None if self.who in state.world.the_fight().schemes else "Wait until initiative has been rolled."

    def perform(self, play: GamePlay) -> None:
        foe, plan = _planner(play.state, self.who), self._plan(play.state)
        first = intent_for(play, foe, plan, strong=self.strong, target=self.target if plan.picks_a_hero else None)
        replan(play, foe, (first, *play.world.the_fight().schemes[foe.name].intents[1:]))


@dataclass(frozen=True)
class BreakPlan(Ruling):
    """Break an enemy's first plan outright, as a player's good idea might."""

    who: str

    def why_not(self, state: State) -> str | None:
        return None if intents_of(state.world, _planner(state, self.who)) else f"{self.who} has no plan to break."

    def perform(self, play: GamePlay) -> None:
        shake(play, self.who, outright=True)


@dataclass(frozen=True)
class SetClock(Ruling):
    """Wind one of the adventure's clocks on or back. If that fills it, what its author wrote happens."""

    interrupts = True

    clock: str
    filled: int

    def why_not(self, state: State) -> str | None:
        if (clock := state.adventure.clocks.get(self.clock)) is None:
            return unknown("clock", self.clock, state.adventure.clocks)
        require_range("What is filled of that clock", self.filled, 0, clock.size)
        return None

    def perform(self, play: GamePlay) -> None:
        play.count(self.clock, self.filled)
