"""Running the kernel on every core. A seed gives the same tally however the fights are shared out."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np

from . import layout as at
from .kernel_loading import load
from .layout import Numbers
from .matchup import Arrays

CORES = os.cpu_count() or 1
# Below this, handing work to another thread costs more than it saves.
_SMALLEST_SHARE = 1_000
_THREADS = ThreadPoolExecutor(CORES)


def _padded(like: Numbers) -> Numbers:
    """A copy with room on each side, so that two threads never write to one cache line."""
    room = np.zeros(like.size + 32, np.int64)[16:-16].reshape(like.shape)
    room[...] = like
    return room


def simulate(arrays: Arrays, seed: int, first: int, last: int, threads: int = CORES) -> Numbers:
    """The tally of fights number `first` up to `last`."""
    play_fights = load()
    chances, blows = arrays.chances, arrays.blows

    def run(share: tuple[int, int]) -> Numbers:
        lists = [_padded(np.zeros(64, np.int64)) for _ in range(3)]
        tally = _padded(np.zeros(at.TALLY_SIZE, np.int64))
        standing, order, speeds = lists
        given = arrays.rows, arrays.facts, chances, _padded(arrays.powers), arrays.impacts, blows
        play_fights(
            *given, _padded(arrays.rows), _padded(arrays.facts), standing, order, speeds, tally, seed % 2**63, *share
        )
        return tally

    # Several shares a thread, so that one on a busy core does not keep the rest waiting.
    shares = 1 if threads == 1 else max(1, min(8 * threads, (last - first) // _SMALLEST_SHARE))
    bounds = list(pairwise(first + (last - first) * share // shares for share in range(shares + 1)))
    tally: Numbers = np.sum(list(_THREADS.map(run, bounds)) if shares > 1 else [run(bounds[0])], axis=0)
    return tally
