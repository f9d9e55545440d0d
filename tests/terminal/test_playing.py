import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from stories import story_text

from sixside._engine.game.events import Answered
from sixside._engine.game.idea_events import IdeaTried
from sixside._engine.rules.events import Rolled

RIDDLE = """
door:
  title: Door
  puzzle: {question: How many months?, answers: 12, solved: {go: end}, failed: {go: end}}
"""
NEW_MAGE = ["", "Zoë", "mage", "4 4 1 1", "1,3,2,2", "orb", "yes"]


def events(home, kind):
    return [event for event in home.saves.load(1).events if isinstance(event, kind)]


@pytest.mark.parametrize("rules", ["d6", "2d6"])
def test_a_newcomer_makes_a_hero_quits_halfway_resumes_and_finishes(sixside, home, rules):
    luck = random.Random(rules)

    def numbers(many):
        return [luck.choice("1111223456") for _ in range(many)]

    first = sixside("play --seed 4", typed=["goblin", rules, *NEW_MAGE, "no", "tamsin", *numbers(25), "quit"])
    assert "add up to 8, and these add up to 10" in first.text
    assert "Take care: A Mage attacks with INT" in first.text
    assert first.text.endswith("sixside resume 1")
    (save,) = home.saves.all()
    assert (save.rules, save.heroes, save.victory) == (rules, ["Zoë", "Tamsin"], None)

    second = sixside("play", typed=["continue", *numbers(1500)])
    assert f"== {save.scene} ==" in second.text
    assert "Your roster keeps" in second.text
    assert home.saves.all()[0].victory is not None
    assert {hero.name: hero.level for hero in home.roster.all()} == {"Tamsin": 2, "Zoë": 2}
    for output in (first.out, second.out):
        assert max(map(len, output.splitlines())) <= 80
        assert "\x1b" not in output

    third = sixside("play", typed=["", "", "", "quit"])
    assert "Yes: Zoë and Tamsin (a companion)" in third.text
    sequel = home.saves.load(2).view()
    assert (sequel.title, sequel.rules.name) == ("The Missing Thursday", rules)
    assert [(hero.level, sequel.controls[hero.name].bot) for hero in sequel.heroes] == [(2, False), (2, True)]


def test_options_show_their_odds_and_rolls_their_reasons(sixside):
    text = sixside("play goblin-caves --hero wren --real-dice", typed=["I sneak ahead", "7", "1 2", "3"]).text
    assert "1. Scout ahead AGI: 67% (2/3), needs 1-4" in text
    assert 'Wren, roll 1 die for "Scout ahead". AGI 4: 67% (2/3), needs 1-4.' in text
    assert "cannot show 7" in text
    assert "takes 1 die, not 2" in text
    assert "Wren succeeds. [3] needed 4 or less (AGI 4)" in text


def test_a_pending_roll_survives_the_end_of_input(sixside, home):
    sixside("play goblin-caves --hero wren --real-dice --rules 2d6", typed=["scout"])
    text = sixside("resume", typed=["12", "66", "1,2"]).text
    assert "takes 2 dice, not 1" in text
    assert "roll 2 dice more" in text
    assert events(home, Rolled)[0].result.dice == (6, 6, 1, 2)


def test_a_fight_shows_the_turn_order_and_asks_which_enemy(sixside):
    typed = ["scout", "3", "charge", "6", "attack the goblin", "back", "attack other snig"]
    text = sixside("play goblin-caves --hero brann --real-dice --seed 1", typed=typed).text
    assert "Turn order, round 1: > Brann 10/10 HP" in text
    assert "Which do you mean? 1. Attack Corporal Wurzel" in text
    assert text.count("Brann attacks") == text.count("Brann attacks Other Snig") == 1


def test_a_party_is_asked_who_tries_unless_the_words_say(sixside, home):
    typed = ["listen", "2", "brann says good evening with wren's help"]
    text = sixside("play goblin-caves --hero wren --hero brann --hero sable", typed=typed).text
    assert "1. Sable 67% (2/3), needs 1-4 2. Sable, helped by Wren 89% (8/9)" in text
    tries = [(rolled.attempt.who, rolled.attempt.task.helper) for rolled in events(home, Rolled)]
    assert tries[:2] == [("Sable", "Wren"), ("Brann", "Wren")]


def test_an_idea_of_your_own_is_confirmed_before_it_is_rolled(sixside, home):
    typed = ["xyzzy", "I climb the wall", "back", "I lick the wall", "I climb the wall", "", "I juggle stones"]
    text = sixside("play goblin-caves --hero brann", typed=typed).text
    assert "I did not follow that" in text
    assert "Brann tries it STR: " in text
    assert "what that tastes like" in text
    assert "out of fresh ideas" in text
    assert [(deed.text, deed.aim) for deed in events(home, IdeaTried)] == [("I climb the wall", "advantage")]


def test_a_stray_remark_does_not_cost_a_try_at_a_puzzle(sixside, home):
    Path("riddle.yaml").write_text(story_text(RIDDLE))
    ran = sixside("play riddle.yaml --hero wren", typed=["hmm", "never mind", "eleven", "yes", "answer 12"])
    assert [(answer.text, answer.right) for answer in events(home, Answered)] == [("eleven", False), ("12", True)]
    assert "Victory: The End" in ran.text


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (["hlep"], "Take back your last move"),
        (["sheet wren"], "-- Wren, level 1 Rogue"),
        (["sheet nobody"], "Name a hero: Wren or Tamsin"),
        (["i"], "Wren carries nothing"),
        (["rules darkness"], "In the dark"),
        (["undo"], "nothing to undo"),
        (["wren scouts", "undo"], "Undone: Wren: Scout ahead."),
        (["oracle likely Is it raining?"], 'You ask the oracle, "Is it raining?"'),
        (["roll 3d1+1"], "[1 1 1] + 1 = 4"),
        (["dice", "wren scouts"], "Wren, roll 1 die"),
        (["bot tamsin"], "You now play Tamsin"),
        (["bot wren"], "the only hero that a person plays"),
        (["where am I?"], "> where am I? == Inside the Hill"),
        (["dice", "wren scouts", "back"], "Undone: a roll that was still to be made."),
        (["dice", "wren scouts", "I rolled a 3"], "Wren succeeds"),
        (["scout", "me"], "* Wren: Scout ahead."),
        (["listen like a hawk", "yes", "together"], "Tamsin, with Wren's help: Listen"),
        (["listen like a hawk", "wren scouts"], "* Wren: Scout ahead."),
        (["99"], "There is no 99 here"),
        (["x" * 501], "too long"),
    ],
)
def test_commands_about_the_table(sixside, typed, expected):
    assert expected in sixside("play goblin-caves --hero wren --companion tamsin", typed=typed).text


def test_names_are_never_markup_or_control_codes(sixside):
    ran = sixside("play goblin-caves", typed=["", "[/x]\x1b[31m :smile:", "", "", "", "", "", "alone", "1"])
    assert "* [/x][31m :smile:: Scout ahead." in ran.text
    assert "\x1b" not in ran.out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_loses_nothing(home):
    words = [sys.executable, "-u", "-m", "sixside", "play", "goblin-caves", "--hero", "wren"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as playing:
        playing.stdin.write("scout\n")
        playing.stdin.flush()
        assert any("Wren: Scout ahead" in line for line in playing.stdout)
        playing.send_signal(signal.SIGINT)
        assert "sixside resume 1" in playing.stdout.read()
    assert playing.returncode == 0
    assert len(events(home, Rolled)) == 1


def test_an_ending_can_be_taken_back(sixside, home):
    Path("riddle.yaml").write_text(story_text(RIDDLE))
    assert "Victory" in sixside("play riddle.yaml --hero wren", typed=["answer 12", "undo"]).text
    assert home.saves.all()[0].victory is None


def test_a_contests_ties_take_one_line(sixside):
    wrestle = "{do: Wrestle, roll: {attribute: CHA, against: 1, rival: Ogg}, success: Won., failure: Lost., go: end}"
    Path("arm.yaml").write_text(story_text(f"inn: {{title: Inn, choices: {{arm: {wrestle}}}}}"))
    text = sixside("play arm.yaml --hero brann --real-dice --seed 1", typed=["1", 6, 5, *[1] * 9]).text
    assert text.count("Brann and Ogg are neck and neck. a poor try each, on 6 and") == 1
    assert text.count("Ogg makes a") == text.count("wins the contest") == 1


def test_a_table_that_nobody_has_joined_is_listed_with_no_stray_comma(sixside, served):
    served.table()
    assert "\n     at The party gathers\n" in sixside("games").out
    assert "Continue The Goblin Caves at The party gathers" in sixside("play", typed=["quit"]).text
