"""One server to a home. Each keeps its tables' seats in memory, so two would undo each other's changes."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from sixside._engine.rules.errors import BadInput
from sixside._storage.files.disk import read_text, write_text


class HomeLock:
    """The system holds it for the process, so a killed server leaves nothing to clear away."""

    def __init__(self, home: Path) -> None:
        # Windows lets nobody else read a locked file, so the port has its own.
        self._home, self._lock, self._port = home, FileLock(home / "server.lock", blocking=False), home / "server.port"

    def __enter__(self) -> Self:
        # A home that cannot be written to needs no lock, and its games can still be read and exported.
        with suppress(OSError):
            try:
                self._lock.acquire()
            except Timeout:
                raise BadInput(self._refusal()) from None
            self._port.unlink(missing_ok=True)
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def note_port(self, port: int) -> None:
        with suppress(BadInput):
            write_text(self._port, str(port))

    def _refusal(self) -> str:
        where = ""
        with suppress(BadInput):
            where = f", at http://127.0.0.1:{read_text(self._port)}"
        return (
            f"Sixside is already serving the games in {self._home}{where}\n"
            "Use the link that it printed, or stop it with Ctrl-C in its terminal. "
            "For a second server, set SIXSIDE_HOME to another folder."
        )
