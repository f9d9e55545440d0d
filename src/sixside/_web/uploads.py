"""Files that are sent as a request's whole body. They are read only once the sender is known to be allowed."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fastapi import Request

from sixside._storage.files.disk import writing
from sixside._storage.photos import MAX_PHOTO_BYTES, prepared

from .site import Site


def _body(kind: str) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {kind: {"schema": {"type": "string", "format": "binary"}}}}}


A_ZIP = _body("application/octet-stream")
A_PHOTO: dict[str, Any] = {"max_body_size": MAX_PHOTO_BYTES, "openapi_extra": _body("image/*")}
A_JPEG: dict[str, Any] = {"responses": {200: {"content": {"image/jpeg": {}}}}}


@asynccontextmanager
async def received(request: Request) -> AsyncIterator[Path]:
    """For one that may be too large to hold in memory."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        with writing(path := Path(folder, "upload.zip")) as file:
            async for chunk in request.stream():
                file.write(chunk)
        yield path


async def photo_in(site: Site, request: Request, side: int) -> bytes:
    worker = site.scribe if site.is_from_host(request) else site.guests_printer
    return await worker.run(partial(prepared, await request.body(), "That file", side))
