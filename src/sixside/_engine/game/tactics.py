"""How a bot fights. What it could do for ever without dealing damage, it does only in even rounds, so it never loops.

The lab's kernel plays these same tactics, and a test holds the two together.
"""

from collections.abc import Iterator
from functools import lru_cache

from sixside._engine.rules.actions import Action, Attack, UseItem, action_with
from sixside._engine.rules.attempts import plan
from sixside._engine.rules.checks import Check, Odds, odds_of, table_modifier
from sixside._engine.rules.effects import HOLDS, Status
from sixside._engine.rules.enemies import Foe
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.impacts import Roles, reached
from sixside._engine.rules.items import by_key
from sixside._engine.rules.powers import HOSTILE, PICKED, Granted, Target, Trigger
from sixside._engine.rules.tables import CRITICAL, MISHAP
from sixside._engine.rules.world import Combatant, World

from .repertoire import FRIEND_FELLED, LOW_HP, POINT, Ploy, Use, deals_damage, repertoire, status_worth

# Chances are compared as whole numbers out of this, which is exact for up to twelve dice.
CERTAIN = 6**12


def odds_for(rules: Rules, check: Check) -> Odds:
    """On a table, every roll with one modifier has the same odds, which need be counted only once."""
    if rules.table and abs(modifier := table_modifier(rules, rules.table, check)) <= 100:
        check = Check(modifier, difficulty=0, edge=check.edge)
    return odds_of(rules, check)


@lru_cache(maxsize=4096)
def chances_of(rules: Rules, check: Check) -> tuple[float, ...]:
    """Of a mishap, a failure, a success and a critical. What only special dice give, such as a fumble, is a failure."""
    odds = odds_for(rules, check)
    mishap, critical = (odds.outcomes.get(name, 0) for name in (MISHAP, CRITICAL))
    return tuple(map(float, (mishap, 1 - odds.success - mishap, odds.success - critical, critical)))


def fight_action(rules: Rules, world: World, hero: Hero) -> Action:
    ploys, foes = repertoire(hero), world.standing_foes
    target = min(foes, key=lambda foe: (not foe.leader, foe.hp))
    for ploy in ploys if sum(foe.hp for foe in foes) > 1 else ():
        for aim in _occasions(world, hero, ploy, target):
            if not (action := _action(hero, ploy, aim)).why_not(rules, world):
                return action
    return _best_blow(rules, world, hero, [ploy for ploy in ploys if ploy.use is Use.BLOW], target)


def _action(hero: Hero, ploy: Ploy, aim: Combatant) -> Action:
    power, item = ploy.power, ploy.item
    target = aim.name if power.target in PICKED or power.when is Trigger.ATTACK else None
    if item is None:
        return action_with(hero.name, power, target)
    return UseItem(hero.name, next(key for key, carried in by_key(hero.items).items() if carried == item), target)


def _occasions(world: World, hero: Hero, ploy: Ploy, target: Foe) -> Iterator[Combatant]:
    """Whom this is better than a blow for, if anyone."""
    number, foes, standing = world.the_fight().round, world.standing_foes, world.standing_heroes
    foe_hp, neediest = sum(foe.hp for foe in foes), min(world.allies, key=lambda ally: ally.hp)
    even, early = number % 2 == 0, number <= 2 and foe_hp > 4
    match ploy.use:
        case Use.RESCUE if neediest.hp <= LOW_HP and neediest.wounds:
            yield neediest
        case Use.RECOVER if hero.hp <= 2 * LOW_HP and hero.wounds and (even or ploy.item or ploy.power.uses):
            yield hero
        case Use.TEND if even and neediest.wounds and neediest.hp <= (LOW_HP if len(standing) > 1 else 0):
            yield neediest
        case Use.CURE if even:
            yield from (ally for ally in standing if ally.count(Status.PARALYSED) > 1)
        case Use.LIGHT if early and world.dark:
            yield target if ploy.power.target is Target.ENEMY else hero
        case Use.OPENING if early and len(foes) >= 3:
            yield target
        case Use.THROW if target.leader and target.hp > 1:
            yield target
        case Use.HOLD if len(foes) == 1 and len(standing) >= 3 and foe_hp > 3:
            yield target


def _best_blow(rules: Rules, world: World, hero: Hero, ploys: list[Ploy], target: Foe) -> Action:
    """What promises most, at a leader or else the weakest enemy. A plain attack wins a tie."""
    best: Action = Attack(hero.name, target.name)
    most = _promise(rules, world, best, 0, attacking=True) if ploys else 0
    for ploy in ploys:
        power, attacking = ploy.power, ploy.power.when is Trigger.ATTACK
        aim = target if attacking or power.target in HOSTILE else _weakest_friend(world, hero, power)
        pointless = attacking and target.hp == 1
        resting = world.the_fight().round % 2 and not (attacking or power.uses or deals_damage(power))
        if aim and not (pointless or resting or (action := _action(hero, ploy, aim)).why_not(rules, world)):
            worth = _worth(world, Roles(hero.name, aim.name, aim.name), power)
            if worth > 0 and (promise := _promise(rules, world, action, worth, attacking=attacking)) > most:
                best, most = action, promise
    return best


def _weakest_friend(world: World, hero: Hero, power: Granted) -> Hero | None:
    able = [each for each in world.standing_heroes if each is not hero or power.target is not Target.ALLY]
    return min(able, key=lambda each: each.hp, default=None)


def _worth(world: World, roles: Roles, power: Granted) -> int:
    """What it would do for the party as things stand."""
    total = 0
    for impact in power.impacts():
        hostile = impact.target in HOSTILE
        for who in reached(world, roles, impact):
            good = POINT * (min(impact.heal, who.max_hp - who.hp) - min(impact.damage, who.hp))
            if (status := impact.effect) and who.hp and not who.count(status):
                good += status_worth(impact) * (status not in HOLDS or who.can_be_held)
            total += -good if hostile else good - FRIEND_FELLED * (0 < who.hp <= impact.damage)
    return total


def _promise(rules: Rules, world: World, action: Action, worth: int, *, attacking: bool) -> int:
    """Its mean worth, less what its mishaps cost. A critical doubles a power, but only the base of an attack."""
    if (task := action.task(world)) is None:
        return worth * CERTAIN
    chances = chances_of(rules, plan(world, world.hero(action.hero), task).check)
    mishap, _, success, critical = (round(chance * CERTAIN) for chance in chances)
    once = POINT * attacking + worth
    return once * (success + critical) + (POINT if attacking else worth) * critical - POINT * mishap
