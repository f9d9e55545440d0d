"""Bad input, at length: `.venv/bin/python bench/fuzz.py [parsers] [api] [limits]`, on Linux.

It uses one core, a temporary home and loopback only. Each parser, and each seat's turn at the API, stops at `--count`
inputs or after `--seconds`. The exit status is 1 if anything raised, hung or answered 500.
"""

import argparse
import os
import signal
import sys
import time
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from hostile import parsers

HANG_SECONDS = 20


class Hang(Exception):
    pass


def _hung(*_):
    raise Hang


def fuzz_parser(target, count, seconds):
    """It carries on after a fault, and shows one input for each place that raised."""
    faults, times, end = {}, [], time.monotonic() + seconds

    def watched(attempt, case):
        start = time.process_time()
        signal.alarm(HANG_SECONDS)
        try:
            attempt(case)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            faults.setdefault((place.filename, place.lineno), (traceback.format_exc(-4), case))
        finally:
            signal.alarm(0)
        times.append(time.process_time() - start)

    accepted = 0
    while len(times) < count and time.monotonic() < end:
        accepted += parsers.fuzz(target, min(200, count - len(times)), derandomize=False, around=watched)["accepted"]
    print(
        f"{target.__name__}: {len(times):,} inputs, {accepted:,} accepted, slowest {max(times):.2f} s, "
        f"{len(faults)} faults"
    )
    for trace, case in faults.values():
        print(f"{trace[-1500:]}INPUT {case!a}\n")
    return len(faults)


def run_parsers(options):
    signal.signal(signal.SIGALRM, _hung)
    targets = [target for target in parsers.INPUTS if options.only in (None, target.__name__)]
    return sum(fuzz_parser(target, options.count, options.seconds) for target in targets)


def main():
    parts = {"parsers": run_parsers}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}; all unless given")
    parser.add_argument("--count", type=int, default=20_000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--only", help="one parser, one seat, or the limits whose names hold this")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    with TemporaryDirectory() as home:
        os.environ["SIXSIDE_HOME"] = home
        sys.exit(bool(sum(parts[part](options) for part in options.parts or parts)))


if __name__ == "__main__":
    main()
