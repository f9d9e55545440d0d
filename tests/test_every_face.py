"""Any game opens in every face. Each face has a fresh process, which imports only what its own command needs."""

import json
import random
import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest
from compatibility.samples import kinds_in
from pypdf import PdfReader
from stories import CAVES, ITEMS, TABLE, healer, mage, rogue, story, story_text, warrior
from whims import EVERYTHING, MAP, any_rules, whim

from sixside._engine.game.commands.gm.overrides import Reward
from sixside._engine.game.commands.gm.story import Conclude
from sixside._engine.game.commands.player.own_ideas import FloatIdea
from sixside._engine.game.commands.table.mend import Mend
from sixside._engine.game.commands.table.party import Begin, Join, Leave, SetGm
from sixside._engine.game.commands.table.pictures import SetPortrait, ShowPicture
from sixside._engine.game.game import gather
from sixside._engine.game.kinds import COMMANDS
from sixside._engine.game.queries import departed_from
from sixside._engine.game.state import Gm
from sixside._session.home import Home
from sixside.game import Answer, AskOracle, Choose, Fidget, Improvise, Look, SetControl, TryIdea, Undo, journal
from sixside.rules import SixsideError

EACH_COMMAND = """
import io, json, sys
from sixside._cli import main
for words in json.loads(sys.argv[1]):
    sys.argv, sys.stdin = ["sixside", *map(str, words)], io.StringIO("1\\nquit\\nquit\\n")
    try:
        main()
    except SystemExit as ended:
        assert not ended.code, words
"""
BASES = {"Action", "Move", "Aside", "Ruling", "_ItemMove", "_PuzzleMove", "_Free"}
HALL = "hall: {title: Hall, choices: {out: {do: Out, gold: 3, go: end}}}"


def in_a_fresh_process(*commands):
    ran = subprocess.run([sys.executable, "-c", EACH_COMMAND, json.dumps(commands)], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def own_words(hero):
    idea = TryIdea(hero, "vault it", "AGI", choice="climb")
    return [
        Look(hero, "look around"),
        Fidget(hero, "yawn"),
        SetPortrait(hero, MAP),
        ShowPicture(MAP),
        Improvise(hero, "hum", "CHA", "hint"),
        FloatIdea.of(idea),
        idea,
    ]


def varied_game(home, seed, unused):
    """It takes any chance to use a kind of command that no game has yet."""
    luck, tag = random.Random(seed), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[seed]
    laden = healer(name=f"Hal {tag}", gold=20, items=(ITEMS["healing-potion"],) * 100)
    party = [warrior("Second Wind", f"Wat {tag}"), mage("Freeze Touch", f"Mab {tag}"), laden]
    table = home.keep(gather((CAVES, EVERYTHING)[seed % 2], any_rules(seed), Gm(human=True), seed=seed))
    for hero in party:
        home.roster.add(hero)
        table.submit(Join(hero, real_dice=hero is laden))
    for command in (Join(rogue()), Leave("Roo"), Begin(), AskOracle("Well?"), SetControl(laden.name)):
        table.submit(command)
    for _ in range(220):
        speaker = table.game.heroes[-1].name
        offered = [*(option.command for option in table.game.view().options), Answer("no"), *own_words(speaker)]
        offered.append(Mend(table.game.adventure.model_copy(update={"about": "Mended."})))
        novel = [each for each in offered if type(each).__name__ in unused and not table.game.weigh(each).refusal]
        command = Undo() if table.game.ending else novel[0] if novel else whim(luck, table.game)
        with suppress(SixsideError):
            table.submit(command)
            unused.discard(type(command).__name__)
    if table.game.ending:
        table.submit(Undo())
    return table


def finish(table):
    for command in (SetGm(human=True), Reward(gold=70), Conclude("Enough")):
        if not table.game.ending:
            table.submit(command)


def test_games_that_use_every_command_open_in_every_face_and_keep_their_tie_to_the_roster(home):
    unused, tables = set(COMMANDS) - BASES, []
    with home.database.transaction():
        while unused and len(tables) < 20:
            tables.append(varied_game(home, len(tables), unused))
            if len(tables) % 3 == 1:
                finish(tables[-1])
            unused -= kinds_in(tables[-1].game)
    assert unused == set()
    ids, roster = [table.id for table in tables], home.roster.all()

    in_a_fresh_process(*(["games", "journal", id, "-o", f"{id}.md"] for id in ids))
    assert [Path(f"{table.id}.md").read_text(encoding="utf-8") for table in tables] == [journal(t.game) for t in tables]
    in_a_fresh_process(*(["games", "export", id, "-o", f"{id}.json"] for id in ids))
    in_a_fresh_process(*(["games", "import", f"{id}.json"] for id in ids))
    copies = [home.resume(id + len(ids)) for id in ids]
    assert [copy.game._state for copy in copies] == [table.game._state for table in tables]
    assert home.roster.all() == roster

    in_a_fresh_process(*(["print", "hero", "--game", id, "-o", f"{id}.pdf"] for id in ids))
    assert all(table.game.heroes[0].name in PdfReader(f"{table.id}.pdf").pages[0].extract_text() for table in tables)
    able = [table.id for table in tables if table.game._state.world.standing_heroes]
    asked = (["odds", "fight", "--game", id, "--enemy", "goblin", "--fights", 100, "--json"] for id in able)
    assert in_a_fresh_process(*asked).count('"win"') == len(able) > 0
    told = in_a_fresh_process(*(["resume", id] for id in ids))
    assert told.count("Choose by number") == len(ids)

    # The originals have stood still, or moved without ending. Each copy now gives its heroes back under their names.
    for copy in copies:
        finish(copy)
        retired = [gone.hero for gone in departed_from(copy.game) if not gone.dead]
        first = [hero for hero in (*copy.game.heroes, *retired) if not hero.name.startswith("Late")]
        assert {name: copy.saved_as()[name] for name in copy.saved_as() if not name.startswith("Late")} == {
            hero.name: hero.name for hero in first
        }
        assert [home.roster.find(hero.name).gold for hero in first] == [hero.gold for hero in first]


def exported(sixside, game):
    sixside(f"games export {game} -o game.json --force")
    return "game.json"


def test_a_finished_game_brings_its_heroes_to_another_home_or_brings_them_up_to_date(sixside, home, monkeypatch):
    home.roster.add(warrior())
    home.start(story(HALL), [warrior(), rogue()], TABLE).submit(Choose("out"))
    file = exported(sixside, 1)
    monkeypatch.setenv("SIXSIDE_HOME", "elsewhere")
    with closing((other := Home()).database):
        other.roster.add(warrior())
        for _ in range(2):
            sixside("games import", file)
            assert other.roster.all() == home.roster.all()
    assert sum(hero.gold for hero in home.roster.all()) == 3


def test_an_old_game_imported_again_adds_no_second_of_a_hero_who_has_moved_on(sixside, home):
    for _ in range(2):
        home.start(story(HALL), [home.roster.find("Wat") or warrior()], TABLE).submit(Choose("out"))
    sixside("games import", exported(sixside, 1))
    assert home.roster.all() == [replace(warrior(), gold=6)]


def test_an_imported_rehearsal_or_game_of_bots_leaves_the_roster_alone(sixside, served, home):
    order = {"text": story_text(HALL), "scene": "hall", "rules": "d6", "size": 4}
    served.host.post("/api/workshop/rehearse", json=order).raise_for_status()
    home.start(story(HALL), [warrior()], TABLE, bots=["Wat"])
    for game in (1, 2):
        copy = home.resume(sixside("games import --json", exported(sixside, game)).json["game"])
        finish(copy)
        assert copy.game.ending
    assert home.roster.all() == []


@pytest.mark.parametrize("kind", ["games", "heroes"])
def test_a_backup_given_to_import_is_named_for_what_it_is(sixside, home, kind):
    home.roster.add(warrior())
    sixside("backup all.zip")
    assert "all.zip is a backup of everything" in (
        refusal := " ".join(sixside(f"{kind} import all.zip").refusal.split())
    )
    assert "sixside restore FILE" in refusal


@pytest.mark.parametrize("typed", ["quit", "save", "1"])
def test_a_terminal_does_not_call_a_deleted_game_saved(sixside, home, monkeypatch, typed):
    home.start(story(HALL), [warrior()], TABLE)
    monkeypatch.setattr("sixside._terminal.screen.Screen.ask", lambda *_: (home.delete(1), typed)[1])
    told = sixside("resume 1").text
    assert "Game 1 has been deleted in another window" in told
    assert "Saved as" not in told and "is saved" not in told
