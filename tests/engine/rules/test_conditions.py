"""What helps and hinders a roll: skills, help, darkness, poison, paralysis and twists of luck."""

from dataclasses import replace
from fractions import Fraction

import pytest
from stories import D6, OGRE, ORC, TABLE, Bench, healer, mage, rogue, warrior

from sixside._engine.rules.attempts import Purpose, Task, plan
from sixside._engine.rules.checks import contest_chance
from sixside._engine.rules.effects import Status
from sixside._engine.rules.events import Cause
from sixside._engine.rules.exploring import arrive
from sixside._engine.rules.talents import AGI, CHA, INT, STR
from sixside.game import Attack, Heal, Pass
from sixside.rules import Check, Edge

LIFT = Task(Purpose.CHECK, STR, skill="athletics")


def planned(bench, task):
    return plan(bench.world, bench.world.heroes[0], task).check


def afflicted(hero, *statuses, **options):
    bench = Bench(hero, **options)
    for status in statuses:
        bench.afflict(hero.name, status)
    return bench


def test_a_skill_adds_one_on_the_rolls_that_it_names():
    bench = Bench(warrior(skills=("athletics",)))
    assert bench.check("Wat", LIFT, 5).success
    assert not bench.check("Wat", replace(LIFT, skill="intimidation"), 5).success


@pytest.mark.parametrize("purpose", [Purpose.ATTACK, Purpose.SPELL, Purpose.HEALING, Purpose.DODGE])
def test_a_skill_never_helps_attacks_casting_healing_or_dodging(purpose):
    assert planned(Bench(warrior(skills=("athletics",))), replace(LIFT, purpose=purpose, difficulty=5)).bonus == 0


def test_a_gm_may_add_a_bonus_or_a_penalty():
    assert Bench(warrior()).check("Wat", replace(LIFT, bonus=1), 5).success
    assert not Bench(warrior()).check("Wat", replace(LIFT, bonus=-1), 4).success


def test_edges_do_not_stack_and_one_disadvantage_cancels_them_all():
    helped = replace(LIFT, helper="Roo")
    assert afflicted(warrior(), Status.GUIDED, Status.INSPIRED).check("Wat", helped, 6, 1).success
    assert planned(afflicted(warrior(), Status.GUIDED, Status.INSPIRED, Status.RATTLED), helped).edge is Edge.NONE


@pytest.mark.parametrize(
    ("purpose", "sight", "edge"),
    [
        (Purpose.ATTACK, False, Edge.DISADVANTAGE),
        (Purpose.CHECK, True, Edge.DISADVANTAGE),
        (Purpose.CHECK, False, Edge.NONE),
        (Purpose.SPELL, True, Edge.NONE),
        (Purpose.DODGE, True, Edge.NONE),
    ],
)
def test_darkness_hinders_attacks_and_rolls_that_need_sight(purpose, sight, edge):
    task = Task(purpose, INT, sight=sight, difficulty=5)
    assert planned(Bench(mage(), unlit=True), task).edge is edge
    assert planned(Bench(mage()), task).edge is Edge.NONE


def test_darkness_does_not_hinder_enemies():
    assert Bench(warrior(), unlit=True).fight(ORC).do(Pass("Wat")).on(1)["Wat"].hp == 9


def test_poison_deals_one_damage_after_each_of_three_turns():
    bench = afflicted(warrior(), Status.POISONED).fight(ORC)
    assert [bench.do(Pass("Wat")).on(6)["Wat"].hp for _ in range(4)] == [9, 8, 7, 7]


def test_poison_can_knock_out_in_a_fight():
    assert afflicted(warrior(hp=1), Status.POISONED).fight(ORC).do(Pass("Wat"))["Wat"].hp == 0


@pytest.mark.parametrize(("hp", "after"), [(10, [9, 8, 7, 7]), (2, [1, 1, 1, 1])])
def test_outside_a_fight_poison_bites_on_entering_a_scene_and_stops_at_one_hp(hp, after):
    bench = afflicted(warrior(hp=hp), Status.POISONED)
    for expected in after:
        arrive(bench)
        assert bench["Wat"].hp == expected
    assert bench["Wat"].effects == ()


def test_a_second_dose_renews_poison_and_does_not_add_to_it():
    assert afflicted(warrior(), Status.POISONED, Status.POISONED)["Wat"].count(Status.POISONED) == 3


def test_shields_do_not_stop_poison():
    bench = afflicted(warrior(), Status.POISONED, Status.SHIELDED)
    arrive(bench)
    assert (bench["Wat"].hp, bench["Wat"].count(Status.SHIELDED)) == (9, 1)


def test_a_blow_that_a_shield_absorbs_inflicts_nothing():
    bench = afflicted(warrior(), Status.SHIELDED).fight(replace(ORC, inflicts=Status.POISONED))
    assert bench.do(Pass("Wat")).on(1)["Wat"].effects == ()


def test_paralysis_costs_two_turns_and_cannot_be_renewed_until_the_victim_has_acted():
    bench = Bench(warrior()).fight(replace(OGRE, inflicts=Status.PARALYSED)).do(Pass("Wat")).on(1, 1, 1)
    assert (bench.world.fight.round, bench["Wat"].hp) == (4, 7)
    assert bench.do(Attack("Wat", "Ogre"), 6).on(1, 6, 6).world.fight.round == 7


def test_outside_a_fight_paralysis_hinders_strength_and_agility_for_the_scene():
    bench = afflicted(warrior(), Status.PARALYSED)
    hindered = [planned(bench, Task(Purpose.CHECK, each)).edge is Edge.DISADVANTAGE for each in (STR, AGI, INT, CHA)]
    assert hindered == [True, True, False, False]
    arrive(bench)
    assert planned(bench, LIFT).edge is Edge.NONE


def test_outside_a_fight_damage_leaves_one_hp_unless_the_story_says_otherwise():
    bench = Bench(warrior())
    bench.hurt("Wat", 50, Cause.STORY)
    assert bench["Wat"].hp == 1
    bench.hurt("Wat", 50, Cause.STORY, knock_out=True)
    assert bench["Wat"].hp == 0


@pytest.mark.parametrize(("faces", "total"), [((6, 6, 1, 1), 9), ((1, 1), 6)])
def test_a_critical_check_gives_the_next_roll_advantage_and_a_mishap_disadvantage(faces, total):
    bench = Bench(warrior(), rules=TABLE)
    bench.check("Wat", LIFT, *faces)
    assert bench.check("Wat", LIFT, 2, 4, 5).total == total
    assert (bench["Wat"].hp, bench["Wat"].effects) == (10, ())


def test_a_helper_shares_a_mishap():
    bench = Bench(warrior(), rogue(), rules=TABLE)
    bench.check("Wat", replace(LIFT, helper="Roo"), 1, 1, 1)
    assert bench["Wat"].ailments == bench["Roo"].ailments == [Status.RATTLED]


@pytest.mark.parametrize(("faces", "hp"), [((6, 6, 1, 1), [10, 7]), ((1, 1), [9, 5])])
def test_critical_healing_restores_two_and_a_mishap_hurts_the_healer(faces, hp):
    bench = Bench(healer(), warrior(hp=5), rules=TABLE).do(Heal("Hal", "Wat"), *faces)
    assert [hero.hp for hero in bench.world.heroes] == hp


def against(rating):
    return replace(LIFT, rival="Troll", against=rating)


@pytest.mark.parametrize(("faces", "won"), [((1, 1, 6, 6, 4, 4), True), ((5, 3), False)])
def test_in_a_contest_both_sides_roll_until_one_gets_the_better_outcome(faces, won):
    bench = Bench(warrior())
    assert bench.using(faces, lambda: bench.contest("Wat", against(3))).success is won


def test_on_a_table_a_critical_beats_a_success_and_a_failure_beats_a_mishap():
    bench = Bench(warrior(), rules=TABLE)
    assert not bench.using((5, 5, 6, 6, 1, 1), lambda: bench.contest("Wat", against(4))).success
    assert bench.using((1, 2, 1, 1), lambda: bench.contest("Wat", against(4))).success


def test_an_edge_lasts_a_whole_contest_and_is_spent_once():
    bench = afflicted(warrior(), Status.GUIDED)
    assert bench.using((6, 1, 1, 6, 1, 6), lambda: bench.contest("Wat", against(3))).success
    assert bench["Wat"].effects == ()


def test_a_contests_chance_leaves_out_the_ties():
    assert contest_chance(D6, Check(4), Check(3)) == Fraction(2, 3)


def test_a_contest_that_can_only_tie_goes_to_the_hero():
    bench = afflicted(warrior(strength=5), Status.BLESSED)
    assert bench.contest("Wat", against(6)).success
    assert contest_chance(D6, Check(5, blessing=1), Check(6)) == 1
