"""A program written against a release keeps working, and what a release stored opens whole."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from compatibility.samples import FOLDERS, added_games, facts, game_facts, kinds_in, newest
from compatibility.surface import pinned, stored_kinds, surface

from sixside._engine.game.commands.table.party import Begin, SetControl, SetGm
from sixside._engine.game.kinds import COMMANDS, EVENTS
from sixside._session.seat_view import seat_view
from sixside._session.session import Session
from sixside._storage.files.content import load_adventure
from sixside.game import import_game, journal

each_format = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


def stored(folder, name):
    return json.loads((folder / name).read_text(encoding="utf-8"))


def holds(new, old):
    """Whether all that was there still is. A later version may add to it."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


def play_on(table):
    if not table.game.view().begun:
        table.submit(Begin())
    if table.game.view().human_gm and not table.game.ending:
        table.submit(SetGm(human=False))
    for hero in table.game.heroes:
        if not (table.game.ending or table.game.view().controls[hero.name].bot):
            table.submit(SetControl(hero.name, bot=True))
    return table.game.ending


def test_nothing_public_has_gone_or_changed_and_all_that_is_new_is_pinned():
    promised, present = pinned(), surface()
    assert sorted(promised - present) == [], "This would break a program or a file."
    assert sorted(present - promised) == [], "If this is meant to be public, run tests/compatibility/pin.py"


def test_todays_formats_have_samples():
    assert newest() in FOLDERS, "Run tests/compatibility/pin.py"


@each_format
def test_a_database_opens_whole_and_every_game_plays_on_to_an_ending(folder, tmp_path, request):
    with ZipFile(folder / "backup.zip") as backup:
        backup.extract("sixside.db", tmp_path / "home")
    home = request.getfixturevalue("home")
    assert holds(facts(home), stored(folder, "facts.json"))
    for save in home.saves.all():
        session = Session(home, home.resume(save.id))
        assert all(seat_view(session, seat).story.lines for seat in session.seats)
        assert play_on(session.saved_game).title in journal(session.saved_game.game).replace("\\", "")


def test_the_samples_hold_nearly_every_kind_of_command_and_event(sixside, request):
    sixside("restore", newest() / "backup.zip")
    home = request.getfixturevalue("home")
    held = set().union(
        *map(kinds_in, [*(home.saves.load(save.id) for save in home.saves.all()), *added_games().values()])
    )
    kinds = {kind.__name__ for kind in stored_kinds()}
    assert len(held) > 0.9 * len(kinds), kinds - held


def test_games_with_later_kinds_of_command_and_event_open_whole_and_play_on(home):
    games = added_games()
    assert games
    for path, game in games.items():
        assert holds(game_facts(game), stored(path.parent, path.name.replace("game", "facts")))
        assert play_on(home.take_in(game, path.name))


def test_every_kind_of_command_and_event_can_be_read_back():
    assert [kind for kind in stored_kinds() if (COMMANDS | EVENTS).get(kind.__name__) is not kind] == []


@each_format
def test_a_backup_is_restored(folder, sixside):
    assert sixside("restore --json", folder / "backup.zip").json["games"] == len(stored(folder, "facts.json")["games"])
    assert sixside("play adventure --auto --json").json["ending"]


@each_format
def test_an_exported_game_opens_whole_and_plays_on(folder, sixside, home):
    table = home.take_in(import_game((folder / "game.json").read_text(encoding="utf-8")), "game.json")
    assert holds(
        sixside("games export 1").json,
        stored(folder, "game.json") | {"format": sixside("games export 1").json["format"]},
    )
    assert not table.game.ending
    assert play_on(table)


@each_format
def test_a_hero_an_adventure_and_a_table_open_whole_and_play(folder, sixside):
    shutil.copytree(folder, Path(), dirs_exist_ok=True)
    sixside("heroes import hero.json")
    hero = stored(folder, "hero.json")["hero"]
    assert holds(sixside("heroes export", hero["name"]).json["hero"], hero)
    sixside("play adventure.yaml --table table.yaml --auto --save --seed 1 --hero", hero["name"])
    played = sixside("games export 1").json
    assert holds(played["adventure"]["scenes"], stored(folder, "game.json")["adventure"]["scenes"])
    assert sixside("games --json").json["games"][0]["victory"] is not None


@pytest.mark.parametrize("folder", FOLDERS[1:], ids=lambda folder: folder.name)
def test_an_exported_campaign_opens_whole_and_carries_on(folder, sixside, home):
    sixside("campaigns import", folder / "campaign.zip")
    assert holds(facts(home)["campaigns"], stored(folder, "facts.json")["campaigns"])
    assert sixside("campaigns next 1 goblin-caves --json").json["game"] == 3


@pytest.mark.parametrize("folder", FOLDERS[1:], ids=lambda folder: folder.name)
def test_an_exported_adventure_opens_with_its_picture_and_its_pack(folder, sixside, home):
    path = Path(sixside("import --json", folder / "adventure.zip").json["path"])
    adventure = load_adventure(path, home.folder)
    assert (adventure.author, adventure.pack, len(adventure.gallery)) == ("Sixside", "beasts", 1)
    assert sixside("play --auto --json", path).json["ending"]
