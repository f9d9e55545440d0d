"""The story as each audience hears it. Lines are numbered within an audience, so a secret leaves no gap."""

from bisect import bisect_left
from dataclasses import dataclass, field

from sixside._text.lines import Kind, Line

from .saved_game import SavedGame

# The heroes whose secrets it hears, each from some entry of the log on. None is the GM, who hears them all.
Audience = tuple[tuple[str, int], ...] | None


@dataclass
class Hearing:
    """`entries` gives the log entry that each line came from. `arrivals` are the entries that began a scene."""

    lines: list[Line] = field(default_factory=list)
    entries: list[int] = field(default_factory=list)
    arrivals: list[int] = field(default_factory=list)
    entries_heard: int = 0

    def lines_of(self, entry: int) -> range:
        return range(bisect_left(self.entries, entry), bisect_left(self.entries, entry + 1))

    def scene_start(self, undone: frozenset[int]) -> int:
        """The first line of the move that brought the party here."""
        return next((self.lines_of(entry).start for entry in reversed(self.arrivals) if entry not in undone), 0)


def _hears(audience: Audience, secret: Line, entry: int) -> bool:
    return audience is None or any(hero in secret.only_for and entry >= first for hero, first in audience)


class Storyline:
    def __init__(self, saved_game: SavedGame) -> None:
        self._saved_game = saved_game
        self._hearings: dict[Audience, Hearing] = {}

    def heard_by(self, audience: Audience) -> Hearing:
        narrator, secret, scene = self._saved_game.narrator, Kind.SECRET, Kind.SCENE
        narrator.catch_up(self._saved_game.game)
        told, hearing = narrator.told, self._hearings.setdefault(audience, Hearing())
        for number in range(hearing.entries_heard, len(told)):
            for line in told[number]:
                if line.kind is not secret or _hears(audience, line, number):
                    hearing.lines.append(line)
                    hearing.entries.append(number)
                if line.kind is scene:
                    hearing.arrivals.append(number)
        hearing.entries_heard = len(told)
        return hearing
