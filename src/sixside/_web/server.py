"""Listening: on this computer alone until the host shares it, and stopping promptly."""

import asyncio
import errno
import gc
import socket
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import uvicorn

from sixside._engine.rules.errors import BadInput, SixsideError
from sixside._odds.forecasts import warm_up
from sixside._session.home import Home
from sixside._session.sessions import Sessions
from sixside._storage.files.disk import is_on_a_network

from .app import build_app
from .home_lock import HomeLock
from .network import Reach
from .protocols import Http, WebSocket
from .site import MAX_BODY_BYTES, Site
from .tunnel import Tunnel
from .visitors import TUNNELLED

# A server that is restarted this soon after "Share with phones" shares again, so that the phones can come back.
SHARING_SECONDS = 6 * 3600
# A socket that does not answer a ping is dropped within twice this.
KEEPALIVE_SECONDS = 20
_FULL_COLLECTION_TICKS = 9_000
_SHARED_AT = "shared_at"
# On Windows, asyncio's usual loop stops listening if a visitor hangs up too soon, and its other holds 512 sockets.
_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "auto"


def _listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        cause = "It is in use, perhaps by another Sixside" if error.errno == errno.EADDRINUSE else error.strerror
        raise BadInput(f"Cannot listen on port {port}. {cause}. Choose another with --port.") from None
    # Connections inherit this. asyncio does not set it for such a socket, and each answer would then wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server(uvicorn.Server):
    def __init__(self, sessions: Sessions, port: int, *, lan: bool = False, public_url: str | None = None) -> None:
        shared_at = float(sessions.home.database.setting(_SHARED_AT) or 0)
        # A clock that has been set back must not share a server that was not shared, or was long ago.
        lately = bool(shared_at) and abs(sessions.clock() - shared_at) < SHARING_SECONDS
        reach = Reach(port, lan=lan or lately, public_url=public_url)
        self.socket = _listen(port, lan=reach.lan)
        reach.port = self.socket.getsockname()[1]
        self.site = Site(sessions, reach, self._share, Tunnel(self._listening_for_a_tunnel))
        self._rebinding = asyncio.Lock()
        # Proxy headers are not trusted: they would let a visitor choose who they seem to be.
        config = uvicorn.Config(
            build_app(self.site),
            proxy_headers=False,
            loop=_LOOP,
            lifespan="off",
            http=Http,
            ws=WebSocket,
            ws_max_size=MAX_BODY_BYTES,
            ws_ping_interval=KEEPALIVE_SECONDS,
            ws_ping_timeout=KEEPALIVE_SECONDS,
            # It would cost each socket memory and each move time, and only what has changed is sent anyway.
            ws_per_message_deflate=False,
            access_log=False,
            # Longer than a client or a proxy keeps one, so that none is closed just as a move is sent on it.
            timeout_keep_alive=310,
            log_level="error",
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    async def _share(self, lan: bool) -> None:
        sessions, reach = self.site.sessions, self.site.reach
        async with self._rebinding:
            sessions.home.database.set(_SHARED_AT, str(sessions.clock() * lan))
            if lan == reach.lan:
                return
            # Open connections outlive their listener, so nobody at this computer is cut off.
            for listener in self.servers:
                listener.close()
            try:
                self.socket, reach.lan = _listen(reach.port, lan=lan), lan
            except BadInput:
                self.socket = _listen(reach.port, lan=reach.lan)
                raise
            finally:
                await self.startup([self.socket])
            sessions.announce()

    @asynccontextmanager
    async def _listening_for_a_tunnel(self) -> AsyncIterator[int]:
        """On a port of its own, so that a visitor is known by the way that they came, and not by what they say."""
        mark, door = {TUNNELLED: True}, _listen(0, lan=False)
        loop = asyncio.get_running_loop()
        listener = await loop.create_server(lambda: Http(self.config, self.server_state, mark), sock=door)
        try:
            yield door.getsockname()[1]
        finally:
            listener.close()
            for connection in list(self.server_state.connections):
                if connection.app_state is mark:
                    connection.transport.abort()

    async def on_tick(self, counter: int) -> bool:
        """Ten times a second."""
        # Python waits for the heap to grow, and a steady server's does not. It then stalls every table at once.
        gc.collect(1 if counter % _FULL_COLLECTION_TICKS else 2)
        if counter % 5 == 0:
            # A database that is busy or failing is reported to whoever next makes a move.
            with suppress(SixsideError):
                self.site.tick()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self.site.tunnel.stop()
        self.site.close()
        await super().shutdown(sockets)


def run(home: Home, port: int, say: Callable[[str], None], *, lan: bool, browser: bool, public_url: str | None) -> None:
    with HomeLock(home.folder) as lock:
        server = Server(Sessions(home), port, lan=lan, public_url=public_url)
        lock.note_port(server.site.reach.port)
        _serve(server, say, lan=lan, browser=browser)


def _serve(server: Server, say: Callable[[str], None], *, lan: bool, browser: bool) -> None:
    reach, folder = server.site.reach, server.site.sessions.home.folder
    link = f"http://127.0.0.1:{reach.port}/#key={server.site.sessions.host_key}"
    say(f"Sixside is open. This link is the host's, so keep it to yourself:\n\n  {link}\n")
    if reach.shared:
        again = "" if lan or not reach.lan else " (still shared, as it was a short while ago)"
        say(f"Players join at {next(iter(reach.urls()), 'no address yet: connect to a network')}{again}")
    if is_on_a_network(folder):
        say(f"{folder} is a network folder, where saved games can be damaged. Set SIXSIDE_HOME to a local one.")
    say("Every move is saved. Press Ctrl-C to stop.")
    server.site.forecaster.started().submit(warm_up)
    threading.Thread(target=server.site.awake.keep, daemon=True).start()
    if browser:
        # Some browsers hold the caller until they close.
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    # With these, collecting is left to `on_tick`, except in the middle of something large.
    gc.freeze()
    gc.set_threshold(20_000, 20, 1_000_000)
    with suppress(KeyboardInterrupt):
        server.run([server.socket])
