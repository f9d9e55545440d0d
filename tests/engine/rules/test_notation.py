"""Dice notation."""

import pytest

from sixside.rules import BadInput, ScriptedDice, SeededDice, roll_notation


def roll(typed, *faces):
    dice = ScriptedDice(faces)
    result = roll_notation(typed, dice)
    dice.finish()
    return result


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("2D6", (4, 3), 7),
        (" 2 d 6 + 3 ", (4, 3), 10),
        ("d6", (5,), 5),
        ("2d6−1", (4, 3), 6),
        ("1d20+-5", (12,), 7),
        ("9+2d6", (4, 3), 16),
        ("1d6-6", (2,), -4),
        ("0d6", (), 0),
        ("4d6kh3", (1, 4, 4, 6), 14),
        ("2d6kl1", (5, 2), 2),
        ("4d6dl1", (2, 2, 5, 6), 13),
        ("d6!", (6, 6, 2), 14),
        ("d%", (100,), 100),
        ("(1d6+1)*2", (3,), 8),
        ("1d20+4 perception", (10,), 14),
        ("3d6dh1", (6, 1, 2), 3),
        ("2d6!", (6, 6, 6, 1, 2), 21),
        ("1+d6*2", (3,), 7),
        ("10-d4-d4", (1, 2), 7),
        ("-d6", (4,), -4),
        ("２ｄ６×２", (1, 2), 6),
        ("2d6x10", (1, 2), 30),
        ("2d6 x 10 gold", (1, 2), 30),
        ("10*2d6", (1, 2), 30),
        ("10×2d6", (1, 2), 30),
        ("d4+2x3", (1,), 7),
        ("2x3", (), 6),
        ("d6 !", (6, 1), 7),
        ("d6! fire", (6, 1), 7),
    ],
)
def test_notation_is_read_as_people_type_it(typed, faces, total):
    result = roll(typed, *faces)
    assert (result.total, result.dice) == (total, faces)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("d6+4 perception", "perception"),
        ("d6 kick the door", "kick the door"),
        ("d6 # room 12", "room 12"),
        ("d6 for luck", "for luck"),
        ("d6+1 fire damage", "fire damage"),
        ("d6 HP", "HP"),
        ("d6 km", "km"),
        ("d6 iron spikes", "iron spikes"),
        ("d6 luck, ie fate", "luck, ie fate"),
        ("d6 # 2d6 next time", "2d6 next time"),
    ],
)
def test_trailing_words_are_a_label(typed, label):
    assert roll(typed, 3).label == label


def test_the_working_marks_dropped_dice_and_keeps_brackets():
    assert roll("(4d6kh3+1)*2", 1, 4, 4, 6).working == "([~1 4 4 6] + 1) * 2"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("d1!", "never end"),
        ("2d6+", "unfinished"),
        ("1d6 6", "not understood"),
        ("", "unfinished"),
        ("fireball", "not dice or a number"),
        ("d66", "read as digits"),
        ("(d6", "not closed"),
        ("d6)", "not understood"),
        ("d6/2", "division"),
        ("1.5d6", "not understood"),
        ("2d6>7", "not understood"),
        ("d20 advantage", "instruction"),
        ("4d6 drop lowest", "instruction"),
        ("2d6kh3", "rolls only 2"),
        ("4d6!kh3", "one or the other"),
        ("d6\x1b", "control characters"),
        ("3d6 ie", "'ie' reads as an instruction"),
        ("3d6+1 IE fire", "'ie' reads as an instruction"),
        ("3d6 xo", "instruction"),
        ("3d6 rr", "instruction"),
        ("3d6 exploded", "instruction"),
        ("3d6 ! fire", "start a note"),
    ],
)
def test_what_is_not_understood_is_refused(typed, reason):
    with pytest.raises(BadInput, match=reason):
        roll_notation(typed, SeededDice(1))


@pytest.mark.parametrize("sign", ["#", " # ", "x", "X", " x ", "＃"])
@pytest.mark.parametrize("repeated", ["4d6kh3", "d20+5", "(2d6+6)", "3+D%", "2 d 6 damage"])
def test_what_other_rollers_repeat_is_neither_multiplied_nor_taken_for_a_note(sign, repeated):
    with pytest.raises(BadInput, match=r"6 separate rolls.*--times 6"):
        roll_notation(f"6{sign}{repeated}", SeededDice(1))


@pytest.mark.parametrize(
    ("within", "past"),
    [
        ("1000d1", "1001d1"),
        ("500d1+500d1", "500d1+501d1"),
        ("0d10000+1000", "0d10001"),
        ("d1*1000", "d0"),
        ("1000000-999000", "1000001"),
        ("(" * 98 + "1000" + ")" * 98, "(" * 99 + "1000" + ")" * 99),
    ],
)
def test_a_roll_has_limits(within, past):
    assert roll_notation(within, SeededDice(1)).total == 1000
    with pytest.raises(BadInput, match=r"at most|must be from"):
        roll_notation(past, SeededDice(1))
