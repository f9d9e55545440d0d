"""Crashes, full disks, read-only folders, damaged files and two programs on one game."""

import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import crashes
import pytest
from servers import AS_A_USER, server
from stories import CAVES, D6, story, warrior

from sixside._session.home import Home
from sixside._storage import database
from sixside._storage.database import StoreError
from sixside._storage.exports import export_game
from sixside._terminal.screen import Screen
from sixside.game import Choose
from sixside.rules import SixsideError, StaleDecision

WAITING = story(
    "hall: {title: Hall, choices: {wait: {do: Wait, text: Tick, gold: 1, again: always}, leave: {do: Leave, go: end}}}"
)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It uses Linux's limits and permissions.")


@pytest.fixture(autouse=True)
def _no_bytecode(monkeypatch):
    """Python 3.11 keeps bytecode that a limit on file size cut short, and no later test could import that module."""
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


def in_a_process(*words, typed="", under=(), program=("-m", "sixside")):
    done = subprocess.run([*under, sys.executable, *program, *words], input=typed, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done


@pytest.fixture
def saved():
    """Game 1 as it is exported, in a home that nothing has open."""
    with closing((home := Home()).database):
        home.roster.add(warrior())
        table = home.start(WAITING, [warrior()], D6, seed=1)
        for _ in range(40):
            table.submit(Choose("wait"))
    return export_game(table.game)


def test_a_killed_server_loses_no_move_and_repeats_none():
    tally, differing = crashes.crash(kills=2)
    assert tally["answered"] >= 2
    assert differing == []


@on_linux
def test_a_full_disk_stops_the_terminal_and_keeps_every_move_that_was_shown(saved, sixside):
    played = in_a_process("resume", typed="wait\n" * 50, under=["prlimit", "--fsize=100000"])
    assert played.returncode == 2
    assert "The disk is full" in played.stderr
    shown = played.stdout.count("Tick")
    assert 40 < shown < 90
    assert sixside("games journal 1").out.count("Tick") == shown


@on_linux
@pytest.mark.parametrize("words", ["games export 1 -o", "backup"])
def test_a_full_disk_leaves_the_file_that_was_to_be_replaced(saved, sixside, words):
    Path("kept").write_text("precious")
    ran = in_a_process(*words.split(), "kept", "--force", under=["prlimit", "--fsize=1000"])
    assert (ran.returncode, ran.stderr[:6]) == (2, "Cannot")
    assert Path("kept").read_text() == "precious"
    assert sorted(path.name for path in Path().iterdir()) == ["home", "kept"]
    assert sixside("games export 1").out == saved


@on_linux
def test_a_server_says_that_the_disk_is_full_and_plays_on_once_it_is_not(saved):
    with server(Home().folder) as served, served.host() as host:

        def wait(largest_file):
            subprocess.run(["prlimit", f"--pid={served.process.pid}", f"--fsize={largest_file}:"], check=True)
            return host.post("/api/games/1/commands", json=order)

        view = host.get("/api/games/1/view").json()
        order = {"command": {"type": "Take", "option": view["deeds"][0]["ways"][0]["option"]}}
        order["decision"] = view["decision"]
        refused = wait(1000)
        assert (refused.status_code, refused.json()["error"]) == (503, "not_saved")
        assert "The disk is full" in refused.json()["message"]
        assert host.get("/api/games/1/view").json() == view
        assert wait("unlimited").json()["gold"] == view["gold"] + 1


@on_linux
@pytest.mark.parametrize("locked", [".", "sixside.db"])
def test_a_read_only_home_can_be_read_and_is_left_as_it_was(saved, locked):
    (path := Home().folder / locked).chmod(0o500)
    played = in_a_process("resume", typed="wait\n", under=AS_A_USER)
    assert played.returncode == 2
    assert "permissions" in played.stderr
    assert in_a_process("games", "export", "1", under=AS_A_USER).stdout == saved
    assert [each.name for each in Home().folder.iterdir()] == ["sixside.db"]
    path.chmod(0o700)


def _spoil(content, luck):
    at = luck.randrange(len(content))
    match luck.choice(["bits", "page", "cut"]):
        case "cut":
            return content[: max(1, at)]
        case "page":
            return content[: at // 4096 * 4096] + bytes(4096) + content[(at // 4096 + 1) * 4096 :]
    spoilt = bytearray(content)
    for _ in range(luck.choice((1, 8))):
        spoilt[luck.randrange(len(content))] ^= 1 << luck.randrange(8)
    return bytes(spoilt)


def test_a_damaged_database_gives_the_true_game_or_a_message_and_is_not_written_to(saved, tmp_path):
    sound, refused = (Home().folder / "sixside.db").read_bytes(), 0
    for seed in range(150):
        shutil.rmtree(folder := tmp_path / "spoilt", ignore_errors=True)
        folder.mkdir()
        (folder / "sixside.db").write_bytes(spoilt := _spoil(sound, Random(seed)))
        home = Home(folder)
        try:
            with closing(home.database):
                home.saves.all()
                assert home.roster.all() in ([], [warrior()])
                table = home.resume(1)
                assert export_game(table.game) == saved
                table.submit(Choose("wait"))
        except SixsideError as error:
            refused += 1
            assert "damaged" in str(error) or "no game 1" in str(error), seed
            assert (folder / "sixside.db").read_bytes() == spoilt, seed
    assert 50 < refused < 150


def test_a_changed_digit_is_noticed_and_spoils_no_other_game(home, sixside):
    for _ in range(2):
        home.start(WAITING, [warrior()], D6).submit(Choose("wait"))
    home.database.rows("UPDATE entries SET entry = replace(entry, ': 1', ': 7') WHERE game = 1 AND number = 1")
    assert "has changed on the disk" in sixside("resume 1").refusal
    assert json.loads(sixside("games export 2").out)["entries"]


def test_programs_that_race_on_one_game_each_get_their_move_or_are_told(saved):
    def play(_):
        made = 0
        with closing((home := Home()).database):
            table = home.resume(1)
            for _ in range(25):
                option = table.game.view().options[0]
                try:
                    table.submit(option.command, option.decision)
                    made += 1
                except StaleDecision:
                    pass
        return made

    with ThreadPoolExecutor(3) as pool:
        made = sum(pool.map(play, range(3)))
    with closing((home := Home()).database):
        assert home.saves.load(1).heroes[0].gold == 40 + made


def test_the_terminal_is_told_when_the_browser_has_moved_first(served, sixside, monkeypatch):
    served.table(heroes=["Wren"])

    def ask(*_, **__):
        monkeypatch.setattr(Screen, "ask", usual)
        served.host.order("Take", option="wren-scout-ahead").raise_for_status()
        return "scout"

    usual = Screen.ask
    monkeypatch.setattr(Screen, "ask", ask)
    assert "moved on in another window" in sixside("resume").text
    assert served.host.get("/api/games/1/journal").text.count("Scout ahead") == 1


def test_a_program_that_keeps_the_database_busy_is_named(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    with closing((home := Home()).database), closing(sqlite3.connect(home.database.path)) as other:
        table = home.start(CAVES, [warrior()], D6)
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="Another program"):
            table.submit(Choose("scout", "Wat"))
        other.rollback()
        table.submit(Choose("scout", "Wat"))


@on_linux
@pytest.mark.parametrize("trouble", [".", "sixside.db", "a full disk"])
def test_an_older_database_that_cannot_be_changed_can_be_read_and_is_left_as_it_was(saved, trouble):
    later = "from sixside._storage.schema import MIGRATIONS; MIGRATIONS.append(('ALTER TABLE games ADD later',)); "
    later += "from sixside._cli import main; main()"
    under, before = ["prlimit", "--fsize=40000"], (Home().folder / "sixside.db").read_bytes()
    if trouble != "a full disk":
        under = AS_A_USER
        (Home().folder / trouble).chmod(0o500)
    assert in_a_process("games", "export", "1", under=under, program=["-c", later]).stdout == saved
    played = in_a_process("resume", typed="wait\n", under=under, program=["-c", later])
    assert (played.returncode, "Nothing was changed" in played.stderr) == (2, True)
    assert (Home().folder / "sixside.db").read_bytes() == before
    Home().folder.chmod(0o700)


def test_a_commit_is_flushed_past_the_drives_own_cache(home):
    assert [home.database.rows(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")] == [[(2,)], [(1,)]]


@on_linux
def test_the_kernel_compiles_with_nowhere_to_keep_it(tmp_path):
    (locked := tmp_path / "locked").mkdir()
    source = "from __future__ import annotations\nfrom sixside._odds.kernel.compiling import compiled\n"
    (locked / "small.py").write_text(source + "@compiled\ndef draw(n: int) -> int:\n    return n + 1\nprint(draw(5))")
    locked.chmod(0o500)
    under = [*AS_A_USER, "env", "-u", "NUMBA_CACHE_DIR", f"HOME={locked}", f"XDG_CACHE_HOME={locked}"]
    assert in_a_process(under=under, program=[locked / "small.py"]).stdout == "6\n"
    locked.chmod(0o700)
