"""Reading a user's file within a limit, and writing one whole or not at all."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from sixside._engine.rules.errors import BadInput

MAX_BYTES = 1_000_000
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)
_NETWORK_SYSTEMS = ("nfs", "cifs", "smb", "afp", "webdav", "davfs", "9p", "fuse.sshfs")


def file_name(stem: str, suffix: str) -> str:
    """A name that Windows allows too, since a home can be moved there. Its stem has the same slug as `stem`."""
    return f"{stem}_{suffix}" if _WINDOWS_DEVICE.fullmatch(stem) else f"{stem}{suffix}"


def is_on_a_network(folder: Path) -> bool:
    # Imported here so that a one-off roll does not load it.
    import psutil

    path = folder.resolve()
    if sys.platform == "win32":
        # A mapped drive resolves to its share's name.
        return path.drive.startswith("\\\\")
    mounts = [each for each in psutil.disk_partitions(all=True) if path.is_relative_to(each.mountpoint)]
    # The deepest, and of those the last to be mounted.
    systems = [each.fstype for each in sorted(mounts, key=lambda each: len(each.mountpoint))][-1:]
    return any(system.startswith(_NETWORK_SYSTEMS) for system in systems)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > limit:
        raise BadInput(f"{path} is too large: the limit is {limit:,} bytes.")
    return content


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return as_text(read_bytes(path, limit), str(path))


def as_text(content: bytes, name: str) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(f"{name} is not UTF-8 text. Save it again with the encoding set to UTF-8.") from None


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """The old file stays whole until the new one is, through a full disk or a power cut."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device cannot be swapped for another.
            with path.open("wb") as file:
                yield file
        else:
            with _swapping(path.resolve()) as file:
                yield file
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None


def _flush_to_disk(file: BinaryIO) -> None:
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's own cache. Not every file system can go further.
        with suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


@contextmanager
def _swapping(path: Path) -> Iterator[BinaryIO]:
    draft = path.with_name(f".sixside-{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            _flush_to_disk(file)
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, content: bytes) -> None:
    """Its folder is made if need be."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    with writing(path) as file:
        file.write(content)
