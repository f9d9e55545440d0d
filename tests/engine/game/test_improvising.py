"""Deeds that the author did not list, and the oracle."""

from collections import Counter

import pytest
from stories import act, enter, events, rogue, start, walk, warrior

from sixside._engine.game.events import DangerSensed, HintGiven, OracleAnswered
from sixside._engine.rules.effects import Status
from sixside.game import Aim, AskOracle, Choose, Improvise, Likelihood
from sixside.rules import Attribute, Edge, IllegalCommand

CAMP = """
camp:
  title: Camp
  choices:
    lift: {do: Lift the log, roll: STR, success: Up, failure: Down}
    well: {do: To the well, go: well}
    den: {do: To the den, go: den}
well:
  title: Well
  hint: The bucket is heavy.
  choices: {camp: {do: Back, go: camp}}
den:
  title: Den
  fight: {enemies: orc, surprised: enemies, won: {go: end}, lost: {go: end}}
"""


def deed(aim, hero="Wat", target=None):
    return Improvise(hero, "heave a barrel", "STR", aim, target)


def test_improvised_advantage_is_for_the_partys_next_roll():
    game = act(start(CAMP, warrior(), rogue()), deed("advantage"), 4)
    assert game.weigh(Choose("lift", "Roo")).attempt.check.edge is Edge.ADVANTAGE
    assert act(game, Choose("lift", "Roo"), 6, 6).view().boons == ()


def test_an_improvised_distraction_hinders_every_enemy_in_the_next_fight():
    game = enter(walk(act(start(CAMP), deed("distraction"), 4), "den"), 6)
    assert [effect.status for effect in game.view().fight.foes[0].effects] == [Status.DISTRACTED]


def test_an_improvised_hint_is_the_authors_or_else_where_danger_lies():
    assert events(act(walk(start(CAMP), "well"), deed("hint"), 4), HintGiven)[0].text == "The bucket is heavy."
    assert events(act(start(CAMP), deed("hint"), 4), DangerSensed)[0].ways == ("To the den",)


def test_a_failed_deed_rattles_the_hero():
    game = act(start(CAMP), deed("advantage"), 5)
    assert (game.heroes[0].ailments, game.view().boons) == ([Status.RATTLED], ())


@pytest.mark.parametrize("face", [1, 6])
def test_a_hero_improvises_once_in_a_scene_however_often_they_come_back(face):
    game = walk(act(start(CAMP), deed("hint"), face), "well")
    assert game.view().aims == {"Wat": tuple(Aim)}
    with pytest.raises(IllegalCommand, match="out of fresh ideas"):
        walk(game, "camp").submit(deed("advantage"))


def test_the_party_wins_each_aim_once_in_a_scene_and_cannot_stock_up():
    game = act(start(CAMP, warrior(), rogue()), deed("advantage"), 1)
    left = (Aim.DISTRACTION, Aim.HINT)
    assert walk(game, "well").view().aims == {"Wat": left, "Roo": left}
    assert act(game, Choose("lift", "Wat"), 1, 1).view().aims == {"Roo": left}


def fight():
    return enter(walk(start(CAMP, warrior(), rogue()), "den"), 6, 1)


def test_in_a_fight_a_deed_takes_the_turn_and_can_inspire_every_hero():
    view = act(fight(), deed("advantage"), 1).view()
    assert ([hero.count(Status.INSPIRED) for hero in view.heroes], view.fight.turn) == ([1, 1], "Roo")
    assert view.aims == {"Roo": (Aim.DISTRACTION,)}


def test_in_a_fight_a_distraction_needs_a_target_and_lasts_two_attacks():
    assert "Say who" in fight().weigh(deed("distraction")).refusal
    (orc,) = act(fight(), deed("distraction", target="Orc"), 1).view().fight.foes
    assert [(effect.status, effect.count) for effect in orc.effects] == [(Status.DISTRACTED, 2)]


@pytest.mark.parametrize(
    ("text", "attribute", "skill"),
    [
        ("I try climbing the wall", Attribute.STRENGTH, "athletics"),
        ("Roo hides in the barrel", Attribute.AGILITY, "stealth"),
        ("Wat pushes the cart", Attribute.STRENGTH, "athletics"),
        ("climb the wall", Attribute.CHARISMA, None),
        ("wave a sock", Attribute.AGILITY, None),
    ],
)
def test_a_deeds_words_suggest_a_skill_of_its_attribute(text, attribute, skill):
    assert start(CAMP).weigh(Improvise("Wat", text, attribute, Aim.HINT)).attempt.task.skill == skill


@pytest.mark.parametrize(("likelihood", "count", "keep"), [("even", 1, max), ("likely", 2, max), ("unlikely", 2, min)])
def test_the_oracle_keeps_the_higher_die_when_likely_and_the_lower_when_unlikely(likelihood, count, keep):
    game = start(CAMP)
    for _ in range(40):
        game = game.submit(AskOracle("Is it raining?", likelihood))
    answers = events(game, OracleAnswered)
    assert all(len(answer.dice) == count and answer.face == keep(answer.dice) for answer in answers)
    assert len(Counter(answer.face for answer in answers)) > 3


def test_the_oracle_changes_nothing_and_takes_no_turn():
    before = fight()
    after = before.submit(AskOracle("Is the orc tired?", Likelihood.LIKELY))
    assert (after.view().options, after.view().fight) == (before.view().options, before.view().fight)
