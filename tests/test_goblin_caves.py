"""The first adventure: what it must hold, and how it plays."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.adventure.outcomes import Choice
from sixside._engine.game.events import Narrated, SceneEntered
from sixside._engine.rules.events import Damaged, FightBegan, FightEnded, LevelEarned, Rolled
from sixside.game import (
    Answer,
    Attack,
    Choose,
    EnterDice,
    GoOn,
    Pass,
    load_adventure,
    load_table,
    new_game,
    play_out,
    ready_made_heroes,
)
from sixside.rules import Attribute, HeroClass, Rules, Spell

CAVES = load_adventure("goblin-caves")
SCENES = list(CAVES.scenes.values())
OUTCOMES = [outcome for scene in SCENES for _, outcome, _ in outcomes_in(scene)]
CHOICES = [outcome for outcome in OUTCOMES if isinstance(outcome, Choice)]
RULES = {"d6": Rules(), "2d6": Rules(load_table("2d6"))}
FOUR = BRANN, WREN, SABLE, TAMSIN = ready_made_heroes()
SIX = (*FOUR, replace(BRANN, name="Odo"), replace(SABLE, name="Pia"))
PARTIES = [*combinations(FOUR, 1), *combinations(FOUR, 2), FOUR, SIX]


def events(game, kind):
    return [event for event in game.events if isinstance(event, kind)]


def visited(game):
    return {event.scene for event in events(game, SceneEntered)}


@cache
def bot_games(party, rules):
    names = [hero.name for hero in party]
    seeds = range(16 if party == FOUR else 7)
    return [play_out(new_game(CAVES, party, RULES[rules], seed=seed, bots=names)) for seed in seeds]


def play_peaceably(party, wishes, seed):
    """Take the first of these choices that is on offer, and stand still in every fight."""
    game = new_game(CAVES, party, seed=seed)
    while not game.ending:
        view = game.view()
        wished = [
            max(options, key=lambda option: option.chance or 0).command
            for wish in wishes.split()
            if (options := [option for option in view.options if getattr(option.command, "choice", "") == wish])
        ]
        idle = [option.command for option in view.options if isinstance(option.command, Pass | GoOn)]
        commands = [Answer("a yawn")] if view.puzzle else idle or wished
        if not commands:
            break
        game = game.submit(commands[0])
    return game


def test_it_is_a_full_length_lesson():
    assert CAVES.teach
    assert len(SCENES) >= 20
    assert sum(bool(scene.ending) for scene in SCENES) >= 3
    assert all(scene.notes and (scene.hint or scene.ending) for scene in SCENES)
    for feature in ("trap", "puzzle", "shop", "dark"):
        assert any(getattr(scene, feature) for scene in SCENES), feature
    assert any(choice.say for choice in CHOICES)
    assert any(choice.roll and choice.roll.against for choice in CHOICES)
    assert sum(outcome.rest for outcome in OUTCOMES) == 1
    enemies = [CAVES.enemies[group.enemy] for scene in SCENES if scene.fight for group in scene.fight.enemies]
    assert {(enemy.name, enemy.dl) for enemy in enemies} >= {("Goblin", 3), ("Orc", 5), ("Sorcerer", 6)}


def test_every_class_attribute_and_spell_has_a_moment():
    assert {who for choice in CHOICES for who in choice.who} == set(HeroClass)
    assert {choice.cast for choice in CHOICES if choice.cast} == set(Spell)
    rolls = [choice.roll for choice in CHOICES if choice.roll]
    rolled = [roll.attribute or CAVES.skills[roll.skill].attribute for roll in rolls]
    assert all(rolled.count(attribute) >= 5 for attribute in Attribute)


def test_choices_are_short_and_can_be_told_apart_by_a_typed_word():
    for scene in SCENES:
        for choice in scene.choices.values():
            assert len(choice.label) <= 50
        for one, other in combinations([choice for choice in scene.choices.values() if choice.listed], 2):
            # Only a Warrior charges, and only a party without one leaps out.
            if one.when != other.when and "warrior" in (other.when or ""):
                continue
            shared = set(one.words) & {*other.words, *re.findall(r"\w+", other.label.lower())}
            shared |= set(other.words) & set(re.findall(r"\w+", one.label.lower()))
            assert not shared, (scene.title, one.label, other.label)


def test_it_opens_with_the_sample_play():
    game = new_game(CAVES, [BRANN, WREN], seed=1, real_dice=["Wren"])
    game = game.submit(Choose("scout", "Wren")).submit(EnterDice("Wren", (3,)))
    (scouting,) = events(game, Rolled)
    assert (scouting.attempt.check.rating, scouting.attempt.factors, scouting.result.success) == (4, (), True)
    assert "Three goblins are guarding a chest" in events(game, Narrated)[-1].text

    game = game.submit(Choose("charge", "Brann")).submit(EnterDice("Wren", (1,)))
    assert [foe.enemy.dl for foe in events(game, FightBegan)[0].foes] == [3] * 3
    if game.view().fight.turn == "Wren":
        game = game.submit(Pass("Wren"))
    game = game.submit(Attack("Brann", "Corporal Wurzel"))
    assert [(hurt.who, hurt.amount) for hurt in events(game, Damaged)] == [("Corporal Wurzel", 1)]


@pytest.mark.parametrize("party", PARTIES, ids=lambda party: "+".join(hero.name for hero in party))
def test_every_party_finishes_and_usually_wins(party):
    games = [game for rules in RULES for game in bot_games(party, rules)]
    assert all(game.ending for game in games)
    wins = [game for game in games if game.ending.victory]
    assert len(wins) >= 0.6 * len(games)
    assert all(len(events(game, LevelEarned)) == 1 for game in wins)
    rounds = [fight.rounds for game in games for fight in events(game, FightEnded)]
    assert sum(rounds) <= 6 * len(rounds)


@pytest.mark.parametrize("rules", RULES)
def test_fighting_through_is_dangerous(rules):
    names = {hero.name for hero in FOUR}
    fought = [game for game in bot_games(FOUR, rules) if "duel" in visited(game)]
    floored = [game for game in fought if any(hurt.who in names and not hurt.hp for hurt in events(game, Damaged))]
    assert len(floored) >= len(fought) / 4 > 0


def test_it_can_be_won_without_a_fight():
    wishes = "scout lullaby search down descend pick onward lift swim climb challenge slide silk wrestle revive "
    wishes += "nightcap ladder ring tunnel tower leave"
    games = (play_peaceably(FOUR, wishes, seed) for seed in range(30))
    assert any(game.ending and game.ending.id == "two-breakfasts" and not events(game, FightBegan) for game in games)


def test_every_scene_and_ending_can_be_reached():
    games = [game for party in PARTIES[:4] for rules in RULES for game in bot_games(party, rules)]
    reached = set().union(*map(visited, games))
    # Bots seldom lose, and never give up.
    for wishes in (
        "scout pounce quit",
        "scout pounce barge tower ladder fight wrench bend hook",
        "scout pounce barge tower ladder fight wriggle word leave",
    ):
        for seed in range(3):
            reached |= visited(play_peaceably([SABLE], wishes, seed))
    assert reached == set(CAVES.scenes)


def test_talking_an_enemy_round_leads_on():
    for scene in SCENES:
        if scene.fight and scene.fight.parley:
            assert scene.fight.parley.success[-1].go == scene.fight.won[-1].go
