"""A game ten times the usual length, beside a usual one, in a real server: `.venv/bin/python bench/long_games.py`."""

import time
from collections import defaultdict
from contextlib import closing
from functools import reduce
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from servers import server

from sixside._files.content import ready_made_heroes
from sixside._game.asides import SetControl
from sixside._game.bots import bot_command, bot_moves
from sixside._game.gathering import SetGm
from sixside._game.overruling import Reward
from sixside._game.refereeing import BringEnemies, Squad
from sixside._table.home import Home
from sixside.game import Game, load_adventure, new_game

COPIES = 21
GOBLINS = BringEnemies((Squad("goblin", 4),))


def usual_and_long():
    """The four have all but finished The Goblin Caves. In the long game a GM then gives them fight after fight."""
    heroes = ready_made_heroes()
    *_, game, _ = (
        g for g in bot_moves(new_game(load_adventure(), heroes, seed=1, bots=[h.name for h in heroes])) if not g.ending
    )
    usual = game = game.submit(SetGm(human=True))
    while len(game._log.entries) < 10 * len(usual._log.entries):
        game = game.submit(Reward(rest=True)).submit(GOBLINS)
        while command := bot_command(game):
            game = game.submit(command)
    finish = [*(SetControl(hero.name, bot=False) for hero in heroes), Reward(rest=True), GOBLINS]
    return [reduce(Game.submit, finish, each) for each in (usual, game)]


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
            numbers = [home.keep(game).id for _ in range(COPIES) for game in games]
        with server(folder) as served, served.host() as host:
            for at, number in enumerate(numbers):
                visit(host, number, times[at % 2])
    print("{:,} steps beside {:,}, median of {}:".format(*(len(game._log.entries) for game in games[::-1]), COPIES))
    for what in times[0]:
        short, long = (median(each[what]) * 1000 for each in times)
        print(f"  {what}: {long:.0f} ms beside {short:.0f} ms, or {long / short:.1f} times as long")


if __name__ == "__main__":
    main()
