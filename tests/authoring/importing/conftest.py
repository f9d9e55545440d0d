from textwrap import dedent

import pytest
from stories import warrior

from sixside._authoring.importing import import_story
from sixside._engine.game.bots import play_out
from sixside._engine.game.commands.player.choices import Choose, offers
from sixside._engine.game.events import Narrated
from sixside._engine.game.game import new_game
from sixside._engine.game.queries import gm_state
from sixside._storage.files.content import read_adventure
from sixside._storage.files.document import text_lost_from


class Played:
    """An imported story in play. `text` is what was read since the last choice."""

    def __init__(self, source, name="story.txt", seed=1):
        self.imported = import_story(dedent(source).lstrip("\n"), name)
        assert text_lost_from(self.imported.text) == []
        self.adventure = read_adventure(self.imported.text)
        self.left_out = [f"{each.passage}: {each.message}" for each in self.imported.left_out]
        self.game, self._read = new_game(self.adventure, [warrior()], seed=seed), 0

    @property
    def text(self):
        told = (event.text for event in self.game.events[self._read :] if isinstance(event, Narrated))
        return " ".join(" ".join(told).split())

    @property
    def title(self):
        return gm_state(self.game).title

    @property
    def _open(self):
        state = gm_state(self.game)
        return [(state.fill(offer.choice.label), offer.id) for offer in offers(state) if offer.is_open(state)]

    @property
    def labels(self):
        return [label for label, _ in self._open]

    def choose(self, *labels):
        for label in labels:
            self._read = len(self.game.events)
            self.game = self.game.submit(Choose(dict(self._open)[label]))
        return self

    def reports(self, passage, words):
        return any(line.startswith(f"{passage}: ") and words in line for line in self.left_out)

    def bots_ending(self, seed=99):
        return play_out(new_game(self.adventure, [warrior()], seed=seed, bots=["Wat"])).ending


@pytest.fixture
def play():
    return Played


@pytest.fixture
def twee():
    """Plays passages under a story format."""
    return lambda name, passages, **more: Played(f':: StoryData\n{{"format": "{name}"}}\n{dedent(passages)}', **more)
