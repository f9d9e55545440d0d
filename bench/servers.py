"""A real `sixside serve` on loopback, in a home of its own."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

ROOT = Path(__file__).parent.parent
FIRST_RELEASE = "20e99ce"
# Put before a command. Root may write anywhere, unless it gives that up.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if sys.platform == "linux" and os.geteuid() == 0 else []


@dataclass
class Served:
    url: str
    port: int
    key: str
    process: subprocess.Popen

    def host(self):
        headers = {"Authorization": f"Bearer {self.key}"}
        return httpx.Client(base_url=self.url, headers=headers, trust_env=False, timeout=300)


def sixside_in(tree):
    return "env", f"PYTHONPATH={tree / 'src'}", sys.executable, "-m", "sixside"


@contextmanager
def tree_at(commit):
    """An earlier commit's source, in a folder."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit, "src"], cwd=ROOT, check=True, capture_output=True)
        subprocess.run(["tar", "-xC", folder], input=archive.stdout, check=True)
        yield Path(folder)


def launch(home, *options, port=0, sixside=(sys.executable, "-m", "sixside")):
    words = [*sixside, "serve", "--no-browser", "--port", str(port), *options]
    # Python tidies up after a killed server, and would say so each time.
    settings = {"SIXSIDE_HOME": str(home), "PYTHONWARNINGS": "ignore:resource_tracker"}
    return subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=os.environ | settings)


@contextmanager
def server(home=None, *options, **how):
    with tempfile.TemporaryDirectory() as fresh, launch(home or fresh, *options, **how) as process:
        try:
            found = next(filter(None, (re.search(r"(\S+:(\d+))/#key=(\S+)", line) for line in process.stdout)))
            yield Served(found[1], int(found[2]), found[3], process)
        finally:
            process.terminate()
