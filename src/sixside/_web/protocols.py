"""Uvicorn's HTTP and WebSocket, with bounds on what one connection can make the server hold."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from .network import is_on_the_internet

MAX_HEADER_BYTES = 64_000
HEADER_SECONDS = 30
MOST_FROM_ONE_ADDRESS = 200
MOST_FRAGMENTS = 1_000


class Http(HttpToolsProtocol):
    """httptools would keep headers, or a body's trailers, of any length, and wait for them for ever."""

    _unread = 0
    _impatience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_headers()
        # Behind a proxy every connection is the proxy's, and visitors are counted by their requests.
        if self.client and is_on_the_internet(address := self.client[0]):
            theirs = sum(address in (getattr(each, "client", None) or ()) for each in self.connections)
            if theirs > MOST_FROM_ONE_ADDRESS:
                transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unread += len(data)
        if self.cycle is None or self.cycle.response_complete:
            self._await_headers()
        super().data_received(data)
        if self._unread > MAX_HEADER_BYTES:
            self.transport.close()

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unread = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._unread = 0
        super().on_message_complete()

    def _await_headers(self) -> None:
        self._impatience = self._impatience or self.loop.call_later(HEADER_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._impatience:
            self._impatience.cancel()
        self._impatience = None


class WebSocket(WebSocketsSansIOProtocol):
    def keepalive_timeout(self) -> None:
        """Closing waits for what is unsent, which a phone that has lost its network never takes."""
        super().keepalive_timeout()
        self.transport.abort()

    def handle_ping(self) -> None:
        """Pongs would pile up for one who does not read them."""
        if self.writable.is_set():
            super().handle_ping()
        else:
            self.transport.abort()

    def handle_cont(self, event: Frame) -> None:
        """Empty fragments count nothing toward a message's size."""
        if len(self.frames) < MOST_FRAGMENTS:
            super().handle_cont(event)
        else:
            self.transport.abort()
