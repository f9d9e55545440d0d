"""Each puzzle is solved again here, from its wording alone."""

import re
from itertools import count, pairwise, permutations
from random import Random

import pytest

from sixside._authoring.generator.puzzles import MAKERS, computed
from sixside._engine.adventure.model import Puzzle
from sixside._engine.game.commands.player.puzzles import is_right


def numbers(question):
    return [int(number) for number in re.findall(r"\d+", question)]


def sequence(question):
    terms = numbers(question)
    rules = [
        lambda a, b: b + (b - a) + 1,
        lambda a, b: 2 * b - 1,
        lambda a, b: a + b,
        lambda a, b: a + terms[2] - terms[0],
    ]
    fitting = [rule for rule in rules if all(rule(*terms[at - 2 : at]) == terms[at] for at in range(2, len(terms)))]
    return {rule(*terms[-2:]) for rule in fitting}


def cipher(question):
    return {"".join(chr(ord(letter) - 1) for letter in re.search("[A-Z]{5,}", question)[0])}


def legs(question):
    heads, feet = numbers(question)
    return {beasts for beasts in range(heads + 1) if 4 * beasts + 2 * (heads - beasts) == feet}


def race(question):
    ahead = {*re.findall(r"(\w+) beat (\w+)", question)}
    ahead |= {(a, b) for b, a in re.findall(r"(\w+) came in after (\w+)", question)}
    orders = permutations({name for pair in ahead for name in pair})
    return {order[1 if "second" in question else 2] for order in orders if set(pairwise(order)) == ahead}


def fibbers(question):
    claims = re.findall(r'(\w+) says, "It was (not me|\w+)', question)

    def truths(culprit):
        return sum(culprit != name if said == "not me" else culprit == said for name, said in claims)

    return {name for name, _ in claims if truths(name) == 1}


def snail(question):
    height, climb, slip = numbers(question)
    return {next(day for day in count(1) if day * climb - (day - 1) * slip >= height)}


def halves(question):
    return {start for start in range(100) if [(start / 2 - 1) / 2 - 1] == numbers(question)}


@pytest.mark.parametrize("make", MAKERS)
def test_a_computed_puzzle_has_one_answer_and_the_game_accepts_it(make):
    solve = globals()[make.__name__.lstrip("_")]
    for seed in range(60):
        puzzle = Puzzle.model_validate(computed(make, Random(seed)) | {"solved": "Yes.", "failed": "No."})
        (answer,) = solve(puzzle.question)
        assert is_right(puzzle, str(answer)), puzzle.question
