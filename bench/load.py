"""A club's worth of tables on one server: `.venv/bin/python bench/load.py [TABLES [SECONDS [RATE...]]]`.

It needs Linux, stays on loopback, and stops by itself. RATE is the moves a second at each table. At each, the first
release and today's code take turns, and clients reach each as its own pages do.
"""

import asyncio
import gc
import os
import resource
import sys
import time
from itertools import product
from pathlib import Path
from random import Random
from statistics import quantiles

from club import Client, SocketClient, Table
from servers import FIRST_RELEASE, server, sixside_in, tree_at


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def stolen_seconds():
    """A virtual machine is sometimes kept waiting for its processors, which spoils a run."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


async def keep_time(table, start, seconds, rate):
    """A move is timed from when it was due, so a server that falls behind cannot hide it."""
    waits = []
    for due in (start + move / rate for move in range(int(seconds * rate))):
        await asyncio.sleep(due - time.perf_counter())
        waits.append(await table.act() - due)
        if time.perf_counter() > start + seconds + 5:
            break
    return waits


async def measure(name, served, tables, seconds, rate):
    luck, start, before = Random(0), time.perf_counter() + 0.5, cpu_seconds(served.process.pid)
    stolen = stolen_seconds()
    each = await asyncio.gather(*(keep_time(table, start + luck.random() / rate, seconds, rate) for table in tables))
    waits, busy = [wait * 1000 for waits in each for wait in waits], cpu_seconds(served.process.pid) - before
    marks = quantiles(waits, n=100)
    print(
        f"{name}, {len(tables)} tables, {len(tables) * rate:.0f} moves a second: {len(waits):,} moves, "
        f"{sum(wait <= 100 for wait in waits) / len(waits):.2%} seen by all within 100 ms (wanted: 99%); "
        f"median {marks[49]:.0f} ms, 99th {marks[98]:.0f}, worst {max(waits):.0f}; "
        f"{busy / len(waits) * 1000:.2f} ms of the server's CPU a move; {stolen_seconds() - stolen:.1f} s stolen; "
        f"{megabytes(served.process.pid):.0f} MB",
        flush=True,
    )


async def evening(name, served, client, count, seconds, rate):
    tables = [Table(served.port, served.key, number, client) for number in range(count)]
    for number, table in enumerate(tables):
        await table.open(moves=number * 7 % 60)
    await measure(name, served, tables, seconds, rate)
    for table in tables:
        await table.close()
    return sum(table.faults for table in tables)


def main(count=200, seconds=60, *rates):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    # A pause here would be counted against the server.
    gc.disable()
    lost = 0
    with tree_at(FIRST_RELEASE) as old:
        turns = (FIRST_RELEASE, {"sixside": sixside_in(old)}, Client), ("Today", {}, SocketClient)
        for rate, (name, how, client) in product(map(float, rates or [1]), turns):
            with server(**how) as served:
                lost += asyncio.run(evening(name, served, client, int(count), min(float(seconds), 600), rate))
            gc.collect()
    print(f"No request was refused, and {lost or 'no'} updates were lost.")
    return lost


if __name__ == "__main__":
    sys.exit(bool(main(*sys.argv[1:])))
