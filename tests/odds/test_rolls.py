from fractions import Fraction
from pathlib import Path

import icepool
import pytest
from icepool import d6

from sixside._engine.rules.dice import every_roll
from sixside._odds import totals
from sixside.lab import distribution
from sixside.rules import BadInput, roll_notation


@pytest.mark.parametrize(
    "notation", ["d%", "3d6-2", "4d6kh3", "4d6dl1+1", "2d6kl1", "5d4dh2", "2*(d4+d6)", "d6*d4-d8", "3d3kh3", "d1+7"]
)
def test_the_odds_are_those_of_rolling_every_face(notation):
    counted = {}
    for total, chance in every_roll(lambda dice: roll_notation(notation, dice).total):
        counted[total] = counted.get(total, 0) + chance
    found = distribution(notation)
    assert (found.chances, found.cut_off) == (counted, 0)
    assert found.mean == sum(total * chance for total, chance in counted.items())


@pytest.mark.parametrize(
    ("notation", "die"),
    [("30d6", 30 @ d6), ("12d10kh5", icepool.d10.highest(12, 5)), ("9d8kl4", icepool.d8.lowest(9, 4))],
)
def test_larger_pools_agree_with_icepool(notation, die):
    assert distribution(notation).chances == {total: die.probability(total) for total in die}


def test_exploding_dice_say_how_much_was_cut_off_and_keep_the_true_mean():
    found, deep = distribution("2d6!"), 2 @ d6.explode(depth=30)
    assert 0 < found.cut_off == 1 - sum(found.chances.values()) < Fraction(1, 10**9)
    assert found.mean == Fraction(42, 5)
    assert all(found.chances[total] == deep.probability(total) for total in range(2, 50))


@pytest.mark.parametrize(("notation", "count"), [("1000d6", 5001), ("100d100", 9901), ("20d20kh10", 191)])
def test_the_stated_limits_can_be_reached(notation, count):
    assert len(distribution(notation).chances) == count


@pytest.mark.parametrize("notation", ["1000d1000", "d10000*d10000", "500d100kh250", "900d20!"])
def test_too_large_an_expression_is_refused_before_any_work(notation, monkeypatch):
    monkeypatch.delattr(totals, "_solve")
    with pytest.raises(BadInput, match="too large to solve"):
        distribution(notation)


def test_a_roll_as_json(sixside):
    found = sixside("odds roll 2D6 + 1 --view at-least --vs d12 --json").json
    assert (found["distribution"]["8"], found["mean"], found["at_least"]["12"]) == ("1/6", "8", "1/12")
    assert found["versus"][0]["at_least"]["12"] == "1/12"
    assert sixside("odds roll d6! --view at-least --json").json["at_least"]["13"] == "1/36"
    assert sixside("odds roll d6 --view at-most --json").json["at_most"]["2"] == "1/3"


@pytest.mark.parametrize(
    ("notation", "die", "targets"),
    [
        ("d2!", icepool.d2.explode(depth=20), range(1, 21)),
        ("d4!", icepool.d4.explode(depth=9), range(1, 21)),
        ("d6!-2", d6.explode(depth=9) - 2, range(-1, 21)),
        ("d12!", icepool.d12.explode(depth=9), range(1, 26)),
        ("d20!", icepool.d20.explode(depth=9), range(1, 26)),
        ("d4!x10", icepool.d4.explode(depth=9) * 10, range(10, 130, 10)),
        ("d6*d6", d6 * d6, range(1, 37)),
    ],
)
def test_a_running_total_has_a_row_for_a_target_that_cannot_be_rolled(sixside, notation, die, targets):
    for view, sign in (("at_least", ">="), ("at_most", "<=")):
        found = sixside(f"odds roll {notation} --view {view} --json").json[view]
        assert [Fraction(found[str(each)]) for each in targets] == [die.probability(sign, each) for each in targets]
        rows = sixside(f"odds roll {notation} --view {view}").out.splitlines()[4:]
        assert {int(row.split()[0]) for row in rows} >= set(targets)


@pytest.mark.parametrize("notation", ["2d6x10", "d6*10+d6", "d6*1000000*1000000*1000000*1000000+d2", "0", "d1"])
def test_scattered_totals_gain_no_rows(sixside, notation):
    found = sixside(f"odds roll {notation} --view at-least --json").json
    assert list(found["at_least"]) == list(found["distribution"])


def test_checks_and_attacks_under_house_rules(sixside):
    def outcomes(words):
        return sixside(f"odds {words} --json").json["outcomes"]

    assert outcomes("check --rating 3 --advantage")["success"] == "3/4"
    assert outcomes("check --rating 3 --grade hard")["success"] == "1/3"
    assert outcomes("attack --rating 4 --dl 5 --set attack_fumble=on")["success"] == "5/6"
    assert outcomes("check --rules 2d6 --rating -2 --difficulty 1") == {
        "mishap": "5/18",
        "failure": "4/9",
        "success": "325/1296",
        "critical": "35/1296",
    }


def test_a_comparison_keeps_what_it_does_not_change(sixside):
    found = sixside("odds check --rating 4 --json --vs=--advantage --vs", "--rules 2d6").json
    assert [each["success"] for each in (found, *found["versus"])] == ["2/3", "8/9", "13/18"]


@pytest.mark.parametrize(
    ("first", "changes", "alone"),
    [
        ("--set attack_fumble=on", "--set attack=roll_under", "--set attack_fumble=on --set attack=roll_under"),
        ("--set attack_fumble=on", "--set attack_fumble=off", ""),
        ("--set attack_fumble=on", "--set standard", ""),
        ("--set attack_fumble=on", "--rules 2d6", "--rules 2d6"),
        ("--rules 2d6 --set modifier_cap=1", "--table single-d6", "--table single-d6 --set modifier_cap=1"),
        ("--advantage", "--disadvantage", "--disadvantage"),
        ("--disadvantage", "--advantage", "--advantage"),
        ("--advantage", "--advantage --disadvantage", ""),
        ("--advantage", "--dl 6", "--advantage --dl 6"),
    ],
)
def test_a_changed_column_is_the_roll_that_one_would_type(sixside, first, changes, alone):
    attack = "odds attack --rating 3 --dl 5 --json"
    assert sixside(f"{attack} {first} --vs", changes).json["versus"] == [sixside(f"{attack} {alone}").json]


def test_a_difficulty_is_left_behind_with_its_table(sixside):
    found = sixside("odds check --rating 3 --rules 2d6 --difficulty 5 --json --vs", "--rules d6").json
    assert found["versus"][0]["success"] == "1/2"
    assert "outside --vs" in sixside("odds check --rating 3 --vs=--csv").refusal


@pytest.mark.parametrize(("view", "ends"), [("at-least", ["100.00%", "1.00%"]), ("at-most", ["1.00%", "100.00%"])])
def test_a_long_cumulative_chart_keeps_both_ends(sixside, view, ends):
    rows = [row.split() for row in sixside(f"odds roll d100 --view {view}").out.splitlines()[4:]]
    assert [rows[0][:2], rows[-1][:2]] == [["1", ends[0]], ["100", ends[1]]]


def test_csv_holds_numbers_and_no_formula(sixside):
    assert sixside("odds roll d2 --csv").out == "roll,result,chance,numerator,denominator\nd2,1,0.5,1,2\nd2,2,0.5,1,2\n"
    Path("t.yaml").write_text("format: 1\ndice: 1\nsuccesses: hit\ngrades: {standard: {miss: 3 or less, hit: 4+}}")
    assert "\n0,0.5,0.5,0.5\n" in sixside("odds table t.yaml --csv").out
    assert "\n'-d2," in sixside("odds roll --csv -- -d2").out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("roll 2d6 --view sideways", "at_least"),
        ("roll 2d6 --json --csv", "not both"),
        ("roll 2d6/2", "divi"),
        ("roll d6" + " --vs d6" * 6, "from 1 to 6"),
        ("check --rating 3 --difficulty 4", "--difficulty"),
        ("attack --rating 3 --dl 4 --table srs", "single checks"),
        ("table --rules d6", "not a result table"),
        ("table srs --grade hard", "no hard grade"),
    ],
)
def test_bad_questions_are_refused_with_the_cause(sixside, words, cause):
    assert cause in sixside(f"odds {words}").refusal.lower()
