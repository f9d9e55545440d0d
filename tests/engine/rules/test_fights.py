"""Initiative, turns, enemies' moves and how a fight ends."""

from dataclasses import replace

import pytest
from stories import GOBLIN, OGRE, ORC, SORCERER, TABLE, Bench, events, healer, mage, rogue, warrior

from sixside._engine.rules.effects import Status
from sixside._engine.rules.enemies import Habit
from sixside._engine.rules.events import FightEnded, Fled, Rolled
from sixside._engine.rules.fight import reinforce
from sixside._engine.rules.world import Side, Verdict
from sixside.game import Attack, Flee, Heal, Pass
from sixside.rules import Rules

DODGING, TABLE_DODGING = (Rules.named(name, enemy_attack="hero_dodges") for name in ("d6", "2d6"))


def verdict(bench):
    (ended,) = events(bench, FightEnded)
    return ended.verdict


def test_the_books_three_enemies():
    assert [(enemy.dl, enemy.hp, enemy.agility) for enemy in (GOBLIN, ORC, SORCERER)] == [
        (3, 3, 2),
        (5, 5, 2),
        (6, 4, 2),
    ]


@pytest.mark.parametrize("options", [{}, {"rules": TABLE}])
def test_initiative_is_a_die_plus_agility_highest_first(options):
    bench = Bench(warrior(), rogue(), **options).fight(ORC, faces=(2, 3, 4))
    assert bench.world.fight.order == ("Roo", "Orc", "Wat")


def test_initiative_is_rolled_once_a_fight():
    bench = Bench(warrior()).fight(ORC).do(Pass("Wat")).on(6)
    assert (bench.world.fight.round, bench.world.actor.name) == (2, "Wat")


def test_ties_go_to_heroes_then_to_higher_agility_then_to_listed_order():
    bench = Bench(warrior(), warrior(name="Abe"), rogue())
    bench.fight(ORC, GOBLIN, replace(OGRE, agility=5), faces=(4, 4, 2, 4, 4, 1))
    assert bench.world.fight.order == ("Roo", "Wat", "Abe", "Ogre", "Orc", "Goblin")


def test_surprised_enemies_lose_their_first_round():
    bench = Bench(warrior()).fight(ORC, faces=(1, 6), surprised=Side.ENEMIES)
    assert bench.world.fight.round == 1
    assert bench.do(Pass("Wat")).on(1)["Wat"].hp == 9


def test_surprised_heroes_lose_their_first_round():
    bench = Bench(warrior()).fight(ORC, faces=(6, 1, 1), surprised=Side.HEROES)
    assert (bench.world.fight.round, bench["Wat"].hp) == (2, 9)


def test_a_hit_deals_one_damage_and_a_mage_needs_no_spell_to_attack():
    assert Bench(mage("Light Orb")).fight(OGRE).do(Attack("Mab", "Ogre"), 3)["Ogre"].hp == 8


def test_nobody_rolls_when_the_result_is_certain():
    bench = Bench(warrior()).fight(ORC).do(Attack("Wat", "Orc"))
    assert (bench["Orc"].hp, events(bench, Rolled)[0].result.dice) == (4, ())


def test_enemies_have_names_that_nobody_else_has():
    bench = Bench(warrior(name="Orc")).fight(GOBLIN, GOBLIN, ORC, OGRE)
    assert [foe.name for foe in bench.world.standing_foes] == ["Goblin 1", "Goblin 2", "Orc 1", "Ogre"]


def test_reinforcements_roll_initiative_and_take_their_place():
    bench = Bench(warrior()).fight(GOBLIN)
    reinforce(bench, [GOBLIN])
    bench.do(Pass("Wat")).on(3, 1, 1)
    assert (bench.world.fight.order, bench["Wat"].hp) == (("Wat", "Goblin 2", "Goblin"), 8)


def enemy_turn(enemy, *faces):
    bench = Bench(rogue(hp=5), mage(hp=6), warrior(hp=7)).fight(enemy)
    bench.do(Pass("Roo")).on().do(Pass("Mab")).on().do(Pass("Wat")).on(*faces)
    return [hero.hp for hero in bench.world.heroes]


def test_an_enemy_picks_a_standing_hero_at_random():
    assert [enemy_turn(ORC, pick, 1) for pick in (1, 2, 3)] == [[4, 6, 7], [5, 5, 7], [5, 6, 6]]


@pytest.mark.parametrize(("habit", "hp"), [("weakest", [4, 6, 7]), ("casters", [5, 5, 7]), ("strongest", [5, 6, 6])])
def test_an_enemy_with_a_habit_follows_it(habit, hp):
    assert enemy_turn(replace(ORC, habit=Habit(habit)), 1) == hp


def test_an_enemy_of_our_own_may_deal_more_damage_and_inflict_a_condition():
    bench = Bench(warrior()).fight(replace(ORC, damage=3, inflicts=Status.POISONED)).do(Pass("Wat")).on(1)
    assert (bench["Wat"].hp, bench["Wat"].ailments) == (7, [Status.POISONED])


@pytest.mark.parametrize(
    ("faces", "hero", "orc"), [((1, 2), 9, 5), ((2, 4), 10, 5), ((3, 4), 10, 4), ((6, 6, 1, 1), 10, 3)]
)
def test_on_a_table_a_heros_critical_deals_two_and_a_mishap_hurts_them(faces, hero, orc):
    bench = Bench(warrior(), rules=TABLE).fight(ORC).do(Attack("Wat", "Orc"), *faces)
    assert (bench["Wat"].hp, bench["Orc"].hp) == (hero, orc)


@pytest.mark.parametrize(
    ("faces", "hero", "orc"), [((1, 1), 10, 4), ((2, 3), 10, 5), ((2, 4), 9, 5), ((6, 6, 1, 1), 8, 5)]
)
def test_on_a_table_enemies_have_criticals_and_mishaps_too(faces, hero, orc):
    bench = Bench(warrior(), rules=TABLE).fight(ORC).do(Pass("Wat")).on(*faces)
    assert (bench["Wat"].hp, bench["Orc"].hp) == (hero, orc)


@pytest.mark.parametrize("enemy", [GOBLIN, SORCERER])
@pytest.mark.parametrize(("face", "hp"), [(2, 10), (3, 9)])
def test_a_dodge_is_an_agility_roll_whatever_the_dl_skill_or_dark(enemy, face, hp):
    bench = Bench(warrior(skills=("acrobatics",)), rules=DODGING, unlit=True).fight(enemy).do(Pass("Wat")).on(face)
    assert bench["Wat"].hp == hp


@pytest.mark.parametrize(("faces", "hp"), [((2, 3), 8), ((4, 4), 9), ((4, 5), 10), ((6, 6, 3, 3), 10)])
def test_on_a_table_a_dodge_is_against_the_dl_a_mishap_takes_two_and_a_critical_adds_nothing(faces, hp):
    bench = Bench(warrior(), rules=TABLE_DODGING).fight(ORC).do(Pass("Wat")).on(*faces)
    assert (bench["Wat"].hp, bench["Wat"].effects, bench["Orc"].hp) == (hp, (), 5)


@pytest.mark.parametrize(
    ("who", "status", "hp"),
    [
        ("Orc", Status.DISTRACTED, 10),
        ("Wat", Status.GUIDED, 10),
        ("Wat", Status.INSPIRED, 10),
        ("Wat", Status.RATTLED, 9),
    ],
)
def test_a_dodge_uses_and_spends_the_heros_edge_and_the_enemys_disadvantage(who, status, hp):
    bench = Bench(warrior(), rules=DODGING).fight(ORC)
    bench.afflict(who, status)
    bench.do(Pass("Wat")).on(6, 1)
    assert (bench["Wat"].hp, bench[who].effects) == (hp, ())


def test_hp_stops_at_zero_and_the_knocked_out_take_no_turns_and_are_not_attacked():
    bench = Bench(rogue(hp=1), warrior()).fight(replace(ORC, damage=3))
    bench.do(Pass("Roo")).on().do(Pass("Wat")).on(1, 1).do(Pass("Wat")).on(1)
    assert (bench["Roo"].hp, bench["Wat"].hp) == (0, 7)


def test_a_fallen_enemy_cannot_be_attacked():
    bench = Bench(warrior()).fight(replace(GOBLIN, hp=1), ORC).do(Attack("Wat", "Goblin")).on(6)
    assert "aimed at Orc" in bench.refusal(Attack("Wat", "Goblin"))


def test_healing_wakes_the_knocked_out():
    bench = Bench(healer(), warrior(hp=0)).fight(ORC).do(Heal("Hal", "Wat"), 3).on()
    assert (bench.world.actor.name, bench["Wat"].hp) == ("Wat", 1)


def test_the_fallen_wake_at_one_hp_when_the_fight_is_won():
    bench = Bench(warrior(), mage(hp=0)).fight(replace(ORC, hp=1)).do(Attack("Wat", "Orc")).on()
    assert (verdict(bench), bench["Mab"].hp) == (Verdict.WON, 1)


def test_the_fight_is_lost_when_every_hero_is_down():
    bench = Bench(warrior(hp=1)).fight(ORC).do(Pass("Wat")).on(1)
    assert (verdict(bench), bench["Wat"].hp) == (Verdict.LOST, 0)


def test_fleeing_is_an_agility_roll_and_the_party_carries_its_fallen():
    bench = Bench(warrior(), mage(hp=0)).fight(ORC).do(Flee("Wat"), 3).on(6).do(Flee("Wat"), 2).on()
    assert (verdict(bench), bench["Mab"].hp) == (Verdict.FLED, 1)


def test_a_hero_who_has_fled_is_out_of_reach_and_saves_the_party_from_defeat():
    bench = Bench(rogue(hp=5), healer(hp=1)).fight(ORC).do(Flee("Roo"), 1).on()
    assert "aimed at Hal" in bench.refusal(Heal("Hal", "Roo"))
    bench.do(Pass("Hal")).on(1)
    assert (verdict(bench), bench["Roo"].hp, bench["Hal"].hp) == (Verdict.FLED, 5, 1)


def test_when_a_leader_falls_the_rest_flee():
    bench = Bench(warrior()).fight(GOBLIN, replace(ORC, hp=1), leader="orc").do(Attack("Wat", "Orc")).on()
    assert (verdict(bench), events(bench, Fled)) == (Verdict.WON, [Fled("Goblin")])


def test_a_coward_runs_at_one_hp():
    bench = Bench(warrior()).fight(replace(GOBLIN, hp=2, coward=True)).do(Attack("Wat", "Goblin")).on()
    assert (verdict(bench), events(bench, Fled)) == (Verdict.WON, [Fled("Goblin")])
