import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("roll 2 d 6 + 3 --dice 4,3", {"total": 10, "dice": [4, 3]}),
        ("roll -1+d6 --dice 1", {"total": 0}),
        ("roll d6 - 2 --dice 1", {"total": -1}),
        ("check --rating 3 --dice 2", {"outcome": "success", "dice": [2], "total": 2, "chance": "1/2"}),
        ("check --rating 3 --advantage --dice 5,3", {"outcome": "success", "dice": [5, 3], "total": 3}),
        ("check --rating 3 --grade very-hard --dice 2", {"outcome": "failure"}),
        ("attack --rating 4 --dl 5 --dice 3", {"outcome": "success", "total": 7, "damage": 1}),
        ("attack --rating 1 --dl 6 --advantage --dice 5,1", {"outcome": "success", "total": 6}),
        ("attack --rating 1 --dl 6 --advantage --dice 5,1 --set advantage=always_lower", {"damage": 0}),
        ("attack --rating 4 --dl 5 --dice 1 --set every-roll-matters", {"outcome": "failure"}),
        ("check --rules 2d6 --rating 4 --dice 3,3", {"outcome": "success", "total": 6, "chance": "13/18"}),
        ("check --rules 2d6 --rating -3 --difficulty 3 --dice 6,6,3,4", {"outcome": "critical", "total": 13}),
        ("attack --rules 2d6 --rating 4 --dl 3 --dice 6,5", {"outcome": "critical", "damage": 2}),
        ("attack --rules 2d6 --rating 1 --dl 6 --dice 1,2", {"outcome": "mishap", "damage": 0, "self_damage": 1}),
        ("check --table traveller --rating 2 --dice 6,6", {"outcome": "exceptional_success", "total": 6}),
    ],
)
def test_a_roll_gives_its_result_as_json(sixside, words, expected):
    result = sixside(f"{words} --json").json
    assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("roll 1000000d6", "1,000"),
        ("roll 2d6 --dice 1", "Too few"),
        ("roll 2d6 --dice 1,2,3", "Too many"),
        ("roll d6 --dice 7", "cannot show 7"),
        ("roll d6 --dice six", "commas"),
        ("roll d6 --dice 1 --seed 1", "one or the other"),
        ("roll 6x4d6kh3", "--times 6"),
        ("roll d6 --times 0", "from 1 to 100"),
        ("roll d6 --times 101", "from 1 to 100"),
        ("roll d6 --times 2 --dice 1", "Too few"),
        ("roll d6 --times 2 --dice 1,2,3", "Too many"),
        ("roll d6 --rules 2d6", "no option --rules"),
        ("check --rating 3 --difficulty 4", "no --difficulty"),
        ("check --rating 9", "from 1 to 6"),
        ("check --rating 3 --grade tricky", "easy, standard, hard"),
        ("check --rating 3 --rules d20", "d6, 2d6"),
        ("check --rating 3 --rules d6 --table srs", "one or the other"),
        ("check --rating 3 --table srs --grade hard", "no hard grade"),
        ("check --rating 3 --set double_sixes=repeat", "does nothing under the d6"),
        ("check --rating 3 --set fumble=on", "no house rule"),
        ("check --rating 3 --set attack_fumble", "a value"),
        ("attack --rating 3 --dl 9", "from 2 to 6"),
        ("attack --rating 3 --dl 3 --table traveller", "four usual outcomes"),
    ],
)
def test_bad_input_names_its_cause(sixside, words, cause):
    assert cause in sixside(words).refusal


def test_people_see_the_dice_the_sum_and_the_reason(sixside):
    assert sixside("roll 4d6kh3+2 damage --dice 1,4,4,6").out == "4d6kh3+2 (damage): [~1 4 4 6] + 2 = 16\n"
    assert sixside("attack --rating 2 --dl 5 --dice 3").text == (
        "The attack hits. It deals 1 damage. [3] 3 + 2 = 5, needed 5 or more (rating 2, DL 5) "
        "Chance to succeed: 67% (2/3), needs 3+"
    )


def test_a_roll_can_be_made_several_times(sixside):
    words = "roll 2d6kh1+1 luck --times 2 --dice 1,4,6,2"
    assert sixside(words).out == "2d6kh1+1 (luck): [~1 4] + 1 = 5\n2d6kh1+1 (luck): [6 ~2] + 1 = 7\n"
    found = sixside(f"{words} --json").json
    assert (found["total"], found["dice"]) == (12, [1, 4, 6, 2])
    assert found["rolls"] == [sixside(f"roll 2d6kh1+1 luck --dice {faces} --json").json for faces in ("1,4", "6,2")]


def test_an_unwise_modifier_stands_with_a_warning_that_spares_the_json(sixside):
    ran = sixside("check --rules 2d6 --rating 12 --dice 1,2 --json")
    assert ran.json["total"] == 11
    assert "modifier_cap" in ran.err
    assert not sixside("check --rules 2d6 --rating 12 --set modifier_cap=5").err


def test_house_rules_can_come_from_a_file(sixside, tmp_path):
    (tmp_path / "ours.txt").write_text("attack_fumble = on\r\n")
    assert sixside("attack --rating 4 --dl 2 --dice 1 --set ours.txt --json").json["outcome"] == "failure"


def test_a_seed_fixes_the_dice(sixside):
    first, again, other = (sixside(f"roll 20d6 --json --seed {seed}").json for seed in (7, 7, 8))
    assert first == again != other


def test_one_off_rolls_load_no_heavy_library():
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); from sixside._cli import main; main()"
    for words in ("roll d6", "check --rating 3", "attack --rating 3 --dl 4 --rules 2d6"):
        ran = subprocess.run([sys.executable, "-c", script, *words.split()], capture_output=True, text=True, check=True)
        assert "sixside._engine.rules.checks" in ran.stdout.split()
        assert not {"pydantic", "yaml", "rich", "sqlite3", "fastapi", "numpy"} & set(ran.stdout.split())
