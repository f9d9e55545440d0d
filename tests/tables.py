"""Shared tables for tests: one that is called directly, and one behind a real server."""

import asyncio
import json
import logging
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from logging.handlers import BufferingHandler
from unittest.mock import patch

import httpx
from stories import D6, story
from websockets.sync.client import connect

from sixside._engine.game.commands.table.party import Begin
from sixside._engine.game.game import gather
from sixside._engine.game.state import Gm
from sixside._session.home import Home
from sixside._session.moves import act
from sixside._session.requests import PickHero, Take, Vote
from sixside._session.seat_view import seat_view
from sixside._session.session import Session
from sixside._session.sessions import Sessions
from sixside._storage.seatings import HOST
from sixside._web import app
from sixside._web.server import Server
from sixside._web.worker import Worker

# Left to itself, each client would load the system's certificates.
_NO_HTTPS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Clock:
    def __init__(self):
        self.now = 1e9

    def __call__(self):
        return self.now


@dataclass
class Device:
    session: Session
    seat: object

    @property
    def view(self):
        return seat_view(self.session, self.seat, after=0)

    @property
    def heard(self):
        return [line.text for line in self.view.story.lines]

    def do(self, wish, decision=None):
        act(self.session, self.seat, wish, self.view.decision if decision is None else decision)

    def deed(self, label):
        return next((deed for deed in self.view.deeds if deed.label == label), None)

    def take(self, label, **how):
        self.do(Take(self.deed(label).ways[0].option, **how))

    def vote(self, label, **who):
        self.do(Vote(self.deed(label).id, **who))


def guest(session, *heroes, watcher=False):
    device = Device(session, session.add_seat(watcher=watcher)[0])
    for hero in heroes:
        device.do(PickHero(hero))
    return device


def sit_down(home, scenes, *heroes, human=False, rules=D6, seed=1, top=""):
    """The host's device, and then one for each of these ready-made heroes, with the adventure begun."""
    adventure = story(scenes, top) if isinstance(scenes, str) else scenes
    session = Session(home, home.keep(gather(adventure, rules, Gm(human), seed=seed)), clock := Clock(), clock)
    devices = [Device(session, HOST), *(guest(session, hero) for hero in heroes)]
    devices[0].do(Begin())
    return devices


class Client(httpx.Client):
    def __init__(self, url, token=None, game=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        super().__init__(base_url=url, headers=headers, trust_env=False, verify=_NO_HTTPS, timeout=60)
        self.game = game

    def view(self, **query):
        return self.get(f"/api/games/{self.game}/view", params=query).raise_for_status().json()

    def order(self, kind, decision=None, **fields):
        order = {"command": {"type": kind, **fields}, "decision": decision or self.view()["decision"]}
        return self.post(f"/api/games/{self.game}/commands", json=order)


class Listener:
    """A client's socket, opened as a page opens it. `view` is put together from what it has been sent."""

    def __init__(self, client, query="", **options):
        token = client.headers.get("Authorization", "").removeprefix("Bearer ")
        address = f"ws://{client.base_url.netloc.decode()}/api/games/{client.game}/socket?{query}"
        self._opening = connect(address, subprotocols=["sixside", f"token.{token}"], proxy=None, **options)
        self.socket, self.view = self._opening.__enter__(), {}
        self.next()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._opening.__exit__(None, None, None)

    def next(self):
        """The next message that does more than show that the line is alive."""
        while not (message := json.loads(self.socket.recv(30))):
            pass
        self.view |= message.get("view", {})
        return message

    def ask(self, order):
        self.socket.send(json.dumps(order))
        while "answer" not in (message := self.next()):
            pass
        return message


def eventually(is_so):
    for _ in range(1_500):
        if is_so():
            return
        time.sleep(0.02)
    raise AssertionError("It did not happen.")


class Served:
    def __init__(self, server, clock):
        self.server, self.clock, self._clients = server, clock, []
        self.url = f"http://127.0.0.1:{server.site.reach.port}"
        self.stranger = self.client()
        self.host = self.client(server.site.sessions.host_key)

    def client(self, token=None, game=None):
        self._clients.append(Client(self.url, token, game))
        return self._clients[-1]

    def table(self, **setup):
        created = self.host.post("/api/games", json=setup).raise_for_status().json()
        self.host.game = created["game"]
        return created["code"]

    def join(self, code, hero=None, **options):
        ticket = self.stranger.post("/api/seats", json={"code": code, **options}).raise_for_status().json()
        client = self.client(ticket["token"], ticket["game"])
        if hero:
            client.order("PickHero", name=hero).raise_for_status()
        return client


class _LastingWorker(Worker):
    """Starting one takes seconds, so every test's server shares these."""

    def close(self):
        # A lock belongs to one event loop.
        self._turn = asyncio.Lock()


_WORKERS = {name: _LastingWorker() for name in ("forecaster", "scholar", "scribe", "guests_lab", "guests_printer")}
_one_api = cache(app.build_api)


def in_a_loop(coroutine):
    """Once a browser test has run, Playwright keeps a loop running in the main thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@contextmanager
def serving(port=0, clock=None, **options):
    """SQLite belongs to the thread that opened it, so the server is made in its own."""
    clock, made, logged = clock or Clock(), [], BufferingHandler(1000)

    def run():
        home = Home()
        with patch.object(app, "build_api", _one_api):
            made.append(server := Server(Sessions(home, clock, clock), port, **options))
        vars(server.site).update(_WORKERS)
        logging.getLogger("uvicorn.error").addHandler(logged)
        server.run([server.socket])
        home.database.close()

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    while not (made and made[0].started):
        assert thread.is_alive()
        time.sleep(0.01)
    served = Served(made[0], clock)
    try:
        yield served
    finally:
        made[0].should_exit = True
        thread.join()
        for client in served._clients:
            client.close()
        logging.getLogger("uvicorn.error").removeHandler(logged)
    failures = [record.exc_info[1] for record in logged.buffer if record.exc_info]
    assert [error for error in failures if isinstance(error, Exception)] == []
