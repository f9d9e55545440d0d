"""Things that heroes carry."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from .effects import Status
from .errors import BadInput, Fault, refuse, require_range
from .names import read_words, slug
from .powers import ATTACKS, CURE_ALL, KINDS_OF_ROLL, Granted, Power, Source, Target, Trigger
from .talents import Spell, as_member

MAX_GOLD = 1_000_000
MAX_ITEMS = 100
SHORT_KEYS = ("heals", "cures", "light", "damage", "inflicts", "spell", "skill", "attack", "ward", "glows")

# `The Black Key`, `a bit of string`, `3 arrows`, `Gloria's feather`, `Old Mog's ladle`.
_HAS_ARTICLE = re.compile(r"(?i:the|an?|some|your|\d+) |([^\Wa-z]\S* )*[^\Wa-z]\S*(['’]s|s['’]) ")


def needs_article(name: str) -> bool:
    return not _HAS_ARTICLE.match(name)


def the(name: str) -> str:
    return f"the {name}" if needs_article(name) else name


@dataclass(frozen=True)
class Item:
    """An item is used up by its one action, and its other `powers` work while it is carried.

    The fields from `heals` to `glows` are short ways to write common powers. A `spell` is cast with no roll.
    A `quest` item cannot be sold, and stays behind when its adventure ends.
    """

    id: str
    name: str
    about: str = ""
    price: int = 0
    quest: bool = False
    heals: int = 0
    cures: bool = False
    light: int = 0
    damage: int = 0
    inflicts: Status | None = None
    spell: Spell | str | None = None
    skill: str | None = None
    attack: int = 0
    ward: int = 0
    glows: bool = False
    powers: tuple[Power, ...] = field(default=(), metadata={"max_length": 5})

    def __post_init__(self) -> None:
        limits = {"price": MAX_GOLD, "heals": 15, "light": 1440, "damage": 15, "attack": 2, "ward": 5}
        for name, limit in limits.items():
            require_range(f"An item's {name}", getattr(self, name), 0, limit)
        read_words(self, spell=as_member)
        if sum(power.when is Trigger.ACTION for power in self.granted) + bool(self.spell) > 1:
            raise BadInput("An item has one use: heals and cures, or damage and inflicts, or light, or spell.")
        refuse(_faults(self.powers))

    def is_a(self, kind: "Item") -> bool:
        """Whether this is what an adventure means by `kind`. One from another adventure may only share its id."""
        return self.id == kind.id and slug(self.name) == slug(kind.name) and self.quest >= kind.quest

    @cached_property
    def granted(self) -> tuple[Granted, ...]:
        return tuple(power.granted(Source.ITEM, self.name) for power in (*_written_short(self), *self.powers))

    @cached_property
    def action(self) -> Granted | None:
        return next((power for power in self.granted if power.when is Trigger.ACTION), None)

    @cached_property
    def while_carried(self) -> tuple[Granted, ...]:
        return tuple(power for power in self.granted if power is not self.action)

    @property
    def usable(self) -> bool:
        return bool(self.action or self.spell)


def _written_short(item: Item) -> Iterator[Power]:
    if item.heals or item.cures:
        yield Power(target=Target.SELF_OR_ALLY, heal=item.heals, cure=CURE_ALL * item.cures)
    if item.damage or item.inflicts:
        yield Power(target=Target.ENEMY, damage=item.damage, effect=item.inflicts)
    if item.light:
        yield Power(light=item.light)
    if item.skill:
        yield Power(when=Trigger.ALWAYS, advantage=True, helps=(item.skill,))
    if item.attack:
        yield Power(when=Trigger.ALWAYS, bonus=item.attack, helps=(ATTACKS,))
    if item.ward:
        yield Power(when=Trigger.FIGHT_START, target=Target.SELF, effect=Status.SHIELDED, count=item.ward)
    if item.glows:
        yield Power(when=Trigger.ALWAYS, glow=True)


def in_short(item: Item) -> Item:
    """With the short form of each power that has one, which is how programs and older saves know it."""
    for power in item.powers:
        guesses: list[dict[str, Any]] = [
            {"heals": power.heal, "cures": bool(power.cure)},
            {"damage": power.damage, "inflicts": power.effect},
            {"light": power.light},
            {"skill": next((roll for roll in power.helps if roll not in KINDS_OF_ROLL), None)},
            {"attack": power.bonus},
            {"ward": min(power.count, 5)},
            {"glows": power.glow},
        ]
        for short in guesses:
            if list(_written_short(Item("", "", **short))) == [power] and not any(getattr(item, key) for key in short):
                item = replace(item, **short, powers=tuple(each for each in item.powers if each != power))
    return item


def _faults(powers: Iterable[Power]) -> Iterator[Fault]:
    for number, power in enumerate(powers):
        if power.when is Trigger.ATTACK:
            yield ("powers", number, "when"), "An item cannot be declared with an attack. Use 'when: hitting'."
        for key in ("roll", "uses") if power.when is Trigger.ACTION else ():
            if getattr(power, key):
                yield ("powers", number, key), f"An item is used up, with no roll. Take '{key}:' out."


def by_key(items: Iterable[Item]) -> dict[str, Item]:
    """Each different item, by the key that commands use: its id, and `tonic#2` for a second with that id."""
    kinds: dict[str, list[Item]] = {}
    for item in dict.fromkeys(items):
        kinds.setdefault(item.id, []).append(item)
    return {
        f"{key}#{number}" if number > 1 else key: item
        for key, namesakes in kinds.items()
        for number, item in enumerate(namesakes, 1)
    }
