"""What printing leaves in a server's memory: `.venv/bin/python bench/booklets.py`. It takes a few minutes."""

from contextlib import suppress
from itertools import product

import psutil
from servers import server

from sixside._storage.files.content import CAMPAIGN

# No two are alike, or Typst would reuse its work.
ORDERS = [
    {"what": "adventure", "adventure": adventure, "rules": rules, "paper": paper}
    for paper, rules, adventure in product(("a4", "letter"), ("d6", "2d6"), CAMPAIGN)
]


def megabytes(served):
    """Of the server and all its workers."""
    total, process = 0, psutil.Process(served.process.pid)
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss
    return total / 1e6


def printing(booklets):
    """The megabytes held before the first booklet, and after each."""
    with server() as served, served.host() as host:
        # It waits behind the loading of the kernel, which is no part of printing.
        question = {"heroes": host.get("/api/lab").json()["ready_made"][0][:1], "squads": [{"name": "orc"}]}
        host.post("/api/lab/fight", json=question).raise_for_status()
        held = [megabytes(served)]
        for order in ORDERS[:booklets]:
            assert host.post("/api/print", json=order).content.startswith(b"%PDF")
            held.append(megabytes(served))
    return held


if __name__ == "__main__":
    before, *after = printing(12)
    print(f"{before:.0f} MB before, {after[-1]:.0f} MB after twelve booklets, and at most {max(after):.0f} MB between")
