"""A real `sixside serve` on loopback, in a home of its own."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass
class Served:
    url: str
    port: int
    key: str
    pid: int


@contextmanager
def server(home=None):
    with tempfile.TemporaryDirectory() as fresh:
        words = [sys.executable, "-m", "sixside", "serve", "--no-browser", "--port", "0"]
        settings = os.environ | {"SIXSIDE_HOME": str(home or fresh)}
        with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=settings) as process:
            try:
                found = next(filter(None, (re.search(r"(\S+:(\d+))/#key=(\S+)", line) for line in process.stdout)))
                yield Served(found[1], int(found[2]), found[3], process.pid)
            finally:
                process.terminate()
