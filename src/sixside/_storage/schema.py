"""The database's tables, and the checksum that goes with each text in them."""

import json
from typing import Any
from zlib import crc32

from sixside._engine.rules.errors import BadInput

# Each step takes the database up one version. A released step is never edited.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            played REAL NOT NULL,
            steps INTEGER NOT NULL,
            keeps_heroes INTEGER NOT NULL,
            summary TEXT NOT NULL,
            seal INTEGER NOT NULL
        )""",
        """CREATE TABLE setups (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            setup TEXT NOT NULL,
            seal INTEGER NOT NULL
        )""",
        """CREATE TABLE entries (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            seal INTEGER NOT NULL,
            PRIMARY KEY (game, number)
        )""",
        "CREATE TABLE heroes (key TEXT PRIMARY KEY, sheet TEXT NOT NULL, seal INTEGER NOT NULL)",
        """CREATE TABLE loans (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            hero TEXT NOT NULL,
            sheet TEXT NOT NULL,
            seal INTEGER NOT NULL,
            PRIMARY KEY (game, hero)
        )""",
        """CREATE TABLE seatings (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            code TEXT NOT NULL UNIQUE,
            seating TEXT NOT NULL,
            seal INTEGER NOT NULL
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL, seal INTEGER NOT NULL)",
    ),
    (
        "CREATE TABLE campaigns (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, seal INTEGER NOT NULL)",
        """CREATE TABLE chapters (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            number INTEGER NOT NULL,
            UNIQUE (campaign, number)
        )""",
        """CREATE TABLE sittings (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            first_entry INTEGER NOT NULL,
            PRIMARY KEY (game, first_entry)
        )""",
        """CREATE TABLE pages (
            campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            id TEXT NOT NULL,
            page TEXT NOT NULL,
            seal INTEGER NOT NULL,
            PRIMARY KEY (campaign, id)
        )""",
        """CREATE TABLE pictures (
            campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            name TEXT NOT NULL,
            jpeg BLOB NOT NULL,
            PRIMARY KEY (campaign, name)
        )""",
    ),
]


def _seal(text: str, key: tuple[object, ...]) -> int:
    return crc32(" ".join(map(str, (*key, text))).encode(errors="replace"))


def sealed(value: object, *key: object) -> tuple[str, int]:
    """A value as JSON, and its seal. SQLite checks its own structure, but would not notice a 7 that had become a 3.

    `key` is what the row is found by, so that one row cannot pass for another.
    """
    text = json.dumps(value)
    return text, _seal(text, key)


def is_intact(text: str, seal: int, *key: object) -> bool:
    return isinstance(text, str) and seal == _seal(text, key)


def unsealed(text: str, seal: int, *key: object) -> Any:
    if not is_intact(text, seal, *key):
        raise BadInput("Part of it has changed on the disk since it was saved.")
    return json.loads(text)
