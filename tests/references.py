"""Exact values for seven fights under the attack tactic, worked out apart from Sixside."""

import pytest

from sixside.rules import make_hero

WARRIOR, ROGUE = make_hero("W", "Warrior", (4, 2, 1, 1)), make_hero("R", "Rogue", (1, 4, 2, 1))
MAGE, HEALER = make_hero("M", "Mage", (1, 2, 4, 1)), make_hero("H", "Healer", (2, 2, 3, 1))

each_reference_fight = pytest.mark.parametrize(
    ("rules", "heroes", "enemies", "win", "knockout", "rounds", "hp_lost"),
    [
        ("d6", (WARRIOR,), "orc", 1.0, 0.0, 5.0, 3.6805555556),
        ("d6", (WARRIOR,), "goblin goblin goblin", 0.7462712924, 0.2537287076, 8.5176736337, 7.9195602735),
        ("d6", (HEALER,), "sorcerer", 0.893642703, 0.106357297, 7.7654827396, 6.0275997547),
        ("d6", (WARRIOR, ROGUE), "goblin goblin goblin", 1.0, 4.81e-08, 5.0, 3.8518518519),
        ("2d6", (WARRIOR,), "orc", 0.8761318995, 0.1238681005, 7.664561186, 5.9975835437),
        ("2d6", (WARRIOR,), "goblin goblin goblin", 0.8789017656, 0.1210982344, 7.2745680443, 6.0791176933),
        ("2d6", (WARRIOR, MAGE), "sorcerer", 0.9978808653, 0.0100597442, 4.8273840241, 5.4128337148),
    ],
)
