"""Every kind of command and event, by the name that it is stored under. A test fails if a module is missing here."""

from types import ModuleType
from typing import Any

from sixside._rules import actions
from sixside._rules import events as rule_events

from . import (
    asides,
    belongings,
    calls,
    choosing,
    events,
    gathering,
    gm_events,
    improvising,
    moves,
    overruling,
    puzzles,
    refereeing,
    telling,
    twists,
)


def _kinds_in(modules: list[ModuleType], *bases: type) -> dict[str, type[Any]]:
    found = (each for module in modules for each in vars(module).values())
    return {kind.__name__: kind for kind in found if isinstance(kind, type) and issubclass(kind, bases)}


_FOR_PLAYERS = [actions, asides, belongings, choosing, gathering, improvising, puzzles]
_FOR_A_GM = [calls, telling, refereeing, overruling, twists]

COMMANDS = _kinds_in([*_FOR_PLAYERS, *_FOR_A_GM], actions.Action, moves.Move)
EVENTS = _kinds_in([rule_events, events, gm_events], rule_events.Event)
