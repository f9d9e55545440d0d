"""Previewing a mend, and bringing it into the game that is being played."""

from pathlib import Path

from sixside._session.mends import MendPreview, apply_mend, preview_mend, sources_for
from sixside._session.saved_game import SavedGame

from .menu import Row, choose, confirm
from .screen import Screen

PROMISE = "Heroes, loot and flags stay, and 'undo' takes it back."


def show_preview(screen: Screen, preview: MendPreview) -> None:
    for change in preview.changes:
        here = " (the party is here)" * change.here
        parts = f": {'; '.join(change.parts)}" * bool(change.parts)
        screen.say(f"{change.title}{here}{parts}", lead=f"  {change.how.capitalize()} {change.kind} ")
    if preview.changes:
        screen.gap()
    for note in preview.notes:
        screen.say(note)


def mend_in_play(screen: Screen, saved_game: SavedGame, home: Path, source: str) -> None:
    """With no `source`, it asks for one."""
    saved_game.refresh()
    if not source:
        sources = sources_for(saved_game.game, home)
        rows = [Row(it.id, it.title, "this game's own" * it.own or "has mistakes" * it.broken, it.id) for it in sources]
        source = choose(screen, "Bring in which adventure?", rows)
    preview = preview_mend(saved_game, home, source)
    screen.gap()
    show_preview(screen, preview)
    if preview.refusal:
        screen.problem(preview.refusal)
    elif confirm(screen, f"Bring it in? {PROMISE}"):
        apply_mend(saved_game, home, source, preview.version)
