"""Kill the server during play: `.venv/bin/python bench/crashes.py [KILLS [SEED]]`. It stays on loopback.

Players send a move again, unchanged, until it is answered. Afterwards a server that never crashes is sent each move
once. If any was lost or applied twice, the two servers' games differ. Meanwhile a GM keeps saving a note.
"""

import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event

import httpx
from club import ADVENTURES, next_move
from servers import launch, server

from sixside._storage.database import Database

AT_ONCE = 4
PATIENCE_SECONDS = 60


@dataclass
class Seat:
    token: str
    view: dict = field(default_factory=dict)


class Table:
    """The host and two players, who vote. Each request is repeated until a server answers it."""

    def __init__(self, http, key, number):
        self._http, self.moves, self.tally = http, [], Counter()
        setup = {"adventure": ADVENTURES[number % 4], "rules": ("d6", "2d6")[number // 4 % 2], "seed": number}
        self.seats = [host := Seat(key)]
        created = self._ask("POST", "", host, setup)[0].json()
        self._path = f"/{created['game']}"
        for hero in ("Brann", "Tamsin"):
            self.seats.append(Seat(http.post("/api/seats", json={"code": created["code"]}).json()["token"]))
            self.make(len(self.seats) - 1, {"type": "PickHero", "name": hero})
        self.make(0, {"type": "Begin"})
        self.moves.clear()
        self.tally.clear()

    def _ask(self, method, path, seat, body=None):
        """The answer, and whether an earlier try was cut off after it had been sent."""
        headers, cut, deadline = {"Authorization": f"Bearer {seat.token}"}, False, time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                return self._http.request(method, f"/api/games{path}", json=body, headers=headers), cut
            except httpx.TransportError as error:
                cut |= not isinstance(error, httpx.ConnectError)
                time.sleep(0.03)
        raise TimeoutError("The server did not come back.")

    def get(self, what, seat):
        return self._ask("GET", f"{self._path}/{what}", seat)[0].raise_for_status().json()

    def make(self, number, command):
        seat = self.seats[number]
        order = {"command": command, "decision": self.get("view", seat)["decision"]}
        answer, cut = self._ask("POST", f"{self._path}/commands", seat, order)
        if cut and answer.status_code == 409 and answer.json()["error"] == "stale":
            self.tally["saved, but not answered"] += 1
        else:
            assert answer.status_code == 200, (command, answer.text)
            self.tally["cut off, and sent again" if cut else "answered"] += 1
        self.moves.append((number, command))

    def play_a_move(self, luck):
        players = self.seats[1:]
        for seat in players:
            seat.view = self.get("view", seat)
        if players[0].view["ending"]:
            return False
        seat, command = next_move(players, luck)
        if len(self.moves) > 10 and luck.random() < 0.03 and self.get("view", self.seats[0])["can_undo"]:
            seat, command = self.seats[0], {"type": "Undo"}
        self.make(self.seats.index(seat), command)
        return True


class Scribe:
    """A GM who adds a line to one note at each save, and sends it again until it is answered."""

    def __init__(self, http, key):
        self._http, self._headers, self.saves = http, {"Authorization": f"Bearer {key}"}, 0
        http.post("/api/campaigns", json={"name": "Crashes", "game": 1}, headers=self._headers).raise_for_status()

    def _text(self, saves):
        return "\n".join(map(str, range(saves)))[-10_000:]

    def write(self, over):
        while not over.is_set():
            body = {
                "writing": {"kind": "note", "title": "Log", "text": self._text(self.saves + 1)},
                "version": self.saves,
            }
            with suppress(httpx.TransportError):
                self._http.put("/api/campaigns/1/pages/log", json=body, headers=self._headers).raise_for_status()
                self.saves += 1
            time.sleep(0.03)

    def is_whole(self):
        """The last save may have been made and not answered."""
        page = self._http.get("/api/campaigns/1/pages/log", headers=self._headers).json()["page"]
        return page["version"] - self.saves in (0, 1) and page["writing"]["text"] == self._text(page["version"])


def _play(tables, luck, moved, over):
    for table in tables:
        while not over.is_set() and table.play_a_move(luck):
            moved.set()


def _kill_again_and_again(home, port, kills, luck, moved, players):
    for _ in range(kills):
        moved.clear()
        with launch(home, port=port) as process:
            try:
                # One in ten is killed while it starts, and may be recovering from the last.
                starting = luck.random() < 0.1
                while not (starting or moved.wait(0.1)):
                    assert not all(player.done() for player in players), [player.result() for player in players]
                time.sleep(luck.uniform(0, 3 if starting else 0.3))
            finally:
                process.kill()


def _client(served):
    return httpx.Client(base_url=served.url, trust_env=False, timeout=PATIENCE_SECONDS)


def crash(kills, seed=0):
    """How each move fared, and the numbers of the tables whose games differ."""
    luck, moved, over, count = Random(seed), Event(), Event(), AT_ONCE * min(7, 1 + kills // 20)
    with TemporaryDirectory() as home, ThreadPoolExecutor(AT_ONCE + 1) as pool:
        with server(home) as first:
            http = _client(first)
            tables = [Table(http, first.key, number) for number in range(count)]
            scribe = Scribe(http, first.key)
        writing = pool.submit(scribe.write, over)
        players = [pool.submit(_play, tables[n::AT_ONCE], Random(luck.random()), moved, over) for n in range(AT_ONCE)]
        try:
            _kill_again_and_again(home, first.port, kills, luck, moved, players)
        finally:
            over.set()
        with closing(http), server(home, port=first.port):
            for player in (*players, writing):
                player.result()
            assert scribe.is_whole(), "A note has lost a save."
            games = [table.get("export", table.seats[0]) for table in tables]
        with closing(Database(Path(home))) as database:
            database.require_sound()
    with server() as steady, _client(steady) as http:
        differing = [n for n, table in enumerate(tables) if _replayed(Table(http, steady.key, n), table) != games[n]]
    return sum((table.tally for table in tables), Counter()), differing


def _replayed(twin, table):
    with suppress(AssertionError):
        for move in table.moves:
            twin.make(*move)
        return twin.get("export", twin.seats[0])


def main(kills=200, seed=0):
    tally, differing = crash(min(int(kills), 300), int(seed))
    print(f"{kills} kills, {tally.total():,} moves:", "; ".join(f"{n:,} {how}" for how, n in tally.most_common()))
    print(f"Games that differ from those played with no crash: {differing or 'none'}")
    return differing


if __name__ == "__main__":
    sys.exit(bool(main(*sys.argv[1:])))
