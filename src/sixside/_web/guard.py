"""What every request passes through first: who may connect, from which page, and the headers on every answer."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .network import Reach, is_loopback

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
    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self._app, self._reach = app, reach

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store" if scope["path"].startswith("/api") else "no-cache")
            await send(message)

        refusal = self._refusal(scope) if scope["type"] == "http" else None
        app = JSONResponse({"error": "forbidden", "message": refusal}, 403) if refusal else self._app
        await _explaining_size(app, scope, receive, send_guarded)

    def _refusal(self, scope: Scope) -> str | None:
        headers, reach = Headers(scope=scope), self._reach
        host = headers.get("host", "")
        # A connection that was made while the server was shared can outlast the sharing.
        if not (reach.lan or is_loopback((scope["client"] or [""])[0])):
            return "The host is not sharing this game just now."
        if not reach.answers_to(host):
            return "Sixside does not answer to that name. Use the address that it shows, or give it --public-url."
        origin = headers.get("origin")
        foreign = origin is not None and origin not in (f"http://{host}", f"https://{host}", reach.public_url)
        foreign |= headers.get("sec-fetch-site") in ("cross-site", "same-site")
        return "Requests from other sites are refused." if foreign and scope["path"].startswith("/api") else None
