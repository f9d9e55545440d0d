"""The web application: its routes, and what stands in front of them."""

import json
from typing import Any

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic_core import from_json
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from sixside._engine.rules.errors import BadInput, SixsideError

from . import (
    campaign_routes,
    draft_routes,
    form_routes,
    host_routes,
    lab_routes,
    mend_routes,
    notebook_routes,
    open_routes,
    pages,
    picture_routes,
    print_routes,
    roster_routes,
    save_routes,
    table_routes,
    workshop_routes,
)
from .guard import Guard
from .public_limits import PublicLimits
from .refusals import Refusal, refusal_for
from .seat_socket import serve_socket
from .site import MAX_BODY_BYTES, Site

API_VERSION = "1"
_ROUTES = (
    table_routes,
    open_routes,
    host_routes,
    save_routes,
    lab_routes,
    mend_routes,
    print_routes,
    workshop_routes,
    draft_routes,
    form_routes,
    campaign_routes,
    notebook_routes,
    roster_routes,
    picture_routes,
    pages,
)
# Programs know these schemas by the names that they were first published under.
_PUBLISHED_NAMES = {
    "ButtonCard": "Deed",
    "SeatSay": "Say",
    "Fighter": "sixside___room__shapes__Fighter",
    "LabHero": "sixside___web__lab_questions__Fighter",
    "Proposal": "sixside___room__gm_view__Proposal",
    "Suggestion": "sixside___lab__balance__Proposal",
}


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    status, refusal = refusal_for(error, to_the_host=request.app.state.site.is_from_host(request))
    return JSONResponse(vars(refusal), status, error.headers if isinstance(error, HTTPException) else None)


async def _strict_json(request: Request) -> None:
    """FastAPI's reader lets through NaN and half of a character, neither of which could be sent back."""
    if request.scope["route"].body_field and (body := await request.body()):
        try:
            from_json(body, allow_inf_nan=False)
        except ValueError as error:
            raise BadInput(f"The body is not JSON: {error}.") from None


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        text = json.dumps(super().openapi())
        for name, published in _PUBLISHED_NAMES.items():
            text = text.replace(f'/schemas/{name}"', f'/schemas/{published}"')
        document: dict[str, Any] = json.loads(text)
        schemas = document["components"]["schemas"]
        for name, published in _PUBLISHED_NAMES.items():
            # Some client generators name their classes by the title.
            schemas[published] = schemas.pop(name) | {"title": published.rpartition("__")[2]}
        document["components"]["schemas"] = dict(sorted(schemas.items()))
        return document


def build_api() -> FastAPI:
    api = _Api(
        title="Sixside",
        summary="Views, legal actions, commands and the live stream of a Sixside table.",
        version=API_VERSION,
        # The stock documentation pages load from the internet.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        dependencies=[Depends(_strict_json)],
        max_body_size=MAX_BODY_BYTES,
        exception_handlers=dict.fromkeys((SixsideError, RequestValidationError, HTTPException), _refuse),
        responses={"default": {"model": Refusal, "description": "A refusal"}},
        generate_unique_id_function=lambda route: route.name,
        separate_input_output_schemas=False,
    )
    for routes in _ROUTES:
        api.include_router(routes.router)
    api.mount("/static", StaticFiles(directory=pages.STATIC))
    return api


def build_app(site: Site) -> ASGIApp:
    api = build_api()
    api.state.site = site

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await (serve_socket(site, scope, receive, send) if scope["type"] == "websocket" else api(scope, receive, send))

    return Guard(PublicLimits(app, site), site)
