"""A table at which every seat sends any command at all, with values that are mostly plausible and sometimes not."""

import dataclasses
from enum import Enum
from types import UnionType
from typing import get_args, get_origin, get_type_hints

from msgspec.json import encode
from pydantic import ValidationError
from tables import Device, guest, sit_down

from sixside._engine.rules.errors import SixsideError
from sixside._session import shared_view as shared
from sixside._session.requests import Take, Vote
from sixside._session.wire import KINDS, Order

from .mangling import ODD_TEXT

_RARE = {"RemoveSeat": 0.1, "Conclude": 0.2, "NewCode": 0.1, "Release": 0.3, "Assign": 0.3, "SetGm": 0.6}


def _words(name, session):
    state = session.saved_game.game._state
    heroes, adventure = [hero.name for hero in state.world.heroes] or ["Wren"], state.adventure
    everyone = [each.name for each in state.world.combatants] or heroes
    return {
        **dict.fromkeys(["hero", "heroes", "to", "helper"], heroes),
        **dict.fromkeys(["who", "target"], everyone),
        **dict.fromkeys(["option", "deed"], (*session.board.options, "none")),
        "name": ["goblin", "hound", "orc", "rope", "bomb", "torch", "scroll", "Tamsin", "Sable", "Zoë", *everyone],
        "scene": list(adventure.scenes),
        "skill": list(adventure.skills),
        "hero_class": ["Mage", "Healer", "Warrior"],
        "talent": ["Light Orb", "Cleave", "Sanctuary", "Arcane Bolt"],
    }.get(name, ["yawn", "/roll 2d6", "/secret d6", "I swing from the café's lamp"])


def _value(kind, name, session, luck, oddness):
    def of(kind, name=name):
        return _value(kind, name, session, luck, oddness)

    odd = luck.random() < oddness
    if isinstance(kind, UnionType):
        return of(luck.choice(get_args(kind)))
    if get_origin(kind) is tuple:
        usual = [1, 1, 4, 2] if name == "spread" else [of(get_args(kind)[0]) for _ in range(luck.choice([1, 1, 2]))]
        return usual * luck.choice([0, 30]) if odd else usual
    if dataclasses.is_dataclass(kind):
        wanted = [f.name for f in dataclasses.fields(kind) if f.default is dataclasses.MISSING or luck.random() < 0.4]
        return {field: of(get_type_hints(kind)[field], field) for field in wanted}
    if issubclass(kind, Enum):
        return luck.choice(list(kind)).value
    if kind is int:
        return luck.choice([-1, 0, 31, 10**6, -(2**70)] if odd else range(1, 7))
    if kind is str:
        return luck.choice(ODD_TEXT if odd else _words(name, session))
    return luck.random() < 0.5 if kind is bool else None


def _wish(device, luck, oddness):
    view = device.view
    if view.deeds and luck.random() < 0.45:
        deed = luck.choice(view.deeds)
        return Take(luck.choice(deed.ways).option) if deed.say == "acts" else Vote(deed.id)
    (kind,) = luck.choices(list(KINDS), [_RARE.get(kind, 1) for kind in KINDS])
    return Order(command={"type": kind, **_value(KINDS[kind], "", device.session, luck, oddness)}, decision="").wish()


def monkey_about(home, adventure, rules, luck, commands, oddness=0.1):
    """The session afterwards. A refused command must change nothing, and what is kept of a view must be fresh."""
    human, seed = luck.random() < 0.7, luck.randrange(10**6)
    host, *_ = sit_down(home, adventure, "Wren", "Brann", human=human, rules=rules, seed=seed)
    session = host.session
    guest(session, watcher=True)
    for _ in range(commands):
        device = Device(session, luck.choice([host.seat, host.seat, luck.choice(session.seats)]))
        before = session.saved_game.game, session.seating
        shown, kept = encode(device.view), shared._latest.pop(session)
        assert encode(device.view) == shown
        shared._latest[session] = kept
        try:
            device.do(_wish(device, luck, oddness))
        except (SixsideError, ValidationError):
            assert (session.saved_game.game, session.seating) == before
    return session
