"""Short runs of `bench/dice.py`. The seeds are fixed, so each gives the same answer every time."""

import pytest
from dice import TRIALS, is_fair, p_value

from sixside._engine.rules.dice import SeededDice


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial.__name__)
def test_the_dice_are_fair(trial):
    assert is_fair(p_value(trial, 0.01))


def _loaded(self, place, sides, fair=SeededDice._face):
    return sides if place % 20 == 19 else fair(self, place, sides)


def _sticky(self, place, sides, fair=SeededDice._face):
    return fair(self, place - (place % 10 == 1), sides)


def _one_stream(self, place, sides, fair=SeededDice._face):
    return fair(SeededDice(int(self._key.partition(":")[0])), place, sides)


@pytest.mark.parametrize(
    ("fault", "name"), [(_loaded, "faces"), (_sticky, "threes_in_a_row"), (_one_stream, "two_streams")]
)
def test_unfair_dice_would_be_caught(monkeypatch, fault, name):
    monkeypatch.setattr(SeededDice, "_face", fault)
    assert not is_fair(p_value(next(trial for trial in TRIALS if trial.__name__ == name), 0.01))
