"""Running the kernel on every core. A seed gives the same tally however the fights are shared out."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from math import prod
from queue import SimpleQueue

import numpy as np

from . import layout as at
from .kernel_loading import load
from .layout import Numbers
from .matchup import Arrays

CORES = os.cpu_count() or 1
# Below this, handing work to another thread costs more than it saves.
_SMALLEST_SHARE = 1_000
_THREADS = ThreadPoolExecutor(CORES)


def _table(memory: Numbers, name: str) -> Numbers:
    shape, rest = at.SHAPES[name], memory[at.STARTS[name] :]
    return rest[: prod(shape) or None].reshape(-1, *shape[1:])


def _laid_out(tables: dict[str, Numbers]) -> Numbers:
    memory = np.zeros(at.STARTS["powers"] + tables["powers"].size + at.POWER_COLUMNS, np.int64)
    for name, cells in tables.items():
        _table(memory, name)[tuple(map(slice, cells.shape))] = cells
    return memory


def _tables(arrays: Arrays) -> dict[str, Numbers]:
    changing = {"rows": arrays.rows, "facts": arrays.facts, "intents": arrays.intents}
    tables = changing | {f"first_{name}": cells for name, cells in changing.items()}
    tables |= {"chances": arrays.chances, "friends": arrays.friends, "by_might": at.BY_MIGHT}
    tables["powers"] = np.concatenate([arrays.powers, arrays.impacts])
    return tables | ({"blows": arrays.blows} if arrays.facts[at.ONLY_HP] else {})


def simulate(arrays: Arrays, seed: int, first: int, last: int, threads: int = CORES) -> Numbers:
    """The tally of fights number `first` up to `last`."""
    play_fights, tables = load(), _tables(arrays)
    # Several shares a thread, so that one on a busy core does not keep the rest waiting.
    shares = 1 if threads == 1 else max(1, min(8 * threads, (last - first) // _SMALLEST_SHARE))
    waiting: SimpleQueue[tuple[int, int] | None] = SimpleQueue()
    threads = min(threads, shares)
    for share in (*pairwise(first + (last - first) * n // shares for n in range(shares + 1)), *[None] * threads):
        waiting.put(share)

    def run(_: int) -> Numbers:
        memory = _laid_out(tables)
        while share := waiting.get():
            play_fights(memory, seed % 2**63, *share)
        return _table(memory, "tally")

    tally: Numbers = np.sum(list(_THREADS.map(run, range(threads))) if threads > 1 else [run(0)], axis=0)
    return tally
