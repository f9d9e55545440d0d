"""A seat's live view, as server-sent events. A slow reader gets the latest view, never a queue of old ones."""

import asyncio
import random
from collections.abc import AsyncIterator, Callable
from contextlib import nullcontext

from msgspec.json import encode

from sixside._room.seat_view import seat_view
from sixside._room.shapes import Story

from .site import Seated

PING_SECONDS = 5
# A phone that has lost its network looks connected for many minutes. Ending each stream finds that out sooner.
# Each ends at its own time, or all that came back after a restart would ask again at once.
STREAM_SECONDS = 40, 60


async def live_views(
    sitting: Seated, after: int | None, edition: str | None, welcome: Callable[[], bool]
) -> AsyncIterator[bytes]:
    room, seat, loop = sitting.room, sitting.seat, asyncio.get_running_loop()
    woken, changed, last = asyncio.Event(), True, None

    def listen() -> None:
        nonlocal changed
        changed = True
        woken.set()

    deadline, ping = loop.time() + random.uniform(*STREAM_SECONDS), loop.call_later(PING_SECONDS, woken.set)
    ping_due = loop.time() + PING_SECONDS
    room.listeners.add(listen)
    try:
        with nullcontext() if sitting.previewing else room.presence.attended(seat):
            room.tick()
            while not room.closed and room.has(seat) and welcome() and loop.time() < deadline:
                woken.clear()
                if changed:
                    changed, view = False, seat_view(room, seat, after, edition)
                    # A secret changes nothing for this seat, so it is not even told that there was one.
                    if view != last:
                        data, story = encode(view), view.story
                        after, edition = story.start + len(story.lines), story.edition
                        last, view.story = view, Story(edition, after, [], story.scene, story.undone)
                        yield b"event: view\ndata: %s\n\n" % data
                if loop.time() > ping_due - 0.1:
                    ping.cancel()
                    ping, ping_due = loop.call_later(PING_SECONDS, woken.set), loop.time() + PING_SECONDS
                    yield b": still here\n\n"
                await woken.wait()
    finally:
        ping.cancel()
        room.listeners.discard(listen)
