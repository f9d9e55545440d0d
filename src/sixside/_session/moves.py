"""A move at a shared table. It goes one way: access permits it, the seats or the game take it, and it is committed."""

from collections.abc import Sequence
from dataclasses import replace

from sixside._engine.game.commands.base import Command, Ruling
from sixside._engine.game.commands.gm.overrides import ChangeHp
from sixside._engine.game.commands.gm.own_clocks import MoveClock
from sixside._engine.game.commands.gm.solo import PlayAlone
from sixside._engine.game.commands.gm.story import Tell
from sixside._engine.game.commands.player.ideas import Propose
from sixside._engine.game.commands.table.talk import AskOracle
from sixside._storage.seatings import Ballot, Seat

from . import access, seats, voting
from .decisions import decision_for
from .requests import Chat, GoNow, OwnIdea, Request, Vote
from .session import Session

# These mean the same whatever has happened since, and with an id they cannot be done twice.
_NEVER_STALE = (Chat, Tell, Propose, AskOracle, ChangeHp, MoveClock, PlayAlone)
_IDS_KEPT = 16


def act(
    session: Session,
    seat: Seat,
    sent: Request | Command,
    decision: str,
    request_id: str | None = None,
    then: Sequence[Request | Command] = (),
) -> None:
    """The rulings in `then` stand or fall with it. A request whose id has been seen already changes nothing."""
    session.presence.saw(seat)
    if request_id in (seen := session.seating.requests.get(seat.number, ())):
        return
    with session.changing():
        if request_id and isinstance(sent, _NEVER_STALE):
            decision = decision_for(session, seat)
        permitted = access.permit(session, seat, sent, decision)
        rulings = [access.permit_following(seat, each) for each in then]
        for each in permitted:
            _carry_out(session, seat, each)
        for ruling in rulings:
            session.saved_game.submit(ruling, follows=isinstance(sent, Ruling) and not sent.is_secret())
        if request_id:
            requests = {**session.seating.requests, seat.number: (*seen, request_id)[-_IDS_KEPT:]}
            session.seating = replace(session.seating, requests=requests)
        close_if_decided(session)


def close_if_decided(session: Session) -> None:
    """A vote can also be decided by a voter's leaving."""
    if not session.board.view.human_gm and voting.is_decided(session):
        with session.changing():
            _play(session, voting.close(session).command)


def _carry_out(session: Session, seat: Seat, permitted: Request | Command) -> None:
    match permitted:
        case Vote(deed, hero, helper):
            voting.cast(session, seat, None if deed is None else Ballot(seat.number, deed, hero, helper))
        case OwnIdea(hero, _, helper):
            voting.back_idea(session, seat, hero, helper)
        case GoNow():
            _play(session, voting.close(session).command)
        case Request():
            seats.arrange(session, seat, permitted)
        case _:
            _play(session, permitted)


def _play(session: Session, command: Command) -> None:
    session.saved_game.submit(command)
    seats.free_orphans(session)
    if (helper := getattr(command, "helper", None)) in session.seating.helping:
        seats.withdraw_help(session, helper)
