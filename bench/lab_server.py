"""How soon a running server answers: `.venv/bin/python bench/lab_server.py`. It takes about a minute, on loopback."""

import json
import os
import subprocess
import sys
import threading
import time
from itertools import product
from statistics import median, quantiles

from servers import server

RULES = {
    "d6": {"table": "d6"},
    "d6, dodging": {"table": "d6", "house": {"enemy_attack": "hero_dodges", "attack_fumble": "on"}},
    "2d6": {"table": "2d6"},
    "2d6, repeating": {"table": "2d6", "house": {"double_sixes": "repeat"}},
}
TWELVE = {
    "book": [{"name": "orc", "count": 7}, {"name": "sorcerer", "count": 1}, {"name": "goblin", "count": 4}],
    "every DL": [{"name": f"DL {dl}", "dl": dl, "hp": 6, "count": 2 + (dl < 4)} for dl in range(2, 7)],
    "venomous": [{"name": "cave spider", "count": 12, "hp": 6}],
    "a long slog": [{"name": "Slime", "dl": 2, "hp": 12, "count": 12}],
}


def timed(client, question):
    """Seconds to the first estimate and to the last, and the last."""
    start, times = time.perf_counter(), []
    with client.stream("POST", "/api/lab/fight?format=stream", json=question) as response:
        for line in response.raise_for_status().iter_lines():
            if line.startswith("data: "):
                times.append(time.perf_counter() - start)
                last = json.loads(line[6:])
    return times[0], times[-1], last


def forecasts(client, parties):
    """Each question is new to the server, so no cache holds its answer."""
    results = {}
    for rules, enemies, level, dark in product(RULES, TWELVE, parties, (False, True)):
        question = {"rules": RULES[rules], "heroes": parties[level], "squads": TWELVE[enemies], "dark": dark}
        results[f"{rules}; {enemies}; level {level}{'; dark' * dark}"] = timed(client, question)
    widest = max(forecast["margin"] for *_, forecast in results.values())
    print(f"{len(results)} forecasts of 6 heroes against 12 enemies; the widest final margin is {widest:.2%}")
    for at, (what, wanted) in enumerate((("first estimate", "about 100"), ("final answer", "within 500"))):
        worst = max(results, key=lambda name: results[name][at])
        usual = median(each[at] for each in results.values())
        print(
            f"  {what}, wanted {wanted} ms: median {usual * 1000:.0f}, worst {results[worst][at] * 1000:.0f} ({worst})"
        )


def moves(client, game):
    times = []
    for number in range(300):
        decision = client.get(f"/api/games/{game}/view").json()["decision"]
        start = time.perf_counter()
        order = {"command": {"type": "SetHp", "who": "Wren", "hp": 1 + number % 2}, "decision": decision}
        client.post(f"/api/games/{game}/commands", json=order).raise_for_status()
        times.append(time.perf_counter() - start)
    return median(times), quantiles(times, n=100)[-1]


def play(client, question):
    setup = {"adventure": None, "human_gm": True, "heroes": ["Wren"]}
    idle, done = moves(client, client.post("/api/games", json=setup).json()["game"]), threading.Event()

    def keep_asking(more):
        while not done.is_set():
            timed(client, question | more)

    askers = [threading.Thread(target=keep_asking, args=[more]) for more in ({}, {"fights": 1_000_000})]
    for asker in askers:
        asker.start()
    busy = moves(client, client.post("/api/games", json=setup).json()["game"])
    done.set()
    for asker in askers:
        asker.join()
    for at, what in enumerate(("median", "99th percentile")):
        print(f"A move, {what}: {idle[at] * 1000:.1f} ms idle, {busy[at] * 1000:.1f} ms with both workers busy")


def memory():
    peak = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
    run = "from sixside.lab import *; from sixside.rules import *; "
    run += "forecast([make_hero('A', 'Warrior', (4, 2, 1, 1))], [bestiary()['orc']], fights={}); " + peak
    few, many = (int(subprocess.check_output([sys.executable, "-c", run.format(n)])) for n in (10**5, 10**8))
    print(f"Peak memory for 100,000,000 fights / for 100,000: {many / few:.3f}")


if __name__ == "__main__":
    with server() as served, served.host() as host:
        levels = host.get("/api/lab").json()["ready_made"]
        sixes = {n: [*levels[n - 1], *({**h, "name": f"{h['name']} 2"} for h in levels[n - 1][:2])] for n in (1, 5)}
        usual = {"heroes": sixes[1], "squads": TWELVE["book"]}
        print(f"Just after the server starts, the first forecast takes {timed(host, usual)[1]:.1f} s")
        forecasts(host, sixes)
        play(host, usual)
    if os.name == "posix":
        memory()
