"""A blow that has hit, from either side, and the powers that it sets off."""

from collections.abc import Iterator

from .effects import Status, hold_on
from .events import Cause
from .impacts import Roles, announce, powers_of, reached, sides, why_idle, why_not_ready, work
from .play import Play
from .powers import Granted, Proviso, Trigger
from .world import Combatant, World


def land_blow(play: Play, striker: str, target: str, damage: int, declared: Granted | None = None) -> None:
    """`declared` is the power that the attack was made with. Others' effects need the blow to get past any shield."""
    aim = Roles(striker, enemy=target)
    riders = list(_ready(play.world, aim, Trigger.HITTING))
    damage += sum(power.adds_to_blow for power in (*riders, declared) if power)
    victim = play.world.who(target)
    would_fall = damage >= victim.hp + victim.count(Status.SHIELDED)
    for power in _ready(play.world, defence := Roles(target, enemy=striker), Trigger.BEING_HIT, would_fall=would_fall):
        if power.dodge:
            announce(play, target, power, None)
            work(play, defence, power)
            return
    for power in riders:
        _announce_whom(play, aim, power)
    guard = next(_guards(play, striker, target, damage, would_fall=would_fall), None)
    if guard:
        announce(play, guard[0].owner, guard[1], target)
        work(play, *guard)
        target = guard[0].owner
    dealt = wound(play, striker, target, damage)
    for power in filter(None, (declared, *(riders if dealt else ()))):
        work(play, Roles(striker, enemy=target), power)
    set_off(play, Roles(target, enemy=striker), Trigger.BEING_HIT, would_fall=would_fall and not guard)
    for ally in _free_allies(play.world, target):
        set_off(play, Roles(ally.name, target, striker), Trigger.ALLY_HIT, would_fall=would_fall and not guard)


def blow_damage(world: World, striker: str, target: str, declared: Granted | None) -> int:
    """What a hero's plain hit would deal, before any shield."""
    riders = _ready(world, Roles(striker, enemy=target), Trigger.HITTING)
    return 1 + sum(power.adds_to_blow for power in (*riders, declared) if power)


def surely_fells(world: World, striker: str, foe: Combatant, declared: Granted | None) -> bool:
    """Whether any hit would fell it. Nothing is sure against a side that has powers to answer a blow with."""
    answers = (Trigger.BEING_HIT, Trigger.ALLY_HIT)
    enough = blow_damage(world, striker, foe.name, declared) >= foe.hp + foe.count(Status.SHIELDED)
    return enough and not any(power.when in answers for each in world.standing_foes for power in powers_of(each))


def wound(play: Play, striker: str, target: str, damage: int) -> int:
    dealt = play.hurt(target, damage, Cause.BLOW)
    if dealt and not play.world.who(target).hp:
        set_off(play, Roles(striker), Trigger.FELLING)
    return dealt


def set_off(play: Play, roles: Roles, when: Trigger, *, would_fall: bool = False) -> None:
    for power in _ready(play.world, roles, when, would_fall=would_fall):
        if not (power.dodge or power.guard or why_idle(play.world, roles, power)):
            _announce_whom(play, roles, power)
            work(play, roles, power)


def _announce_whom(play: Play, roles: Roles, power: Granted) -> None:
    touched = [each.name for each in reached(play.world, roles, power)]
    announce(play, roles.owner, power, touched[0] if len(touched) == 1 else None)


def _ready(world: World, roles: Roles, when: Trigger, *, would_fall: bool = False) -> Iterator[Granted]:
    for power in powers_of(world.who(roles.owner)):
        last_gasp = when is Trigger.BEING_HIT and power.only_if is Proviso.WOULD_FALL
        able = power.when is when and (last_gasp or world.who(roles.owner).hp)
        if able and not why_not_ready(world, roles, power, would_fall=would_fall):
            yield power


def _free_allies(world: World, name: str) -> list[Combatant]:
    return [each for each in sides(world, world.who(name))[0] if each.name != name and not hold_on(each)]


def _guards(play: Play, striker: str, target: str, damage: int, *, would_fall: bool) -> Iterator[tuple[Roles, Granted]]:
    """Nobody steps in front of a blow that would fell them."""
    for ally in _free_allies(play.world, target):
        roles = Roles(ally.name, target, striker)
        for power in _ready(play.world, roles, Trigger.ALLY_HIT, would_fall=would_fall) if ally.hp > damage else ():
            if power.guard:
                yield roles, power
