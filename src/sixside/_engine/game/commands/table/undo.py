"""Taking a move back."""

from dataclasses import dataclass

from sixside._engine.game.commands.base import UNDO, Move


@dataclass(frozen=True)
class Undo(Move):
    """Take back the last command and all that followed from it."""

    def topic(self) -> str:
        return UNDO
