import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from stories import CAVES, D6, random_games, story, warrior

from sixside._storage import database
from sixside._storage.database import Database, StoreError
from sixside._storage.exports import export_game, import_game
from sixside._storage.records import Damaged, entry_record, read_entry
from sixside.game import Choose, Gains, LevelUp, Undo, load_table
from sixside.rules import Attribute, BadInput, Rules, StaleDecision

PRIZE = story(
    """
    hall:
      title: Hall
      choices:
        wait: {do: Wait}
        win: {do: Win, gold: 7, gain: [rope, crown], milestone: yes, go: end}
    """,
    "items: {crown: {quest: yes}}",
)


def same(game, other):
    return (game._seed, game._state, game._log) == (other._seed, other._state, other._log)


@pytest.mark.parametrize("seed", range(2))
def test_a_game_can_be_saved_and_resumed_at_every_step(home, seed):
    games = random_games(seed, steps=60)
    game_id = home.keep(next(games)).id
    for game in games:
        home.saves.extend(game_id, game)
        assert same(home.saves.load(game_id), game)


@pytest.mark.parametrize("seed", range(4, 16))
def test_every_event_and_command_reads_back_as_it_was_written(seed):
    *_, game = random_games(seed)
    for entry in game._log.entries:
        assert read_entry(entry.number, json.loads(json.dumps(entry_record(entry))), game.rules.pack) == entry
    assert same(import_game(export_game(game), "game.json"), game)


def test_a_save_keeps_its_own_adventure_table_and_house_rules(home):
    rules = Rules(load_table("single-d6"), Rules.named(level_up="choose_one").house)
    table = home.start(PRIZE, [warrior()], rules, seed=2**100)
    assert same(home.resume(table.id).game, table.game)


def test_a_second_window_cannot_answer_the_same_decision(home):
    first = home.start(PRIZE, [warrior()], D6)
    second = home.resume(first.id)
    (wait, win) = second.game.view().options[:2]
    first.submit(wait.command, wait.decision)
    with pytest.raises(StaleDecision):
        second.submit(win.command, win.decision)
    assert same(second.game, first.game)


def test_a_move_that_cannot_be_saved_does_not_happen(home):
    table = home.start(CAVES, [warrior()], D6)
    before = table.game
    home.database.rows("PRAGMA query_only=ON")
    with pytest.raises(StoreError, match="cannot be written"):
        table.submit(Choose("scout", "Wat"))
    assert table.game is before
    assert same(home.resume(table.id).game, before)


def test_heroes_keep_their_levels_and_loot_but_not_quest_items(home):
    home.roster.add(warrior())
    table = home.start(PRIZE, [home.hero("wat")], D6)
    table.submit(Choose("win"))
    table.submit(LevelUp("Wat", Gains(Attribute.STRENGTH, True, skill="lore")))
    (hero,) = home.roster.all()
    assert (hero.level, hero.strength, hero.gold, [item.id for item in hero.items]) == (2, 5, 7, ["rope"])
    assert home.start(PRIZE, [hero], D6).game.heroes == (hero,)


def test_undoing_an_ending_takes_back_its_rewards(home):
    home.roster.add(warrior())
    table = home.start(PRIZE, [warrior()], D6)
    table.submit(Choose("win"))
    table.submit(Undo())
    assert home.roster.all() == [warrior()]


def test_one_game_never_overwrites_what_another_has_earned(home):
    home.roster.add(warrior())
    tables = [home.start(PRIZE, [warrior()], D6) for _ in range(2)]
    for table in tables:
        table.submit(Choose("win"))
    first, second = home.roster.all()
    assert second == replace(first, name="Wat 2")
    assert tables[1].saved_as() == {"Wat": "Wat 2"}


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM entries WHERE number = 1",
        "UPDATE entries SET entry = substr(entry, 1, 50)",
        "UPDATE entries SET entry = replace(entry, 'HeroJoined', 'Nonsense')",
        "UPDATE setups SET setup = replace(setup, 'hall', 'attic')",
    ],
)
def test_a_damaged_save_says_so_and_can_still_be_deleted(home, damage):
    table = home.start(PRIZE, [warrior()], D6)
    table.submit(Choose("wait"))
    home.database.rows(damage)
    with pytest.raises(Damaged, match="Game 1 is damaged"):
        home.resume(1)
    home.saves.delete(1)
    assert home.saves.all() == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "line 1"),
        ("[" * 100_000, "not a Sixside game"),
        ('{"sixside": "game", "format": 2}', "Update Sixside"),
        ('{"sixside": "game", "format": 1}', "damaged"),
    ],
    ids=["empty", "deep", "newer", "hollow"],
)
def test_a_bad_export_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        import_game(text, "game.json")


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (path := tmp_path / "sixside.db").write_text("my shopping list, " * 100)
    with pytest.raises(StoreError, match="damaged"):
        Database(tmp_path)
    assert path.read_text() == "my shopping list, " * 100


def test_a_newer_database_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "sixside.db")) as newer:
        newer.execute("PRAGMA user_version=99")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer Sixside"):
        Database(tmp_path)
    assert path.read_bytes() == before


def test_a_migration_backs_up_first(home, monkeypatch):
    home.roster.add(warrior())
    version = len(database.MIGRATIONS)
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, ("DELETE FROM heroes",)])
    with closing(Database(home.folder)) as migrated:
        assert migrated.rows("SELECT key FROM heroes") == []
    with closing(sqlite3.connect(home.folder / f"sixside.v{version}.db")) as backup:
        assert backup.execute("SELECT key FROM heroes").fetchall() == [("wat",)]
