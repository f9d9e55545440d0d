"""A game ten times the usual length, beside a usual one, in a real server: `.venv/bin/python bench/long_games.py`."""

import time
from collections import defaultdict
from contextlib import closing
from functools import reduce
from itertools import accumulate
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from servers import server

from sixside._engine.game.bots import bot_command, bot_moves
from sixside._engine.game.commands.gm.fights import BringEnemies, Squad
from sixside._engine.game.commands.gm.overrides import Reward
from sixside._engine.game.commands.table.party import SetControl, SetGm
from sixside._engine.rules.heroes import ready_made_heroes
from sixside._session.home import Home
from sixside.game import Game, load_adventure, new_game

COPIES = 32
GOBLINS = BringEnemies((Squad("goblin", 4),))


def fought(games):
    games += accumulate([Reward(rest=True), GOBLINS], Game.submit, initial=games.pop())
    while command := bot_command(games[-1]):
        games.append(games[-1].submit(command))


def usual_and_long():
    """The four have all but finished The Goblin Caves. The long game has many more fights."""
    heroes = ready_made_heroes()
    start = new_game(load_adventure(), heroes, seed=1, bots=[hero.name for hero in heroes])
    *usual, _ = (game for game in bot_moves(start) if not game.ending)
    usual.append(usual[-1].submit(SetGm(human=True)))
    long = usual.copy()
    while len(long) < 10 * (len(usual) + 6):
        fought(long)
    finish = [*(SetControl(hero.name, bot=False) for hero in heroes), Reward(rest=True), GOBLINS]
    return [reduce(Game.submit, finish, games[-1]) for games in (usual, long)]


def visit(host, number, times):
    def timed(what, *request, **body):
        start = time.perf_counter()
        answer = host.request(*request, **body).raise_for_status()
        times[what].append(time.perf_counter() - start)
        return answer.json()

    def order(what, view, **command):
        lines = view["story"]["start"] + len(view["story"]["lines"])
        body = {"command": command, "decision": view["decision"]}
        return timed(what, "POST", f"/api/games/{number}/commands?after={lines}", json=body)

    view = timed("opens", "GET", f"/api/games/{number}/view")
    # Or the move would be timed with the tidying up that follows the opening.
    time.sleep(0.2)
    view = order("acts", view, type="Take", option=view["deeds"][0]["ways"][0]["option"])
    order("undoes", view, type="Undo")


def main():
    games, times = usual_and_long(), (defaultdict(list), defaultdict(list))
    with TemporaryDirectory() as folder:
        with closing((home := Home(Path(folder))).database):
            saved = [home.keep(each).id for _ in range(COPIES) for each in games]
        with server(folder) as served, served.host() as host:
            for at, number in enumerate(saved):
                visit(host, number, times[at % 2])
    print("{:,} steps beside {:,}, medians:".format(*(len(each._log.entries) for each in games[::-1])))
    for what in times[0]:
        short, long = (median(each[what]) * 1000 for each in times)
        print(f"  {what}: {long:.0f} ms beside {short:.0f} ms, or {long / short:.1f} times as long")


if __name__ == "__main__":
    main()
