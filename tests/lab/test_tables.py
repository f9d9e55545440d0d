from fractions import Fraction
from pathlib import Path

import pytest

from sixside._files.rule_files import table_files, table_from, table_text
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
