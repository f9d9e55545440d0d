"""The rules as a Python API: dice, checks, exact odds and heroes. Only the names in `__all__` are public."""

from sixside._rules.checks import Check, Edge, Odds, Result, RollKind, odds_of, roll_check
from sixside._rules.dice import Dice, ScriptedDice, SeededDice
from sixside._rules.errors import BadInput, IllegalCommand, SixsideError, StaleDecision
from sixside._rules.heroes import Hero, make_hero
from sixside._rules.house import HouseRules, Rules
from sixside._rules.notation import Roll, roll_notation
from sixside._rules.tables import Grade
from sixside._rules.talents import Ability, Attribute, HeroClass, Spell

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
    "Result",
    "Roll",
    "RollKind",
    "Rules",
    "ScriptedDice",
    "SeededDice",
    "SixsideError",
    "Spell",
    "StaleDecision",
    "make_hero",
    "odds_of",
    "roll_check",
    "roll_notation",
]
