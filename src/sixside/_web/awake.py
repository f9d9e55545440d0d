"""Keeping the host's computer from dozing off while others play on it. Its screen may still go dark."""

import threading

from wakepy import keep

# Counted from the last move, so that a forgotten tab does not run a battery down.
AWAKE_SECONDS = 1800


class Awake:
    def __init__(self) -> None:
        self._moved = threading.Event()

    def prolong(self) -> None:
        self._moved.set()

    def keep(self) -> None:
        """It never returns, and asking the system can be slow, so it needs a thread of its own."""
        while self._moved.wait():
            with keep.running(on_fail="pass"):
                while self._moved.wait(AWAKE_SECONDS):
                    self._moved.clear()
