"""What happened under the rules. An event holds its faces and results, so applying one runs no rule again."""

from dataclasses import dataclass

from .attempts import Attempt
from .checks import Result
from .copying import replace
from .effects import Boon, Effect, Status
from .enemies import Foe
from .heroes import Deed, Hero
from .items import Item
from .levels import Gains, levelled
from .names import Word, read_words
from .plans import Friend, Stake
from .talents import Talent, as_member
from .world import Fight, Side, Span, Try, Verdict, World


@dataclass(frozen=True)
class Event:
    def apply(self, world: World) -> World:
        return world


class Cause(Word):
    """Why HP or an effect changed."""

    BLOW = "blow"
    SPELL = "spell"
    HEALING = "healing"
    ABILITY = "ability"
    ITEM = "item"
    MISHAP = "mishap"
    POISON = "poison"
    STORY = "story"
    REST = "rest"
    WAKING = "waking"
    USED = "used"
    EXPIRED = "expired"
    CURED = "cured"
    GM = "gm"


@dataclass(frozen=True)
class Rolled(Event):
    attempt: Attempt
    result: Result


@dataclass(frozen=True)
class Damaged(Event):
    who: str
    amount: int
    hp: int
    cause: Cause

    def apply(self, world: World) -> World:
        return world.put(replace(world.who(self.who), hp=self.hp)).forget(Span.WOUND, self.who)


@dataclass(frozen=True)
class Healed(Event):
    who: str
    amount: int
    hp: int
    cause: Cause

    def apply(self, world: World) -> World:
        return world.put(replace(world.who(self.who), hp=self.hp))


@dataclass(frozen=True)
class Absorbed(Event):
    who: str
    amount: int


@dataclass(frozen=True)
class EffectGained(Event):
    who: str
    effect: Effect

    def apply(self, world: World) -> World:
        combatant = world.who(self.who)
        others = [effect for effect in combatant.effects if effect.status is not self.effect.status]
        return world.put(replace(combatant, effects=(*others, self.effect)))


@dataclass(frozen=True)
class EffectWorn(Event):
    """An effect has `left` turns, rolls or damage to go. At 0 it is gone."""

    who: str
    status: Status
    left: int
    cause: Cause

    def apply(self, world: World) -> World:
        combatant = world.who(self.who)
        effects = [replace(e, count=self.left) if e.status is self.status else e for e in combatant.effects]
        return world.put(replace(combatant, effects=tuple([effect for effect in effects if effect.count])))


@dataclass(frozen=True)
class BoonChanged(Event):
    boon: Boon
    count: int
    gained: bool

    def apply(self, world: World) -> World:
        return replace(world, boons={**world.boons, self.boon: self.count})


@dataclass(frozen=True)
class TrySpent(Event):
    spent: Try

    def apply(self, world: World) -> World:
        return replace(world, tried=world.tried | {self.spent})


@dataclass(frozen=True)
class TalentUsed(Event):
    """A power took effect without a roll of its own."""

    who: str
    talent: Talent
    target: str = ""

    def __post_init__(self) -> None:
        read_words(self, talent=as_member)


@dataclass(frozen=True)
class LightKindled(Event):
    minutes: int
    until: int

    def apply(self, world: World) -> World:
        return replace(world, lit_until=self.until, fight=world.fight and replace(world.fight, douser=None))


@dataclass(frozen=True)
class TimePassed(Event):
    minutes: int
    light_failed: bool = False

    def apply(self, world: World) -> World:
        return replace(world, clock=world.clock + self.minutes)


@dataclass(frozen=True)
class PlaceChanged(Event):
    unlit: bool

    def apply(self, world: World) -> World:
        return replace(world, unlit=self.unlit).forget(Span.SCENE)


@dataclass(frozen=True)
class Rested(Event):
    pass


@dataclass(frozen=True)
class ItemGained(Event):
    who: str
    item: Item

    def apply(self, world: World) -> World:
        hero = world.hero(self.who)
        return world.put(replace(hero, items=(*hero.items, self.item)))


@dataclass(frozen=True)
class ItemLost(Event):
    """`cause` is `used` where the hero spent it, on `target` if it has one, and `item` if it made room for another."""

    who: str
    item: Item
    cause: Cause
    target: str = ""

    def apply(self, world: World) -> World:
        hero = world.hero(self.who)
        place = hero.items.index(self.item)
        return world.put(replace(hero, items=hero.items[:place] + hero.items[place + 1 :]))


@dataclass(frozen=True)
class ItemLeft(Event):
    """Nobody had room for it."""

    item: Item


@dataclass(frozen=True)
class GoldChanged(Event):
    """`shares` is each hero's part of it, in party order."""

    shares: tuple[int, ...]

    def apply(self, world: World) -> World:
        pairs = zip(world.heroes, self.shares, strict=True)
        return replace(world, heroes=tuple(replace(hero, gold=hero.gold + share) for hero, share in pairs))


@dataclass(frozen=True)
class ExperienceGained(Event):
    amount: int

    def apply(self, world: World) -> World:
        return replace(world, heroes=tuple(replace(h, experience=h.experience + self.amount) for h in world.heroes))


@dataclass(frozen=True)
class LevelEarned(Event):
    heroes: tuple[str, ...]

    def apply(self, world: World) -> World:
        for hero in map(world.hero, self.heroes):
            world = world.put(replace(hero, levels_due=hero.levels_due + 1))
        return world


@dataclass(frozen=True)
class LevelledUp(Event):
    who: str
    level: int
    gains: Gains
    hp: int

    def apply(self, world: World) -> World:
        return world.put(levelled(world.hero(self.who), self.gains, self.hp))


@dataclass(frozen=True)
class DeedDone(Event):
    heroes: tuple[str, ...]
    deed: Deed

    def apply(self, world: World) -> World:
        for hero in map(world.hero, self.heroes):
            world = world.put(replace(hero, deeds=(*hero.deeds, self.deed)))
        return world


@dataclass(frozen=True)
class HeroJoined(Event):
    hero: Hero

    def apply(self, world: World) -> World:
        return replace(world, heroes=(*world.heroes, self.hero))


@dataclass(frozen=True)
class HeroLeft(Event):
    who: str

    def apply(self, world: World) -> World:
        return replace(world, heroes=tuple(hero for hero in world.heroes if hero.name != self.who))


@dataclass(frozen=True)
class FightEvent(Event):
    def apply(self, world: World) -> World:
        return replace(world, fight=self.change(world.the_fight()))

    def change(self, fight: Fight) -> Fight:
        return fight


@dataclass(frozen=True)
class FightBegan(Event):
    foes: tuple[Foe, ...]
    surprised: Side | None = None
    planned: bool = False
    stake: Stake | None = None
    friends: tuple[Friend, ...] = ()

    def apply(self, world: World) -> World:
        fight = Fight(self.foes, self.surprised, planned=self.planned, stake=self.stake, friends=self.friends)
        return replace(world, fight=fight)


@dataclass(frozen=True)
class FoesJoined(FightEvent):
    foes: tuple[Foe, ...]

    def change(self, fight: Fight) -> Fight:
        return replace(fight, foes=fight.foes + self.foes)


@dataclass(frozen=True)
class InitiativeRolled(FightEvent):
    """`order` is the turn order so far."""

    who: str
    die: int
    agility: int
    order: tuple[str, ...]

    def change(self, fight: Fight) -> Fight:
        return replace(fight, initiative={**fight.initiative, self.who: self.die + self.agility}, order=self.order)


@dataclass(frozen=True)
class InitiativeSet(FightEvent):
    who: str
    total: int
    order: tuple[str, ...]

    def change(self, fight: Fight) -> Fight:
        return replace(fight, initiative={**fight.initiative, self.who: self.total}, order=self.order)


@dataclass(frozen=True)
class RoundBegan(FightEvent):
    number: int

    def change(self, fight: Fight) -> Fight:
        return replace(fight, round=self.number, turn=None, acting=False, passed=frozenset())


@dataclass(frozen=True)
class TurnBegan(FightEvent):
    who: str

    def change(self, fight: Fight) -> Fight:
        passed = fight.passed.union(fight.order[: fight.order.index(self.who) + 1])
        return replace(fight, turn=self.who, acting=True, passed=passed)


@dataclass(frozen=True)
class TurnEnded(FightEvent):
    """`held` is the effect that cost the turn, if one did."""

    who: str
    held: Status | None = None

    def change(self, fight: Fight) -> Fight:
        return replace(fight, acting=False, acted=fight.acted if self.held else fight.acted | {self.who})


@dataclass(frozen=True)
class Waited(Event):
    who: str


@dataclass(frozen=True)
class Fled(FightEvent):
    who: str

    def change(self, fight: Fight) -> Fight:
        return replace(fight, fled=fight.fled | {self.who})


@dataclass(frozen=True)
class FightEnded(Event):
    verdict: Verdict
    rounds: int

    def apply(self, world: World) -> World:
        return replace(world, fight=None).forget(Span.FIGHT)
