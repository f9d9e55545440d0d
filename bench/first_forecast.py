"""The first forecast after installing, against a later one: `.venv/bin/python bench/first_forecast.py`."""

import json
import os
import subprocess
import sys
import tempfile
import time

from filelock import FileLock

ASK = [sys.executable, "-m", "sixside", "odds", "fight", "--enemy", "4xorc", "--enemy", "2xgoblin", "--json"]


def timed(name, env):
    start = time.perf_counter()
    found = json.loads(subprocess.run(ASK, env=env, capture_output=True, check=True).stdout)
    seconds = time.perf_counter() - start
    print(f"{name}: {seconds:.1f} s, {found['fights']:,} fights, margin {found['margin']:.1%}")
    return seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"NUMBA_CACHE_DIR": folder, "SIXSIDE_HOME": folder}
        first, answered = timed("first", env), time.perf_counter()
        with FileLock(f"{folder}/kernel.lock"):
            print(f"compiled {time.perf_counter() - answered:.0f} s later")
        print(f"  first / later: {first / min(timed('later', env) for _ in range(3)):.2f} (wanted: 2 or less)")
