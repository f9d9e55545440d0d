"""A campaign as one file with its pictures, and its notebook as Markdown files."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import BinaryIO

from sixside._engine.rules.errors import BadInput, require_range
from sixside._engine.rules.names import free_slug, listing, slug
from sixside._engine.rules.pictures import MAX_JPEG_BYTES, Picture, name_of_jpeg
from sixside._storage.bundles import label, open_bundle, write_zip
from sixside._storage.campaigns import Campaign
from sixside._storage.exports import MAX_GAME_BYTES, export_game, import_game
from sixside._storage.files.disk import file_name
from sixside._storage.notebooks import MAX_PAGES, Notebook, NotebookPage, tidied
from sixside._storage.records import plain, read_as, reading
from sixside._text.journal import escaped
from sixside._text.prose import LINK

from .campaigns import MAX_GAMES
from .home import Home
from .pages import Reader

_KIND = "campaign"


@dataclass(frozen=True)
class Chapter:
    number: int
    played: float
    sittings: tuple[int, ...] = ()


@dataclass(frozen=True)
class CampaignFile:
    """Each chapter's game is `games/NUMBER.json`, and each picture is `pictures/NAME.jpg`."""

    name: str
    chapters: tuple[Chapter, ...]
    pages: tuple[NotebookPage, ...] = ()


def _pictures(notebook: Notebook, pages: list[NotebookPage]) -> Iterator[tuple[str, bytes]]:
    for name in dict.fromkeys(page.writing.picture for page in pages if page.writing.picture):
        yield f"pictures/{name}.jpg", notebook.picture(name)


def export_campaign(home: Home, campaign: Campaign, to: BinaryIO) -> None:
    """Secrets and all. Seats stay behind, as they do with a game."""
    saves, notebook = home.saves, Notebook(home.database, campaign.id)

    def files() -> Iterator[tuple[str, str | bytes]]:
        games, pages = home.campaigns.chapters(campaign.id), notebook.all()
        chapters = (Chapter(number, saves.played(game), tuple(saves.sittings(game))) for number, game in games.items())
        yield label(_KIND, plain(CampaignFile(campaign.name, tuple(chapters), tuple(pages))))
        yield from ((f"games/{number}.json", export_game(saves.load(game))) for number, game in games.items())
        yield from _pictures(notebook, pages)

    with home.database.transaction(writes=False):
        write_zip(to, files())


def import_campaign(home: Home, file: BinaryIO, name: str) -> Campaign:
    """As a new campaign, whole or not at all."""
    with open_bundle(file, name, _KIND) as bundle:
        with reading(name):
            found = read_as(CampaignFile, bundle.record)
            require_range("The number of games", len(found.chapters), 1, MAX_GAMES)
            require_range("The number of pages", len(found.pages), 0, MAX_PAGES)
            pages = [replace(page, writing=tidied(page.writing)) for page in found.pages]
            chapters = {chapter.number: chapter for chapter in found.chapters}
            for chapter in found.chapters:
                for number in (chapter.number, chapter.played, *chapter.sittings):
                    require_range("A number", int(number), 0, 2**40)
        # Games are replayed first, so that tables in play do not wait for the database meanwhile.
        games = {
            number: import_game(bundle.read(f"games/{number}.json", MAX_GAME_BYTES).decode(), name)
            for number in sorted(chapters)
        }
        with home.database.transaction():
            saved = {number: home.take_in(game, name).id for number, game in games.items()}
            for number, game_id in saved.items():
                home.saves.note_sittings(game_id, list(chapters[number].sittings))
                home.saves.backdate(game_id, chapters[number].played)
            campaign = home.campaigns.create(found.name, saved)
            notebook = Notebook(home.database, campaign.id)
            for picture in dict.fromkeys(page.writing.picture for page in pages if page.writing.picture):
                jpeg = Picture.of(bundle.read(f"pictures/{picture}.jpg", MAX_JPEG_BYTES), name[:80]).jpeg
                if name_of_jpeg(jpeg) != picture:
                    raise BadInput(f"{name} is damaged: a picture has changed. Nothing was imported.")
                notebook.add_picture(jpeg)
            for page in pages:
                notebook.put(page)
    return campaign


def export_notes(home: Home, campaign: Campaign, to: BinaryIO) -> None:
    """A zip of a file for each of the GM's pages, in a folder for each kind. Links lead from file to file."""
    notebook = Notebook(home.database, campaign.id)
    pages, stems = Reader(home.database, campaign.id).pages(), dict[str, NotebookPage]()
    for page in pages:
        stems[free_slug(page.writing.title, stems)] = page
    paths = {page.id: f"{_folder(page)}/{file_name(stem, '.md')}" for stem, page in stems.items()}
    by_title = {slug(page.writing.title): paths[page.id] for page in reversed(pages)}
    write_zip(to, [*((paths[page.id], _as_markdown(page, by_title)) for page in pages), *_pictures(notebook, pages)])


def _folder(page: NotebookPage) -> str:
    return {"enemy": "enemies"}.get(page.writing.kind, f"{page.writing.kind}s")


def _as_markdown(page: NotebookPage, paths: dict[str, str]) -> str:
    def linked(text: str) -> str:
        return LINK.sub(
            lambda it: f"[{it[2] or it[1]}](../{paths[key]})" if (key := slug(it[1])) in paths else it[0], text
        )

    writing = page.writing
    audience = "everyone" if page.everyone else listing(page.shown_to)
    facts = [f"Shown to {audience}."] * bool(audience)
    facts += ["Dark."] * writing.dark + ["Done."] * writing.done
    for squad in writing.squads:
        numbers = (("DL", squad.dl), ("HP", squad.hp), ("damage", squad.damage))
        facts.append(", ".join([f"{squad.count} x {squad.name}", *(f"{k} {v}" for k, v in numbers if v)]) + ".")
    blocks = [
        f"# {escaped(writing.title)}",
        facts and f"*{escaped(' '.join(facts))}*",
        writing.picture and f"![{escaped(writing.picture_about)}](../pictures/{writing.picture}.jpg)",
        linked(writing.text),
        writing.secret and f"## For the GM\n\n{linked(writing.secret)}",
    ]
    return "\n\n".join(str(block) for block in blocks if block) + "\n"
