"""Getting the kernel. Compiling it is slow, so that can be left to a process which outlives this one."""

import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto

from sixside._engine.rules.errors import SixsideError
from sixside._storage.files.paths import home_folder

_REMEDIES = {
    "win32": "It needs MSVCP140.dll: install Microsoft's Visual C++ Redistributable for x64.",
    "darwin": "On an Intel Mac, it needs Python 3.13 or earlier.",
}
_compiler: subprocess.Popen[bytes] | None = None


class Readiness(Enum):
    READY = auto()
    COMPILING = auto()
    MISSING = auto()


class NoKernel(SixsideError):
    pass


class _NotCompiled(Exception):
    pass


def is_loaded() -> bool:
    return hasattr(sys.modules.get(f"{__package__}.kernel.fights"), "play_fights")


def began_compiling() -> bool:
    return _compiler is not None


def why_missing() -> str:
    return f"Numba did not load. {_REMEDIES.get(sys.platform, 'Install Sixside again.')}"


def load(*, compiling: bool = True) -> Callable[..., None]:
    """Numba takes a second to import, which an exact forecast should not pay."""
    if _compiler:
        _compiler.wait()
    try:
        return _import_kernel() if compiling else _import_if_compiled()
    except (ImportError, OSError) as error:
        raise NoKernel(f"This needs many fights to be simulated, and {why_missing()}") from error


def _import_kernel() -> Callable[..., None]:
    from .kernel.fights import play_fights

    return play_fights


def _import_if_compiled() -> Callable[..., None]:
    from numba.core.event import RecordingListener, install_listener

    class Refusing(RecordingListener):
        def on_start(self, event: object) -> None:
            raise _NotCompiled

    # Numba announces this only for a function that its cache lacks.
    with install_listener("numba:compile", Refusing()):  # type: ignore[no-untyped-call]
        return _import_kernel()


def readiness(*, waiting: bool) -> Readiness:
    """Loads the kernel if it can. Unless `waiting`, one that has yet to be compiled is compiled in the background."""
    global _compiler
    if _compiler and _compiler.poll() is None and not waiting:
        return Readiness.COMPILING
    try:
        # A compiler that has ended may have had nowhere to keep its work. Then it is done again here.
        load(compiling=waiting or began_compiling())
    except NoKernel:
        return Readiness.MISSING
    except _NotCompiled:
        nowhere = subprocess.DEVNULL
        words = [sys.executable, "-P", "-m", __name__]
        _compiler = subprocess.Popen(words, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
        return Readiness.COMPILING
    return Readiness.READY


if __name__ == "__main__":
    from filelock import FileLock

    # Commands that are run meanwhile each start one of these. They take turns, and all but the first find it done.
    turn = FileLock(home_folder() / "kernel.lock")
    with suppress(OSError):
        turn.acquire()
    load()
