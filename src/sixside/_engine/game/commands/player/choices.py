"""The author's choices, and the ways on that the GM adds."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from sixside._engine.adventure.outcomes import Again, Choice
from sixside._engine.adventure.tables import Tables, with_rows
from sixside._engine.game.automatic_gm import encounter, enter, follow, on_script, open_puzzle
from sixside._engine.game.commands.base import Move, why_no_help
from sixside._engine.game.events import ChoiceMade, ChoiceSettled
from sixside._engine.game.outcomes import Exit, happen, task_for, unfold
from sixside._engine.game.play import GamePlay, Trial
from sixside._engine.game.state import Made, State
from sixside._engine.rules.actions import task_of
from sixside._engine.rules.attempts import Purpose, Task
from sixside._engine.rules.checks import Result
from sixside._engine.rules.exploring import change_gold
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.names import listing
from sixside._engine.rules.tables import CRITICAL, MISHAP
from sixside._engine.rules.world import World

PARLEY = "parley"
# The same words for a choice that is hidden and one that does not exist, so that a refusal gives nothing away.
NOT_ON_OFFER = "That is not one of the choices here."


class Offer(NamedTuple):
    """A choice that is still to be had. `walks_to` is set where it has been made, and is now only a way there."""

    id: str
    choice: Choice
    walks_to: str | None = None
    tables: Tables = MappingProxyType({})

    @property
    def is_listed(self) -> bool:
        """A way that an idea has opened is there for all to see."""
        return self.choice.listed or bool(self.walks_to)

    @property
    def needs_hero(self) -> bool:
        return not self.walks_to and bool(self.choice.rolled or self.choice.who)

    @property
    def cost(self) -> int:
        return 0 if self.walks_to else self.choice.pay

    def suits(self, hero: Hero) -> bool:
        who, cast = self.choice.who, self.choice.cast
        return ((not who or hero.hero_class in who) and (not cast or cast in hero.talents)) or not self.needs_hero

    def is_open(self, state: State) -> bool:
        """Whether the players can see it as theirs to take, gold aside."""
        return self.applies(state) and any(map(self.suits, state.world.standing_heroes))

    def applies(self, state: State) -> bool:
        """Its condition holds, and it is not aimed only at enemies who are out."""
        choice, world = self.choice, state.world
        aimed = {each.target for each in (choice, *choice.success) if each.target} if world.fight else None
        idle = aimed and aimed.isdisjoint(foe.enemy.id for foe in world.standing_foes)
        return state.holds(choice.when) and (not idle or choice.leads_past)

    def task(self, state: State, hero: str | None = None, helper: str | None = None) -> Task | None:
        choice = self.choice
        if self.walks_to or not choice.rolled:
            return None
        if choice.roll is None:
            return task_of(state.rules.pack.spells[choice.cast or ""])
        purpose = Purpose.PARLEY if state.world.fight and self.id == PARLEY else Purpose.CHECK
        return task_for(state, choice.roll, purpose, state.fill(choice.label, hero), helper)

    def world_at_roll(self, state: State, *actors: str | None) -> World:
        """What a choice does whatever the roll comes first, and may change the odds."""
        choice = self.choice
        if not any((choice.effect, choice.cure, choice.gain, choice.lose, choice.minutes, choice.light, choice.rest)):
            return state.world
        # No row is drawn: odds that allowed for it would give it away.
        happen(
            trial := Trial(state),
            choice.model_copy(update={"draw": ()}) if choice.draw else choice,
            [name for name in actors if name],
        )
        return trial.world

    def destinations(self) -> set[str]:
        if self.walks_to:
            return {self.walks_to}
        choice = self.choice
        written = (choice, *choice.success, *choice.failure, *choice.critical, *choice.mishap)
        return {o.go for o in (with_rows(self.tables, written) if self.tables else written) if o.go}

    def why_not_by(self, state: State, hero: str | None, helper: str | None) -> str | None:
        if self.cost > state.world.gold:
            return f"That costs {state.rules.pack.money(self.cost)}, and the party has {state.world.gold}."
        if self.needs_hero and not (hero and self.suits(state.world.hero(hero))):
            able = [each.name for each in state.world.standing_heroes if self.suits(each)]
            return f"That is for {listing(able, 'or')} to do."
        roll = self.choice.roll
        return why_no_help(state, hero, helper, allowed=bool(self.needs_hero and roll and not roll.alone))

    def take(
        self,
        play: GamePlay,
        hero: str | None,
        helper: str | None,
        task: Task | None,
        settled: Callable[[bool], None] | None = None,
    ) -> None:
        """Make the choice, with this roll. `settled` hears whether it succeeded, before what follows from that."""
        state, choice = play.state, self.choice
        # What is the whole party's to do falls on the whole party, whoever is named.
        personal = self.needs_hero or state.world.fight or not choice.listed
        actors = [name for name in (hero, helper) if name and personal]
        change_gold(play, -self.cost)
        way_out = Exit(self.walks_to) if self.walks_to else happen(play, choice, actors)
        result = self._roll(play, hero, task) if task and hero else None
        succeeded = result is None or result.success
        if settled:
            settled(succeeded)
        if result:
            branch = unfold(play, choice.success if succeeded else choice.failure, actors)
            twist = unfold(play, {CRITICAL: choice.critical, MISHAP: choice.mishap}.get(result.outcome, ()), actors)
            way_out = twist or branch or way_out
        if state.world.fight and self.id == PARLEY and succeeded:
            way_out = way_out or Exit()
        # Where a choice moves the party whatever the roll, failing it does not close the way.
        led_to = (way_out.instead_of or way_out.go if way_out else None) if succeeded else choice.go
        memory = state.story.memory
        times = memory.made[self.id].times + 1 if self.id in memory.made else 1
        made = Made(succeeded, led_to, memory.visits, len(play.world.standing_foes), times)
        play.emit(ChoiceSettled(self.id, made))
        follow(play, way_out)

    def _roll(self, play: GamePlay, hero: str, task: Task) -> Result:
        # An idea that stands in for it rolls these same dice.
        play.check_name = self.id
        if task.against:
            return play.contest(hero, task)
        written = ((MISHAP, self.choice.mishap), (CRITICAL, self.choice.critical))
        return play.attempt(hero, task, twists=tuple(name for name, outcomes in written if not outcomes))


def offers(state: State, *, listed: bool = True) -> Iterator[Offer]:
    """The listed choices, or else the ideas that the author foresaw."""
    for choice_id, choice in written_choices(state).items():
        if (offer := _left_of(state, choice_id, choice)) and offer.is_listed == listed:
            yield offer


def written_choices(state: State) -> Mapping[str, Choice]:
    if state.world.fight:
        fight = encounter(state)
        return {**fight.choices, **({PARLEY: fight.parley} if fight.parley else {})} if fight else {}
    return state.scene.choices if on_script(state) and not state.story.visit.leaving else {}


def offer_of(state: State, choice_id: str) -> Offer | None:
    choice = written_choices(state).get(choice_id)
    return None if choice is None else _left_of(state, choice_id, choice)


def _left_of(state: State, choice_id: str, choice: Choice) -> Offer | None:
    memory, whole = state.story.memory, Offer(choice_id, choice, tables=state.adventure.tables)
    if (made := memory.made.get(choice_id)) is None:
        return whole
    # A failed check is not tried again until something has changed.
    changed = made.visit != memory.visits
    if state.world.fight and choice_id == PARLEY:
        return whole if changed or len(state.world.standing_foes) < made.foes else None
    if choice.again is Again.ALWAYS:
        return whole if made.succeeded or changed else None
    return Offer(choice_id, choice, made.led_to) if choice.again is Again.WALK and made.led_to else None


@dataclass(frozen=True)
class Choose(Move):
    """Take one of the author's choices, by its id. One that is rolled, or made in a fight, needs a hero."""

    in_fights = True

    choice: str
    hero: str | None = None
    helper: str | None = None

    def why_not(self, state: State) -> str | None:
        offer = offer_of(state, self.choice)
        if offer is None or not (offer.is_listed and offer.is_open(state)):
            return NOT_ON_OFFER
        return offer.why_not_by(state, self.hero, self.helper)

    def task(self, state: State) -> Task | None:
        return self.offer(state).task(state, self.hero, self.helper)

    def offer(self, state: State) -> Offer:
        offer = offer_of(state, self.choice)
        assert offer
        return offer

    def perform(self, play: GamePlay) -> None:
        state = play.state
        offer, task = self.offer(state), self.task(state)
        play.emit(ChoiceMade(state.fill(offer.choice.label, self.hero), self.hero, self.helper))
        offer.take(play, self.hero, self.helper, task)


@dataclass(frozen=True)
class GoOn(Move):
    """Take the way that a fight or a puzzle has opened."""

    def why_not(self, state: State) -> str | None:
        return None if way_on(state) else NOT_ON_OFFER

    def perform(self, play: GamePlay) -> None:
        enter(play, way_on(play.state) or "")


def way_on(state: State) -> str | None:
    story = state.story
    return story.visit.leaving or story.memory.onward or _way_through(state) if on_script(state) else None


def _way_through(state: State) -> str | None:
    """`arrive` runs once, so a scene with no other way on would be a dead end on every later visit."""
    scene = state.scene
    go = next((outcome.go for outcome in scene.arrive if outcome.go and state.holds(outcome.when)), None)
    if go is None or scene.fight or scene.puzzle:
        return None
    ways = (Offer(key, choice, tables=state.adventure.tables) for key, choice in scene.choices.items() if choice.listed)
    return None if any(way.destinations() for way in ways) else go


@dataclass(frozen=True)
class TurnBack(Move):
    """Go back a scene. It is offered when no other way out is left."""

    def why_not(self, state: State) -> str | None:
        ways = (o for o in offers(state) if o.destinations() and o.cost <= state.world.gold and o.is_open(state))
        elsewhere = any(ways) or way_on(state) or open_puzzle(state)
        return None if not elsewhere and state.story.visit.previous and on_script(state) else NOT_ON_OFFER

    def perform(self, play: GamePlay) -> None:
        enter(play, play.story.visit.previous or "")
