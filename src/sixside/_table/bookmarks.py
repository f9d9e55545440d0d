"""Where a game and its story had got to, so that opening it need not replay it all.

A bookmark is only a short cut. One that is missing, damaged, or from other code or another game is passed over.
"""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import msgspec

from sixside._game.game import Game
from sixside._game.log import Log, Place
from sixside._game.state import Story
from sixside._rules.world import World
from sixside._store.records import Record, plain, read_as
from sixside._store.saves import Saves
from sixside._wording.lines import Line
from sixside._wording.narrator import Narrator, Thread

FOLDER = "bookmarks"
# Taken as the code is loaded, as Python's own caches are: a checkout can change under a running server.
_CODE = repr(sorted((s.st_mtime_ns, s.st_size) for s in map(Path.stat, Path(__file__).parents[1].glob("_*/*.py"))))
_SEAL_BYTES = sha256().digest_size


@dataclass(frozen=True)
class _Standing:
    world: World
    story: Story
    thread: Thread
    undone: frozenset[int]
    marks: dict[str, int]


@dataclass(frozen=True)
class _Bookmark:
    """`seals` are the save's own, up to here."""

    seals: list[int]
    standing: Record
    told: list[list[Line]]


def _seal(body: bytes) -> bytes:
    return sha256(_CODE.encode() + body).digest()


class Bookmarks:
    def __init__(self, home: Path, saves: Saves) -> None:
        self._folder, self._saves = home / FOLDER, saves

    def open(self, game_id: int) -> tuple[Game, Narrator]:
        """The game as it stands, and a narrator who has told it as far as its bookmark."""
        if not (bookmark := self._find(game_id)):
            game = self._saves.load(game_id)
            return game, Narrator(game)
        standing = read_as(_Standing, bookmark.standing)
        place = Place(len(bookmark.told), standing.world, standing.story)
        game = self._saves.load(game_id, Log(undone=standing.undone, marks=standing.marks, places=(Place(), place)))
        narrator = Narrator(game)
        narrator.take_up(bookmark.told, standing.thread, standing.world)
        return game, narrator

    def put(self, game_id: int, game: Game, narrator: Narrator) -> bool:
        """Whether this was a moment for one: all is told, and no command is half done."""
        state, log = game._state, game._log
        if state.story.request or len(narrator.told) != len(log.entries):
            return False
        standing = _Standing(state.world, state.story, narrator.thread, log.undone, dict(log.marks))
        seals = self._saves.seals(game_id)[: len(log.entries) + 1]
        body = msgspec.msgpack.encode(_Bookmark(seals, plain(standing, whole=True), narrator.told))
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            self._path(game_id).write_bytes(_seal(body) + body)
        return True

    def remove(self, game_id: int) -> None:
        with suppress(OSError):
            self._path(game_id).unlink()

    def _find(self, game_id: int) -> _Bookmark | None:
        try:
            sealed = self._path(game_id).read_bytes()
        except OSError:
            return None
        if sealed[:_SEAL_BYTES] != _seal(body := sealed[_SEAL_BYTES:]):
            return None
        bookmark = msgspec.msgpack.decode(body, type=_Bookmark)
        return bookmark if self._saves.seals(game_id)[: len(bookmark.seals)] == bookmark.seals else None

    def _path(self, game_id: int) -> Path:
        return self._folder / str(game_id)
