"""Which entries of a changed list or mapping were there before."""

from collections.abc import Sequence


def origins(old: Sequence[object], new: Sequence[object]) -> list[int | None]:
    """For each of `new`, its position in `old`. Those that equal none are paired with those left over, in order."""
    free: dict[str, list[int]] = {}
    for at, each in enumerate(old):
        free.setdefault(repr(each), []).append(at)
    found = [same.pop(0) if (same := free.get(repr(each))) else None for each in new]
    left = iter(sorted(at for same in free.values() for at in same))
    return [next(left, None) if at is None else at for at in found]
