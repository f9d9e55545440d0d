"""What the site's worker calls. The database is a file in memory, which the worker copies to the browser's storage."""

from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from msgspec.json import encode

from sixside._engine.rules import packs
from sixside._engine.rules.errors import SixsideError
from sixside._session.home import Home
from sixside._session.refusals import REFUSALS
from sixside._session.sessions import Sessions
from sixside._storage.database import FILE_NAME, FILE_NAMES
from sixside._storage.shelves import Shelf

from .routes import Routes

# A move changes a few of the database's pages, so only the pieces that hold them are stored again.
PIECE_BYTES = 32_768


class Host:
    def __init__(self, shelf: str, home: str) -> None:
        self._shelf, self._home = Shelf(Path(shelf)), Home(Path(home))
        self._stored = self._latest = b""
        packs.read_book = lambda: self._shelf.packs[packs.BOOK]

    def open(self, stored: bytes) -> None:
        """Begin again from what the browser holds, which another tab may have changed."""
        self._home.close()
        self._home.folder.mkdir(parents=True, exist_ok=True)
        for name in FILE_NAMES:
            (self._home.folder / name).unlink(missing_ok=True)
        self._stored = self._latest = bytes(stored)
        (self._home.folder / FILE_NAME).write_bytes(self._stored)
        self._routes = Routes(Sessions(self._home), self._shelf)

    def answer(self, method: str, address: str, body: bytes) -> tuple[int, bytes]:
        """A status and a body. `address` follows `/api/`."""
        parts = urlsplit(address)
        path = [unquote(step) for step in parts.path.split("/")]
        try:
            found = self._routes.answer(method, path, dict(parse_qsl(parts.query)), bytes(body))
        except SixsideError as error:
            status, kind = next(answer for cause, answer in REFUSALS.items() if isinstance(error, cause))
            return status, encode({"error": kind, "message": str(error)})
        return 200, found if isinstance(found, bytes) else found.encode() if isinstance(found, str) else encode(found)

    def changes(self) -> tuple[int, list[tuple[int, bytes]]]:
        """How many pieces the database has, and those that differ from what is stored, by number."""
        old, new = self._stored, self._home.database.image()
        self._latest, starts = new, range(0, len(new), PIECE_BYTES)
        pieces = ((number, new[at : at + PIECE_BYTES], old[at : at + PIECE_BYTES]) for number, at in enumerate(starts))
        return len(starts), [] if new == old else [(number, now) for number, now, was in pieces if now != was]

    def stored(self) -> None:
        """The last changes are safe."""
        self._stored = self._latest

    def forgotten(self) -> None:
        """The browser holds nothing any more."""
        self._stored = b""
