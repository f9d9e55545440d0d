"""The SQLite file: opening it, bringing it up to date, and writing to it all or not at all."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sixside._rules.errors import SixsideError

FILE_NAME = "sixside.db"

# Each step takes the database up one version. A released step is never edited.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            played REAL NOT NULL,
            steps INTEGER NOT NULL,
            summary TEXT NOT NULL,
            keeps_heroes INTEGER NOT NULL
        )""",
        "CREATE TABLE setups (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, setup TEXT NOT NULL)",
        """CREATE TABLE entries (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (game, number)
        )""",
        "CREATE TABLE heroes (key TEXT PRIMARY KEY, sheet TEXT NOT NULL)",
        """CREATE TABLE loans (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            hero TEXT NOT NULL,
            sheet TEXT NOT NULL,
            PRIMARY KEY (game, hero)
        )""",
        """CREATE TABLE seatings (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            code TEXT NOT NULL UNIQUE,
            seating TEXT NOT NULL
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
]
_ADVICE = {
    sqlite3.SQLITE_FULL: "The disk is full. Free some space and try again.",
    sqlite3.SQLITE_READONLY: "It cannot be written to. Check its permissions, or set SIXSIDE_HOME to another folder.",
    sqlite3.SQLITE_CANTOPEN: "It cannot be opened. Check its permissions, or set SIXSIDE_HOME to another folder.",
    sqlite3.SQLITE_BUSY: "Another program is keeping it busy. Try again.",
    sqlite3.SQLITE_NOTADB: "It is damaged. Restore a backup, or move it away to start afresh.",
    sqlite3.SQLITE_CORRUPT: "It is damaged. Restore a backup, or move it away to start afresh.",
}


class StoreError(SixsideError):
    """The database could not be read or written. Whatever was being saved is not."""


class Database:
    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME
        with self._explained():
            home.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.path, isolation_level=None)
            version = self._version()
            self._connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
        if version < len(MIGRATIONS):
            self._migrate(version)

    def close(self) -> None:
        self._connection.close()

    @property
    def in_transaction(self) -> bool:
        return self._connection.in_transaction

    def outside_writes(self) -> int:
        """A number that changes whenever another program has written."""
        return int(self.rows("PRAGMA data_version")[0][0])

    def setting(self, name: str) -> str | None:
        return next((str(value) for (value,) in self.rows("SELECT value FROM settings WHERE name = ?", name)), None)

    def set(self, name: str, value: str) -> None:
        self.rows("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self, *, writes: bool = True) -> Iterator[None]:
        """One inside another is part of it."""
        if self.in_transaction:
            yield
            return
        try:
            self.rows("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield
            self.rows("COMMIT")
        finally:
            self._connection.rollback()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            # The low byte is the kind of error. The rest only says where it struck.
            advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, f"{error}.")
            raise StoreError(f"Cannot use {self.path}. {advice} Nothing was changed.") from error
        except OSError as error:
            raise StoreError(
                f"Cannot use {self.path.parent}: {error.strerror}. Set SIXSIDE_HOME to a folder."
            ) from error

    def _version(self) -> int:
        version: int = self.rows("PRAGMA user_version")[0][0]
        if version > len(MIGRATIONS):
            raise StoreError(f"{self.path} was written by a newer Sixside, and was left as it is. Update Sixside.")
        return version

    def _migrate(self, version: int) -> None:
        if version:
            with self._explained(), closing(sqlite3.connect(self.path.with_suffix(f".v{version}.db"))) as backup:
                self._connection.backup(backup)
        with self.transaction():
            # Another process may have got here first.
            for step in MIGRATIONS[self._version() :]:
                for statement in step:
                    self.rows(statement)
            self.rows(f"PRAGMA user_version={len(MIGRATIONS)}")
