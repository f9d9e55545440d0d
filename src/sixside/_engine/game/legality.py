"""Whether a command is legal now, and which decision it answers. Listing, parsing and submitting all ask here."""

from collections.abc import Iterator

from sixside._engine.rules.actions import Action, candidate_actions
from sixside._engine.rules.attempts import Attempt, plan
from sixside._engine.rules.fight import awaits_hero, free_actor
from sixside._engine.rules.items import by_key

from .automatic_gm import open_puzzle
from .commands.base import PARTY, Aside, Command, Ruling, actor_of
from .commands.player.care import PatchUp
from .commands.player.choices import Choose, GoOn, TurnBack, offers
from .commands.player.dice import EnterDice, RollAsked
from .commands.player.items import Buy, Drop, Give, Sell, prices, why_no_room
from .commands.player.levels import LevelUp
from .commands.player.own_ideas import TryIdea, idea_from
from .commands.player.puzzles import AskHint, GiveUp, Ponder
from .commands.table.mend import Mend
from .state import State

_NOT_BEGUN = "The adventure has not begun."
_GM_CHOOSING = "The GM is choosing what comes of that roll."


def why_illegal(state: State, command: Command) -> str | None:
    if isinstance(command, Action):
        return why_not_now(state, command) or command.why_not(state.rules, state.world)
    if isinstance(command, Aside | EnterDice | Mend):
        return command.why_not(state)
    if isinstance(command, Ruling):
        return _why_no_ruling(state) or command.why_not(state)
    return why_not_now(state, command) or command.why_not(state)


def _why_no_ruling(state: State) -> str | None:
    if not state.story.gm.human:
        return "The automatic GM is running this game. Take over from it first."
    return "The adventure is over." if state.story.ending else None if state.story.begun else _NOT_BEGUN


def why_not_now(state: State, command: Command) -> str | None:
    world, story, name = state.world, state.story, actor_of(command)
    hero = world.hero(name) if name else None
    levelling = isinstance(command, LevelUp)
    if not story.begun:
        return _NOT_BEGUN
    if story.ending and not levelling:
        return "The adventure is over."
    if story.request and not (levelling and name != story.request.hero):
        return f"{story.request.hero} has dice to roll first."
    if story.visit.facing_trap and not levelling:
        return _GM_CHOOSING
    if world.fight and (isinstance(command, Action) or not command.any_turn):
        if not (isinstance(command, Action) or command.in_fights):
            return "That must wait until the fight is over."
        if story.twists:
            return _GM_CHOOSING
        return None if hero and hero is free_actor(world) else f"It is {world.fight.turn}'s turn."
    if hero and not hero.hp and (isinstance(command, Action) or not command.while_down):
        return f"{hero.name} is knocked out."
    return None


def attempt_of(state: State, command: Command) -> Attempt | None:
    """The roll that a legal command would make."""
    world, name = state.world, actor_of(command) or ""
    if not (task := command.task(world) if isinstance(command, Action) else command.task(state)):
        return None
    if isinstance(command, Choose | TryIdea) and (offer := command.offer(state)):
        world = offer.world_at_roll(state, name, command.helper)
    return plan(world, world.hero(name), task)


def topic_of(state: State, command: Command) -> str:
    """Commands on one topic answer the same decision. Those on different topics never make each other stale."""
    if not isinstance(command, Action) and (topic := command.topic()):
        return topic
    personal = isinstance(command, Action) or command.personal
    return f"hero:{actor_of(command)}" if personal and not state.world.fight else PARTY


def story_candidates(state: State) -> Iterator[Command]:
    """The commands that might move the story on. None is for a choice that the players cannot see."""
    world = state.world
    actor = world.actor
    if world.fight and not awaits_hero(world):
        return
    for offer in offers(state):
        if not offer.is_open(state):
            continue
        if actor or offer.needs_hero:
            heroes = [hero for hero in world.standing_heroes if offer.suits(hero) and actor in (None, hero)]
            yield from (Choose(offer.id, hero.name) for hero in heroes)
        else:
            yield Choose(offer.id)
    if open_puzzle(state):
        yield AskHint()
        yield from (Ponder(hero.name) for hero in world.standing_heroes)
        yield GiveUp()
    if not world.fight:
        yield from (way for way in (GoOn(), TurnBack()) if not way.why_not(state))


def candidates(state: State) -> Iterator[Command]:
    """Every command that needs no words or numbers from a player, legal or not."""
    yield from map(RollAsked, state.story.asked)
    yield from story_candidates(state)
    unasked = (PatchUp(), *map(idea_from, state.story.visit.floated))
    yield from (command for command in unasked if not why_illegal(state, command))
    world, for_sale = state.world, prices(state)
    for hero in world.heroes:
        if world.fight and hero is not world.actor:
            continue
        yield from candidate_actions(world, hero)
        yield from (Buy(hero.name, item) for item in for_sale)
        yield from (Drop(hero.name, item) for item in by_key(hero.items)) if why_no_room(hero) else ()
        for item in by_key(hero.items):
            yield Sell(hero.name, item)
            yield from (Give(hero.name, item, other.name) for other in world.heroes if other is not hero)
