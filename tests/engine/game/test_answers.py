"""A right answer is right however it is typed, and a wrong one is wrong."""

import unicodedata
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixside._engine.game.answers import is_among
from sixside._storage.files.content import adventure_files, load_adventure

RIGHT = {
    "14": ["fourteen", "Fourteen!", "it's 14", "number fourteen", "the next number is 14", "14.0", "١٤", "１４"],
    "1000": ["1,000", "1 000", "1.000", "a thousand", "one thousand"],
    "one hundred and one": ["101", "a hundred one"],
    "451": ["4-5-1", "4 5 1", "4, 5, 1", "four five one", "four hundred and fifty-one"],
    "4-5-1": ["451", "4,5,1", "four, five, one"],
    "1984": ["nineteen eighty-four"],
    "-6": ["−6", "it is -6", "minus six", "negative 6", "- 6"],
    "0.5": [".5", "0.50", "0,5", "zero point five"],
    "12:30": ["12.30", "twelve thirty"],
    "1.5": ["one and a half"],
    "2+2": ["2 + 2", "two plus two"],
    "C#": ["c sharp", "C♯"],
    "1/2": ["a half", "½"],
    "3rd": ["the third"],
    "eye of the needle": ["eye of a needle", "the eye of a needle", "eye of needle"],
    "salt and pepper": ["salt & pepper", "salt&peper"],
    "ışık": ["IŞIK", "isik"],
    "İstanbul": ["istanbul", "ıstanbul"],
    "łódź": ["lodz", "ŁÓDŹ"],
    "cœur": ["coeur", "CŒUR"],
    "Straße": ["STRASSE"],
    "smørrebrød": ["smorrebrod"],
    "שָׁלוֹם": ["שלום"],
    "كِتَاب": ["كتاب", "كتـــاب"],
    "أسد": ["اسد"],
    "ΟΔΌΣ": ["οδος"],
    "yawn": ["maybe a yawn", "Is it a yawn?", "I think it‘s a yawn", "a yawn, I guess", "the password is yawn"],
    "the well": ["she's down the well!", "Thursday is in the well", "I think she hid it in the well"],
    "the letter m": ["m", "letter M", "it is an M"],
    "a": ["A", "the letter a", "it is a"],
    "your shadow": ["my shadow", "shadow"],
    "jack-in-the-box": ["jackinthebox", "jack in a box"],
    "left, right, left": ["left then right then left", "left right and left"],
    "torch": ["torches"],
    "egg": ["eggs"],
    "needle": ["neddle"],
}
WRONG = {
    "6": ["it is -6", "minus six", "-6", ".6", "0.6", "6.5", "16", "sixth", "6 or 7", "5 6 7", "not 6", "six hundred"],
    "-6": ["6", "six"],
    "15": ["1.5", "1,5", "1:5", "fifty"],
    "21": ["20, 1", "twenty", "twenty-first"],
    "115": ["1 15"],
    "2+2": ["2-2", "2x2", "22"],
    "C#": ["C"],
    "C": ["C#", "C++"],
    "1/2": ["1.2", "12"],
    "70": ["seventh", "seventeen"],
    "eighty": ["eight", "eighth", "8"],
    "100": ["two hundred", "one"],
    "second": ["2", "two"],
    "the letter m": ["the letter n", "n", "letter", "m n", "a m", "m or n"],
    "the letter a": ["the letter i", "letter"],
    "letter box": ["box"],
    "a b c": ["b c", "b a c"],
    "b c": ["a b c"],
    "I": ["I think it is you"],
    "Henry VII": ["Henry VIII", "Henry VI", "Henry"],
    "Henry": ["Henry I"],
    "Louis XVIII": ["Louis XVII"],
    "I, II": ["II, I"],
    "north north east west": ["north north west west", "north east west", "north south east west"],
    "N N E S W W": ["N N E S W E", "NNESWE"],
    "NNESWW": ["NNESWE", "NNESWWS"],
    "RGBBGR": ["RGBBGG"],
    "the well": ["she is not in the well", "it is in the well or the cellar"],
    "yawn": [
        "not a yawn",
        "it isn't a yawn",
        "no yawn",
        "yawn or sneeze",
        "cough, sneeze, yawn",
        "anything but a yawn",
    ],
    "是": ["事"],
    "天下第一大关口": ["天下第二大关口"],
    "かき": ["かぎ"],
    "काम": ["कम"],
}


@pytest.mark.parametrize("answer", RIGHT)
def test_these_are_the_answer(answer):
    assert [typed for typed in RIGHT[answer] if not is_among(typed, [answer])] == []


@pytest.mark.parametrize("answer", WRONG)
def test_these_are_not(answer):
    assert [typed for typed in WRONG[answer] if is_among(typed, [answer])] == []


UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety"


def in_words(number):
    """Written out here, so that the library is checked against something other than itself."""
    if number < 0:
        return f"minus {in_words(-number)}"
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = number % size
            return f"{in_words(number // size)} {name}" + f" {'and ' * (rest < 100)}{in_words(rest)}" * bool(rest)
    if number < 20:
        return UNITS.split()[number]
    return TENS.split()[number // 10] + f"-{in_words(number % 10)}" * bool(number % 10)


NUMBERS = st.integers(-30, 130) | st.integers(0, 999_999)
WRITINGS = st.sampled_from([str, "{:,}".format, in_words])
SENTENCES = ["{}", "{}!", "maybe {}", "Is it {}?", "I think it is {}.", "{}, perhaps", 'the answer is "{}"']
DOUBLE_DEALING = ["not {}", "it is not {}", "it can't be {}", "{} or {other}", "{other}, {}", "{}, {other}", "{}? No."]


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(NUMBERS, st.sampled_from([0, 0, 0, 1, -1, 10, 100]), WRITINGS, WRITINGS, st.sampled_from(SENTENCES))
def test_a_number_is_right_in_any_writing_and_no_other_number_is(number, off_by, written, typed, sentence):
    assert is_among(sentence.format(typed(number + off_by)), [written(number)]) == (not off_by)
    assert is_among(sentence.format(typed(-number)), [written(number)]) == (not number)


def retyped(answer, luck):
    words = [luck.choice(["a", "the"]) if word in ("a", "the") else word for word in answer.split()]
    text = luck.choice([" ", "  ", "-", ", "]).join(words)
    text = "".join(c + "\u0301" * (c in "aeiou" and luck.random() < 0.2) for c in text)
    text = luck.choice([str.upper, str.title, str.lower])(unicodedata.normalize(luck.choice(["NFC", "NFD"]), text))
    return luck.choice(SENTENCES).format(luck.choice(["", "a ", "the "]) + text)


def test_the_campaigns_answers_are_right_however_typed_but_not_when_denied_listed_or_swapped():
    scenes = [scene for name in adventure_files() for scene in load_adventure(name).scenes.values()]
    puzzles, luck = [scene.puzzle.answers for scene in scenes if scene.puzzle], Random(1)
    assert len(puzzles) > 3
    for _ in range(300):
        answers, others = luck.sample(puzzles, 2)
        answer = luck.choice(answers)
        assert is_among(typed := retyped(answer, luck), answers), typed
        assert not is_among(typed, others), typed
        assert not is_among(typed := luck.choice(DOUBLE_DEALING).format(answer, other="sneeze"), answers), typed


@pytest.mark.parametrize(
    "steps", ["n e s w", "left right up down", "a b c d e", "1 2 3 10 12", "I II III IV VI", "orange purple yellow"]
)
def test_a_sequence_with_one_step_changed_added_or_left_out_is_wrong(steps):
    steps, luck = steps.split(), Random(2)
    for _ in range(100):
        answer = luck.choices(steps, k=luck.randint(3, 6))
        at, between = luck.randrange(len(answer)), luck.choice([" ", ", ", "-"])
        guess = [*answer[:at], *luck.choices(steps, k=luck.randint(0, 2)), *answer[at + 1 :]]
        assert is_among(between.join(answer), [" ".join(answer)])
        if "".join(guess) != "".join(answer):
            assert not is_among(between.join(guess), [" ".join(answer)]), (guess, answer)
