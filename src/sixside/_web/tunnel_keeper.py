"""A script that runs a program for as long as its own input stays open, which is as long as the server lives."""

import ctypes
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import psutil

_PR_SET_PDEATHSIG = 1


def _die_with_the_keeper() -> None:
    """Only Linux can promise this, for when the keeper is killed too."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def keep(words: list[str]) -> None:
    prepare = _die_with_the_keeper if sys.platform == "linux" else None
    program = psutil.Popen(words, stdin=subprocess.DEVNULL, preexec_fn=prepare)

    def end_with_the_server() -> None:
        # Unbuffered, or Python could not shut down while this thread waits.
        with open(0, "rb", buffering=0) as lifeline:
            lifeline.read()
        # Asked politely, cloudflared goes on serving for half a minute. A package manager may have wrapped it.
        with suppress(psutil.Error):
            for process in (*program.children(recursive=True), program):
                with suppress(psutil.Error):
                    process.kill()

    threading.Thread(target=end_with_the_server, daemon=True).start()
    program.wait()


if __name__ == "__main__":
    try:
        keep(sys.argv[1:])
    except OSError as error:
        sys.exit(f"It could not be run: {error.strerror}.")
