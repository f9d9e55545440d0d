"""Success rolls and attacks on one die."""

from fractions import Fraction

import pytest
from stories import D6, rolled

from sixside.rules import BadInput, Check, Edge, Grade, RollKind, Rules, ScriptedDice, SeededDice, odds_of


def attack(rating, dl, **options):
    return Check(rating, RollKind.ATTACK, dl, **options)


def hitting_faces(check, rules=D6):
    return [face for face in range(1, 7) if rolled(rules, check, face).success]


def test_the_worked_examples():
    assert rolled(D6, Check(3), 2).outcome == "success"
    assert rolled(D6, Check(4), 3).outcome == "success"
    hit = rolled(D6, attack(4, 5), 3)
    assert (hit.outcome, hit.total, hit.effect) == ("success", 7, 1)


@pytest.mark.parametrize("rating", [1, 2, 3, 4, 5])
def test_a_success_roll_is_a_die_at_or_below_the_attribute(rating):
    assert hitting_faces(Check(rating)) == list(range(1, rating + 1))
    assert odds_of(D6, Check(rating)).success == Fraction(rating, 6)


def test_an_attack_is_die_plus_attribute_at_or_above_the_dl():
    assert hitting_faces(attack(2, 6)) == [4, 5, 6]
    assert hitting_faces(attack(1, 3)) == [2, 3, 4, 5, 6]


@pytest.mark.parametrize(("dl", "faces"), [(2, [1, 2]), (5, [1, 2, 3, 4, 5]), (6, [1, 2, 3, 4, 5])])
def test_an_enemy_hits_at_or_below_its_dl_and_a_six_always_misses(dl, faces):
    assert hitting_faces(Check(dl, RollKind.ENEMY_ATTACK, 2)) == faces


@pytest.mark.parametrize("faces", [(2, 5), (5, 2)])
def test_advantage_keeps_the_better_die_and_disadvantage_the_worse(faces):
    assert rolled(D6, Check(3, edge=Edge.ADVANTAGE), *faces).kept == (2,)
    assert rolled(D6, Check(3, edge=Edge.DISADVANTAGE), *faces).kept == (5,)
    assert rolled(D6, attack(2, 6, edge=Edge.ADVANTAGE), *faces).kept == (5,)
    assert rolled(D6, attack(2, 6, edge=Edge.DISADVANTAGE), *faces).kept == (2,)


def test_advantage_and_disadvantage_cancel():
    assert Edge.of(advantage=True, disadvantage=True) is Edge.NONE


@pytest.mark.parametrize(("grade", "highest"), [("easy", 4), ("standard", 3), ("hard", 2), ("very hard", 1)])
def test_a_grade_moves_the_attribute(grade, highest):
    assert max(hitting_faces(Check(3, grade=Grade(grade)))) == highest


def test_no_grade_or_penalty_takes_a_rating_below_one():
    assert hitting_faces(Check(1, grade=Grade.VERY_HARD, bonus=-3)) == [1]


def test_nothing_but_a_blessing_lifts_a_rating_past_five():
    assert hitting_faces(Check(5, grade=Grade.EASY, bonus=2)) == [1, 2, 3, 4, 5]
    assert odds_of(D6, Check(5, blessing=1)).certain == "success"


def test_by_the_book_attribute_two_never_misses_a_goblin():
    assert odds_of(D6, attack(2, 3)).certain == "success"
    assert odds_of(D6, attack(1, 3)).certain is None


def test_always_lower_keeps_the_lower_die_on_an_attack_and_changes_nothing_else():
    rules = Rules.named(advantage="always_lower")
    assert not rolled(rules, attack(2, 6, edge=Edge.ADVANTAGE), 2, 5).success
    for check in (attack(2, 6, edge=Edge.DISADVANTAGE), *(Check(3, edge=edge) for edge in Edge)):
        assert odds_of(rules, check) == odds_of(D6, check)


@pytest.mark.parametrize("dl", [2, 6])
def test_roll_under_makes_an_attack_a_success_roll_whatever_the_dl(dl):
    rules = Rules.named(attack="roll_under")
    assert hitting_faces(attack(3, dl), rules) == [1, 2, 3]
    assert rolled(rules, attack(3, dl, edge=Edge.ADVANTAGE), 5, 2).kept == (2,)


def test_attack_fumble_makes_a_one_miss_on_a_heros_attack_only():
    rules = Rules.named(attack_fumble="on")
    assert hitting_faces(attack(4, 5), rules) == [2, 3, 4, 5, 6]
    assert rolled(rules, attack(4, 5), 1).special == "fumble"
    assert rolled(rules, Check(4), 1).success
    assert rolled(rules, Check(3, RollKind.ENEMY_ATTACK, 2), 1).success


def test_attack_fumble_follows_its_letter_with_roll_under():
    rules = Rules.named(attack="roll_under", attack_fumble="on")
    assert hitting_faces(attack(3, 3), rules) == [2, 3]
    assert rolled(rules, attack(3, 3, edge=Edge.ADVANTAGE), 1, 3).kept == (3,)


def test_a_check_reads_plain_words():
    check = Check(3, "attack", 6, "very hard", edge="none")
    assert (check.kind, check.grade) == (RollKind.ATTACK, Grade.VERY_HARD)
    assert rolled(D6, check, 5).total == 6
    with pytest.raises(BadInput, match="Did you mean 'advantage'"):
        Check(3, edge="advantge")


def test_an_attack_needs_a_dl():
    with pytest.raises(BadInput, match="needs a difficulty"):
        Check(3, RollKind.ATTACK)


@pytest.mark.parametrize(("faces", "fault"), [((), "Too few"), ((1, 2), "Too many"), ((7,), "cannot show 7")])
def test_typed_dice_must_be_just_what_the_roll_needs(faces, fault):
    with pytest.raises(BadInput, match=fault):
        rolled(D6, Check(3), *faces)


def test_scripted_dice_are_used_in_order():
    dice = ScriptedDice([3, 1, 20])
    assert (dice.roll(2), dice.roll(1, 20)) == ((3, 1), (20,))


def test_a_seeded_face_depends_only_on_seed_stream_and_place():
    faces = SeededDice(7, "a").roll(30)
    assert SeededDice(7, "a", drawn=10).roll(20) == faces[10:]
    assert faces not in (SeededDice(7, "b").roll(30), SeededDice(8, "a").roll(30))


def test_seeded_dice_are_fair():
    faces = SeededDice(1).roll(6_000)
    assert all(900 < faces.count(face) < 1_100 for face in range(1, 7))
