"""A matchup's fights, played by the real engine. It is far slower than the kernel, but always there."""

import numpy as np

from sixside._engine.game.tactics import attack_weakest, fight_action
from sixside._engine.rules.dice import SeededDice
from sixside._engine.rules.events import Damaged
from sixside._engine.rules.fight import awaits_hero, end_turn, fight_step, verdict_of
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.play import Play
from sixside._engine.rules.world import Verdict

from . import layout as at
from .layout import Numbers
from .matchup import Matchup

MOST_FIGHTS = 300
# Counted in events and not in seconds, so that a seed gives the same answer on any machine.
_MOST_EVENTS = 30_000


def step(play: Play, *, smart: bool = True) -> None:
    world = play.world
    if not (awaits_hero(world) and isinstance(hero := world.actor, Hero)):
        return fight_step(play)
    (fight_action if smart else attack_weakest)(play.rules, world, hero).perform(play)
    end_turn(play)


def fight_out(play: Play, *, smart: bool) -> Numbers:
    """The tally of this one fight."""
    tally, start = np.zeros(at.TALLY_SIZE, np.int64), play.world

    def rounds() -> int:
        return 1 + max(1, play.world.the_fight().round) - max(1, start.the_fight().round)

    while not (verdict := verdict_of(play.world)) and rounds() <= at.MAX_ROUNDS:
        step(play, smart=smart)
    fallen = {event.who for event in play.events if isinstance(event, Damaged) and not event.hp}
    fell = [hero.name in fallen for hero in start.heroes]
    tally[at.WON if verdict is Verdict.WON else at.LOST if verdict else at.ENDLESS] = 1
    tally[at.STAKE_LOST] = bool((stake := play.world.the_fight().stake) and stake.lost)
    tally[at.ANY_FELL] = any(fell)
    tally[at.EACH_FELL : at.EACH_FELL + len(fell)] = fell
    tally[at.BY_ROUNDS + min(rounds(), at.MAX_ROUNDS)] = 1
    tally[at.BY_HP_LOST + sum(hero.hp for hero in start.heroes) - sum(hero.hp for hero in play.world.heroes)] = 1
    return tally


def sample(matchup: Matchup, seed: int) -> tuple[Numbers, int]:
    """A tally, and how many fights are in it: as many as can be played in a second or two."""
    tally, fights, events = np.zeros(at.TALLY_SIZE, np.int64), 0, 0
    while fights < MOST_FIGHTS and events < _MOST_EVENTS:
        play = Play(matchup.rules, matchup.world, SeededDice(seed, str(fights)))
        tally += fight_out(play, smart=matchup.smart)
        fights, events = fights + 1, events + len(play.events)
    return tally, fights
