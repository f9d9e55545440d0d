"""What one who plays alone is shown, in any face of the game."""

from dataclasses import dataclass

from sixside._engine.game.commands.gm.solo import LABELS
from sixside._engine.game.commands.gm.solo_lists import THREADS_PER_LEVEL
from sixside._engine.game.prompts import PromptKind
from sixside._engine.game.state import Character, Story

_MOODS = ("Calm", "Quiet", "Uneasy", "Tense", "Fraught", "About to break")


@dataclass(frozen=True)
class SoloView:
    """`mood` is the `tension` in a word. A level is `threads_to_level` away. `prompts` are for a DrawPrompt."""

    tension: int
    mood: str
    threads: tuple[str, ...]
    threads_to_level: int
    characters: tuple[Character, ...]
    prompts: dict[PromptKind, str]


def solo_view(story: Story) -> SoloView:
    solo = story.solo
    to_level = THREADS_PER_LEVEL - solo.resolved % THREADS_PER_LEVEL
    return SoloView(solo.tension, _MOODS[solo.tension - 1], solo.threads, to_level, solo.characters, LABELS)
