"""Sixside: a rules-light tabletop RPG.

The public API is `sixside.rules`, `sixside.game` and `sixside.lab`. Every package that starts with an underscore
is private.
"""

__version__ = "0.1.0"
