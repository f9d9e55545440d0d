"""What a mishap or a critical adds to a plain failure or success, when a human GM chooses."""

from sixside._engine.rules.attempts import RISKY, Attempt, Purpose
from sixside._engine.rules.blows import land_blow, wound
from sixside._engine.rules.breaks import reward_good_hit
from sixside._engine.rules.effects import Status
from sixside._engine.rules.enemies import Foe
from sixside._engine.rules.events import Cause
from sixside._engine.rules.fight import after_turn
from sixside._engine.rules.heroes import Hero, class_of, own_power
from sixside._engine.rules.impacts import Roles, double, picks_for
from sixside._engine.rules.names import Word
from sixside._engine.rules.powers import Granted
from sixside._engine.rules.world import Combatant, World

from .gm_events import TwistSettled
from .play import GamePlay
from .state import Twist


class Consequence(Word):
    DOUBLE = "double"
    HURT = "hurt"
    RATTLE = "rattle"
    STUN = "stun"
    STRAY = "stray"
    INSPIRE = "inspire"
    RALLY = "rally"
    NOTHING = "nothing"


_STATUS = {Consequence.RATTLE: Status.RATTLED, Consequence.STUN: Status.FROZEN}
_STATUS |= dict.fromkeys((Consequence.INSPIRE, Consequence.RALLY), Status.INSPIRED)


def consequences(world: World, twist: Twist) -> dict[Consequence, tuple[str, ...]]:
    """Each fitting consequence and whom it touches. The first is the one that the automatic GM gives."""
    who, task = twist.attempt.who, twist.attempt.task
    standing: dict[str, Combatant] = {hero.name: hero for hero in world.standing_heroes}
    standing |= {foe.name: foe for foe in world.standing_foes}
    found: dict[Consequence, tuple[str, ...]]
    # One who has just fled can still be heartened by it.
    rolled = next((each for each in world.combatants if each.name == who and each.hp), None)
    roller, target = (who,) if rolled else (), (task.target,) if task.target in standing else ()
    side = tuple(name for name, each in standing.items() if type(each) is type(rolled))
    blow = task.purpose in (Purpose.ATTACK, Purpose.ENEMY_ATTACK)

    def held(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in names if world.fight and world.who(name).can_be_held)

    if twist.mishap:
        harmful = blow or task.purpose in (*RISKY, Purpose.DODGE)
        rattled = (*roller, *filter(None, [task.helper]))
        found = {Consequence.HURT: roller} if harmful else {}
        found |= {Consequence.RATTLE: rattled, Consequence.HURT: roller, Consequence.STUN: held(roller)}
        found[Consequence.STRAY] = tuple(name for name in side if name != who)[:1]
    else:
        # A spell that the story called for has no effect of its own to double.
        power = _power_rolled(world, twist.attempt)
        aimless = power and picks_for(world, power) == [None] and (world.fight or not power.is_for_fights)
        doubled = roller if aimless and not task.target else target
        found = {Consequence.DOUBLE: doubled} if blow or task.purpose in RISKY else {}
        if isinstance(rolled, Hero):
            found |= {Consequence.INSPIRE: roller, Consequence.RALLY: side if len(side) > 1 else ()}
        if blow:
            found |= {Consequence.STUN: held(target), Consequence.RATTLE: target}
    usual = next(iter(found.values()), ())
    nothing: dict[Consequence, tuple[str, ...]] = {Consequence.NOTHING: ()}
    return ({} if usual else nothing) | {kind: names for kind, names in found.items() if names} | nothing


def _power_rolled(world: World, attempt: Attempt) -> Granted | None:
    task = attempt.task
    if task.purpose is Purpose.HEALING:
        return class_of(world.hero(attempt.who)).healing
    return own_power(world.hero(attempt.who), task.what) if task.purpose is Purpose.SPELL else None


def damage_of(world: World, twist: Twist, consequence: Consequence) -> int:
    """An enemy's blow counts twice. Anything else is 1."""
    attempt = twist.attempt
    dodged = attempt.task.purpose is Purpose.DODGE and consequence is Consequence.HURT
    striker = attempt.task.target if dodged else attempt.who if consequence is Consequence.DOUBLE else None
    return next((foe.enemy.damage for foe in world.combatants if isinstance(foe, Foe) and foe.name == striker), 1)


def settle(play: GamePlay, consequence: Consequence) -> None:
    twist = play.story.twists[0]
    names = consequences(play.world, twist)[consequence]
    play.emit(TwistSettled())
    harder = twist.holds_a_blow and consequence in (Consequence.DOUBLE, Consequence.HURT)
    if twist.holds_a_blow:
        _land(play, twist.attempt, 1 + harder)
    for name in () if harder else names:
        _add(play, twist, consequence, name)
    # An enemy with more plans is still in the middle of its turn.
    if twist.mid_turn and play.world.fight and not play.world.fight.acting:
        after_turn(play, play.world.fight.turn or "")


def _land(play: GamePlay, attempt: Attempt, power: int) -> None:
    """The GM may have knocked its target out meanwhile."""
    task, world = attempt.task, play.world
    striker, target = (task.target, attempt.who) if task.purpose is Purpose.DODGE else (attempt.who, task.target)
    if world.hero(target).hp and isinstance(foe := world.who(striker), Foe):
        scheme = world.the_fight().schemes.get(striker)
        declared = scheme.underway.power if scheme and scheme.underway else None
        land_blow(play, striker, target, foe.enemy.damage * power, declared)


def _add(play: GamePlay, twist: Twist, consequence: Consequence, name: str) -> None:
    task, damage = twist.attempt.task, damage_of(play.world, twist, consequence)
    if consequence in _STATUS:
        play.afflict(name, _STATUS[consequence])
    elif consequence is not Consequence.DOUBLE:
        play.hurt(name, damage, Cause.MISHAP)
    elif power := _power_rolled(play.world, twist.attempt):
        double(play, Roles.aimed(twist.attempt.who, task.target or None), power)
    elif task.purpose is Purpose.ATTACK:
        wound(play, twist.attempt.who, name, damage)
        # The plan that it broke has fallen with its maker, so it has earned an opening after all.
        if twist.attempt.check.breaks and not play.world.who(name).hp:
            reward_good_hit(play, twist.attempt.who, name)
    else:
        # An older save, in which the enemy's blow has landed already.
        play.hurt(name, damage, Cause.BLOW)


def settle_as_usual(play: GamePlay) -> None:
    settle(play, next(iter(consequences(play.world, play.story.twists[0]))))


def settle_all_as_usual(play: GamePlay) -> None:
    while play.story.twists:
        settle_as_usual(play)
