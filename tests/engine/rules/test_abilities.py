"""The Warrior's and the Rogue's abilities."""

from dataclasses import replace

import pytest
from stories import GOBLIN, OGRE, ORC, TABLE, Bench, mage, rogue, warrior

from sixside._engine.rules.attempts import Purpose, Task
from sixside._engine.rules.effects import Status
from sixside._engine.rules.talents import AGI
from sixside.game import Attack, Flee, Pass, UseAbility
from sixside.rules import Ability

MIGHTY = Attack("Wat", "Ogre", Ability.MIGHTY_BLOW)
TRICK = Attack("Roo", "Ogre", Ability.DIRTY_TRICK)


@pytest.mark.parametrize(("face", "hp"), [(2, 7), (1, 9)])
def test_mighty_blow_deals_one_more_damage_once_a_fight_hit_or_miss(face, hp):
    bench = Bench(warrior()).fight(OGRE).do(MIGHTY, face).on(6)
    assert bench["Ogre"].hp == hp
    assert "once a fight" in bench.refusal(MIGHTY)
    assert bench.do(Flee("Wat"), 1).on().fight(OGRE).refusal(MIGHTY) is None


def test_a_critical_doubles_the_base_damage_and_bonuses_come_after():
    assert Bench(warrior(), rules=TABLE).fight(OGRE).do(MIGHTY, 6, 6, 3, 3)["Ogre"].hp == 6


def test_an_ability_must_be_on_the_sheet_and_used_in_its_own_way():
    bench = Bench(warrior("Cleave")).fight(OGRE)
    assert "does not have" in bench.refusal(MIGHTY)
    assert "not used that way" in bench.refusal(UseAbility("Wat", Ability.CLEAVE))


@pytest.mark.parametrize(("hp", "left"), [(1, [5, 2]), (2, [5, 3])])
def test_cleave_hurts_the_weakest_other_enemy_when_an_attack_fells_one(hp, left):
    bench = Bench(warrior("Cleave")).fight(replace(OGRE, hp=hp), ORC, GOBLIN).do(Attack("Wat", "Ogre"), 6)
    assert [bench["Orc"].hp, bench["Goblin"].hp] == left


def test_second_wind_regains_three_hp_once_a_fight():
    wind = UseAbility("Wat", "second wind")
    bench = Bench(warrior("Second Wind", hp=4))
    assert "for fights" in bench.refusal(wind)
    assert bench.fight(ORC).do(wind).on(6)["Wat"].hp == 7
    assert "once a fight" in bench.refusal(wind)


def test_battle_cry_gives_every_enemy_disadvantage_on_its_next_attack():
    bench = Bench(warrior("Battle Cry")).fight(GOBLIN, ORC).do(UseAbility("Wat", Ability.BATTLE_CRY))
    assert bench.on(1, 6, 6, 1)["Wat"].hp == 10
    assert bench.do(Pass("Wat")).on(1, 1)["Wat"].hp == 8


@pytest.mark.parametrize(("before", "after"), [((1, 10), (1, 9)), ((2, 10), (1, 10)), ((1, 1), (0, 1))])
def test_a_bodyguard_takes_a_blow_that_would_fell_an_ally_if_they_can_stay_standing(before, after):
    bench = Bench(mage(hp=before[0]), warrior("Bodyguard", hp=before[1])).fight(ORC)
    bench.do(Pass("Mab")).on().do(Pass("Wat")).on(1, 1)
    assert (bench["Mab"].hp, bench["Wat"].hp) == after


def test_a_paralysed_bodyguard_guards_nobody():
    bench = Bench(mage(hp=1), warrior("Bodyguard")).fight(ORC)
    bench.afflict("Wat", Status.PARALYSED)
    # The orc fells the Mage, and swings again while the Warrior loses a second turn.
    assert bench.do(Pass("Mab")).on(1, 1, 6)["Mab"].hp == 0


def test_stealth_adds_one_on_rolls_to_sneak():
    sneak = Task(Purpose.CHECK, AGI, skill="stealth")
    assert Bench(rogue("Stealth")).check("Roo", sneak, 5).success
    assert not Bench(rogue("Evasion")).check("Roo", sneak, 5).success
    assert not Bench(rogue("Stealth")).check("Roo", Task(Purpose.CHECK, AGI), 5).success


def test_backstab_deals_one_more_damage_until_the_enemy_has_acted():
    bench = Bench(rogue("Backstab")).fight(OGRE).do(Attack("Roo", "Ogre"), 6)
    assert bench["Ogre"].hp == 7
    assert bench.on(6).do(Attack("Roo", "Ogre"), 6)["Ogre"].hp == 6


@pytest.mark.parametrize("status", [Status.FROZEN, Status.PARALYSED, Status.DISTRACTED])
def test_backstab_works_on_an_enemy_that_is_held_or_distracted(status):
    bench = Bench(rogue("Backstab")).fight(OGRE).do(Pass("Roo")).on(6)
    bench.afflict("Ogre", status)
    assert bench.do(Attack("Roo", "Ogre"), 6)["Ogre"].hp == 7


def test_dirty_trick_also_costs_the_enemy_its_next_turn_once_a_fight():
    bench = Bench(rogue("Dirty Trick")).fight(OGRE).do(TRICK, 6).on()
    assert (bench["Ogre"].hp, bench.world.fight.round) == (8, 2)
    assert "once a fight" in bench.refusal(TRICK)


def test_dirty_trick_is_not_wasted_on_an_enemy_that_cannot_be_held():
    bench = Bench(rogue("Dirty Trick")).fight(OGRE)
    bench.afflict("Ogre", Status.FROZEN)
    assert "until it has acted" in bench.refusal(TRICK)


def test_evasion_turns_aside_the_first_blow_that_would_hit():
    bench = Bench(rogue("Evasion")).fight(ORC)
    assert [bench.do(Pass("Roo")).on(face)["Roo"].hp for face in (6, 1, 1)] == [10, 10, 9]


def test_trap_sense_gives_advantage_against_traps_and_on_tinkering():
    bench = Bench(rogue("Trap Sense"))
    assert bench.check("Roo", Task(Purpose.TRAP, AGI), 6, 1).success
    assert bench.check("Roo", Task(Purpose.CHECK, AGI, skill="tinkering"), 6, 1).success
    assert not bench.check("Roo", Task(Purpose.CHECK, AGI), 6).success
