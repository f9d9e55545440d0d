"""A game opened from its bookmark is the game that its whole log gives, with the same story."""

from random import Random

import pytest
from hostile.monkey import monkey_about
from hostile.parsers import EVERYTHING
from stories import D6, TABLE, story, warrior

from sixside._store import records
from sixside._store.records import Damaged
from sixside._table import bookmarks, table
from sixside._wording.narrator import Narrator
from sixside.game import Choose, Undo, export_game, read_adventure

WELL = story("""
    well:
      title: Well
      choices:
        draw: {do: Draw, again: always, gold: 1}
        leave: {do: Leave, go: end}
""")


def play(at, *commands):
    for command in commands:
        at.narrator.catch_up(at.game)
        at.submit(command)
    return at


def long_game(home, seed=1):
    return play(home.start(WELL, [warrior()], D6, seed=seed), *[Choose("draw")] * 40)


def assert_whole(home, opened):
    whole = home.saves.load(opened.id)
    (narrator := Narrator(whole)).catch_up(whole)
    opened.narrator.catch_up(opened.game)
    assert opened.game == whole
    assert (opened.narrator.told, opened.narrator.thread) == (narrator.told, narrator.thread)


@pytest.fixture
def entries_read(monkeypatch):
    numbers, read = [], records.read_entry
    monkeypatch.setattr(records, "read_entry", lambda number, record: numbers.append(number) or read(number, record))
    return numbers


def test_opening_playing_and_undoing_read_only_what_follows_the_bookmark(home, entries_read):
    opened = play(home.resume(long_game(home).id), Undo(), Choose("draw"), Undo())
    assert entries_read == list(range(32, 41))
    assert_whole(home, opened)
    assert export_game(opened.game) == export_game(home.saves.load(opened.id))


def test_undo_can_go_back_past_the_bookmark(home):
    opened = home.resume(long_game(home).id)
    gold = opened.game.heroes[0].gold
    for taken_back in range(1, 41):
        assert play(opened, Undo()).game.heroes[0].gold == gold - taken_back
        assert_whole(home, home.resume(opened.id))
    assert_whole(home, opened)


@pytest.mark.parametrize("seed", [0, 1, 3, 4])
def test_any_moment_of_any_play_can_be_bookmarked(home, monkeypatch, seed):
    submit, taken_up = table.Table.submit, []

    def submit_and_reopen(self, *args):
        submit(self, *args)
        taken_up.append(len((opened := home.resume(self.id)).narrator.told))
        assert_whole(home, opened)

    monkeypatch.setattr(table, "BOOKMARKS_APART", 1 + seed)
    monkeypatch.setattr(table.Table, "submit", submit_and_reopen)
    monkey_about(home, read_adventure(EVERYTHING), (D6, TABLE)[seed % 2], Random(seed), 150)
    assert len(set(taken_up)) > 5


@pytest.mark.parametrize("fault", ["changed", "cut short", "empty", "a folder", "another game's", "other code's"])
def test_a_bookmark_that_cannot_be_trusted_is_passed_over(home, monkeypatch, fault):
    played, path = long_game(home), home.folder / "bookmarks" / "1"
    sound = path.read_bytes()
    assert home.resume(1).narrator.told
    if fault == "other code's":
        monkeypatch.setattr(bookmarks, "_CODE", "later")
    elif fault == "another game's":
        path.with_name(str(long_game(home, seed=2).id)).replace(path)
    elif fault == "a folder":
        path.unlink()
        path.mkdir()
    else:
        path.write_bytes({"changed": sound.replace(b"Draw", b"Drew"), "cut short": sound[:-9], "empty": b""}[fault])
    opened = home.resume(1)
    assert (opened.game, opened.narrator.told) == (played.game, [])
    assert_whole(home, play(opened, Choose("draw")))
    assert bool(home.resume(1).narrator.told) == (fault != "a folder")


def test_a_bookmark_does_not_hide_damage_to_the_save(home):
    long_game(home)
    home.database.write("UPDATE entries SET entry = replace(entry, '1', '2') WHERE number = 3")
    with pytest.raises(Damaged, match="changed on the disk"):
        home.resume(1)


def test_deleting_a_game_deletes_its_bookmark(home):
    long_game(home)
    assert list((home.folder / "bookmarks").iterdir())
    home.delete(1)
    assert not list((home.folder / "bookmarks").iterdir())
