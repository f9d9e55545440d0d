"""A seat's live view, as server-sent events. A slow reader gets the latest view, never a queue of old ones."""

import asyncio
import random
from collections.abc import AsyncIterator, Callable
from contextlib import nullcontext

from msgspec.json import encode

from sixside._session.seat_view import seat_view
from sixside._storage.seatings import HOST

from .site import Seated

MAX_STREAMS = 10
PING_SECONDS = 5
# A phone that has lost its network looks connected for many minutes. Ending each stream finds that out sooner.
# Each ends at its own time, or all that came back after a restart would ask again at once.
STREAM_SECONDS = 40, 60


def has_room_for_a_stream(sitting: Seated) -> bool:
    """Each seat has its own limit, so that none can lock another out."""
    host = sitting.previewing or sitting.seat == HOST
    return host or sitting.session.presence.streams(sitting.seat) < MAX_STREAMS


async def live_views(
    sitting: Seated, after: int | None, edition: str | None, welcome: Callable[[], bool]
) -> AsyncIterator[bytes]:
    # Many that were asked for at once have all been let this far.
    if not has_room_for_a_stream(sitting):
        return
    session, seat, loop = sitting.session, sitting.seat, asyncio.get_running_loop()
    woken, changed, silent, last = asyncio.Event(), True, False, None

    def listen() -> None:
        nonlocal changed
        changed = True
        woken.set()

    def break_silence() -> None:
        nonlocal silent
        silent = True
        woken.set()

    def news() -> bytes | None:
        """A secret changes nothing for this seat, so it is not even told that there was one."""
        nonlocal after, edition, last
        view = seat_view(session, seat, after, edition)
        data, story = encode(view), view.story
        after, edition = story.start + len(story.lines), story.edition
        before, last = last, (data.removesuffix(encode(story) + b"}"), edition, story.scene, story.undone)
        return b"event: view\ndata: %s\n\n" % data if story.lines or last != before else None

    deadline, ping = loop.time() + random.uniform(*STREAM_SECONDS), loop.call_later(PING_SECONDS, break_silence)
    session.listeners.add(listen)
    try:
        with nullcontext() if sitting.previewing else session.presence.attended(seat):
            session.tick()
            while not session.closed and session.has(seat) and welcome() and loop.time() < deadline:
                woken.clear()
                event, changed = news() if changed else None, False
                if event or silent:
                    ping.cancel()
                    ping, silent = loop.call_later(PING_SECONDS, break_silence), False
                    yield event or b": still here\n\n"
                await woken.wait()
    finally:
        ping.cancel()
        session.listeners.discard(listen)
