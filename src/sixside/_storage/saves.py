"""Saved games. A game's entries are only ever added to."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sixside._engine.game.game import Game
from sixside._engine.game.queries import entries_of, gm_state
from sixside._engine.game.state import was_left_off
from sixside._engine.rules.errors import BadInput

from .database import Database
from .records import Damaged, Record, entry_record, read_as, read_game, reading, setup_record
from .schema import is_intact, sealed, unsealed

_UNREADABLE: Record = {"title": "A damaged game", "rules": "?", "heroes": [], "scene": "?", "victory": None}
# Midnight before the year 3000: later than that, Windows cannot show a time.
_LATEST = 32_503_680_000
SITTING_GAP = 6 * 3600


class NoSuchGame(BadInput):
    pass


@dataclass(frozen=True)
class Save:
    """What a list of games shows. `played` is in seconds since 1970; `victory` is None until the game has ended.

    One that was `left_off` ended only because its campaign went on.
    """

    id: int
    played: float
    title: str
    rules: str
    heroes: list[str]
    scene: str
    victory: bool | None
    left_off: bool = False


def _summary(game: Game) -> Record:
    return {
        "title": game.adventure.title,
        "rules": game.rules.name,
        "heroes": [hero.name for hero in game.heroes],
        "scene": gm_state(game).title,
        "victory": game.ending.victory if game.ending else None,
        "left_off": was_left_off(game.ending),
    }


class Saves:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Save]:
        """The most recently played first."""
        rows = self._db.rows("SELECT id, played, summary, seal FROM games ORDER BY played DESC, id DESC")
        return [self._listed(*row) for row in rows]

    def _listed(self, game_id: int, played: float, summary: str, seal: int) -> Save:
        """One damaged game must not hide the others."""
        with suppress(Damaged), reading("A summary"):
            if 0 <= played < _LATEST:
                return read_as(Save, {**unsealed(summary, seal, game_id), "id": game_id, "played": played})
        try:
            return Save(game_id, 0, **_summary(self.load(game_id)))
        except Damaged:
            return Save(game_id, 0, **_UNREADABLE)

    def create(self, game: Game, *, keeps_heroes: bool) -> int:
        with self._db.transaction():
            self._db.rows("INSERT INTO games VALUES (NULL, 0, 0, ?, '', 0)", keeps_heroes)
            game_id: int = self._db.rows("SELECT last_insert_rowid()")[0][0]
            self._db.rows("INSERT INTO setups VALUES (?, ?, ?)", game_id, *sealed(setup_record(game), game_id))
            self.extend(game_id, game)
        return game_id

    def extend(self, game_id: int, game: Game) -> None:
        """Add the entries that the save does not have yet."""
        entries = entries_of(game)
        with self._db.transaction():
            for entry in entries[self.steps(game_id) :]:
                key = game_id, entry.number
                self._db.rows("INSERT INTO entries VALUES (?, ?, ?, ?)", *key, *sealed(entry_record(entry), *key))
            # The first move after a long gap begins a sitting.
            query = "INSERT OR IGNORE INTO sittings SELECT id, steps FROM games WHERE id = ? AND played < ?"
            self._db.rows(query, game_id, time.time() - SITTING_GAP)
            query = "UPDATE games SET played = ?, steps = ?, summary = ?, seal = ? WHERE id = ?"
            self._db.rows(query, time.time(), len(entries), *sealed(_summary(game), game_id), game_id)

    def steps(self, game_id: int) -> int:
        return self._about(game_id, "steps")

    def sittings(self, game_id: int) -> list[int]:
        """The entry with which each evening's play began."""
        rows = self._db.rows("SELECT first_entry FROM sittings WHERE game = ?", game_id)
        return sorted({0, *(first for (first,) in rows if isinstance(first, int))})

    def note_sittings(self, game_id: int, firsts: list[int]) -> None:
        for first in firsts:
            self._db.write("INSERT OR IGNORE INTO sittings VALUES (?, ?)", game_id, first)

    def played(self, game_id: int) -> float:
        rows = self._db.rows("SELECT played FROM games WHERE id = ?", game_id)
        return next((played for (played,) in rows if isinstance(played, float)), 0.0)

    def backdate(self, game_id: int, played: float) -> None:
        self._db.write("UPDATE games SET played = ? WHERE id = ?", min(played, time.time()), game_id)

    def keeps_heroes(self, game_id: int) -> bool:
        return bool(self._about(game_id, "keeps_heroes"))

    def load(self, game_id: int) -> Game:
        rows = self._texts(game_id)
        with reading(f"Game {game_id}"):
            setup, *entries = (unsealed(*row) for row in rows)
            return read_game(setup, entries)

    def is_intact(self, game_id: int) -> bool:
        """Whether it is as it was saved. This is much quicker than loading it."""
        try:
            return all(is_intact(*row) for row in self._texts(game_id))
        except Damaged:
            return False

    def _texts(self, game_id: int) -> list[tuple[Any, ...]]:
        """A game's set-up and then its entries, each with its seal and its key."""
        with self._db.transaction(writes=False):
            steps = self.steps(game_id)
            setup = self._db.rows("SELECT setup, seal FROM setups WHERE game = ?", game_id)
            rows = self._db.rows("SELECT entry, seal FROM entries WHERE game = ? ORDER BY number", game_id)
        with reading(f"Game {game_id}"):
            if len(rows) != steps:
                raise BadInput(f"It should have {steps} steps, and has {len(rows)}.")
            return [(*setup[0], game_id), *((*row, game_id, number) for number, row in enumerate(rows))]

    def delete(self, game_id: int) -> None:
        self.steps(game_id)
        self._db.write("DELETE FROM games WHERE id = ?", game_id)

    def _about(self, game_id: int, column: str) -> int:
        if abs(game_id) < 2**63 and (rows := self._db.rows(f"SELECT {column} FROM games WHERE id = ?", game_id)):
            # Anything but a number is damage, which loading reports. The game can still be deleted.
            return rows[0][0] if isinstance(rows[0][0], int) else -1
        known = ", ".join(str(number) for (number,) in self._db.rows("SELECT id FROM games ORDER BY id DESC LIMIT 20"))
        raise NoSuchGame(
            f"There is no game {game_id}. " + (f"The saved games are {known}." if known else "None is saved.")
        )
