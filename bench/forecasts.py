"""How fast forecasts are, side by side in one run: `.venv/bin/python bench/forecasts.py`. It takes about a minute."""

import time
from functools import partial
from statistics import fmean, median

from baselines import icepool_fight, plain_fight

from sixside._engine.game.chances import chances_of
from sixside._engine.rules.checks import odds_of
from sixside._odds.simulation import CORES
from sixside.lab import StakeClock, bestiary, forecast
from sixside.rules import Rules, make_hero

SPREADS = {"Warrior": (4, 2, 1, 1), "Rogue": (1, 4, 2, 1), "Mage": (1, 2, 4, 1), "Healer": (2, 2, 3, 1)}
FOUR = [make_hero(kind, kind, spread) for kind, spread in SPREADS.items()]
SEVEN = [bestiary()[name] for name in ["orc"] * 4 + ["sorcerer"] + ["goblin"] * 2]
# What the kernel reached before it played plans, and is to keep with them off.
WANTED = {"attack": 52, "smart": 14}
PLANS = {"rules": Rules.named("d6", enemy_plans="on"), "stake": StakeClock(4, by=("orc",))}


def best_of(times, work):
    """The shortest time, and the result."""
    results = []
    for _ in range(times):
        start = time.perf_counter()
        result = work()
        results.append((time.perf_counter() - start, result))
    return min(results, key=lambda timed: timed[0])


def timed(run, fights):
    """Seconds by the clock, seconds of CPU on all cores together, and the result."""
    start, cpu = time.perf_counter(), time.process_time()
    result = run(fights)
    return time.perf_counter() - start, time.process_time() - cpu, result


def kernel(fights, **how):
    return forecast(FOUR, SEVEN, fights=fights, **how).hp_lost


def simulation():
    """They take turns, so that a busy moment on the machine falls on them alike. CPU time suffers less from one."""
    runs = {
        "plain Python": (20_000, lambda fights: fmean(plain_fight() for _ in range(fights))),
        "attack": (1_000_000, partial(kernel, tactics="attack")),
        "smart": (400_000, kernel),
        "attack with plans": (200_000, partial(kernel, tactics="attack", **PLANS)),
        "smart with plans": (100_000, partial(kernel, **PLANS)),
    }
    turns = [{name: timed(run, fights) for name, (fights, run) in runs.items()} for _ in range(9)]
    speeds, per_cpu = (
        {name: fights / median(turn[name][clock] for turn in turns) for name, (fights, _) in runs.items()}
        for clock in (0, 1)
    )
    for name, speed in speeds.items():
        print(f"{name}: {speed:,.0f} fights a second, {per_cpu[name]:,.0f} a second of CPU,", end=" ")
        print(f"{turns[0][name][2]:.2f} HP lost")
    for name in list(runs)[1:]:
        gain, cpu_gain = (each[name] / each["plain Python"] for each in (speeds, per_cpu))
        wanted = f" (wanted: {WANTED[name]} or more)" if name in WANTED else ""
        print(f"  {name} / plain Python: {gain:.1f} on {CORES} cores{wanted}, and {cpu_gain:.1f} core for core")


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
