"""A seat's rights. Its buttons are listed, and its commands checked, by these same functions."""

from enum import StrEnum
from functools import cached_property

from sixside._engine.game import events as story
from sixside._engine.game.commands.base import Ruling, actor_of
from sixside._engine.game.commands.player.items import Buy, Sell
from sixside._engine.game.views import Option
from sixside._engine.rules import events as rule
from sixside._storage.seatings import HOST, Seat

from .session import Session

# A move that holds only these has rolled nothing and revealed nothing.
_HARMLESS = (story.Traded, rule.ItemGained, rule.ItemLost, rule.GoldChanged, rule.LevelledUp)


class SeatSay(StrEnum):
    """A seat's say in one button."""

    ACTS = "acts"
    VOTES = "votes"
    WATCHES = "watches"
    NONE = "none"


def voters(session: Session) -> list[Seat]:
    return [seat for seat in session.seats if _votes(session, seat)]


def _votes(session: Session, seat: Seat) -> bool:
    return bool(session.played_by(seat)) and session.presence.of(seat).present and not session.is_gm(seat)


class Rights:
    """What one seat may do about the buttons that are on offer just now."""

    def __init__(self, session: Session, seat: Seat) -> None:
        self._session, self._board, self.seat = session, session.board, seat
        self.is_gm, self.heroes, self.playing = session.is_gm(seat), session.heroes_of(seat), session.played_by(seat)
        self._actors = {*self.heroes, None, ""} if self.heroes else set()

    def acts_for(self, hero: str | None) -> bool:
        """With no `hero`, whether it acts for the party at all."""
        return self.is_gm or hero in self._actors

    def own_ways(self, button: str) -> list[str]:
        return [key for key, hero in self._board.actors[button].items() if self.acts_for(hero)]

    def say_in(self, button: str) -> SeatSay:
        board = self._board
        view, ways, written = board.view, board.buttons[button].options, button in board.written
        if self.is_gm:
            return SeatSay.ACTS
        if written and view.human_gm and not board.story.gm.show_choices:
            return SeatSay.NONE
        if view.fight or not written:
            if not self.own_ways(button):
                return SeatSay.NONE
            return SeatSay.ACTS if self.can_pay(ways[0]) else SeatSay.WATCHES
        if not self.playing:
            return SeatSay.WATCHES
        if view.human_gm or (ways[0].for_party and self.others_vote):
            return SeatSay.VOTES
        if self.own_ways(button):
            return SeatSay.ACTS
        by_bot = any(view.controls[hero or ""].bot for hero in board.actors[button].values())
        return SeatSay.VOTES if ways[0].for_party or by_bot else SeatSay.WATCHES

    def must_put_to_the_party(self, idea: Option) -> bool:
        """An idea that would move the party is decided together, like the choice that it stands in for."""
        return idea.for_party and self.others_vote

    @cached_property
    def _others_purses(self) -> set[str]:
        """Other players' heroes who have gold, at a table that asks for consent."""
        session, seating = self._session, self._session.seating
        if self.is_gm or not seating.consent:
            return set()
        owned = {*seating.owners, *seating.last_owners, *(() if session.is_gm(HOST) else session.played_by(HOST))}
        return {hero.name for hero in self._board.view.heroes if hero.gold and hero.name in owned} - {*self.heroes}

    @cached_property
    def _closed_purses(self) -> set[str]:
        return self._others_purses - {*self._session.seating.open_purses}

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
        controls, offering = self._board.view.controls, self._session.seating.helping
        return [name for name in option.helpers if self.acts_for(name) or controls[name].bot or name in offering]

    @cached_property
    def others_vote(self) -> bool:
        return any(other.number != self.seat.number and _votes(self._session, other) for other in self._session.seats)


def may_undo(session: Session, seat: Seat) -> bool:
    """At a shared table, undoing a roll or a reveal is for the host."""
    if not (entries := session.board.to_undo) or seat == HOST:
        return bool(entries)
    command = entries[0].command
    own = command is not None and not isinstance(command, Ruling) and actor_of(command) in session.heroes_of(seat)
    return own and all(isinstance(event, _HARMLESS) for entry in entries for event in entry.events)


def last_owner(session: Session, hero: str) -> int | None:
    return session.seating.owners.get(hero, session.seating.last_owners.get(hero))


def is_free(session: Session, seat: Seat, hero: str) -> bool:
    """Whether this seat needs nobody's consent to pick a hero who is in the party."""
    return seat == HOST or not session.seating.consent or last_owner(session, hero) in (None, seat.number)
