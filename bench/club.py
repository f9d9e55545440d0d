"""Tables of five connected clients, for `load.py`. They speak HTTP by hand, to leave the server the processor."""

import asyncio
import json
import time
from random import Random

from websockets.asyncio.client import connect

HEROES = ("Brann", "Wren", "Sable", "Tamsin")
ADVENTURES = ("goblin-caves", "missing-thursday", "last-ember", "stopped-clocks")
_STORY = b',"story":'


def next_move(players, luck):
    """A player who has something to do, and a command that their `view` allows."""
    players = luck.sample(players, len(players))
    for client in players:
        for level in client.view["levels"]:
            learnt = {"talent": level["talents"][0]["name"]} if level["talents"] else {"skill": min(level["skills"])}
            gains = {"attribute": next(iter(level["attributes"]), None), "hp": bool(level["hp"]), **learnt}
            return client, {"type": "LevelUp", "hero": level["hero"], "gains": gains}
        deeds = [d for d in client.view["deeds"] if d["section"] in ("attack", "story") and d["say"] != "watches"]
        if deeds and client.view["your_move"]:
            deed = next((deed for deed in deeds if deed["backers"]), luck.choice(deeds))
            if deed["say"] == "votes":
                return client, {"type": "Vote", "deed": deed["id"]}
            return client, {"type": "Take", "option": deed["ways"][0]["option"]}
    return players[0], {"type": "Chat", "text": "Whose go is it?"}


class Line:
    """A connection. Each table has its own loopback address, as each would have its own on a network."""

    def __init__(self, port, address):
        self._port, self._address, self._writer = port, address, None

    async def send(self, method, path, token="", body=None, headers=""):
        if self._writer is None or self.reader.at_eof():
            self.close()
            opening = asyncio.open_connection("127.0.0.1", self._port, local_addr=(self._address, 0), limit=2**22)
            self.reader, self._writer = await opening
        data = json.dumps(body).encode() if body is not None else b""
        head = f"{method} /api{path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\nAuthorization: Bearer {token}\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n{headers}\r\n"
        self._writer.write(head.encode() + data)
        return await self.reader.readuntil(b"\r\n\r\n")

    async def ask(self, *request, **options):
        head = await self.send(*request, **options)
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0] or 0)
        answer = json.loads(await self.reader.readexactly(length) or "null")
        if head[9:10] != b"2":
            raise RuntimeError(f"{request[1]}: {answer}")
        return answer

    def close(self):
        if self._writer:
            self._writer.close()


class Client:
    """It follows its stream as the page does, and counts any line of the story that is skipped or repeated."""

    def __init__(self, table, token):
        self.token, self._table, self._rest, self._timeless, self._parsed = token, table, None, None, None
        self.lines, self.gaps, self.changed = None, 0, asyncio.Event()
        self._task = asyncio.create_task(self._follow())

    @property
    def view(self):
        self._parsed = self._parsed or json.loads(self._rest + b"}")
        return self._parsed

    async def _follow(self):
        line = self._table.connect()
        try:
            while True:
                after = "" if self.lines is None else f"?after={self.lines}"
                await line.send("GET", f"/games/{self._table.game}/stream{after}", self.token)
                while size := int(await line.reader.readline(), 16):
                    self._hear((await line.reader.readexactly(size + 2)).partition(b"data: ")[2].strip())
                await line.reader.readline()
        finally:
            line.close()

    def _hear(self, data):
        if data:
            rest, _, tail = data.rpartition(_STORY)
            story = json.loads(tail[:-1])
            self.gaps += self.lines not in (None, story["start"])
            self.lines = story["start"] + len(story["lines"])
            # A vote that has been open for a while changes the view, and that must not pass for a move.
            timeless = rest.replace(b'"can_go_now":true', b'"can_go_now":false')
            if timeless != self._timeless or story["lines"]:
                self.changed.set()
            self._rest, self._timeless, self._parsed = rest, timeless, None

    async def order(self, command):
        await self._table.order(self.token, self.view["decision"], **command)

    def close(self):
        if self._task.done():
            self._task.result()
        self._task.cancel()


class SocketClient(Client):
    """The same on a WebSocket, which carries its moves too."""

    view = None

    async def _follow(self):
        url = f"ws://127.0.0.1:{self._table.port}/api/games/{self._table.game}/socket"
        how = {"proxy": None, "ping_interval": None, "max_size": None, "local_addr": (self._table.address, 0)}
        async with connect(url, subprotocols=["sixside", f"token.{self.token}"], **how) as self._socket:
            async for text in self._socket:
                message = json.loads(text)
                if changes := message.get("view"):
                    self._hear(changes)
                if "answer" in message:
                    self._answer.set_result(message["answer"])

    def _hear(self, changes):
        story, before = changes.pop("story"), self.view
        self.gaps += self.lines not in (None, story["start"])
        self.lines, self.view = story["start"] + len(story["lines"]), (before or {}) | changes
        poll = before and before["poll"]
        if story["lines"] or not poll or changes != {"poll": poll | {"can_go_now": True}}:
            self.changed.set()

    async def order(self, command):
        self._answer = asyncio.get_running_loop().create_future()
        await self._socket.send(json.dumps({"command": command, "decision": self.view["decision"]}))
        if refusal := (await self._answer)["refusal"]:
            raise RuntimeError(refusal)


class Table:
    """Four players and a shared screen, with the computer as GM. Tables take turns at the adventures and the rules."""

    def __init__(self, port, key, number, client=Client):
        self.port, self._key, self._number, self._luck, self._client = port, key, number, Random(number), client
        self.address = f"127.1.{number // 250}.{number % 250 + 1}"
        self._line, self.clients, self.faults = self.connect(), [], 0

    def connect(self):
        return Line(self.port, self.address)

    async def open(self, moves=0):
        setup = {"adventure": ADVENTURES[self._number % 4], "rules": ("d6", "2d6")[self._number // 4 % 2]}
        created = await self._line.ask("POST", "/games", self._key, setup | {"seed": self._luck.randrange(10**9)})
        self.game, tokens = created["game"], []
        for hero in (*HEROES, None):
            seat = await self._line.ask("POST", "/seats", body={"code": created["code"], "watcher": not hero})
            tokens.append(seat["token"])
            if hero:
                await self.order(seat["token"], "", type="PickHero", name=hero)
        view = await self._line.ask("GET", f"/games/{self.game}/view", self._key)
        await self.order(self._key, view["decision"], type="Begin")
        self.clients = [self._client(self, token) for token in tokens]
        await self._all_have_seen()
        for _ in range(moves):
            await self.act()

    async def order(self, token, decision, **command):
        body = {"command": command, "decision": decision}
        await self._line.ask("POST", f"/games/{self.game}/commands", token, body, headers="Prefer: return=minimal\r\n")

    async def _all_have_seen(self):
        async with asyncio.timeout(60):
            for client in self.clients:
                await client.changed.wait()

    async def act(self):
        """One player's move. Gives the moment at which all five had seen it."""
        client, command = next_move(self.clients[:4], self._luck)
        for each in self.clients:
            each.changed.clear()
        await client.order(command)
        await self._all_have_seen()
        seen = time.perf_counter()
        # Setting up the next game loads the server too, and if it overruns, the next move is late.
        if self.clients[0].view["ending"]:
            await self.close()
            await self.open()
        return seen

    async def close(self):
        """What each client has pieced together from its stream must be what the server would give it afresh."""
        for client in self.clients:
            view = await self._line.ask("GET", f"/games/{self.game}/view", client.token)
            story = view.pop("story")
            self.faults += client.gaps + (view != client.view) + (story["start"] + len(story["lines"]) != client.lines)
        for client in self.clients:
            client.close()
