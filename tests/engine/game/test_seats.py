"""Who plays: parties, real dice and bots."""

from dataclasses import replace

import pytest
from stories import CAVES, D6, ORC, TABLE, Bench, choices, commands, enter, events, healer, rogue, start, walk, warrior

from sixside._engine.game.tactics import fight_action
from sixside._engine.rules.attempts import Purpose
from sixside._engine.rules.events import Rolled
from sixside.game import Attack, Choose, EnterDice, Heal, Pass, SetControl, Undo, load_table, new_game, play_out
from sixside.rules import BadInput, IllegalCommand, Rules

YARD = """
yard:
  title: Yard
  choices:
    lift: {do: Lift, pay: 1, roll: STR, success: {gold: 5}, failure: {damage: 1}}
    learn: {do: Learn, milestone: yes}
    den: {do: To the den, go: den}
den:
  title: Den
  fight: {enemies: {enemy: orc, hp: 12}, won: {go: end}, lost: {go: end}}
"""
LIFT = Choose("lift", "Wat")


def lifting(**options):
    return start(YARD, warrior(gold=1), rogue(), **options).submit(LIFT)


@pytest.mark.parametrize(
    ("heroes", "options", "reason"),
    [
        ([], {}, "from 1 to 6"),
        ([warrior(name=name) for name in "ABCDEFG"], {}, "from 1 to 6"),
        ([warrior(), rogue(name="WAT")], {}, "Two heroes"),
        ([warrior(hp=99)], {}, "Wat's HP"),
        ([warrior()], {"bots": ["Watt"]}, "Did you mean 'Wat'"),
        ([warrior()], {"rules": Rules(load_table("srs"))}, "single checks only"),
    ],
)
def test_a_game_needs_a_sound_party_and_playable_rules(heroes, options, reason):
    with pytest.raises(BadInput, match=reason):
        new_game(CAVES, heroes, seed=1, **options)


def test_with_real_dice_nothing_happens_until_they_are_typed_in():
    game = lifting()
    view = game.view()
    assert (view.request.hero, view.request.count, view.gold, view.options) == ("Wat", 1, 1, ())
    with pytest.raises(IllegalCommand, match="dice to roll first"):
        walk(game, "den")
    assert enter(game, 4).view().gold == 5


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (EnterDice("Wat", (7,)), "cannot show 7"),
        (EnterDice("Wat", (1, 2)), "takes 1 die, not 2"),
        (EnterDice("Roo", (1,)), "not been asked"),
    ],
)
def test_wrong_real_dice_are_refused(typed, reason):
    with pytest.raises(IllegalCommand, match=reason):
        lifting().submit(typed)


def test_double_sixes_ask_for_two_more_real_dice():
    game = enter(lifting(rules=TABLE), 6, 6)
    assert (game.view().request.count, game.view().request.rolled) == (2, (6, 6))
    assert events(enter(game, 3, 4), Rolled)[0].result.total == 19


def test_the_computer_rolls_for_a_player_who_types_no_faces():
    (roll,) = events(lifting().submit(EnterDice("Wat")), Rolled)
    assert len(roll.result.dice) == 1


def test_only_players_who_chose_real_dice_are_asked_for_them():
    game = start(YARD, warrior(gold=1), rogue(), real_dice=["Roo"])
    assert game.submit(LIFT).view().request is None
    assert game.submit(SetControl("Wat", real_dice=True)).submit(LIFT).view().request.hero == "Wat"


def test_a_companion_bot_leaves_the_story_to_the_people():
    game = start(YARD, warrior(gold=1), rogue(), bots=["Roo"])
    assert play_out(game) is game
    assert choices(game) == {"lift", "learn", "den"}


def test_a_companion_bot_tends_wounds_and_takes_its_own_levels():
    game = play_out(walk(start(YARD, warrior(hp=5), healer(), bots=["Hal"]), "learn"))
    assert [roll.attempt.task.purpose for roll in events(game, Rolled)] == [Purpose.HEALING, Purpose.SPELL]
    assert [hero.level for hero in game.heroes] == [1, 2]


def test_a_companion_bot_takes_its_turns_and_they_are_undone_with_the_players_move():
    game = play_out(walk(start(YARD, warrior(), rogue(), real_dice=[], bots=["Roo"]), "den"))
    later = play_out(game.submit(Pass("Wat")))
    assert (later.view().fight.turn, later.view().fight.foes[0].hp) == ("Wat", game.view().fight.foes[0].hp - 1)
    assert later.submit(Undo()).view().fight == game.view().fight


def test_a_bot_that_takes_over_rolls_the_dice_that_were_asked_for():
    game = play_out(lifting().submit(SetControl("Wat", bot=True)))
    assert (game.view().request, len(events(game, Rolled))) == (None, 1)
    assert LIFT not in commands(game)


@pytest.mark.parametrize(("number", "kind"), [(1, Attack), (2, Heal), (3, Attack), (4, Heal)])
def test_bots_support_only_in_even_rounds(number, kind):
    world = Bench(healer(), warrior(hp=0)).fight(ORC).world
    world = replace(world, fight=replace(world.fight, round=number))
    assert isinstance(fight_action(D6, world, world.actor), kind)


def test_bots_alone_play_the_same_game_from_the_same_seed():
    first, again, other = (play_out(new_game(CAVES, [warrior()], seed=seed, bots=["Wat"])).events for seed in (1, 1, 2))
    assert first == again != other
