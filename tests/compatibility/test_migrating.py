"""The first release's database is copied before it is changed, and a kill at any step of the change loses nothing."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from zipfile import ZipFile

from compatibility.samples import FOLDERS

from sixside._session.campaigns import begin_campaign
from sixside._session.home import Home
from sixside._storage.schema import MIGRATIONS

DYING = """
import os, pathlib, sqlite3, sys
from sixside._storage.database import Database

connect, left = sqlite3.connect, int(sys.argv[2])

def count(statement):
    global left
    if statement.startswith(("CREATE", "PRAGMA user_version=", "BEGIN IMMEDIATE", "COMMIT")) and (left := left - 1) < 0:
        os._exit(9)

def watched(*given, **named):
    connection = connect(*given, **named)
    connection.set_trace_callback(count)
    return connection

sqlite3.connect = watched
Database(pathlib.Path(sys.argv[1]))
"""


def rows(path):
    with closing(sqlite3.connect(path)) as database:
        tables = ("games", "setups", "entries", "heroes", "loans", "seatings", "settings")
        return [database.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


def version(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def test_a_kill_before_each_statement_leaves_the_old_database_and_the_next_start_finishes_the_job(tmp_path):
    with ZipFile(FOLDERS[0] / "backup.zip") as backup:
        backup.extract("sixside.db", tmp_path)
    path = tmp_path / "sixside.db"
    before, kills = rows(path), 0
    while subprocess.run([sys.executable, "-c", DYING, tmp_path, str(kills)]).returncode == 9:
        kills += 1
        assert (version(path), rows(path)) == (1, before)
    assert kills > sum(map(len, MIGRATIONS[1:]))
    assert (version(path), rows(path)) == (len(MIGRATIONS), before)
    assert (version(tmp_path / "sixside.v1.db"), rows(tmp_path / "sixside.v1.db")) == (1, before)
    with closing(home := Home(tmp_path)):
        home.database.require_sound()
        game = next(save.id for save in home.saves.all() if home.saves.keeps_heroes(save.id))
        assert begin_campaign(home, "Old friends", game).game == game
