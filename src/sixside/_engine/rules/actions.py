"""What a hero can do under the rules alone. Each action says why it is illegal, what it rolls, and what it does."""

from collections.abc import Iterator
from dataclasses import dataclass

from .attempts import Purpose, Task
from .blows import land_blow
from .breaks import good_hit_matters, reward_good_hit
from .events import Cause, Fled, ItemLost, TrySpent, Waited
from .heroes import Hero, class_of, own_power, own_powers, use_of
from .house import Rules
from .impacts import Roles, announce, picks_for, spend, why_idle, why_not_ready, work
from .items import by_key, the
from .names import capital, listing, read_words
from .planning import guards
from .play import Play
from .powers import HOSTILE, Granted, Source, Target, Trigger
from .talents import ACROBATICS, AGI, Ability, Spell, as_member
from .world import Span, Try, World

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
    """Attack an enemy, plainly or with an `ability` that is declared with an attack."""

    target: str
    ability: Ability | str | None = None

    def __post_init__(self) -> None:
        read_words(self, ability=as_member)

    def why_not(self, rules: Rules, world: World) -> str | None:
        if not world.fight:
            return NO_FIGHT
        reason = _why_no_target("An attack", self.target, [foe.name for foe in world.standing_foes])
        if not reason and (guard := guards(world).get(self.target)):
            reason = f"{guard} is guarding {self.target}. Break the guard first, or get past it with something else."
        if reason or not self.ability:
            return reason
        if (power := self._power(world)) is None or power.when is not Trigger.ATTACK:
            return _why_no_ability(self.hero, self.ability, power)
        roles = Roles(self.hero, enemy=self.target)
        return why_not_ready(world, roles, power) or why_idle(world, roles, power)

    def task(self, world: World) -> Task:
        foe, power = next(foe for foe in world.the_fight().foes if foe.name == self.target), self._power(world)
        attribute, what = world.hero(self.hero).attack_attribute, power.name if power else ""
        breaks = good_hit_matters(world, self.hero, foe, power)
        return Task(Purpose.ATTACK, attribute, what, self.target, difficulty=foe.enemy.dl, breaks=breaks)

    def perform(self, play: Play) -> None:
        if power := self._power(play.world):
            spend(play, self.hero, power)
        result = play.attempt(self.hero, self.task(play.world))
        if result.effect:
            land_blow(play, self.hero, self.target, result.effect, power)
        if result.good:
            reward_good_hit(play, self.hero, self.target)

    def _power(self, world: World) -> Granted | None:
        return own_power(world.hero(self.hero), self.ability) if self.ability else None


@dataclass(frozen=True)
class Cast(Action):
    """Cast a spell. It has a `target` only if it is aimed at one ally or enemy."""

    spell: Spell | str
    target: str | None = None

    def __post_init__(self) -> None:
        read_words(self, spell=as_member)

    def why_not(self, rules: Rules, world: World) -> str | None:
        hero = world.hero(self.hero)
        if (power := own_power(hero, self.spell)) is None or power.source is not Source.SPELL:
            known = f" They know {listing(hero.spells)}." if hero.spells else ""
            return f"{self.hero} does not know {self.spell[:60]}.{known}"
        return _why_no_power(rules, world, hero, power, self.target)

    def task(self, world: World) -> Task | None:
        return task_of(power_in(world, self), self.target)

    def perform(self, play: Play) -> None:
        _use(play, self.hero, power_in(play.world, self), self.target)


@dataclass(frozen=True)
class Heal(Action):
    """A class's own healing, which needs no spell."""

    target: str

    def why_not(self, rules: Rules, world: World) -> str | None:
        hero = world.hero(self.hero)
        if (power := class_of(hero).healing) is None:
            return f"{self.hero} is a {hero.hero_class}, and cannot heal."
        return _why_no_power(rules, world, hero, power, self.target)

    def task(self, world: World) -> Task | None:
        return task_of(power_in(world, self), self.target)

    def perform(self, play: Play) -> None:
        _use(play, self.hero, power_in(play.world, self), self.target)


@dataclass(frozen=True)
class UseAbility(Action):
    """Use an ability that takes a turn. It has a `target` only if it is aimed at one ally or enemy."""

    ability: Ability | str
    target: str | None = None

    def __post_init__(self) -> None:
        read_words(self, ability=as_member)

    def why_not(self, rules: Rules, world: World) -> str | None:
        hero = world.hero(self.hero)
        power = own_power(hero, self.ability)
        if power is None or power.when is not Trigger.ACTION or power.source is not Source.ABILITY:
            return _why_no_ability(self.hero, self.ability, power)
        return _why_no_power(rules, world, hero, power, self.target)

    def task(self, world: World) -> Task | None:
        return task_of(power_in(world, self), self.target)

    def perform(self, play: Play) -> None:
        _use(play, self.hero, power_in(play.world, self), self.target)


@dataclass(frozen=True)
class UseItem(Action):
    """Use up an item, by its id. It needs no roll."""

    item: str
    target: str | None = None

    def why_not(self, rules: Rules, world: World) -> str | None:
        hero = world.hero(self.hero)
        if (item := hero.item(self.item)) is None:
            return f"{self.hero} is not carrying that."
        if (power := use_of(hero, item)) is None:
            return f"There is no need to use {the(item.name)}: it does its work by being carried."
        if reason := _why_not_aimed(world, self.hero, power, self.target, capital(the(item.name))):
            return reason
        reason = why_idle(world, Roles.aimed(self.hero, self.target), power)
        for_a_friend = self.target and power.source is Source.ITEM and power.target not in HOSTILE
        return f"{self.target} has no need of {the(item.name)}." if reason and for_a_friend else reason

    def perform(self, play: Play) -> None:
        hero = play.world.hero(self.hero)
        item = by_key(hero.items)[self.item]
        play.emit(ItemLost(self.hero, item, Cause.USED, self.target or ""))
        if power := use_of(hero, item):
            work(play, Roles.aimed(self.hero, self.target), power)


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


def action_with(hero: str, power: Granted, target: str | None) -> Action:
    """The command that uses one of a hero's own powers."""
    if power.when is Trigger.ATTACK:
        return Attack(hero, target or "", power.name)
    if power.source is Source.HEALING:
        return Heal(hero, target or "")
    return (Cast if power.source is Source.SPELL else UseAbility)(hero, power.name, target)


def power_for(hero: Hero, command: object) -> Granted | None:
    """The hero's own power that a command uses, if it uses one."""
    match command:
        case Heal():
            return class_of(hero).healing
        case Attack(ability=name) | UseAbility(ability=name) | Cast(spell=name) if name:
            return own_power(hero, name)
    return None


def power_in(world: World, action: Action) -> Granted:
    power = power_for(world.hero(action.hero), action)
    assert power
    return power


def candidate_actions(world: World, hero: Hero) -> Iterator[Action]:
    """Everything this hero might try. The legal ones are those with no `why_not`."""
    powers, name = own_powers(hero), hero.name
    for ability in (None, *(power.name for power in powers if power.when is Trigger.ATTACK)):
        yield from (Attack(name, foe.name, ability) for foe in world.standing_foes)
    for power in powers:
        if power.when is Trigger.ACTION:
            yield from (action_with(name, power, target) for target in picks_for(world, power))
    for key, item in reversed(by_key(hero.items).items()):
        use = use_of(hero, item)
        yield from (UseItem(name, key, target) for target in (picks_for(world, use) if use else [None]))
    yield Flee(name)
    yield Pass(name)


def task_of(power: Granted, target: str | None = None) -> Task | None:
    if power.roll and power.source is Source.HEALING:
        return Task(Purpose.HEALING, power.roll, target=target or "")
    return Task(Purpose.SPELL, power.roll, power.name, target or "") if power.roll else None


def _use(play: Play, hero: str, power: Granted, target: str | None) -> None:
    if not play.world.fight:
        play.emit(TrySpent(_try(hero, power, target)))
    elif power.roll:
        spend(play, hero, power)
    if (task := task_of(power, target)) is None:
        announce(play, hero, power, target)
    if times := play.attempt(hero, task).effect if task else 1:
        work(play, Roles.aimed(hero, target), power, times)


def _try(hero: str, power: Granted, target: str | None) -> Try:
    """Between fights, healing has one try on each wound, and anything else one a scene."""
    if target and power.impacts(fighting=False)[0].heal:
        return Try(Span.WOUND, hero, "healing" if power.source is Source.HEALING else power.name, target)
    return Try(Span.SCENE, hero, power.name)


def _why_no_target(what: str, target: str | None, allowed: list[str | None] | list[str]) -> str | None:
    if target in allowed:
        return None
    names = [name for name in allowed if name]
    return f"{what} must be aimed at {listing(names, 'or')}." if names else f"{what} takes no target just now."


def _why_not_aimed(world: World, hero: str, power: Granted, target: str | None, called: str) -> str | None:
    first = power.impacts(fighting=bool(world.fight))[0]
    if not world.fight and power.is_for_fights:
        return f"{called} is for fights. {NO_FIGHT}"
    if not first.does_something:
        return f"{called} is of no use in a fight."
    if first.target is Target.ALLY and target == hero:
        return f"{called} works on an ally, not on {hero}."
    reason = _why_no_target(called, target, picks_for(world, power))
    return reason or why_not_ready(world, Roles.aimed(hero, target), power)


def _why_no_power(rules: Rules, world: World, hero: Hero, power: Granted, target: str | None) -> str | None:
    return (
        _why_not_aimed(world, hero.name, power, target, power.name)
        or why_idle(world, Roles.aimed(hero.name, target), power)
        or _why_spent(rules, world, _try(hero.name, power, target))
    )


def _why_no_ability(hero: str, ability: str, power: Granted | None) -> str:
    return f"{power.name} is not used that way." if power else f"{hero} does not have {ability[:60]}."


def _why_spent(rules: Rules, world: World, this: Try) -> str | None:
    if world.fight or this not in world.tried:
        return None
    if this.span is Span.SCENE:
        return f"{this.hero} has already tried {this.what} in this scene."
    if rules.house.field_healing == "unlimited":
        return None
    return f"{this.hero} has already tried {this.what} on these wounds of {this.on}'s."
