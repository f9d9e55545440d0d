"""What a seat may do. Its buttons are listed, and its commands checked, by these same functions."""

from enum import StrEnum
from functools import cached_property
from hashlib import blake2b

from sixside._game import events as story
from sixside._game.asides import AskOracle, EnterDice, SetControl, Undo
from sixside._game.belongings import Buy, LevelUp, Sell
from sixside._game.calls import Propose
from sixside._game.gathering import Begin, SetGm
from sixside._game.improvising import Improvise
from sixside._game.moves import GM, ORACLE, PARTY, UNDO, Command, Ruling, actor_of
from sixside._game.puzzles import Answer
from sixside._game.views import Option
from sixside._rules import events as rule
from sixside._rules.errors import StaleDecision
from sixside._store.seatings import HOST, Seat

from .requests import Forbidden
from .room import Room

POLL = "poll"
# The game's commands that are sent whole. Every other is a listed option, or a ruling.
FOR_A_HERO = (Improvise, Propose, LevelUp, EnterDice, SetControl)
FOR_A_PLAYER = (Answer, AskOracle)
FOR_THE_HOST = (Begin, SetGm)
# A move that holds only these has rolled nothing and revealed nothing.
_HARMLESS = (story.Traded, rule.ItemGained, rule.ItemLost, rule.GoldChanged, rule.LevelledUp)


class Say(StrEnum):
    """A seat's say in a deed."""

    ACTS = "acts"
    VOTES = "votes"
    WATCHES = "watches"
    NONE = "none"


def voters(room: Room) -> list[Seat]:
    return [seat for seat in room.seats if _votes(room, seat)]


def _votes(room: Room, seat: Seat) -> bool:
    return bool(room.played_by(seat)) and room.presence.is_present(seat) and not room.is_gm(seat)


class Rights:
    """What one seat may do about the deeds that are on offer just now."""

    def __init__(self, room: Room, seat: Seat) -> None:
        self._room, self._board, self.seat = room, room.board, seat
        self.is_gm, self.heroes, self.playing = room.is_gm(seat), room.heroes_of(seat), room.played_by(seat)
        self._actors = {*self.heroes, None, ""} if self.heroes else set()

    def acts_for(self, hero: str | None) -> bool:
        """With no `hero`, whether it acts for the party at all."""
        return self.is_gm or hero in self._actors

    def own_ways(self, deed: str) -> list[str]:
        return [key for key, hero in self._board.actors[deed].items() if self.acts_for(hero)]

    def say_in(self, deed: str) -> Say:
        board = self._board
        view, ways, written = board.view, board.deeds[deed].options, deed in board.written
        if self.is_gm:
            return Say.ACTS
        if written and view.human_gm and not board.story.gm.show_choices:
            return Say.NONE
        if view.fight or not written:
            if not self.own_ways(deed):
                return Say.NONE
            return Say.ACTS if self.can_pay(ways[0]) else Say.WATCHES
        if not self.playing:
            return Say.WATCHES
        if view.human_gm or (ways[0].for_party and self._others_vote):
            return Say.VOTES
        if self.own_ways(deed):
            return Say.ACTS
        by_bot = any(view.controls[hero or ""].bot for hero in board.actors[deed].values())
        return Say.VOTES if ways[0].for_party or by_bot else Say.WATCHES

    @cached_property
    def _others_purses(self) -> set[str]:
        """Other players' heroes who have gold, at a table that asks for consent."""
        room, seating = self._room, self._room.seating
        if self.is_gm or not seating.consent:
            return set()
        owned = {*seating.owners, *seating.last_owners, *(() if room.is_gm(HOST) else room.played_by(HOST))}
        return {hero.name for hero in self._board.view.heroes if hero.gold and hero.name in owned} - {*self.heroes}

    @cached_property
    def _closed_purses(self) -> set[str]:
        return self._others_purses - {*self._room.seating.open_purses}

    @property
    def payers(self) -> tuple[str, ...]:
        """The heroes who pay for what this seat buys, its own first. With none, the party shares the cost."""
        names = [*self.heroes, *self._board.view.controls] if self._others_purses else []
        return tuple(name for name in dict.fromkeys(names) if name not in self._closed_purses)

    @property
    def purse(self) -> int:
        return sum(hero.gold for hero in self._board.view.heroes if hero.name not in self._closed_purses)

    def can_pay(self, option: Option) -> bool:
        """A purchase can come from some purses alone. A choice's cost is always shared by all."""
        if not option.price or isinstance(option.command, Sell) or not self._closed_purses:
            return True
        return isinstance(option.command, Buy) and option.price <= self.purse

    def willing_helpers(self, option: Option) -> list[str]:
        """A helper shares the consequences, so another player's hero must have offered."""
        controls, offering = self._board.view.controls, self._room.seating.helping
        return [name for name in option.helpers if self.acts_for(name) or controls[name].bot or name in offering]

    @cached_property
    def _others_vote(self) -> bool:
        return any(other.number != self.seat.number and _votes(self._room, other) for other in self._room.seats)


def may_undo(room: Room, seat: Seat) -> bool:
    """At a shared table, undoing a roll or a reveal is for the host."""
    if not (entries := room.board.to_undo) or seat == HOST:
        return bool(entries)
    command = entries[0].command
    own = command is not None and not isinstance(command, Ruling) and actor_of(command) in room.heroes_of(seat)
    return own and all(isinstance(event, _HARMLESS) for entry in entries for event in entry.events)


def require(allowed: object, otherwise: str) -> None:
    if not allowed:
        raise Forbidden(otherwise)


def require_hero(room: Room, seat: Seat, hero: str | None) -> None:
    require(Rights(room, seat).acts_for(hero), "That is not your hero." if hero else "Pick a hero first.")


def require_may(room: Room, seat: Seat, command: Command) -> None:
    if isinstance(command, FOR_A_HERO):
        require(command.hero, "Name a hero.")
        require_hero(room, seat, command.hero)
    elif isinstance(command, FOR_A_PLAYER):
        require_hero(room, seat, None)
    elif isinstance(command, Undo):
        require(seat == HOST or may_undo(room, seat), "Only the host can undo that.")
    else:
        require(seat == HOST and isinstance(command, (Ruling, *FOR_THE_HOST)), "Only the host can do that.")


def _mark(room: Room, topic: str) -> str:
    game = room.table.game
    decision = f"{POLL}@{room.seating.poll.number}" if topic == POLL else game._log.decision(topic)
    # A hero's own commands answer the party's decision in a fight, and theirs outside one.
    fighting = bool(game._state.world.fight) and topic.partition(":")[0] in (PARTY, "hero")
    return blake2b(f"{room.id}:{decision}:{fighting}".encode(errors="replace"), digest_size=4).hexdigest()


def decision_for(room: Room, seat: Seat) -> str:
    """Every decision that is open to a seat, as one word. It sends that back with whichever command it makes."""
    heroes = [hero.name for hero in room.table.game.heroes] if seat == HOST else room.heroes_of(seat)
    topics = [PARTY, POLL, ORACLE, f"talk:{room.name_of(seat)}"]
    topics += [f"{kind}:{hero}" for hero in heroes for kind in ("hero", "control", "talk")]
    topics += [GM] * (seat == HOST) + [UNDO] * may_undo(room, seat)
    return ".".join(_mark(room, topic) for topic in topics)


def require_fresh(room: Room, topic: str, decision: str) -> None:
    if _mark(room, topic) not in decision.split("."):
        raise StaleDecision("The game has moved on since that was offered, so it was not done.")
