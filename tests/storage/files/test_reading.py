"""Files as people save them, and the examples that they copy from."""

import re
from pathlib import Path
from textwrap import indent

import pytest
from stories import story_text

from sixside._storage.files.rule_files import load_house_rules
from sixside.game import load_adventure, load_table, new_game, play_out, read_adventure, ready_made_heroes
from sixside.rules import BadInput, Check, Rules, ScriptedDice, roll_check

GUIDE = (Path(__file__).parents[3] / "docs" / "adventure-format.md").read_text(encoding="utf-8")
WHOLE, *FRAGMENTS = re.findall(r"```yaml\n(.*?)```", GUIDE, re.S)


def saved(folder, name, text, encoding="utf-8"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


@pytest.mark.parametrize("rules", ["d6", "2d6"])
def test_the_guides_whole_adventure_plays_to_its_end(rules):
    hero = ready_made_heroes()[0]
    assert play_out(new_game(read_adventure(WHOLE), [hero], Rules.named(rules), seed=1, bots=[hero.name])).ending


@pytest.mark.parametrize("fragment", FRAGMENTS, ids=lambda fragment: fragment.partition(":")[0])
def test_the_guides_fragments_load(fragment):
    key = fragment.partition(":")[0]
    flags = "alarm, wire-cut, moved-rug, trusted, saved-pig"
    scenes = f"dungeon: {{title: Dungeon, choices: {{on: {{do: On, set: '{flags}', go: room}}}}}}\n"
    scenes += "yard: {title: Yard, ending: victory}\nroom:\n  title: Room\n"
    scenes += "  choices: {out: {do: Out, go: end}}\n" * (key != "choices")
    if key == "tables":
        shelf = "items: {glowstone: {name: glowstone}}\nenemies: {giant-rat: {dl: 2, hp: 1}}\n"
        assert fragment.split()[1].rstrip(":") in read_adventure(story_text(scenes, shelf + fragment)).tables
    elif key in ("enemies", "deeds", "clocks"):
        assert fragment.split()[1].rstrip(":") in getattr(read_adventure(story_text(scenes, fragment)), key)
    else:
        adventure = read_adventure(story_text(scenes + indent(fragment, "  "), "clocks: {gong: 3}"))
        assert getattr(adventure.scenes["room"], key)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_windows_line_ends_and_a_byte_order_mark_change_nothing(tmp_path, mark, line_end):
    text = mark + WHOLE.replace("\n", line_end)
    expected = read_adventure(WHOLE, "toll.yaml")
    assert load_adventure(saved(tmp_path, "toll.yaml", text)) == read_adventure(text, "toll.yaml") == expected
    with pytest.raises(BadInput, match=r"toll\.yaml:3: "):
        load_adventure(saved(tmp_path, "toll.yaml", text.replace("about:", "abuot:")))


@pytest.mark.parametrize("answer", ["no", "12", "off", "007", "1.50", "12:30", "2024-01-01"])
def test_an_answer_stays_as_it_was_written(answer):
    puzzle = f"question: Well?\nanswers: {answer}\nsolved: {{go: end}}\nfailed: {{go: end}}"
    adventure = read_adventure(story_text(f"door:\n  title: Door\n  puzzle:\n{indent(puzzle, '    ')}"))
    assert adventure.scenes["door"].puzzle.answers == (answer,)


def test_names_are_matched_loosely():
    scenes = "Far Bank:\n  Title: Bank\n  choices: {Swim: {do: Swim, Knock Out: yes, gain: Healing_Potion, go: END}}"
    choice = read_adventure(story_text(scenes)).scenes["far-bank"].choices["swim"]
    assert (choice.knock_out, choice.gain, choice.go) == (True, ("healing-potion",), "end")


def test_an_adventures_own_enemy_replaces_the_standard_one():
    enemies = read_adventure(WHOLE + "enemies: {Goblin: {dl: 6, hp: 9}}").enemies
    assert (enemies["goblin"].hp, enemies["orc"].hp) == (9, 5)


def test_an_adventure_in_the_home_folder_is_found_by_name(tmp_path):
    saved(tmp_path / "adventures", "Toll Bridge.yml", WHOLE)
    assert load_adventure("toll bridge", tmp_path).id == "toll-bridge"
    with pytest.raises(BadInput, match="Did you mean 'goblin-caves'"):
        load_adventure("goblin-cave", tmp_path)


def test_a_file_that_cannot_be_read_is_refused_with_the_cause(tmp_path):
    for path, cause in (
        (tmp_path / "missing.yaml", "Cannot read"),
        (saved(tmp_path, "wide.yaml", WHOLE, "utf-16"), "not UTF-8"),
        (saved(tmp_path, "huge.yaml", "#" * 1_000_001), "too large"),
    ):
        with pytest.raises(BadInput, match=cause):
            load_adventure(path)


TABLE = "format: 1\ndice: 3d6\ngrades:\n  standard:\n    miss: 9 or less\n    graze: %s\n    hit: 13+\nsuccesses: hit"


def test_a_result_table_of_ones_own_is_read_from_a_file(tmp_path):
    rules = Rules(load_table(saved(tmp_path, "mine.yaml", TABLE % "10–12")))
    results = [roll_check(rules, Check(1), ScriptedDice((4, 4, face))) for face in (1, 4)]
    assert [(result.outcome, result.success) for result in results] == [("graze", False), ("hit", True)]


@pytest.mark.parametrize(
    ("band", "problem"),
    [("11 to 12", "4: No band holds 10"), ("9 to 12", "4: .* overlap"), ("tenish", "6: .* not a band")],
)
def test_a_mistake_in_a_table_gives_its_line(tmp_path, band, problem):
    with pytest.raises(BadInput, match=rf"mine\.yaml:{problem}"):
        load_table(saved(tmp_path, "mine.yaml", TABLE % band))


def test_house_rules_are_read_from_a_file_in_either_style(tmp_path):
    path = saved(tmp_path, "ours.txt", "# Fridays\r\nattack_fumble: on\r\nrest cap = ten\r\n")
    assert load_house_rules(path).changed() == {"attack_fumble": "on", "rest_cap": "ten"}


def test_every_wrong_house_rule_in_a_file_gives_its_line(tmp_path):
    with pytest.raises(BadInput, match=r"(?s)ours\.txt:1: .*mean 'attack'.*ours\.txt:3: .*all or choose_one"):
        load_house_rules(saved(tmp_path, "ours.txt", "atack=roll_under\nrest_cap=ten\nlevel_up=some"))


def test_an_item_or_enemy_may_be_called_by_its_name():
    scene = "a: {title: A, choices: {on: {do: On, gain: 'Bottle of lightning, old key', %s go: end}}}"
    top = "items: {key: {Name: Old Key}}"
    assert read_adventure(story_text(scene % "", top)).scenes["a"].choices["on"].gain == ("bottled-lightning", "key")
    with pytest.raises(BadInput, match="Write 'has key'"):
        read_adventure(story_text(scene % "when: has old key,", top))
