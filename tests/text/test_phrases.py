from dataclasses import replace

import pytest
from stories import CAVES, ITEMS, enter, healer, mage, rogue, start, warrior

from sixside._text.phrases import read_command, split_helper
from sixside.game import Attack, Cast, Choose, Flee, Give, Heal, UseItem, new_game
from sixside.rules import Ability, BadInput, Spell

BRAWL = """
pit:
  title: Pit
  fight:
    enemies:
      - 2 goblins
      - {enemy: orc, name: Big Maureen}
      - {enemy: giant-rat, name: Snig}
      - {enemy: giant-rat, name: Other Snig}
    choices: {pot: {do: Kick over the stewpot, enemy_damage: 1}}
    won: {go: end}
    lost: {go: end}
    fled: {go: end}
"""
CAMP = "camp: {title: Camp, choices: {out: {do: Leave, go: end}}}"


def fight(hero):
    return enter(start(BRAWL, hero), 6)


def meant(game, text):
    reading = read_command(game, game.view(), text)
    return [option.refusal or option.command for option in reading.values], reading.sure


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("attack the orc", Attack("Wat", "Big Maureen")),
        ("I hit Maureen with my sword!", Attack("Wat", "Big Maureen")),
        ("atack goblin 2", Attack("Wat", "Goblin 2")),
        ("attack snig", Attack("Wat", "Snig")),
        ("ATTACK OTHER SNIG", Attack("Wat", "Other Snig")),
        ("mighty blow on the orc", Attack("Wat", "Big Maureen", Ability.MIGHTY_BLOW)),
        ("attack the orc with a mighty blow", Attack("Wat", "Big Maureen", Ability.MIGHTY_BLOW)),
        ("kicking the stewpot", Choose("pot", "Wat")),
        ("run away", Flee("Wat")),
    ],
)
def test_plain_words_and_slips_are_understood(text, command):
    assert meant(fight(warrior()), text) == ([command], True)


def test_an_ambiguous_target_is_asked_about():
    assert meant(fight(warrior()), "attack the goblin") == ([Attack("Wat", f"Goblin {n}") for n in (1, 2)], True)


@pytest.mark.parametrize(
    "text", ["lick the stewpot", "don't attack the orc", "the orc", "attack myself", "kick the orc"]
)
def test_words_that_only_half_fit_are_never_acted_on(text):
    assert meant(fight(warrior()), text)[1] is False


def test_spells_are_found_by_one_word_and_refused_with_the_reason():
    game = fight(mage("Arcane Bolt"))
    assert meant(game, "cast blot at the orc") == ([Cast("Mab", Spell.ARCANE_BOLT, "Big Maureen")], True)
    assert meant(game, "cast freeze on the orc") == (
        ["Mab does not know Freeze Touch. They know Arcane Bolt."],
        True,
    )
    for text in ("cast fireball", "cast fireball at the orc"):
        with pytest.raises(BadInput, match="no spell called 'fireball'"):
            meant(game, text)


def test_word_order_tells_who_does_what_to_whom():
    ann = healer("Healing Light", "Ann", hp=5, items=(ITEMS["rope"], ITEMS["healing-potion"]))
    game = start(CAMP, ann, replace(ann, name="Bob", items=()), warrior())
    assert meant(game, "Ann heals Bob") == ([Heal("Ann", "Bob")], True)
    assert meant(game, "bob heal ann") == ([Heal("Bob", "Ann")], True)
    assert meant(game, "Ann heal Wat") == (["Wat is not hurt."], True)
    assert meant(game, "give Wat the rope") == ([Give("Ann", "rope", "Wat")], True)
    assert meant(game, "use the potion on Bob") == ([UseItem("Ann", "healing-potion", "Bob")], True)
    assert len(meant(game, "Ann heals")[0]) == 2


def test_an_authors_words_call_up_a_choice():
    assert meant(new_game(CAVES, [rogue()], seed=1), "I sneak ahead") == ([Choose("scout", "Roo")], True)


@pytest.mark.parametrize("tail", ["with Wat's help", "helped by wat", ", with the help of Wat.", "and Wat helps"])
def test_a_helper_can_be_named(tail):
    assert split_helper(start(CAMP, rogue(), warrior()).view(), f"Roo listens {tail}") == ("Roo listens", "Wat")


BELFRY = """
belfry:
  title: Belfry
  choices:
    leave: {do: Walk away and leave Dorcas, go: end}
    force: {do: Take it by force, go: end}
    cap: {do: Give her Nan's rope, go: end}
    swim: {do: Swim for it}
    ice: {do: Lay a chill on the water, cast: Freeze Touch, success: Ice., failure: Wet.}
"""


def belfry():
    return start(BELFRY, mage("Freeze Touch", items=(ITEMS["rope"],)), warrior())


@pytest.mark.parametrize("text", ["Dorcas!", "take", "give", "keep going", "save Dorcas"])
def test_one_vague_word_only_suggests(text):
    commands, sure = meant(belfry(), text)
    assert commands
    assert not sure


def test_a_denial_suggests_nothing():
    assert meant(belfry(), "I won't leave Dorcas") == ([], False)


def test_a_written_choice_is_never_passed_over_for_an_everyday_action():
    assert set(meant(belfry(), "give her the rope")[0]) == {Choose("cap"), Give("Mab", "rope", "Wat")}
    assert meant(belfry(), "cast freeze touch on the water") == ([Choose("ice", "Mab")], True)
    assert meant(belfry(), "cast freeze touch") == ([Choose("ice", "Mab")], True)


@pytest.mark.parametrize(
    ("text", "choice"), [("we swim across", "swim"), ("leave Dorcas", "leave"), ("use force", None)]
)
def test_small_words_cast_no_doubt(text, choice):
    commands, sure = meant(belfry(), text)
    assert (commands == [Choose(choice)] and sure) if choice else not sure


SQUARE = """
square:
  title: Square
  choices:
    out: {do: Take the north road, words: leave, go: end}
    in: {do: Visit the inn, go: end}
    accuse: {do: Accuse the mayor, when: gold > 5, locked: you have no proof, go: end}
"""


def test_an_authors_word_beats_the_other_ways_on():
    assert meant(start(SQUARE), "leave") == ([Choose("out")], True)
    assert meant(start(SQUARE), "continue") == ([Choose("out"), Choose("in")], False)


def test_a_locked_choice_gives_its_reason():
    with pytest.raises(BadInput, match="Accuse the mayor: you have no proof"):
        meant(start(SQUARE), "accuse")
