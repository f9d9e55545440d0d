"""What a good hit earns: it breaks a plan, or else makes an opening."""

from .blows import surely_fells
from .effects import Status
from .enemies import Foe
from .plan_events import OpeningMade, PlanShaken
from .planning import intents_of
from .play import Play
from .powers import Granted
from .world import World


def next_hero(world: World, after: str) -> str:
    """In the turn order. One who fights alone is their own."""
    order, standing = world.the_fight().order, {hero.name for hero in world.standing_heroes}
    place = order.index(after) + 1 if after in order else 0
    return next((name for name in order[place:] + order if name in standing), after)


def good_hit_matters(world: World, hero: str, foe: Foe, declared: Granted | None) -> bool:
    """Where it would earn nothing more than a plain hit, a hit that is certain needs no roll."""
    if not world.the_fight().planned:
        return False
    fells = surely_fells(world, hero, foe, declared)
    if fells and not _would_go_on(world, foe):
        return False
    following = next_hero(world, hero)
    spare = following != hero and world.who(following).count(Status.INSPIRED)
    return not spare or bool(intents_of(world, foe) and not fells)


def _would_go_on(world: World, without: Foe) -> bool:
    others = [foe for foe in world.standing_foes if foe.name != without.name]
    return any(foe.leader for foe in others) if any(foe.leader for foe in world.the_fight().foes) else bool(others)


def shake(play: Play, name: str, by: str = "", *, outright: bool = False) -> bool:
    """Take one break from an enemy's first plan, or all of them. Whether it had a plan."""
    foe = next((foe for foe in play.world.standing_foes if foe.name == name), None)
    for intent in intents_of(play.world, foe)[:1] if foe else ():
        play.emit(PlanShaken(name, intent, 0 if outright else intent.breaks - 1, by))
        return True
    return False


def reward_good_hit(play: Play, hero: str, target: str) -> None:
    world = play.world
    foe = next(foe for foe in world.the_fight().foes if foe.name == target)
    if shake(play, target, hero) or not (foe.hp or _would_go_on(world, foe)):
        return
    if (following := world.who(next_hero(world, hero))).hp and not following.count(Status.INSPIRED):
        play.emit(OpeningMade(hero, following.name))
        play.afflict(following.name, Status.INSPIRED)
