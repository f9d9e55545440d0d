"""Heroes, and how one is made."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace

from .effects import Affected, Effect
from .errors import BadInput, require_range
from .items import MAX_GOLD, MAX_ITEMS, Item, by_key
from .names import capital, clean_line, listing, look_up, slug
from .packs import MAX_ATTRIBUTE, MAX_START_ATTRIBUTE, Pack, PackClass, book
from .pictures import Picture
from .powers import Granted, Source
from .talents import Attribute, ClassName, Talent, as_member

# A sheet that is stored without its HP has this many.
USUAL_HP = 10
HP_PER_LEVEL = 2
MAX_LEVEL = 20
MAX_PARTY = 6
MAX_DEEDS = 300

_FIELD = {attribute: attribute.name.lower() for attribute in Attribute}


@dataclass(frozen=True)
class Deed:
    """Something that a hero is remembered for, from one adventure to the next."""

    id: str
    about: str


@dataclass(frozen=True)
class Hero(Affected):
    """A hero's sheet. `levels_due` have been earned, and wait for the player to choose their gains.

    One that is `overruled` has been edited by a GM into something that play could not have made.
    """

    name: str
    hero_class: ClassName
    strength: int
    agility: int
    intelligence: int
    charisma: int
    talents: tuple[Talent, ...] = ()
    skills: tuple[str, ...] = ()
    hp: int = USUAL_HP
    max_hp: int = USUAL_HP
    level: int = 1
    levels_due: int = 0
    experience: int = 0
    gold: int = 0
    items: tuple[Item, ...] = ()
    about: str = ""
    effects: tuple[Effect, ...] = ()
    deeds: tuple[Deed, ...] = ()
    # A game stores its pack once, and not with each hero.
    pack: Pack = field(default_factory=book, compare=False, repr=False, metadata={"exclude": True})
    overruled: bool = False
    picture: Picture | None = None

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
        return class_of(self).attacks_with

    @property
    def spells(self) -> list[Talent]:
        return [talent for talent in self.talents if talent in self.pack.spells]

    @property
    def is_caster(self) -> bool:
        return bool(class_of(self).spells)

    @property
    def wounds(self) -> int:
        return self.max_hp - self.hp


def class_of(hero: Hero) -> PackClass:
    return hero.pack.classes.get(hero.hero_class) or hero.pack.class_named(hero.hero_class)


def own_powers(hero: Hero) -> tuple[Granted, ...]:
    """Their class's innate powers, and then those that they have learnt."""
    kind = class_of(hero)
    return (*kind.gifts, *[kind.talents[name] for name in hero.talents])


def own_power(hero: Hero, name: str) -> Granted | None:
    return next((power for power in own_powers(hero) if slug(power.name) == slug(name)), None)


def carried_powers(hero: Hero) -> list[Granted]:
    """A second of the same item adds nothing."""
    carried = [item for item in hero.items if item.while_carried]
    return [power for at, item in enumerate(carried) if item not in carried[:at] for power in item.while_carried]


def use_of(hero: Hero, item: Item) -> Granted | None:
    """What using an item up does. One that holds a spell casts it with no roll, however often it has been cast."""
    if item.spell and (spell := hero.pack.spells.get(item.spell)):
        return replace(spell, roll=None, uses=0)
    return item.action


def make_hero(
    name: str, hero_class: str, spread: Sequence[int], talent: str | None = None, pack: Pack | None = None
) -> Hero:
    """A level 1 hero. `spread` is STR, AGI, INT, CHA; `talent` is a spell or ability, by default the class's first."""
    pack = pack or book()
    kind = pack.class_named(hero_class)
    check_spread(pack, spread)
    talents = (class_talent(pack, kind, talent),) if talent else tuple(kind.talents)[:1]
    strength, agility, intelligence, charisma = spread
    hero = Hero(clean_line("A name", name), kind.name, strength, agility, intelligence, charisma, talents, pack=pack)
    return replace(hero, hp=pack.start_hp, max_hp=pack.start_hp)


def usual_hero(pack: Pack, kind: PackClass) -> Hero:
    return make_hero(str(kind.name), kind.name, pack.usual_spread(kind), pack=pack)


def ready_made_heroes(pack: Pack | None = None) -> tuple[Hero, ...]:
    """The heroes that come with a pack, or with the book. A class that has none gets one, named for it."""
    return tuple(ready_made_except(pack or book(), ()))


def ready_made_except(pack: Pack, slugs: Container[str]) -> Iterator[Hero]:
    served = {each.hero_class for each in pack.heroes.values()}
    heroes = (usual_hero(pack, kind) for name, kind in pack.classes.items() if name not in served)
    yield from (hero for hero in heroes if slug(hero.name) not in slugs)
    for each in (each for each in pack.heroes.values() if slug(each.name) not in slugs):
        kind = pack.class_named(each.hero_class)
        spread = each.spread or pack.usual_spread(kind)
        yield replace(make_hero(each.name, kind.name, spread, each.talent, pack), about=each.about)


def usual_party(pack: Pack) -> tuple[Hero, ...]:
    """The first four of its ready-made heroes. A pack's own come before those that it inherits."""
    return ready_made_heroes(pack)[:4]


def check_spread(pack: Pack, spread: Sequence[int]) -> None:
    names = listing(map(pack.name_of, Attribute))
    if len(spread) != len(Attribute):
        raise BadInput(f"A spread is four numbers, for {names}, such as 4,2,1,1. This has {len(spread)}.")
    for attribute, rating in zip(Attribute, spread, strict=True):
        require_range(f"A new hero's {pack.name_of(attribute)}", rating, 1, MAX_START_ATTRIBUTE)
    if sum(spread) != pack.points:
        raise BadInput(f"{names} must add up to {pack.points}, and these add up to {sum(spread)}.")


def class_talent(pack: Pack, kind: PackClass, typed: str) -> Talent:
    if not any(slug(typed) == slug(name) for name in pack.talents):
        return look_up(f"{kind.name} spell or ability", typed, kind.talents).name
    if (talent := look_up("spell or ability", typed, pack.talents).name) not in kind.talents:
        raise BadInput(f"A {kind.name} cannot learn {talent}. Choose {listing(kind.talents, 'or')}.")
    return talent


def of_pack(hero: Hero, pack: Pack) -> Hero:
    """A stored sheet, with the pack that it was stored under."""
    return replace(hero, hero_class=as_member(hero.hero_class), talents=tuple(map(as_member, hero.talents)), pack=pack)


def why_unfit(hero: Hero, pack: Pack) -> str | None:
    """Why a hero cannot play under this pack, if so."""
    if hero.pack == pack:
        return None
    if (kind := pack.classes.get(hero.hero_class)) is None:
        lack = f"is a {hero.hero_class}"
    elif unknown := [talent for talent in hero.talents if talent not in kind.talents]:
        lack = f"is a {hero.hero_class} who knows {listing(unknown)}"
    elif strange := [item for item in hero.items if item.spell and item.spell not in pack.spells]:
        lack = f"carries something that holds {strange[0].spell}"
    else:
        return None
    if pack.id == hero.pack.id:
        return f"{hero.name} {lack}, which the '{pack.id}' pack no longer has. Put it back, or choose another hero."
    advice = f"Play with the '{hero.pack.id}' pack, or choose another hero."
    return f"{hero.name} {lack}, which the '{pack.id}' pack does not have. {advice}"


def brought_into(pack: Pack, hero: Hero) -> Hero:
    """The hero under another pack. Where it starts heroes with more or fewer points or HP, so does this one."""
    if refusal := why_unfit(hero, pack):
        raise BadInput(refusal)
    was, hero = hero.pack, of_pack(hero, pack)
    if (was.points, was.start_hp, was.max_hp) == (pack.points, pack.start_hp, pack.max_hp):
        return hero
    most = MAX_ATTRIBUTE if hero.level > 1 or hero.overruled else MAX_START_ATTRIBUTE
    total = max(len(Attribute), min(sum(hero.spread) + pack.points - was.points, most * len(Attribute)))
    strength, agility, intelligence, charisma = class_of(hero).fit(hero.spread, total, most)
    max_hp = max(1, min(hero.max_hp + pack.start_hp - was.start_hp, pack.max_hp))
    hero = replace(hero, strength=strength, agility=agility, intelligence=intelligence, charisma=charisma)
    return replace(hero, max_hp=max_hp, hp=max(1, max_hp - hero.wounds))


def check_hero(hero: Hero) -> None:
    """Refuse a sheet that no amount of play could have made, or if it is `overruled`, one that cannot be played."""
    if clean_line("A name", hero.name) != hero.name:
        raise BadInput(f"The name '{hero.name}' has stray spaces.")
    require_range(f"{hero.name}'s level", hero.level, 1, MAX_LEVEL)
    require_range(f"{hero.name}'s levels due", hero.levels_due, 0, MAX_LEVEL - hero.level)
    pack, kind = hero.pack, class_of(hero)
    for attribute in Attribute:
        require_range(f"{hero.name}'s {pack.name_of(attribute)}", hero.rating(attribute), 1, MAX_ATTRIBUTE)
    if not hero.overruled:
        _check_earned(hero)
    require_range(f"{hero.name}'s maximum HP", hero.max_hp, 1, pack.max_hp)
    require_range(f"{hero.name}'s HP", hero.hp, 0, hero.max_hp)
    require_range(f"{hero.name}'s {pack.currency}", hero.gold, 0, MAX_GOLD)
    require_range(f"{hero.name}'s experience", hero.experience, 0, MAX_GOLD)
    require_range(f"{hero.name}'s number of items", len(hero.items), 0, MAX_ITEMS)
    require_range(f"{hero.name}'s number of deeds", len(hero.deeds), 0, MAX_DEEDS)
    for deed in hero.deeds:
        clean_line("A deed", deed.about, 200)
    for talent in hero.talents:
        class_talent(pack, kind, talent)
    if len(set(hero.talents)) < len(hero.talents) or len(set(hero.skills)) < len(hero.skills):
        raise BadInput(f"{hero.name} has the same spell, ability or skill twice.")


def _check_earned(hero: Hero) -> None:
    gained, pack = hero.level - 1, hero.pack
    if gained:
        what = f"At level {hero.level}, the sum of the attributes"
        require_range(what, sum(hero.spread), pack.points, pack.points + gained)
    else:
        check_spread(pack, hero.spread)
    most_hp = min(pack.max_hp, pack.start_hp + HP_PER_LEVEL * gained)
    require_range(f"{hero.name}'s maximum HP", hero.max_hp, pack.start_hp, most_hp)
    learnt = (*hero.talents, *hero.skills)
    require_range(f"At level {hero.level}, the number of spells, abilities and skills", len(learnt), 0, hero.level)


def is_earned(hero: Hero) -> bool:
    """Whether their level accounts for their attributes, their HP and all that they have learnt."""
    try:
        _check_earned(hero)
    except BadInput:
        return False
    return True


def hero_warnings(hero: Hero, *, alone: bool = False) -> list[str]:
    """Legal choices that a player may regret."""
    warnings, kind, named = [], class_of(hero), hero.pack.name_of
    if (rating := hero.rating(kind.attacks_with)) < 3:
        warnings.append(
            f"A {kind.name} attacks with {named(kind.attacks_with)}, and at {rating} will often miss tough enemies."
        )
    rolled = [power for power in (*kind.gifts, *kind.talents.values()) if power.roll is kind.casts_with]
    if rolled and kind.casts_with is not kind.attacks_with and (rating := hero.rating(kind.casts_with)) < 3:
        what = [f"{kind.spell_word}s" if each.source is Source.SPELL else each.name for each in rolled]
        rolls = f"{capital(listing(dict.fromkeys(what)))} are {named(kind.casts_with)} rolls"
        warnings.append(f"{rolls}, and at {rating} most will fail.")
    needy = [power.name for power in own_powers(hero) if alone and power.needs_an_ally]
    return warnings + [f"{name} needs an ally, so it does nothing alone." for name in needy]
