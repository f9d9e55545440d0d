"""Run every check that CI runs: `python check.py`. Any further words go to pytest."""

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

if __name__ == "__main__":
    install("[dev]")
    failed = [tool for tool, *words in CHECKS if subprocess.call([str(SCRIPTS / tool), *words], cwd=ROOT)]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
