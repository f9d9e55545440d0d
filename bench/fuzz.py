"""Bad input, at length: `.venv/bin/python bench/fuzz.py [parsers] [api] [limits]`, on Linux.

It uses one core, a temporary home and loopback only. Each parser stops at `--count` inputs or after `--seconds`, and
each route gets a 400th of that count. The exit status is 1 if anything raised, hung or answered 500.
"""

import argparse
import os
import re
import resource
import signal
import sys
import time
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from hostile import api, heavy, parsers

from sixside.rules import SixsideError

HANG_SECONDS = 60
MEMORY_CAP = 2 * 2**30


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
            place = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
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
        print(f"{trace[-3000:]}INPUT {case!a}\n")
    return len(faults)


def run_parsers(options):
    signal.signal(signal.SIGALRM, _hung)
    targets = [target for target in parsers.INPUTS if options.only in (None, target.__name__)]
    return sum(fuzz_parser(target, options.count, options.seconds) for target in targets)


def run_api(options):
    faults = 0
    for seat in (seat for seat in api.SEATS if options.only in (None, seat)):
        sound, report = api.fuzz_api(seat, "--max-examples", str(options.count // 400), "--continue-on-failure")
        print(f"API, as the {seat}: {re.search(r'[0-9]+ generated.*', report)[0].strip()}" if sound else report)
        faults += not sound
    return faults


def _bear(case):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(HANG_SECONDS)
    try:
        case()
    except SixsideError:
        os._exit(2)
    except BaseException:
        traceback.print_exc(-3)
        os._exit(1)
    os._exit(0)


def run_limits(options):
    """Each case has a process of its own, so that its memory can be capped and measured."""
    results = []
    for name, case in heavy.HEAVY.items():
        if (options.only or "") in name:
            start, child = time.monotonic(), os.fork() or _bear(case)
            _, status, used = os.wait4(child, 0)
            fate = {0: "done", 2: "refused", -signal.SIGALRM: "HUNG"}.get(os.waitstatus_to_exitcode(status), "FAILED")
            results.append((fate, time.monotonic() - start, used.ru_maxrss / 1000))
            print("{:>8} {:5.1f} s {:5.0f} MB  {}".format(*results[-1], name))
    for fate in dict.fromkeys(result[0] for result in results):
        _, seconds, sizes = zip(*(result for result in results if result[0] == fate), strict=True)
        print(f"{len(seconds)} {fate}: at most {max(seconds):.1f} s and {max(sizes):.0f} MB")
    return sum(fate.isupper() for fate, *_ in results)


def main():
    parts = {"parsers": run_parsers, "api": run_api, "limits": run_limits}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}; all unless given")
    parser.add_argument("--count", type=int, default=20_000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--only", help="one parser, one seat, or the limits whose names hold this")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    with TemporaryDirectory() as home:
        os.environ.update(SIXSIDE_HOME=home, RUST_BACKTRACE="0")
        os.chdir(home)
        sys.exit(bool(sum(parts[part](options) for part in options.parts or parts)))


if __name__ == "__main__":
    main()
