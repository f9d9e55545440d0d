"""What import-linter cannot see: what an import loads when it runs, and who reads a game's insides."""

import re
import subprocess
import sys
from pathlib import Path

import sixside

SOURCE = Path(sixside.__file__).parent
BELOW_THE_FACES = ("_session", "_odds", "_storage", "_text", "_engine")
HEAVY = ("fastapi", "starlette", "uvicorn", "numba", "typst")


def import_without_heavy_libraries(files):
    modules = [".".join(("sixside", *file.relative_to(SOURCE).with_suffix("").parts)) for file in files]
    script = f"import sys; sys.modules.update(dict.fromkeys({HEAVY})); import {', '.join(modules)}"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr


def test_all_from_the_session_down_imports_without_a_server_numba_or_typst():
    files = [file for package in BELOW_THE_FACES for file in (SOURCE / package).rglob("[!_]*.py")]
    assert import_without_heavy_libraries(file for file in files if file.parent.name != "kernel") == ""
    assert "numba" in import_without_heavy_libraries([SOURCE / "_odds/kernel/fights.py"])


def test_only_the_engine_reads_a_games_private_fields():
    reading = re.compile(r"(?<!self)\._(state|log|seed)\b")
    readers = {
        file.relative_to(SOURCE).parts[0] for file in SOURCE.rglob("*.py") if reading.search(file.read_text("utf-8"))
    }
    assert readers == {"_engine"}
