"""Drawing prompts for solo play. A row may name other tables in braces, and may draw on the player's own lists."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import count

from sixside._engine.rules.dice import ScriptedDice
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import Word, capital, slug

from .own_events import CharacterMet, RowUsed
from .play import GamePlay
from .state import Character

Prompts = Mapping[str, tuple[str, ...]]

# The engine reads no file, so it is told how to get them, as it is with the book.
read_prompts: Callable[[], Prompts] | None = None

MAX_LISTED = 40
SLOT = re.compile(r"\{([a-z_]+)\}")
# What a row can name besides another table.
FROM_THE_TALE = ("hero", "thread", "character", "stranger")


class PromptKind(Word):
    PLACE = "place"
    PERSON = "person"
    TROUBLE = "trouble"
    DISCOVERY = "discovery"
    RUMOUR = "rumour"
    MOTIVE = "motive"
    ERRAND = "errand"
    WORDS = "words"


def two_dice(play: GamePlay, stream: str, faces: Sequence[int]) -> tuple[int, ...]:
    """The player's real dice, if they have given any."""
    if faces and len(faces) != 2:
        raise BadInput(f"This roll takes 2 dice, not {len(faces)}.")
    return (ScriptedDice(faces) if faces else play.stream(stream)).roll(2)


class Drawing:
    """One prompt in the making. A slot means the same thing each time that it comes up in it."""

    def __init__(self, play: GamePlay, purpose: str) -> None:
        if read_prompts is None:
            raise BadInput("Solo play needs its tables of prompts. Open this game in the browser or the terminal.")
        self._play, self._prompts, self._purpose = play, read_prompts(), f"solo:{purpose}"
        self._filled: dict[str, str] = {}
        self._met: list[Character] = []

    def _pick(self, size: int) -> int:
        return self._play.stream(self._purpose).roll(1, size)[0] - 1

    def row(self, table: str, faces: Sequence[int] = ()) -> list[str]:
        """A row's parts, which `|` divides. Two real dice count through the table as a d66 does."""
        rows, used = self._prompts[table], self._play.story.solo.used.get(table, ())
        afresh = all(at in used for at in range(len(rows)))
        fresh = [at for at in range(len(rows)) if afresh or at not in used]
        if faces:
            tens, units = two_dice(self._play, self._purpose, faces)
            at = min(fresh, key=lambda at: (at - (6 * tens + units - 7)) % len(rows))
        else:
            at = fresh[self._pick(len(fresh))]
        self._play.emit(RowUsed(table, at, afresh))
        return [SLOT.sub(lambda slot: self._fill(slot[1]), part.strip()) for part in rows[at].split("|")]

    def text(self, table: str, faces: Sequence[int] = ()) -> str:
        return capital(self.row(table, faces)[0])

    def _fill(self, slot: str) -> str:
        if slot not in self._filled:
            self._filled[slot] = self._from_the_tale(slot) if slot in FROM_THE_TALE else self.row(slot)[0]
        return self._filled[slot]

    def _from_the_tale(self, slot: str) -> str:
        solo, heroes = self._play.story.solo, self._play.world.heroes
        if slot == "hero":
            return heroes[self._pick(len(heroes))].name
        if slot == "thread":
            return f'"{solo.threads[self._pick(len(solo.threads))]}"' if solo.threads else "your reason for being here"
        if slot == "character" and solo.characters:
            return solo.characters[self._pick(len(solo.characters))].name
        return self._stranger()

    def _stranger(self) -> str:
        taken = {slug(each.name) for each in (*self._play.story.solo.characters, *self._met)}
        taken |= {slug(hero.name) for hero in self._play.world.heroes}
        names = (f"{self.row('first_name')[0]} {self.row('last_name')[0]}" for _ in count())
        name, calling = next(name for name in names if slug(name) not in taken), self._fill("calling")
        self._met.append(Character(name, calling))
        return name

    def note_strangers(self, *, quiet: bool = False) -> None:
        """Whoever it has made up joins the list of characters, if there is room."""
        for character in self._met[: max(0, MAX_LISTED - len(self._play.story.solo.characters))]:
            self._play.emit(CharacterMet(character, quiet))
