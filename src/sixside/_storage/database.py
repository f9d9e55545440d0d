"""The SQLite file: opening it, bringing it up to date, and writing to it all or not at all."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sixside._engine.rules.errors import SixsideError

from .schema import MIGRATIONS, sealed, unsealed

FILE_NAME = "sixside.db"
# After a crash, the latest moves are in the log. So these are only ever moved together.
FILE_NAMES = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm")
BUSY_SECONDS = 5.0
# Without fullfsync, macOS leaves a write in the drive's own cache. Other systems ignore it.
_SETTINGS = ("fullfsync=ON", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON")

_DAMAGED = "It is damaged. Export any games that still open, and then restore a backup or move it away to start afresh."
_READ_ONLY = "It cannot be written to. Check its and its folder's permissions, or set SIXSIDE_HOME to another folder."
_ADVICE = {
    sqlite3.SQLITE_FULL: "The disk is full. Free some space and try again.",
    sqlite3.SQLITE_IOERR: "The disk is full, over its quota or failing. Free some space and try again.",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "It cannot be opened. Check its permissions, or set SIXSIDE_HOME to another folder.",
    sqlite3.SQLITE_BUSY: "Another program is keeping it busy. Try again.",
    # Sixside's own statements fail in these ways only if a table or a row is not as Sixside left it.
    **dict.fromkeys((sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_TOOBIG), _DAMAGED),
    **dict.fromkeys((sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT), _DAMAGED),
}
_UNWRITABLE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)


class StoreError(SixsideError):
    """The database could not be read or written. Whatever was being saved is not."""


class NewerDatabase(StoreError):
    pass


def _kind(error: BaseException | None) -> int:
    """The low byte is the kind of error. The rest only says where it struck."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _lenient_text(stored: bytes) -> str:
    """Bytes that are not UTF-8 then break one row's seal, not the whole query."""
    return stored.decode(errors="replace")


def is_in_use(home: Path) -> bool:
    """Whether a server or a terminal has this home's database open."""
    if not _size(path := home / FILE_NAME):
        return False
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as probe:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        return _kind(error) == sqlite3.SQLITE_BUSY
    return False


class Database:
    """One that is damaged, read-only or on a full disk still gives what it can, so that games can be rescued."""

    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME
        self._why_no_writes: StoreError | None = None
        self._examined = False
        with self._explained():
            home.mkdir(parents=True, exist_ok=True)
            version = self._open()
        if version < len(MIGRATIONS):
            try:
                self._bring_up_to_date(version)
            except StoreError:
                self.close()
                raise

    def close(self) -> None:
        self._connection.close()

    @property
    def in_transaction(self) -> bool:
        return self._connection.in_transaction

    def outside_writes(self) -> int:
        """A number that changes whenever another program has written."""
        return int(self.rows("PRAGMA data_version")[0][0])

    def setting(self, name: str) -> str | None:
        """One that is damaged counts as unset: each can be made afresh."""
        for value, seal in self.rows("SELECT value, seal FROM settings WHERE name = ?", name):
            with suppress(ValueError):
                return str(unsealed(value, seal, name))
        return None

    def set(self, name: str, value: str) -> None:
        if self.setting(name) != value:
            self.write("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", name, *sealed(value, name))

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._explain(error) from error

    def write(self, statement: str, *values: object) -> None:
        with self.transaction():
            self.rows(statement, *values)

    @contextmanager
    def transaction(self, *, writes: bool = True) -> Iterator[None]:
        """One inside another is part of it."""
        if self.in_transaction:
            yield
            return
        if writes:
            self.require_writable()
        try:
            self.rows("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield
            self.rows("COMMIT")
        finally:
            self._connection.rollback()

    def require_writable(self) -> None:
        """A write to a damaged file can land on pages that were still good, so it is examined before the first."""
        if self._why_no_writes:
            raise self._why_no_writes.with_traceback(None)
        if not self._examined:
            if self.rows("PRAGMA quick_check(1)") != [("ok",)]:
                raise self._refusal(_DAMAGED)
            self._examined = True

    def require_sound(self) -> None:
        """Slower and stricter: every index agrees with its table, and the file holds Sixside's tables alone."""
        query = "SELECT type, name, sql FROM sqlite_master ORDER BY name"
        with closing(sqlite3.connect(":memory:")) as model:
            model.executescript(";".join(statement for step in MIGRATIONS for statement in step))
            expected = model.execute(query).fetchall()
        if self.rows(query) != expected or self.rows("PRAGMA integrity_check(1)") != [("ok",)]:
            raise self._refusal(_DAMAGED)

    def copy_to(self, path: Path) -> None:
        """As it was at one moment, without holding up anyone who is writing."""
        with self._explained(path), closing(sqlite3.connect(path)) as copy:
            self._connection.backup(copy)

    def image(self) -> bytes:
        """All of it, as its file would be."""
        with self._explained():
            return self._connection.serialize()

    def _open(self) -> int:
        logged = _size(self.path.with_name(FILE_NAMES[1]))
        if self.path.exists() and logged and not _size(self.path):
            # SQLite would take it for a new file, and delete the log.
            raise self._refusal(_DAMAGED)
        if self.path.exists() and not os.access(self.path, os.W_OK):
            self._why_no_writes = self._refusal(_READ_ONLY)
            # Opened in the usual way, it would leave a read-only log behind, which would outlast the user's repair.
            return self._connect("mode=ro" if logged else "immutable=1")
        try:
            return self._connect("mode=rwc")
        except StoreError as error:
            if logged or _kind(error.__cause__) not in _UNWRITABLE or not _size(self.path):
                raise
            # Even reading makes files beside the database, unless SQLite is told that nobody is writing.
            self._why_no_writes = error
            return self._connect("immutable=1")

    def _connect(self, how: str) -> int:
        with self._explained():
            address = f"{self.path.absolute().as_uri()}?{how}"
            # SQLite takes no host, and so wants a Windows share's name as part of the path.
            address = address if address.startswith("file:///") else address.replace("file://", "file:////")
            self._connection = sqlite3.connect(address, BUSY_SECONDS, isolation_level=None, uri=True)
        self._connection.text_factory = _lenient_text
        try:
            version = self._version()
            for setting in () if self._why_no_writes else _SETTINGS:
                self.rows(f"PRAGMA {setting}")
        except StoreError:
            self.close()
            raise
        return version

    def _refusal(self, advice: str, path: Path | None = None) -> StoreError:
        return StoreError(f"Cannot use {path or self.path}. {advice} Nothing was changed.")

    def _explain(self, error: Exception, path: Path | None = None) -> StoreError:
        # SQLite's own message quotes a damaged table's name, which may no longer be text.
        advice = _DAMAGED if isinstance(error, UnicodeDecodeError) else _ADVICE.get(_kind(error), f"{error}.")
        return self._refusal(advice, None if advice is _DAMAGED else path)

    @contextmanager
    def _explained(self, path: Path | None = None) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise self._explain(error, path) from error
        except OSError as error:
            advice = "Set SIXSIDE_HOME to a folder that you can write to."
            raise StoreError(f"Cannot use {self.path.parent}: {error.strerror}. {advice}") from error

    def _version(self) -> int:
        with self.transaction(writes=False):
            version: int = self.rows("PRAGMA user_version")[0][0]
            if version > len(MIGRATIONS):
                advice = "and was left as it is. Update Sixside."
                raise NewerDatabase(f"{self.path} was written by a newer Sixside, {advice}")
            if version < 1 and (version or self.rows("SELECT 1 FROM sqlite_master")):
                raise self._refusal("It is damaged, or is not Sixside's. Restore a backup, or move it away.")
        return version

    def _bring_up_to_date(self, version: int) -> None:
        """A file that cannot be changed is read through a copy in memory, which can."""
        try:
            self.require_writable()
            if version:
                self.copy_to(self.path.with_suffix(f".v{version}.db"))
            with self.transaction():
                self._migrate()
        except StoreError as error:
            if not version or isinstance(error, NewerDatabase) or _kind(error.__cause__) == sqlite3.SQLITE_BUSY:
                raise
            self._why_no_writes = error
            with self._explained(), closing(self._connection) as file:
                self._connection = sqlite3.connect(":memory:", isolation_level=None)
                self._connection.text_factory = _lenient_text
                file.backup(self._connection)
            self._migrate()

    def _migrate(self) -> None:
        # Another process may have got here first.
        for step in MIGRATIONS[self._version() :]:
            for statement in step:
                self.rows(statement)
        self.rows(f"PRAGMA user_version={len(MIGRATIONS)}")
