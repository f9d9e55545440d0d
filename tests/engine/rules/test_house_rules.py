"""Naming house rules. What each one does is tested beside the rule that it changes."""

import pytest

from sixside._engine.rules.house import PRESETS
from sixside.rules import BadInput, HouseRules, Rules


def test_the_first_value_of_each_is_the_default():
    defaults = {
        "advantage": "better",
        "attack": "add_attribute",
        "enemy_attack": "enemy_rolls",
        "attack_fumble": "off",
        "level_up": "all",
        "rest_cap": "own_maximum",
        "field_healing": "once",
        "double_ones": "at_best_failure",
        "double_sixes": "once",
        "modifier_cap": "none",
    }
    assert HouseRules().set(defaults).changed() == {}


def test_settings_are_read_as_people_type_them():
    house = HouseRules().set({"Attack Fumble": "Yes", "rest-cap": "10", "modifier_cap": "±5"})
    assert house.changed() == {"attack_fumble": "on", "rest_cap": "ten", "modifier_cap": "5"}


@pytest.mark.parametrize(
    ("settings", "repair"),
    [
        ({"atack": "roll_under"}, "Did you mean 'attack'"),
        ({"level_up": "some"}, "all or choose_one"),
        ({"modifier_cap": "lots"}, "none or a number"),
        ({"modifier_cap": "-1"}, "from 0 to"),
    ],
)
def test_a_wrong_setting_is_refused_with_its_repair(settings, repair):
    with pytest.raises(BadInput, match=repair):
        HouseRules().set(settings)


@pytest.mark.parametrize(
    ("rules", "name", "value"),
    [
        ("d6", "double_ones", "mishap"),
        ("d6", "double_sixes", "repeat"),
        ("d6", "modifier_cap", "0"),
        ("2d6", "advantage", "always_lower"),
        ("2d6", "attack", "roll_under"),
        ("2d6", "attack_fumble", "on"),
    ],
)
def test_a_house_rule_that_would_do_nothing_is_refused(rules, name, value):
    with pytest.raises(BadInput, match=f"{name} does nothing under the {rules} rules"):
        Rules.named(rules, **{name: value})


def test_a_preset_makes_every_roll_matter():
    assert PRESETS["every-roll-matters"].changed() == {"attack_fumble": "on"}
