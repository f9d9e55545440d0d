"""A delve: a villain's plot, set in a theme's rooms and joined up as the map says."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from .dealing import dealt
from .maps import Kind, Room, draw
from .orders import Order
from .puzzles import puzzles
from .stock import Tree, stock
from .story import Story


def delve(order: Order) -> Tree:
    return _Delve(order).told()


class _Delve(Story):
    def __init__(self, order: Order) -> None:
        super().__init__(order, stock("plots"), {})
        self._frame = stock("frame")
        self._rooms = draw(order.length, self.luck)
        self._puzzles = puzzles(order.turn, self.luck)
        self._pieces = self._furnished()

    def told(self) -> Tree:
        self.add(self._frame["opening"], ways=self._ways(self._rooms[:1]))
        for room, sign in self._signs():
            self.add(self._frame[room.kind], self._pieces[room][1], sign=sign, **self._room_slots(room))
        name, lair = self._pieces[self._rooms[-1]]
        return self.end(self._frame["finale"], lair, id=name)

    def _furnished(self) -> dict[Room, tuple[str, Tree]]:
        """Each room's id, and the piece of writing for it."""
        decks = {kind: self._deck(kind) for kind in Kind}
        pieces: dict[Room, tuple[str, Tree]] = {}
        for room in self._rooms:
            if room.kind is Kind.STUDY:
                pieces[room] = "secret", self.plot["study"]
            elif room.kind is Kind.KEY:
                name, door = next(piece for host, piece in pieces.items() if room in host.sides)
                pieces[room] = f"{name}-key", door["key_room"] | {"key": door["key"]}
            else:
                pieces[room] = next(decks[room.kind])
        return pieces

    def _deck(self, kind: Kind) -> Iterator[tuple[str, Tree]]:
        """Pieces for rooms of this kind, with their ids: the theme's own and the common ones by turns."""
        order, common = self.order, stock("common")
        themed = stock(f"themes/{order.theme}")
        hands = [
            dealt(f"{order.theme} {kind}", themed[kind].items(), order.theme_turn) if kind in themed else [],
            self.deal(kind, common[kind].items()) if kind in common else [],
        ]
        if self.luck.random() < 0.4 and all(hands):
            hands.reverse()
        return (piece for pair in zip_longest(*hands) for piece in pair if piece)

    def _signs(self) -> Iterator[tuple[Room, str | None]]:
        """Each room before the lair, and the sign of the villain's work that the party passes on the way to it."""
        main, signs = [room for room in self._rooms if room.main][1:-1], self.plot["signs"]
        placed = {main[at * (len(main) - 1) // (len(signs) - 1)]: sign for at, sign in enumerate(signs)}
        return ((room, placed.get(room)) for room in self._rooms[:-1])

    def _ways(self, rooms: Sequence[Room]) -> Tree:
        """A choice for each of these rooms."""
        ways: Tree = {}
        for room in rooms:
            name, piece = self._pieces[room]
            sort = "shortcut" if room.kind is Kind.SHORTCUT else "onward" if room.exits or room.main else "side"
            ways[name] = self.fill(self._frame["choice"][sort], way=piece["way"], id=name)
        return ways

    def _room_slots(self, room: Room) -> Tree:
        name, piece = self._pieces[room]
        slots: Tree = {"id": name, "ways": self._ways(room.exits), "sides": self._ways(room.sides)}
        if room.exits:
            slots["next"] = self._pieces[room.exits[0]][0]
        if host := next((other for other in self._rooms if room in other.sides + other.exits), None):
            slots["back"] = self._pieces[host][0]
        if room.kind is Kind.PUZZLE:
            slots["puzzle"] = next(self._puzzles)
        if room.kind is Kind.FIGHT:
            slots |= self._frame["cost"][piece["stake"]["cost"]]
        return slots
