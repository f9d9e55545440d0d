"""Who plays whom: picking, making, handing over and freeing heroes and seats."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from sixside._files.content import ready_made_heroes
from sixside._game.asides import SetControl
from sixside._game.gathering import Join, Leave
from sixside._game.queries import entries_of, world_of
from sixside._rules.errors import IllegalCommand
from sixside._rules.heroes import MAX_PARTY, Hero, make_hero
from sixside._rules.names import look_up, slug
from sixside._store.seatings import HOST, Seat

from .requests import (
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
    SetConsent,
    TurnDown,
)
from .rights import is_free, last_owner
from .room import Room

K = TypeVar("K")
V = TypeVar("V")


def picks(room: Room) -> list[Hero]:
    """The heroes who could be brought in. Those from the roster come first, and hide ready-made namesakes."""
    game = room.game
    if game.ending or len(game.heroes) >= MAX_PARTY:
        return []
    by_name = {slug(hero.name): hero for hero in map(room.home.roster.find, room.seating.offered) if hero}
    for hero in ready_made_heroes():
        by_name.setdefault(slug(hero.name), hero)
    present = {slug(hero.name) for hero in game.heroes}
    return [hero for name, hero in by_name.items() if name not in present]


def arrange(room: Room, seat: Seat, wish: Request) -> None:
    """`wish` has been permitted."""
    seating, world = room.seating, world_of(room.game)
    match wish:
        case PickHero(name, bot) if name in room.board.sheets:
            _assign(room, name, None if bot else seat, bot=bot, by_host=seat == HOST)
        case PickHero(name, bot):
            _bring_in(room, seat, look_up("hero on offer", name, {hero.name: hero for hero in picks(room)}), bot=bot)
        case OfferHelp(hero, on):
            room.seating = replace(seating, helping=_toggled(seating.helping, hero, on=on))
        case OpenPurse(hero, on):
            room.seating = replace(seating, open_purses=_toggled(seating.open_purses, hero, on=on))
        case AskForHero(name):
            _set_claim(room, seat.number, None if name is None else world.hero(name).name)
        case TurnDown(number):
            _set_claim(room, room.seat(number).number, None)
        case SetConsent(on):
            room.seating = replace(seating, consent=on)
        case MakeHero(name, hero_class, spread, talent):
            _bring_in(room, seat, make_hero(name, hero_class, spread, talent))
        case Release(hero):
            _set_owner(room, world.hero(hero).name, None)
            if not room.board.view.begun:
                room.table.submit(Leave(hero))
        case Assign(hero, number, bot):
            _assign(room, world.hero(hero).name, None if number is None else room.seat(number), bot=bot, by_host=True)
        case RemoveSeat(number, new_code):
            if (removed := room.seat(number)) == HOST:
                raise IllegalCommand("The host's seat cannot be removed.")
            for hero in room.heroes_of(removed):
                _set_owner(room, hero, None)
            room.remove_seat(removed)
            if new_code:
                arrange(room, seat, NewCode())
        case OfferHero(name, on):
            if on:
                room.home.roster.require(name)
            room.seating = replace(seating, offered=_toggled(seating.offered, slug(name), on=on))
        case NewCode():
            room.seating = replace(seating, code=room.fresh_code())


def _bring_in(room: Room, seat: Seat, hero: Hero, *, bot: bool = False) -> None:
    if re.fullmatch(r"(the-)?(gm|host)|(guest|screen)-\d+", slug(hero.name)):
        raise IllegalCommand(
            f"At a shared table, '{hero.name}' would be mistaken for someone else. Choose another name."
        )
    room.table.submit(Join(hero, bot))
    room.seating = replace(room.seating, last_owners=_with(room.seating.last_owners, hero.name, None))
    # A hero that a GM or a bot brings in is there for anyone to claim.
    _set_owner(room, hero.name, None if bot or room.is_gm(seat) else seat)


def _assign(room: Room, hero: str, seat: Seat | None, *, bot: bool, by_host: bool) -> None:
    if seat and seat.watcher:
        raise IllegalCommand("That screen can only watch.")
    if seat and (by_host or last_owner(room, hero) not in (None, seat.number)):
        # What was whispered to another player passes on only with the host's say.
        unheard = None if by_host else len(entries_of(room.game))
        room.seating = replace(room.seating, unheard=_with(room.seating.unheard, hero, unheard))
    _set_owner(room, hero, seat)
    if (control := room.board.view.controls[hero]).bot != bot:
        room.table.submit(SetControl(hero, bot, control.real_dice))


def _toggled(names: tuple[str, ...], name: str, *, on: bool) -> tuple[str, ...]:
    others = tuple(other for other in names if other != name)
    return (*others, name) if on else others


def _with(mapping: Mapping[K, V], key: K, value: V | None) -> dict[K, V]:
    """With no `value`, without that key."""
    others = {other: each for other, each in mapping.items() if other != key}
    return others if value is None else {**others, key: value}


def _set_owner(room: Room, hero: str, seat: Seat | None) -> None:
    last_owners = _with(room.seating.last_owners, hero, None if seat else last_owner(room, hero))
    owners = _with(room.seating.owners, hero, seat.number if seat else None)
    room.seating = replace(room.seating, owners=owners, last_owners=last_owners)
    if seat and room.seating.claims.get(seat.number) == hero:
        _set_claim(room, seat.number, None)


def _set_claim(room: Room, seat: int, hero: str | None) -> None:
    room.seating = replace(room.seating, claims=_with(room.seating.claims, seat, hero))


def free_heroes(room: Room, seat: Seat) -> list[str]:
    """Those in the party whom nobody has claimed, and whom this seat can pick without asking."""
    unclaimed = (hero.name for hero in room.game.heroes if hero.name not in room.seating.owners)
    return [name for name in unclaimed if is_free(room, seat, name)]
