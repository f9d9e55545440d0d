"""What a bot uses each power for, which follows from what the power does."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from sixside._engine.rules.effects import BAD_EFFECTS, HOLDS, Status
from sixside._engine.rules.heroes import Hero, own_powers
from sixside._engine.rules.impacts import Roles, reached
from sixside._engine.rules.items import Item
from sixside._engine.rules.powers import HOSTILE, Granted, Impact, Source, Target, Trigger
from sixside._engine.rules.world import World

LOW_HP = 2
# The rating at which a bot trusts a roll to heal, cure or hold in a fight.
TRUSTED = 3

# What a bot reckons things to be worth, in twelfths of a point of damage: an effect's is for each turn, roll or point.
POINT = 12
WORTH = {
    Status.POISONED: 9,
    **dict.fromkeys(HOLDS, 9),
    Status.SHIELDED: 6,
    **dict.fromkeys((Status.GUIDED, Status.INSPIRED, Status.DISTRACTED, Status.RATTLED), 4),
    Status.BLESSED: 2,
    Status.RECOVERING: 0,
}
FRIEND_FELLED = 10 * POINT


class Use(IntEnum):
    """In the order in which a bot thinks of them. A `BLOW` is weighed against a plain attack."""

    RESCUE = 0
    RECOVER = 1
    TEND = 2
    CURE = 3
    LIGHT = 4
    OPENING = 5
    THROW = 6
    HOLD = 7
    BLOW = 8


class Ploy(NamedTuple):
    use: Use
    power: Granted
    item: Item | None = None


def is_trusted(hero: Hero, power: Granted, rating: int = TRUSTED) -> bool:
    return not power.roll or hero.rating(power.roll) >= rating


def status_worth(impact: Impact) -> int:
    """To whoever has it."""
    return WORTH[impact.effect] * impact.lasts * (-1 if impact.effect in BAD_EFFECTS else 1) if impact.effect else 0


def deals_damage(power: Granted) -> bool:
    return any(impact.damage and impact.target in HOSTILE for impact in power.impacts())


@lru_cache(maxsize=1024)
def _use_of(power: Granted) -> Use | None:
    if power.when is not Trigger.ACTION:
        return Use.BLOW if power.when is Trigger.ATTACK else None
    if not power.does_something:
        return None
    is_item, hostile = power.source is Source.ITEM, power.target in HOSTILE
    limited = is_item or bool(power.uses)
    if power.heal and not (hostile or power.is_cost):
        if power.target is Target.SELF:
            return Use.RECOVER
        return Use.RESCUE if limited and power.heal > 1 and not power.roll else None if is_item else Use.TEND
    if power.light:
        return Use.LIGHT
    only_an_effect = power.effect in BAD_EFFECTS and hostile and not (power.damage or power.heal or power.also)
    if only_an_effect and power.target is Target.ALL_ENEMIES and limited and status_worth(power) > -POINT // 2:
        return Use.OPENING
    if is_item:
        return Use.THROW if hostile and power.damage > 1 else None
    if power.cure and not (hostile or power.is_cost or power.effect or power.also):
        return Use.CURE
    if only_an_effect and power.target is Target.ENEMY and power.effect in HOLDS and power.lasts == 1:
        return Use.HOLD
    # One that at its best is worth no more than a hit is not worth a turn.
    many = any(impact.target in (Target.PARTY, Target.ALL_ENEMIES) for impact in power.impacts())
    best = sum(POINT * impact.heal + abs(status_worth(impact)) for impact in power.impacts())
    return Use.BLOW if many or best > POINT or deals_damage(power) else None


def repertoire(hero: Hero) -> list[Ploy]:
    """All that a bot would use in a fight, in its order of preference. It keeps an item that helps while carried."""
    usable = [(item.action, item) for item in hero.items if item.action and not item.while_carried]
    ploys = [
        Ploy(use, power, item)
        for power, item in (*usable, *((power, None) for power in own_powers(hero)))
        if (use := _use_of(power)) is not None and (use not in _NEED_TRUST or is_trusted(hero, power))
    ]
    ploys.sort(key=lambda ploy: (ploy.use, -ploy.power.heal * (ploy.use is Use.TEND)))
    # Once a way of healing is always to hand, a weaker one is never wanted.
    sure = next((at for at, ploy in enumerate(ploys) if ploy.use is Use.TEND and _is_always_open(ploy.power)), None)
    return [ploy for at, ploy in enumerate(ploys) if sure is None or at <= sure or ploy.use is not Use.TEND]


_NEED_TRUST = (Use.TEND, Use.CURE, Use.HOLD)


def _is_always_open(power: Granted) -> bool:
    return not (power.uses or power.only_if) and power.target is not Target.ALLY


def worth_of(world: World, roles: Roles, power: Granted) -> int:
    """What it would do for its own side as things stand."""
    total = 0
    for impact in power.impacts():
        hostile = impact.target in HOSTILE
        for who in reached(world, roles, impact):
            good = POINT * (min(impact.heal, who.max_hp - who.hp) - min(impact.damage, who.hp))
            if (status := impact.effect) and who.hp and not who.count(status):
                good += status_worth(impact) * (status not in HOLDS or who.can_be_held)
            total += -good if hostile else good - FRIEND_FELLED * (0 < who.hp <= impact.damage)
    return total
