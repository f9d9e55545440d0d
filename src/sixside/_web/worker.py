"""A process for slow work, such as the lab's sums, so that none holds up play."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

import psutil

from sixside._engine.rules.errors import SixsideError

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


def _bytes_held() -> int:
    return psutil.Process().memory_info().rss


class Worker:
    """It starts when it is first needed, and again if it has died, but never once it has been closed.

    If a job leaves the process with more than `most_bytes`, it is ended, which is the only way to get them back.
    """

    def __init__(self, most_bytes: int | None = None) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._most_bytes, self._waiting, self._closed = most_bytes, 0, False
        # Jobs wait here and not in the pool, which could neither drop one nor outlast its process.
        self._turn = asyncio.Lock()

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

    async def run(self, work: Callable[[], T], abandoned: Callable[[], Awaitable[bool]] | None = None) -> T:
        """Work that has been `abandoned` by the time that its turn comes is not begun."""
        if self._waiting >= MOST_WAITING:
            raise Busy("Too many questions are waiting. Ask again in a moment.")
        self._waiting += 1
        try:
            async with self._turn:
                if abandoned and await abandoned():
                    raise Busy("Nobody was waiting for the answer.")
                try:
                    return await self._in_the_process(work)
                finally:
                    if self._most_bytes and self._pool and await self._in_the_process(_bytes_held) > self._most_bytes:
                        await asyncio.to_thread(self._end_process)
        finally:
            self._waiting -= 1

    async def _in_the_process(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.wrap_future(self.started().submit(work))
        except BrokenExecutor:
            self._end_process()
            raise Busy("The work stopped before there was an answer. Ask again.") from None

    def close(self) -> None:
        self._closed = True
        self._end_process()

    def _end_process(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            self._lifeline.close()
            pool.shutdown()
