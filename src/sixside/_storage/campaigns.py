"""Campaigns: a name, and games in order. The party, the rules and the pack are those of the latest game."""

from contextlib import suppress
from dataclasses import dataclass

from sixside._engine.rules.names import clean_line

from .database import Database
from .saves import NoSuchGame
from .schema import sealed, unsealed


@dataclass(frozen=True)
class Campaign:
    """`game` is its latest."""

    id: int
    name: str
    game: int


class Campaigns:
    def __init__(self, database: Database) -> None:
        self._db = database

    def _found(self, where: str = "", *values: object) -> list[Campaign]:
        latest = "SELECT game FROM chapters WHERE campaign = c.id ORDER BY number DESC LIMIT 1"
        query = f"SELECT c.id, name, c.seal, g.id FROM campaigns c JOIN games g ON g.id = ({latest}) {where}"
        rows = self._db.rows(f"{query} ORDER BY played DESC", *values)
        return [Campaign(number, _name(text, seal, number), game) for number, text, seal, game in rows]

    def all(self) -> list[Campaign]:
        """The most recently played first."""
        return self._found()

    def get(self, number: int) -> Campaign:
        if not (abs(number) < 2**63 and (found := self._found("WHERE c.id = ?", number))):
            raise NoSuchGame(f"There is no campaign {number}.")
        return found[0]

    def of_game(self, game_id: int) -> Campaign | None:
        return next(iter(self._found("WHERE c.id = (SELECT campaign FROM chapters WHERE game = ?)", game_id)), None)

    def chapters(self, number: int) -> dict[int, int]:
        """Its games in order, each under a number that stays the same in an export."""
        return dict(self._db.rows("SELECT number, game FROM chapters WHERE campaign = ? ORDER BY number", number))

    def create(self, name: str, chapters: dict[int, int]) -> Campaign:
        with self._db.transaction():
            self._db.rows("INSERT INTO campaigns VALUES (NULL, '', 0)")
            number: int = self._db.rows("SELECT last_insert_rowid()")[0][0]
            self.rename(number, name)
            for chapter, game_id in chapters.items():
                self._db.rows("INSERT INTO chapters VALUES (?, ?, ?)", game_id, number, chapter)
        return self.get(number)

    def rename(self, number: int, name: str) -> None:
        text, seal = sealed(clean_line("A campaign's name", name, 80), number)
        self._db.write("UPDATE campaigns SET name = ?, seal = ? WHERE id = ?", text, seal, number)

    def add_game(self, number: int, game_id: int) -> None:
        self._db.write("INSERT INTO chapters VALUES (?, ?, ?)", game_id, number, max(self.chapters(number)) + 1)

    def delete(self, number: int) -> None:
        """Its games stay, as games outside any campaign."""
        self._db.write("DELETE FROM campaigns WHERE id = ?", self.get(number).id)


def _name(text: str, seal: int, number: int) -> str:
    with suppress(ValueError):
        return str(unsealed(text, seal, number))
    return f"Campaign {number}"
