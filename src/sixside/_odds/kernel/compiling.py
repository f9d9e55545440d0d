"""How the kernel is compiled and cached."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import TypeAlias, TypeVar, cast

from numba import njit

from sixside._odds import layout
from sixside._odds.layout import Numbers

# Arrays of one, two and four dimensions.
List: TypeAlias = Numbers
Rows: TypeAlias = Numbers
Grid: TypeAlias = Numbers
F = TypeVar("F", bound=Callable[..., object])

# Masking an index with this shows the compiler that it is not negative, which saves a test at every use.
ANYONE = 31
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
    kinds = {"int": "int64", "bool": "boolean", "None": "void", "List": "int64[::1]", "Rows": "int64[:, ::1]"}
    *given, result = (kinds.get(name, "int64[:, :, :, ::1]") for name in function.__annotations__.values())
    options = {"nogil": True, "error_model": "numpy", "forceinline": inline, "_nrt": False}
    options |= dict.fromkeys(("no_cpython_wrapper", "no_cfunc_wrapper"), function.__name__ not in _CALLED_FROM_PYTHON)
    signature = f"{result}({', '.join(given)})"
    # Numba raises these when it has nowhere to keep its cache, or the disk is full.
    with suppress(RuntimeError, OSError):
        return cast(F, njit(signature, cache=True, **options)(function))  # type: ignore[call-overload]
    return cast(F, njit(signature, **options)(function))  # type: ignore[call-overload]
