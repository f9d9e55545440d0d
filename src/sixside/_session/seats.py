"""Who plays whom: picking, making, handing over and freeing heroes and seats."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from sixside._engine.game.commands.table.party import Join, Leave, SetControl
from sixside._engine.game.queries import departed_from, entries_of, world_of
from sixside._engine.rules.errors import IllegalCommand
from sixside._engine.rules.heroes import MAX_PARTY, Hero, brought_into, make_hero, ready_made_except, why_unfit
from sixside._engine.rules.names import look_up, slug
from sixside._storage.seatings import HOST, Seat

from .newcomers import Unapproved
from .requests import (
    AnswerNewcomer,
    AskForHero,
    Assign,
    MakeHero,
    NewCode,
    OfferHelp,
    OfferHero,
    OpenPurse,
    PickHero,
    Release,
    RemoveSeat,
    Request,
    SetApproval,
    SetConsent,
    TurnDown,
)
from .rights import is_free, last_owner
from .session import Session, digest

K = TypeVar("K")
V = TypeVar("V")


def picks(session: Session) -> list[Hero]:
    """The heroes who could be brought in. Those from the roster come first, and hide ready-made namesakes."""
    game = session.game
    if game.ending or len(game.heroes) >= MAX_PARTY:
        return []
    saved, pack = map(session.home.roster.find, session.seating.offered), game.rules.pack
    by_name = {slug(hero.name): hero for hero in saved if hero and not why_unfit(hero, pack)}
    present = {slug(hero.name) for hero in (*game.heroes, *(gone.hero for gone in departed_from(game)))}
    for hero in ready_made_except(pack, present):
        by_name.setdefault(slug(hero.name), hero)
    return [hero for name, hero in by_name.items() if name not in present]


def arrange(session: Session, seat: Seat, request: Request) -> None:
    """`request` has been permitted."""
    seating, world = session.seating, world_of(session.game)
    match request:
        case PickHero(name, bot) if name in session.board.sheets:
            _assign(session, name, None if bot else seat, bot=bot, by_host=seat == HOST)
        case PickHero(name, bot):
            _bring_in(
                session, seat, look_up("hero on offer", name, {hero.name: hero for hero in picks(session)}), bot=bot
            )
        case OfferHelp(hero, on):
            session.seating = replace(seating, helping=_toggled(seating.helping, hero, on=on))
        case OpenPurse(hero, on):
            session.seating = replace(seating, open_purses=_toggled(seating.open_purses, hero, on=on))
        case AskForHero(name):
            _set_claim(session, seat.number, None if name is None else world.hero(name).name)
        case TurnDown(number):
            _set_claim(session, session.seat(number).number, None)
        case SetConsent(on):
            session.seating = replace(seating, consent=on)
        case SetApproval(on):
            session.seating = replace(seating, approval=on)
        case AnswerNewcomer(key, admit):
            _answer_newcomer(session, key, admit=admit)
        case MakeHero(name, hero_class, spread, talent):
            _bring_in(session, seat, make_hero(name, hero_class, spread, talent, session.game.rules.pack))
        case Release(hero):
            _set_owner(session, world.hero(hero).name, None)
            if not session.board.view.begun:
                session.saved_game.submit(Leave(hero))
        case Assign(hero, number, bot):
            _assign(
                session, world.hero(hero).name, None if number is None else session.seat(number), bot=bot, by_host=True
            )
        case RemoveSeat(number, new_code):
            if (removed := session.seat(number)) == HOST:
                raise IllegalCommand("The host's seat cannot be removed.")
            for hero in session.heroes_of(removed):
                _set_owner(session, hero, None)
            session.remove_seat(removed)
            if new_code:
                arrange(session, seat, NewCode())
        case OfferHero(name, on):
            if on:
                session.home.roster.require(name)
                # It refuses a hero whose class this game lacks.
                brought_into(session.game.rules.pack, session.home.hero(name))
            session.seating = replace(seating, offered=_toggled(seating.offered, slug(name), on=on))
        case NewCode():
            session.seating = replace(seating, code=session.fresh_code())


def ask_for_a_seat(
    session: Session, token: str | None, name: str | None, *, watcher: bool, remote: bool, count: Callable[[], None]
) -> tuple[Seat, str]:
    """Where the host approves each newcomer, it refuses until they have. `count` may refuse one who is new."""
    key = digest(token or "")[:16]
    if session.seating.approval and not (token and session.seat_opened_by(token)):
        if not session.newcomers.has_heard_from(key):
            if not (token and name):
                raise Unapproved("The host approves each newcomer. Ask again with your `name` and a `device`.")
            count()
            session.newcomers.add(key, name, token, watcher=watcher, remote=remote)
            session.announce()
        raise Unapproved("Waiting for the host to let you in.")
    count()
    session.newcomers.forget(key)
    return session.add_seat(watcher=watcher, token=token)


def _answer_newcomer(session: Session, key: str, *, admit: bool) -> None:
    newcomer = session.newcomers.named(key)
    if admit:
        session.add_seat(watcher=newcomer.watcher, token=newcomer.token)
        session.newcomers.forget(key)
    else:
        newcomer.turned_down = True


def withdraw_help(session: Session, hero: str) -> None:
    session.seating = replace(session.seating, helping=_toggled(session.seating.helping, hero, on=False))


def free_orphans(session: Session) -> None:
    """An undo can bring back a hero whose player's seat has gone since."""
    numbers = {seat.number for seat in session.seats}
    for hero, owner in session.seating.owners.items():
        if owner not in numbers:
            _set_owner(session, hero, None)


def _bring_in(session: Session, seat: Seat, hero: Hero, *, bot: bool = False) -> None:
    if re.fullmatch(r"(the-)?(gm|host)|(guest|screen)-\d+", slug(hero.name)):
        raise IllegalCommand(
            f"At a shared table, '{hero.name}' would be mistaken for someone else. Choose another name."
        )
    session.saved_game.submit(Join(hero, bot))
    session.seating = replace(session.seating, last_owners=_with(session.seating.last_owners, hero.name, None))
    # A hero that a GM or a bot brings in is there for anyone to claim.
    _set_owner(session, hero.name, None if bot or session.is_gm(seat) else seat)


def _assign(session: Session, hero: str, seat: Seat | None, *, bot: bool, by_host: bool) -> None:
    if seat and seat.watcher:
        raise IllegalCommand("That screen can only watch.")
    if seat and (by_host or last_owner(session, hero) not in (None, seat.number)):
        # What was whispered to another player passes on only with the host's say.
        unheard = None if by_host else len(entries_of(session.game))
        session.seating = replace(session.seating, unheard=_with(session.seating.unheard, hero, unheard))
    _set_owner(session, hero, seat)
    if (control := session.board.view.controls[hero]).bot != bot:
        session.saved_game.submit(SetControl(hero, bot, control.real_dice))


def _toggled(names: tuple[str, ...], name: str, *, on: bool) -> tuple[str, ...]:
    others = tuple(other for other in names if other != name)
    return (*others, name) if on else others


def _with(mapping: Mapping[K, V], key: K, value: V | None) -> dict[K, V]:
    """With no `value`, without that key."""
    others = {other: each for other, each in mapping.items() if other != key}
    return others if value is None else {**others, key: value}


def _set_owner(session: Session, hero: str, seat: Seat | None) -> None:
    last_owners = _with(session.seating.last_owners, hero, None if seat else last_owner(session, hero))
    owners = _with(session.seating.owners, hero, seat.number if seat else None)
    session.seating = replace(session.seating, owners=owners, last_owners=last_owners)
    if seat and session.seating.claims.get(seat.number) == hero:
        _set_claim(session, seat.number, None)


def _set_claim(session: Session, seat: int, hero: str | None) -> None:
    session.seating = replace(session.seating, claims=_with(session.seating.claims, seat, hero))


def free_heroes(session: Session, seat: Seat) -> list[str]:
    """Those in the party whom nobody has claimed, and whom this seat can pick without asking."""
    unclaimed = (hero.name for hero in session.game.heroes if hero.name not in session.seating.owners)
    return [name for name in unclaimed if is_free(session, seat, name)]
