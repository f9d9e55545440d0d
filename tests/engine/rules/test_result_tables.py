"""The Action Result Table, and the tables that it is compared with."""

from dataclasses import replace
from fractions import Fraction

import pytest
from stories import TABLE, rolled

from sixside._engine.rules.checks import contest_chance
from sixside._engine.rules.tables import Band, ResultTable
from sixside.game import load_table
from sixside.rules import BadInput, Check, Edge, Grade, RollKind, Rules, odds_of

# Modifier: the chances of mishap, failure, success and critical.
STANDARD_ODDS = {
    -6: "13/18 1/4 5/648 13/648",
    -5: "7/12 1/3 13/216 5/216",
    -4: "5/12 5/12 61/432 11/432",
    -3: "5/18 4/9 325/1296 35/1296",
    -2: "1/6 5/12 7/18 1/36",
    -1: "1/12 1/3 5/9 1/36",
    0: "1/36 1/4 25/36 1/36",
    1: "0 1/6 3/4 1/12",
    2: "0 1/12 3/4 1/6",
    3: "0 1/36 25/36 5/18",
    4: "0 1/36 5/9 5/12",
    5: "0 1/36 7/18 7/12",
    6: "0 1/36 1/4 13/18",
}


def at(modifier, **options):
    return Check(modifier, difficulty=0, **options)


def other(name):
    return Rules(load_table(name))


@pytest.mark.parametrize("modifier", STANDARD_ODDS)
def test_the_standard_tables_exact_odds(modifier):
    chances = map(Fraction, STANDARD_ODDS[modifier].split())
    expected = dict(zip(("mishap", "failure", "success", "critical"), chances, strict=True))
    assert odds_of(TABLE, at(modifier)).outcomes == expected


@pytest.mark.parametrize(
    ("grade", "failure", "success", "critical"),
    [("easy", 1, 4, 10), ("standard", 3, 6, 12), ("hard", 5, 8, 14), ("very_hard", 7, 10, 16)],
)
def test_each_grade_has_its_bands(grade, failure, success, critical):
    edges = (failure - 1, failure, success - 1, success, critical - 1, critical)
    read = [rolled(TABLE, at(total - 7, grade=Grade(grade)), 3, 4).outcome for total in edges]
    assert read == ["mishap", "failure", "failure", "success", "success", "critical"]


def test_the_modifier_is_rating_minus_difficulty_which_is_four_unless_set():
    assert rolled(TABLE, Check(3), 3, 4).total == 6
    assert rolled(TABLE, Check(3, difficulty=1), 3, 4).total == 9
    assert rolled(TABLE, Check(4, RollKind.ATTACK, 5), 3, 4).total == 6


def test_an_enemy_rolls_its_dl_against_three_plus_the_heros_agility():
    assert rolled(TABLE, Check(6, RollKind.ENEMY_ATTACK, 2), 3, 4).modifier == 1


def test_grade_and_difficulty_stack():
    assert rolled(TABLE, Check(3, difficulty=6, grade=Grade.HARD), 3, 4).outcome == "mishap"


def test_a_rating_on_a_table_may_pass_five():
    assert rolled(TABLE, Check(5, bonus=2, blessing=1), 3, 4).modifier == 4


@pytest.mark.parametrize(
    ("rule", "low", "high"),
    [("at_best_failure", "mishap", "failure"), ("failure", "failure", "failure"), ("mishap", "mishap", "mishap")],
)
def test_double_ones_fail_whatever_the_modifier(rule, low, high):
    rules = Rules.named("2d6", double_ones=rule)
    assert [rolled(rules, at(modifier), 1, 1).outcome for modifier in (0, 1, 20)] == [low, high, high]


def test_double_sixes_add_two_more_dice_and_the_modifier_once():
    result = rolled(TABLE, at(-3), 6, 6, 3, 4)
    assert (result.total, result.outcome, result.dice) == (16, "critical", (6, 6, 3, 4))


def test_the_extra_dice_are_plain():
    assert rolled(TABLE, at(0), 6, 6, 6, 6).total == 24
    assert rolled(TABLE, at(0), 6, 6, 1, 1).outcome == "critical"


def test_double_sixes_repeat_under_the_house_rule_and_the_odds_stay_exact():
    rules = Rules.named("2d6", double_sixes="repeat")
    assert rolled(rules, at(0), 6, 6, 6, 6, 1, 2).total == 27
    assert odds_of(rules, at(-20)).success == Fraction(1, 36**2)
    assert odds_of(TABLE, at(-20)).success == 0


def test_a_wild_modifier_stands_unless_it_is_capped():
    assert rolled(TABLE, at(9), 3, 4).modifier == 9
    capped = Rules.named("2d6", modifier_cap="5")
    assert [rolled(capped, at(modifier), 3, 4).modifier for modifier in (-9, 2, 9)] == [-5, 2, 5]


def test_advantage_keeps_the_best_two_of_three_and_disadvantage_the_worst():
    assert rolled(TABLE, at(0, edge=Edge.ADVANTAGE), 2, 5, 4).total == 9
    assert rolled(TABLE, at(0, edge=Edge.DISADVANTAGE), 2, 5, 4).total == 6


def test_doubles_are_read_on_the_kept_dice():
    assert rolled(TABLE, at(0, edge=Edge.ADVANTAGE), 1, 1, 5).outcome == "success"
    assert rolled(TABLE, at(5, edge=Edge.DISADVANTAGE), 1, 1, 5).outcome == "failure"
    assert rolled(TABLE, at(0, edge=Edge.ADVANTAGE), 6, 1, 6, 2, 2).total == 16
    assert rolled(TABLE, at(0, edge=Edge.DISADVANTAGE), 6, 1, 6).total == 7


def test_an_even_match_succeeds_26_times_in_36_not_half_the_time():
    assert odds_of(TABLE, at(0)).success == Fraction(26, 36)


@pytest.mark.parametrize("modifier", range(-6, 4))
def test_the_table_matches_trait_against_six_plus_difficulty_not_seven(modifier):
    ours = odds_of(TABLE, at(modifier)).success
    assert ours == odds_of(other("trait-vs-7"), at(modifier + 1)).success
    assert ours > odds_of(other("trait-vs-7"), at(modifier)).success


def test_no_bonus_makes_success_certain():
    assert odds_of(TABLE, at(2)).success < Fraction(35, 36)
    assert {odds_of(TABLE, at(modifier)).success for modifier in (3, 4, 100)} == {Fraction(35, 36)}


def test_the_single_d6_table():
    read = [rolled(other("single-d6"), at(total - 3), 3).outcome for total in (0, 1, 2, 3, 5, 6)]
    assert read == ["mishap", "failure", "failure", "success", "success", "critical"]


def test_trait_vs_7_needs_seven_plus_the_difficulty():
    read = [rolled(other("trait-vs-7"), Check(2, difficulty=1), 2, face).outcome for face in (3, 4)]
    assert read == ["failure", "success"]


def test_traveller_reads_the_margin_over_eight_and_doubles_are_not_special():
    rules = other("traveller")
    read = [rolled(rules, Check(margin + 1), 3, 4).outcome for margin in (-6, -5, -1, 0, 5, 6)]
    assert read == ["exceptional_failure", "failure", "failure", "success", "success", "exceptional_success"]
    assert rolled(rules, Check(6), 1, 1).success
    assert not rolled(rules, Check(-5), 6, 6).success


@pytest.mark.parametrize("name", ["srs", "sword-world"])
def test_doubles_override_the_target_in_srs_and_sword_world(name):
    rules = other(name)
    assert [rolled(rules, Check(2, difficulty=9), 3, face).outcome for face in (3, 4)] == ["failure", "success"]
    assert rolled(rules, Check(20, difficulty=9), 1, 1).outcome == "fumble"
    assert odds_of(rules, Check(0, difficulty=30)).outcomes["critical"] == Fraction(1, 36)
    assert odds_of(rules, Check(0, difficulty=30)).success == Fraction(1, 36)


def test_a_grade_that_a_table_lacks_counts_as_on_a_d6():
    modifiers = [rolled(other("single-d6"), at(0, grade=grade), 3).modifier for grade in Grade]
    assert modifiers == [1, 0, -1, -2]


def test_only_a_table_with_the_four_usual_outcomes_can_run_a_game():
    other("single-d6").require_playable()
    with pytest.raises(BadInput, match="single checks only"):
        other("traveller").require_playable()


@pytest.mark.parametrize(
    ("low", "high", "fault"), [(8, None, "No band holds 7"), (6, None, "overlap"), (7, 12, "cover every total")]
)
def test_a_table_refuses_gaps_and_overlaps(low, high, fault):
    bands = (Band("failure", None, 6), Band("success", low, high))
    with pytest.raises(BadInput, match=fault):
        ResultTable("mine", 2, {Grade.STANDARD: bands}, ("success",))


def test_tables_that_differ_only_in_their_bands_have_their_own_odds():
    harder = replace(TABLE.table, grades={Grade.STANDARD: TABLE.table.grades[Grade.HARD]})
    assert odds_of(TABLE, at(0)).success > odds_of(Rules(harder), at(0)).success


def test_a_special_roll_with_its_own_name_loses_a_contest_as_a_failure_does():
    named, plain = (Rules(replace(TABLE.table, double_ones=name)) for name in ("fumble", "failure"))
    assert contest_chance(named, Check(4), Check(2)) == contest_chance(plain, Check(4), Check(2))
