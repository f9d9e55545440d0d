"""A notebook's pages as the GM or a player may read them. A player's are built from what was shown, and no more."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Any

from sixside._engine.game.commands.gm.fights import Squad
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug
from sixside._engine.rules.pasted_tables import read_pasted
from sixside._storage.database import Database
from sixside._storage.notebooks import Notebook, NotebookPage, PageKind, Writing, squads_in
from sixside._storage.saves import NoSuchGame
from sixside._text.prose import LINK, Prose, plain_text, prose_of, titles_linked

from .cards import PictureCard

MOST_LISTED, MOST_FOUND = 200, 50
MOST_NOTES_EACH = 200
# The same words for a page that is hidden and one that does not exist.
NO_SUCH_PAGE = "There is no such page."


@dataclass(frozen=True)
class PageCard:
    """`found` is the text around the first word that was searched for."""

    id: str
    kind: PageKind
    title: str
    shown: bool
    done: bool
    own: bool
    found: str = ""


@dataclass(frozen=True)
class PageList:
    """The newest of the `total` pages that match, those with a matching title first."""

    pages: list[PageCard]
    total: int


@dataclass(frozen=True)
class OpenPage:
    """`page` is the page as it is written, for whoever may edit it. `linked_from` are the pages that link to it.

    `mistake` says why a table cannot be rolled.
    """

    card: PageCard
    prose: list[Prose]
    secret: list[Prose]
    picture: PictureCard | None
    linked_from: list[PageCard]
    page: NotebookPage | None
    mistake: str = ""


def _mistake_in(writing: Writing) -> str:
    try:
        if writing.kind is PageKind.TABLE:
            read_pasted(writing.text)
    except BadInput as error:
        return str(error)
    return ""


def _as_shown(page: NotebookPage) -> NotebookPage:
    writing = page.writing
    shown = Writing(writing.kind, writing.title, writing.text, "", writing.picture, writing.picture_about)
    return NotebookPage(page.id, replace(shown, done=writing.done), everyone=True)


def _folded(text: str) -> str:
    return text.casefold().replace("’", "'")


class Reader:
    """With no `heroes` it is the GM, who reads all but the players' own notes."""

    def __init__(self, database: Database, campaign: int, heroes: Collection[str] | None = None) -> None:
        self._database, self._heroes, self.notebook = database, heroes, Notebook(database, campaign)

    def _edits(self, page: NotebookPage) -> bool:
        return page.owner is None if self._heroes is None else page.owner in self._heroes

    def _seen(self, page: NotebookPage) -> NotebookPage | None:
        if self._edits(page):
            return page
        shown = self._heroes is not None and (page.everyone or not set(page.shown_to).isdisjoint(self._heroes))
        return _as_shown(page) if shown else None

    def pages(self) -> list[NotebookPage]:
        return [seen for page in self.notebook.all() if (seen := self._seen(page))]

    def page(self, page_id: str) -> NotebookPage:
        if (page := self.notebook.find(page_id)) and (seen := self._seen(page)):
            return seen
        raise NoSuchGame(NO_SUCH_PAGE)

    def _card(self, page: NotebookPage, found: str = "") -> PageCard:
        writing, shown = page.writing, page.everyone or bool(page.shown_to)
        return PageCard(page.id, writing.kind, writing.title, shown, writing.done, page.owner is not None, found)

    def search(self, words: str = "", kind: PageKind | None = None) -> PageList:
        wanted = _folded(words).split()
        pages = [page for page in reversed(self.pages()) if kind in (None, page.writing.kind)]
        texts = {page.id: f"{page.writing.text}\n{page.writing.secret}" for page in pages if wanted}
        if wanted:
            pages = [it for it in pages if _has_all(f"{it.writing.title}\n{texts[it.id]}", wanted)]
            pages.sort(key=lambda page: not _has_all(page.writing.title, wanted))
            return PageList([self._card(it, _around(texts[it.id], wanted)) for it in pages[:MOST_FOUND]], len(pages))
        return PageList(list(map(self._card, pages[:MOST_LISTED])), len(pages))

    def prose(self, markdown: str, pages: Sequence[NotebookPage]) -> list[Prose]:
        return prose_of(markdown, {slug(page.writing.title): page.id for page in reversed(pages)})

    def open(self, page_id: str) -> OpenPage:
        page, pages = self.page(page_id), self.pages()
        writing, title = page.writing, slug(page.writing.title)
        linking = [
            it for it in pages if it.id != page.id and title in titles_linked(it.writing.text + it.writing.secret)
        ]
        return OpenPage(
            self._card(page),
            self.prose(writing.text, pages),
            self.prose(writing.secret, pages),
            PictureCard(writing.picture, writing.picture_about) if writing.picture else None,
            list(map(self._card, linking[:MOST_LISTED])),
            page if self._edits(page) else None,
            _mistake_in(writing) if self._edits(page) else "",
        )

    def picture(self, name: str) -> bytes | None:
        return self.notebook.picture(name) if any(page.writing.picture == name for page in self.pages()) else None

    def write(self, page_id: str, writing: Writing, version: int) -> NotebookPage:
        with self._database.transaction():
            old = self.notebook.find(page_id)
            if old and not self._edits(old):
                raise NoSuchGame(NO_SUCH_PAGE)
            if self._heroes is not None:
                return self._write_note(page_id, writing, version, new=old is None)
            page = self.notebook.write(page_id, writing, version)
            if old is None and writing.kind is PageKind.RECAP:
                self.notebook.put(page := replace(page, everyone=True))
            if old and slug(old.writing.title) != slug(page.writing.title):
                self._relink(old, page.writing.title)
            if old and old.writing.kind is page.writing.kind is PageKind.ENEMY:
                for before, after in zip(squads_in(old.writing), squads_in(page.writing), strict=False):
                    self._update_encounters(before, after)
        return page

    def _write_note(self, page_id: str, writing: Writing, version: int, *, new: bool) -> NotebookPage:
        """A player's ids are kept apart from the GM's, or one that was taken would give a page away."""
        if not self._heroes:
            raise BadInput("Choose a hero first. Your notes are kept with them.")
        if not page_id.startswith("own-"):
            raise NoSuchGame(NO_SUCH_PAGE)
        if new and sum(map(self._edits, self.notebook.all())) >= MOST_NOTES_EACH:
            raise BadInput(f"A player can have {MOST_NOTES_EACH} notes at most.")
        note = Writing(PageKind.NOTE, writing.title, writing.text)
        return self.notebook.write(page_id, note, version, owner=next(iter(self._heroes)))

    def _relink(self, renamed: NotebookPage, title: str) -> None:
        """Links follow a page to its new title, unless another page has the old one."""
        old, others = slug(renamed.writing.title), [page for page in self.pages() if page.id != renamed.id]

        def relinked(text: str) -> str:
            return LINK.sub(lambda it: it[0].replace(it[1], title, 1) if slug(it[1]) == old else it[0], text)

        for page in () if any(slug(other.writing.title) == old for other in others) else others:
            self._rewrite(page, text=relinked(page.writing.text), secret=relinked(page.writing.secret))

    def _update_encounters(self, before: Squad, after: Squad) -> None:
        """They follow an enemy's page, except where they gave it numbers of their own."""

        def updated(squad: Squad) -> Squad:
            if squad == replace(before, count=squad.count):
                return replace(after, count=squad.count)
            return replace(squad, name=after.name) if squad.name == before.name else squad

        for page in self.pages() if before != after else ():
            if page.writing.kind is PageKind.ENCOUNTER:
                self._rewrite(page, squads=tuple(map(updated, page.writing.squads)))

    def _rewrite(self, page: NotebookPage, **changes: Any) -> None:
        if (writing := replace(page.writing, **changes)) != page.writing:
            self.notebook.put(replace(page, writing=writing, version=page.version + 1))

    def delete(self, page_id: str) -> None:
        if not self._edits(page := self.page(page_id)):
            raise NoSuchGame(NO_SUCH_PAGE)
        self.notebook.delete(page)


def _has_all(text: str, words: list[str]) -> bool:
    folded = _folded(text)
    return all(word in folded for word in words)


def _around(text: str, words: list[str]) -> str:
    line = next((line for line in text.splitlines() if words[0] in _folded(line)), "")
    start = line.rfind(" ", 0, max(0, _folded(line).find(words[0]) - 40)) + 1
    return "..." * bool(start) + shorten(plain_text(line[start : start + 200]), 120, placeholder="...")
