"""The last commit, started as the README says for Windows, under Wine: `.venv/bin/python bench/wine.py python.exe`.

It needs Debian's `wine`, `wine64` and `binutils`, and a Python 3.11 for Windows: later ones crash Wine 8.
`CONDA_OVERRIDE_WIN=10 micromamba create -p DIR --platform win-64 -c conda-forge python=3.11` gives DIR/python.exe.
To keep the output, pipe it: Python under Wine cannot start with a file for a stream.
"""

import json
import os
import socket
import struct
import subprocess
import sys
from contextlib import chdir, contextmanager
from pathlib import Path

from installs import ROOT, download, elsewhere, step
from servers import server
from websockets.sync.client import connect

# What pip would fetch for itself on Windows: Sixside's builder, and click's colours.
ALSO_NEEDED = ("hatchling", "editables", "colorama")
# Libraries that are written in Rust call this. Windows has it, and Wine 8 has only an older name for the same thing.
RANDOM_BYTES = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def run(*words, typed="", status=0):
    done = subprocess.run(words, input=typed, capture_output=True, encoding="utf-8", errors="replace", timeout=900)
    said = done.stdout + done.stderr
    assert done.returncode == status and "Traceback" not in said, f"{words}\n{said}"
    return said


@contextmanager
def windows():
    """A Wine of its own, whose pip installs from a folder. Ending it ends all that it runs."""
    (wheels := Path("wheels").absolute()).mkdir()
    with chdir(wheels):
        download("win_amd64", "3.11", *ALSO_NEEDED).check_returncode()
    os.environ.pop("PYTHONPATH", None)
    os.environ.pop("PYTHONWARNDEFAULTENCODING")
    os.environ.update(WINEPREFIX=str(Path("wine").absolute()), WINEDEBUG="-all", SIXSIDE_HOME="C:\\my hôme")
    # NumPy needs more than Wine's C library has, and conda-forge puts Microsoft's beside Python.
    os.environ["WINEDLLOVERRIDES"] = "ucrtbase=n,b;winedbg.exe=d"
    os.environ.update({name: "" for name in os.environ if name.startswith("PIP_")})
    os.environ.update(PIP_NO_INDEX="1", PIP_FIND_LINKS=f"Z:{wheels}")
    try:
        # Wine's own processes are started now, or they would hold the first command's pipes open.
        Path("wine").mkdir()
        for words in (["wineserver", "--persistent"], ["winecfg", "-v", "win10"]):
            subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        Path("random.def").write_text(RANDOM_BYTES, encoding="ascii")
        library = "wine/drive_c/windows/system32/bcryptprimitives.dll"
        run("ld", "-m", "i386pep", "--shared", "--entry", "0", "random.def", "-o", library)
        yield
    finally:
        subprocess.run(["wineserver", "--kill"])


def hang_up_on(port):
    with socket.create_connection(("127.0.0.1", port)) as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def move_on_a_socket(served):
    address = f"ws://127.0.0.1:{served.port}/api/games/1/socket"
    with connect(address, subprotocols=["sixside", f"token.{served.key}"], proxy=None) as line:
        decision = json.loads(line.recv(30))["view"]["decision"]
        line.send(json.dumps({"command": {"type": "Chat", "text": "Again"}, "decision": decision}))
        assert next(said["answer"] for said in map(json.loads, line) if "answer" in said)["refusal"] is None


def serve(sixside):
    with server(os.environ["SIXSIDE_HOME"], sixside=sixside) as served, served.host() as host:
        with step("serves pages, a move and a PDF"):
            assert host.get("/static/js/main.js").headers["content-type"].startswith("text/javascript")
            order = {"command": {"type": "Chat", "text": "Hello"}}
            order["decision"] = host.get("/api/games/1/view").json()["decision"]
            assert "Hello" in host.post("/api/games/1/commands", json=order).raise_for_status().text
            assert host.post("/api/print", json={"what": "rules"}).content.startswith(b"%PDF")
        with step("takes a move on a WebSocket"):
            move_on_a_socket(served)
        with step("shares, and stops sharing"):
            for lan in (True, False):
                assert host.put("/api/sharing", json={"lan": lan}).json()["lan"] is lan
        with step("outlasts 200 visitors who hang up at once, and holds 600 who stay"):
            for _ in range(200):
                hang_up_on(served.port)
            lines = [socket.create_connection(("127.0.0.1", served.port), 30) for _ in range(600)]
            for line in lines:
                line.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            for line in lines:
                with line:
                    assert line.recv(12).endswith(b"200")
        with step("refuses a second server"):
            assert f"127.0.0.1:{served.port}" in run(*sixside, "serve", "--no-browser", "--port", "0", status=2)
        subprocess.run(["wineserver", "--kill"], check=True)
    with step("serves again after a kill"), server(os.environ["SIXSIDE_HOME"], sixside=sixside) as served:
        story = served.host().get("/api/games/1/view").text
        assert "Hello" in story and "Again" in story


def use(python):
    run("git", "clone", "--config", "core.autocrlf=true", ROOT, "my games")
    sixside = ("wine", python, "my games/start.py")
    with step("sets up, and rolls"):
        assert "= 4" in run(*sixside, "roll", "d6", "--dice", "4")
    with step("plays"):
        assert json.loads(run(*sixside, "play", "goblin-caves", "--auto", "--seed", "1", "--json"))["ending"]
        assert "Saved as game 1" in run(*sixside, "play", "goblin-caves", "--hero", "Wren", typed="1\n1\n1\n")
    with step("begins an adventure, and lints it"):
        run(*sixside, "new", "Café")
        assert json.loads(run(*sixside, "lint", "cafe", "--json"))["errors"] == []
    with step("exports it, imports that and a Twine story, and plays under a new pack"):
        run(*sixside, "export", "cafe", "-o", "cafe.zip")
        run(*sixside, "import", "cafe.zip")
        Path("door.twee").write_text(":: Start\nZoë knocks. [[In]]\n\n:: In\nTea.", encoding="utf-8", newline="\r\n")
        run(*sixside, "import", "door.twee", "-o", "door.yaml")
        run(*sixside, "packs", "new", "Bards")
        assert json.loads(run(*sixside, "play", "door.yaml", "--pack", "bards", "--auto", "--json"))["ending"]
    with step("simulates a fight"):
        assert "%" in run(*sixside, "odds", "fight", "--enemy", "6xorc", "--seed", "0")
    serve(sixside)


if __name__ == "__main__":
    windows_python = Path(sys.argv[1]).absolute()
    with elsewhere(subprocess.run(["wine", "--version"], capture_output=True, text=True).stdout.strip()), windows():
        use(windows_python)
