"""A seat's live view, as server-sent events."""

import asyncio
import random
from collections.abc import AsyncIterator

from msgspec.json import encode

from .feed import Feed, has_room_for_a_feed
from .site import Seated
from .visitors import Visitor

# A phone that has lost its network looks connected for many minutes. Ending each stream finds that out sooner.
# Each ends at its own time, or all that came back after a restart would ask again at once.
STREAM_SECONDS = 40, 60
# A quick tunnel holds a stream back until it ends.
TUNNELLED_SECONDS = 1.5


async def live_views(sitting: Seated, visitor: Visitor, after: int | None, edition: str | None) -> AsyncIterator[bytes]:
    # Many that were asked for at once have all been let this far.
    if not has_room_for_a_feed(sitting):
        return
    over = False

    def end() -> None:
        nonlocal over
        over = True
        feed.nudge()

    feed = Feed(sitting, after, edition, lambda: not over and sitting.site.welcomes(visitor))
    seconds = TUNNELLED_SECONDS if visitor.tunnelled else random.uniform(*STREAM_SECONDS)
    ending = asyncio.get_running_loop().call_later(seconds, end)
    try:
        with feed.followed():
            while (changes := await feed.next()) is not None:
                yield b"event: view\ndata: %s\n\n" % encode(feed.view) if changes else b": still here\n\n"
    finally:
        ending.cancel()
