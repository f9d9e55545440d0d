"""A process that does the lab's sums, so that no sum holds up play."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from sixside._rules.errors import SixsideError

T = TypeVar("T")
MOST_WAITING = 16


class Busy(SixsideError):
    pass


def _settle_in(lifeline: Any) -> None:
    """The lifeline breaks when the server lets go of it or dies, and the worker ends even in the middle of a sum."""

    def end_with_the_server() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=end_with_the_server, daemon=True).start()


class Worker:
    """It starts when it is first needed, and again if it has died."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    def started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # A forked process would hold the server's sockets and database open.
            context = multiprocessing.get_context("spawn")
            theirs, self._lifeline = context.Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(1, context, _settle_in, (theirs,))
        return self._pool

    async def run(self, work: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING:
            raise Busy("The lab has too many questions waiting. Ask again in a moment.")
        pool = self.started()
        self._waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(work))
        except BrokenExecutor:
            if pool is self._pool:
                self.close()
            raise Busy("The lab stopped before it had an answer. Ask again.") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool:
            self._lifeline.close()
            self._pool.shutdown()
            self._pool = None
