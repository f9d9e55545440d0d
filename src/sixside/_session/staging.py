"""Between the notebook and the game: putting a page into play, and finding what was made up in play."""

from collections.abc import Iterator
from dataclasses import replace

from sixside._engine.game.commands.base import MAX_TELLING, Ruling
from sixside._engine.game.commands.gm.fights import BringEnemies, Squad
from sixside._engine.game.commands.gm.overrides import GrantItem
from sixside._engine.game.commands.gm.story import MakeScene, Tell
from sixside._engine.game.commands.gm.tables import RollTable
from sixside._engine.game.commands.table.pictures import ShowPicture
from sixside._engine.game.game import Game
from sixside._engine.game.queries import entries_of, hero_named, undone_numbers
from sixside._engine.rules.errors import BadInput, IllegalCommand
from sixside._engine.rules.names import slug
from sixside._engine.rules.pictures import Picture
from sixside._storage.exports import MAX_ADDED_PICTURE_BYTES, added_picture_bytes
from sixside._storage.notebooks import MAX_TITLE, NotebookPage, PageKind, Writing, squads_in
from sixside._storage.seatings import HOST
from sixside._text.journal import escaped
from sixside._text.prose import plain_text

from .decisions import decision_for
from .moves import act
from .pages import Reader
from .session import Session

_MAX_ITEM_ABOUT = 300


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 3]}..."


def show(session: Session, reader: Reader, page_id: str, to: str | None, request_id: str | None) -> None:
    """It goes into the journal of one hero or of all. If the GM is running a game, the story tells it too."""
    with session.changing():
        page, view = reader.page(page_id), session.board.view
        hero = None if to is None else hero_named(session.game, to).name
        if view.human_gm and view.begun and not view.ending:
            told = _cut(f"{page.writing.title}\n{plain_text(page.writing.text)}", MAX_TELLING)
            _rule(session, request_id, Tell(told, hero), *_its_picture(session, reader, page, hero))
        _mark_shown(reader, page, hero)


def _its_picture(session: Session, reader: Reader, page: NotebookPage, to: str | None = None) -> list[Ruling]:
    if not page.writing.picture:
        return []
    require_room_for_a_picture(session.game)
    return [ShowPicture(Picture.of(reader.notebook.picture(page.writing.picture), page.writing.picture_about), to)]


def require_room_for_a_picture(game: Game) -> None:
    """Or its export could not be imported."""
    if added_picture_bytes(game) > MAX_ADDED_PICTURE_BYTES:
        raise IllegalCommand("This game holds all the pictures that it can. Carry on in the campaign's next game.")


def hide(reader: Reader, page_id: str) -> None:
    reader.notebook.put(replace(reader.page(page_id), everyone=False, shown_to=()))


def _mark_shown(reader: Reader, page: NotebookPage, hero: str | None) -> None:
    heroes = tuple(dict.fromkeys((*page.shown_to, hero))) if hero else ()
    reader.notebook.put(replace(page, shown_to=heroes) if hero else replace(page, everyone=True, shown_to=()))


def _rule(session: Session, request_id: str | None, ruling: Ruling, *then: Ruling) -> None:
    act(session, HOST, ruling, decision_for(session, HOST), request_id, then)


def put_into_play(
    session: Session, reader: Reader, page_id: str, to: str | None, request_id: str | None, *, secret: bool
) -> None:
    """Go to a scene or place, bring in enemies, give an item `to` a hero, or roll a table, perhaps in `secret`."""
    with session.changing():
        page = reader.page(page_id)
        writing, text = page.writing, plain_text(page.writing.text)
        match writing.kind:
            case PageKind.SCENE | PageKind.PLACE:
                scene = MakeScene(writing.title, _cut(text, MAX_TELLING), writing.dark)
                _rule(session, request_id, scene, *_its_picture(session, reader, page))
                if writing.kind is PageKind.PLACE:
                    _mark_shown(reader, page, None)
            case PageKind.ENCOUNTER | PageKind.ENEMY:
                if not writing.squads:
                    raise BadInput("This page has no enemies yet.")
                told = [Tell(_cut(text, MAX_TELLING))] if text else []
                _rule(
                    session, request_id, *told, *_its_picture(session, reader, page), BringEnemies(squads_in(writing))
                )
            case PageKind.ITEM:
                if to is None:
                    raise BadInput("Say which hero is given it.")
                hero = hero_named(session.game, to).name
                _rule(session, request_id, GrantItem(hero, writing.title, _cut(text, _MAX_ITEM_ABOUT)))
                _mark_shown(reader, page, hero)
            case PageKind.TABLE:
                _rule(session, request_id, RollTable(writing.title, writing.text, secret))
            case _:
                raise IllegalCommand("A page of that kind is put into play by showing it.")


def bestiary(session: Session, reader: Reader) -> list[Squad]:
    own = [squad for page in reader.pages() if page.writing.kind is PageKind.ENEMY for squad in squads_in(page.writing)]
    written = (Squad(it.name, 1, it.dl, it.hp, it.damage) for it in session.game.adventure.enemies.values())
    # An adventure may have its own kind of an enemy, which differs only in what a notebook cannot hold.
    return own + list({replace(it, name=slug(it.name)): it for it in written}.values())


def made_up(session: Session, reader: Reader) -> list[Writing]:
    """What the GM has invented in this game, the latest first, and the notebook does not have yet."""
    pages = [page.writing for page in reader.pages()]
    kept, prepared = {slug(page.title) for page in pages}, {page.squads for page in pages if page.squads}
    found = {slug(writing.title): writing for writing in _inventions(session)}
    return [
        writing for title, writing in reversed(found.items()) if title not in kept and writing.squads not in prepared
    ]


def _inventions(session: Session) -> Iterator[Writing]:
    game = session.game
    enemies, items = game.adventure.enemies, game.adventure.items
    known = {*enemies, *items, *(slug(it.name) for it in enemies.values()), *(slug(it.name) for it in items.values())}
    for entry in entries_of(game):
        match None if entry.number in undone_numbers(game) else entry.command:
            case MakeScene(title, text, dark):
                yield Writing(PageKind.SCENE, _title(title), _markdown(text), dark=dark)
            case BringEnemies(squads):
                for squad in squads:
                    if slug(squad.name) not in known:
                        yield Writing(PageKind.ENEMY, _title(squad.name), squads=(replace(squad, count=1),))
                if sum(squad.count for squad in squads) > 1:
                    names = ", ".join(f"{squad.count} x {squad.name}" for squad in squads)
                    yield Writing(PageKind.ENCOUNTER, _title(names), squads=squads)
            case RollTable(title, text, table=None):
                yield Writing(PageKind.TABLE, _title(title or "A table"), text)
            case GrantItem(_, name, about) if slug(name) not in known:
                yield Writing(PageKind.ITEM, _title(name), _markdown(about))


def _title(name: str) -> str:
    return _cut(name.translate(str.maketrans("[]|", "()/")), MAX_TITLE)


def _markdown(text: str) -> str:
    return "\n\n".join(filter(None, map(escaped, text.splitlines())))
