"""How fast forecasts are, side by side in one run: `.venv/bin/python bench/forecasts.py`. It takes about a minute."""

import time
from functools import partial
from statistics import fmean, median

from baselines import icepool_fight, plain_fight

from sixside._engine.game.chances import chances_of
from sixside._engine.rules.checks import odds_of
from sixside._odds.simulation import CORES
from sixside.lab import bestiary, forecast
from sixside.rules import make_hero

SPREADS = {"Warrior": (4, 2, 1, 1), "Rogue": (1, 4, 2, 1), "Mage": (1, 2, 4, 1), "Healer": (2, 2, 3, 1)}
FOUR = [make_hero(kind, kind, spread) for kind, spread in SPREADS.items()]
SEVEN = [bestiary()[name] for name in ["orc"] * 4 + ["sorcerer"] + ["goblin"] * 2]


def best_of(times, work):
    """The shortest time, and the result."""
    results = []
    for _ in range(times):
        start = time.perf_counter()
        result = work()
        results.append((time.perf_counter() - start, result))
    return min(results, key=lambda timed: timed[0])


def simulation():
    """The three take turns, so that a busy moment on the machine falls on them alike."""
    runs = {
        "plain Python": (30_000, lambda fights: fmean(plain_fight() for _ in range(fights))),
        "attack": (1_000_000, lambda fights: forecast(FOUR, SEVEN, tactics="attack", fights=fights).hp_lost),
        "smart": (400_000, lambda fights: forecast(FOUR, SEVEN, fights=fights).hp_lost),
    }
    turns = [{name: best_of(1, partial(run, fights)) for name, (fights, run) in runs.items()} for _ in range(9)]
    speeds = {name: fights / median(turn[name][0] for turn in turns) for name, (fights, _) in runs.items()}
    for name, speed in speeds.items():
        print(f"{name}: {speed:,.0f} fights a second, {turns[0][name][1]:.2f} HP lost")
    for name, wanted in (("attack", 40), ("smart", 10)):
        gain = speeds[name] / speeds["plain Python"]
        print(f"  {name} on {CORES} cores / plain Python: {gain:.1f} (wanted: {wanted} or more)")


def exact():
    def afresh():
        odds_of.cache_clear()
        chances_of.cache_clear()
        return forecast(FOUR[:1], [bestiary()["goblin"]] * 3, tactics="attack")

    (theirs, their_win), (ours, found) = best_of(3, icepool_fight), best_of(3, afresh)
    print(f"icepool: {theirs * 1000:.0f} ms, wins {their_win:.10f}")
    print(f"Sixside, {found.method}: {ours * 1000:.1f} ms, wins {found.win:.10f}")
    print(f"  icepool / Sixside: {theirs / ours:.0f} (wanted: 500 or more)")


if __name__ == "__main__":
    simulation()
    exact()
