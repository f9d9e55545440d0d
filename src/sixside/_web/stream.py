"""A seat's live view, as server-sent events. A slow reader gets the latest view, never a queue of old ones."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import nullcontext, suppress

from fastapi.sse import format_sse_event
from pydantic import TypeAdapter

from sixside._room.seat_view import seat_view
from sixside._room.shapes import SeatView, Story

from .site import Seated

PING_SECONDS = 5
# A phone that has lost its network looks connected for many minutes. Ending each stream finds that out sooner.
STREAM_SECONDS = 45
VIEW, _STORY = TypeAdapter(SeatView), TypeAdapter(Story)


async def live_views(
    sitting: Seated, after: int | None, edition: str | None, welcome: Callable[[], bool]
) -> AsyncIterator[bytes]:
    room, seat, changed = sitting.room, sitting.seat, asyncio.Event()
    loop = asyncio.get_running_loop()
    deadline, last_sent = loop.time() + STREAM_SECONDS, None
    room.listeners.add(changed.set)
    try:
        with nullcontext() if sitting.previewing else room.presence.attended(seat):
            room.tick()
            changed.set()
            while not room.closed and seat in room.seats and welcome() and loop.time() < deadline:
                if changed.is_set():
                    changed.clear()
                    view = seat_view(room, seat, after, edition)
                    story, rest = view.story, VIEW.dump_json(view, exclude={"story"})
                    after, edition = story.start + len(story.lines), story.edition
                    # A secret changes nothing for this seat, so it is not even told that there was one.
                    if (sent := (rest, after, edition, story.undone)) != last_sent:
                        last_sent = sent
                        data = b'%s,"story":%s}' % (rest[:-1], _STORY.dump_json(story))
                        yield format_sse_event(event="view", data_str=data.decode())
                else:
                    yield format_sse_event(comment="still here")
                with suppress(TimeoutError):
                    async with asyncio.timeout(PING_SECONDS):
                        await changed.wait()
    finally:
        room.listeners.discard(changed.set)
