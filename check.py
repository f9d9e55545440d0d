"""Run every check that CI runs: `python check.py`. Any further words go to pytest."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from start import PYTHON, ROOT, SCRIPTS, install

# npx fetches it the first time, into npm's own cache.
BIOME = ["npx", "--yes", "--prefer-offline", "--no-update-notifier", "@biomejs/biome@2.6.11"]
LINTERS = (
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
    [*BIOME, "lint", "--error-on-warnings"],
)
# One more than there are cores, since a test in the browser spends much of its time waiting.
TESTS = ["pytest", "--numprocesses", str((os.cpu_count() or 1) + 1), "--dist", "worksteal", *sys.argv[1:]]

# The headless shell draws no windows, and so takes a third less time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_browser() -> str | None:
    """The Chromium that SIXSIDE_BROWSER names, or one on the path. Without either, tests use Playwright's own."""
    return os.environ.get("SIXSIDE_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)


def apt(*words: str, folder: str | None = None) -> None:
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.call(["apt-get", "-qq", *words], cwd=folder, env=quiet, stdout=subprocess.DEVNULL)


def unpack_nginx() -> None:
    """Installing its package would start a web server."""
    with TemporaryDirectory() as folder:
        apt("download", "-o", "APT::Sandbox::User=root", "nginx", folder=folder)
        for package in Path(folder).glob("*.deb"):
            subprocess.call(["dpkg-deb", "--extract", package, folder])
        for program in Path(folder).glob("usr/sbin/nginx"):
            shutil.copy(program, SCRIPTS)


def install_programs() -> None:
    """A browser, `ip` for the test that makes a network of its own, and nginx to stand in front of a tunnel."""
    missing = [name for name, found in ((BROWSERS[0], find_browser()), ("iproute2", shutil.which("ip"))) if not found]
    has_nginx = shutil.which("nginx") or (SCRIPTS / "nginx").exists()
    if sys.platform == "linux" and (missing or not has_nginx) and shutil.which("apt-get") and os.geteuid() == 0:
        apt("update")
        apt("install", "--yes", "--no-install-recommends", *missing)
        if not has_nginx:
            unpack_nginx()
    if not find_browser() and subprocess.call([str(SCRIPTS / "playwright"), "install", "chromium"]):
        sys.exit("The tests need Chromium or Chrome. Install one, and if it is not on the path, set SIXSIDE_BROWSER.")


def failures(*checks: list[str]) -> list[str]:
    # Biome is started by the `node` on the path.
    tools = os.environ | {"PATH": os.pathsep.join([str(SCRIPTS), *os.get_exec_path()])}
    # The tests start hundreds of processes, and each would compile Sixside again.
    tools.pop("PYTHONDONTWRITEBYTECODE", None)
    return [tool for tool, *words in checks if subprocess.call([str(SCRIPTS / tool), *words], cwd=ROOT, env=tools)]


if __name__ == "__main__":
    install("[dev]")
    # The forecast kernel is compiled meanwhile, so that the tests' many processes do not each begin it.
    with subprocess.Popen([PYTHON, "-c", "import sixside._odds.kernel.fights"]):
        install_programs()
        failed = failures(*LINTERS)
    failed += failures(TESTS)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
