"""What lint and playtests say of tables and dice amounts."""

from pathlib import Path

from stories import story_text

from sixside._authoring.lint import Findings, lint
from sixside._storage.files.content import adventure_files

VAULT = """
room:
  title: Room
  arrive: %s
  choices:
    open: {do: Open, when: '%s', go: vault}
    out: {do: Leave, go: end}
vault: {title: Vault, ending: victory}
"""


def messages(scenes, top=""):
    found = lint(story_text(scenes, top))
    return [each.message for each in (*found.errors, *found.warnings)]


def test_a_rare_row_of_an_inner_table_can_open_a_way():
    tables = "tables: {a: {1-99: Sand., 00: {draw: b}}, b: {1-19: Grit., 20: {set: key}}}"
    assert messages(VAULT % ("{draw: a}", "key"), tables) == []


def test_dice_are_followed_to_their_extremes_and_no_further():
    for when in ("n >= 12", "n = 7", "n <= 2"):
        assert messages(VAULT % ("{add: {n: 2d6}}", when)) == []
    for when in ("n > 12", "n < 2"):
        assert "No party can reach 'vault'" in messages(VAULT % ("{add: {n: 2d6}}", when))[0]


def test_a_row_that_strands_the_party_is_named_in_the_steps():
    scenes = """
    room: {title: Room, choices: {out: {do: Leave, draw: t, go: end}}}
    pit: {title: Pit, choices: {pace: {do: Pace, go: pit}}}
    """
    (error,) = lint(story_text(scenes, "tables: {t: {1-5: Fine., 6: {go: pit}}}")).errors
    assert "room: Draw row 6 of the table 't'" in error.steps


def test_treasure_that_can_be_drawn_for_ever_and_a_table_never_drawn_are_warned_of():
    scenes = "room: {title: Room, choices: {dig: {do: Dig, draw: t, again: always}, out: {do: Leave, go: end}}}"
    farmed, idle = messages(scenes, "tables:\n  t: [Sand., {gold: d6}, {gold: 9}]\n  u: [So.]")
    assert "collect gold from the table 't' here again and again" in farmed
    assert "Nothing draws from the table 'u'" in idle


def test_a_playtest_names_the_rows_that_never_came_up(sixside):
    scenes = "room: {title: Room, choices: {out: {do: Leave, draw: t, go: end}}}"
    Path("rare.yaml").write_text(story_text(scenes, "tables: {t: {1-999: Sand., 1000: Gold.}}"))
    assert sixside("playtest rare.yaml --runs 4 --json").json["unseen_rows"] == {"t": ["1000"]}
    assert "Rows of the table t: 1000." in sixside("playtest rare.yaml --runs 4").out


def test_the_one_page_dungeon_lints_clean():
    assert lint(adventure_files()["lost-property"].read_text(encoding="utf-8")) == Findings([], [], True, True)
