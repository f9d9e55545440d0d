from dataclasses import replace

import pytest

from sixside._authoring.playtest.trials import Trials, usual_parties
from sixside._engine.game.bots import bot_moves, prospects
from sixside._engine.game.legality import story_candidates
from sixside._engine.rules import copying
from sixside._engine.rules.packs import book
from sixside.game import load_adventure, new_game


def weighed_in_full(game):
    best = {}
    suggested = [option.command for option in game.view().options if option.suggested]
    for option in map(game.weigh, story_candidates(game._state)):
        key = getattr(option.command, "choice", type(option.command))
        if not option.refusal and (key not in best or option.command in suggested):
            best[key] = option
    return [(option.command, option.chance) for option in best.values()]


@pytest.mark.parametrize("adventure", ["goblin-caves", "last-ember"])
def test_bots_see_the_same_options_and_chances_as_people(adventure):
    trials = Trials(load_adventure(adventure), usual_parties(book()))
    for seed in (0, 1, 4, 11, 23):
        party, rules = trials.setting(seed)
        first = new_game(trials.adventure, party.heroes, rules, seed=seed, bots=[hero.name for hero in party.heroes])
        for game in bot_moves(first):
            if not game.ending:
                assert [(each.command, each.chance) for each in prospects(game._state)] == weighed_in_full(game)


def test_the_quick_copy_is_the_standard_one_for_all_that_events_copy():
    state = Trials(load_adventure(), usual_parties(book())).game(0)._state
    story, hero = state.story, state.world.heroes[0]
    for value, change in (
        (state.world, {"clock": 1}),
        (hero, {"hp": 1}),
        (story, {"flags": {}}),
        (story.memory, {"hints": 9}),
    ):
        assert copying.replace(value, **change) == replace(value, **change) != value
        assert not hasattr(value, "__post_init__")
