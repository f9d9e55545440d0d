"""Whether the seeded dice are uniform and independent: `.venv/bin/python bench/dice.py`.

Each trial gives a number of equally likely results and a sample of them, for a chi-squared test.
"""

import sys
from collections import Counter
from statistics import NormalDist

from sixside._engine.rules.events import Rolled
from sixside.game import Choose, Undo, new_game, read_adventure
from sixside.rules import SeededDice, make_hero

HALL = """
format: 1
title: Hall
scenes:
  hall:
    title: Hall
    choices:
      lift: {do: Lift, roll: STR, again: always, success: Yes., failure: No., go: hall}
      leap: {do: Leap, roll: AGI, again: always, success: Yes., failure: No., go: hall}
      leave: {do: Leave, go: end}
  end: {title: End, ending: victory}
"""
LIFT, LEAP = Choose("lift", "Wat"), Choose("leap", "Wat")


def faces(scale):
    return 6, SeededDice(1).roll(int(3_000_000 * scale))


def the_luck_of_many_seeds(scale):
    """Fair dice are now and then very even or very uneven, and as often as chance says."""
    luck = (
        p_value(lambda _, seed=seed: (6, SeededDice(seed).roll(3_000))) for seed in range(max(100, int(1_000 * scale)))
    )
    return 10, (min(9, int(10 * p)) for p in luck)


def a_hundred_sides(scale):
    return 100, SeededDice(2).roll(int(1_000_000 * scale), 100)


def threes_in_a_row(scale):
    dice = SeededDice(3)
    return 216, (dice.roll(3) for _ in range(int(1_000_000 * scale)))


def two_streams(scale):
    count = int(1_000_000 * scale)
    return 36, zip(*(SeededDice(4, f"roller:{name}").roll(count) for name in ("Wren", "Brann")), strict=True)


def neighbouring_seeds(scale):
    return 36, (SeededDice(2 * n).roll(1) + SeededDice(2 * n + 1).roll(1) for n in range(int(500_000 * scale)))


def _games(scale):
    hall, party = read_adventure(HALL), [make_hero("Wat", "Warrior", (3, 3, 1, 1))]
    return (new_game(hall, party, seed=seed) for seed in range(int(50_000 * scale)))


def _last_roll(game):
    return next(event.result.kept for event in reversed(game.events) if isinstance(event, Rolled))


def an_undone_roll_and_another_check(scale):
    """Having seen one roll and taken it back, a player knows nothing of a different one."""
    done = (game.submit(LIFT) for game in _games(scale))
    return 36, ((_last_roll(game), _last_roll(game.submit(Undo()).submit(LEAP))) for game in done)


def a_redone_roll_and_the_next(scale):
    redone = (game.submit(LIFT).submit(Undo()).submit(LIFT) for game in _games(scale))
    return 36, ((_last_roll(game), _last_roll(game.submit(LIFT))) for game in redone)


TRIALS = [faces, the_luck_of_many_seeds, a_hundred_sides, threes_in_a_row, two_streams, neighbouring_seeds]
TRIALS += [an_undone_roll_and_another_check, a_redone_roll_and_the_next]


def p_value(trial, scale=1.0):
    """The chance that fair dice would be less even than this, by Wilson and Hilferty's approximation."""
    results, sample = trial(scale)
    seen = Counter(sample)
    assert len(seen) <= results
    chi_squared = sum(count**2 for count in seen.values()) * results / seen.total() - seen.total()
    spread = 2 / (9 * (results - 1))
    return 1 - NormalDist(1 - spread, spread**0.5).cdf((chi_squared / (results - 1)) ** (1 / 3))


def is_fair(p):
    """Dice that are too even are as suspect as those that are too uneven."""
    return 0.001 < p < 0.999


if __name__ == "__main__":
    found = {trial.__name__.replace("_", " "): p_value(trial) for trial in TRIALS}
    print(*(f"{name}: p = {p:.3f}" for name, p in found.items()), sep="\n")
    sys.exit(not all(map(is_fair, found.values())))
