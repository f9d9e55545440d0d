"""Start Sixside from a fresh copy: `python start.py`. Any further words go to the `sixside` command."""

import os
import shlex
import shutil
import signal
import sqlite3
import subprocess
import sys
import venv
from contextlib import closing
from pathlib import Path

# An old Python must get this far, so neither this file nor check.py has newer syntax than f-strings.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Sixside needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
_LOCK, _UNFINISHED = VENV / "lock", VENV / "unfinished"


def _project() -> str:
    return (ROOT / "pyproject.toml").read_text(encoding="utf-8")


def _stamp(extras: str) -> tuple[str, str]:
    """The folder and the project that `.venv` was set up for."""
    stamp = VENV / f"installed{extras}"
    folder, _, project = (stamp.read_text(encoding="utf-8") if stamp.exists() else "").partition("\n")
    return folder, project


def _runs() -> bool:
    """It stops running when the Python that it was made from is removed or upgraded."""
    try:
        return not subprocess.run([PYTHON, "-I", "-c", "import pip"], capture_output=True).returncode
    except OSError:
        return False


def _ready(extras: str) -> bool:
    folder, project = _stamp(extras)
    # The game plays from a moved folder, with no internet. The developers' tools have the old folder written in them.
    return project == _project() and (not extras or folder == str(ROOT)) and not _UNFINISHED.exists() and _runs()


def _set_up(extras: str) -> None:
    print("Setting Sixside up. This happens once, and needs the internet.", file=sys.stderr)
    folders = {_stamp(each)[0] for each in ("", "[dev]")} - {""}
    # pip would take a half-written or misplaced package for a good one.
    afresh = _UNFINISHED.exists() or (folders and (folders != {str(ROOT)} or not _runs()))
    _UNFINISHED.touch()
    for old in set(VENV.iterdir()) - {_LOCK, _UNFINISHED} if afresh else ():
        if old.is_dir() and not old.is_symlink():
            shutil.rmtree(old)
        else:
            old.unlink()
    if not _runs():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    failed = subprocess.call(pip, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    # A set-up that worked is worth keeping when pip only could not add to it.
    if not failed or (failed > 0 and folders and not afresh):
        _UNFINISHED.unlink()
    if failed:
        sys.exit("The set-up failed, for the reason above. Run this again to retry.")
    # The workshop's editor is fetched while there is internet. If that fails, it is tried when it is needed.
    subprocess.call([PYTHON, "-P", "-m", "sixside._web.libraries"], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    for each in {"", extras}:
        (VENV / f"installed{each}").write_text(f"{ROOT}\n{_project()}", encoding="utf-8")


def install(extras: str = "") -> None:
    """Put Sixside and what it needs in `.venv`, unless they are there."""
    if _ready(extras):
        return
    try:
        VENV.mkdir(exist_ok=True)
        # Two terminals take turns. SQLite's lock works on every system, and ends with its holder.
        with closing(sqlite3.connect(_LOCK, timeout=3600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if not _ready(extras):
                _set_up(extras)
    except KeyboardInterrupt:
        sys.exit("\nThe set-up was stopped. Run this again to retry.")
    except subprocess.CalledProcessError:
        sys.exit("This Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Cannot set Sixside up in {VENV}: {error}")


if __name__ == "__main__":
    install()
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT / "src"), os.environ.get("PYTHONPATH")]))
    # -P, or a file of the user's in the current folder could be imported in place of a library.
    words = [PYTHON, "-P", "-m", "sixside", *(sys.argv[1:] or ["serve"])]
    if os.name != "nt":
        os.environ["SIXSIDE_COMMAND"] = shlex.join(["python3", sys.argv[0]])
        # Whatever stops this process then stops Sixside.
        os.execv(PYTHON, words)
    os.environ["SIXSIDE_COMMAND"] = subprocess.list2cmdline(["py", sys.argv[0]])
    sixside = subprocess.Popen(words)
    # Ctrl-C reaches Sixside too, and it has its own goodbye.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(sixside.wait())
