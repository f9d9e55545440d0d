"""Carrying out what a seat asks for."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sixside._game.asides import AskOracle, AskOracleInSecret, EnterDice, RollAloud, Say, SetControl
from sixside._game.belongings import Buy
from sixside._game.bots import bot_command
from sixside._game.calls import Propose
from sixside._game.gathering import Begin, SetGm
from sixside._game.legality import topic_of
from sixside._game.moves import PARTY, Command, Ruling, actor_of
from sixside._game.overruling import ChangeHp
from sixside._game.telling import Tell
from sixside._rules.errors import BadInput, IllegalCommand
from sixside._store.seatings import HOST, Ballot, Seat

from . import access, casting, voting
from .access import POLL, require, require_fresh, require_hero
from .requests import Chat, Forbidden, GoNow, HostRequest, OfferHelp, OpenPurse, PlayFor, Request, Take, Vote
from .room import PATIENCE_SECONDS, Room

_SLASH = re.compile(r"/(\w+)\s*(.*)", re.S)
_NEVER_STALE = (Chat, Tell, Propose, AskOracle, ChangeHp)
_IDS_KEPT = 16


def act(
    room: Room,
    seat: Seat,
    wish: Request | Command,
    decision: str,
    request_id: str | None = None,
    then: Sequence[Request | Command] = (),
) -> None:
    """`decision` is from the view in which the seat chose this. The rulings in `then` stand or fall with it.

    A request whose id has been seen already changes nothing.
    """
    require(not seat.watcher, "This screen can only watch.")
    require(seat == HOST or not (then or isinstance(wish, HostRequest)), "Only the host can do that.")
    room.presence.saw(seat)
    if request_id in (seen := room.seating.requests.get(seat.number, ())):
        return
    with room.changing():
        # These mean the same whatever has happened since, and with an id they cannot be done twice.
        fresh = request_id and isinstance(wish, _NEVER_STALE)
        _carry_out(room, seat, wish, access.decision_for(room, seat) if fresh else decision)
        for ruling in then:
            if not isinstance(ruling, Ruling):
                raise BadInput("Only a GM's rulings can follow a command.")
            room.table.submit(ruling, follows=isinstance(wish, Ruling) and not wish.is_secret())
        if request_id:
            requests = {**room.seating.requests, seat.number: (*seen, request_id)[-_IDS_KEPT:]}
            room.seating = replace(room.seating, requests=requests)
        close_if_decided(room)


def _toggled(names: tuple[str, ...], name: str, *, on: bool) -> tuple[str, ...]:
    others = tuple(other for other in names if other != name)
    return (*others, name) if on else others


def _carry_out(room: Room, seat: Seat, wish: Request | Command, decision: str) -> None:
    match wish:
        case Take():
            _take(room, seat, wish, decision)
        case Vote():
            _vote(room, seat, wish, decision)
        case GoNow():
            _go_now(room, seat, decision)
        case OfferHelp(hero, on):
            require_hero(room, seat, room.table.game._state.world.hero(hero).name)
            room.seating = replace(room.seating, helping=_toggled(room.seating.helping, hero, on=on))
        case OpenPurse(hero, on):
            require_hero(room, seat, room.table.game._state.world.hero(hero).name)
            room.seating = replace(room.seating, open_purses=_toggled(room.seating.open_purses, hero, on=on))
        case Chat():
            _submit(room, _talk(room, seat, wish), decision)
        case AskOracle(question, likelihood) if room.is_gm(seat):
            _submit(room, AskOracleInSecret(question, likelihood), decision)
        case PlayFor(hero):
            command = bot_command(room.table.game, stand_in=hero)
            if command is None or actor_of(command) != hero:
                raise IllegalCommand("The table is not waiting for that hero.")
            for topic in (PARTY, f"hero:{hero}"):
                require_fresh(room, topic, decision)
            _perform(room, command)
        case Request():
            casting.arrange(room, seat, wish)
        case _:
            access.require_may(room, seat, wish)
            _submit(room, wish, decision)


def _submit(room: Room, command: Command, decision: str) -> None:
    require_fresh(room, topic_of(room.table.game._state, command), decision)
    if isinstance(command, SetControl | SetGm | Begin):
        casting.require_a_person(room, command)
    _perform(room, command)


def _perform(room: Room, command: Command) -> None:
    room.table.submit(command)
    helper = getattr(command, "helper", None)
    room.seating = replace(room.seating, helping=tuple(name for name in room.seating.helping if name != helper))


def _take(room: Room, seat: Seat, wish: Take, decision: str) -> None:
    board, rights = room.board, access.Rights(room, seat)
    say = rights.say_in(board.deed_of(wish.option)) if wish.option in board.options else access.Say.NONE
    if say is access.Say.NONE:
        # The same words for another's option, a hidden one and one that never was.
        require_fresh(room, PARTY, decision)
        raise IllegalCommand("That is not one of your options just now.")
    option = board.options[wish.option]
    require_hero(room, seat, actor_of(option.command))
    if say is access.Say.WATCHES and not rights.can_pay(option):
        raise Forbidden(f"That costs {option.price} gold, and would need others' purses. Ask them to chip in.")
    require(say is access.Say.ACTS, "That is not yours alone to decide.")
    if isinstance(option.command, Buy) and rights.payers:
        option = replace(option, command=replace(option.command, payers=rights.payers))
    if wish.helper:
        require(wish.helper in rights.willing_helpers(option), "That hero has not offered to help.")
        option = board.helped(option, wish.helper)
    if wish.faces is None:
        _submit(room, option.command, decision)
        return
    # Judged by the option alone: trying it first could show whether a trap lies behind it.
    hero = actor_of(option.command) or ""
    if not (option.odds and not option.odds.certain and hero in room.board.rolling_real_dice):
        raise BadInput("That takes no real dice.")
    _submit(room, option.command, decision)
    # Sent with its command, a roll of real dice keeps nobody else waiting.
    room.table.submit(EnterDice(hero, wish.faces))


def _vote(room: Room, seat: Seat, wish: Vote, decision: str) -> None:
    rights = access.Rights(room, seat)
    require(rights.playing and not rights.is_gm, "Only a player with a hero can vote.")
    require_fresh(room, POLL, decision)
    if wish.deed is not None:
        if wish.deed not in room.board.deeds or rights.say_in(wish.deed) is not access.Say.VOTES:
            raise IllegalCommand("There is no vote on that just now.")
        ways = room.board.deeds[wish.deed].options
        if wish.hero:
            require_hero(room, seat, wish.hero)
            if wish.hero not in [actor_of(way.command) for way in ways]:
                raise IllegalCommand(f"{wish.hero} cannot do that.")
        if wish.helper:
            willing = {name for way in ways for name in rights.willing_helpers(way)}
            require(wish.helper in willing, "That hero has not offered to help.")
    voting.cast(room, seat, None if wish.deed is None else Ballot(seat.number, wish.deed, wish.hero, wish.helper))


def close_if_decided(room: Room) -> None:
    """A vote can also be decided by a voter's leaving."""
    if not room.board.view.human_gm and voting.is_decided(room):
        with room.changing():
            _perform(room, voting.close(room).command)


def may_go_now(room: Room, seat: Seat) -> bool:
    impatient = room.poll_age > PATIENCE_SECONDS and room.played_by(seat) and not room.board.view.human_gm
    return bool((seat == HOST or impatient) and voting.ballots(room))


def _go_now(room: Room, seat: Seat, decision: str) -> None:
    require(seat == HOST or may_go_now(room, seat), "Only the host can close a vote this soon.")
    require_fresh(room, POLL, decision)
    if not voting.ballots(room):
        raise IllegalCommand("Nobody has voted yet.")
    _perform(room, voting.close(room).command)


def _talk(room: Room, seat: Seat, chat: Chat) -> Command:
    speaker, whispered = room.name_of(seat), chat.to is not None
    require(room.is_gm(seat) or not whispered, "Only the GM can whisper.")
    if chat.to is not None:
        room.table.game._state.world.hero(chat.to)
    if not (slash := _SLASH.fullmatch(chat.text.strip())):
        return Tell(chat.text, chat.to) if whispered else Say(speaker, chat.text)
    word = slash[1].lower()
    if word not in ("r", "roll", "secret"):
        raise BadInput("That is not a command. To roll dice, type /roll 2d6")
    require(word != "secret" or room.is_gm(seat), "Only the GM can roll in secret.")
    if word == "secret":
        return RollAloud(speaker, slash[2] or "d6", secret=True)
    return RollAloud(speaker, slash[2] or "d6", whispered, chat.to)
