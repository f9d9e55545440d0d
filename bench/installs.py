"""Fresh installs of the last commit: `.venv/bin/python bench/installs.py PYTHON...`.

Each Python installs it from a wheel and from a git URL, outside the checkout, and uses it. That takes about two minutes
for each. Instead, `--clone` tries the README's two commands, and `--platforms` looks for Windows and macOS wheels.
"""

import argparse
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
import tomllib
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from packaging.requirements import Requirement
from servers import server

ROOT = Path(__file__).resolve().parent.parent
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
PLATFORMS = {
    "win_amd64": {"sys_platform": "win32", "platform_machine": "AMD64"},
    "macosx_14_0_arm64": {"sys_platform": "darwin", "platform_machine": "arm64"},
    "macosx_14_0_x86_64": {"sys_platform": "darwin", "platform_machine": "x86_64"},
}
# macOS and Windows start a process afresh, so all that it is given must be picklable.
SPAWNING = "import multiprocessing as m; m.set_start_method('spawn'); from sixside._cli import main; main()"


def run(*words, typed="", **variables):
    done = subprocess.run(
        words, input=typed, capture_output=True, encoding="utf-8", env=os.environ | variables, timeout=900
    )
    said = done.stdout + done.stderr
    # A file that is opened with no encoding would be misread on Windows.
    assert not done.returncode and not re.search(r"Traceback|sixside.\S+ EncodingWarning", said), f"{words}\n{said}"
    return done.stdout


@contextmanager
def step(name):
    start = time.perf_counter()
    yield
    print(f"  {name}: {time.perf_counter() - start:.1f} s", flush=True)


@contextmanager
def serving(*sixside):
    """A client that has the host's key. Ending the process that was started must end the server."""
    with server(os.environ["SIXSIDE_HOME"], sixside=sixside) as served, served.host() as client:
        yield client
    try:
        httpx.get(served.url, trust_env=False)
    except httpx.ConnectError:
        return
    raise AssertionError("The server outlived its command.")


def use(scripts):
    sixside = scripts / "sixside"
    assert Path(run(scripts / "python", "-c", "import sixside; print(sixside.__file__)")).is_relative_to(scripts.parent)
    with step("plays"):
        assert json.loads(run(sixside, "play", "goblin-caves", "--auto", "--seed", "1", "--json"))["ending"]
        assert "Saved as game 1" in run(sixside, "play", "goblin-caves", "--hero", "Wren", typed="1\n1\n1\n")
    with step("forecasts, the first time"):
        assert "%" in run(sixside, "odds", "fight", "--enemy", "6xorc", "--seed", "0")
    with step("forecasts again"):
        assert "%" in run(sixside, "odds", "fight", "--enemy", "5xorc", "--seed", "0")
    with step("generates, lints and playtests"):
        run(sixside, "generate", "--seed", "7", "--length", "short", "-o", "to night.yaml")
        run(sixside, "new", "Café")
        for adventure in ("to night.yaml", "cafe", "goblin-caves"):
            assert json.loads(run(sixside, "lint", adventure, "--json"))["errors"] == []
        assert not json.loads(run(scripts / "python", "-c", SPAWNING, "playtest", "cafe", "--json"))["stuck"]
    with step("prints"):
        for what in (["adventure", "to night.yaml"], ["hero", "Wren"], ["rules"]):
            run(sixside, "print", *what, "-o", f"{what[0]}.pdf")
            assert Path(f"{what[0]}.pdf").read_bytes().startswith(b"%PDF")
    with step("exports, imports, and publishes with no npm and nothing fetched before"):
        run(sixside, "export", "cafe", "-o", "cafe.zip")
        run(sixside, "import", "cafe.zip")
        # npm needs a shell, and the folder that has one may have an npm too.
        (scripts / "sh").symlink_to("/bin/sh")
        bare = {"PATH": str(scripts), "XDG_CACHE_HOME": str(Path("cache").absolute())}
        run(sixside, "publish", "cafe", "-o", "site", **bare)
        run(scripts / "python", "-c", "from sixside._web.libraries import editor_script; editor_script()", **bare)
        assert any(Path("site").rglob("*.wasm"))
    with step("serves"), serving(sixside) as host:
        for path in ("/", "/static/js/main.js", "/icons.svg", "/fonts/story.ttf", "/fonts/display.ttf"):
            assert host.get(path).raise_for_status().content
        assert host.get("/api/games/1/view").json()["party"][0]["sheet"]["name"] == "Wren"
        text = host.get("/api/adventures/cafe").json()["text"]
        # This one is answered by a worker process.
        host.post("/api/workshop/survey", json={"text": text}).raise_for_status()


def install(python, source):
    with step("installs"):
        run(python, "-m", "venv", "env")
        scripts = Path("env", "Scripts" if os.name == "nt" else "bin").absolute()
        run(scripts / "python", *PIP, "install", source)
    size = sum(path.lstat().st_size for path in scripts.parent.rglob("*"))
    print(f"  takes {size / 1e6:.0f} MB")
    use(scripts)


def interrupt(words, once, how):
    """Signal the whole job, as a terminal does, when a file like `once` appears. This part needs POSIX."""
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True, start_new_session=True) as job:
        while not any(Path().glob(once)):
            assert job.poll() is None, job.stderr.read()
            time.sleep(0.01)
        os.killpg(job.pid, how)
        return job.stderr.read()


def clone(python):
    # With the line ends that Git for Windows asks for.
    run("git", "clone", "--config", "core.autocrlf=true", ROOT, "my gämes")
    start = [python, "my gämes/start.py"]
    with step("is stopped by Ctrl-C, and then killed, in the middle of setting up"):
        said = interrupt(start, "*/.venv/lib/*/site-packages/pip/_internal", signal.SIGINT)
        assert "Run this again" in said and "Traceback" not in said, said
        interrupt(start, "*/.venv/lib/*/site-packages/numpy-*/METADATA", signal.SIGKILL)
    with step("sets up from two terminals at once"), subprocess.Popen([*start, "roll", "d6"]) as other:
        made = run(*start, "new", "Mine")
        assert other.wait() == 0
    with step("prints a command that can be pasted"):
        assert run(python, *shlex.split(made.partition("Check it with: python3 ")[2]))
    with step("starts again"):
        assert "= 4" in run(*start, "roll", "d6", "--dice", "4")
    Path("my gämes").rename("moved here")
    with step("plays and serves after a move, with no package index"):
        assert run(python, "moved here/start.py", "play", "--auto", PIP_NO_INDEX="1")
        with serving(python, "moved here/start.py") as host:
            assert host.get("/api/catalogue").json()["adventures"]
    with step("runs check.py after the move"):
        quick = ["tests/engine/rules/test_notation.py", "tests/browser/test_printing.py", "--numprocesses", "0"]
        assert " passed" in run(python, "moved here/check.py", *quick)
    with step("sets up again when its Python has gone"):
        for link in Path("moved here/.venv/bin").glob("python*"):
            link.unlink()
            link.symlink_to("gone")
        assert "= 4" in run(python, "moved here/start.py", "roll", "d6", "--dice", "4")


def needed_on(platform, version):
    """pip would read each dependency's marker as for this system, so they are read here."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs, system = map(Requirement, project["dependencies"]), PLATFORMS[platform] | {"python_version": version}
    return [f"{need.name}{need.specifier}" for need in needs if not need.marker or need.marker.evaluate(system)]


def download(platform, version, *more):
    """Wheels for another system, into the current folder."""
    words = ["download", "--only-binary=:all:", "--platform", platform, "--python-version", version, *more]
    return subprocess.run([sys.executable, *PIP, *words, *needed_on(platform, version)], capture_output=True, text=True)


def platforms(version):
    for platform in PLATFORMS:
        done = download(platform, version)
        print(f"  {platform}: {done.stderr.splitlines()[-1] if done.returncode else 'every dependency has a wheel'}")


@contextmanager
def elsewhere(title):
    print(title, flush=True)
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(SIXSIDE_HOME=str(Path(folder, "my hôme")), PYTHONWARNDEFAULTENCODING="1")
        try:
            yield
        finally:
            os.chdir(ROOT)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="+", metavar="PYTHON")
    parser.add_argument("--clone", action="store_true")
    parser.add_argument("--platforms", action="store_true", help="Give versions, such as 3.14, in place of Pythons.")
    given = parser.parse_args()
    if given.platforms:
        for version in given.pythons:
            with elsewhere(f"Python {version}, other systems"):
                platforms(version)
        return
    pythons = [run(python, "-c", "import sys; print(sys.executable)").strip() for python in given.pythons]
    url = f"git+{ROOT.as_uri()}"
    with TemporaryDirectory() as built:
        run(sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", built, url)
        (wheel,) = Path(built).glob("*.whl")
        print(f"{wheel.name}: {wheel.stat().st_size / 1e3:.0f} kB")
        for python in pythons:
            version = run(python, "--version").strip()
            if given.clone:
                with elsewhere(f"{version}, a fresh clone"):
                    clone(python)
            for name, source in () if given.clone else (("a wheel", wheel), ("a git URL", url)):
                with elsewhere(f"{version}, from {name}"):
                    install(python, source)


if __name__ == "__main__":
    main()
