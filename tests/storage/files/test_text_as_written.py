"""What an author wrote is shown whole, or lint says why not."""

import json
from random import Random

import pytest
from stories import story_text

from sixside._authoring.generator import Length, generate, story
from sixside._authoring.lint import lint
from sixside._storage.files.content import adventure_files
from sixside._storage.files.document import text_lost_from
from sixside._terminal.screen import Screen
from sixside.game import read_adventure, ready_made_heroes
from sixside.rules import BadInput

HALL = "hall:\n  title: Hall\n  %s\n  choices: {out: {do: Leave, go: end}}"
LINE = 6
PUZZLE = "puzzle:\n    %s\n    solved: Yes.\n    failed: No.\n    %s"


def hall(line):
    return story_text(HALL % line)


def scene(line):
    return read_adventure(hall(line)).scenes["hall"]


def texts(passage):
    return [paragraph.text for paragraph in passage]


# Where a line of text can stand, its line, and how to find what was read.
SLOTS = [
    ("text: %s", LINE, lambda scene: texts(scene.text)),
    ("revisit:\n    - %s", LINE + 1, lambda scene: texts(scene.revisit)),
    ("notes: %s", LINE, lambda scene: [scene.notes]),
    ("hint:\n    %s", LINE + 1, lambda scene: [scene.hint]),
    ("arrive: %s", LINE, lambda scene: [text for outcome in scene.arrive for text in texts(outcome.text)]),
    ("arrive: {gold: 1, text: %s}", LINE, lambda scene: texts(scene.arrive[0].text)),
    (PUZZLE % ("question: %s", "answers: x"), LINE + 1, lambda scene: [scene.puzzle.question]),
]
OPENINGS = ["", "", "", "", "!", "! ", "!!! ", "!! ", "&", "& ", "#", "*", "@", "%", "-", "¡"]
WORDS = ["door", "Run", "locker", "#12", "# key", "C#", "slowly,", "ready,", "set", "rest", "&", "R&D", "!x", "[a]"]


def test_any_line_is_read_whole_or_is_named_and_quotes_always_mend_it():
    luck, fates = Random(1), []
    for _ in range(400):
        written = luck.choice(OPENINGS) + " ".join([luck.choice(WORDS[:3]), *luck.choices(WORDS, k=luck.randint(0, 3))])
        written = luck.choice(["%s", "%s", "%s.", "[%s]"]) % written.rstrip(",")
        slot, line, read = luck.choice(SLOTS)
        try:
            whole = read(scene(slot % written)) == [written]
        except BadInput:
            fates.append("refused")
        else:
            warned = {problem.line for problem in text_lost_from(hall(slot % written))}
            assert not warned if whole else warned & {line - 1, line}, slot % written
            fates.append("whole" if whole else "warned")
        quoted = slot % json.dumps(written)
        assert (read(scene(quoted)), text_lost_from(hall(quoted))) == ([written], [])
    assert min(map(fates.count, ("refused", "whole", "warned"))) > 40


@pytest.mark.parametrize(
    ("line", "at", "says"),
    [
        ("text: The key is in locker #12, behind the coats.", 0, "'#12, behind the coats.' is read as a comment"),
        ("text: The key is in locker\n    #12, behind the coats.", 0, "is read as a comment"),
        ("text: !!! Run for it", 0, "drops '!!!'"),
        ("text: &then the lights went out.", 0, "drops '&then'"),
        ("text: [The door creaks, slowly, open]", 0, "each comma starts a new entry"),
        ("arrive: {text: Ready, set, go}", 0, "'set' is read as a key"),
        ("text:\n    - when: !dark\n      text: Quiet.", 1, "'not dark'"),
        ("text:\n    - when: ! dark\n      text: Quiet.", 1, "'not dark'"),
        (PUZZLE % ("answers: [1,000]", "question: Well?"), 1, "each comma starts a new entry"),
        (PUZZLE % ("hints: [Look up, not down]", "question: Well?\n    answers: x"), 1, "each comma"),
    ],
)
def test_lint_warns_on_the_line_and_the_file_still_loads(line, at, says):
    found = lint(hall(line))
    assert (found.errors, {warning.line for warning in found.warnings}) == ([], {LINE + at})
    assert says in found.warnings[0].message


def test_the_warning_stands_beside_an_error_that_it_explains():
    found = lint(hall("text:\n    - when: !has rope\n      text: Quiet."))
    assert [finding.line for finding in (*found.errors, *found.warnings)] == [LINE + 1, LINE + 1]
    assert "'not has rope'" in found.warnings[0].message


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("text: A hall. # too short?", ["A hall."]),
        ("text: A hall  # too short?", ["A hall"]),
        ("text: 'A hall' #too short?", ["A hall"]),
        ("text: A hall\n  #notes: later", ["A hall"]),
        ("text: # two parts\n    - One\n    # and\n    - Two", ["One", "Two"]),
        ("text: > # folded\n    Locker #12", ["Locker #12"]),
        ("text: [It is dark., It is cold!]", ["It is dark.", "It is cold!"]),
        ("text: ['Dark', 'Cold']", ["Dark", "Cold"]),
        ("text: !!str 12", ["12"]),
        ("minutes: 5 #quick", []),
        (PUZZLE % ("answers: [1, 100, one]", "hints: [It is odd, It is small]\n    question: Well?"), []),
    ],
)
def test_a_comment_stays_a_comment_and_a_list_a_list_with_no_warning(line, read):
    assert (texts(scene(line).text), text_lost_from(hall(line))) == (read, [])


def test_nothing_that_sixside_ships_or_generates_loses_text(monkeypatch):
    monkeypatch.setattr(story, "balanced", lambda battle, _: [{"enemy": battle.enemy.id}])
    shipped = {path.name: path.read_text(encoding="utf-8") for path in adventure_files().values()}
    made = {seed: generate(seed, Length.LONG, None, ready_made_heroes()) for seed in range(4)}
    assert {name: lost for name, text in (shipped | made).items() if (lost := text_lost_from(text))} == {}


@pytest.mark.parametrize(
    ("line", "read"),
    [
        (
            "text: >\n    很大的房\n    间，墙上\n    “挂着” 画像。\n\n    第二段",
            "很大的房间，墙上“挂着” 画像。\n\n第二段",
        ),
        ("text: 大きな\n    へや", "大きなへや"),
        ("text: >\n    아주 큰\n    방", "아주 큰 방"),
        ("text: >\n    a big\n    房间", "a big 房间"),
        ("text: |\n    房\n    间", "房\n间"),
        ("text: '«\xa0Qui va là\xa0?\xa0»'", "«\xa0Qui va là\xa0?\xa0»"),
        ("text:\xa0>\n\xa0\xa0\xa0\xa0Qui va\n\xa0\xa0\xa0\xa0là\xa0? Moi.", "Qui va là\xa0? Moi."),
    ],
)
def test_spaces_are_as_the_author_meant_them(line, read):
    assert texts(scene(line).text) == [read]


def test_a_no_break_space_in_a_name_or_number_is_a_plain_one():
    fight = scene("fight: {enemies: 2\xa0goblins, lost: {go: end}, fled: {go: end}}").fight
    assert (fight.enemies[0].count, fight.enemies[0].enemy) == ((2,), "goblin")


@pytest.mark.parametrize("space", ["\xa0", "\u202f"])
def test_the_terminal_never_breaks_a_line_at_a_no_break_space(capsys, space):
    for lead in range(60, 80):
        Screen().say(f"{'a' * lead} «{space}Qui{space}»")
        assert f"«{space}Qui{space}»" in capsys.readouterr().out


def test_the_workshop_gives_the_warning_with_its_line_and_repair(served):
    found = served.host.post("/api/workshop/lint", json={"text": hall("text: Locker #12")}).json()
    assert [(each["line"], "in quotes" in each["message"]) for each in found["warnings"]] == [(LINE, True)]
