"""Start Sixside from a fresh copy: `python start.py`. Any further words go to the `sixside` command."""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")


def install(extras: str = "") -> None:
    """Put Sixside and what it needs in `.venv`, unless that was done since the project last changed or moved."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Sixside needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    stamp = VENV / f"installed{extras}"
    wanted = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print("Setting Sixside up. This happens once, and needs the internet.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(SCRIPTS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("The set-up failed, for the reason above. Run this again to retry.")
    stamp.write_text(wanted, encoding="utf-8")


if __name__ == "__main__":
    install()
    os.environ["SIXSIDE_COMMAND"] = f"{'py' if os.name == 'nt' else 'python3'} {sys.argv[0]}"
    sixside = subprocess.Popen([str(SCRIPTS / "python"), "-m", "sixside", *(sys.argv[1:] or ["serve"])])
    # Ctrl-C reaches Sixside too, and it has its own goodbye.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(sixside.wait())
