"""How a bot fights. What it could do for ever without dealing damage, it does only in even rounds, so it never loops.

The lab's kernel plays these same tactics, and a test holds the two together.
"""

from collections.abc import Callable, Iterator

from sixside._engine.rules.actions import Action, Attack, UseItem, action_with
from sixside._engine.rules.attempts import plan
from sixside._engine.rules.effects import Status
from sixside._engine.rules.enemies import Foe
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.impacts import Roles
from sixside._engine.rules.items import by_key
from sixside._engine.rules.planning import fills_of, unguarded
from sixside._engine.rules.powers import HOSTILE, PICKED, Granted, Target, Trigger
from sixside._engine.rules.world import Combatant, World

from .chances import CERTAIN, chances_of
from .plan_tactics import answer_plans
from .repertoire import LOW_HP, POINT, Ploy, Use, deals_damage, repertoire, worth_of

Tactic = Callable[[Rules, World, Hero], Action]


def attack_weakest(rules: Rules, world: World, hero: Hero) -> Action:
    return Attack(hero.name, min(unguarded(world), key=lambda foe: foe.hp).name)


def attack_the_clock(rules: Rules, world: World, hero: Hero) -> Action:
    """Hit whoever is filling the clock."""
    return Attack(hero.name, min(unguarded(world), key=lambda foe: (not fills_of(world, foe), foe.hp)).name)


def fight_action(rules: Rules, world: World, hero: Hero) -> Action:
    ploys, foes = repertoire(hero), world.standing_foes
    target = min(foes, key=lambda foe: (not foe.leader, foe.hp))
    for ploy in ploys if sum(foe.hp for foe in foes) > 1 else ():
        for aim in _occasions(world, hero, ploy, target):
            if not (action := _action(hero, ploy, aim)).why_not(rules, world):
                return action
    if world.the_fight().planned:
        return answer_plans(rules, world, hero)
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
        case Use.HOLD if not world.the_fight().planned and len(foes) == 1 and len(standing) >= 3 and foe_hp > 3:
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
            worth = worth_of(world, Roles(hero.name, aim.name, aim.name), power)
            if worth > 0 and (promise := _promise(rules, world, action, worth, attacking=attacking)) > most:
                best, most = action, promise
    return best


def _weakest_friend(world: World, hero: Hero, power: Granted) -> Hero | None:
    able = [each for each in world.standing_heroes if each is not hero or power.target is not Target.ALLY]
    return min(able, key=lambda each: each.hp, default=None)


def _promise(rules: Rules, world: World, action: Action, worth: int, *, attacking: bool) -> int:
    """Its mean worth, less what its mishaps cost. A critical doubles a power, but only the base of an attack."""
    if (task := action.task(world)) is None:
        return worth * CERTAIN
    chances = chances_of(rules, plan(world, world.hero(action.hero), task).check)
    mishap, _, success, critical = (round(chance * CERTAIN) for chance in chances)
    once = POINT * attacking + worth
    return once * (success + critical) + (POINT if attacking else worth) * critical - POINT * mishap
