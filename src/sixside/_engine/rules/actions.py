"""What a hero can do under the rules alone. Each action says why it is illegal, what it rolls, and what it does."""

from collections.abc import Iterator
from dataclasses import dataclass

from .attempts import Purpose, Task
from .effects import HOLDS, Status
from .enemies import Foe
from .events import Cause, Fled, ItemLost, TalentUsed, TrySpent, Waited
from .exploring import kindle
from .heroes import Hero
from .house import Rules
from .items import Item, by_key, the
from .names import capital, listing, read_words
from .play import Play
from .spells import spell_targets, why_no_healing, why_no_light, why_no_spell, work_spell
from .talents import ACROBATICS, AGI, INT, Ability, HeroClass, Spell
from .world import Combatant, Span, Try, World

SECOND_WIND_HP = 3
ATTACK_ABILITIES = (Ability.MIGHTY_BLOW, Ability.DIRTY_TRICK)
TURN_ABILITIES = (Ability.SECOND_WIND, Ability.BATTLE_CRY)
NO_FIGHT = "There is no fight just now."


@dataclass(frozen=True)
class Action:
    hero: str

    def why_not(self, rules: Rules, world: World) -> str | None:
        """Why this is illegal for a hero who is free to act, if it is."""
        return None if world.fight else NO_FIGHT

    def task(self, world: World) -> Task | None:
        """The roll that this calls for."""
        return None

    def perform(self, play: Play) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Attack(Action):
    """Attack an enemy, plainly or with Mighty Blow or Dirty Trick."""

    target: str
    ability: Ability | None = None

    def __post_init__(self) -> None:
        read_words(self, ability=Ability)

    def why_not(self, rules: Rules, world: World) -> str | None:
        if not world.fight:
            return NO_FIGHT
        if reason := _why_no_target("An attack", self.target, [foe.name for foe in world.standing_foes]):
            return reason
        if self.ability and (reason := _why_no_ability(world, self.hero, self.ability, ATTACK_ABILITIES)):
            return reason
        return _why_no_hold(self._foe(world)) if self.ability is Ability.DIRTY_TRICK else None

    def task(self, world: World) -> Task:
        attribute = world.hero(self.hero).attack_attribute
        return Task(Purpose.ATTACK, attribute, self.ability or "", self.target, difficulty=self._foe(world).enemy.dl)

    def extra_damage(self, world: World) -> int:
        return (self.ability is Ability.MIGHTY_BLOW) + self._backstabs(world)

    def perform(self, play: Play) -> None:
        before = play.world
        if self.ability:
            play.emit(TrySpent(Try(Span.FIGHT, self.hero, self.ability)))
        if not (damage := play.attempt(self.hero, self.task(before)).effect):
            return
        if self._backstabs(before):
            play.emit(TalentUsed(self.hero, Ability.BACKSTAB, self.target))
        self.wound(play, damage + self.extra_damage(before))
        if self.ability is Ability.DIRTY_TRICK:
            play.afflict(self.target, Status.FROZEN)

    def wound(self, play: Play, damage: int) -> None:
        play.hurt(self.target, damage, Cause.BLOW)
        others = play.world.standing_foes
        if others and not self._foe(play.world).hp and Ability.CLEAVE in play.world.hero(self.hero).talents:
            weakest = min(others, key=lambda foe: foe.hp).name
            play.emit(TalentUsed(self.hero, Ability.CLEAVE, weakest))
            play.hurt(weakest, 1, Cause.ABILITY)

    def _foe(self, world: World) -> Foe:
        return next(foe for foe in world.the_fight().foes if foe.name == self.target)

    def _backstabs(self, world: World) -> bool:
        if Ability.BACKSTAB not in world.hero(self.hero).talents:
            return False
        off_guard = any(self._foe(world).count(status) for status in (*HOLDS, Status.DISTRACTED))
        return off_guard or self.target not in world.the_fight().acted


@dataclass(frozen=True)
class Cast(Action):
    """Cast a spell. Light Orb has no target, nor has Illusionary Trick outside a fight."""

    spell: Spell
    target: str | None = None

    def __post_init__(self) -> None:
        read_words(self, spell=Spell)

    def why_not(self, rules: Rules, world: World) -> str | None:
        hero = world.hero(self.hero)
        if self.spell not in hero.talents:
            known = f" Known spells: {listing(hero.spells)}." if hero.spells else ""
            return f"{self.hero} does not know {self.spell}.{known}"
        return _why_no_spell(world, hero, self.spell, self.target) or _why_spent(rules, world, self._try())

    def task(self, world: World) -> Task:
        return Task(Purpose.SPELL, INT, self.spell, self.target or "")

    def perform(self, play: Play) -> None:
        if not play.world.fight:
            play.emit(TrySpent(self._try()))
        if power := play.attempt(self.hero, self.task(play.world)).effect:
            work_spell(play, self.hero, self.spell, self.target, power)

    def _try(self) -> Try:
        if self.spell is Spell.HEALING_LIGHT:
            return Try(Span.WOUND, self.hero, self.spell, self.target or "")
        return Try(Span.SCENE, self.hero, self.spell)


@dataclass(frozen=True)
class Heal(Action):
    """A Healer's own healing, which needs no spell."""

    target: str

    def why_not(self, rules: Rules, world: World) -> str | None:
        if world.hero(self.hero).hero_class is not HeroClass.HEALER:
            return f"Only a Healer can heal, and {self.hero} is a {world.hero(self.hero).hero_class}."
        return (
            _why_no_target("Healing", self.target, [hero.name for hero in world.allies])
            or why_no_healing(world.hero(self.target))
            or _why_spent(rules, world, self._try())
        )

    def task(self, world: World) -> Task:
        return Task(Purpose.HEALING, INT, target=self.target)

    def perform(self, play: Play) -> None:
        if not play.world.fight:
            play.emit(TrySpent(self._try()))
        play.heal(self.target, play.attempt(self.hero, self.task(play.world)).effect, Cause.HEALING)

    def _try(self) -> Try:
        return Try(Span.WOUND, self.hero, "healing", self.target)


@dataclass(frozen=True)
class UseAbility(Action):
    """Second Wind or Battle Cry."""

    ability: Ability

    def __post_init__(self) -> None:
        read_words(self, ability=Ability)

    def why_not(self, rules: Rules, world: World) -> str | None:
        if not world.fight:
            return f"{self.ability} is for fights. {NO_FIGHT}"
        if reason := _why_no_ability(world, self.hero, self.ability, TURN_ABILITIES):
            return reason
        return why_no_healing(world.hero(self.hero)) if self.ability is Ability.SECOND_WIND else None

    def perform(self, play: Play) -> None:
        play.emit(TrySpent(Try(Span.FIGHT, self.hero, self.ability)))
        play.emit(TalentUsed(self.hero, self.ability))
        if self.ability is Ability.SECOND_WIND:
            play.heal(self.hero, SECOND_WIND_HP, Cause.ABILITY)
        else:
            for foe in play.world.standing_foes:
                play.afflict(foe.name, Status.DISTRACTED)


@dataclass(frozen=True)
class UseItem(Action):
    """Use up an item, by its id. It needs no roll."""

    item: str
    target: str | None = None

    def why_not(self, rules: Rules, world: World) -> str | None:
        hero = world.hero(self.hero)
        if (item := hero.item(self.item)) is None:
            return f"{self.hero} is not carrying that."
        if not item.usable:
            return f"There is no need to use {the(item.name)}: it does its work by being carried."
        if item.spell:
            return _why_no_spell(world, hero, item.spell, self.target)
        if item.harms and not world.fight:
            return f"{capital(the(item.name))} is for fights. {NO_FIGHT}"
        if reason := _why_no_target(capital(the(item.name)), self.target, _item_targets(world, item)):
            return reason
        if self.target is None:
            return why_no_light(world, item.light)
        target = world.who(self.target)
        if item.inflicts in HOLDS and not item.damage:
            return _why_no_hold(target)
        useful = item.harms or (item.heals and target.hp < target.max_hp) or (item.cures and target.ailments)
        return None if useful else f"{target.name} has no need of {the(item.name)}."

    def perform(self, play: Play) -> None:
        item = by_key(play.world.hero(self.hero).items)[self.item]
        play.emit(ItemLost(self.hero, item, Cause.USED, self.target or ""))
        if item.spell:
            work_spell(play, self.hero, item.spell, self.target, 1)
        elif self.target is None:
            kindle(play, item.light)
        else:
            play.heal(self.target, item.heals, Cause.ITEM)
            play.hurt(self.target, item.damage, Cause.ITEM)
            if item.cures:
                play.cure(self.target)
            if item.inflicts:
                play.afflict(self.target, item.inflicts)


@dataclass(frozen=True)
class Flee(Action):
    """Try to get out of the fight."""

    def task(self, world: World) -> Task:
        return Task(Purpose.FLEE, AGI, skill=ACROBATICS)

    def perform(self, play: Play) -> None:
        if play.attempt(self.hero, self.task(play.world)).success:
            play.emit(Fled(self.hero))


@dataclass(frozen=True)
class Pass(Action):
    """Do nothing this turn."""

    def perform(self, play: Play) -> None:
        play.emit(Waited(self.hero))


def candidate_actions(world: World, hero: Hero) -> Iterator[Action]:
    """Everything this hero might try. The legal ones are those with no `why_not`."""
    for ability in (None, *(a for a in ATTACK_ABILITIES if a in hero.talents)):
        yield from (Attack(hero.name, foe.name, ability) for foe in world.standing_foes)
    yield from (UseAbility(hero.name, ability) for ability in TURN_ABILITIES if ability in hero.talents)
    if hero.hero_class is HeroClass.HEALER:
        yield from (Heal(hero.name, ally.name) for ally in world.allies)
    for spell in hero.spells:
        yield from (Cast(hero.name, spell, target) for target in spell_targets(world, spell))
    for key, item in reversed(by_key(hero.items).items()):
        yield from (UseItem(hero.name, key, target) for target in _item_targets(world, item))
    yield Flee(hero.name)
    yield Pass(hero.name)


def _item_targets(world: World, item: Item) -> list[str | None]:
    if item.spell:
        return spell_targets(world, item.spell)
    if item.mends:
        return [hero.name for hero in world.allies]
    return [foe.name for foe in world.standing_foes] if item.harms and world.fight else [None]


def _why_no_target(what: str, target: str | None, allowed: list[str | None] | list[str]) -> str | None:
    if target in allowed:
        return None
    names = [name for name in allowed if name]
    return f"{what} must be aimed at {listing(names, 'or')}." if names else f"{what} takes no target just now."


def _why_no_hold(target: Combatant) -> str | None:
    return None if target.can_be_held else f"{target.name} cannot be held again until it has acted."


def _why_no_spell(world: World, hero: Hero, spell: Spell, target: str | None) -> str | None:
    wrong_target = _why_no_target(spell, target, spell_targets(world, spell))
    return wrong_target or why_no_spell(world, hero, spell, world.who(target) if target else None)


def _why_no_ability(world: World, hero: str, ability: Ability, allowed: tuple[Ability, ...]) -> str | None:
    if ability not in world.hero(hero).talents:
        return f"{hero} does not have {ability}."
    if ability not in allowed:
        return f"{ability} is not used that way."
    return f"{ability} works once a fight." if Try(Span.FIGHT, hero, ability) in world.tried else None


def _why_spent(rules: Rules, world: World, this: Try) -> str | None:
    if world.fight or this not in world.tried:
        return None
    if this.span is Span.SCENE:
        return f"{this.hero} has already tried {this.what} in this scene."
    if rules.house.field_healing == "unlimited":
        return None
    return f"{this.hero} has already tried {this.what} on these wounds of {this.on}'s."
