"""Patching the party up: each healing and cure that is free. One makes a step, so that real dice can be asked for."""

from collections.abc import Callable, Iterator, Sequence

from sixside._engine.rules.actions import Action, action_with
from sixside._engine.rules.heroes import Hero, own_powers
from sixside._engine.rules.impacts import picks_for
from sixside._engine.rules.powers import Granted, Impact, Trigger
from sixside._engine.rules.world import World

from .events import PatchedUp, Tended, Tending
from .play import GamePlay
from .repertoire import is_trusted
from .state import State

# Between fights a try costs no turn, so it is worth making with a lower rating.
_HOPEFUL = 2
# A house rule can allow any number of tries.
_MOST_TRIES = 100


def aim_of(world: World, power: Granted, ally: Hero) -> str | None:
    return None if picks_for(world, power) == [None] else ally.name


def powers_that(world: World, hero: Hero, ally: Hero, wanted: Callable[[Granted, Impact], object]) -> Iterator[Action]:
    for power in own_powers(hero):
        impacts = power.impacts(fighting=False)
        if power.when is Trigger.ACTION and wanted(power, impacts[0]) and not any(each.is_cost for each in impacts):
            yield action_with(hero.name, power, aim_of(world, power, ally))


def _cares(world: World, hero: Hero, ally: Hero) -> Iterator[Action]:
    if ally.ailments:
        yield from powers_that(world, hero, ally, lambda power, does: does.cure)
    if ally.wounds and (hero.hp > 1 or ally is hero):
        yield from powers_that(world, hero, ally, lambda power, does: does.heal and is_trusted(hero, power, _HOPEFUL))


def next_care(state: State, healers: Sequence[str]) -> Action | None:
    """The worst hurt come first. With no `healers` named, anyone who can will."""
    world = state.world
    if world.fight or not (needy := [ally for ally in world.heroes if ally.wounds or ally.ailments]):
        return None
    needy.sort(key=lambda ally: ally.hp)
    able = (hero for hero in world.standing_heroes if hero.name in healers or not healers)
    cares = (care for hero in able for ally in needy for care in _cares(world, hero, ally))
    return next((care for care in cares if not care.why_not(state.rules, world)), None)


def patch_step(play: GamePlay) -> None:
    patching = play.story.patching
    assert patching
    care = next_care(play.state, patching.healers) if patching.tries < _MOST_TRIES else None
    if care:
        before = play.world.hero(care.hero).hp
        play.emit(Tending(care.hero))
        care.perform(play)
        play.emit(Tended())
    # A mishap makes a new wound to try on, so going on unasked could wear the healer down to nothing.
    if not care or play.world.hero(care.hero).hp < before:
        play.emit(PatchedUp())
