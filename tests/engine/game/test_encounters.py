"""Written fights and traps."""

import pytest
from stories import D6, TABLE, act, choices, commands, enter, events, mage, rogue, start, walk, warrior

from sixside._engine.game.events import EncounterEnded
from sixside._engine.rules.effects import Status
from sixside._engine.rules.events import FightBegan
from sixside.game import Attack, Cast, Choose, Flee, Give, GoOn, Pass
from sixside.rules import IllegalCommand, Rules, Spell

# With these, a lone hero types in every die that matters: a 6 wins initiative, and a 1 dodges.
DODGING = Rules.named(enemy_attack="hero_dodges")
SLUG = "enemies: {slug: {dl: 2, hp: 1, agility: 0}}"
DEN = """
gate:
  title: Gate
  choices:
    in: {do: Go in, go: den}
    creep: {do: Creep in, surprised: enemies, go: den}
den:
  title: Den
  fight:
    enemies: %s
    parley: {success: {text: Peace., go: gate}, failure: No.}
    choices:
      pray: {do: Pray, effect: blessed}
      salt: {do: Throw salt, win: yes}
    rounds: {4: {reinforcements: slug}}
    won: {gold: 3}
    lost: {go: gate}
  choices: {back: {do: Back, go: gate}, out: {do: Out, go: end}}
"""


def den(enemies="2 slugs", hero=None, way="in", initiative=6):
    return enter(walk(start(DEN % enemies, hero or warrior(), top=SLUG, rules=DODGING), way), initiative)


def verdicts(game):
    return [event.verdict for event in events(game, EncounterEnded)]


def foes(game):
    return [foe.name for foe in game.view().fight.foes]


def test_a_won_fight_pays_once_and_stays_over():
    game = walk(den("slug").submit(Attack("Wat", "Slug")), "back", "in")
    assert (verdicts(game), game.view().gold, game.view().fight) == (["won"], 3, None)


def test_a_lost_fight_leads_where_the_adventure_says_and_nobody_dies():
    game = act(den("slug", warrior(hp=1)), Pass("Wat"), 6)
    assert (verdicts(game), game.heroes[0].hp, commands(game)) == (["lost"], 1, [GoOn()])
    assert game.submit(GoOn()).view().scene == "Gate"


def test_a_party_flees_the_way_it_came_and_finds_the_enemy_whole_on_its_return():
    game = act(act(den(), Attack("Wat", "Slug 1"), 1), Flee("Wat"), 1).submit(GoOn())
    assert (verdicts(game), game.view().scene) == (["fled"], "Gate")
    assert foes(enter(walk(game, "in"), 6)) == ["Slug 1", "Slug 2"]


def test_parley_is_a_charisma_roll_that_ends_the_fight_without_its_loot():
    game = walk(act(den(), Choose("parley", "Wat"), 1).submit(GoOn()), "in")
    assert (verdicts(game), game.view().gold, game.view().fight) == (["settled"], 0, None)


def test_a_failed_parley_takes_the_turn_and_can_be_tried_again_once_an_enemy_falls():
    game = act(den(), Choose("parley", "Wat"), 2, 1, 1)
    assert (game.view().fight.round, "parley" in choices(game)) == (2, False)
    assert "parley" in choices(act(game, Attack("Wat", "Slug 1"), 1))


def test_a_choice_can_win_a_fight():
    assert den().submit(Choose("salt", "Wat")).view().gold == 3


def test_a_blessing_won_on_a_heros_own_turn_waits_for_their_next_action():
    game = act(den("slug"), Choose("pray", "Wat"), 1)
    assert game.heroes[0].count(Status.BLESSED) == 1
    assert act(game, Pass("Wat"), 1).heroes[0].effects == ()


def test_reinforcements_come_in_their_round():
    game = act(act(den("slug"), Pass("Wat"), 1), Pass("Wat"), 1)
    assert foes(game) == ["Slug"]
    assert foes(act(game, Pass("Wat"), 1)) == ["Slug", "Slug 2"]


def test_surprise_earned_in_one_scene_is_for_the_fight_in_the_next():
    fight = den(way="creep").submit(Pass("Wat")).view().fight
    assert (fight.round, fight.turn) == (2, "Wat")


def test_a_turn_is_one_action_by_the_hero_whose_turn_it_is():
    game = enter(walk(start(DEN % "slug", warrior(), rogue(), top=SLUG), "in"), 6, 6)
    assert {command.hero for command in commands(game)} == {"Roo"}
    with pytest.raises(IllegalCommand, match="Roo's turn"):
        game.submit(Pass("Wat"))
    with pytest.raises(IllegalCommand, match="until the fight is over"):
        game.submit(Give("Roo", "rope", "Wat"))
    assert game.submit(Pass("Roo")).view().fight.turn == "Wat"


@pytest.mark.parametrize(
    ("rules", "size", "enemies"),
    [(D6, 1, [(5, 2)]), (D6, 2, [(5, 4)] * 3), (D6, 3, [(5, 4)] * 3), (TABLE, 2, [(4, 4)] * 2)],
)
def test_an_encounter_varies_by_rules_and_party_size(rules, size, enemies):
    group = "{enemy: orc, count: '1, 3', hp: '2, 4', 2d6: {count: 2, dl: 4}}"
    game = walk(start(DEN % group, *(warrior(), rogue(), mage())[:size], top=SLUG, rules=rules), "in")
    assert [(foe.enemy.dl, foe.hp) for foe in events(game, FightBegan)[0].foes] == enemies


PIT = """
gate:
  title: Gate
  choices:
    in: {do: Go in, go: pit}
    cut: {do: Cut the wire, set: safe}
pit:
  title: Pit
  trap: {when: not safe, roll: AGI acrobatics, failure: {damage: 2}}
  choices: {back: {do: Back, go: gate}, out: {do: Out, go: end}}
"""


def test_each_hero_meets_a_trap_alone_and_it_springs_once():
    game = enter(walk(start(PIT, warrior(), rogue(), mage(hp=2)), "in"), 3, 3, 6)
    assert [hero.hp for hero in game.heroes] == [8, 10, 1]
    assert walk(game, "back", "in").view().request is None


def test_a_trap_can_be_disarmed():
    assert choices(walk(start(PIT), "cut", "in")) == {"back", "out"}


@pytest.mark.parametrize(("face", "hp"), [(6, 9), (1, 10)])
def test_a_shield_cast_outside_a_fight_lasts_through_the_next_trap(face, hp):
    game = act(start(PIT, mage("Mystic Shield")), Cast("Mab", Spell.MYSTIC_SHIELD, "Mab"), 1)
    (hero,) = enter(walk(game, "in"), face).heroes
    assert (hero.hp, hero.effects) == (hp, ())
