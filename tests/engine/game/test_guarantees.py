"""Stale decisions, undo and secrets."""

from dataclasses import replace

import pytest
from stories import ITEMS, TABLE, act, enter, events, healer, rogue, start, walk, warrior

from sixside._engine.game.events import OracleAnswered
from sixside._engine.rules.events import Rolled
from sixside.game import Answer, AskOracle, Attack, Choose, EnterDice, Heal, Improvise, Undo, UseItem
from sixside.rules import IllegalCommand, SixsideError, StaleDecision

HALL = """
hall:
  title: Hall
  choices:
    dig: {do: Dig, again: always, gold: 1}
    lift: {do: Lift, roll: STR, success: {gold: 5}, failure: {damage: 1}}
    den: {do: To the den, go: den}
den:
  title: Den
  fight: {enemies: 2 orcs, won: {go: end}, lost: {go: end}}
"""
DIG, LIFT = Choose("dig"), Choose("lift", "Wat")
BANDAGE = UseItem("Wat", "bandage", "Wat")


def hall(seed=1, **options):
    party = warrior(hp=7, items=(ITEMS["bandage"],) * 2), healer(hp=9)
    return start(HALL, *party, seed=seed, **{"real_dice": [], **options})


def on_show(game):
    """The view, less what undo is meant to change."""
    view = game.view()
    return replace(view, options=[o.command for o in view.options], refused=(), decisions={}, can_undo=None)


@pytest.mark.parametrize("command", [DIG, BANDAGE, AskOracle("Rain?"), Undo()])
def test_a_double_tap_acts_once(command):
    game = walk(hall(), "dig", "dig")
    decision = game.weigh(command).decision
    game = game.submit(command, decision)
    assert game.weigh(command).refusal is None
    with pytest.raises(StaleDecision):
        game.submit(command, decision)


def test_a_double_tap_does_not_take_a_heros_next_turn():
    game = walk(start(HALL, real_dice=[]), "den")
    blow = Attack("Wat", "Orc 1")
    decision = game.weigh(blow).decision
    with pytest.raises(StaleDecision):
        game.submit(blow, decision).submit(blow, decision)


def test_two_players_cannot_both_answer_the_partys_decision():
    game = hall()
    with pytest.raises(StaleDecision):
        game.submit(DIG).submit(LIFT, game.weigh(LIFT).decision)


def test_players_doing_unrelated_things_do_not_block_each_other():
    game = hall()
    for option in [game.weigh(each) for each in (BANDAGE, Heal("Hal", "Hal"), AskOracle("Rain?"), DIG)]:
        game = game.submit(option.command, option.decision)
    assert (game.heroes[0].hp, len(events(game, Rolled)), game.view().gold) == (8, 1, 1)


def test_undo_does_not_revive_an_old_decision():
    game = hall()
    with pytest.raises(StaleDecision):
        game.submit(DIG).submit(Undo()).submit(DIG, game.weigh(DIG).decision)


def test_undo_takes_back_one_whole_command_with_all_that_followed():
    before = walk(hall(), "dig")
    undone = walk(before, "den").submit(Undo())
    assert on_show(undone) == on_show(before)
    assert on_show(undone.submit(Undo())) == on_show(hall())


def test_undo_takes_back_real_dice_with_their_command():
    before = hall(real_dice=["Wat"], rules=TABLE)
    for faces in ((), (6, 6), (6, 6, 1, 2)):
        assert on_show(act(before, LIFT, *faces).submit(Undo())) == on_show(before)


def test_undo_deletes_nothing_and_stays_in_the_log():
    done = hall().submit(LIFT)
    *kept, last = done.submit(Undo())._log.entries
    assert (tuple(kept), last.command) == (done._log.entries, Undo())


def test_undo_passes_over_the_oracle():
    game = hall().submit(DIG).submit(AskOracle("Rain?")).submit(Undo())
    assert (game.view().gold, len(events(game, OracleAnswered))) == (0, 1)


def test_the_start_of_a_game_cannot_be_undone():
    assert not hall().view().can_undo
    with pytest.raises(IllegalCommand, match="nothing to undo"):
        hall().submit(Undo())


@pytest.mark.parametrize("command", [LIFT, Heal("Hal", "Wat"), Choose("den"), Improvise("Wat", "shove", "STR", "hint")])
def test_after_undo_the_same_command_gives_the_same_dice(command):
    outcomes = set()
    for seed in range(6):
        done = hall(seed, rules=TABLE).submit(command)
        assert done.submit(Undo()).submit(command)._log.entries[-1].events == done._log.entries[-1].events
        outcomes.add(done._log.entries[-1].events)
    assert len(outcomes) > 1


@pytest.mark.parametrize("seed", range(4))
def test_neither_another_hero_nor_another_roll_first_changes_a_checks_dice(seed):
    done = hall(seed, rules=TABLE).submit(LIFT)
    dice = events(done, Rolled)[-1].result.dice
    again = done.submit(Undo()).submit(Heal("Hal", "Wat")).submit(Choose("lift", "Hal"))
    assert events(again, Rolled)[-1].result.dice == dice


VAULT = """
vault:
  title: Vault
  notes: {notes}
  hint: {hint}
  arrive: {{set: {flag}}}
  puzzle: {{question: What opens me, answers: {answer}, hints: {hint}, solved: {{go: den}}, failed: {{go: den}}}}
  choices:
    lift: {{do: Lift, roll: STR, success: {{gold: {loot}}}, failure: {{damage: {loot}}}}}
    den: {{do: Go on, go: den}}
    {hidden}: {{do: {hidden}, when: not {flag}, gold: {loot}}}
den:
  title: Den
  trap: {{when: not {flag}, roll: AGI, failure: {{damage: {loot}}}}}
  fight:
    enemies: {{enemy: orc, name: Guard}}
    rounds: {{5: {{reinforcements: {loot} goblins}}}}
    choices: {{{hidden}: {{do: {hidden}, when: not {flag}, win: yes}}}}
    won: {{gold: {loot}, go: end}}
    lost: {{go: end}}
"""
SECRETS = {"notes": "Dull", "hint": "Red", "flag": "calm", "answer": "key", "loot": 1, "hidden": "lever", "seed": 1}
OTHERS = {"notes": "Odd", "hint": "Blue", "flag": "alarm", "answer": "song", "loot": 7, "hidden": "rug", "seed": 99}


def what_players_see(secrets):
    game = start(VAULT.format(**secrets), warrior(), rogue(), seed=secrets["seed"])
    games = [game, game.submit(Answer("cheese")), game.submit(LIFT), walk(game, "den")]
    guesses = [Choose(name, "Wat") for name in ("lever", "rug", "nothing")]
    return [(each.view(), [each.weigh(guess) for guess in guesses]) for each in games]


@pytest.mark.parametrize("secret", SECRETS)
def test_changing_only_a_secret_leaves_views_and_refusals_identical(secret):
    assert what_players_see(SECRETS) == what_players_see({**SECRETS, secret: OTHERS[secret]})


def test_a_fights_secrets_stay_out_of_its_view():
    one, other = (
        enter(walk(start(VAULT.format(**secrets), rogue(), seed=1), "den"), 6).view() for secrets in (SECRETS, OTHERS)
    )
    assert one.fight.turn == "Roo"
    assert one == other


def test_printing_a_game_shows_no_secret():
    game = start(VAULT.format(**OTHERS), seed=987654321)
    assert not any(secret in repr(game) + repr(game.view()) for secret in ("987654321", "song", "alarm", "rug"))


@pytest.mark.parametrize("seed", range(3))
def test_asking_the_computer_to_roll_real_dice_is_no_reroll(seed):
    climb = "wall: {title: Wall, choices: {up: {do: Climb, roll: STR, success: Up., failure: Down., go: end}}}"
    plain = start(climb, rules=TABLE, seed=seed, real_dice=[]).submit(Choose("up", "Wat"))
    asked = start(climb, rules=TABLE, seed=seed).submit(Choose("up", "Wat")).submit(EnterDice("Wat"))
    assert events(asked, Rolled) == events(plain, Rolled)


@pytest.mark.parametrize("command", [Answer(""), Choose("up", "Nobody"), Improvise("Wat", " ", "STR", "hint")])
def test_weighing_a_command_gives_the_refusal_that_submitting_it_would(command):
    game = start("door: {title: Door, puzzle: {question: Well?, answers: x, solved: {go: end}, failed: {go: end}}}")
    with pytest.raises(SixsideError) as refused:
        game.submit(command)
    assert game.weigh(command).refusal == str(refused.value)
