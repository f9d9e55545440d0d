"""A move at a shared table. It goes one way: access permits it, the seats or the game take it, and it is committed."""

from collections.abc import Sequence
from dataclasses import replace

from sixside._game.asides import AskOracle
from sixside._game.calls import Propose
from sixside._game.moves import Command, Ruling
from sixside._game.overruling import ChangeHp
from sixside._game.telling import Tell
from sixside._store.seatings import Ballot, Seat

from . import access, casting, voting
from .decisions import decision_for
from .requests import Chat, GoNow, Request, Vote
from .room import Room

# These mean the same whatever has happened since, and with an id they cannot be done twice.
_NEVER_STALE = (Chat, Tell, Propose, AskOracle, ChangeHp)
_IDS_KEPT = 16


def act(
    room: Room,
    seat: Seat,
    sent: Request | Command,
    decision: str,
    request_id: str | None = None,
    then: Sequence[Request | Command] = (),
) -> None:
    """The rulings in `then` stand or fall with it. A request whose id has been seen already changes nothing."""
    room.presence.saw(seat)
    if request_id in (seen := room.seating.requests.get(seat.number, ())):
        return
    with room.changing():
        if request_id and isinstance(sent, _NEVER_STALE):
            decision = decision_for(room, seat)
        permitted = access.permit(room, seat, sent, decision)
        rulings = [access.permit_following(seat, each) for each in then]
        for each in permitted:
            _carry_out(room, seat, each)
        for ruling in rulings:
            room.table.submit(ruling, follows=isinstance(sent, Ruling) and not sent.is_secret())
        if request_id:
            requests = {**room.seating.requests, seat.number: (*seen, request_id)[-_IDS_KEPT:]}
            room.seating = replace(room.seating, requests=requests)
        close_if_decided(room)


def close_if_decided(room: Room) -> None:
    """A vote can also be decided by a voter's leaving."""
    if not room.board.view.human_gm and voting.is_decided(room):
        with room.changing():
            _play(room, voting.close(room).command)


def _carry_out(room: Room, seat: Seat, permitted: Request | Command) -> None:
    match permitted:
        case Vote(deed, hero, helper):
            voting.cast(room, seat, None if deed is None else Ballot(seat.number, deed, hero, helper))
        case GoNow():
            _play(room, voting.close(room).command)
        case Request():
            casting.arrange(room, seat, permitted)
        case _:
            _play(room, permitted)


def _play(room: Room, command: Command) -> None:
    room.table.submit(command)
    if (helper := getattr(command, "helper", None)) in room.seating.helping:
        room.seating = replace(room.seating, helping=tuple(name for name in room.seating.helping if name != helper))
