"""Puzzles: answers, hints and working it out."""

import pytest
from stories import act, commands, mage, rogue, start, warrior

from sixside.game import Answer, AskHint, GiveUp, Ponder
from sixside.rules import BadInput, IllegalCommand

RIDDLE = """
door:
  title: Door
  puzzle:
    question: What is it?
    answers: [%s]
    hints: [It is warm., It melts.]
    tries: 2
    wrong: {damage: 1}
    solved: {gold: 5, effect: inspired, go: hall}
    failed: {go: hall}
hall: {title: Hall, choices: {back: {do: Back, go: door}, out: {do: Out, go: end}}}
"""
CANDLE = RIDDLE % "a candle"


def solves(answers, typed):
    return start(RIDDLE % answers).submit(Answer(typed)).view().gold == 5


@pytest.mark.parametrize("typed", ["candle", "The CANDLE!", "it's a cándle", "candles", "candel"])
def test_case_accents_articles_plurals_and_a_small_slip_do_not_matter(typed):
    assert solves("a candle", typed)


@pytest.mark.parametrize(
    ("answers", "typed"),
    [("candle", "handle"), ("map", "mop"), ("12", "13"), ("12", "-12"), ("15", "1.5"), ("no", "n")],
)
def test_another_word_or_number_is_no_slip(answers, typed):
    assert not solves(answers, typed)


@pytest.mark.parametrize(("answers", "typed"), [("no", "No"), ("12", "12"), ("12", "twelve"), ("ice, snow", "snow")])
def test_any_listed_answer_will_do_even_no_or_a_number(answers, typed):
    assert solves(answers, typed)


def test_every_wrong_answer_has_its_cost_and_the_last_fails_the_puzzle():
    game = start(CANDLE).submit(Answer("a cat"))
    assert (game.view().puzzle.tries_left, game.heroes[0].hp) == (1, 9)
    view = game.submit(Answer("a dog")).view()
    assert (view.scene, view.gold, view.heroes[0].hp) == ("Hall", 0, 8)


def test_an_empty_answer_is_refused():
    with pytest.raises(BadInput, match="at least one letter"):
        start(CANDLE).submit(Answer(" ? "))


def test_each_hint_costs_ten_minutes():
    game = start(CANDLE).submit(AskHint()).submit(AskHint())
    assert (game.view().minutes, game.view().puzzle.hints_left) == (20, 0)
    with pytest.raises(IllegalCommand, match="no more hints"):
        game.submit(AskHint())


def test_the_party_has_one_roll_to_work_it_out():
    game = start(CANDLE, mage(), warrior())
    assert act(game, Ponder("Mab"), 3).view().gold == 5
    assert commands(act(game, Ponder("Mab"), 4)) == [AskHint(), GiveUp()]


def test_a_helper_shares_what_comes_of_working_it_out():
    game = act(start(CANDLE, mage(), warrior(), rogue()), Ponder("Mab", "Wat"), 6, 1)
    assert [len(hero.effects) for hero in game.heroes] == [1, 1, 0]


@pytest.mark.parametrize(("command", "gold"), [(GiveUp(), 0), (Answer("candle"), 5)])
def test_a_closed_puzzle_stays_closed_and_its_way_on_stays_open(command, gold):
    game = start(CANDLE).submit(command)
    game = game.submit(commands(game)[0])
    assert (game.view().scene, game.view().puzzle) == ("Door", None)
    view = game.submit(*commands(game)).view()
    assert (view.scene, view.gold) == ("Hall", gold)
