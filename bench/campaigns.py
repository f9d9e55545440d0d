"""A large campaign beside one a tenth of its size, in a real server: `.venv/bin/python bench/campaigns.py`.

The large one has 1,000 notes of 250 words, 200 pictures and 50 finished games. Each opening is the first of its game.
"""

import random
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from servers import server

from sixside._session.home import Home
from sixside._storage.notebooks import Notebook, PageKind, Writing
from sixside.game import load_adventure, new_game, play_out, ready_made_heroes

STARTS = 7
WORDS = load_adventure().model_dump_json().replace('"', " ").split()


def fill(home, tenths, game):
    luck = random.Random(1)
    with home.database.transaction():
        chapters = {number: home.keep(game).id for number in range(5 * tenths)}
        notebook = Notebook(home.database, home.campaigns.create("Long", chapters).id)
        for number in range(100 * tenths):
            picture = notebook.add_picture(b"\xff\xd8\xff" + luck.randbytes(250_000)) if number % 5 == 0 else ""
            text = " ".join(luck.choices(WORDS, k=250)) + f" [[Page {number // 2}]]"
            notebook.write(f"p{number}", Writing(PageKind.NOTE, f"Page {number}", text, "", picture, "A map."), 0)


def visit(folder, times):
    requests = {
        "opens": ["", "/pages", "/made-up"],
        "searches": ["/pages?q=goblin bell"],
        "opens a page": ["/pages/p7"],
    }
    with server(folder) as served, served.host() as host:
        # The server is still loading its forecasts, and so is slow at first whatever it is asked.
        host.get("/api/catalogue")
        time.sleep(3)
        for what, paths in requests.items():
            start = time.perf_counter()
            for path in paths:
                host.get(f"/api/campaigns/1{path}").raise_for_status()
            times[what].append(time.perf_counter() - start)


def main():
    heroes, times = ready_made_heroes(), (defaultdict(list), defaultdict(list))
    game = play_out(new_game(load_adventure(), heroes, seed=1, bots=[hero.name for hero in heroes]))
    with TemporaryDirectory() as small, TemporaryDirectory() as large:
        for folder, tenths in ((small, 1), (large, 10)):
            with closing(home := Home(Path(folder))):
                fill(home, tenths, game)
        for _ in range(STARTS):
            for folder, theirs in zip((small, large), times, strict=True):
                visit(folder, theirs)
    missed = False
    for what in times[0]:
        short, long = (median(each[what]) * 1000 for each in times)
        print(f"{what}: {long:.0f} ms beside {short:.0f} ms, or {long / short:.1f} times (wanted: 2, or 100 ms)")
        missed |= long > max(100, 2 * short)
    return missed


if __name__ == "__main__":
    raise SystemExit(main())
