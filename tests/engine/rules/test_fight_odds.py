"""The fight step against exact values, under the attack tactic."""

from math import sqrt
from statistics import fmean, pstdev

import pytest
from references import HEALER, each_reference_fight
from stories import CAVES

from sixside._engine.rules.fight import awaits_hero, begin_fight, end_turn, fight_step, verdict_of
from sixside._engine.rules.play import Play
from sixside._engine.rules.world import Verdict, World
from sixside.game import Attack
from sixside.rules import Rules, SeededDice

FIGHTS = 250


def fight(rules, heroes, enemies, dice):
    """Whether it was won, whether a hero fell, the rounds begun and the HP lost."""
    play = Play(rules, World(heroes), dice)
    begin_fight(play, enemies)
    while not (verdict := verdict_of(play.world)):
        if awaits_hero(play.world):
            Attack(play.world.actor.name, min(play.world.standing_foes, key=lambda foe: foe.hp).name).perform(play)
            end_turn(play)
        else:
            fight_step(play)
    wounds = [hero.wounds for hero in play.world.heroes]
    return verdict is Verdict.WON, 10 in wounds, play.world.fight.round, sum(wounds)


@each_reference_fight
def test_played_fights_agree_with_the_exact_odds(rules, heroes, enemies, win, knockout, rounds, hp_lost):
    rules, dice, enemies = Rules.named(rules), SeededDice(1), [CAVES.enemies[name] for name in enemies.split()]
    samples = zip(*(fight(rules, heroes, enemies, dice) for _ in range(FIGHTS)), strict=True)
    for place, (sample, exact) in enumerate(zip(samples, (win, knockout, rounds, hp_lost), strict=True)):
        spread = sqrt(exact * (1 - exact)) if place < 2 else pstdev(sample)
        assert fmean(sample) == pytest.approx(exact, abs=3.5 * spread / sqrt(FIGHTS))


@pytest.mark.parametrize(("rules", "win"), [("d6", 0.96), ("2d6", 0.24)])
def test_the_same_fight_differs_greatly_between_the_rules(rules, win):
    rules, dice = Rules.named(rules), SeededDice(1)
    wins = [fight(rules, (HEALER,), [CAVES.enemies["orc"]], dice)[0] for _ in range(FIGHTS)]
    assert fmean(wins) == pytest.approx(win, abs=3.5 * sqrt(win * (1 - win) / FIGHTS))
