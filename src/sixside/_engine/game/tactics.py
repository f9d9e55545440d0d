"""How a bot fights. It supports an ally only in even rounds, so it never heals in a loop that gets nowhere.

The lab's kernel plays these same tactics, and a test holds the two together.
"""

from collections.abc import Iterator
from fractions import Fraction

from sixside._engine.rules.actions import Action, Attack, Cast, Heal, UseAbility, UseItem
from sixside._engine.rules.attempts import plan
from sixside._engine.rules.checks import Odds, odds_of
from sixside._engine.rules.effects import Status
from sixside._engine.rules.enemies import Foe
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.items import Item, by_key
from sixside._engine.rules.tables import CRITICAL, MISHAP
from sixside._engine.rules.talents import Ability, Spell
from sixside._engine.rules.world import World

LOW_HP = 2
# The INT at which a bot trusts its spells and healing in a fight.
CLEVER_ENOUGH = 3


def potions(hero: Hero) -> list[Item]:
    return [item for item in hero.items if item.heals > 1]


def flasks(hero: Hero) -> list[Item]:
    return [item for item in hero.items if item.damage > 1]


def torches(hero: Hero) -> list[Item]:
    return [item for item in hero.items if item.light]


def _key(hero: Hero, item: Item) -> str:
    return next(key for key, carried in by_key(hero.items).items() if carried == item)


def worth(odds: Odds, extra: int = 0) -> Fraction:
    """A blow's mean damage, less what its mishaps cost."""
    return odds.success * (1 + extra) + odds.outcomes.get(CRITICAL, 0) - odds.outcomes.get(MISHAP, 0)


def fight_action(rules: Rules, world: World, hero: Hero) -> Action:
    for action in _better_than_a_blow(world, hero):
        if not action.why_not(rules, world):
            return action
    return best_blow(rules, world, hero)


def _better_than_a_blow(world: World, hero: Hero) -> Iterator[Action]:
    """In order of preference, legal or not."""
    fight, foes, name = world.the_fight(), world.standing_foes, hero.name
    foe_hp = sum(foe.hp for foe in foes)
    if foe_hp == 1:
        return
    neediest = min(world.allies, key=lambda ally: ally.hp)
    if neediest.hp <= LOW_HP:
        yield from (UseItem(name, _key(hero, item), neediest.name) for item in potions(hero))
    if hero.hp <= 2 * LOW_HP:
        yield UseAbility(name, Ability.SECOND_WIND)
    if fight.round % 2 == 0 and hero.intelligence >= CLEVER_ENOUGH:
        if not neediest.hp or (neediest.hp <= LOW_HP and len(world.standing_heroes) > 1):
            yield Heal(name, neediest.name)
        held = (ally for ally in world.standing_heroes if ally.count(Status.PARALYSED) > 1)
        yield from (Cast(name, Spell.REVITALIZING_TOUCH, ally.name) for ally in held)
    if fight.round <= 2 and foe_hp > 4:
        if world.dark:
            yield from (UseItem(name, _key(hero, item)) for item in torches(hero))
            yield Cast(name, Spell.LIGHT_ORB)
        if len(foes) >= 3:
            yield UseAbility(name, Ability.BATTLE_CRY)
    target = _target(foes)
    if target.leader and target.hp > 1:
        yield from (UseItem(name, _key(hero, item), target.name) for item in flasks(hero))
    if len(foes) == 1 and len(world.standing_heroes) >= 3 and hero.intelligence >= CLEVER_ENOUGH and foe_hp > 3:
        yield Cast(name, Spell.FREEZE_TOUCH, target.name)


def _target(foes: list[Foe]) -> Foe:
    return min(foes, key=lambda foe: (not foe.leader, foe.hp))


def best_blow(rules: Rules, world: World, hero: Hero) -> Action:
    """The surest damage to a leader, or else to the weakest enemy."""
    target = _target(world.standing_foes)
    blows: list[Attack | Cast] = [Attack(hero.name, target.name)]
    if target.hp > 1:
        # First, so that a trick which deals the same damage wins the tie.
        blows = [Attack(hero.name, target.name, a) for a in hero.talents if isinstance(a, Ability)] + blows
    blows.append(Cast(hero.name, Spell.ARCANE_BOLT, target.name))

    def promise(blow: Attack | Cast) -> Fraction:
        odds = odds_of(rules, plan(world, hero, blow.task(world)).check)
        return worth(odds, blow.extra_damage(world) if isinstance(blow, Attack) else 0)

    legal = [blow for blow in blows if not blow.why_not(rules, world)]
    return max(legal, key=promise) if len(legal) > 1 else legal[0]
