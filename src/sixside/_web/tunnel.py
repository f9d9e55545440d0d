"""A quick tunnel, by which friends in another town reach this server. The host's own `cloudflared` makes it."""

import asyncio
import hmac
import os
import re
import secrets
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import IO, Literal

from sixside._engine.rules.errors import BadInput

State = Literal["off", "starting", "open", "reconnecting", "failed"]

START_SECONDS = 45
_HERE = Path(__file__).parent
_WAYS_TO_GET_IT = {
    "darwin": 'with "brew install cloudflared"',
    "win32": 'with "winget install --id Cloudflare.cloudflared" and start Sixside again in a new terminal',
}
# What cloudflared logs. Its address stands alone in a box, and a quick tunnel has one connection.
_ADDRESS = re.compile(r"\S+ INF \|\s+(https?://[\w.:-]+)\s+\|")
_CONNECTED = re.compile(r"\S+ INF Registered tunnel connection")
_DROPPED = re.compile(
    r"\S+ [A-Z]{3} (Unregistered tunnel connection|Lost connection with the edge|Retrying connection"
    r"|Connection terminated|Serve tunnel error)"
)


def _launch(program: str, port: int) -> subprocess.Popen[bytes]:
    words = [program, "tunnel", "--config", str(_HERE / "cloudflared.yml"), "--no-autoupdate"]
    # Left to itself a quick tunnel uses only UDP, which some networks block.
    words += ["--protocol", "auto", "--metrics", "127.0.0.1:0", "--url", f"http://127.0.0.1:{port}"]
    return subprocess.Popen(
        [sys.executable, "-I", str(_HERE / "tunnel_keeper.py"), *words],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # These would count as options, and could start one of the user's own tunnels instead.
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        # So that a signal for the server's whole group leaves the keeper to do its work.
        start_new_session=True,
    )


class Tunnel:
    """`listen` opens a listener for the tunnel alone, and gives its port. `problem` says why it has `failed`."""

    def __init__(self, listen: Callable[[], AbstractAsyncContextManager[int]]) -> None:
        self.state: State = "off"
        self.url: str | None = None
        self.problem: str | None = None
        self._listen, self._key, self._last_words = listen, b"", ""
        self._running: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()

    @property
    def is_running(self) -> bool:
        return self.state not in ("off", "failed")

    def link_for(self, code: str) -> str | None:
        """A browser sends nothing after the #, so no proxy logs the secret."""
        connected = self.state in ("open", "reconnecting")
        return f"{self.url}/join/{code}#invite={self._secret_for(code)}" if connected else None

    def admits(self, code: str, secret: str) -> bool:
        return secrets.compare_digest(secret.encode(), self._secret_for(code).encode())

    def _secret_for(self, code: str) -> str:
        """128 bits. It opens one table, until the code changes or the tunnel ends."""
        return hmac.new(self._key, code.encode(), "sha256").hexdigest()[:32]

    async def start(self) -> None:
        async with self._turn:
            if self.is_running:
                return
            if not (program := shutil.which("cloudflared")):
                way = _WAYS_TO_GET_IT.get(sys.platform, "from pkg.cloudflare.com")
                raise BadInput(f"This needs Cloudflare's free program, cloudflared: install it {way}, then try again.")
            self.state, self.problem, self._key, self._last_words = "starting", None, secrets.token_bytes(32), ""
            self._running = asyncio.create_task(self._run(program))

    async def stop(self) -> None:
        async with self._turn:
            if self._running:
                self._running.cancel()
                await asyncio.wait([self._running])
            self.state, self.url, self.problem, self._running = "off", None, None, None

    async def _run(self, program: str) -> None:
        try:
            # The program ends first, so that it never points at a port that something else could have taken.
            async with self._listen() as port:
                keeper = _launch(program, port)
                assert keeper.stdin and keeper.stdout
                try:
                    await self._follow(keeper.stdout)
                finally:
                    keeper.stdin.close()
                    await asyncio.to_thread(keeper.wait)
            began = self.state != "starting"
            problem = "The tunnel has dropped, and its link no longer works." if began else self._why_it_did_not_open()
        except TimeoutError:
            problem = self._why_it_did_not_open()
        except OSError as error:
            problem = f"The tunnel did not open: {error.strerror}."
        self.state, self.url, self.problem = "failed", None, problem

    def _why_it_did_not_open(self) -> str:
        said = f" cloudflared said: {self._last_words[:300]}" if self._last_words else ""
        return f"The tunnel did not open. Check that this computer is online.{said}"

    async def _follow(self, log: IO[bytes]) -> None:
        """Until the program ends."""
        async with asyncio.timeout(START_SECONDS) as starting:
            while read := await asyncio.to_thread(log.readline):
                line = read.decode(errors="replace").strip()
                if not self.url and (found := _ADDRESS.match(line)):
                    self.url = found[1].lower()
                elif self.url and _CONNECTED.match(line):
                    self.state = "open"
                    starting.reschedule(None)
                elif self.state == "open" and _DROPPED.match(line):
                    self.state = "reconnecting"
                elif line and " INF " not in line:
                    self._last_words = line
