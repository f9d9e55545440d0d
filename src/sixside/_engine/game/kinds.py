"""Every kind of command and event, by the name that it is stored under. A test fails if a module is missing here."""

from types import ModuleType
from typing import Any

from sixside._engine.rules import actions, plan_events
from sixside._engine.rules import events as rule_events

from . import events, gm_events, hero_events, idea_events, mend_events, own_events
from .commands.base import Move
from .commands.gm import (
    checks,
    fights,
    flags,
    heroes,
    overrides,
    own_clocks,
    plans,
    solo,
    solo_lists,
    story,
    tables,
    twists,
)
from .commands.player import care, choices, dice, ideas, items, levels, looking, own_ideas, puzzles
from .commands.table import carry_in, mend, party, pictures, talk, undo


def _kinds_in(modules: list[ModuleType], *bases: type) -> dict[str, type[Any]]:
    found = (each for module in modules for each in vars(module).values())
    return {kind.__name__: kind for kind in found if isinstance(kind, type) and issubclass(kind, bases)}


_PLAYER = [actions, care, choices, dice, ideas, items, levels, looking, own_ideas, puzzles]
_GM = [checks, fights, flags, heroes, overrides, own_clocks, plans, solo, solo_lists, story, tables, twists]
_TABLE = [carry_in, mend, party, pictures, talk, undo]

COMMANDS = _kinds_in([*_PLAYER, *_GM, *_TABLE], actions.Action, Move)
EVENTS = _kinds_in(
    [rule_events, plan_events, events, gm_events, hero_events, idea_events, mend_events, own_events], rule_events.Event
)
