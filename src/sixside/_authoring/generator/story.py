"""One story: a villain's plot, set in a theme's rooms and joined up as the map says."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from random import Random

from sixside._engine.adventure.model import Compendium
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.packs import book

from .dealing import dealt
from .fights import Battle, balanced, toughened, written
from .maps import Kind, Length, Room, draw
from .puzzles import puzzles
from .stock import THEMES, Tree, stock
from .trees import extended, filled, slots_of, tidied

_FEES = {Length.SHORT: 15, Length.MEDIUM: 25, Length.LONG: 40}
# The HP that the rest before the last fight gives back. A longer way there costs more.
_MENDING = {Length.SHORT: 3, Length.MEDIUM: 4, Length.LONG: 6}


class Story:
    """Only the level, the enemies' numbers and the rewards depend on the party."""

    def __init__(self, seed: int, length: Length, theme: str | None, party: Sequence[Hero]) -> None:
        self.theme = theme or list(THEMES)[seed % len(THEMES)]
        # Left to the seed, a theme comes round only now and then, and should still go through its rooms in turn.
        self._seed, self._theme_turn = seed, seed if theme else seed // len(THEMES)
        self._party, self._luck = party, Random(f"{seed} {length} {self.theme}")
        self._frame, self._common, self._themed = stock("frame"), stock("common"), stock(f"themes/{self.theme}")
        self._plot = stock("plots")[dealt("plots", stock("plots"), seed)[0]]
        self._rooms = draw(length, self._luck)
        self._puzzles = puzzles(seed, self._luck)
        self._pieces = self._furnished()
        self._level = level = min(hero.level for hero in party)
        numbers = {"level": level, "fee": _FEES[length] + 10 * (level - 1), "mending": _MENDING[length] + level // 2}
        self._slots = self._story_slots() | {name: str(number) for name, number in numbers.items()}

    def told(self) -> Tree:
        """The whole adventure file, as plain data."""
        own: Tree = {"enemies": {}, "items": {}}
        for piece in (self._plot, *(piece for _, piece in self._pieces.values())):
            for section, entries in own.items():
                entries |= filled(piece.get(section, {}), self._slots)
        enemies = self._enemies(own["enemies"])
        last = Battle(enemies["villain"], escort=enemies[self._plot["escort"]])
        lair = self._room_slots(self._rooms[-1])
        finale = filled(self._frame["finale"], self._slots | lair | {"foes": balanced(last, self._party)})
        scenes = filled(self._frame["opening"], self._slots | {"ways": self._ways(self._rooms[:1])})
        for room, sign in self._signs():
            slots = self._slots | self._room_slots(room) | {"sign": sign}
            if room.kind is Kind.FIGHT:
                battle = Battle(enemies[str(slots["mob"] or slots["beast"])], mob=bool(slots["mob"]))
                slots["foes"] = balanced(battle, self._party)
            for name, scene in filled(self._frame[room.kind], slots).items():
                if name in finale:
                    finale[name] = extended(finale[name], scene)
                else:
                    scenes[name] = scene
        whole: Tree = tidied(filled(self._frame["top"], self._slots | own) | {"scenes": scenes | finale})
        return whole

    def _enemies(self, own: Tree) -> dict[str, Enemy]:
        """Those who fight in this story. Any that the heroes' level changes are written into `own`."""
        usual = {**book().enemies, **Compendium.model_validate({"enemies": own}).enemies}
        fights = [piece for room, (_, piece) in self._pieces.items() if room.kind is Kind.FIGHT]
        names = ["villain", self._plot["escort"], *(piece.get("mob") or piece["beast"] for piece in fights)]
        enemies = {name: toughened(usual[name], self._level) for name in names}
        own |= {name: written(enemy) for name, enemy in enemies.items() if enemy != usual[name]}
        return enemies

    def _furnished(self) -> dict[Room, tuple[str, Tree]]:
        """Each room's id, and the piece of writing for it."""
        decks = {kind: self._deck(kind) for kind in Kind}
        pieces: dict[Room, tuple[str, Tree]] = {}
        for room in self._rooms:
            if room.kind is Kind.STUDY:
                pieces[room] = "secret", self._plot["study"]
            elif room.kind is Kind.KEY:
                name, door = next(piece for host, piece in pieces.items() if room in host.sides)
                pieces[room] = f"{name}-key", door["key_room"] | {"key": door["key"]}
            else:
                pieces[room] = next(decks[room.kind])
        return pieces

    def _deck(self, kind: Kind) -> Iterator[tuple[str, Tree]]:
        """Pieces for rooms of this kind, with their ids: the theme's own and the common ones by turns."""
        hands = [
            dealt(f"{self.theme} {kind}", self._themed[kind].items(), self._theme_turn) if kind in self._themed else [],
            dealt(kind, self._common[kind].items(), self._seed) if kind in self._common else [],
        ]
        if self._luck.random() < 0.4 and all(hands):
            hands.reverse()
        return (piece for pair in zip_longest(*hands) for piece in pair if piece)

    def _story_slots(self) -> Tree:
        slots = self._frame["defaults"] | self._themed["words"]
        for pools, turn in ((self._common["pick"], self._seed), (self._themed["pick"], self._theme_turn)):
            slots |= slots_of({name: dealt(name, pool, turn)[0] for name, pool in pools.items()})
        names = {name: self._luck.choice(pool) for name, pool in self._plot["pick"].items()}
        return {**slots, **slots_of(self._plot), **names}

    def _signs(self) -> Iterator[tuple[Room, str | None]]:
        """Each room before the lair, and the sign of the villain's work that the party passes on the way to it."""
        main, signs = [room for room in self._rooms if room.main][1:-1], self._plot["signs"]
        placed = {main[at * (len(main) - 1) // (len(signs) - 1)]: sign for at, sign in enumerate(signs)}
        return ((room, placed.get(room)) for room in self._rooms[:-1])

    def _ways(self, rooms: Sequence[Room]) -> Tree:
        """A choice for each of these rooms."""
        ways: Tree = {}
        for room in rooms:
            name, piece = self._pieces[room]
            sort = "shortcut" if room.kind is Kind.SHORTCUT else "onward" if room.exits or room.main else "side"
            ways[name] = filled(self._frame["choice"][sort], self._slots | {"way": piece["way"], "id": name})
        return ways

    def _room_slots(self, room: Room) -> Tree:
        name, piece = self._pieces[room]
        slots = slots_of(piece) | {"id": name, "ways": self._ways(room.exits), "sides": self._ways(room.sides)}
        if room.exits:
            slots["next"] = self._pieces[room.exits[0]][0]
        if host := next((other for other in self._rooms if room in other.sides + other.exits), None):
            slots["back"] = self._pieces[host][0]
        if room.kind is Kind.PUZZLE:
            slots["puzzle"] = next(self._puzzles)
        return slots
