"""How much one visitor from the internet may ask. The host, and devices on the local network, are not counted."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sixside._engine.rules.errors import SixsideError

from .refusals import refusal_for, turn_away
from .site import MAX_BODY_BYTES, Site, TooMany
from .visitors import Visitor, visitor_of

# A page asks for all its scripts at once.
MOST_FILES_AT_ONCE = 200
MOST_REQUESTS_AT_ONCE = 32
# All guests' questions wait in one line, and no visitor may fill it.
MOST_QUESTIONS_AT_ONCE = 4
MOST_STRANGERS_AT_ONCE = 500
STRANGERS_BODY_SECONDS = 10
SEATS_BODY_SECONDS = 120
_AT_A_TABLE = re.compile(r"/api/games/([0-9]{1,15})/")
_QUESTION = re.compile(r"/api/lab|/api/games/[^/]+/(hero-advice|print)")


class PublicLimits:
    """A seat is counted by itself, so that those who have none cannot use up its share. Others, by their address."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site
        self._under_way: Counter[object] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        visitor = visitor_of(scope)
        if not visitor.public or self._site.sessions.is_host_key(visitor.token):
            return await self._app(scope, receive, send)
        seated = self._has_a_seat(visitor, scope["path"])
        with ExitStack() as places:
            try:
                self._count(places, visitor, scope["path"], seated=seated)
            except TooMany as error:
                return await turn_away(*refusal_for(error, to_the_host=False), scope, receive, send)
            limited = self._limiting_body(receive, visitor, seated=seated) if scope["type"] == "http" else receive
            await self._app(scope, limited, send)

    def _has_a_seat(self, visitor: Visitor, path: str) -> bool:
        if visitor.token and (table := _AT_A_TABLE.match(path)):
            with suppress(SixsideError):
                return self._site.sessions.seat_with(int(table[1]), visitor.token) is not None
        return False

    def _count(self, places: ExitStack, visitor: Visitor, path: str, *, seated: bool) -> None:
        who = visitor.token if seated else visitor.address
        if not path.startswith("/api"):
            places.enter_context(self._place(("file", who), MOST_FILES_AT_ONCE))
            return
        self._site.public_requests.spend(who)
        places.enter_context(self._place(("request", who), MOST_REQUESTS_AT_ONCE))
        if not seated:
            places.enter_context(self._place("strangers", MOST_STRANGERS_AT_ONCE))
        if _QUESTION.match(path):
            places.enter_context(self._place(("question", who), MOST_QUESTIONS_AT_ONCE))
            self._site.public_questions.spend(who)

    @contextmanager
    def _place(self, kind: object, most: int) -> Iterator[None]:
        if self._under_way[kind] >= most:
            raise TooMany("Too much is being asked at once. Try again in a moment.")
        self._under_way[kind] += 1
        try:
            yield
        finally:
            self._under_way[kind] -= 1
            if not self._under_way[kind]:
                del self._under_way[kind]

    def _limiting_body(self, receive: Receive, visitor: Visitor, *, seated: bool) -> Receive:
        """Only a seat may send a file, and nobody may take for ever. FastAPI passes on only an HTTPException."""
        size, seconds = 0, SEATS_BODY_SECONDS if seated else STRANGERS_BODY_SECONDS
        deadline: float | None = asyncio.get_running_loop().time() + seconds

        async def receive_within_limits() -> Message:
            nonlocal size, deadline
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(408, "That took too long to send.", {"Connection": "close"}) from None
            deadline = deadline if message.get("more_body") else None
            before, size = size, size + len(message.get("body", b""))
            if before <= MAX_BODY_BYTES < size:
                if not seated:
                    raise HTTPException(413)
                try:
                    self._site.public_uploads.spend(visitor.address)
                except TooMany as error:
                    raise HTTPException(429, str(error)) from None
            return message

        return receive_within_limits
