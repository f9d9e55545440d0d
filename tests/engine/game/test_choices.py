"""The author's choices, and moving between scenes."""

from fractions import Fraction

import pytest
from stories import TABLE, act, choices, commands, enter, events, mage, rogue, start, walk, warrior

from sixside._engine.game.events import Narrated
from sixside._engine.rules.effects import Status
from sixside.game import Choose, GoOn, TurnBack
from sixside.rules import IllegalCommand

DOOR = """
hall:
  title: Hall
  choices:
    door: {do: Force the door, roll: STR athletics, again: %s, success: {gold: 1, go: yard}, failure: {damage: 2}}
    round: {do: Go round, go: yard}
yard:
  title: Yard
  choices: {back: {do: Go back, go: hall}, out: {do: Leave, go: end}}
"""
FORCE = Choose("door", "Wat")


def hall(*lines):
    """One scene with these choices, and one more that leaves it."""
    return "hall:\n  title: Hall\n  choices:\n    out: {do: Leave, go: end}\n" + "".join(f"    {x}\n" for x in lines)


def told(game):
    return [event.text for event in events(game, Narrated)]


def test_a_way_once_opened_is_walked_again_with_no_roll_or_reward():
    game = walk(act(start(DOOR % "walk"), FORCE, 1), "back", "door")
    assert (game.view().scene, game.view().gold) == ("Yard", 1)


@pytest.mark.parametrize("again", ["walk", "never"])
def test_a_failed_check_is_not_tried_again(again):
    game = act(start(DOOR % again), FORCE, 6)
    assert choices(game) == choices(walk(game, "round", "back")) == {"round"}


def test_again_never_leaves_nothing():
    assert choices(walk(act(start(DOOR % "never"), FORCE, 1), "back")) == {"round"}


def test_again_always_happens_in_full_each_time():
    game = walk(act(start(DOOR % "always"), FORCE, 1), "back")
    assert act(game, FORCE, 1).view().gold == 2


def test_again_always_waits_after_a_failure_until_the_party_has_left_and_come_back():
    game = act(start(DOOR % "always"), FORCE, 6)
    assert (choices(game), choices(walk(game, "round", "back"))) == ({"round"}, {"door", "round"})


def test_a_helper_gives_advantage_and_shares_the_consequences():
    game = start(DOOR % "walk", warrior(), rogue(), mage())
    option = game.weigh(FORCE)
    assert (option.chance, option.helpers, option.helped_chance) == (Fraction(2, 3), ("Roo", "Mab"), Fraction(8, 9))
    assert [hero.hp for hero in act(game, Choose("door", "Wat", "Roo"), 5, 6).heroes] == [8, 8, 10]


@pytest.mark.parametrize(("roll", "helper", "reason"), [("STR alone", "Roo", "Nobody"), ("STR", "Wat", "own helper")])
def test_not_every_roll_can_be_helped(roll, helper, reason):
    game = start(hall(f"try: {{do: Try, roll: {roll}, success: Yes, failure: No}}"), warrior(), rogue())
    with pytest.raises(IllegalCommand, match=reason):
        game.submit(Choose("try", "Wat", helper))


@pytest.mark.parametrize("hero", [None, "Wat"])
def test_what_the_whole_party_does_falls_on_the_whole_party_whoever_is_named(hero):
    game = start(hall("jump: {do: Jump, damage: 3}"), warrior(), rogue()).submit(Choose("jump", hero))
    assert [hero.hp for hero in game.heroes] == [7, 7]


def test_a_choice_for_a_class_or_a_spell_is_offered_only_to_heroes_who_fit():
    scenes = hall("slip: {do: Slip in, who: rogue}", "glow: {do: Glow, cast: light orb, success: Lit, failure: Dim}")
    assert choices(start(scenes, warrior(), mage())) == {"out"}
    game = start(scenes, rogue(), mage("Light Orb"))
    assert [c for c in commands(game) if isinstance(c, Choose)][1:] == [Choose("slip", "Roo"), Choose("glow", "Mab")]
    assert told(act(game, Choose("glow", "Mab"), 3)) == ["Lit"]
    with pytest.raises(IllegalCommand, match="for Roo to do"):
        game.submit(Choose("slip", "Mab"))


def test_a_price_is_paid_from_the_partys_gold_or_shown_as_locked():
    scenes = hall("toll: {do: Pay the toll, pay: 5}")
    assert walk(start(scenes, warrior(gold=3), rogue(gold=3)), "toll").view().gold == 1
    assert start(scenes, warrior(gold=4)).view().locked == (("Pay the toll", "costs 5 gold"),)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("lit", True),
        ("not lit", False),
        ("noise >= 2", True),
        ("noise > 2", False),
        ("has rope and not has torch", True),
        ("has torch or (class warrior and knows mighty blow)", True),
        ("class mage", False),
        ("visited hall = 1 and not visited end", True),
        ("rules 2d6", False),
        ("wounded and gold = 4 and heroes = 1 and level = 1 and minutes = 5 and not dark", True),
    ],
)
def test_a_choice_is_offered_only_while_its_condition_holds(condition, holds):
    first = "first: {do: First, set: lit, add: {noise: 2}, gain: rope, gold: 4, damage: 1, minutes: 5}"
    game = walk(start(hall(first, f"then: {{do: Then, when: {condition}}}")), "first")
    assert ("then" in choices(game)) is holds


def test_a_written_critical_or_mishap_replaces_the_usual_one():
    game = start(hall("try: {do: Try, roll: STR, success: Up, failure: Down, critical: Wow}"), rules=TABLE)
    critical, mishap = act(game, Choose("try", "Wat"), 6, 6, 1, 1), act(game, Choose("try", "Wat"), 1, 1)
    assert (told(critical), critical.heroes[0].effects) == (["Up", "Wow"], ())
    assert (told(mishap), mishap.heroes[0].ailments) == (["Down"], [Status.RATTLED])


def test_text_names_the_hero_who_acts_and_the_hero_most_like_a_class():
    game = start(hall("wave: {do: Wave, who: warrior, text: '{hero} waves at {rogue}.'}"), warrior(), mage())
    assert told(game.submit(Choose("wave", "Wat"))) == ["Wat waves at Mab."]


def test_a_safe_place_gives_one_night():
    game = walk(start(hall("sleep: {do: Sleep, rest: yes}"), warrior(hp=1)), "sleep")
    assert (game.heroes[0].hp, choices(game)) == (6, {"out"})


def test_finishing_an_adventure_restores_five_hp_and_ends_play():
    game = walk(start(hall(), warrior(hp=2)), "out")
    assert (game.ending.victory, game.heroes[0].hp, commands(game)) == (True, 7, [])
    with pytest.raises(IllegalCommand, match="over"):
        walk(game, "out")


def test_a_party_that_is_wholly_down_outside_a_fight_wakes_at_one_hp():
    scenes = hall(
        "all: {do: Fall, damage: 20, knock_out: yes}", "one: {do: Trip, who: rogue, damage: 20, knock_out: yes}"
    )
    game = start(scenes, warrior(), rogue())
    assert [hero.hp for hero in walk(game, "all").heroes] == [1, 1]
    assert [hero.hp for hero in game.submit(Choose("one", "Roo")).heroes] == [10, 0]


TUNNELS = """
first:
  title: First
  minutes: 25
  choices:
    on: {do: On, light: 30, effect: 'paralysed, poisoned', go: second}
second:
  title: Second
  dark: yes
  text: New.
  revisit: Again.
  arrive: {gold: 1}
  choices: {on: {do: On, go: third}, out: {do: Out, go: end}}
third:
  title: Third
  dark: yes
  choices: {dig: {do: Dig, roll: STR, success: {go: end}, failure: No}}
"""


def test_a_scene_takes_ten_minutes_unless_it_says_otherwise_and_light_runs_out():
    second = walk(start(TUNNELS), "on")
    views = second.view(), walk(second, "on").view()
    assert [(view.minutes, view.light_left, view.dark) for view in views] == [(25, 5, False), (35, 0, True)]


def test_paralysis_caught_on_the_way_is_for_the_next_scene_and_poison_bites_in_each():
    second = walk(start(TUNNELS), "on")
    assert (second.heroes[0].hp, second.heroes[0].ailments) == (9, [Status.PARALYSED, Status.POISONED])
    third = walk(second, "on")
    assert (third.heroes[0].hp, third.heroes[0].ailments) == (8, [Status.POISONED])


def test_the_party_may_turn_back_only_when_no_way_on_is_left_and_arrives_only_once():
    game = walk(start(TUNNELS), "on", "on")
    assert TurnBack() not in commands(game)
    game = act(game, Choose("dig", "Wat"), 6).submit(TurnBack())
    assert (told(game), game.view().gold) == (["New.", "No", "Again."], 1)


def test_a_scene_that_only_sends_the_party_on_is_no_dead_end_the_second_time():
    scenes = """
    top: {title: Top, choices: {slide: {do: Slide, go: chute}}}
    chute: {title: Chute, arrive: {gold: 1, go: foot}}
    foot: {title: Foot, choices: {up: {do: Up, go: top}, out: {do: Out, go: end}}}
    """
    game = walk(start(scenes), "slide", "up", "slide").submit(GoOn())
    assert (game.view().scene, game.view().gold) == ("Foot", 1)


WRESTLE = "grip: {do: Wrestle, roll: {attribute: STR, against: 3, rival: %s}, success: Won, failure: Lost}"


def test_a_contest_shows_its_rival_and_the_chance_of_winning():
    option = start(hall(WRESTLE % "Troll")).weigh(Choose("grip", "Wat"))
    assert (option.rival, option.chance) == ("Troll", Fraction(2, 3))


@pytest.mark.parametrize("rival", ["Troll", "Wat"])
@pytest.mark.parametrize(("face", "verdict"), [(1, "Won"), (6, "Lost")])
def test_a_contest_asks_for_the_heros_real_dice_until_the_tie_is_broken(rival, face, verdict):
    throws = set()
    for seed in range(8):
        game, thrown = start(hall(WRESTLE % rival), seed=seed).submit(Choose("grip", "Wat")), 0
        while game.view().request and thrown < 50:
            game, thrown = enter(game, face), thrown + 1
        assert told(game) == [verdict]
        throws.add(thrown)
    assert len(throws) > 1
