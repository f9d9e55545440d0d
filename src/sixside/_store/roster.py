"""Saved heroes. A game borrows a hero and gives them back, and never overwrites what another game has earned."""

import json
from dataclasses import replace
from itertools import count

from sixside._rules.errors import BadInput
from sixside._rules.heroes import Hero
from sixside._rules.names import MAX_NAME, slug, unknown

from .database import Database
from .records import plain, read_hero, reading


def _sheet(hero: Hero) -> str:
    return json.dumps(plain(hero))


class Roster:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Hero]:
        return [self._read(key, sheet) for key, sheet in self._db.rows("SELECT key, sheet FROM heroes ORDER BY key")]

    def find(self, name: str) -> Hero | None:
        rows = self._db.rows("SELECT key, sheet FROM heroes WHERE key = ?", slug(name))
        return self._read(*rows[0]) if rows else None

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
        self._db.rows("DELETE FROM heroes WHERE key = ?", slug(name))

    def lend(self, game_id: int, hero: Hero) -> None:
        """Note that a game has begun with this hero, if the sheet is the roster's."""
        self._db.rows("DELETE FROM loans WHERE game = ? AND hero = ?", game_id, hero.name)
        if self.find(hero.name) == hero:
            self._db.rows("INSERT INTO loans VALUES (?, ?, ?)", game_id, hero.name, _sheet(hero))

    def give_back(self, game_id: int, hero: Hero) -> str:
        """Save a game's hero, and return the name used. It is a new one if the roster's sheet has changed meanwhile."""
        loans = self._db.rows("SELECT sheet FROM loans WHERE game = ? AND hero = ?", game_id, hero.name)
        lent = self._read(hero.name, loans[0][0]) if loans else None
        name = lent.name if lent and self.find(lent.name) == lent else self._free_name(hero.name)
        self._put(kept := replace(hero, name=name))
        self._db.rows("INSERT OR REPLACE INTO loans VALUES (?, ?, ?)", game_id, hero.name, _sheet(kept))
        return name

    def names_given(self, game_id: int) -> dict[str, str]:
        """The name in the roster of each of a game's heroes."""
        loans = self._db.rows("SELECT hero, sheet FROM loans WHERE game = ?", game_id)
        return {name: self._read(name, sheet).name for name, sheet in loans}

    def _free_name(self, name: str) -> str:
        options = (f"{name[: MAX_NAME - 6].strip()} {number}" if number > 1 else name for number in count(1))
        return next(option for option in options if not self._has(option))

    def _has(self, name: str) -> bool:
        return bool(self._db.rows("SELECT 1 FROM heroes WHERE key = ?", slug(name)))

    def _put(self, hero: Hero) -> None:
        self._db.rows("INSERT OR REPLACE INTO heroes VALUES (?, ?)", slug(hero.name), _sheet(hero))

    def _read(self, name: str, sheet: str) -> Hero:
        with reading(f"The saved hero '{name}'"):
            return read_hero(json.loads(sheet))
