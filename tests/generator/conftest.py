import pytest

from sixside._authoring.generator import story


@pytest.fixture
def unbalanced(monkeypatch):
    """Tests of the writing need many adventures, and none of the lab's work."""

    def enemies(battle, _):
        return [{"enemy": enemy.id} for enemy in (battle.enemy, battle.escort) if enemy]

    monkeypatch.setattr(story, "balanced", enemies)
