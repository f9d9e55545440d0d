"""How the kernel is compiled and cached."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar, cast

from numba import njit, types

from sixside._odds import layout

from .arenas import ARENA

F = TypeVar("F", bound=Callable[..., object])

_TYPES = {"int": types.int64, "bool": types.boolean, "None": types.void, "Numbers": types.int64[::1], "Arena": ARENA}
_CALLED_FROM_PYTHON = ("draw", "play_fights")
_SOURCES = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
_CONSTANTS = [value for name, value in vars(layout).items() if name.isupper()]
_EDITION = blake2b(repr((_SOURCES, _CONSTANTS)).encode(), digest_size=4).hexdigest()


def compiled(function: F) -> F:
    return _compile(function, inline=True)


def compiled_apart(function: F) -> F:
    """For what is long and has many callers. A copy in each would take minutes to compile."""
    return _compile(function, inline=False)


def _compile(function: F, *, inline: bool) -> F:
    """Compile for the annotated types alone. Left to itself, Numba compiles again for each constant argument.

    Nothing here allocates, so reference counting is off: it would cost more than the fight.
    """
    # Numba's cache notices changes only to a function's own file. It goes by this name, which follows all the rest.
    function.__qualname__ += f"_{_EDITION}"
    *given, result = (_TYPES[name] for name in function.__annotations__.values())
    options = {"nogil": True, "error_model": "numpy", "forceinline": inline, "_nrt": False}
    options |= dict.fromkeys(("no_cpython_wrapper", "no_cfunc_wrapper"), function.__name__ not in _CALLED_FROM_PYTHON)
    signature = result(*given)
    # Numba raises these when it has nowhere to keep its cache, or the disk is full.
    with suppress(RuntimeError, OSError):
        return cast(F, njit(signature, cache=True, **options)(function))  # type: ignore[call-overload]
    return cast(F, njit(signature, **options)(function))  # type: ignore[call-overload]
