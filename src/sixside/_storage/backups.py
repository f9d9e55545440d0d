"""A whole home as one zip file, and back again. Restoring sets the old home aside, and deletes nothing."""

import json
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sixside._engine.rules.errors import BadInput

from .database import FILE_NAME, FILE_NAMES, Database, NewerDatabase, StoreError, is_in_use
from .exports import unwrap
from .files.paths import command_line
from .records import FORMAT, Damaged
from .roster import Roster
from .saves import Saves

FOLDERS = ("adventures", "tables", "packs", "fonts")
MAX_BACKUP_BYTES = 5_000_000_000
MAX_BACKUP_FILES = 20_000
_LABEL = "sixside.json"


@dataclass(frozen=True)
class Contents:
    """`damaged` names the games and heroes that were already so. They are kept as they are."""

    games: int
    heroes: int
    files: int
    damaged: list[str]


def _files(folder: Path) -> list[Path]:
    return sorted(path for name in FOLDERS for path in (folder / name).rglob("*") if path.is_file())


def _examine(copy: Path, files: int) -> Contents:
    with closing(Database(copy)) as database:
        database.require_sound()
        saves, roster = Saves(database), Roster(database)
        games = [save.id for save in saves.all()]
        damaged = [f"game {number}" for number in games if not saves.is_intact(number)]
        return Contents(len(games), len(roster.all()), files, damaged + roster.damaged())


def _require_within_limits(name: object, sizes: list[int]) -> None:
    if len(sizes) > MAX_BACKUP_FILES or sum(sizes) > MAX_BACKUP_BYTES:
        limit = f"{MAX_BACKUP_FILES:,} files and {MAX_BACKUP_BYTES // 10**9} GB"
        raise BadInput(f"{name} is too large: a backup holds {limit} at most.")


def back_up(home: Path, to: BinaryIO) -> Contents:
    files = _files(home)
    if not files and not (home / FILE_NAME).exists():
        raise BadInput(f"There is nothing to back up in {home}.")
    with TemporaryDirectory() as scratch, closing(Database(home)) as database:
        database.require_sound()
        database.copy_to(copy := Path(scratch, FILE_NAME))
        contents = _examine(copy.parent, len(files))
        _require_within_limits(home, [0, *(path.stat().st_size for path in (copy, *files))])
        with ZipFile(to, "w", ZIP_DEFLATED, strict_timestamps=False) as packed:
            packed.writestr(_LABEL, json.dumps({"sixside": "backup", "format": FORMAT}))
            packed.write(copy, FILE_NAME)
            for path in files:
                try:
                    packed.writestr(path.relative_to(home).as_posix(), path.read_bytes())
                except PermissionError:
                    raise BadInput(f"Cannot read {path}, so no backup was made. Check its permissions.") from None
    return contents


def refuse_a_backup(file: Path | BinaryIO, name: str) -> None:
    """For where one game or hero is wanted."""
    names = []
    with suppress(OSError, BadZipFile, ValueError, RuntimeError), ZipFile(file) as packed:
        names = packed.namelist()
    if _LABEL in names and FILE_NAME not in names:
        raise BadInput(
            f"{name} is a campaign, not one game or hero. Add it with: {command_line('campaigns', 'import', 'FILE')}"
        )
    if _LABEL in names:
        advice = f"To go back to it, stop Sixside and run: {command_line('restore', 'FILE')}"
        raise BadInput(f"{name} is a backup of everything, not one game or hero. {advice}")


def _unpack(backup: Path, folder: Path) -> Contents:
    try:
        with ZipFile(backup) as packed:
            _require_within_limits(backup, [member.file_size for member in packed.infolist()])
            if not {_LABEL, FILE_NAME} <= set(packed.namelist()):
                raise BadInput(f"{backup} is not a Sixside backup.")
            if not packed.getinfo(FILE_NAME).file_size:
                raise BadZipFile
            with packed.open(_LABEL) as label:
                unwrap(label.read(1000).decode(), str(backup), "backup")
            # ZipFile keeps each inside the folder, whatever its name says, and within its stated size.
            packed.extractall(folder, [FILE_NAME, *(n for n in packed.namelist() if n.partition("/")[0] in FOLDERS)])
        return _examine(folder, len(_files(folder)))
    except NewerDatabase:
        raise BadInput(f"{backup} was made by a newer Sixside. Update Sixside.") from None
    except BadInput:
        raise
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, StoreError) as error:
        hint = " To add one game or hero, use 'games import' or 'heroes import'." * (backup.suffix == ".json")
        raise Damaged(f"{backup} is damaged, or is not a Sixside backup. Nothing was changed.{hint}") from error


@contextmanager
def _scratch(home: Path, backup: Path) -> Iterator[Path]:
    """It is inside the home, so that what is unpacked can be moved into place without being copied."""
    try:
        home.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".restoring-", dir=home) as folder:
            yield Path(folder)
    except OSError as error:
        raise BadInput(f"Cannot restore {backup} into {home}: {error.strerror}.") from None


def restore(home: Path, backup: Path) -> tuple[Contents, Path | None]:
    """Gives the folder that now holds what the home held, if it held anything."""
    with _scratch(home, backup) as unpacked:
        contents, aside = _unpack(backup, unpacked), None
        if is_in_use(home):
            raise BadInput("Sixside is running. Stop the server and any game in a terminal, and then restore.")
        if old := [home / name for name in (*FOLDERS, *FILE_NAMES) if (home / name).exists()]:
            aside = Path(mkdtemp(prefix=time.strftime("before-restore-%Y-%m-%d-"), dir=home))
            for path in old:
                shutil.move(path, aside)
        for name in (FILE_NAME, *FOLDERS):
            if (unpacked / name).exists():
                (unpacked / name).rename(home / name)
    return contents, aside
