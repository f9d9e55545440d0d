"""A process for slow work, such as the lab's sums, so that none holds up play."""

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


def _launch(pool: ProcessPoolExecutor) -> None:
    """Ctrl-C reaches the new process too. It inherits this block, which covers it until it has settled in."""
    if not hasattr(signal, "pthread_sigmask"):
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        pool.submit(int)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Worker:
    """It starts when it is first needed, and again if it has died, but never once it has been closed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting, self._closed = 0, False

    def started(self) -> ProcessPoolExecutor:
        if self._closed:
            raise Busy("Sixside is closing.")
        if self._pool is None:
            # A forked process would hold the server's sockets and database open.
            context = multiprocessing.get_context("spawn")
            theirs, self._lifeline = context.Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(1, context, _settle_in, (theirs,))
            _launch(self._pool)
        return self._pool

    async def run(self, work: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING:
            raise Busy("Too many questions are waiting. Ask again in a moment.")
        pool = self.started()
        self._waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(work))
        except BrokenExecutor:
            if pool is self._pool:
                self._end_process()
            raise Busy("The work stopped before there was an answer. Ask again.") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._closed = True
        self._end_process()

    def _end_process(self) -> None:
        if self._pool:
            self._lifeline.close()
            self._pool.shutdown()
            self._pool = None
