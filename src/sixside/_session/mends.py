"""Mending a saved game: what it can be mended with, a preview, and bringing in exactly what was previewed."""

import re
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from pydantic_core import to_json

from sixside._engine.adventure.model import Adventure, pack_of
from sixside._engine.game.commands.base import MEND
from sixside._engine.game.commands.table.mend import Mend
from sixside._engine.game.commands.table.mend_repairs import mended
from sixside._engine.game.game import Game
from sixside._engine.game.queries import decision_on, entries_of, gm_state, story_of
from sixside._engine.rules.errors import BadInput, IllegalCommand, SixsideError, StaleDecision
from sixside._engine.rules.packs import book
from sixside._storage import exports
from sixside._storage.files.content import adventure_files, load_adventure
from sixside._storage.files.document import BadFile
from sixside._text.changes import MendChange, changes_between, consequences

from .saved_game import SavedGame

NOTHING_DIFFERS = "Nothing differs between that adventure and this game's."
_COPY_OR_REHEARSAL = re.compile(r"( copy( [0-9]+)?)?( \(rehearsal\))?$")


@dataclass(frozen=True)
class MendSource:
    """An adventure file. The game came from the one that is its `own`. One that is `broken` has mistakes."""

    id: str
    title: str
    own: bool
    broken: bool = False


@dataclass(frozen=True)
class MendPreview:
    """`notes` say what the `changes` mean for the party. Unless there is a `refusal`, send `version` to apply it."""

    title: str
    changes: list[MendChange]
    notes: list[str]
    refusal: str | None
    version: str


def sources_for(game: Game, home: Path) -> list[MendSource]:
    """The game's own file, and then the others by how many of its scenes they have, which puts copies next."""
    ranked: list[tuple[MendSource, int]] = []
    files, playing = adventure_files(home), game.adventure
    for name, path in files.items():
        try:
            found = load_adventure(path, home)
        except BadInput:
            ranked.append((MendSource(name, path.name, name == playing.id, broken=True), 0))
            continue
        # A copy that was made by hand may have kept the original's `id`.
        own = name == playing.id if playing.id in files else found.id == playing.id
        ranked.append((MendSource(name, found.title, own), len(found.scenes.keys() & playing.scenes.keys())))
    return [source for source, _ in sorted(ranked, key=lambda each: (not each[0].own, -each[1]))]


def own_source(game: Game, home: Path) -> str:
    if own := next((source for source in sources_for(game, home) if source.own), None):
        return own.id
    raise BadInput(f"The file of {game.adventure.title} is not among your adventures. Name the edited one.")


def _read(game: Game, home: Path, source: str | Path) -> tuple[Adventure, list[str]]:
    """Under the game's own pack, which its heroes are made from, and with a note if the file's is another."""
    pack, playing, notes = game.rules.pack, game.adventure, []
    keeps = f"A game keeps the '{pack.id}' pack as it was when the game began"
    try:
        edited = load_adventure(source, home, pack)
    except BadFile:
        raise
    except BadInput as error:
        # This raises in its turn unless the pack is all that is wrong.
        wanted = load_adventure(source, home)
        raise BadInput(f"{keeps}, and that lacks things which {wanted.title} names.") from error
    with suppress(BadInput):
        own = pack_of(load_adventure(source, home))
        if own not in (pack, book()) and (own.id == pack.id or edited.pack != playing.pack):
            notes.append(f"{keeps}.")
    # The players need not read that they are in a copy.
    if _COPY_OR_REHEARSAL.sub("", edited.title) == _COPY_OR_REHEARSAL.sub("", playing.title):
        edited = edited.model_copy(update={"title": playing.title})
    return edited, notes


def _why_not(game: Game, command: Mend) -> str | None:
    """It is tried, on a game that is then thrown away, so that nothing is previewed which cannot be done."""
    if refusal := command.why_not(gm_state(game)):
        return refusal
    try:
        after = game.submit(command)
    except SixsideError:
        if not (request := story_of(game).request):
            raise
        return f"{request.hero} has dice to roll for something that is gone. Let them roll first, or undo that."
    if (
        exports.mend_bytes(after) > exports.MAX_MEND_BYTES
        or exports.added_picture_bytes(after) > exports.MAX_ADDED_PICTURE_BYTES
    ):
        return "This game holds all the edited adventures that it can. One more, and its export could not be imported."
    return None


def _prepared(game: Game, home: Path, source: str | Path) -> tuple[MendPreview, Mend]:
    state, (edited, notes) = gm_state(game), _read(game, home, source)
    changes = changes_between(game.adventure, edited, state.story.visit.scene)
    refusal = _why_not(game, Mend(edited)) if changes else NOTHING_DIFFERS
    if not refusal:
        notes += consequences(state, mended(state, edited))
    # Play can go on meanwhile, as long as the preview stays true.
    version = sha256(to_json([edited, notes, decision_on(game, MEND)])).hexdigest()[:32]
    return MendPreview(edited.title, changes, notes, refusal, version), Mend(edited, version)


def preview_mend(saved_game: SavedGame, home: Path, source: str | Path) -> MendPreview:
    return _prepared(saved_game.game, home, source)[0]


def apply_mend(saved_game: SavedGame, home: Path, source: str | Path, version: str) -> None:
    """A version that has been applied before changes nothing, even if it has been undone since."""
    saved_game.refresh()
    game = saved_game.game
    if any(isinstance(entry.command, Mend) and entry.command.version == version for entry in entries_of(game)):
        return
    preview, command = _prepared(game, home, source)
    if preview.version != version:
        stale = "The adventure or the game has changed since that preview, so nothing was brought in."
        raise StaleDecision(f"{stale} {preview.refusal or ''}".strip())
    if preview.refusal:
        raise IllegalCommand(preview.refusal)
    saved_game.submit(command, decision_on(game, MEND))
