from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from sixside._engine.rules.tables import USUAL_OUTCOMES as USUAL
from sixside._storage.files.rule_files import table_files, table_from, table_text
from sixside.game import load_table
from sixside.lab import study_table
from sixside.rules import BadInput, Rules

PBTA = {
    "dice": 2,
    "successes": ["weak", "strong"],
    "grades": {"standard": {"miss": "6 or less", "weak": "7-9", "strong": "10+"}},
}


def test_the_standard_table_yields_its_three_corrections():
    study = study_table(Rules.named("2d6"))
    said = " ".join(study.findings)
    assert study.success[0] == Fraction(26, 36)
    assert "26 times in 36 (72%), not half the time" in said
    assert not study.can_be_certain
    assert "stops at 35 times in 36 (97%) from +3 on" in said
    assert study.nearest_target == 6
    assert "matches 2d6 + trait against 6 + difficulty, doubles aside" in said
    assert not set(study.differs_at) & set(range(-6, 4))


def test_findings_are_computed_for_a_table_never_seen_before():
    study = study_table(Rules(table_from(PBTA)))
    assert (study.success[0], study.coin_toss, study.nearest_target, study.differs_at) == (Fraction(7, 12), 0, 7, ())
    assert (study.settles_below, study.settles_above) == (-6, 8)
    assert {"Success is certain from +5 on.", "Success is impossible from -6 down."} <= set(study.findings)


def test_a_cap_stops_the_change_and_repeating_sixes_never_do():
    capped = study_table(Rules(table_from(PBTA | {"cap": 2})))
    assert (capped.settles_below, capped.settles_above, capped.can_be_certain) == (-2, 2, False)
    repeating = study_table(Rules.named("2d6", double_sixes="repeat"))
    assert (repeating.settles_below, repeating.can_be_impossible) == (None, False)


def test_a_table_that_is_read_against_a_target_says_where_the_coin_toss_is():
    study = study_table(Rules(load_table("srs")))
    assert (study.coin_toss, study.can_be_certain, study.can_be_impossible) == (-7, False, False)


def test_even_odds_are_spoken_of_only_where_modifier_0_is_a_fair_match():
    assert study_table(Rules.named("2d6")).findings[0].startswith("At even odds")
    assert study_table(Rules(load_table("traveller"))).findings[0] == (
        "At modifier 0, where the rating equals the difficulty, it succeeds 36 times in 36 (100%). "
        "It is nearest to a coin toss at -7, with 58%."
    )


def shifted(by, **more):
    bands = {"miss": f"{6 + by} or less", "weak": f"{7 + by} to {9 + by}", "strong": f"{10 + by}+"}
    return study_table(Rules(table_from(PBTA | {"grades": {"standard": bands}} | more)))


@pytest.mark.parametrize("by", [-107, 90])
def test_bands_at_the_furthest_edges_only_shift_the_findings(by):
    study = shifted(by)
    assert (study.settles_below, study.settles_above) == (by - 6, by + 8)
    assert (study.nearest_target, study.differs_at) == (by + 7, ())
    assert f"Success is impossible from {by - 6:+} down." in study.findings
    assert "The chance of success is the same at every modifier." in shifted(by, cap=2).findings


@pytest.mark.parametrize(
    ("successes", "cause"), [(("critical",), "it counts critical."), ((), "it counts none."), (USUAL[1:], "failure, s")]
)
def test_a_table_with_the_usual_outcomes_but_other_successes_is_told_so(successes, cause):
    with pytest.raises(BadInput, match=f"just success and critical to count as successes.*{cause}"):
        Rules(replace(load_table("2d6"), successes=successes)).require_playable()


def test_a_table_too_costly_to_study_is_refused():
    far = PBTA | {
        "double_sixes": "repeat",
        "grades": {"standard": {"miss": "6 or less", "weak": "7-89", "strong": "90+"}},
    }
    with pytest.raises(BadInput, match="within ±30"):
        study_table(Rules(table_from(far)))


@pytest.mark.parametrize("name", ["2d6", *table_files()])
def test_a_table_is_written_as_it_is_read(name):
    Path("again.yaml").write_text(table_text(load_table(name)))
    assert load_table("again.yaml") == load_table(name)
