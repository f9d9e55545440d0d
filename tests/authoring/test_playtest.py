import json
import re
from pathlib import Path

import pytest
from stories import D6, story, story_text, warrior

from sixside._authoring.playtest.report import report_on
from sixside._authoring.playtest.trials import Trials, party_of, usual_parties
from sixside._engine.rules.packs import book

TOSS = """
ledge:
  title: <b>Ledge</b> [/x]
  text: One two three four five six seven eight nine ten.
  choices:
    jump: {do: Jump, roll: STR alone, success: {go: end}, failure: {damage: 5, go: pit}}
    greet: {say: Hello?, when: did met-the-echo}
    quit: {do: Quit, go: attic, bots: never}
attic: {title: Attic, ending: defeat}
pit: {title: Pit, ending: defeat}
"""
DEEDS = "deeds: {met-the-echo: Met the echo.}"
BRAWL = """
door: {title: Door, choices: {in: {do: In, go: ring}}}
ring:
  title: Ring
  fight: {enemies: {enemy: %s}, won: {go: end}, lost: {go: pit}, %s}
pit: {title: Pit, ending: defeat}
"""


def report(scenes, runs, top="", **options):
    trials = Trials(story(scenes, top), (party_of([warrior()], main=True),), (D6,), **options)
    return report_on(trials, list(trials.runs(runs, cores=1)))


def test_the_usual_parties_are_each_hero_each_pair_the_four_and_six():
    assert sorted(len(party.heroes) for party in usual_parties(book())) == [1] * 4 + [2] * 6 + [4, 6]
    trials = Trials(story(TOSS, DEEDS), usual_parties(book()))
    settings = [(party.name, rules.name) for party, rules in map(trials.setting, range(28))]
    assert len(set(settings)) == 24
    assert settings.count(("The four", "2d6")) == 3


def test_the_report_counts_what_happened():
    found = report(TOSS, 600, DEEDS)
    # STR 4 succeeds on four faces of six.
    assert found.victory_rate == pytest.approx(4 / 6, abs=0.06)
    assert {ending.id: ending.share for ending in found.endings} == pytest.approx(
        {"end": found.victory_rate, "pit": 1 - found.victory_rate, "attic": 0}
    )
    assert found.scenes[0].hp_lost == pytest.approx(0.5 * (1 - found.victory_rate))
    assert (found.length.scenes, found.length.moves, found.length.words) == (2, 1, 10)
    assert [(each.scene, each.choice, each.barred) for each in found.unseen] == [
        ("attic", None, False),
        ("ledge", "greet", False),
        ("ledge", "quit", True),
    ]
    assert len(found.bad_runs) == round(600 * (1 - found.victory_rate))
    assert (found.stuck, found.failed, found.mix["exploring"]) == (0, False, 1)


def test_a_deadly_fight_is_where_parties_fall_and_misses_the_marks():
    found = report(BRAWL % ("orc, dl: 5, hp: 50", ""), 20)
    (fight,) = found.fights
    assert (fight.scene, fight.lost, fight.falls_most, found.failed) == ("ring", 1, "Wat, d6", True)
    assert {mark.name: mark.met for mark in found.marks} == {
        "stuck": True,
        "victories": False,
        "rounds": False,
        "danger": True,
    }
    assert found.mix["fighting"] > 0.9
    assert {bad.at for bad in found.bad_runs} == {"ring"}


def test_a_fight_is_avoided_by_a_choice_but_not_by_the_clock():
    talked = report(BRAWL % ("goblin, dl: 2, hp: 30", "choices: {go: {do: Slip out, go: end, bots: often}}"), 10)
    timed = report(BRAWL % ("goblin, dl: 2, hp: 30", "rounds: {3: {go: end}}"), 10)
    assert (talked.fights[0].avoided, timed.fights[0].avoided, timed.fights[0].rounds) == (1, 0, 3)
    assert "none fought through" in talked.marks[-1].text


def test_runs_are_the_same_on_one_core_or_two():
    trials = Trials(story(TOSS, DEEDS), usual_parties(book()))
    assert list(trials.runs(60, 7, cores=2)) == list(trials.runs(60, 7, cores=1)) != list(trials.runs(60, 8, cores=1))


def test_every_bad_run_replays_from_its_seed(sixside):
    Path("my toss.yaml").write_text(story_text(TOSS, DEEDS))
    for options in ("", "--hero wren --hero sable --rules 2d6 --deed met-the-echo"):
        found = sixside(f"playtest --runs 30 --seed 3 --json {options}", "my toss.yaml").json
        assert found["bad_runs"]
        for bad in found["bad_runs"]:
            again = sixside(f"playtest --json --replay {bad['seed']} {options}", "my toss.yaml").json
            assert (again["ending"], again["rules"]) == ("pit", bad["rules"])
        shown = sixside(f"playtest --runs 30 --seed 3 {options}", "my toss.yaml").out
        assert re.search(r"(?m)^sixside playtest 'my toss.yaml' .*--replay \d+$", shown)
    assert "greet" not in [each["choice"] for each in found["unseen"]]


def test_a_stuck_run_is_an_error(sixside):
    Path("gate.yaml").write_text(story_text("gate: {title: Gate, choices: {on: {do: On, who: Mage, go: end}}}"))
    ran = sixside("playtest gate.yaml --runs 28 --json")
    found = json.loads(ran.out)
    # Three lone heroes and three pairs have no Mage, under each set of rules.
    assert (ran.status, found["stuck"], found["bad_runs"][0]["at"]) == (1, 12, "gate")
    assert "stuck at gate" in sixside("playtest gate.yaml --runs 28").out


def test_the_page_has_a_map_coloured_by_danger_and_keeps_text_as_text(sixside):
    Path("toss.yaml").write_text(story_text(TOSS.replace("title: Pit", "title: '<i>Pit [/x]'"), DEEDS))
    assert "<i>Pit [/x]" in sixside("playtest toss.yaml --runs 28 --html report.html").out
    page = Path("report.html").read_text(encoding="utf-8")
    assert "<b>Ledge" not in page
    assert "<i>" not in page
    assert "&lt;b&gt;Ledge" in page
    assert len(set(re.findall(r'<rect[^>]* rx="7" fill="(#\w+)" stroke', page))) == 3
    assert "<script" not in page


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--runs 0", "--runs"),
        ("--replay 1 --runs 5", "--replay tells one run"),
        ("--html goblin-caves.yaml", "ends in .html"),
        ("--deed saved-dorcus", "Did you mean 'saved-dorcas'?"),
        ("--set modifier_cap=3", "tries both sets of rules"),
        ("--table traveller", "traveller"),
    ],
)
def test_bad_options_are_refused(sixside, words, cause):
    assert cause in sixside(f"playtest goblin-caves {words}").refusal.replace("Traveller", "traveller")
