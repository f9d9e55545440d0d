"""A campaign's notebook: the GM's pages, the players' own notes, and their pictures."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from sixside._engine.game.commands.gm.fights import Squad
from sixside._engine.rules.enemies import MAX_FOES
from sixside._engine.rules.errors import BadInput, StaleDecision, require_range
from sixside._engine.rules.names import Word, clean_line
from sixside._engine.rules.pictures import MAX_ABOUT, name_of_jpeg

from .database import Database
from .records import Damaged, plain, read_as, reading
from .saves import NoSuchGame
from .schema import sealed, unsealed

MAX_PAGES, MAX_PICTURES = 5_000, 1_000
MAX_TITLE, MAX_TEXT = 80, 20_000
PAGE_ID = "[a-z0-9][a-z0-9-]{0,39}"


class PageKind(Word):
    NOTE = "note"
    CHARACTER = "character"
    PLACE = "place"
    QUEST = "quest"
    SCENE = "scene"
    ENCOUNTER = "encounter"
    ENEMY = "enemy"
    ITEM = "item"
    TABLE = "table"
    RECAP = "recap"


@dataclass(frozen=True)
class Writing:
    """What is on a page. `text` and `secret` are Markdown, and only `text` can ever be shown to players.

    `picture` is the name that its upload was given, and `picture_about` describes it. An encounter has `squads`, and an
    enemy has one, which takes its name from the title. A scene may be `dark`, and a quest `done`.
    """

    kind: PageKind
    title: str
    text: str = ""
    secret: str = ""
    picture: str = ""
    picture_about: str = ""
    squads: tuple[Squad, ...] = ()
    dark: bool = False
    done: bool = False


def squads_in(writing: Writing) -> tuple[Squad, ...]:
    alone = tuple(replace(squad, name=writing.title) for squad in writing.squads[:1])
    return alone if writing.kind is PageKind.ENEMY else writing.squads


@dataclass(frozen=True)
class NotebookPage:
    """`version` counts changes to the `writing`. It is shown to `everyone`, or to the heroes in `shown_to`.

    A player's own note has their hero as its `owner`.
    """

    id: str
    writing: Writing
    version: int = 1
    everyone: bool = False
    shown_to: tuple[str, ...] = ()
    owner: str | None = None


def tidied(writing: Writing) -> Writing:
    for text in (writing.text, writing.secret):
        require_range("The number of characters in a page's text", len(text), 0, MAX_TEXT)
    require_range("The number of kinds of enemy", len(writing.squads), 0, MAX_FOES)
    title = clean_line("A page's title", writing.title, MAX_TITLE)
    if re.search(r"[\[\]|]", title):
        raise BadInput("A page's title cannot hold [, ] or |, which links are written with.")
    # Refusing a picture that has yet to be described would keep the page's text from being saved.
    about = writing.picture and clean_line("A picture's description", writing.picture_about.strip() or title, MAX_ABOUT)
    return replace(writing, title=title, picture_about=about)


class Notebook:
    def __init__(self, database: Database, campaign: int) -> None:
        self._db, self._campaign = database, campaign

    def _read(self, page_id: str, text: str, seal: int) -> NotebookPage:
        with reading("A page"):
            return read_as(NotebookPage, unsealed(text, seal, self._campaign, page_id))

    def all(self) -> list[NotebookPage]:
        """The oldest first. One damaged page must not hide the others."""
        pages = []
        for row in self._db.rows("SELECT id, page, seal FROM pages WHERE campaign = ? ORDER BY rowid", self._campaign):
            with suppress(Damaged):
                pages.append(self._read(*row))
        return pages

    def find(self, page_id: str) -> NotebookPage | None:
        rows = self._db.rows("SELECT id, page, seal FROM pages WHERE campaign = ? AND id = ?", self._campaign, page_id)
        return self._read(*rows[0]) if rows else None

    def write(self, page_id: str, writing: Writing, version: int, owner: str | None = None) -> NotebookPage:
        """Save over that `version` only, or with 0 make a page. The same sent again changes nothing."""
        writing = tidied(writing)
        with self._db.transaction():
            old = self.find(page_id)
            if old and old.writing == writing:
                return old
            if version != (old.version if old else 0):
                raise StaleDecision(f"This page has been {'changed' if old else 'deleted'} in another window.")
            page = (
                replace(old, writing=writing, version=version + 1)
                if old
                else NotebookPage(page_id, writing, owner=owner)
            )
            self.put(page)
            if old and old.writing.picture != writing.picture:
                self._forget_picture(old.writing.picture)
        return page

    def put(self, page: NotebookPage) -> None:
        if not re.fullmatch(PAGE_ID, page.id):
            raise BadInput("A page's id is up to 40 small letters, digits and hyphens.")
        if page.writing.picture and not self._has("pictures", "name", page.writing.picture):
            raise BadInput("This campaign has no such picture. Add it again.")
        if not self._has("pages", "id", page.id):
            require_range("The number of pages in a notebook", self._count("pages") + 1, 1, MAX_PAGES)
        row = self._campaign, page.id, *sealed(plain(page), self._campaign, page.id)
        update = "page = excluded.page, seal = excluded.seal"
        self._db.write(f"INSERT INTO pages VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET {update}", *row)

    def delete(self, page: NotebookPage) -> None:
        with self._db.transaction():
            self._db.rows("DELETE FROM pages WHERE campaign = ? AND id = ?", self._campaign, page.id)
            self._forget_picture(page.writing.picture)

    def add_picture(self, jpeg: bytes) -> str:
        require_range("The number of pictures in a notebook", self._count("pictures") + 1, 1, MAX_PICTURES)
        name = name_of_jpeg(jpeg)
        self._db.write("INSERT OR REPLACE INTO pictures VALUES (?, ?, ?)", self._campaign, name, jpeg)
        return name

    def picture(self, name: str) -> bytes:
        if not (
            rows := self._db.rows("SELECT jpeg FROM pictures WHERE campaign = ? AND name = ?", self._campaign, name)
        ):
            raise NoSuchGame("There is no such picture.")
        # Its name is its seal.
        if not (isinstance(jpeg := rows[0][0], bytes) and name_of_jpeg(jpeg) == name):
            raise Damaged("A picture is damaged, and was left as it is.")
        return jpeg

    def _forget_picture(self, name: str) -> None:
        if name and all(page.writing.picture != name for page in self.all()):
            self._db.rows("DELETE FROM pictures WHERE campaign = ? AND name = ?", self._campaign, name)

    def _has(self, table: str, column: str, key: str) -> bool:
        return bool(self._db.rows(f"SELECT 1 FROM {table} WHERE campaign = ? AND {column} = ?", self._campaign, key))

    def _count(self, table: str) -> int:
        return int(self._db.rows(f"SELECT count(*) FROM {table} WHERE campaign = ?", self._campaign)[0][0])
