"""Saved heroes. A game borrows a hero and gives them back, and never overwrites what another game has earned."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.names import MAX_NAME, slug, unknown

from .database import Database
from .records import Damaged, hero_record, read_hero, reading
from .schema import sealed, unsealed


def _read(key: str, sheet: str, seal: int) -> Hero:
    with reading(f"The saved hero '{key}'"):
        return read_hero(unsealed(sheet, seal, key))


def _readable(rows: list[tuple[str, str, int]]) -> dict[str, Hero]:
    """One damaged sheet must not hide the others, or keep a game from ending."""
    heroes = {}
    for row in rows:
        with suppress(Damaged):
            heroes[row[0]] = _read(*row)
    return heroes


class Roster:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Hero]:
        return list(_readable(self._db.rows("SELECT * FROM heroes ORDER BY key")).values())

    def damaged(self) -> list[str]:
        """The heroes that `all` leaves out."""
        rows = self._db.rows("SELECT * FROM heroes ORDER BY key")
        return [str(row[0]) for row in rows if not _readable([row])]

    def find(self, name: str) -> Hero | None:
        rows = self._db.rows("SELECT * FROM heroes WHERE key = ?", slug(name))
        return _read(*rows[0]) if rows else None

    def require(self, name: str) -> None:
        if not self._has(name):
            raise BadInput(unknown("saved hero", name, [hero.name for hero in self.all()]))

    def add(self, hero: Hero) -> None:
        with self._db.transaction():
            if self._has(hero.name):
                raise BadInput(f"There is already a saved hero called {hero.name}. Choose another name.")
            self._put(hero)

    def delete(self, name: str) -> None:
        self.require(name)
        self._db.write("DELETE FROM heroes WHERE key = ?", slug(name))

    def lend(self, game_id: int, hero: Hero) -> None:
        """Note that a game has begun with this hero, if the sheet is the roster's."""
        self._db.rows("DELETE FROM loans WHERE game = ? AND hero = ?", game_id, hero.name)
        if self._holds(hero):
            self._note_loan(game_id, hero.name, hero)

    def give_back(self, game_id: int, hero: Hero) -> str:
        """Save a game's hero, and return the name used. It is a new one if the roster's sheet has changed meanwhile."""
        lent = self._loans(game_id).get(hero.name)
        name = lent.name if lent and self._holds(lent) else self._free_name(hero.name)
        self._put(kept := replace(hero, name=name))
        self._note_loan(game_id, hero.name, kept)
        return name

    def share_loan(self, game_id: int, hero: Hero) -> bool:
        """Tie a game's hero to the saved one that has this sheet, or had it from another game. Whether there is one."""
        rows = self._db.rows("SELECT hero, sheet, seal FROM loans WHERE hero = ? ORDER BY game DESC", hero.name)
        lent = (sheet for row in rows for sheet in _readable([row]).values() if self._has(sheet.name))
        same = (sheet for sheet in lent if replace(sheet, name=hero.name) == hero)
        if found := next(same, hero if self._holds(hero) else None):
            self._note_loan(game_id, hero.name, found)
        return found is not None

    def names_given(self, game_id: int) -> dict[str, str]:
        """The name in the roster of each of a game's heroes."""
        return {name: sheet.name for name, sheet in self._loans(game_id).items()}

    def _loans(self, game_id: int) -> dict[str, Hero]:
        return _readable(self._db.rows("SELECT hero, sheet, seal FROM loans WHERE game = ?", game_id))

    def _note_loan(self, game_id: int, name: str, sheet: Hero) -> None:
        self._db.rows(
            "INSERT OR REPLACE INTO loans VALUES (?, ?, ?, ?)", game_id, name, *sealed(hero_record(sheet), name)
        )

    def _holds(self, hero: Hero) -> bool:
        return hero in _readable(self._db.rows("SELECT * FROM heroes WHERE key = ?", slug(hero.name))).values()

    def _free_name(self, name: str) -> str:
        options = (f"{name[: MAX_NAME - 6].strip()} {number}" if number > 1 else name for number in count(1))
        return next(option for option in options if not self._has(option))

    def _has(self, name: str) -> bool:
        return bool(self._db.rows("SELECT 1 FROM heroes WHERE key = ?", slug(name)))

    def _put(self, hero: Hero) -> None:
        key = slug(hero.name)
        self._db.rows("INSERT OR REPLACE INTO heroes VALUES (?, ?, ?)", key, *sealed(hero_record(hero), key))
