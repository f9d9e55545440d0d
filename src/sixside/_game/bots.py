"""Bots: they look after their own heroes, and steer the story only when no person is playing."""

from collections.abc import Iterator
from dataclasses import replace

from sixside._adventure.outcomes import Appeal
from sixside._rules.actions import Cast, Heal, UseItem
from sixside._rules.dice import SeededDice
from sixside._rules.heroes import Hero
from sixside._rules.levels import Gains, LevelOffer
from sixside._rules.talents import AGI, CHA, INT, STR, Spell

from .asides import EnterDice
from .belongings import Buy, LevelUp, offer_for, prices
from .calls import RollAsked
from .choosing import Choose, GoOn, TurnBack
from .game import Game, submit
from .legality import story_candidates, why_illegal
from .moves import Command
from .puzzles import AskHint, GiveUp, Ponder
from .state import State
from .tactics import LOW_HP, fight_action
from .views import Option

MAX_BOT_MOVES = 2_000
_APPEAL = {Appeal.NEVER: 0.0, Appeal.RARELY: 0.2, Appeal.SOMETIMES: 1.0, Appeal.OFTEN: 5.0}


def bot_command(game: Game, stand_in: str | None = None) -> Command | None:
    """What a bot does next, if any has something to do. With `stand_in`, what one would do for that hero."""
    state = game._state
    world, controls = state.world, state.story.controls
    bots = [hero for hero in world.heroes if controls[hero.name].bot or hero.name == stand_in]
    unattended = len(bots) == len(world.heroes) and not (state.story.gm.human or stand_in)
    if not state.story.begun:
        return None
    if request := state.story.request:
        return EnterDice(request.hero) if world.hero(request.hero) in bots else None
    for hero in bots:
        if not why_illegal(state, RollAsked(hero.name)):
            return RollAsked(hero.name)
    if world.fight:
        if not (actor := next((hero for hero in bots if hero is world.actor), None)) or state.story.twists:
            return None
        # A companion leaves the fight's twists to the people at the table.
        return (_twist(game) if unattended else None) or fight_action(state.rules, world, actor)
    for hero in bots:
        for chore in _chores(state, hero, unattended=unattended):
            if not why_illegal(state, chore):
                return chore
    return _story_move(game) if unattended and not state.story.ending else None


def bot_moves(game: Game) -> Iterator[Game]:
    """The game after each bot's move, until a person must decide, the adventure is over, or the bots are stuck."""
    for _ in range(MAX_BOT_MOVES):
        if (command := bot_command(game)) is None:
            return
        yield (game := submit(game, command, by_bot=True))


def play_out(game: Game) -> Game:
    """Let the bots play for as long as they have something to do."""
    for later in bot_moves(game):
        game = later
    return game


def _chores(state: State, hero: Hero, *, unattended: bool) -> Iterator[Command]:
    world, name = state.world, hero.name
    if hero.levels_due:
        yield LevelUp(name, sensible_gains(hero, offer_for(state, hero)))
    for ally in sorted(world.heroes, key=lambda ally: ally.hp):
        if ally.ailments:
            yield Cast(name, Spell.REVITALIZING_TOUCH, ally.name)
        if ally.wounds and hero.intelligence >= 2 and (hero.hp > 1 or ally is hero):
            yield Heal(name, ally.name)
            yield Cast(name, Spell.HEALING_LIGHT, ally.name)
        if ally.hp <= 2 * LOW_HP:
            yield from (UseItem(name, item.id, ally.name) for item in hero.items if item.heals and not item.quest)
    if world.dark:
        yield Cast(name, Spell.LIGHT_ORB)
        yield from (UseItem(name, item.id) for item in hero.items if item.light and not item.quest)
    if unattended and not any(item.heals > 1 for item in hero.items):
        yield from (Buy(name, item) for item in prices(state) if state.adventure.items[item].heals > 1)


def sensible_gains(hero: Hero, offer: LevelOffer) -> Gains:
    wanted = (hero.attack_attribute, *([INT] if hero.is_caster else []), AGI, STR, CHA, INT)
    attribute = next((each for each in wanted if each in offer.attributes), None)
    talent = next(iter(offer.talents), None)
    skill = None if talent else next(iter(offer.skills), None)
    if not offer.choose_one:
        return Gains(attribute, bool(offer.hp), talent, skill)
    return Gains(hp=True) if offer.hp else Gains(attribute) if attribute else Gains(talent=talent, skill=skill)


def _best_options(game: Game) -> list[Option]:
    """Each thing to be done in the story, by the hero who is likeliest to manage it."""
    best: dict[object, Option] = {}
    for option in map(game.weigh, story_candidates(game._state)):
        key = getattr(option.command, "choice", type(option.command))
        if not option.refusal and (key not in best or (option.chance or 0) > (best[key].chance or 0)):
            best[key] = option
    return list(best.values())


def _whim(game: Game) -> float:
    """A number from 0 up to 1 that the seed and the game so far decide."""
    return (SeededDice(game._seed, "bots", len(game._log.entries)).roll(1, 10_000)[0] - 1) / 10_000


def _twist(game: Game) -> Command | None:
    whim = _whim(game)
    for option in _best_options(game):
        whim -= 0.3 * _appeal(game._state, option)
        if whim < 0:
            return option.command
    return None


def _story_move(game: Game) -> Command | None:
    options = _best_options(game)
    weights = [_appeal(game._state, option) for option in options]
    whim = _whim(game) * sum(weights)
    for option, weight in zip(options, weights, strict=True):
        whim -= weight
        if whim < 0 or not any(weights):
            command = option.command
            if option.helpers and isinstance(command, Choose | Ponder):
                return replace(command, helper=max(option.helpers, key=lambda name: game._state.world.hero(name).hp))
            return command
    return None


def _appeal(state: State, option: Option) -> float:
    """Bots like what they have not tried and are likely to manage. They do not know a puzzle's answer."""
    command = option.command
    if not isinstance(command, Choose):
        return {Ponder: 5.0, AskHint: 0.0, GiveUp: 0.05, GoOn: 0.5, TurnBack: 0.05}[type(command)]
    offer = command.offer(state)
    appeal = _APPEAL[offer.choice.bots] * (1.0 if option.chance is None else float(option.chance))
    if made := state.story.memory.made.get(offer.id):
        return appeal * 0.05 / made.times**2
    if offer.choice.rest:
        return appeal * (20 if any(hero.wounds >= 3 for hero in state.world.heroes) else 0.2)
    # See what is here before moving on.
    return appeal if offer.destinations() or state.world.fight else 2 * appeal
