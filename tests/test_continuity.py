"""However little of a story a party sees, nothing that it is told or offered leans on a part that it missed."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from sixside._engine.game.bots import bot_command, prospects
from sixside._engine.game.events import HintGiven, Narrated, SceneEntered
from sixside._engine.rules.heroes import Deed
from sixside.game import load_adventure, new_game, ready_made_heroes

# The first words make sense only to a party that has read the second.
CALLBACKS = [
    ("goblin-caves", "After I was so horrible", "The Duel in the Belfry"),
    ("goblin-caves", "week later in Nan Gristle's kitchen", "I'm Nan Gristle"),
    ("goblin-caves", "Make him cancel her apprenticeship", "my apprentice"),
    ("missing-thursday", "never makes him another sandwich", "Shocking sandwiches"),
    ("missing-thursday", "Send a Guiding Light after her frogs", "no frogs"),
    ("missing-thursday", "only the window's word", "a broken window"),
    ("missing-thursday", "Her contract ran until|The grey paper drops off", "grey paper .* round her wrist"),
    ("last-ember", "Wait for the spark coming up the path", "spark.* path.* is coming up"),
    ("stopped-clocks", "Have Big Maureen knock", "Big Maureen (is sitting|has followed)"),
    ("stopped-clocks", "Have Mrs Underarch|Squeak for Mrs Underarch", "Mrs Underarch"),
    ("stopped-clocks", "Send for Ottoline", "Ottoline"),
    ("stopped-clocks", "Let Dorcas talk", "Dorcas Crake|Dorcas has her knuckles"),
    ("stopped-clocks", "Open the hour of Thursday", "One hour of Thursday"),
    ("stopped-clocks", "not that I want her to stay|carries it to his daughter", "[dD]aughter|Tansy"),
]
# The first words are no longer true for a party that has read the second.
OUTDATED = [
    ("goblin-caves", "Nothing in the hill dares come here", "BEDTIME, ALL OF YOU"),
    ("missing-thursday", "Coax out where she was that night", "she was practising the tuba"),
    ("missing-thursday", "Work out what is in the pantry", "I was icing a cake"),
    ("missing-thursday", "Sneak a look at the book he is hiding", "everybody knows that he is honest"),
    ("last-ember", "safer, costs 1 peat", "The teapot is cold, but"),
    ("last-ember", "Doze, and follow the small voice", "Am sleeping nine hours a night"),
    ("last-ember", "The pasty dome is empty", "has had a market again"),
    ("stopped-clocks", "while that boiler's going", "The pipes (have gone|go) cold|and blows it out|and go quiet"),
    ("stopped-clocks", "Pick out the ones that are ready to blow", "Three years of mornings go off"),
]


def wander(adventure, seed):
    """All that one party reads, in order. It has any deeds, fights like a bot, and picks its way at random."""
    luck = random.Random(seed)
    # One who has heard of Tansy on the moors needs no introduction to her.
    known = [deed for deed in adventure.deeds.items() if deed[0] != "knows-of-tansy"]
    deeds = tuple(Deed(*deed) for deed in known if luck.random() < 0.5)
    party = [replace(hero, deeds=deeds) for hero in luck.sample(ready_made_heroes(), luck.choice((1, 2)))]
    game, read, told = new_game(adventure, party, seed=seed, bots=[hero.name for hero in party]), [], 0
    haste = luck.choice((0.3, 1, 4))
    for _ in range(400):
        state, entries = game._state, game._log.entries
        for event in (event for entry in entries[told:] for event in entry.events):
            if isinstance(event, Narrated | HintGiven | SceneEntered):
                read.append(event.title if isinstance(event, SceneEntered) else event.text)
        told = len(entries)
        if game.ending:
            break
        ways = [] if state.world.fight or any(hero.levels_due for hero in game.heroes) else prospects(state)
        read += [way.offer.choice.label for way in ways if way.offer]
        weights = [haste if not way.offer or way.offer.destinations() else 1 for way in ways]
        game = game.submit(luck.choices(ways, weights)[0].command if ways else bot_command(game))
    return "\n".join(read)


@cache
def readings(name):
    adventure = load_adventure(name)
    return [wander(adventure, seed) for seed in range(80)]


def leading_up_to(words, name):
    """What had been read each time that these words were. They must come up."""
    found = [reading[: match.start()] for reading in readings(name) for match in re.finditer(words, reading)]
    assert found
    return found


@pytest.mark.parametrize(("name", "callback", "setup"), CALLBACKS)
def test_a_callback_comes_only_after_what_it_calls_back(name, callback, setup):
    assert all(re.search(setup, before) for before in leading_up_to(callback, name))


@pytest.mark.parametrize(("name", "words", "event"), OUTDATED)
def test_nothing_is_said_once_it_has_stopped_being_true(name, words, event):
    assert any(re.search(event, reading) for reading in readings(name))
    assert not any(re.search(event, before) for before in leading_up_to(words, name))
