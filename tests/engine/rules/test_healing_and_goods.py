"""Healing, rest, items and gold."""

import pytest
from stories import D6, GOBLIN, ITEMS, OGRE, ORC, Bench, healer, mage, rogue, warrior

from sixside._engine.rules.attempts import Purpose, Task
from sixside._engine.rules.effects import Status
from sixside._engine.rules.events import Cause, PlaceChanged
from sixside._engine.rules.exploring import change_gold, gain_item, pass_time, rest
from sixside._engine.rules.items import Item
from sixside._engine.rules.talents import AGI, STR
from sixside.game import Attack, Heal, Pass, UseItem
from sixside.rules import BadInput, Rules, Spell

TEND = Heal("Hal", "Wat")


def carrying(*item_ids, **changes):
    return warrior(items=tuple(ITEMS[item_id] for item_id in item_ids), **changes)


@pytest.mark.parametrize(("face", "hp"), [(3, 6), (4, 5)])
def test_every_healer_restores_one_hp_with_an_int_roll_whatever_their_spells(face, hp):
    assert Bench(healer("Guiding Light"), warrior(hp=5)).do(TEND, face)["Wat"].hp == hp


def test_only_a_healer_heals_and_only_the_hurt():
    bench = Bench(healer(hp=5), warrior())
    assert "is a Warrior, and cannot heal" in bench.refusal(Heal("Wat", "Hal"))
    assert "not hurt" in bench.refusal(TEND)


def test_outside_a_fight_a_healer_has_one_try_on_each_hero_until_they_are_hurt_again():
    bench = Bench(healer(hp=5), warrior(hp=5)).do(TEND, 6).do(Heal("Hal", "Hal"), 1)
    bench.emit(PlaceChanged(unlit=False))
    assert "already tried" in bench.refusal(TEND)
    bench.hurt("Wat", 1, Cause.STORY)
    assert bench.refusal(TEND) is None
    assert "already tried" in bench.refusal(Heal("Hal", "Hal"))


def test_unlimited_field_healing_lifts_that_limit():
    bench = Bench(healer(), warrior(hp=5), rules=Rules.named(field_healing="unlimited"))
    assert bench.do(TEND, 6).do(TEND, 1).do(TEND, 1)["Wat"].hp == 7


def test_in_a_fight_a_healer_may_try_every_turn():
    mend = Heal("Hal", "Hal")
    assert Bench(healer(hp=5)).do(mend, 6).fight(ORC).do(mend, 1).on(6).do(mend, 1)["Hal"].hp == 7


@pytest.mark.parametrize(("rules", "after"), [(D6, [7, 13, 14]), (Rules.named(rest_cap="ten"), [7, 10, 12])])
def test_a_night_restores_five_hp_up_to_the_heros_own_maximum_or_ten(rules, after):
    bench = Bench(warrior(hp=2), rogue(hp=8, max_hp=14), mage(hp=12, max_hp=14), rules=rules)
    rest(bench)
    assert [hero.hp for hero in bench.world.heroes] == after


def test_a_night_takes_eight_hours_and_ends_every_effect():
    bench = Bench(warrior())
    bench.afflict("Wat", Status.POISONED)
    bench.afflict("Wat", Status.GUIDED)
    rest(bench)
    assert (bench.world.clock, bench["Wat"].effects) == (480, ())


@pytest.mark.parametrize(
    ("item", "before", "after"), [("bandage", 5, 6), ("healing-potion", 5, 8), ("healing-potion", 9, 10)]
)
def test_a_remedy_heals_with_no_roll_and_is_used_up(item, before, after):
    bench = Bench(carrying(item, item), mage(hp=before)).do(UseItem("Wat", item, "Mab"))
    assert (bench["Mab"].hp, len(bench["Wat"].items)) == (after, 1)


def test_an_antidote_ends_every_bad_effect():
    bench = Bench(carrying("antidote"))
    for status in (Status.POISONED, Status.PARALYSED, Status.INSPIRED):
        bench.afflict("Wat", status)
    assert [e.status for e in bench.do(UseItem("Wat", "antidote", "Wat"))["Wat"].effects] == [Status.INSPIRED]


def test_a_fire_flask_deals_two_damage():
    assert Bench(carrying("fire-flask")).fight(ORC).do(UseItem("Wat", "fire-flask", "Orc"))["Orc"].hp == 3


def test_a_torch_burns_for_half_an_hour():
    bench = Bench(carrying("torch"), unlit=True).do(UseItem("Wat", "torch"))
    pass_time(bench, 29)
    assert not bench.world.dark
    pass_time(bench, 1)
    assert bench.world.dark


@pytest.mark.parametrize(
    ("item", "target", "reason"),
    [
        ("bandage", "Wat", "no need"),
        ("fire-flask", None, "for fights"),
        ("torch", None, "already has light"),
        ("glowstone", None, "by being carried"),
        ("antidote", "Wat", "not carrying"),
    ],
)
def test_an_item_is_not_wasted(item, target, reason):
    bench = Bench(carrying("bandage", "fire-flask", "torch", "glowstone"), unlit=True)
    assert reason in bench.refusal(UseItem("Wat", item, target))


def test_a_glowstone_keeps_off_the_dark():
    assert not Bench(mage(), carrying("glowstone"), unlit=True).world.dark


@pytest.mark.parametrize(("item", "attribute", "skill"), [("rope", STR, "athletics"), ("lockpicks", AGI, "tinkering")])
def test_a_tool_gives_advantage_on_its_skill(item, attribute, skill):
    bench = Bench(carrying(item))
    assert bench.check("Wat", Task(Purpose.CHECK, attribute, skill=skill), 6, 1).success
    assert not bench.check("Wat", Task(Purpose.CHECK, attribute), 6).success


@pytest.mark.parametrize(("face", "hp"), [(2, 8), (1, 9)])
def test_a_keen_rune_adds_one_to_attacks_and_a_second_adds_nothing(face, hp):
    bench = Bench(carrying("keen-rune", "keen-rune", strength=3)).fight(OGRE)
    assert bench.do(Attack("Wat", "Ogre"), face)["Ogre"].hp == hp


@pytest.mark.parametrize(("first", "second", "hp"), [(1, 6, 10), (6, 1, 9)])
def test_a_warding_charm_absorbs_one_damage_in_the_first_round(first, second, hp):
    bench = Bench(carrying("warding-charm")).fight(GOBLIN).do(Pass("Wat")).on(first).do(Pass("Wat")).on(second)
    assert bench["Wat"].hp == hp


def test_anyone_can_cast_from_a_scroll_with_no_roll():
    bench = Bench(warrior(items=(Item("scroll", "scroll", spell=Spell.ARCANE_BOLT),))).fight(ORC)
    assert bench.do(UseItem("Wat", "scroll", "Orc"))["Orc"].hp == 4


def test_an_item_has_one_use():
    with pytest.raises(BadInput, match="one use"):
        Item("brew", "brew", heals=1, damage=1)


def test_loot_goes_to_its_finder_or_else_to_whoever_carries_least():
    bench = Bench(carrying("rope"), mage())
    gain_item(bench, ITEMS["torch"], "Wat")
    gain_item(bench, ITEMS["bandage"])
    assert [[item.id for item in hero.items] for hero in bench.world.heroes] == [["rope", "torch"], ["bandage"]]


@pytest.mark.parametrize(
    ("amount", "purses"), [(6, [7, 2, 4]), (4, [6, 2, 3]), (-3, [3, 0, 1]), (-6, [1, 0, 0]), (-99, [0, 0, 0])]
)
def test_gold_is_shared_evenly_with_odd_coins_to_the_poorest_and_from_the_richest(amount, purses):
    bench = Bench(warrior(gold=5), rogue(gold=0), mage(gold=2))
    change_gold(bench, amount)
    assert [hero.gold for hero in bench.world.heroes] == purses
