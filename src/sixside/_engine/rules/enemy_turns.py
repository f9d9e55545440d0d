"""An enemy's move, by the book or by its plans, and a friend's."""

from .attempts import Attempt, Factor, Purpose, Task, plan
from .blows import land_blow
from .checks import Check, Edge, RollKind
from .effects import Status
from .enemies import Foe
from .events import Cause, Fled
from .heroes import Hero
from .impacts import Roles, reached, why_idle, work
from .plan_events import FriendActed, LightDoused, PlanBegun
from .planning import intents_of, pick_hero
from .plans import Intent
from .play import Play
from .powers import Granted
from .talents import AGI
from .world import World


def foe_acts(play: Play, foe: Foe) -> None:
    """It follows its habits, or else the first of its plans: a step holds one strike at most."""
    if intents := intents_of(play.world, foe):
        carry_out(play, foe, intents[0])
    elif foe.is_bolting:
        play.emit(Fled(foe.name))
    elif not play.world.the_fight().planned:
        strike(play, foe, pick_hero(play, foe))


def has_more_to_do(world: World, name: str) -> bool:
    foe = next((foe for foe in world.standing_foes if foe.name == name), None)
    return bool(foe and intents_of(world, foe))


def carry_out(play: Play, foe: Foe, intent: Intent) -> None:
    deed = intent.plan
    play.emit(PlanBegun(foe.name, intent))
    if deed.is_strike:
        strike(play, foe, play.world.hero(intent.target), deed.power)
    elif deed.power:
        work(play, Roles(foe.name, enemy=intent.target), deed.power)
    if deed.douse and not (play.world.dark or play.world.glowing):
        play.emit(LightDoused(foe.name))
    if deed.fills and (stake := play.world.the_fight().stake) and not stake.lost:
        play.fill_stake(min(stake.size, stake.filled + deed.fills))


def strike(play: Play, foe: Foe, target: Hero, declared: Granted | None = None) -> None:
    hindrances = [status for status in (Status.DISTRACTED, Status.RATTLED) if foe.count(status)]
    if play.rules.house.enemy_attack == "hero_dodges":
        edge = Edge.ADVANTAGE if hindrances else Edge.NONE
        dodge = Task(Purpose.DODGE, AGI, target=foe.name, difficulty=foe.enemy.dl, edge=edge)
        attempt = plan(play.world, target, dodge)
        result = play.roll(attempt)
        result = play.twisted(attempt, result) if result.mishap else result
        power = 0 if result.success else 1 + result.mishap
    else:
        check = Check(foe.enemy.dl, RollKind.ENEMY_ATTACK, target.agility, edge=Edge.of(False, bool(hindrances)))
        factors = tuple(Factor(status.value, "disadvantage") for status in hindrances)
        attempt = Attempt(foe.name, Task(Purpose.ENEMY_ATTACK, AGI, target=target.name), check, factors)
        result = play.twisted(attempt, play.roll(attempt))
        power = result.effect
        play.hurt(foe.name, int(result.mishap), Cause.MISHAP)
    for status in hindrances:
        play.wear(foe.name, status)
    if power:
        land_blow(play, foe.name, target.name, foe.enemy.damage * power, declared)


def friends_act(play: Play) -> None:
    fight = play.world.the_fight()
    for friend in fight.friends:
        deed, heroes = friend.plan_for(fight.round), play.world.standing_heroes
        if fight.round < friend.joins or not (heroes and deed.power):
            continue
        # A friend is no combatant, so a hero stands for their side.
        if not why_idle(play.world, roles := Roles(heroes[0].name), deed.power):
            touched = reached(play.world, roles, deed)
            play.emit(FriendActed(friend.name, deed, touched[0].name if len(touched) == 1 else ""))
            work(play, roles, deed.power)
