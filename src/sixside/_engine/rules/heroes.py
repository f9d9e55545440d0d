"""Heroes, and how one is made."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from .effects import Affected, Effect
from .errors import BadInput, require_range
from .items import MAX_GOLD, MAX_ITEMS, Item, by_key
from .names import clean_line, listing, look_up
from .talents import ATTACK_ATTRIBUTE, CLASS_TALENTS, NEEDS_AN_ALLY, TALENTS, Attribute, HeroClass, Spell, Talent

POINTS = 8
START_HP, HP_PER_LEVEL, MAX_HP = 10, 2, 15
MAX_START_ATTRIBUTE, MAX_ATTRIBUTE = 4, 5
MAX_LEVEL = 20
MAX_PARTY = 6
MAX_DEEDS = 300
SPREADS = tuple(spread for spread in product(range(1, MAX_START_ATTRIBUTE + 1), repeat=4) if sum(spread) == POINTS)
_FIELD = {attribute: attribute.name.lower() for attribute in Attribute}


@dataclass(frozen=True)
class Deed:
    """Something that a hero is remembered for, from one adventure to the next."""

    id: str
    about: str


@dataclass(frozen=True)
class Hero(Affected):
    """A hero's sheet. `levels_due` have been earned, and wait for the player to choose their gains."""

    name: str
    hero_class: HeroClass
    strength: int
    agility: int
    intelligence: int
    charisma: int
    talents: tuple[Talent, ...] = ()
    skills: tuple[str, ...] = ()
    hp: int = START_HP
    max_hp: int = START_HP
    level: int = 1
    levels_due: int = 0
    experience: int = 0
    gold: int = 0
    items: tuple[Item, ...] = ()
    about: str = ""
    effects: tuple[Effect, ...] = ()
    deeds: tuple[Deed, ...] = ()

    def rating(self, attribute: Attribute) -> int:
        rating: int = getattr(self, _FIELD[attribute])
        return rating

    def item(self, item_id: str) -> Item | None:
        return next((item for item in self.items if item.id == item_id), None) or by_key(self.items).get(item_id)

    @property
    def spread(self) -> tuple[int, int, int, int]:
        return self.strength, self.agility, self.intelligence, self.charisma

    @property
    def attack_attribute(self) -> Attribute:
        return ATTACK_ATTRIBUTE[self.hero_class]

    @property
    def spells(self) -> list[Spell]:
        return [talent for talent in self.talents if isinstance(talent, Spell)]

    @property
    def is_caster(self) -> bool:
        return self.hero_class in (HeroClass.MAGE, HeroClass.HEALER)

    @property
    def wounds(self) -> int:
        return self.max_hp - self.hp


def make_hero(name: str, hero_class: str, spread: Sequence[int], talent: str | None = None) -> Hero:
    """A level 1 hero. `spread` is STR, AGI, INT, CHA; `talent` is a spell or ability, by default the class's first."""
    kind = HeroClass(hero_class)
    check_spread(spread)
    first = class_talent(kind, talent) if talent else next(iter(CLASS_TALENTS[kind]))
    strength, agility, intelligence, charisma = spread
    return Hero(clean_line("A name", name), kind, strength, agility, intelligence, charisma, (first,))


def check_spread(spread: Sequence[int]) -> None:
    if len(spread) != len(Attribute):
        raise BadInput(f"A spread is four numbers, for STR, AGI, INT and CHA, such as 4,2,1,1. This has {len(spread)}.")
    for attribute, rating in zip(Attribute, spread, strict=True):
        require_range(f"A new hero's {attribute}", rating, 1, MAX_START_ATTRIBUTE)
    if sum(spread) != POINTS:
        raise BadInput(f"STR, AGI, INT and CHA must add up to {POINTS}, and these add up to {sum(spread)}.")


def class_talent(hero_class: HeroClass, typed: str) -> Talent:
    own = CLASS_TALENTS[hero_class]
    try:
        talent = look_up("spell or ability", typed, TALENTS)
    except BadInput:
        return look_up(f"{hero_class} spell or ability", typed, {talent.value: talent for talent in own})
    if talent not in own:
        raise BadInput(f"A {hero_class} cannot learn {talent}. Choose {listing(own, 'or')}.")
    return talent


def check_hero(hero: Hero) -> None:
    """Refuse a sheet that no amount of play could have made."""
    if clean_line("A name", hero.name) != hero.name:
        raise BadInput(f"The name '{hero.name}' has stray spaces.")
    require_range(f"{hero.name}'s level", hero.level, 1, MAX_LEVEL)
    require_range(f"{hero.name}'s levels due", hero.levels_due, 0, MAX_LEVEL - hero.level)
    gained = hero.level - 1
    for attribute in Attribute:
        require_range(f"{hero.name}'s {attribute}", hero.rating(attribute), 1, MAX_ATTRIBUTE)
    if gained:
        require_range(f"At level {hero.level}, the sum of the attributes", sum(hero.spread), POINTS, POINTS + gained)
    else:
        check_spread(hero.spread)
    require_range(f"{hero.name}'s maximum HP", hero.max_hp, START_HP, min(MAX_HP, START_HP + HP_PER_LEVEL * gained))
    require_range(f"{hero.name}'s HP", hero.hp, 0, hero.max_hp)
    require_range(f"{hero.name}'s gold", hero.gold, 0, MAX_GOLD)
    require_range(f"{hero.name}'s experience", hero.experience, 0, MAX_GOLD)
    require_range(f"{hero.name}'s number of items", len(hero.items), 0, MAX_ITEMS)
    require_range(f"{hero.name}'s number of deeds", len(hero.deeds), 0, MAX_DEEDS)
    for deed in hero.deeds:
        clean_line("A deed", deed.about, 200)
    for talent in hero.talents:
        class_talent(hero.hero_class, talent)
    learnt = (*hero.talents, *hero.skills)
    require_range(f"At level {hero.level}, the number of spells, abilities and skills", len(learnt), 0, hero.level)
    if len(set(hero.talents)) < len(hero.talents) or len(set(hero.skills)) < len(hero.skills):
        raise BadInput(f"{hero.name} has the same spell, ability or skill twice.")


def hero_warnings(hero: Hero, *, alone: bool = False) -> list[str]:
    """Legal choices that a player may regret."""
    warnings = []
    attack = hero.attack_attribute
    if hero.rating(attack) < 3:
        warnings.append(
            f"A {hero.hero_class} attacks with {attack}, and at {hero.rating(attack)} will often miss tough enemies."
        )
    if hero.hero_class is HeroClass.HEALER and hero.intelligence < 3:
        warnings.append(f"Healing and spells are INT rolls, and at {hero.intelligence} most will fail.")
    if alone:
        warnings += [
            f"{talent} needs an ally, so it does nothing alone." for talent in hero.talents if talent in NEEDS_AN_ALLY
        ]
    return warnings
