"""Saved games. A game's entries are only ever added to."""

import json
import time
from dataclasses import dataclass

from sixside._game.game import Game
from sixside._rules.errors import BadInput

from .database import Database
from .records import entry_record, read_game, reading, setup_record


class NoSuchGame(BadInput):
    pass


@dataclass(frozen=True)
class Save:
    """What a list of games shows. `played` is in seconds since 1970; `victory` is None until the game has ended."""

    id: int
    played: float
    title: str
    rules: str
    heroes: list[str]
    scene: str
    victory: bool | None


def _summary(game: Game) -> str:
    state = game._state
    summary = {
        "title": state.adventure.title,
        "rules": state.rules.name,
        "heroes": [hero.name for hero in game.heroes],
        "scene": state.title,
        "victory": game.ending.victory if game.ending else None,
    }
    return json.dumps(summary)


class Saves:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Save]:
        """The most recently played first."""
        rows = self._db.rows("SELECT id, played, summary FROM games ORDER BY played DESC, id DESC")
        with reading(f"The list of games in {self._db.path}"):
            return [Save(game_id, played, **json.loads(summary)) for game_id, played, summary in rows]

    def create(self, game: Game, *, keeps_heroes: bool) -> int:
        with self._db.transaction():
            self._db.rows("INSERT INTO games VALUES (NULL, 0, 0, '', ?)", keeps_heroes)
            game_id: int = self._db.rows("SELECT last_insert_rowid()")[0][0]
            self._db.rows("INSERT INTO setups VALUES (?, ?)", game_id, json.dumps(setup_record(game)))
            self.extend(game_id, game)
        return game_id

    def extend(self, game_id: int, game: Game) -> None:
        """Add the entries that the save does not have yet."""
        entries = game._log.entries
        with self._db.transaction():
            for entry in entries[self.steps(game_id) :]:
                self._db.rows(
                    "INSERT INTO entries VALUES (?, ?, ?)", game_id, entry.number, json.dumps(entry_record(entry))
                )
            query = "UPDATE games SET played = ?, steps = ?, summary = ? WHERE id = ?"
            self._db.rows(query, time.time(), len(entries), _summary(game), game_id)

    def steps(self, game_id: int) -> int:
        return self._about(game_id, "steps")

    def keeps_heroes(self, game_id: int) -> bool:
        return bool(self._about(game_id, "keeps_heroes"))

    def load(self, game_id: int) -> Game:
        with self._db.transaction(writes=False):
            steps = self.steps(game_id)
            setup = self._db.rows("SELECT setup FROM setups WHERE game = ?", game_id)
            rows = self._db.rows("SELECT entry FROM entries WHERE game = ? ORDER BY number", game_id)
        with reading(f"Game {game_id}"):
            if len(rows) != steps:
                raise BadInput(f"It should have {steps} steps, and has {len(rows)}.")
            return read_game(json.loads(setup[0][0]), [json.loads(entry) for (entry,) in rows])

    def delete(self, game_id: int) -> None:
        self.steps(game_id)
        self._db.rows("DELETE FROM games WHERE id = ?", game_id)

    def _about(self, game_id: int, column: str) -> int:
        if abs(game_id) < 2**63 and (rows := self._db.rows(f"SELECT {column} FROM games WHERE id = ?", game_id)):
            return int(rows[0][0])
        known = ", ".join(str(number) for (number,) in self._db.rows("SELECT id FROM games ORDER BY id DESC LIMIT 20"))
        raise NoSuchGame(
            f"There is no game {game_id}. " + (f"The saved games are {known}." if known else "None is saved.")
        )
