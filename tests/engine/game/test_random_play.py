"""What must hold at every step of any game."""

from functools import cache

import pytest
from stories import CAVES, random_games

from sixside._engine.game.game import restore
from sixside._engine.rules.heroes import check_hero
from sixside.rules import IllegalCommand

SEEDS = range(12)


@cache
def steps(seed):
    return [(game, game.view()) for game in random_games(seed)]


@pytest.mark.parametrize("seed", SEEDS)
def test_heroes_and_enemies_stay_within_their_bounds(seed):
    for _, view in steps(seed):
        for hero in view.heroes:
            check_hero(hero)
            assert 0 <= hero.hp <= hero.max_hp
            assert hero.gold >= 0
            assert len({effect.status for effect in hero.effects if effect.count > 0}) == len(hero.effects)
        assert all(0 < foe.hp <= foe.max_hp for foe in (view.fight.foes if view.fight else ()))


@pytest.mark.parametrize("seed", SEEDS)
def test_play_is_never_stuck(seed):
    for _, view in steps(seed):
        onward = {type(option.command).__name__ for option in view.options} & {"Choose", "GoOn", "TurnBack", "Attack"}
        assert view.ending or view.request or view.puzzle or onward
        assert view.request or any(hero.hp for hero in view.heroes)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_listed_option_submits_and_every_refused_one_raises(seed):
    for game, view in steps(seed):
        for option in view.options:
            assert game.submit(option.command, option.decision).weigh(option.command).decision != option.decision
        for option in view.refused:
            with pytest.raises(IllegalCommand) as refusal:
                game.submit(option.command)
            assert str(refusal.value) == option.refusal


@pytest.mark.parametrize("seed", SEEDS)
def test_replaying_the_log_gives_the_same_game(seed):
    for game, view in steps(seed):
        assert restore(CAVES, view.rules, seed, game._log.entries) == game


def test_the_random_player_tries_everything():
    last = [steps(seed)[-1] for seed in SEEDS]
    tried = {type(entry.command).__name__ for game, _ in last for entry in game._log.entries}
    assert tried >= {"Answer", "AskOracle", "Buy", "Cast", "EnterDice", "Flee", "Improvise", "LevelUp", "Undo"}
    assert len({(view.rules.name, len(view.heroes)) for _, view in last}) == 12
    assert any(view.ending for _, view in last)
