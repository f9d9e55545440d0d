"""Things that heroes carry."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from .effects import Status
from .errors import BadInput, require_range
from .names import slug
from .talents import Spell

MAX_GOLD = 1_000_000
MAX_ITEMS = 100

# `The Black Key`, `a bit of string`, `3 arrows`, `Gloria's feather`, `Old Mog's ladle`.
_HAS_ARTICLE = re.compile(r"(?i:the|an?|some|your|\d+) |([^\Wa-z]\S* )*[^\Wa-z]\S*(['’]s|s['’]) ")


def needs_article(name: str) -> bool:
    return not _HAS_ARTICLE.match(name)


def the(name: str) -> str:
    return f"the {name}" if needs_article(name) else name


@dataclass(frozen=True)
class Item:
    """An item is used up where it `heals`, `cures`, gives `light`, deals `damage`, `inflicts` or holds a `spell`.

    While carried it gives advantage on its `skill`, adds `attack`, starts each fight with a `ward`, or `glows`.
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
    spell: Spell | None = None
    skill: str | None = None
    attack: int = 0
    ward: int = 0
    glows: bool = False

    def __post_init__(self) -> None:
        limits = {"price": MAX_GOLD, "heals": 15, "light": 1440, "damage": 15, "attack": 2, "ward": 5}
        for name, limit in limits.items():
            require_range(f"An item's {name}", getattr(self, name), 0, limit)
        if self.mends + self.harms + bool(self.light) + bool(self.spell) > 1:
            raise BadInput("An item has one use: heals and cures, or damage and inflicts, or light, or spell.")

    def is_a(self, kind: "Item") -> bool:
        """Whether this is what an adventure means by `kind`. One from another adventure may only share its id."""
        return self.id == kind.id and slug(self.name) == slug(kind.name) and self.quest >= kind.quest

    @property
    def mends(self) -> bool:
        return bool(self.heals or self.cures)

    @property
    def harms(self) -> bool:
        return bool(self.damage or self.inflicts)

    @property
    def usable(self) -> bool:
        return bool(self.mends or self.harms or self.light or self.spell)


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
