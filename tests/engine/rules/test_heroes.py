"""Making heroes, and their levels."""

from itertools import product

import pytest
from stories import CAVES, D6, Bench, healer, mage, rogue, warrior

from sixside._engine.rules.exploring import gain_experience, reach_milestone
from sixside._engine.rules.heroes import check_hero, hero_warnings
from sixside._engine.rules.levels import check_gains, level_offer, levelled
from sixside._engine.rules.packs import book
from sixside._engine.rules.talents import AGI, INT, STR
from sixside.game import Gains, ready_made_heroes
from sixside.rules import Ability, BadInput, HeroClass, IllegalCommand, Rules, Spell, make_hero


def offer(hero, rules=D6):
    return level_offer(rules, hero, CAVES.skills.values())


def is_legal(spread):
    try:
        return make_hero("Ann", "Mage", spread).spread == spread
    except BadInput:
        return False


def test_attributes_of_one_to_four_that_add_up_to_eight_allow_31_spreads():
    legal = [spread for spread in product(range(6), repeat=4) if is_legal(spread)]
    assert len(legal) == 31
    assert all(sum(spread) == 8 and set(spread) <= {1, 2, 3, 4} for spread in legal)


@pytest.mark.parametrize("hero_class", HeroClass)
def test_a_hero_starts_at_level_one_with_ten_hp_and_any_one_talent_of_their_class(hero_class):
    for talent in book().classes[hero_class].talents:
        hero = make_hero("Ann", hero_class.lower(), (2, 2, 2, 2), talent.lower())
        assert (hero.level, hero.hp, hero.max_hp, hero.talents) == (1, 10, 10, (talent,))


def test_each_class_attacks_with_its_own_attribute():
    assert [make().attack_attribute for make in (warrior, healer, rogue, mage)] == [STR, STR, AGI, INT]


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        (("Ann", "Bard", (2, 2, 2, 2)), "Choose from: Warrior"),
        (("Ann", "Mage", (2, 2, 2)), "four numbers"),
        (("Ann", "Mage", (3, 2, 2, 2)), "add up to 9"),
        (("Ann", "Mage", (2, 2, 2, 2), "Healing Light"), "A Mage cannot learn"),
        (("Ann", "Mage", (2, 2, 2, 2), "Arcane Blot"), "Did you mean 'Arcane Bolt'"),
        (("  ", "Mage", (2, 2, 2, 2)), "at least one letter"),
        (("A" * 41, "Mage", (2, 2, 2, 2)), "40 characters"),
        (("Ann\x1b", "Mage", (2, 2, 2, 2)), "control characters"),
    ],
)
def test_a_wrong_sheet_is_refused_with_the_reason(sheet, reason):
    with pytest.raises(BadInput, match=reason):
        make_hero(*sheet)


def test_the_builder_warns_of_traps_without_forbidding_them():
    (weak,) = hero_warnings(make_hero("Ann", "Warrior", (2, 2, 2, 2)))
    assert "attacks with STR" in weak
    giver = make_hero("Ann", "Healer", (3, 1, 3, 1), "Blessing of Strength")
    assert hero_warnings(giver) == []
    assert "needs an ally" in hero_warnings(giver, alone=True)[0]


def test_the_ready_made_heroes_are_one_of_each_class_with_no_traps():
    assert {hero.hero_class for hero in ready_made_heroes()} == set(HeroClass)
    assert not any(hero_warnings(hero, alone=True) for hero in ready_made_heroes())


@pytest.mark.parametrize(
    "changes",
    [
        {"hp": 11},
        {"max_hp": 12},
        {"strength": 5},
        {"gold": -1},
        {"level": 21},
        {"skills": ("lore",)},
        {"talents": (Spell.LIGHT_ORB,)},
        {"level": 2, "strength": 5, "agility": 3},
        {"level": 3, "skills": ("lore", "lore")},
    ],
)
def test_a_sheet_that_play_could_not_have_made_is_refused(changes):
    with pytest.raises(BadInput):
        check_hero(warrior(**changes))


def test_a_level_brings_all_three_gains_and_the_new_hp_come_filled():
    hero, gains = mage(hp=4, levels_due=1), Gains(INT, True, Spell.LIGHT_ORB)
    check_gains(offer(hero), gains)
    hero = levelled(hero, gains, offer(hero).hp)
    assert (hero.level, hero.intelligence, hero.hp, hero.max_hp, len(hero.spells)) == (2, 4, 6, 12, 2)


def test_a_caster_may_take_a_skill_instead_of_a_spell():
    gains = Gains(INT, True, skill="lore")
    check_gains(offer(mage()), gains)
    assert levelled(mage(), gains, 2).skills == ("lore",)


def test_gains_read_plain_words():
    hero = levelled(mage(), Gains("INT", True, "light orb"), 2)
    assert (hero.intelligence, hero.spells[-1]) == (4, Spell.LIGHT_ORB)


@pytest.mark.parametrize(
    ("gains", "reason"),
    [
        (Gains(STR, True), "every gain"),
        (Gains(STR, True, Ability.CLEAVE, "lore"), "not both"),
        (Gains(STR, True, Ability.MIGHTY_BLOW), "not on offer"),
        (Gains(STR, True, Spell.LIGHT_ORB), "not on offer"),
        (Gains(STR, True, skill="stealth"), "not on offer"),
    ],
)
def test_gains_that_a_level_does_not_bring_are_refused(gains, reason):
    with pytest.raises(IllegalCommand, match=reason):
        check_gains(offer(warrior()), gains)


def test_attributes_stop_at_five_hp_at_fifteen_and_spells_at_five():
    assert STR not in offer(warrior(strength=5)).attributes
    assert [offer(warrior(max_hp=hp)).hp for hp in (10, 12, 14, 15)] == [2, 2, 1, 0]
    assert offer(mage(talents=tuple(Spell)[:5])).talents == ()


def test_choose_one_brings_exactly_one_gain():
    on_offer = offer(warrior(), Rules.named(level_up="choose_one"))
    for gains in (Gains(STR), Gains(hp=True), Gains(talent=Ability.CLEAVE)):
        check_gains(on_offer, gains)
    for gains in (Gains(), Gains(STR, True)):
        with pytest.raises(IllegalCommand, match="exactly one"):
            check_gains(on_offer, gains)


def test_every_ten_experience_earn_a_level():
    bench = Bench(warrior(), mage(experience=5))
    gain_experience(bench, 9)
    assert [hero.levels_due for hero in bench.world.heroes] == [0, 1]
    gain_experience(bench, 21)
    assert [(hero.experience, hero.levels_due) for hero in bench.world.heroes] == [(30, 3), (35, 3)]


def test_a_milestone_earns_a_level_up_to_level_twenty():
    bench = Bench(warrior(), mage(level=19))
    reach_milestone(bench)
    reach_milestone(bench)
    assert [hero.levels_due for hero in bench.world.heroes] == [2, 1]
