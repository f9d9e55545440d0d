"""A seat's WebSocket. What has changed in its view goes down it, and its commands come up."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import parse_qsl

from msgspec.json import encode
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json
from starlette.types import Receive, Scope, Send

from sixside._engine.rules.errors import BadInput, SixsideError
from sixside._session.access import require
from sixside._session.wire import Order
from sixside._storage.saves import NoSuchGame
from sixside._storage.seatings import HOST

from .feed import Feed, require_room_for_a_feed
from .refusals import Refusal, refusal_for, turn_away
from .site import Seated, Site
from .table_routes import carry_out
from .visitors import visitor_of

PROTOCOL = "sixside"
_PATH = re.compile(r"/api/games/([0-9]{1,15})/socket")


class _Query(BaseModel):
    """As the stream's."""

    after: int | None = Field(None, ge=0)
    edition: str | None = None
    other: int | None = Field(None, alias="as")


@dataclass(frozen=True)
class Answer:
    """With no `refusal`, the command has been done and saved."""

    request_id: str | None
    refusal: Refusal | None = None


async def serve_socket(site: Site, scope: Scope, receive: Receive, send: Send) -> None:
    """One with no seat is refused at its handshake, so it never holds anything."""
    await receive()
    try:
        if not (found := _PATH.fullmatch(scope["path"])):
            raise NoSuchGame("There is no socket at that address.")
        query = _Query.model_validate(dict(parse_qsl(scope["query_string"].decode())))
        sitting = site.seated(int(found[1]), visitor_of(scope).token).looking_as(query.other)
        require_room_for_a_feed(sitting)
    except (SixsideError, ValidationError) as error:
        return await turn_away(*refusal_for(error, to_the_host=False), scope, receive, send)
    await _Conversation(sitting, query, scope, receive, send).hold()


class _Conversation:
    def __init__(self, sitting: Seated, query: _Query, scope: Scope, receive: Receive, send: Send) -> None:
        self._sitting, self._scope, self._receive, self._send = sitting, scope, receive, send
        self._visitor, self._hung_up = visitor_of(scope), False
        self._feed = Feed(sitting, query.after, query.edition, self._is_welcome)
        self._answer: Answer | None = None
        self._answered = asyncio.Event()

    def _is_welcome(self) -> bool:
        return not self._hung_up and self._sitting.site.welcomes(self._visitor)

    async def hold(self) -> None:
        protocol = PROTOCOL if PROTOCOL in self._scope["subprotocols"] else None
        # Sending to one who has gone is an OSError.
        with suppress(OSError), self._feed.followed():
            await self._send({"type": "websocket.accept", "subprotocol": protocol})
            listening = asyncio.create_task(self._listen())
            try:
                await self._tell()
            finally:
                listening.cancel()
            with suppress(asyncio.CancelledError):
                await listening

    async def _tell(self) -> None:
        """A command's answer goes with what it changed, in one message."""
        with suppress(SixsideError):
            while (changes := await self._feed.next()) is not None and not self._hung_up:
                message: dict[str, object] = {"view": changes} if changes else {}
                if self._answer:
                    message["answer"], self._answer = self._answer, None
                    self._answered.set()
                await self._send({"type": "websocket.send", "text": encode(message).decode()})
        if not self._hung_up:
            # Uvicorn may have closed it already, over a message that was too large.
            with suppress(RuntimeError):
                await self._send({"type": "websocket.close", "code": 1000})

    async def _listen(self) -> None:
        """One command at a time, so that a flood takes turns with other tables and leaves no answers piling up."""
        try:
            while (message := await self._receive())["type"] == "websocket.receive" and self._feed.is_open:
                self._answered.clear()
                self._answer = self._obey(message.get("text") or "")
                self._feed.nudge()
                await self._answered.wait()
            self._hung_up = message["type"] == "websocket.disconnect"
        except Exception:
            # The page then sends that command as a request, and is told that it failed.
            self._hung_up = True
            raise
        finally:
            self._feed.nudge()

    def _obey(self, text: str) -> Answer:
        sitting, request_id = self._sitting, None
        try:
            sent = _read(text)
            if isinstance(sent, dict) and isinstance(sent.get("request_id"), str):
                request_id = sent["request_id"]
            if self._visitor.public and sitting.seat != HOST:
                sitting.site.public_requests.spend(self._visitor.token)
            require(not sitting.previewing, "This is only a look at what they see.")
            sitting.site.awake.prolong()
            carry_out(sitting, Order.model_validate(sent))
        except (SixsideError, ValidationError) as error:
            return Answer(request_id, refusal_for(error, to_the_host=sitting.seat == HOST)[1])
        return Answer(request_id)


def _read(text: str) -> object:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise BadInput(f"The message is not JSON: {error}.") from None
