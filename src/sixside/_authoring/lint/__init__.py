"""Finding the faults in an adventure by searching the ways it can be played.

`plot` strips an adventure down to what decides where a party can go, and `stepping` plays that. There are far too many
whole states to visit, so `searching` tracks a few variables, guesses the rest, and tracks more when a guess matters.
"""

from .findings import Finding, Findings, lint

__all__ = ["Finding", "Findings", "lint"]
