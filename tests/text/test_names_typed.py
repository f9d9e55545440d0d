"""A typed name or item never stands for a different one, and a denial never for its opposite."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from stories import ITEMS, enter, start, warrior

from sixside._text.phrases import read_command, split_helper
from sixside.game import Attack, Choose, Give, UseItem

# Each is a family of names that filler, a slip, a plural or a shared word could confuse.
FAMILIES = [
    ["Guard A", "Guard B", "Guard I", "Guard"],
    ["Will", "Bill", "Wills", "Will Scarlet"],
    ["Marta", "Marla", "Big Marta", "Martas"],
    ["Snig", "Other Snig", "The Snig", "Snig 2"],
    ["So", "It", "Cousin It", "Just"],
    ["Round", "Never", "Well", "Id"],
    ["Man in Black", "Man of Black", "Black", "Your Man"],
]
PAIRS = [pair for family in FAMILIES for pair in permutations(family, 2)]
CAMP = "camp: {title: Camp, choices: {out: {do: Leave, go: end}}}"
POTION = ITEMS["healing-potion"]


def acted_on(game, text):
    """What the words would do with no question asked."""
    reading = read_command(game, game.view(), text)
    return [option.command for option in reading.values if reading.sure and not option.refusal]


def fight(*names):
    foes = ", ".join(f"{{enemy: goblin, name: {name}, hp: 1, dl: 2}}" for name in names)
    ends = "won: {go: end}, lost: {go: end}, fled: {go: end}"
    return enter(start(f"yard: {{title: Yard, fight: {{enemies: [{foes}], surprised: enemies, {ends}}}}}"), 6)


def test_an_enemys_name_finds_that_enemy_and_once_it_has_fallen_no_other():
    luck = Random(1)
    for name, other in PAIRS:
        text = luck.choice(["attack {}", "I will hit {} with a sword", "ATTACK {}!"]).format(name)
        game = fight(name, other)
        assert acted_on(game, text) == [Attack("Wat", name)], (text, other)
        game = game.submit(Attack("Wat", name))
        assert [foe.name for foe in game.view().fight.foes] == [other]
        assert acted_on(game, text) == [], (text, other)


def test_a_heros_name_finds_that_hero_and_no_other():
    for name, other in PAIRS:
        holder = warrior(name=other, hp=5, items=(POTION,))
        hurt, whole = (start(CAMP, holder, warrior(name=name, hp=hp)) for hp in (5, 10))
        assert acted_on(hurt, f"use potion on {name}") == [UseItem(other, POTION.id, name)], (name, other)
        assert acted_on(whole, f"use potion on {name}") == [], (name, other)
        assert acted_on(whole, f"give the potion to {name}") == [Give(other, POTION.id, name)], (name, other)
        assert acted_on(whole, f"{name} drinks the potion") == [], (name, other)
        assert split_helper(whole.view(), f"listen, helped by {name}") == ("listen", name)


def test_an_items_name_finds_that_item_and_no_other():
    for name, other in PAIRS:
        wanted, decoy = replace(POTION, id="wanted", name=name), replace(POTION, id="decoy", name=other)
        both = start(CAMP, warrior(hp=5, items=(wanted, decoy)), warrior(name="Zed"))
        assert acted_on(both, f"use {name}") == [UseItem("Wat", "wanted", "Wat")], (name, other)
        assert acted_on(both, f"give {name} to Zed") == [Give("Wat", "wanted", "Zed")], (name, other)
        apart = start(CAMP, warrior(items=(decoy,)), warrior(name="Zed", items=(wanted,)))
        assert acted_on(apart, f"Wat gives {name} to Zed") == [], (name, other)


@pytest.mark.parametrize("text", ["attack guard", "attack a guard", "attack the guards"])
def test_a_name_that_fits_two_is_asked_about(text):
    assert acted_on(fight("Guard A", "Guard B"), text) == [Attack("Wat", "Guard A"), Attack("Wat", "Guard B")]


@pytest.mark.parametrize("text", ["I will drink the potion", "Wat will use a potion"])
def test_will_is_still_a_verb_when_he_is_in_the_party(text):
    game = start(CAMP, warrior(hp=5, items=(POTION,)), warrior(name="Will"))
    assert acted_on(game, text) == [UseItem("Wat", POTION.id, "Wat")]


def offering(*labels):
    choices = "".join(f'\n    c{number}: {{do: "{label}", go: end}}' for number, label in enumerate(labels))
    return start(f"hall:\n  title: Hall\n  choices:{choices}")


def test_a_letter_tells_one_door_from_another():
    assert acted_on(offering("Open door A", "Open door B"), "open door a") == [Choose("c0")]
    assert acted_on(offering("Open door B"), "open door a") == []
    assert acted_on(offering("Open door B"), "open a door") == [Choose("c0")]


@pytest.mark.parametrize("label", ["Do not open the box", "Don’t open the box", "Never open the box"])
@pytest.mark.parametrize("typed", ["Don't open the box", "do not open the box", "I won't open the box"])
def test_a_denial_finds_the_choice_that_denies_and_only_a_denial_does(label, typed):
    both = offering("Open the box", label)
    assert (acted_on(both, typed), acted_on(both, "open the box")) == ([Choose("c1")], [Choose("c0")])
    assert acted_on(offering(label), "open the box") == acted_on(offering("Open the box"), typed) == []
