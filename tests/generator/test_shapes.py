"""Each shape is played here as a person would play it, from what the story tells."""

import re

import pytest

from sixside._authoring.generator import THEMES, Length, Shape, generate
from sixside._authoring.generator.stock import stock
from sixside._engine.game.commands.player.choices import Choose, offers
from sixside._engine.game.events import Narrated
from sixside._engine.game.game import new_game, submit
from sixside._engine.game.queries import gm_state
from sixside._engine.rules.heroes import ready_made_heroes
from sixside._engine.rules.house import Rules
from sixside._storage.files.content import read_adventure

pytestmark = pytest.mark.usefixtures("unbalanced")

FOUR = ready_made_heroes()
NEW_SHAPES = [Shape.HEIST, Shape.CHASE, Shape.MYSTERY]


def made(shape, seed, length=Length.MEDIUM, theme=None):
    return read_adventure(generate(seed, length, theme, FOUR, shape))


def prose(parts):
    """Of paragraphs, or of outcomes."""
    return " ".join(" ".join(it.text if isinstance(it.text, str) else prose(it.text) for it in parts).split())


def lines_in(tree):
    if isinstance(tree, dict | list):
        return [line for part in (tree.values() if isinstance(tree, dict) else tree) for line in lines_in(part)]
    return [tree]


def play(adventure, *choices):
    game = new_game(adventure, FOUR, Rules(), seed=1)
    for choice in choices:
        game = choose(game, choice)
    return game


def choose(game, choice):
    offer = next(offer for offer in offers(gm_state(game)) if offer.id.endswith(choice))
    return submit(game, Choose(offer.id, "Wren" if offer.needs_hero else None))


def open_choices(game):
    state = gm_state(game)
    return {offer.choice.label for offer in offers(state) if state.holds(offer.choice.when)}


@pytest.mark.parametrize("shape", NEW_SHAPES)
def test_every_piece_gets_used_and_makes_a_sound_file(shape):
    texts = [generate(seed, Length.LONG, None, FOUR, shape) for seed in range(2 * len(THEMES))]
    for text in texts:
        assert "$" not in text
        assert max(map(len, text.splitlines())) <= 120
        for fight in (scene.fight for scene in read_adventure(text).scenes.values() if scene.fight):
            assert fight.stake
            assert all(group.with_plans for group in fight.enemies)
    whole = " ".join(" ".join(texts).replace("''", "'").split())
    written = {kind: pieces for kind, pieces in stock(shape).items() if kind not in ("frame", "words", "pick", "night")}
    written |= written.pop("leg", {})
    for kind, pieces in written.items():
        for name, piece in pieces.items():
            line = max((line for line in lines_in(piece) if "$" not in line), key=len)
            used = any(" ".join(each.split()) in whole for each in lines_in(piece) if len(each) > len(line) // 2)
            assert used, (kind, name)


@pytest.mark.parametrize("shape", NEW_SHAPES)
def test_no_line_is_cut_short_by_a_comma(shape):
    """In `{text: Well, well}`, YAML takes what follows the comma for a key with no value."""
    assert None not in lines_in(stock(shape))


@pytest.mark.parametrize("length", Length)
def test_a_mystery_can_be_reasoned_out_from_what_is_read_aloud(length):
    values = [value for trait in stock("mystery")["trait"].values() for value in trait["values"]]
    thieves = set()
    for seed in range(7):
        scenes = made(Shape.MYSTERY, seed, length).scenes
        found = " ".join(prose(scene.choices["first"].failure) for scene in scenes.values() if "first" in scene.choices)
        clues = [value for value in values if " ".join(value["clue"].split()) in found]
        accusations = {name.removeprefix("accuse-"): it.go for name, it in scenes["gathering"].choices.items()}

        def fits(suspect, clue, scenes=scenes):
            tells = (re.sub(r"\\\$(He|he|his)", r"\\w+", re.escape(" ".join(tell.split()))) for tell in clue["tells"])
            return any(re.search(tell, prose(scenes[suspect].text)) for tell in tells)

        (thief,) = (suspect for suspect in accusations if all(fits(suspect, clue) for clue in clues))
        assert [suspect for suspect, go in accusations.items() if go == "unmasked"] == [thief]
        assert all(1 < sum(fits(suspect, clue) for suspect in accusations) < len(accusations) for clue in clues)
        said = {suspect: prose(scenes[suspect].choices["press"].success) for suspect in accusations}
        liars = [who for who in said if not any(" ".join(clue["seen"].split()) in said[who] for clue in clues)]
        assert liars == [thief]
        thieves.add(thief)
    assert len(thieves) == 7


def test_two_wrong_accusations_let_the_thief_run():
    adventure = made(Shape.MYSTERY, 1)
    first, second, _ = (name for name, it in adventure.scenes["gathering"].choices.items() if it.go == "blunder")
    game = play(adventure, "begin", "gather", first, "again", second, "follow")
    assert gm_state(game).scene.title == "The Empty Chair"


def test_a_guess_with_no_clues_gets_no_confession():
    adventure = made(Shape.MYSTERY, 1)
    (right,) = (name for name, it in adventure.scenes["gathering"].choices.items() if it.go == "unmasked")
    choices = open_choices(play(adventure, "begin", "gather", right))
    assert "Make an arrest" in choices
    assert "Go through the clues, one by one" not in choices


@pytest.mark.parametrize("seed", range(3))
def test_a_quarry_takes_the_one_road_that_it_can_stand(seed):
    scenes = made(Shape.CHASE, seed, Length.LONG).scenes
    told = prose(scenes["opening"].text)
    avoided = {f"Take {it['road']}" for it in stock("chase")["aversion"].values() if it["told"] in told}
    forks = [scene for scene in scenes.values() if "track" in scene.choices]
    assert len(forks) == 2
    for fork in forks:
        gains = {it.label: it.add["lead"] < 0 for it in fork.choices.values() if it.label.startswith("Take")}
        assert sorted(gains.values()) == [False, False, True]
        assert all(gain == (road not in avoided) for road, gain in gains.items())


def test_a_heist_leaves_no_time_to_prepare_for_everything():
    game = play(made(Shape.HEIST, 1), "stroll", "watch", "insider", "kindness", "forger", "describe")
    assert open_choices(game) == {"Wait for dark, and go in"}


def test_a_way_in_misses_the_defence_that_the_plan_said_it_would():
    adventure = made(Shape.HEIST, 1)
    first = next(iter(adventure.scenes["way-in"].choices.values())).go
    defence = stock("heist")["defence"][first]
    assert f"would get you past {defence['called']}" in prose(adventure.scenes["casing"].text)
    for way in adventure.scenes["way-in"].choices:
        game = play(adventure, "stroll", "ready", way)
        story = " ".join(" ".join(event.text for event in game.events if isinstance(event, Narrated)).split())
        assert (" ".join(defence["missed"].split()) in story) == (way == f"past-{first}")
        assert (gm_state(game).scene.title == defence["name"]) == (way != f"past-{first}")
