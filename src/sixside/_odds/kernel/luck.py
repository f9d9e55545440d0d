"""Draws of 64 bits, and what they decide."""

from __future__ import annotations

import numpy as np

from sixside._odds import layout as at

from .arenas import Arena
from .compiling import compiled


@compiled
def draw(key: int, number: int) -> int:
    """The `number`th 64 random bits under `key`, by SplitMix64. No draw depends on any other having been made."""
    bits = np.uint64(key) + np.uint64(number + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(bits ^ (bits >> np.uint64(31)))  # type: ignore[return-value]


@compiled
def one_of(bits: int, many: int) -> int:
    return (bits & 0xFFFFFFFF) * many >> 32


@compiled
def reaches(luck: int, limit: int) -> int:
    """1 or 0. A comparison would be compiled to a branch, which luck would mislead half the time."""
    return (limit - 1 - luck) >> 63 & 1


@compiled
def outcome_of(arena: Arena, who: int, whom: int, kind: int, bits: int) -> int:
    luck, outcome = bits >> 32 & 0xFFFFFFFF, 0
    for below in range(at.CRITICAL):
        outcome += luck >= arena.chances[who, whom, kind, below]
    return outcome
