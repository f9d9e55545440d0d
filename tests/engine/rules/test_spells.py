"""The ten spells."""

import pytest
from stories import GOBLIN, OGRE, ORC, SORCERER, TABLE, Bench, events, healer, mage, rogue, warrior

from sixside._engine.rules.attempts import Purpose, Task
from sixside._engine.rules.effects import Status
from sixside._engine.rules.events import PlaceChanged, Rolled
from sixside._engine.rules.exploring import pass_time
from sixside._engine.rules.talents import AGI, CHA, STR
from sixside.game import Attack, Cast, Heal, Pass
from sixside.rules import Spell

CRITICAL = (6, 6, 1, 1)
LIFT = Task(Purpose.CHECK, STR)
SHIELDS = pytest.mark.parametrize(
    "caster", [mage("Mystic Shield", "Cas"), healer("Protective Aura", "Cas")], ids=["Mystic Shield", "Protective Aura"]
)


@pytest.mark.parametrize(("face", "hp"), [(3, 3), (4, 4)])
def test_arcane_bolt_is_an_int_roll_for_one_damage_whatever_the_dl_or_the_dark(face, hp):
    bench = Bench(mage(), unlit=True).fight(SORCERER).do(Cast("Mab", Spell.ARCANE_BOLT, "Sorcerer"), face)
    assert (bench["Sorcerer"].hp, bench["Mab"].hp) == (hp, 10)


def test_on_a_table_a_spell_is_int_against_four_and_a_critical_doubles_it():
    bench = Bench(mage(), rules=TABLE).fight(SORCERER).do(Cast("Mab", "arcane bolt", "Sorcerer"), *CRITICAL)
    assert (events(bench, Rolled)[0].result.modifier, bench["Sorcerer"].hp) == (-1, 2)


def test_a_mishap_on_a_spell_hurts_the_caster():
    bench = Bench(mage(), rules=TABLE).fight(ORC).do(Cast("Mab", Spell.ARCANE_BOLT, "Orc"), 1, 2)
    assert (bench["Mab"].hp, bench["Orc"].hp) == (9, 5)


def test_only_a_known_spell_can_be_cast_and_only_at_a_fitting_target():
    bench = Bench(mage())
    assert "does not know" in bench.refusal(Cast("Mab", Spell.LIGHT_ORB))
    assert "no fight" in bench.refusal(Cast("Mab", Spell.ARCANE_BOLT))
    assert "aimed at Orc" in bench.fight(ORC).refusal(Cast("Mab", Spell.ARCANE_BOLT, "Mab"))


@SHIELDS
def test_a_shield_absorbs_one_damage(caster):
    bench = Bench(caster).fight(GOBLIN, GOBLIN).do(Cast("Cas", caster.spells[0], "Cas"), 1).on(1, 1)
    assert bench["Cas"].hp == 9


@SHIELDS
def test_a_shield_does_not_stack_and_ends_when_the_casters_next_turn_begins(caster):
    cast = Cast("Cas", caster.spells[0], "Roo")
    bench = Bench(rogue(), caster).fight(GOBLIN).do(Pass("Roo")).on().do(cast, 1).on(1, 6)
    assert "does not stack" in bench.refusal(cast)
    assert not bench.do(Pass("Roo")).on()["Roo"].count(Status.SHIELDED)


@SHIELDS
def test_a_shield_cast_outside_a_fight_lasts_through_the_first_round(caster):
    bench = Bench(caster).do(Cast("Cas", caster.spells[0], "Cas"), 1).fight(GOBLIN)
    assert bench["Cas"].count(Status.SHIELDED) == 1
    assert bench.do(Pass("Cas")).on(6).do(Pass("Cas")).on(1)["Cas"].hp == 9


def test_illusionary_trick_gives_one_enemys_next_attack_disadvantage():
    bench = Bench(mage("Illusionary Trick")).fight(GOBLIN).do(Cast("Mab", Spell.ILLUSIONARY_TRICK, "Goblin"), 1)
    assert bench.on(1, 4)["Mab"].hp == 10
    assert bench.do(Pass("Mab")).on(1)["Mab"].hp == 9


@pytest.mark.parametrize(("attribute", "skill"), [(AGI, "stealth"), (CHA, "trickery")])
def test_outside_a_fight_illusionary_trick_helps_the_next_roll_to_sneak_or_deceive(attribute, skill):
    bench = Bench(mage("Illusionary Trick"), warrior()).do(Cast("Mab", Spell.ILLUSIONARY_TRICK), 1)
    task = Task(Purpose.CHECK, attribute, skill=skill)
    assert not bench.check("Wat", LIFT, 6).success
    assert bench.check("Wat", task, 6, 1).success
    assert not bench.check("Wat", task, 6).success


@pytest.mark.parametrize(("options", "faces", "minutes"), [({}, (1,), 60), ({"rules": TABLE}, CRITICAL, 120)])
def test_light_orb_lights_the_dark_for_an_hour_or_two_on_a_critical(options, faces, minutes):
    bench = Bench(mage("Light Orb"), unlit=True, **options).do(Cast("Mab", Spell.LIGHT_ORB), *faces)
    pass_time(bench, minutes - 1)
    assert not bench.world.dark
    pass_time(bench, 1)
    assert bench.world.dark


def test_freeze_touch_costs_a_turn_and_cannot_be_renewed_until_the_target_has_acted():
    freeze = Cast("Mab", Spell.FREEZE_TOUCH, "Orc")
    bench = Bench(mage("Freeze Touch")).fight(ORC).do(freeze, 1).on()
    assert bench.world.fight.round == 2
    assert "until it has acted" in bench.refusal(freeze)
    assert bench.do(Pass("Mab")).on(1)["Mab"].hp == 9
    assert bench.refusal(freeze) is None


def test_a_critical_freeze_touch_costs_two_turns():
    bench = Bench(mage("Freeze Touch"), rules=TABLE).fight(ORC).do(Cast("Mab", Spell.FREEZE_TOUCH, "Orc"), *CRITICAL)
    assert bench.on().do(Pass("Mab")).on().do(Pass("Mab")).on(4, 4)["Mab"].hp == 9


def test_healing_light_restores_one_hp_as_a_second_try_beside_a_healers_own():
    light = Cast("Hal", Spell.HEALING_LIGHT, "Wat")
    bench = Bench(healer(), warrior(hp=5)).do(Heal("Hal", "Wat"), 1).do(light, 1)
    assert bench["Wat"].hp == 7
    bench.emit(PlaceChanged(unlit=False))
    assert "already tried" in bench.refusal(light)


def test_healing_light_works_on_the_caster_and_a_critical_heals_two():
    assert Bench(healer(hp=5), rules=TABLE).do(Cast("Hal", Spell.HEALING_LIGHT, "Hal"), *CRITICAL)["Hal"].hp == 7


def test_revitalizing_touch_ends_one_bad_effect_on_an_ally_the_worst_first():
    bench, touch = Bench(healer("Revitalizing Touch"), warrior()), Cast("Hal", Spell.REVITALIZING_TOUCH, "Wat")
    assert "no bad effect" in bench.refusal(touch)
    bench.afflict("Wat", Status.POISONED)
    bench.afflict("Wat", Status.PARALYSED)
    assert bench.do(touch, 1)["Wat"].ailments == [Status.POISONED]


@pytest.mark.parametrize("spell", [Spell.REVITALIZING_TOUCH, Spell.BLESSING_OF_STRENGTH])
def test_two_spells_do_not_work_on_the_caster(spell):
    assert "not on Hal" in Bench(healer(spell), warrior()).refusal(Cast("Hal", spell, "Hal"))


def test_guiding_light_gives_advantage_on_the_next_roll_only():
    bench = Bench(healer("Guiding Light")).do(Cast("Hal", Spell.GUIDING_LIGHT, "Hal"), 1)
    assert bench.check("Hal", LIFT, 6, 1).success
    assert not bench.check("Hal", LIFT, 6).success


def test_guiding_light_waits_for_a_roll_and_cancels_darkness_once():
    bench = Bench(healer("Guiding Light"), unlit=True).do(Cast("Hal", Spell.GUIDING_LIGHT, "Hal"), 1).fight(OGRE)
    bench.do(Pass("Hal")).on(6).do(Attack("Hal", "Ogre"), 6).on(6).do(Attack("Hal", "Ogre"), 6, 1)
    assert bench["Ogre"].hp == 8


def test_blessing_of_strength_adds_one_to_the_next_action_and_may_pass_five():
    bench = Bench(healer("Blessing of Strength"), warrior(strength=5))
    assert bench.do(Cast("Hal", Spell.BLESSING_OF_STRENGTH, "Wat"), 1).check("Wat", LIFT).success
    assert not bench.check("Wat", LIFT, 6).success


def test_a_blessing_helps_a_strength_attack():
    bench = Bench(healer("Blessing of Strength"), warrior(strength=3)).fight(OGRE)
    bench.do(Cast("Hal", Spell.BLESSING_OF_STRENGTH, "Wat"), 1).on().do(Attack("Wat", "Ogre"), 2)
    assert (bench["Ogre"].hp, bench["Wat"].effects) == (8, ())


def test_a_blessing_ends_with_the_next_action_whatever_that_is():
    bless = Cast("Hal", Spell.BLESSING_OF_STRENGTH, "Wat")
    bench = Bench(healer("Blessing of Strength"), warrior()).do(bless, 1)
    assert not bench.check("Wat", Task(Purpose.CHECK, AGI), 3).success
    assert bench["Wat"].effects == ()
    assert bench.fight(ORC).do(bless, 1).on().do(Pass("Wat"))["Wat"].effects == ()


def test_outside_a_fight_a_spell_gets_one_try_a_scene():
    orb = Cast("Mab", Spell.LIGHT_ORB)
    bench = Bench(mage("Light Orb")).do(orb, 6)
    assert "already tried" in bench.refusal(orb)
    bench.emit(PlaceChanged(unlit=True))
    assert bench.refusal(orb) is None


def test_in_a_fight_a_spell_costs_only_the_turn():
    bolt = Cast("Mab", Spell.ARCANE_BOLT, "Orc")
    assert Bench(mage()).fight(ORC).do(bolt, 6).on(6).do(bolt, 1).on(6).do(bolt, 1)["Orc"].hp == 3
