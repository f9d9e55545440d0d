"""Moves and playtests, beside an earlier commit's: `.venv/bin/python bench/against_release.py [COMMIT]`.

Both play that commit's Goblin Caves, and take turns, so that a busy moment on the machine falls on them alike.
"""

import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from club import HEROES, next_move
from servers import FIRST_RELEASE, ROOT, server, sixside_in, tree_at

TURNS = 5


def playtest(tree, adventure):
    start = time.perf_counter()
    subprocess.run([*sixside_in(tree), "playtest", adventure, "--seed", "1", "--json"], check=True, capture_output=True)
    return time.perf_counter() - start


def moves(tree, adventure):
    """The median time for a server to answer a move, over the first 60 moves of five games."""
    times = []
    with TemporaryDirectory() as home:
        (Path(home) / "adventures").mkdir()
        (Path(home) / "adventures/trial.yaml").write_bytes(adventure.read_bytes())
        with server(home, sixside=sixside_in(tree)) as served, served.host() as host:
            for seed in range(5):
                setup = {"adventure": "trial", "seed": seed, "heroes": HEROES}
                game, luck = host.post("/api/games", json=setup).raise_for_status().json()["game"], Random(seed)
                player = SimpleNamespace(view=host.get(f"/api/games/{game}/view").json())
                for _ in range(60):
                    body = {"command": next_move([player], luck)[1], "decision": player.view["decision"]}
                    seen = player.view["story"]["start"] + len(player.view["story"]["lines"])
                    start = time.perf_counter()
                    answer = host.post(f"/api/games/{game}/commands?after={seen}", json=body).raise_for_status()
                    times.append(time.perf_counter() - start)
                    player.view = answer.json()
    return median(times)


def main(commit=FIRST_RELEASE):
    with tree_at(commit) as old:
        adventure = next(old.rglob("goblin-caves.yaml"))
        for measure in (moves, playtest):
            turns = [[measure(tree, adventure) for tree in (old, ROOT)] for _ in range(TURNS)]
            then, now = (median(times) * 1000 for times in zip(*turns, strict=True))
            print(f"{measure.__name__}: {now:,.1f} ms beside {then:,.1f}, or {now / then:.2f} times as long")


if __name__ == "__main__":
    main(*sys.argv[1:])
