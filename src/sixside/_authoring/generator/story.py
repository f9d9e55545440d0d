"""What stories of every shape share: a plot, a town, and scenes made by filling frames with pieces of writing."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import TypeVar

from sixside._engine.adventure.model import Compendium
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.packs import book

from .dealing import dealt
from .fights import Battle, balanced, toughened
from .orders import Length, Order
from .stakes import pace_of, with_plans
from .stock import Tree, book_enemy, stock
from .trees import extended, filled, slots_of, tidied

T = TypeVar("T")

_FEES = {Length.SHORT: 15, Length.MEDIUM: 25, Length.LONG: 40}
# The HP that a rest gives back. A longer way costs more.
_MENDING = {Length.SHORT: 3, Length.MEDIUM: 4, Length.LONG: 6}


class Story:
    """A shape adds its scenes to this. Only the level, the enemies' numbers and the rewards depend on the party."""

    def __init__(self, order: Order, plots: Tree, picks: Mapping[str, list[str]]) -> None:
        self.order, self.luck = order, Random(f"{order.seed} {order.length} {order.theme}")
        self.plot: Tree = self.deal("plots", plots.values())[0]
        self._level = level = min(hero.level for hero in order.party)
        frame, themed = stock("frame"), stock(f"themes/{order.theme}")
        fee, mending = _FEES[order.length] + 10 * (level - 1), _MENDING[order.length] + level // 2
        self.slots: Tree = frame["defaults"] | frame["shared"] | themed["words"]
        self.slots |= {name: self.deal(name, pool)[0] for name, pool in (stock("common")["pick"] | picks).items()}
        self.slots |= slots_of({name: dealt(name, pool, order.theme_turn)[0] for name, pool in themed["pick"].items()})
        self.slots |= slots_of(self.plot) | {name: self.luck.choice(pool) for name, pool in self.plot["pick"].items()}
        self.slots |= {"level": str(level), "fee": str(fee), "forfeit": str(-(fee // 2)), "mending": str(mending)}
        self._parts: Tree = {"enemies": {}, "items": {}, "clocks": {}, "scenes": {}}
        self._later: list[Tree] = []
        self._toughened: Tree = {}

    def deal(self, name: str, pool: Iterable[T]) -> list[T]:
        return dealt(name, pool, self.order.turn)

    def fill(self, frame: object, piece: Tree | None = None, **slots: object) -> Tree:
        # The plot's things belong to its opening.
        whole: Tree = filled(frame, self.slots | (slots_of({"things": None} | piece) if piece else {}) | slots)
        return whole

    def add(self, frame: Tree, piece: Tree | None = None, **slots: object) -> None:
        """A frame holds scenes, and may hold `clocks`, and what it adds to scenes that come `later`."""
        self.keep(piece or {})
        if piece and (name := piece.get("mob") or piece.get("beast")):
            followers = None if "mob" in piece else self._enemy(piece["followers"])
            slots |= self._fight(Battle(self._enemy(name), mob="mob" in piece), followers)
        scenes = self.fill(frame, piece, **slots)
        # A stake may add to the story's own clocks, and so must be listed before them.
        self._parts["clocks"] = scenes.pop("clocks", {}) | self._parts["clocks"]
        self._later.append(scenes.pop("later", {}))
        self._parts["scenes"] |= scenes

    def keep(self, piece: Tree) -> None:
        """Its enemies and items go in the file."""
        for section in ("enemies", "items"):
            self._parts[section] |= filled(piece.get(section, {}), self.slots)

    def end(self, finale: Tree, piece: Tree | None = None, **slots: object) -> Tree:
        """The whole adventure file, as plain data."""
        self.keep(self.plot)
        last = Battle(self._enemy("villain"), escort=self._enemy(self.plot["escort"]))
        self.add(finale, piece, **slots, **self._fight(last, None))
        self._parts["enemies"] |= self._toughened
        for more in self._later:
            self._parts["scenes"] = extended(self._parts["scenes"], more)
        whole: Tree = tidied(filled(stock("frame")["top"], self.slots) | {k: v for k, v in self._parts.items() if v})
        return whole

    def _enemy(self, name: str) -> Enemy:
        """As the heroes' level makes it."""
        own = self._parts["enemies"]
        usual = Compendium.model_validate({"enemies": {name: own[name]}}).enemies if name in own else book().enemies
        if (enemy := toughened(usual[name], self._level)) != usual[name]:
            self._toughened[name] = (own.get(name) or book_enemy(name)) | {"damage": str(enemy.damage)}
        return enemy

    def _fight(self, battle: Battle, followers: Enemy | None) -> Tree:
        party = self.order.party
        return {"foes": with_plans(balanced(battle, party), battle, party, followers), **pace_of(battle)}
