"""Clocks, a fight's stake in the story, and a human GM's hold on both."""

import pytest
from stories import act, enter, events, start, story_text, walk, warrior

from sixside._engine.game.commands.gm.fights import EnemyActs
from sixside._engine.game.commands.gm.plans import BreakPlan, SetClock, SetPlan
from sixside._engine.game.commands.gm.twists import SettleTwist
from sixside._engine.game.commands.table.party import SetGm
from sixside._engine.rules.effects import Effect, Status
from sixside._engine.rules.events import EffectGained
from sixside.game import Attack, Choose, GoOn, Pass, Undo, export_game, import_game, read_adventure, tell
from sixside.rules import Rules, SixsideError

PLANS = Rules.named("d6", enemy_plans="on")
BEACH = """
beach:
  title: Beach
  text: The tide stands at {tide}.
  choices:
    pace: {do: Pace, go: beach}
    dig: {do: Dig, add: {tide: 9}}
    dam: {do: Build a dam, add: {tide: -9}, again: always}
swept: {title: Swept Away, choices: {swim: {do: Swim, go: beach}, sink: {do: Sink, go: end}}}
"""
TIDE = "clocks: {tide: {size: 3, each_scene: 1, full: {go: swept}}}"
GUARDROOM = """
room:
  title: Room
  fight:
    enemies: {enemy: brute, hp: 2, with_plans: {hp: 3}}
    stake: {clock: gong, trick: runs for the gong, every: 1}
    choices: {muffle: {do: Muffle it, add: {gong: -1}, break_plan: yes}}
    won: [{when: alarm, text: They heard.}, {go: end}]
    lost: {go: end}
    fled: {go: end}
"""
GONG = """
clocks: {gong: {size: 2, about: They will hear., full: {set: alarm}}}
enemies: {brute: {dl: 5, hp: 9, agility: 0}}
"""


def clocks(game):
    return [(clock.title, clock.filled, clock.size) for clock in game.view().clocks]


def told(game):
    return [line.text for line in tell(game)]


def guardroom(rules=PLANS):
    return enter(start(GUARDROOM, top=GONG, rules=rules), 6)


def plans(game):
    return [(each.plan.shows, each.target) for each in game.view().fight.foes[0].plans]


def test_a_clock_runs_with_each_scene_shows_in_text_and_strikes_when_full():
    game = walk(start(BEACH, top=TIDE), "pace", "pace")
    assert clocks(game) == [("Tide", 2, 3)]
    assert [text for text in told(game) if "stands" in text] == [f"The tide stands at {n}." for n in range(3)]
    assert walk(game, "pace").view().scene == "Swept Away"


def test_a_clock_stays_between_empty_and_full_and_strikes_again_only_once_wound_back():
    game = walk(start(BEACH, top=TIDE), "dig", "swim", "pace")
    assert (game.view().scene, clocks(game)) == ("Beach", [("Tide", 3, 3)])
    assert clocks(game := walk(game, "dam")) == [("Tide", 0, 3)]
    assert walk(game, "pace", "pace", "pace").view().scene == "Swept Away"


def test_a_clock_is_still_and_unseen_until_its_condition_holds():
    game = walk(start(BEACH, top=TIDE.replace("size: 3", "size: 3, when: visited swept")), "pace", "pace", "pace")
    assert (game.view().scene, clocks(game)) == ("Beach", [])
    assert not any("Tide:" in text for text in told(game))


def test_clocks_that_move_the_party_cannot_do_so_for_ever():
    each = "{size: 1, each_scene: 1, full: {clear: %s, go: swept}}"
    game = walk(start(BEACH, top=f"clocks: {{tide: {each % 'tide'}, wind: {each % 'wind'}}}"), "pace")
    assert game.view().scene == "Swept Away"
    with pytest.raises(SixsideError, match="only to clocks that are listed after it"):
        read_adventure(story_text(BEACH, TIDE.replace("go: swept", "add: {tide: 1}")))


def test_a_lost_stake_is_remembered_and_the_fight_goes_on():
    game = guardroom().submit(Pass("Wat")).submit(Pass("Wat"))
    assert clocks(game) == [("Gong", 2, 2)]
    for _ in range(2):
        game = act(game, Attack("Wat", "Brute"), 5)
    game = game.submit(Attack("Wat", "Brute"))
    assert "They heard." in told(game)
    assert clocks(game) == []
    assert game.submit(GoOn()).ending.victory


def test_a_written_choice_can_break_a_plan_and_wind_the_stake_back():
    game = guardroom().submit(Pass("Wat")).submit(Choose("muffle", "Wat"))
    assert clocks(game) == [("Gong", 0, 2)]
    assert "Brute's turn comes to nothing." in told(game)


def test_by_the_book_the_stake_is_not_there_and_enemies_keep_their_strength():
    game = guardroom(Rules())
    assert (clocks(game), plans(game), game.view().fight.foes[0].hp) == ([], [], 2)


def test_plans_and_clocks_outlast_a_save_and_go_back_with_undo():
    game = guardroom().submit(Pass("Wat"))
    again = import_game(export_game(game))
    assert again.view() == game.view()
    assert (clocks(again), clocks(again.submit(Undo()))) == ([("Gong", 1, 2)], [("Gong", 0, 2)])


def test_a_gm_can_change_invent_and_break_a_plan():
    game = guardroom().submit(SetGm(human=True))
    assert plans(game) == [("runs for the gong", "")]
    assert plans(game.submit(SetPlan("Brute", 0))) == [("", "Wat")]
    assert plans(game.submit(BreakPlan("Brute"))) == []
    game = game.submit(SetPlan("Brute", shows="saws the rope", damage=2, effect="rattled", fills=True))
    game = game.submit(Pass("Wat"))
    assert (game.heroes[0].hp, game.heroes[0].effects, clocks(game)) == (8, (Effect(Status.RATTLED),), [("Gong", 1, 2)])
    assert "Brute saws the rope." in told(game)


@pytest.mark.parametrize(
    ("ruling", "refusal"),
    [
        (SetPlan("Brute", 7), "from 0 to 1"),
        (SetPlan("Wat"), "no standing enemy"),
        (SetPlan("Brute", shows="{x}"), "means nothing here"),
        (SetClock("gong", 3), "from 0 to 2"),
        (SetClock("bell", 1), "no clock"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(ruling, refusal):
    with pytest.raises(SixsideError, match=refusal):
        guardroom().submit(SetGm(human=True)).submit(ruling)


def test_a_gm_who_fills_a_clock_brings_what_its_author_wrote():
    game = start(BEACH, top=TIDE).submit(SetGm(human=True))
    assert game.submit(SetClock("tide", 3)).view().scene == "Swept Away"


def boss_fight(rules, **gm):
    top = "enemies: {brute: {dl: 5, hp: 9, agility: 0, boss: yes, plans: {when: attack, target: enemy, damage: 2}}}"
    scene = "room: {title: Room, fight: {enemies: brute, won: {go: end}, lost: {go: end}, fled: {go: end}}}"
    return enter(start(scene, warrior(), top=top, rules=rules), 6).submit(SetGm(human=True, **gm))


def test_a_gm_moving_a_boss_by_hand_takes_its_plans_one_at_a_time():
    game = boss_fight(PLANS, by_hand=True).submit(Pass("Wat")).submit(EnemyActs())
    assert (game.view().fight.turn, len(plans(game))) == ("Brute", 1)
    assert game.submit(EnemyActs()).view().fight.turn == "Wat"


def test_a_blow_that_waits_for_the_gm_keeps_its_plan_and_the_boss_then_goes_on():
    game = boss_fight(Rules.named("2d6", enemy_plans="on", enemy_attack="hero_dodges"))
    game = act(game, Pass("Wat"), 1, 2)
    assert game.heroes[0].hp == 10
    game = game.submit(SettleTwist("hurt"))
    assert (game.heroes[0].hp, game.view().request.attempt.task.purpose) == (6, "dodge")


def test_a_story_holds_a_boss_for_one_turn_only_and_others_for_as_long_as_usual():
    scenes = """
    den:
      title: Den
      fight:
        enemies: [{enemy: troll, boss: yes}, orc]
        rounds: {2: {enemy_effect: paralysed}}
        won: {go: end}
        lost: {go: end}
        fled: {go: end}
    """
    game = start(scenes, warrior(), rules=Rules.named("d6", enemy_plans="on"), real_dice=[])
    while not (held := [it for it in events(game, EffectGained) if it.effect.status == "paralysed"]):
        game = game.submit(Pass("Wat"))
    assert [(it.who, it.effect.count > 1) for it in held] == [("Troll", False), ("Orc", True)]
