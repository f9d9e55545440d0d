"""Heroes for the lab, which takes ones that no game made, so long as the rules can play them."""

from collections.abc import Iterable
from dataclasses import replace

from sixside._engine.game.bots import sensible_gains
from sixside._engine.rules.errors import require_range
from sixside._engine.rules.heroes import Hero, brought_into, class_of, class_talent, usual_party
from sixside._engine.rules.house import Rules
from sixside._engine.rules.items import MAX_ITEMS
from sixside._engine.rules.levels import level_offer, levelled
from sixside._engine.rules.packs import MAX_ATTRIBUTE, Pack, book
from sixside._engine.rules.talents import Attribute


def raised(rules: Rules, hero: Hero, level: int) -> Hero:
    """With the gains that a bot would choose."""
    while hero.level < level:
        offer = level_offer(rules, hero, hero.pack.skills.values())
        gains = sensible_gains(hero, offer)
        hero = levelled(replace(hero, levels_due=max(1, hero.levels_due)), gains, offer.hp * gains.hp)
    return hero


def fighters(rules: Rules, heroes: Iterable[Hero]) -> tuple[Hero, ...]:
    """Unless the rules name a pack, each hero fights by their own."""
    return tuple(hero if rules.pack == book() else brought_into(rules.pack, hero) for hero in heroes)


def check_fighter(hero: Hero) -> None:
    """The kernel checks no index, so these limits also keep it inside its arrays."""
    for attribute in Attribute:
        require_range(f"{hero.name}'s {hero.pack.name_of(attribute)}", hero.rating(attribute), 1, MAX_ATTRIBUTE)
    require_range(f"{hero.name}'s maximum HP", hero.max_hp, 1, hero.pack.max_hp)
    require_range(f"{hero.name}'s HP", hero.hp, 0, hero.max_hp)
    require_range(f"{hero.name}'s number of items", len(hero.items), 0, MAX_ITEMS)
    for effect in hero.effects:
        require_range(f"The count of {hero.name}'s {effect.status}", effect.count, 1, 1000)
    for talent in hero.talents:
        class_talent(hero.pack, class_of(hero), talent)


def party_of_size(pack: Pack, size: int) -> tuple[Hero, ...]:
    """The usual party in turn, and after them a second of its first and its third."""
    usual = usual_party(pack)
    twins = (replace(hero, name=f"{hero.name} {number}") for number in range(2, size + 1) for hero in usual[::2])
    return (*usual, *twins)[:size]
