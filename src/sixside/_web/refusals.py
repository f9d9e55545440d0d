"""How an error is put to whoever caused it, in an answer or on a socket."""

from dataclasses import dataclass

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import Receive, Scope, Send

from sixside._authoring.drafts import Outdated
from sixside._session.newcomers import Unapproved
from sixside._session.refusals import REFUSALS
from sixside._storage.database import StoreError

from .site import TooMany, Unknown
from .worker import Busy

_ANSWERS: dict[type[Exception], tuple[int, str]] = {
    Unknown: (401, "unknown"),
    Unapproved: (403, "unapproved"),
    Outdated: (409, "stale"),
    TooMany: (429, "too_many"),
    Busy: (429, "too_many"),
    **REFUSALS,
}


@dataclass(frozen=True)
class Refusal:
    """Nothing has changed. `error` is for programs, and `message` for people."""

    error: str
    message: str


def refusal_for(error: Exception, *, to_the_host: bool) -> tuple[int, Refusal]:
    """With its HTTP status."""
    if isinstance(error, RequestValidationError | ValidationError):
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        status, kind, message = 422, "bad_input", f"{place[:100]}: {first['msg'][:200]}"
    elif isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
        kind = {404: "not_found", 429: "too_many"}.get(status, "bad_input")
    else:
        status, kind = next(answer for cause, answer in _ANSWERS.items() if isinstance(error, cause))
        # The host's terminal and pages may name the host's files. A guest's may not.
        private = isinstance(error, StoreError) and not to_the_host
        message = "The host's computer could not save that. Tell the host." if private else str(error)
    return status, Refusal(kind, message.encode(errors="replace").decode())


async def turn_away(status: int, refusal: Refusal, scope: Scope, receive: Receive, send: Send) -> None:
    """Answer a request, or a socket's handshake, that is to go no further."""
    await JSONResponse(vars(refusal), status)(scope, receive, send)
