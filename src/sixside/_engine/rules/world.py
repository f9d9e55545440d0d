"""The state that the rules act on: the party, the fight, the light and the clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .copying import replace
from .effects import Boon
from .enemies import Foe
from .errors import IllegalCommand
from .heroes import Hero, carried_powers, own_powers
from .items import Item
from .names import Word, unknown
from .plans import Friend, Scheme, Stake

Combatant = Hero | Foe


class Side(Word):
    HEROES = "heroes"
    ENEMIES = "enemies"


class Verdict(Word):
    """How a fight ended. `settled` is by parley, or by some other way out that the adventure offers."""

    WON = "won"
    LOST = "lost"
    FLED = "fled"
    SETTLED = "settled"


@dataclass(frozen=True)
class Fight:
    """`turn` is the last combatant whose turn came up this round; `acting` is true until that turn ends.

    `passed` are all whose place in the order has come up this round, wherever they have been moved to since.
    If it is `planned`, each enemy has one of the `schemes`. It is dark for as long as the `douser` stands.
    """

    foes: tuple[Foe, ...] = ()
    surprised: Side | None = None
    initiative: Mapping[str, int] = field(default_factory=dict)
    order: tuple[str, ...] = ()
    round: int = 0
    turn: str | None = None
    acting: bool = False
    fled: frozenset[str] = frozenset()
    acted: frozenset[str] = frozenset()
    passed: frozenset[str] = frozenset()
    planned: bool = False
    schemes: Mapping[str, Scheme] = field(default_factory=dict)
    stake: Stake | None = None
    friends: tuple[Friend, ...] = ()
    douser: str | None = None


class Span(Word):
    """How long a try stays spent: until a new scene, a new fight, or a new wound on the hero who was tended."""

    SCENE = "scene"
    FIGHT = "fight"
    WOUND = "wound"


@dataclass(frozen=True)
class Try:
    span: Span
    hero: str
    what: str
    on: str = ""


@dataclass(frozen=True)
class Departure:
    """A hero who has retired or died, as they were then."""

    hero: Hero
    dead: bool


@dataclass(frozen=True)
class World:
    """`clock` and `lit_until` are minutes since the adventure began."""

    heroes: tuple[Hero, ...] = ()
    fight: Fight | None = None
    clock: int = 0
    unlit: bool = False
    lit_until: int = 0
    boons: Mapping[Boon, int] = field(default_factory=dict)
    tried: frozenset[Try] = frozenset()
    departed: tuple[Departure, ...] = ()

    @property
    def dark(self) -> bool:
        return (self.unlit and not self.lit) or self.doused

    @property
    def doused(self) -> bool:
        douser = self.fight and self.fight.douser
        return bool(douser) and any(foe.name == douser for foe in self.standing_foes) and not self.glowing

    @property
    def lit(self) -> bool:
        return self.clock < self.lit_until or self.glowing

    @property
    def glowing(self) -> bool:
        return any(power.glow for hero in self.heroes for power in (*own_powers(hero), *carried_powers(hero)))

    @property
    def gold(self) -> int:
        return sum(hero.gold for hero in self.heroes)

    @property
    def combatants(self) -> tuple[Combatant, ...]:
        return self.heroes + self.fight.foes if self.fight else self.heroes

    @property
    def allies(self) -> list[Hero]:
        """The heroes who are here, knocked out or not."""
        return [hero for hero in self.heroes if not (self.fight and hero.name in self.fight.fled)]

    @property
    def standing_heroes(self) -> list[Hero]:
        return [hero for hero in self.allies if hero.hp]

    @property
    def standing_foes(self) -> list[Foe]:
        return [foe for foe in self.fight.foes if foe.hp and foe.name not in self.fight.fled] if self.fight else []

    @property
    def actor(self) -> Combatant | None:
        """Whose turn it is, in a fight."""
        fight = self.fight
        return self.who(fight.turn) if fight and fight.acting and fight.turn else None

    def who(self, name: str) -> Combatant:
        for combatant in self.combatants:
            if combatant.name == name:
                return combatant
        raise IllegalCommand(unknown("hero or enemy", name, [combatant.name for combatant in self.combatants]))

    def hero(self, name: str) -> Hero:
        for hero in self.heroes:
            if hero.name == name:
                return hero
        raise IllegalCommand(unknown("hero", name, [hero.name for hero in self.heroes]))

    def carried(self, kind: Item) -> list[tuple[Hero, Item]]:
        """Each item of an adventure's own kind that the party has, and who has it."""
        return [(hero, item) for hero in self.heroes for item in hero.items if item.is_a(kind)]

    def the_fight(self) -> Fight:
        if self.fight is None:
            raise IllegalCommand("There is no fight just now.")
        return self.fight

    def put(self, changed: Combatant) -> "World":
        """This world with one combatant replaced."""
        if isinstance(changed, Hero):
            return replace(self, heroes=tuple([changed if h.name == changed.name else h for h in self.heroes]))
        fight = self.the_fight()
        foes = tuple([changed if foe.name == changed.name else foe for foe in fight.foes])
        return replace(self, fight=replace(fight, foes=foes))

    def forget(self, span: Span, on: str | None = None) -> "World":
        kept = frozenset(t for t in self.tried if t.span is not span or on not in (None, t.on))
        return self if kept == self.tried else replace(self, tried=kept)
