"""Sixside: a rules-light tabletop RPG.

The public API is `sixside.rules`, `sixside.game` and `sixside.lab`. Every package that starts with an underscore
is private.
"""

from sixside._engine.rules import packs as _packs

__version__ = "0.1.0"


def _read_book() -> _packs.Pack:
    from sixside._storage.files.packs import shipped_book

    return shipped_book()


_packs.read_book = _read_book
