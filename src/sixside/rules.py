"""The rules as a Python API: dice, checks, exact odds, heroes and packs. Only the names in `__all__` are public."""

from sixside._engine.rules.checks import Check, Edge, Odds, Result, RollKind, odds_of, roll_check
from sixside._engine.rules.dice import Dice, ScriptedDice, SeededDice
from sixside._engine.rules.errors import BadInput, IllegalCommand, SixsideError, StaleDecision
from sixside._engine.rules.heroes import Hero, make_hero
from sixside._engine.rules.house import HouseRules, Rules
from sixside._engine.rules.notation import Roll, roll_notation
from sixside._engine.rules.packs import Pack
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.talents import Ability, Attribute, HeroClass, Spell
from sixside._storage.files.packs import load_pack

__all__ = [
    "Ability",
    "Attribute",
    "BadInput",
    "Check",
    "Dice",
    "Edge",
    "Grade",
    "Hero",
    "HeroClass",
    "HouseRules",
    "IllegalCommand",
    "Odds",
    "Pack",
    "Result",
    "Roll",
    "RollKind",
    "Rules",
    "ScriptedDice",
    "SeededDice",
    "SixsideError",
    "Spell",
    "StaleDecision",
    "load_pack",
    "make_hero",
    "odds_of",
    "roll_check",
    "roll_notation",
]
