"""Using a power: whom it reaches, whether it would do anything, and doing it."""

from typing import NamedTuple

from .effects import HOLDS, Status
from .enemies import Foe, powers_of_enemy
from .events import Cause, TalentUsed, TrySpent
from .exploring import kindle
from .heroes import Hero, carried_powers, own_powers
from .play import Play
from .powers import HOSTILE, PICKED, Granted, Impact, Proviso, Source, Target
from .world import Combatant, Span, Try, World


class Roles(NamedTuple):
    """Whose power it is, and who its `ally` and its `enemy` are, if it has them."""

    owner: str
    ally: str | None = None
    enemy: str | None = None

    @classmethod
    def aimed(cls, owner: str, target: str | None) -> "Roles":
        return cls(owner, target, target)


def sides(world: World, who: Combatant) -> tuple[list[Combatant], list[Combatant]]:
    """Those who stand with them, and against them."""
    heroes: list[Combatant] = [*world.standing_heroes]
    foes: list[Combatant] = [*world.standing_foes]
    return (heroes, foes) if isinstance(who, Hero) else (foes, heroes)


def picks_for(world: World, power: Granted) -> list[str | None]:
    """Everyone that a hero might aim an action at. None stands for no target."""
    target = power.impacts(fighting=bool(world.fight))[0].target
    if target not in PICKED or (target is Target.ENEMY and not world.fight):
        return [None]
    return [each.name for each in (world.standing_foes if target is Target.ENEMY else world.allies)]


def reached(world: World, roles: Roles, impact: Impact) -> list[Combatant]:
    """A knocked-out hero is within reach of their own side. A fallen enemy stays down."""
    owner, target = world.who(roles.owner), impact.target
    friends, opponents = sides(world, owner)
    if isinstance(owner, Hero) and (impact.heal or target is not Target.WEAKEST_ALLY):
        friends = [*world.allies]
    pool = opponents if target in HOSTILE else friends
    if target in (Target.PARTY, Target.ALL_ENEMIES):
        return pool
    if target in (Target.WEAKEST_ALLY, Target.WEAKEST_ENEMY):
        return sorted(pool, key=lambda each: each.hp)[:1]
    name = roles.owner if target is Target.SELF else roles.enemy if target is Target.ENEMY else roles.ally
    return [each for each in pool if target and each.name == name]


def uses_left(world: World, owner: str, power: Granted) -> list[Try]:
    """Those of a limited power's uses that this fight has not spent."""
    uses = (Try(Span.FIGHT, owner, power.name, str(number) * (number > 1)) for number in range(1, power.uses + 1))
    return [use for use in uses if use not in world.tried]


def is_off_guard(world: World, who: Combatant) -> bool:
    return any(map(who.count, (*HOLDS, Status.DISTRACTED))) or who.name not in world.the_fight().acted


def why_not_ready(world: World, roles: Roles, power: Granted, *, would_fall: bool = False) -> str | None:
    if power.uses and not uses_left(world, roles.owner, power):
        return f"{power.name} works {times_a_fight(power.uses)}."
    if power.only_if is Proviso.WOUNDED and 2 * (owner := world.who(roles.owner)).hp > owner.max_hp:
        return f"{power.label} works only when you have half your HP or less."
    if power.only_if is Proviso.OFF_GUARD and world.fight and not is_off_guard(world, world.who(roles.enemy or "")):
        return f"{power.label} needs an enemy that has not acted yet, or is held or distracted."
    return "That blow would knock nobody out." if power.only_if is Proviso.WOULD_FALL and not would_fall else None


def times_a_fight(uses: int) -> str:
    return f"{ {1: 'once', 2: 'twice'}.get(uses, f'{uses} times') } a fight"


def why_idle(world: World, roles: Roles, power: Granted) -> str | None:
    """Why the power would do nothing, if so. What it costs its own side is no reason to use it."""
    first, *others = power.impacts(fighting=bool(world.fight))
    reasons = [_why_idle(world, roles, power, each) for each in (first, *(i for i in others if not i.is_cost))]
    return reasons[0] if all(reasons) else None


def _why_idle(world: World, roles: Roles, power: Granted, impact: Impact) -> str | None:
    renews = power.source is not Source.SPELL
    reasons = [_why_no_use(each, impact, renews=renews) for each in reached(world, roles, impact)]
    if len(reasons) > 1 and all(reasons):
        reasons = [f"{power.label} would do nothing to anyone just now."]
    if impact.light:
        enough = world.glowing or (world.lit_until >= world.clock + impact.light and not world.doused)
        reasons.append("The party already has light for that long." if enough else None)
    if impact.boon:
        reasons.append(f"The party already has its {impact.boon} ready." if world.boons.get(impact.boon) else None)
    return next(iter(reasons), f"{power.label} has nothing to work on just now.") if all(reasons) else None


def _why_no_use(who: Combatant, impact: Impact, *, renews: bool) -> str | None:
    status = impact.effect
    if (impact.damage and who.hp) or (impact.heal and who.hp < who.max_hp) or (impact.cure and who.ailments):
        return None
    if not (status or impact.damage):
        return f"{who.name} is not hurt." if impact.heal else f"{who.name} has no bad effect to end."
    if not (status and who.hp):
        return f"{who.name} is knocked out, and needs healing first."
    if status in HOLDS and not who.can_be_held:
        again = "" if isinstance(who, Foe) and who.is_boss else " again"
        return f"{who.name} cannot be {status}{again} until it has acted."
    return f"{who.name} is already {status}, and that does not stack." if who.count(status) and not renews else None


def spend(play: Play, owner: str, power: Granted) -> None:
    if play.world.fight and (left := uses_left(play.world, owner, power)):
        play.emit(TrySpent(left[0]))


def announce(play: Play, owner: str, power: Granted, target: str | None) -> None:
    """Spend and tell a power that has no roll of its own. One with no name, such as a poisonous bite, is not told."""
    spend(play, owner, power)
    if power.name:
        play.emit(TalentUsed(owner, power.name, target or ""))


def work(play: Play, roles: Roles, power: Granted, times: int = 1) -> None:
    """`times` is 2 on a critical, which doubles the effect or its duration, but not the cost."""
    for impact in power.impacts(fighting=bool(play.world.fight)):
        scale = 1 if impact.is_cost else times
        _strike(play, roles, power, impact, scale, scale)


def double(play: Play, roles: Roles, power: Granted) -> None:
    """Make a power that has just worked once count as a critical."""
    for impact in power.impacts(fighting=bool(play.world.fight)):
        if not impact.is_cost:
            for who in reached(play.world, roles, impact):
                if impact.effect and impact.effect in HOLDS:
                    play.end(who.name, impact.effect)
            _strike(play, roles, power, impact, 1, 2)


def _strike(play: Play, roles: Roles, power: Granted, impact: Impact, amount: int, duration: int) -> None:
    cause, fight = Cause(power.source.value), play.world.fight
    # The blow has dealt this already.
    damage = 0 if impact is power and power.adds_to_blow else impact.damage
    # A shield that is raised once a fight is under way lasts until its owner's next turn.
    caster = roles.owner if impact.effect is Status.SHIELDED and fight and fight.round else ""
    for who in reached(play.world, roles, impact):
        play.heal(who.name, impact.heal * amount, cause)
        play.hurt(who.name, damage * amount, cause)
        play.cure(who.name, impact.cure * amount)
        if impact.effect:
            play.afflict(who.name, impact.effect, impact.lasts * duration, caster)
    if impact.light:
        kindle(play, impact.light * duration)
    if impact.boon:
        play.grant(impact.boon, duration)


def powers_of(who: Combatant) -> tuple[Granted, ...]:
    """What they are, then what they have learnt, and then what they carry that is not used up."""
    return powers_of_enemy(who.enemy) if isinstance(who, Foe) else (*own_powers(who), *carried_powers(who))
