"""Bots: they look after their own heroes, and steer the story only when no person is playing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from sixside._engine.adventure.outcomes import Appeal
from sixside._engine.rules.actions import UseItem
from sixside._engine.rules.attempts import Task, chance_of, plan
from sixside._engine.rules.dice import SeededDice
from sixside._engine.rules.heroes import Hero, class_of
from sixside._engine.rules.items import Item, by_key
from sixside._engine.rules.levels import Gains, LevelOffer
from sixside._engine.rules.powers import Impact
from sixside._engine.rules.world import World

from .automatic_gm import open_puzzle
from .commands.base import Command
from .commands.player.care import PatchUp
from .commands.player.choices import Choose, GoOn, Offer, TurnBack, offers
from .commands.player.dice import EnterDice, RollAsked
from .commands.player.items import Buy, prices
from .commands.player.levels import LevelUp, offer_for
from .commands.player.own_ideas import TryIdea
from .commands.player.puzzles import AskHint, GiveUp, Ponder
from .game import Game, submit
from .legality import why_illegal
from .patching import aim_of, next_care, powers_that
from .queries import entries_of, gm_state, seed_of
from .repertoire import LOW_HP
from .spotlight import leader_among
from .state import State
from .tactics import Tactic, fight_action

MAX_BOT_MOVES = 2_000
# Most players never think of an idea that the author foresaw, so it appeals less than a choice that is listed.
_UNLISTED = 0.15
_APPEAL = {Appeal.NEVER: 0.0, Appeal.RARELY: 0.2, Appeal.SOMETIMES: 1.0, Appeal.OFTEN: 5.0}


def bot_command(game: Game, stand_in: str | None = None) -> Command | None:
    """What a bot does next, if any has something to do. With `stand_in`, what one would do for that hero."""
    return _command(game, stand_in, fight_action)


def _command(game: Game, stand_in: str | None, tactic: Tactic) -> Command | None:
    state = gm_state(game)
    world, controls = state.world, state.story.controls
    bots = [hero for hero in world.heroes if controls[hero.name].bot or hero.name == stand_in]
    unattended = len(bots) == len(world.heroes) and not (state.story.gm.human or stand_in)
    if not state.story.begun:
        return None
    if request := state.story.request:
        return EnterDice(request.hero) if world.hero(request.hero) in bots else None
    for hero in bots:
        if hero.name in state.story.asked and not why_illegal(state, RollAsked(hero.name)):
            return RollAsked(hero.name)
    if world.fight:
        if not (actor := next((hero for hero in bots if hero is world.actor), None)) or state.story.twists:
            return None
        # A companion leaves the fight's twists to the people at the table.
        return (_twist(game) if unattended and tactic is fight_action else None) or tactic(state.rules, world, actor)
    levels = (LevelUp(hero.name, sensible_gains(hero, offer_for(state, hero))) for hero in bots if hero.levels_due)
    # Those who are played by people make their own rolls. One who is stood in for makes theirs one at a time.
    healers = tuple(hero.name for hero in bots)
    care = [next_care(state, [stand_in]) if stand_in else PatchUp(healers)] if bots else []
    chores = (chore for hero in bots for chore in _chores(state, hero, unattended=unattended))
    for chore in chain(levels, filter(None, care), chores):
        if not why_illegal(state, chore):
            return chore
    return _story_move(game) if unattended and not state.story.ending else None


def bot_moves(game: Game, tactic: Tactic = fight_action) -> Iterator[Game]:
    """The game after each bot's move, until a person must decide, the adventure is over, or the bots are stuck."""
    for _ in range(MAX_BOT_MOVES):
        if (command := _command(game, None, tactic)) is None:
            return
        yield (game := submit(game, command, follows=True))


def play_out(game: Game) -> Game:
    """Let the bots play for as long as they have something to do."""
    return play_out_by(game, fight_action)


def play_out_by(game: Game, tactic: Tactic) -> Game:
    for later in bot_moves(game, tactic):
        game = later
    return game


def _chores(state: State, hero: Hero, *, unattended: bool) -> Iterator[Command]:
    world, name = state.world, hero.name
    for ally in sorted(world.heroes, key=lambda ally: ally.hp):
        if ally.hp <= 2 * LOW_HP and (ally.wounds or ally.effects):
            yield from _items_that(world, hero, ally, lambda does: does.heal)
    if world.dark:
        yield from powers_that(world, hero, hero, lambda power, does: does.light)
        yield from _items_that(world, hero, hero, lambda does: does.light)
    if unattended and state.scene.shop and not any(map(_is_potion, hero.items)):
        yield from (Buy(name, item) for item in prices(state) if _is_potion(state.adventure.items[item]))


def _is_potion(item: Item) -> bool:
    return bool(item.action and item.action.heal > 1)


def _items_that(world: World, hero: Hero, ally: Hero, wanted: Callable[[Impact], object]) -> Iterator[Command]:
    for key, item in by_key(hero.items).items():
        if (use := item.action) and wanted(use.impacts(fighting=False)[0]) and not item.quest:
            yield UseItem(hero.name, key, aim_of(world, use, ally))


def sensible_gains(hero: Hero, offer: LevelOffer) -> Gains:
    attribute = next((each for each in class_of(hero).priorities if each in offer.attributes), None)
    talent = next(iter(offer.talents), None)
    skill = None if talent else next(iter(offer.skills), None)
    if not offer.choose_one:
        return Gains(attribute, bool(offer.hp), talent, skill)
    return Gains(hp=True) if offer.hp else Gains(attribute) if attribute else Gains(talent=talent, skill=skill)


class Prospect(NamedTuple):
    command: Command
    chance: Fraction | None = None
    offer: Offer | None = None


def prospects(state: State) -> list[Prospect]:
    """Each thing to be done in the story, by the hero who would be suggested for it.

    It is what a view suggests, without what only a person needs. A test holds the two equal.
    """
    world, found = state.world, []
    heroes = [world.hero(world.actor.name)] if world.actor else world.standing_heroes
    for offer in offers(state):
        if offer.cost > world.gold or not offer.applies(state):
            continue
        if able := list(filter(offer.suits, heroes)):
            name, chance = _likeliest(state, able, offer.task(state), offer)
            found.append(Prospect(Choose(offer.id, name if world.fight or offer.needs_hero else None), chance, offer))
    if world.fight:
        return found
    if open_puzzle(state):
        name, chance = _likeliest(state, heroes, Ponder(heroes[0].name).task(state), None)
        asking = [Prospect(AskHint()), Prospect(Ponder(name), chance), Prospect(GiveUp())]
        found += [each for each in asking if not why_illegal(state, each.command)]
    return found + [Prospect(move) for move in (GoOn(), TurnBack()) if not move.why_not(state)]


def _likeliest(state: State, heroes: list[Hero], task: Task | None, offer: Offer | None) -> tuple[str, Fraction | None]:
    if task is None:
        return heroes[0].name, None
    chances = {}
    for hero in heroes:
        world = offer.world_at_roll(state, hero.name) if offer else state.world
        chances[hero.name] = chance_of(state.rules, plan(world, world.hero(hero.name), task))
    leader = leader_among(chances, state.story.spotlight)
    return leader, chances[leader]


def _foreseen(state: State) -> list[Prospect]:
    """The ideas that the author foresaw, so that a playtest knows those ways too."""
    world, found = state.world, []
    heroes = [world.hero(world.actor.name)] if world.actor else world.standing_heroes
    for offer in offers(state, listed=False):
        if offer.choice.bots is Appeal.NEVER or offer.cost > world.gold or not offer.applies(state):
            continue
        if able := list(filter(offer.suits, heroes)):
            name, chance = _likeliest(state, able, offer.task(state), offer)
            found.append(Prospect(TryIdea(name, state.fill(offer.choice.label, name), choice=offer.id), chance, offer))
    return found


def _whim(game: Game) -> float:
    """A number from 0 up to 1 that the seed and the game so far decide."""
    return (SeededDice(seed_of(game), "bots", len(entries_of(game))).roll(1, 10_000)[0] - 1) / 10_000


def _twist(game: Game) -> Command | None:
    if not (options := prospects(gm_state(game)) + _foreseen(gm_state(game))):
        return None
    whim = _whim(game)
    for option in options:
        whim -= 0.3 * _appeal(gm_state(game), option)
        if whim < 0:
            return option.command
    return None


def _story_move(game: Game) -> Command | None:
    state = gm_state(game)
    options = prospects(state) + _foreseen(state)
    weights = [_appeal(state, option) for option in options]
    whim = _whim(game) * sum(weights)
    for option, weight in zip(options, weights, strict=True):
        whim -= weight
        if whim < 0 or not any(weights):
            return option.command if option.chance is None else _helped(state, option.command)
    return None


def _helped(state: State, command: Command) -> Command:
    """With the healthiest helper, if it can have one."""
    assert isinstance(command, Choose | Ponder | TryIdea)
    if helper := max((h for h in state.world.heroes if h.name != command.hero), key=lambda h: h.hp, default=None):
        helped = replace(command, helper=helper.name)
        return command if helped.why_not(state) else helped
    return command


def _appeal(state: State, option: Prospect) -> float:
    """Bots like what they have not tried and are likely to manage. They do not know a puzzle's answer."""
    if not (offer := option.offer):
        return {Ponder: 5.0, AskHint: 0.0, GiveUp: 0.05, GoOn: 0.5, TurnBack: 0.05}[type(option.command)]
    appeal = _APPEAL[offer.choice.bots] * (1.0 if option.chance is None else float(option.chance))
    appeal *= 1.0 if offer.is_listed else _UNLISTED
    if made := state.story.memory.made.get(offer.id):
        return appeal * 0.05 / made.times**2
    if offer.choice.rest:
        return appeal * (20 if any(hero.wounds >= 3 for hero in state.world.heroes) else 0.2)
    # See what is here before moving on.
    return appeal if offer.destinations() or state.world.fight else 2 * appeal
