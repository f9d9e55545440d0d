"""How tables and dice amounts are written, and what is said of each mistake."""

import json

import jsonschema
import pytest
import yaml
from stories import story_text

from sixside._authoring.lint import lint
from sixside._authoring.schema import schema_text
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.ranges import dice_for, read_range
from sixside.game import read_adventure

ROOM = "room: {title: Room, arrive: {draw: t}, choices: {out: {do: Leave, go: end}}}"
D66 = [f"{tens}{ones}" for tens in range(1, 7) for ones in range(1, 7)]


def with_table(*lines, scenes=ROOM):
    """The first of these lines is line 8."""
    return story_text(scenes, "tables:\n  t:\n" + "".join(f"    {line}\n" for line in lines))


def with_rows(keys, roll=None):
    return with_table(*(f"{key}: Row {at}." for at, key in enumerate(keys)), *[f"roll: {roll}"] * bool(roll))


def errors(text):
    return [(each.line, each.message) for each in lint(text).errors]


@pytest.mark.parametrize(
    ("key", "span"),
    [
        ("4", (4, 4)),
        ("01–05", (1, 5)),
        ("1 - 3", (1, 3)),
        ("1 to 3", (1, 3)),
        ("96-00", (96, 100)),
        ("00", (100, 100)),
        ("00-04", (0, 4)),
        ("-3--1", (-3, -1)),
        ("−2–0", (-2, 0)),
        ("1, 2", (1, 2)),
    ],
)
def test_a_key_is_read_as_books_print_it(key, span):
    assert read_range(key) == span


@pytest.mark.parametrize("key", ["", "x", "5-2", "1-2-3", "1, 3", "1.5", "9" * 30])
def test_any_other_key_is_refused(key):
    with pytest.raises(BadInput):
        read_range(key)


def test_no_rows_are_no_table():
    with pytest.raises(BadInput, match="at least one row"):
        dice_for([])


@pytest.mark.parametrize(
    ("keys", "roll", "dice"),
    [
        (["1-3", "4-5", "6"], None, "d6"),
        (["4-6", "1-3"], None, "d6"),
        (["2-6", "7", "8-12"], None, "2d6"),
        (["1-6", "7-12"], None, "d12"),
        (["3-10", "11-18"], None, "3d6"),
        (["01–05", "06-95", "96-00"], None, "d100"),
        (["00", "01-99"], None, "d100-1"),
        (["11-36", "41-66"], None, "d66"),
        (D66, None, "d66"),
        (["-2", "-1", "0", "1", "2-3"], "d6-3", "d6-3"),
        (["0-4", "5-10"], "2D6 - 2", "2d6-2"),
        (["3 or less", "4-9", "10+"], "2d6", "2d6"),
    ],
)
def test_the_dice_follow_from_the_rows_unless_given(keys, roll, dice):
    text = with_rows(keys, roll)
    assert read_adventure(text).tables["t"].dice == dice
    jsonschema.validate(json.loads(json.dumps(yaml.safe_load(text))), json.loads(schema_text()))


def test_a_plain_list_has_a_row_for_each_total():
    assert read_adventure(with_table("- One.", "-", "- Three.")).tables["t"].dice == "d3"
    table = read_adventure(with_table("roll: 2d2", "rows: [a, b, c]")).tables["t"]
    assert table.row_for(4).outcomes[0].text[0].text == "c"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (with_rows(["1-2", "4-6"]), 9, "no row holds 3 on d6"),
        (with_rows(["1-3", "3-6"]), 9, "overlaps the row 1–3"),
        (with_rows(["1-3", "4-5"], "d6"), 9, "no row holds 6"),
        (with_rows(["1-6", "7-12"], "2d6"), 8, "2d6 cannot come to 1"),
        (with_rows(["11-36", "42-66"]), 9, "no row holds 41 on d66"),
        (with_rows(["1-3", "6-4"]), 9, "runs backwards"),
        (with_rows(["-1-3", "4"]), 7, "fits no usual dice"),
        (with_rows(["1-6"], "d6!"), 9, "Exploding"),
        (with_table("rol: d2", "1-2: So."), 8, "Did you mean 'roll'"),
        (with_table("- So.", "- {gain: roap}"), 9, "Did you mean 'rope'"),
        (with_table("1: So.", "2: {damage: 20d6}"), 9, "can come to 120"),
        (with_table("1: So.", "2: {gold: 2d6 coins}"), 9, "Write only the dice"),
        (with_table("1: So.", "2: {gold: lots}"), 9, "whole number"),
        (with_table("1: So.", "2: {draw: t}"), 9, "for ever: t -> t"),
        (with_table("1: So.", "2: {draw: other}"), 9, "no table called"),
        (with_table("roll: d6", "rows: [a, b]"), 7, "6 totals, and this list has 2"),
        (with_table("- {win: yes}"), 4, "The table 't' cannot be drawn here"),
        (with_table("- {experience: d6}"), 8, "advances by milestones"),
    ],
)
def test_a_mistake_is_told_once_with_its_line(text, line, words):
    ((found_on, message),) = errors(text)
    assert (found_on, words in message) == (line, True), message


def chained(count, row):
    tables = "".join(f"  t{n or ''}: [{{draw: '{row.format(f't{n + 1}')}'}}]\n" for n in range(count - 1))
    return story_text(ROOM, f"tables:\n{tables}  t{count - 1}: [So.]\n")


def test_draws_are_limited_in_depth_and_in_number():
    assert not errors(chained(6, "{0}"))
    assert "6 deep at most" in errors(chained(7, "{0}"))[0][1]
    assert "more than 50 draws" in errors(chained(6, "{0}, {0}"))[0][1]


def test_a_clock_cannot_fill_itself_by_way_of_a_table():
    text = with_table("- {add: {bell: d2}}") + "clocks: {bell: {size: 2, full: {clear: bell, draw: t}}}\n"
    assert "only to clocks that are listed after it" in errors(text)[0][1]


def test_text_that_yaml_drops_from_a_row_draws_a_warning():
    assert [each.line for each in lint(with_table("1-2: Door #2 opens")).warnings] == [8]
