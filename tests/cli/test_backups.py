import gc
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from sixside._session.home import Home
from sixside._storage import backups
from sixside._storage.database import Database


@pytest.fixture
def sixside(sixside):
    """A command's process would end, and so close the database."""

    def run(*words):
        ran = sixside(*words)
        gc.collect()
        return ran

    gc.freeze()
    yield run
    gc.unfreeze()


@pytest.fixture
def packed(sixside):
    sixside("play --auto --save --seed 1")
    sixside("heroes new Zoë mage:1,2,4,1")
    sixside("new Café")
    assert sixside("backup all.zip").text == "Backed up 1 game, 1 hero and 1 file to all.zip."
    return Path("all.zip")


def everything(sixside):
    files = {path.name: path.read_bytes() for path in Home().folder.glob("adventures/*")}
    return sixside("games export 1").json, sixside("games --json").json, sixside("heroes --json").json, files


def test_a_backup_brings_everything_back_on_a_new_computer(sixside, packed):
    before = everything(sixside)
    shutil.rmtree(Home().folder)
    assert sixside("restore all.zip").text == "Restored 1 game, 1 hero and 1 file."
    assert everything(sixside) == before


def test_restoring_sets_aside_a_whole_home(sixside, packed, monkeypatch):
    before = everything(sixside)
    sixside("play --auto --save --seed 2")
    sixside("new Later")
    later = everything(sixside)
    aside = sixside("restore all.zip --json").json["set_aside"]
    assert everything(sixside) == before
    monkeypatch.setenv("SIXSIDE_HOME", aside)
    assert everything(sixside) == later


def test_a_backup_replaces_a_ruined_database_and_is_not_made_from_one(sixside, packed):
    before, kept = everything(sixside), packed.read_bytes()
    (Home().folder / "sixside.db").write_bytes(b"ruin" * 2000)
    assert "damaged" in sixside("backup all.zip --force").refusal
    assert packed.read_bytes() == kept
    sixside("restore all.zip")
    assert everything(sixside) == before


def test_a_backup_names_a_game_that_is_already_damaged(sixside, packed):
    with closing(Database(Home().folder)) as database:
        database.write("UPDATE entries SET entry = entry || ' ' WHERE number = 2")
    assert sixside("backup --json").json["damaged"] == ["game 1"]


def test_a_backup_made_during_play_holds_a_moment_of_it_with_everyone_seated(served, sixside, tmp_path):
    wren = served.join(served.table(human_gm=True), "Wren")
    served.host.order("Begin")
    with ThreadPoolExecutor(1) as pool:
        telling = pool.submit(lambda: [served.host.order("Tell", text=f"Line {n}").status_code for n in range(40)])
        while len(wren.view()["story"]["lines"]) < 10:
            pass
        sixside("backup live.zip")
        assert set(telling.result()) == {200}
    assert "Sixside is running" in sixside("restore live.zip").refusal
    backups.restore(tmp_path / "other", Path("live.zip"))
    with closing((copy := Home(tmp_path / "other")).database), closing((live := Home()).database):
        entries = copy.saves.load(1)._log.entries
        assert len(entries) > 5
        assert live.saves.load(1)._log.entries[: len(entries)] == entries
        for table in ("seatings", "settings"):
            assert copy.database.rows(f"SELECT * FROM {table}") == live.database.rows(f"SELECT * FROM {table}")


def repack(packed, **changes):
    with ZipFile(packed) as old:
        members = {name: old.read(name) for name in old.namelist()} | changes
    with ZipFile(packed, "w") as new:
        for name, content in members.items():
            new.writestr(name, content)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda packed: packed.write_bytes(packed.read_bytes()[:-100]), "damaged"),
        (
            lambda packed: packed.write_bytes(packed.read_bytes()[:500] + bytes(9) + packed.read_bytes()[509:]),
            "damaged",
        ),
        (lambda packed: repack(packed, **{"sixside.db": "ruin" * 2000}), "damaged"),
        (lambda packed: repack(packed, **{"sixside.db": ""}), "damaged"),
        (lambda packed: repack(packed, **{"sixside.json": json.dumps({"sixside": "backup", "format": 9})}), "Update"),
        (lambda packed: repack(packed, **{str(n): "" for n in range(backups.MAX_BACKUP_FILES)}), "too large"),
        (lambda packed: ZipFile(packed, "w").close(), "not a Sixside backup"),
        (Path.unlink, "No such file"),
    ],
    ids=["cut short", "overwritten", "no database", "empty database", "newer", "huge", "another zip", "missing"],
)
def test_a_bad_backup_changes_nothing(sixside, packed, spoil, cause):
    before, names = everything(sixside), sorted(Home().folder.iterdir())
    spoil(packed)
    assert cause in sixside("restore all.zip").refusal
    assert (everything(sixside), sorted(Home().folder.iterdir())) == (before, names)


def test_a_backup_cannot_write_outside_the_home(sixside, packed, tmp_path):
    repack(packed, **{"adventures/../../../stray": "x", "../stray": "x", f"{tmp_path}/stray": "x"})
    sixside("restore all.zip")
    assert list(tmp_path.rglob("stray")) == [Home().folder / "adventures/stray"]


def test_an_empty_home_is_not_passed_off_as_a_backup(sixside):
    assert "nothing to back up" in sixside("backup").refusal
    assert list(Path().iterdir()) == []
