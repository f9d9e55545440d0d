"""What every request passes through first: who may connect, from which page, and the headers on every answer."""

import re
from dataclasses import replace

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .refusals import Refusal, turn_away
from .site import Site
from .visitors import Visitor, identify

# All of the API that the tunnel leads to: seats and the lab.
_FOR_THE_TUNNEL = re.compile(r"/api/(seats|hero-making|lab(/[^/]+)?|games/[0-9]+/.+)")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


async def _explaining_size(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """Starlette refuses a large body in plain text, outside the reach of the application's handlers."""
    too_large = False

    async def send_unless_too_large(message: Message) -> None:
        nonlocal too_large
        too_large |= message.get("status") == 413
        if not too_large:
            await send(message)

    await app(scope, receive, send_unless_too_large)
    if too_large:
        await JSONResponse({"error": "too_large", "message": "That is too large to send."}, 413)(scope, receive, send)


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store" if scope["path"].startswith("/api") else "no-cache")
            await send(message)

        visitor = identify(scope, self._site.reach)
        scope["state"]["visitor"] = self._never_the_host(scope, visitor) if visitor.tunnelled else visitor
        if refusal := self._refusal(scope, visitor):
            await turn_away(403, Refusal("forbidden", refusal), scope, receive, send_guarded)
        elif scope["type"] == "websocket":
            await self._app(scope, receive, send)
        else:
            await _explaining_size(self._app, scope, receive, send_guarded)

    def _never_the_host(self, scope: Scope, visitor: Visitor) -> Visitor:
        """The header is written afresh, so that no route can find the host's key in it, however it was spelt."""
        token = "" if self._site.sessions.is_host_key(visitor.token) else visitor.token
        scope["headers"] = [header for header in scope["headers"] if header[0].lower() != b"authorization"]
        if token:
            scope["headers"].append((b"authorization", f"Bearer {token}".encode()))
        return replace(visitor, token=token)

    def _refusal(self, scope: Scope, visitor: Visitor) -> str | None:
        headers, reach = Headers(scope=scope), self._site.reach
        host, is_api = headers.get("host", ""), scope["path"].startswith("/api")
        own: tuple[str | None, ...] = (f"http://{host}", f"https://{host}", reach.public_url)
        if visitor.tunnelled:
            own = (url := self._site.tunnel.url,)
            if not url or host != url.partition("://")[2]:
                return "Sixside does not answer to that name. Use the link that your host sent."
            if is_api and not _FOR_THE_TUNNEL.fullmatch(scope["path"]):
                return "Over the internet there are only seats and the odds lab."
        elif not self._site.welcomes(visitor):
            return "The host is not sharing this game just now."
        elif not reach.answers_to(host):
            return "Sixside does not answer to that name. Use the address that it shows, or give it --public-url."
        # A browser lets any page open a socket to anywhere, but always says which page it was.
        origin = headers.get("origin")
        foreign = origin is not None and origin not in own
        foreign |= headers.get("sec-fetch-site") in ("cross-site", "same-site")
        return "Requests from other sites are refused." if foreign and is_api else None
