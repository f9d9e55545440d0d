"""What the story says when a designer's power goes off."""

import pytest
from homebrew import put_pack
from stories import act, enter, story_text

from sixside._storage.files.content import read_adventure
from sixside._text.narrator import tell
from sixside.game import Attack, Cast, UseItem, new_game
from sixside.rules import Rules, load_pack, make_hero

FIGHT = """
a:
  title: A
  arrive: {gain: pin}
  fight: {enemies: hag, won: {go: end}, lost: {go: end}, fled: {go: end}}
"""
PACK = """
extends: book
classes:
  Witch:
    attacks_with: STR
    spells:
      Toad: {target: enemy, effect: rattled, count: 3, says: "{target} croaks."}
    innate:
      Poke: {when: attack, target: enemy, damage: 1, says: "{who} finds a soft spot."}
items:
  pin: {powers: {target: enemy, damage: 1, says: "{target} yelps."}}
enemies:
  hag: {dl: 5, hp: %d, powers: {%s}}
"""
POKE = Attack("Agnes", "Hag", "Poke")


def told(home, command, *faces, hp=9, power=""):
    pack = load_pack(put_pack(home, "witch", PACK % (hp, power)))
    agnes = make_hero("Agnes", "Witch", (3, 1, 3, 1), pack=pack)
    game = new_game(
        read_adventure(story_text(FIGHT), pack=pack), [agnes], Rules(pack=pack), seed=1, real_dice=["Agnes"]
    )
    return " ".join(line.text for line in tell(act(enter(game, 6), command, *faces)))


@pytest.mark.parametrize(
    ("command", "faces", "line"),
    [
        (Cast("Agnes", "Toad", "Hag"), [1], "Hag croaks. Hag is rattled: disadvantage on the next 3 rolls."),
        (POKE, [6], "Agnes finds a soft spot."),
        (UseItem("Agnes", "pin", "Hag"), [], "Agnes uses the pin on Hag. Hag yelps."),
    ],
)
def test_its_authors_line_is_told_however_it_is_used(home, command, faces, line):
    assert line in told(home, command, *faces)


def test_but_not_when_it_fails(home):
    assert "croaks" not in told(home, Cast("Agnes", "Toad", "Hag"), 6)


@pytest.mark.parametrize(
    ("power", "hp", "line"),
    [
        ("Slip: {when: being hit, uses: 1, dodge: yes}", 9, "Hag uses Slip, and the blow misses after all!"),
        ("Curse: {when: being hit, only_if: would fall, target: enemy, damage: 3}", 2, "Curse on Agnes! Agnes takes 3"),
    ],
)
def test_an_answer_to_a_blow_is_told_even_as_its_owner_falls(home, power, hp, line):
    assert line in told(home, POKE, 6, hp=hp, power=power)
