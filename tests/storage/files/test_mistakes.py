"""Every mistake in an adventure is reported with its file, its line and its repair."""

import pytest
from stories import story_text

from sixside._storage.files.document import BadFile
from sixside.game import read_adventure

WAY_ON = "choices: {out: {do: Out, go: end}}"
FIGHT = "enemies: orc, lost: {go: end}, fled: {go: end}"


def problems(text):
    with pytest.raises(BadFile) as refusal:
        read_adventure(text, "tale.yaml")
    return str(refusal.value).splitlines()


def only_problem(text):
    (problem,) = problems(text)
    return problem


@pytest.mark.parametrize(
    ("line", "repair"),
    [
        ("txet: Hello", "Did you mean 'text'?"),
        ("dark: perhaps", "must be yes or no"),
        ("minutes: soon", "must be a whole number"),
        ("minutes: -1", "must be 0 or more"),
        ("text: Hello {heor}", "Did you mean '{hero}'?"),
        ("text: It says: go away", "Put all of it in quotes"),
        ("title: Twice", "already given on line 5"),
        ("shop: torh", "Did you mean 'torch'?"),
        ("arrive: {go: ennd}", "Did you mean 'end'?"),
        ("arrive: {effect: poisond}", "Did you mean 'poisoned'?"),
        ("arrive: {when: alarm}", "named by a 'set:' or 'add:'"),
        ("arrive: {when: (has rope}", "Add a ')'"),
        ("arrive: {set: gold}", "Give this flag another name"),
        ("arrive: {win: yes}", "only during a fight"),
        ("arrive: {experience: 5}", "Put 'advance: experience' at the top"),
        ("trap: {roll: AGI}", "'failure:' is missing"),
        ("trap: {roll: AGI, failure: {go: end}}", "Set a flag, and add a choice"),
        ("trap: {roll: AGI STR, failure: Ow}", "one attribute"),
        ("trap: {roll: stelth, failure: Ow}", "Did you mean 'stealth'?"),
        ("trap: {roll: {attribute: AGI, against: 3}, failure: Ow}", "Only a choice can be a contest"),
        ("fight: {enemies: 2 gobblins, lost: {go: end}}", "Did you mean 'goblin'?"),
        ("fight: {enemies: orc, lost: Ouch, fled: {go: end}}", "add a 'go:'"),
        ("fight: {enemies: orc, lost: {go: end}}", "no earlier scene to flee back to"),
        (f"fight: {{{FIGHT}, leader: goblin}}", "Choose from: orc"),
        (f"fight: {{{FIGHT}, choices: {{out: {{do: Out}}}}}}", "Rename it"),
        (f"fight: {{{FIGHT}, rounds: {{2: {{rest: yes}}}}}}", "Move it to what comes after"),
        ("text: *elsewhere", "Write it out"),
        ("text: a\x07b", "Take it out"),
    ],
)
def test_a_mistake_in_a_scene_gives_file_line_and_repair(line, repair):
    problem = only_problem(story_text(f"hall:\n  title: Hall\n  {line}\n  {WAY_ON}"))
    assert problem.startswith("tale.yaml:6: ")
    assert repair in problem


@pytest.mark.parametrize(
    ("choice", "repair"),
    [
        ("{go: end}", "either 'do:' or 'say:'"),
        ("{do: Try, roll: STR, success: {go: end}}", "both 'success:' and 'failure:'"),
        ("{do: Try, success: {go: end}}", "Add a 'roll:'"),
        ("{do: Try, who: bard, go: end}", "Choose from: Warrior"),
        ("{do: Try, again: nevr, go: end}", "Did you mean 'never'?"),
    ],
)
def test_a_mistake_in_a_choice_gives_file_line_and_repair(choice, repair):
    problem = only_problem(story_text(f"hall:\n  title: Hall\n  choices:\n    try: {choice}"))
    assert problem.startswith("tale.yaml:7: ")
    assert repair in problem


@pytest.mark.parametrize(
    ("line", "repair"),
    [
        ("start: hal", "Did you mean 'hall'?"),
        ("enemies: {ogre: {dl: 9, hp: 3}}", "from 2 to 6"),
        ("enemies: {ogre: {dl: 4}}", "'hp:' is missing"),
        ("items: {oar: {skill: athletic}}", "Did you mean 'athletics'?"),
        ("advance: [both]", "Choose from: milestones, experience"),
    ],
)
def test_a_mistake_at_the_top_gives_file_line_and_repair(line, repair):
    problem = only_problem(story_text(f"hall: {{title: Hall, {WAY_ON}}}", line))
    assert problem.startswith("tale.yaml:6: ")
    assert repair in problem


def test_all_mistakes_are_reported_at_once_in_line_order():
    scenes = """
    den:
      title: Den
      fight: {enemies: orc, won: {go: hall}, lost: {go: end}}
    hall:
      title: Hall
      text: It says: go away
      dark: perhaps
      choices: {out: {do: Out, go: ennd}}
    cell:
      title: Cell
    """
    text = story_text(scenes, "items: {oar: {skill: rowing}}").replace("    title: Cell", "\t\ttitle: Cell")
    assert [int(problem.split(":")[1]) for problem in problems(text)] == [6, 9, 10, 11, 12, 13, 15]


def test_an_adventure_with_no_ending_is_told_so_beside_its_other_mistakes():
    text = "format: 1\ntitle: Loop\nlevel: high\nscenes:\n  hall: {title: Hall, choices: {on: {do: On, go: hall}}}"
    level, ending = problems(text)
    assert level.startswith("tale.yaml:3: 'level' must be a whole number")
    assert ending.startswith("tale.yaml:4: The adventure cannot end")


def test_a_parley_must_not_strand_the_party():
    fight = f"{{{FIGHT}, won: {{go: end}}, parley: {{success: %s, failure: No}}}}"
    scenes = f"hall:\n  title: Hall\n  fight: {fight}"
    assert "tale.yaml:6: A party that talks its way out has no way on" in only_problem(story_text(scenes % "Peace"))
    assert read_adventure(story_text(scenes % "{go: end}")).scenes["hall"].fight.parley.label == "Parley"


def test_a_fight_that_the_first_scene_leads_straight_to_needs_somewhere_to_flee():
    scenes = """
    prologue: {title: Prologue, arrive: {go: den}}
    den: {title: Den, fight: {enemies: orc, won: {go: end}, lost: {go: end}}}
    """
    assert only_problem(story_text(scenes)).startswith("tale.yaml:5: There is no earlier scene to flee back to")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "tale.yaml:1: This is not an adventure"),
        ("- a list", "tale.yaml:1: This is not an adventure"),
        ("title: Later\nformat: 2\nwonders: many", "tale.yaml:2: This adventure is in format 2"),
        ("format: 1\ntitle: Bare", "tale.yaml:1: 'scenes:' is missing"),
        ("format: 1\n---\nformat: 1", "tale.yaml:3: A second document"),
        ("format: 1\nscenes: " + "[" * 99 + "]" * 99, "tale.yaml:2: This is nested more than 30 deep"),
    ],
)
def test_a_file_that_is_no_adventure_is_refused_in_one_line(text, message):
    assert only_problem(text).startswith(message)


def test_a_bracket_between_curly_brackets_is_named():
    with pytest.raises(BadFile, match=r":7: Between \{ and \}, text that holds"):
        read_adventure(story_text("a:\n  title: A\n  choices: {on: {do: On, go: end}}\n  arrive: {text: Ho [hum]}"))
