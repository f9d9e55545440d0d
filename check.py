"""Run every check that CI runs: `python check.py`. Any further words go to pytest."""

import os
import shutil
import subprocess
import sys

from start import ROOT, SCRIPTS, install

CHECKS = (
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
    ["pytest", "--numprocesses", "auto", *sys.argv[1:]],
)

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_browser() -> str | None:
    """The Chromium that SIXSIDE_BROWSER names, or one on the path. Without either, tests use Playwright's own."""
    return os.environ.get("SIXSIDE_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)


def install_browser() -> None:
    if not find_browser() and shutil.which("apt-get") and os.geteuid() == 0:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for words in (["update"], ["install", "--yes", "--no-install-recommends", "chromium"]):
            subprocess.call(["apt-get", "-qq", *words], env=quiet, stdout=subprocess.DEVNULL)
    if not find_browser() and subprocess.call([str(SCRIPTS / "playwright"), "install", "chromium"]):
        sys.exit("The tests need Chromium or Chrome. Install one, and if it is not on the path, set SIXSIDE_BROWSER.")


if __name__ == "__main__":
    install("[dev]")
    install_browser()
    failed = [tool for tool, *words in CHECKS if subprocess.call([str(SCRIPTS / tool), *words], cwd=ROOT)]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
