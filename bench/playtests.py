"""How fast bots play, and how the campaign meets its marks: `.venv/bin/python bench/playtests.py [RUNS]`.

With the usual 4,200 runs of each adventure, it takes about four minutes on two cores.
"""

import os
import sys
import time
from statistics import median

from sixside._authoring.playtest.report import report_on
from sixside._authoring.playtest.trials import USUAL_RUNS, Trials, usual_parties
from sixside._authoring.playtest.wording import headline, verdict
from sixside._engine.rules.packs import book
from sixside._storage.files.content import CAMPAIGN, load_adventure


def speed():
    """One core and all take turns, so that a busy moment on the machine falls on them alike."""
    trials, cores = Trials(load_adventure("goblin-caves"), usual_parties(book())), os.cpu_count()

    def rate(count, on):
        start = time.perf_counter()
        return len(list(trials.runs(count, cores=on))) / (time.perf_counter() - start)

    alone, together = map(median, zip(*((rate(280, 1), rate(USUAL_RUNS, cores)) for _ in range(3)), strict=True))
    print(f"goblin-caves on one core: {alone:.0f} runs a second (wanted: 50 or more)")
    print(f"  on {cores} cores: {together:.0f}, which is {together / alone:.2f} times as many")


def marks(runs):
    met = []
    for name in CAMPAIGN:
        trials = Trials(load_adventure(name), usual_parties(book()))
        # Not the seed that the adventures were tuned with.
        report = report_on(trials, list(trials.runs(runs, seed=777)))
        print(f"{name}: {headline(report)}", *(f"{verdict(mark)}. {mark.text}" for mark in report.marks), sep="\n  ")
        met += [mark.met for mark in report.marks]
    return all(met)


if __name__ == "__main__":
    speed()
    sys.exit(not marks(int(sys.argv[1]) if sys.argv[1:] else 4_200))
