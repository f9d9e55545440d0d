"""Running the kernel on every core. A seed gives the same tally however the fights are shared out."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np

from sixside._engine.rules.errors import SixsideError

from . import layout as at
from .matchup import Arrays, Numbers

CORES = os.cpu_count() or 1
# Below this, handing work to another thread costs more than it saves.
_SMALLEST_SHARE = 1_000
_THREADS = ThreadPoolExecutor(CORES)
_REMEDIES = {
    "win32": "It needs MSVCP140.dll: install Microsoft's Visual C++ Redistributable for x64.",
    "darwin": "On an Intel Mac, it needs Python 3.13 or earlier.",
}


def _padded(like: Numbers) -> Numbers:
    """A copy with room on each side, so that two threads never write to one cache line."""
    room = np.zeros(like.size + 32, np.int64)[16:-16].reshape(like.shape)
    room[...] = like
    return room


def is_ready() -> bool:
    return hasattr(sys.modules.get(f"{__package__}.kernel.fights"), "play_fights")


def simulate(arrays: Arrays, seed: int, first: int, last: int, threads: int = CORES) -> Numbers:
    """The tally of fights number `first` up to `last`."""
    # Numba takes a second to load, which an exact forecast should not pay.
    try:
        from .kernel.fights import play_fights
    except (ImportError, OSError) as error:
        remedy = _REMEDIES.get(sys.platform, "Install Sixside again.")
        raise SixsideError(f"This needs fights to be simulated, and Numba did not load. {remedy}") from error

    given = arrays.rows, arrays.facts, arrays.limits, arrays.packs, arrays.bolts, arrays.blows

    def run(share: tuple[int, int]) -> Numbers:
        lists = [_padded(np.zeros(64, np.int64)) for _ in range(3)]
        tally = _padded(np.zeros(at.TALLY_SIZE, np.int64))
        standing, order, speeds = lists
        play_fights(
            *given, _padded(arrays.rows), _padded(arrays.facts), standing, order, speeds, tally, seed % 2**63, *share
        )
        return tally

    # Several shares a thread, so that one on a busy core does not keep the rest waiting.
    shares = 1 if threads == 1 else max(1, min(8 * threads, (last - first) // _SMALLEST_SHARE))
    bounds = list(pairwise(first + (last - first) * share // shares for share in range(shares + 1)))
    tally: Numbers = np.sum(list(_THREADS.map(run, bounds)) if shares > 1 else [run(bounds[0])], axis=0)
    return tally
