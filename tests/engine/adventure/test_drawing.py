"""Tables and dice amounts in play."""

import pytest
from stories import act, enter, events, random_games, rogue, start, walk, warrior

from sixside._engine.game.automatic_gm import finish_fight
from sixside._engine.game.events import AmountRolled, RowDrawn
from sixside._engine.game.runner import Run
from sixside._engine.game.state import State, Story, Visit
from sixside._engine.rules.events import FightBegan
from sixside._engine.rules.world import Verdict, World
from sixside._odds.forecasts import ROLLED_NUMBERS, match_live
from sixside._text.gm_notes import asides
from sixside._text.maps import kinds_of
from sixside.game import Choose, EnterDice, Undo, export_game, import_game, load_adventure, tell

ROOM = """
room:
  title: Room
  choices:
    dig: {do: Dig, draw: t, again: always}
    walk: {do: Walk, draw: t, go: hall}
    wait: {do: Wait, draw: other, again: always}
    lift: {do: Lift, draw: t, minutes: d6, roll: AGI, success: Up., failure: Down.}
hall: {title: Hall, choices: {back: {do: Back, go: room}, out: {do: Out, go: end}}}
pit: {title: Pit, choices: {up: {do: Climb, go: room}}}
"""
LOOT = "{1-3: Sand., 4-5: {text: Coins., gold: 2d6}, 6: {gain: rope}}"


def at_table(table, *heroes, more="", **options):
    return start(ROOM, *heroes, top=f"tables:\n  t: {table}\n  other: [a, b, c]\n{more}", **options)


def told(game):
    return [f"{line.text} {line.proof}".strip() for line in tell(game)]


def test_a_row_is_drawn_and_its_amount_rolled_with_the_dice_in_the_story():
    game = act(at_table(LOOT), Choose("dig"), 4, 3, 5)
    assert game._state.world.gold == 8
    assert told(game)[-4:-1] == ['Wat rolls d6 on "T": 4. [4]', "Coins.", "Wat rolls 2d6 for gold: 8. [3 5]"]


def test_nothing_happens_until_all_the_real_dice_are_in_and_a_save_can_wait_for_them():
    game = act(at_table(LOOT), Choose("dig"), 5)
    assert not events(game, RowDrawn)
    game = import_game(export_game(game))
    assert (game.view().request.count, game.view().request.what) == (2, "for gold")
    assert enter(game, 6, 6)._state.world.gold == 12
    assert 2 <= game.submit(EnterDice("Wat"))._state.world.gold <= 12


def test_d66_is_read_as_digits():
    game = act(at_table("{11-26: Low., 31-66: High.}"), Choose("dig"), 2, 6)
    assert (events(game, RowDrawn)[0].roll.total, told(game)[-1]) == (26, "Low.")


def test_the_computer_rolls_dice_that_are_not_six_sided():
    game = walk(at_table("{1-20: So.}"), "dig")
    assert events(game, RowDrawn) and not game.view().request


def test_the_hero_who_acts_rolls_and_otherwise_whoever_has_real_dice():
    game = at_table(LOOT, warrior(), rogue(), real_dice=["Roo"])
    assert game.submit(Choose("dig")).view().request.hero == "Roo"
    assert events(game.submit(Choose("lift", "Wat")), RowDrawn)[0].roller == "Wat"


def test_the_first_scene_can_draw_before_anyone_can_be_asked():
    game = start("a: {title: A, arrive: {gold: 2d6}, choices: {out: {do: Out, go: end}}}")
    assert game._state.world.gold >= 2


def test_damage_is_rolled_once_for_everyone_and_never_heals():
    game = at_table("{1-6: {damage: d6-3}}", warrior(), rogue())
    assert [hero.wounds for hero in act(game, Choose("dig"), 1, 5).heroes] == [2, 2]
    low = act(game, Choose("dig"), 1, 1)
    assert [hero.wounds for hero in low.heroes] == [0, 0]
    assert "-2, which counts as 0" in told(low)[-1]


def test_undo_is_no_reroll_whatever_is_done_first():
    game = at_table("{1-100: {gold: d100}}", real_dice=[])
    first = walk(game, "dig")
    again = walk(first.submit(Undo()), "wait", "dig")
    assert events(again, RowDrawn)[-1] == events(first, RowDrawn)[-1]
    assert again._state.world.gold == first._state.world.gold


def test_a_row_can_lead_elsewhere_and_the_usual_way_stays_open():
    game = act(at_table("{1-5: Quiet., 6: {go: pit}}"), Choose("walk"), 6)
    assert game._state.story.visit.scene == "pit"
    assert walk(game, "up", "walk")._state.story.visit.scene == "hall"


def test_wandering_monsters_attack_where_the_move_ends_and_are_then_gone():
    game = act(at_table("{1-6: {fight: d2+1 goblins, surprised: enemies}}"), Choose("walk"), 1)
    (began,), (count,) = events(game, FightBegan), events(game, AmountRolled)
    assert (game._state.story.visit.scene, len(began.foes), began.surprised) == ("hall", count.amount, "enemies")
    (run := Run(enter(game, 6)._state, 0)).step(lambda play: finish_fight(play, Verdict.FLED))
    run.settle()
    assert (run.state.story.visit.scene, run.state.world.fight, run.state.story.surprised) == ("hall", None, None)


def test_a_full_clock_can_carry_the_party_out_of_a_chance_fight():
    game = at_table("{1-6: {fight: orc}}", more="clocks: {tide: {size: 1, each_scene: 1, full: {go: pit}}}")
    state = act(game, Choose("walk"), 1)._state
    assert (state.story.visit.scene, state.world.fight) == ("pit", None)


def test_a_secret_table_and_a_hidden_counter_tell_the_players_nothing():
    table = "{secret: yes, 1-3: {add: {doom: d6}}, 4-6: {add: {dread: d6}}}"
    games = [walk(at_table(table, more="clocks: {dread: {size: 9, when: doom > 9}}", seed=n), "dig") for n in range(8)]
    assert len({events(game, RowDrawn)[0].row for game in games}) == 2
    assert len({tuple(told(game)) for game in games}) == 1


def test_dice_for_a_clock_in_view_are_rolled_in_the_open():
    game = act(at_table("{1-6: {add: {tide: d6}}}", more="clocks: {tide: 8}"), Choose("dig"), 1, 4)
    assert 'Wat rolls d6 for "Tide": 4. [4]' in told(game)


def test_displayed_odds_do_not_depend_on_the_row_to_come():
    table = "{1-3: {effect: inspired}, 4-6: {effect: rattled}}"
    plain = at_table("[So.]").view().options
    assert all(at_table(table, seed=seed).view().options == plain for seed in range(4))


def test_a_forecast_says_that_it_has_not_rolled_the_numbers():
    scenes = "a: {title: A, fight: {enemies: d3 goblins, won: {go: end}, lost: {go: end}, fled: {go: end}}}"
    begun = start(scenes)._state
    matchup = match_live(State(begun.adventure, begun.rules, World(begun.world.heroes), Story(Visit("a"))))
    assert (len(matchup.world.the_fight().foes), ROLLED_NUMBERS in matchup.left_out) == (2, True)


def test_the_gm_sees_a_scenes_tables_and_the_map_its_chance_fights():
    adventure = load_adventure("lost-property")
    notes = dict(asides(adventure, "counter"))
    assert ("2–4", "Small change, from everywhere that there has ever been a sofa. [2d6 gold]") in notes[
        "Down the back, a table for d6"
    ]
    assert "Valuables, a table for d6" in notes
    assert "fight" in kinds_of(adventure, "marbles")


@pytest.mark.parametrize("seed", range(6))
def test_a_game_with_tables_reloads_at_any_step(seed):
    for step, game in enumerate(random_games(seed, 120, load_adventure("lost-property"))):
        if step % 8 == 0:
            again = import_game(export_game(game))
            assert (again._state.world, again._state.story) == (game._state.world, game._state.story)
            assert told(again) == told(game)
