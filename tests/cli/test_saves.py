import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from stories import story_text


@pytest.mark.parametrize("rules", ["d6", "2d6"])
def test_bots_play_to_an_ending_that_the_seed_decides(sixside, rules):
    first, again = (sixside(f"play --auto --json --seed 3 --rules {rules}").json for _ in range(2))
    assert first == again
    assert first["victory"] is (first["ending"] in ("two-breakfasts", "rude-awakening", "quiet-road"))
    assert [hero["name"] for hero in first["heroes"]] == ["Brann", "Wren", "Sable", "Tamsin"]
    assert sixside("games --json").json == {"games": []}


def test_heroes_can_be_described_on_the_command_line(sixside):
    heroes = sixside("play --auto --json --hero warrior:4,2,1,1 --hero warrior:3,3,1,1 --hero sable").json["heroes"]
    assert [hero["name"] for hero in heroes] == ["Warrior", "Warrior 2", "Sable"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play --hero warrior:4,4,1,1", "add up to 8"),
        ("play --hero warrior:5,1,1,1", "from 1 to 4"),
        ("play --hero bard:2,2,2,2", "Warrior, Mage, Rogue, Healer"),
        ("play --hero mage:1,2,4,1:fireball", "Arcane Bolt"),
        ("play --hero Bran", "Did you mean 'Brann'"),
        ("play" + " --hero wren" * 7, "from 1 to 6"),
        ("play goblin-cave", "Did you mean 'goblin-caves'"),
        ("play lost.yaml", "Cannot read"),
        ("play --table traveller", "four usual outcomes"),
        ("play --json", "--auto"),
        ("resume", "no unfinished game"),
        ("resume 4", "no game 4"),
        ("games journal 99999999999999999999", "no game"),
        ("heroes delete Brann --yes", "no saved hero"),
    ],
)
def test_bad_input_names_its_cause_and_saves_nothing(sixside, words, cause):
    assert cause in sixside(words).refusal
    assert sixside("games --json").json == {"games": []}


def test_your_own_adventures_are_listed_and_a_broken_one_hides_no_other(sixside, home):
    (folder := home.folder / "adventures").mkdir(parents=True)
    (folder / "Short Walk.yaml").write_text(story_text("road: {title: Road, choices: {on: {do: Walk, go: end}}}"))
    (folder / "broken.yaml").write_text("format: 1\n")
    ran = sixside("adventures --json")
    campaign = ["goblin-caves", "missing-thursday", "last-ember", "stopped-clocks"]
    assert [each["id"] for each in ran.json["adventures"]] == [
        *campaign,
        "finders-keepers",
        "lost-property",
        "short-walk",
    ]
    assert all(Path(each["path"]).is_file() for each in ran.json["adventures"])
    assert "broken.yaml:1:" in ran.err
    assert sixside("play short-walk --auto --json").json["ending"] == "end"


def test_a_game_goes_out_as_one_file_and_comes_back_whole(sixside):
    sixside("play --auto --save --seed 1")
    sixside("games export 1 -o game.json")
    assert "already exists" in sixside("games export 1 -o game.json").refusal
    story = sixside("games journal 1").out
    assert "Nothing was deleted" in sixside("games delete 1", typed=["n"]).err
    assert sixside("games delete 1 --yes").text == "Deleted game 1."
    assert sixside("games import game.json --json").json == {"game": 2}
    assert sixside("games journal 2").out == story
    assert "The Goblin Caves (d6)" in sixside("games").text


def test_a_hero_goes_out_as_one_file_and_never_replaces_another(sixside):
    sixside("heroes new Zoë", "mage:1,2,4,1:light orb")
    sixside("heroes export zoe -o zoe.json")
    assert "--name" in sixside("heroes import zoe.json").refusal
    assert "It holds a hero" in sixside("games import zoe.json").refusal
    sixside("heroes import zoe.json --name Twin")
    twin, zoe = sixside("heroes --json").json["heroes"]
    assert twin == zoe | {"name": "Twin"}
    assert "Light Orb" in sixside("heroes show twin").text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"strength": 9}, "STR"),
        ({"hp": 99}, "HP"),
        ({"talents": ["Cleave"]}, "cannot learn"),
        ({"glod": 5}, "glod"),
        ({"agility": None}, "'agility'"),
    ],
)
def test_an_impossible_hero_is_not_imported(sixside, change, cause):
    parcel = json.loads(sixside("heroes export Sable").out)
    parcel["hero"] |= change
    Path("hero.json").write_text(json.dumps(parcel))
    assert cause in sixside("heroes import hero.json").refusal
    assert sixside("heroes --json").json["heroes"] == []


def test_what_is_piped_is_utf8_whatever_the_systems_own_encoding():
    words, windows = [sys.executable, "-m", "sixside", "heroes", "new", "Ζωή", "mage"], {"PYTHONIOENCODING": "cp1252"}
    assert "Ζωή".encode() in subprocess.run(words, capture_output=True, env=os.environ | windows).stdout
