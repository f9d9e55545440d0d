"""The story as each audience hears it. Lines are numbered within an audience, so a secret leaves no gap."""

from bisect import bisect_left
from dataclasses import dataclass, field

from sixside._game.game import Game
from sixside._wording.lines import Kind, Line
from sixside._wording.narrator import Narrator

# The heroes whose secrets it hears. None is the GM, who hears them all.
Audience = tuple[str, ...] | None


@dataclass
class Hearing:
    """`entries` gives the log entry that each line came from."""

    lines: list[Line] = field(default_factory=list)
    entries: list[int] = field(default_factory=list)
    entries_heard: int = 0

    def lines_of(self, entry: int) -> range:
        return range(bisect_left(self.entries, entry), bisect_left(self.entries, entry + 1))

    def scene_start(self, undone: frozenset[int]) -> int:
        """The first line of the move that brought the party here."""
        for at in reversed(range(len(self.lines))):
            if self.lines[at].kind is Kind.SCENE and self.entries[at] not in undone:
                return self.lines_of(self.entries[at]).start
        return 0


class Storyline:
    def __init__(self, game: Game) -> None:
        self._narrator = Narrator(game)
        self._hearings: dict[Audience, Hearing] = {}

    def heard_by(self, game: Game, audience: Audience) -> Hearing:
        self._narrator.catch_up(game)
        told, hearing = self._narrator.told, self._hearings.setdefault(audience, Hearing())
        for number in range(hearing.entries_heard, len(told)):
            for line in told[number]:
                if line.kind is not Kind.SECRET or audience is None or set(line.only_for) & set(audience):
                    hearing.lines.append(line)
                    hearing.entries.append(number)
        hearing.entries_heard = len(told)
        return hearing
