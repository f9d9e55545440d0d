"""Patching everyone up at once, and sharing out the rolls."""

import pytest
from stories import D6, TABLE, act, commands, enter, events, healer, rogue, start, warrior

from sixside._engine.game.bots import prospects
from sixside._engine.game.commands.gm.overrides import SetEffect
from sixside._engine.game.commands.table.party import SetGm
from sixside._engine.game.queries import gm_state, story_of
from sixside._engine.rules.effects import Status
from sixside._engine.rules.events import Rolled
from sixside._text.menus import buttons
from sixside.game import Choose, Heal, PatchUp, Undo, export_game, import_game, journal, play_out, tell

CAMP = """
camp:
  title: Camp
  choices:
    heave: {do: Heave, roll: STR, again: always, success: Up., failure: Down.}
    on: {do: On, go: end}
"""
HURT = (warrior(hp=3), rogue(hp=6), healer("Guiding Light"))


def rolls(game):
    return [line for line in tell(game) if line.dice]


def test_with_real_dice_each_try_is_asked_for_and_all_are_told_in_one_line_after_a_restart():
    game = act(start(CAMP, *HURT), PatchUp(), 1)
    assert (game.view().request.attempt.task.target, rolls(game)) == ("Roo", [])
    game = enter(import_game(export_game(game)), 6)
    (line,) = rolls(game)
    assert line.text == f"Hal patches the party up: Wat regains {game.heroes[0].hp - 3} HP ({game.heroes[0].hp}/10)."
    assert line.proof == "[1 6] Wat: needed 3 or less; Roo: needed 3 or less"
    assert journal(game).count("Hal patches") == 1
    assert PatchUp() not in commands(game)


@pytest.mark.parametrize("rules", [D6, TABLE])
@pytest.mark.parametrize("seed", range(3))
def test_it_comes_to_the_same_as_healing_one_by_one_and_undo_is_no_re_roll(rules, seed):
    game = slow = start(CAMP, *HURT, rules=rules, seed=seed, real_dice=[])
    quick = game.submit(PatchUp())
    for roll in events(quick, Rolled):
        slow = slow.submit(Heal("Hal", roll.attempt.task.target))
    assert quick.heroes == slow.heroes == quick.submit(Undo()).submit(PatchUp()).heroes
    assert not any(isinstance(command, Heal) for command in commands(quick))
    assert quick.submit(Undo()).heroes == game.heroes


def test_tries_that_were_undone_are_not_told():
    game = act(act(start(CAMP, *HURT), PatchUp(), 1).submit(Undo()), PatchUp(), 6, 6)
    assert [line.text for line in rolls(game)] == ["Hal tries to patch the party up, but it does no good."]


def test_it_cures_too():
    game = start(CAMP, warrior(), healer("Revitalizing Touch")).submit(SetGm(True))
    game = game.submit(SetEffect("Wat", Status.POISONED))
    while game.view().request or PatchUp() in commands(game):
        game = enter(game, 1) if game.view().request else game.submit(PatchUp())
    assert "Wat is no longer poisoned" in rolls(game)[-1].text


def test_a_mishap_ends_it_and_does_not_wait_for_a_human_gm():
    game = start(CAMP, warrior(hp=3), healer(intelligence=2, charisma=2), rules=TABLE).submit(SetGm(True))
    game = act(game, PatchUp(), 1, 2)
    assert not (story_of(game).twists or game.view().request)
    assert "Hal loses 1 HP to a mishap" in rolls(game)[-1].text


def test_a_bot_patches_up_with_its_own_tries_only():
    game = play_out(start(CAMP, warrior(hp=3), healer(), healer(name="Bot"), bots=["Bot"], real_dice=[]))
    assert {roll.attempt.who for roll in events(game, Rolled)} == {"Bot"}
    assert len(rolls(game)) == 1
    assert PatchUp() in commands(game)


def leaders(game, times):
    for _ in range(times):
        suggested = buttons(game.view().options)[0].options[0].command
        assert suggested == prospects(gm_state(game))[0].command
        yield suggested.hero
        game = act(game, Choose("heave", suggested.hero), 1)


def test_equals_take_turns_one_who_is_close_steps_in_when_behind_and_one_who_is_not_never_does():
    assert [*leaders(start(CAMP, warrior(), warrior(name="Two")), 4)] == ["Wat", "Two", "Wat", "Two"]
    party = rogue(), warrior(name="Close", strength=3, charisma=2), warrior()
    assert [*leaders(start(CAMP, *party), 5)] == ["Wat", "Wat", "Close", "Wat", "Close"]
