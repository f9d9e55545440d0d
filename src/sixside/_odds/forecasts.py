"""A fight's forecast: exact where the fight is small, and simulated where it is not."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil, sqrt
from typing import Literal

import numpy as np

from sixside._engine.adventure.model import Encounter
from sixside._engine.game.automatic_gm import ScenePart, encounter, next_part
from sixside._engine.game.clocks import title_of
from sixside._engine.game.commands.table.party import check_names
from sixside._engine.game.outcomes import enemies_of, friends_of, has_dice, stake_of
from sixside._engine.game.state import State
from sixside._engine.rules.dice import ScriptedDice
from sixside._engine.rules.enemies import MAX_FOES, Enemy
from sixside._engine.rules.errors import BadInput, require_range
from sixside._engine.rules.fight import begin_fight, reinforce
from sixside._engine.rules.heroes import Hero, ready_made_heroes
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import Word
from sixside._engine.rules.plans import Friend, Stake
from sixside._engine.rules.play import Play
from sixside._engine.rules.world import Side, World
from sixside._storage.files.content import bestiary

from . import engine_fights, exact, verdicts
from . import layout as at
from .kernel_loading import Readiness, readiness
from .layout import Chances, Numbers
from .matchup import Matchup, arrays_of, stripped, unmodelled
from .parties import check_fighter, fighters
from .simulation import simulate
from .stakes import StakeClock, stake_among

ROLLED_NUMBERS = "the dice for the enemies' numbers (each is taken at its middle total)"
MAX_FIGHTS = 1_000_000_000
FIRST_FIGHTS, FEWEST_FIGHTS = 2_000, 10_000
WANTED_MARGIN = 0.005
_Z = 1.96
_PAUSE_SECONDS = 0.3


class Tactics(Word):
    """`attack`: everyone only attacks. `smart`: heroes heal, cast and use their abilities as the bots do."""

    SMART = "smart"
    ATTACK = "attack"


@dataclass(frozen=True)
class Forecast:
    """`margin` is the 95% margin on `win`. `endless` fights were cut off, and count as neither won nor lost.

    `rounds_spread` and `hp_spread` give the chance of each number of rounds begun, and of HP lost. A
    `provisional` forecast is from a few fights, because the fast simulator is not to be had.
    `stake_lost` is the chance that the fight's clock is filled, or None if it has no stake.
    """

    win: float
    knockout: float
    rounds: float
    hp_lost: float
    method: Literal["exact", "simulated"]
    margin: float
    fights: int
    endless: float
    knockouts: Mapping[str, float]
    rounds_spread: Mapping[int, float]
    hp_spread: Mapping[int, float]
    verdict: str
    danger: float
    reason: str
    tactics: Tactics
    left_out: tuple[str, ...]
    provisional: bool = False
    stake_lost: float | None = None


def match(
    rules: Rules,
    world: World,
    enemies: Sequence[Enemy] = (),
    tactics: Tactics = Tactics.SMART,
    surprised: Side | None = None,
    leader: str | None = None,
    stake: Stake | None = None,
    friends: Sequence[Friend] = (),
) -> Matchup:
    """`enemies` start a fight in this world, or join the one that is under way."""
    rules.require_playable()
    check_names(world.heroes)
    for hero in world.heroes:
        check_fighter(hero)
    present = len(world.fight.foes) if world.fight else 0
    require_range("The number of enemies in a fight", present + len(enemies), 1, MAX_FOES)
    if world.fight and surprised:
        raise BadInput("This fight has already begun, so nobody can be surprised. Leave that out.")
    if world.fight and stake:
        raise BadInput("This fight has already begun, so it cannot be given a stake. Leave that out.")
    if not world.standing_heroes:
        raise BadInput("No hero is standing, so there is no fight to forecast.")

    def joined(before: World) -> World:
        play = Play(rules, before, ScriptedDice(()))
        reinforce(play, enemies) if before.fight else begin_fight(play, enemies, surprised, leader, stake, friends)
        return play.world

    smart, whole = Tactics(tactics) is Tactics.SMART, joined(world)
    # Stripped first, so that no charm raises its ward.
    played = whole if smart else stripped(joined(stripped(world)))
    return Matchup(rules, played, smart, tuple(unmodelled(whole, played)), _hp(world) - _hp(played))


def _hp(world: World) -> int:
    return sum(hero.hp for hero in world.heroes)


def match_live(
    state: State,
    enemies: Sequence[Enemy] = (),
    tactics: Tactics = Tactics.SMART,
    surprised: Side | None = None,
    clock: StakeClock | None = None,
) -> Matchup:
    """A game's party as it is, against `enemies`. With none, its fight: the one under way, or waiting for its cue."""
    written, leader, stake, friends = encounter(state), None, None, []
    if not (enemies or state.world.fight):
        if next_part(state) is not ScenePart.FIGHT or not (written := state.scene.fight):
            raise BadInput("This game is not in a fight. Name some enemies.")
        enemies, leader = enemies_of(state, written.enemies), written.leader
        surprised = surprised or state.story.visit.surprised or written.surprised
        stake, friends = stake_of(state, written), friends_of(state, written)
    if clock:
        stake = stake_among(clock, state.rules, [*enemies, *(foe.enemy for foe in state.world.standing_foes)])
    return _in_story(
        state, written, match(state.rules, state.world, enemies, tactics, surprised, leader, stake, friends)
    )


def _in_story(state: State, written: Encounter | None, matchup: Matchup) -> Matchup:
    """With what the story adds to the fight named as left out."""
    more: dict[str, object] = {
        "this fight's written twists": written and (written.choices or written.parley or written.rounds),
        ROLLED_NUMBERS: written and not state.world.fight and has_dice(written.enemies),
        "hidden enemies": state.story.hidden,
        "the mishap or critical that waits for the GM": state.story.twists,
    }
    stake = matchup.world.the_fight().stake
    if stake and (clock := state.adventure.clocks.get(stake.clock)) and stake.clock not in state.story.struck:
        more[f"what happens if the clock fills ({state.fill(title_of(state.adventure, stake.clock))})"] = clock.full
    return replace(matchup, left_out=(*matchup.left_out, *(what for what, present in more.items() if present)))


def margin_of(win: float, fights: int) -> float:
    """The half-width of Wilson's interval, which does not shrink to nothing when every fight goes one way."""
    return _Z * sqrt(win * (1 - win) / fights + _Z**2 / (4 * fights**2)) / (1 + _Z**2 / fights)


def summed_up(matchup: Matchup, tally: Chances | Numbers, fights: int) -> Forecast:
    """`fights` is 0 for an exact tally."""
    shares = np.clip(tally / tally[: at.ENDLESS + 1].sum(), 0, 1).tolist()
    rounds = {n: chance for n in range(at.MAX_ROUNDS + 1) if (chance := shares[at.BY_ROUNDS + n])}
    losses = range(-at.HP_RANGE, at.HP_RANGE + 1)
    lost = {matchup.hp_lost + hp: chance for hp in losses if (chance := shares[at.BY_HP_LOST + hp])}
    heroes, win, knockout, endless = matchup.world.heroes, shares[at.WON], shares[at.ANY_FELL], shares[at.ENDLESS]
    hp_lost = sum(hp * chance for hp, chance in lost.items())
    measures = win, knockout, hp_lost / max(1, _hp(matchup.world) + matchup.hp_lost)
    danger, sampled = verdicts.danger(*measures), bool(fights)
    cut = f"{verdicts.rough(endless, sampled=sampled)} were cut off after {at.MAX_ROUNDS} rounds."
    stake, reason = matchup.world.the_fight().stake, verdicts.reason(*measures, sampled=sampled)
    if stake:
        often = verdicts.rough(shares[at.STAKE_LOST], sampled=sampled)
        reason += " The stake is already lost." if stake.lost else f" The stake is lost in {often}."
    return Forecast(
        win,
        knockout,
        sum(number * chance for number, chance in rounds.items()),
        hp_lost,
        "simulated" if fights else "exact",
        margin_of(win, fights) if fights else 0.0,
        fights,
        endless,
        {hero.name: shares[at.EACH_FELL + number] for number, hero in enumerate(heroes)},
        rounds,
        lost,
        "endless" if endless > 0.5 else list(verdicts.Threat)[int(danger)].value,
        danger,
        reason + f" {cut}" * (endless > 1e-9),
        Tactics.SMART if matchup.smart else Tactics.ATTACK,
        matchup.left_out,
        stake_lost=shares[at.STAKE_LOST] if stake else None,
    )


@dataclass(frozen=True)
class Progress:
    """A forecast in the making. `fights` forces simulation; without it, it runs until it is within half a point.

    One that neither `waits` nor has `fights` is provisional for as long as the kernel is being compiled.
    """

    matchup: Matchup
    fights: int | None = None
    seed: int = 0
    waits: bool = True
    tally: Numbers | None = None
    forecast: Forecast | None = None
    done: bool = False

    def __post_init__(self) -> None:
        require_range("The number of fights", 1 if self.fights is None else self.fights, 1, MAX_FIGHTS)


def advance(progress: Progress, most_fights: int = 50_000, *, hurry: bool = False) -> Progress:
    """One step, which is short. A first step in a `hurry` puts off a slow exact answer, and gives an estimate."""
    matchup, earlier = progress.matchup, progress.forecast
    refined = None if earlier and earlier.provisional else earlier
    arrays, so_far = arrays_of(matchup), refined.fights if refined else 0
    if progress.fights is None and so_far <= FIRST_FIGHTS:
        solved = exact.solve(arrays, exact.MAX_WORK // 20 if hurry else exact.MAX_WORK)
        if solved is not None:
            return replace(progress, forecast=summed_up(matchup, solved, 0), done=True)
        if (kernel := readiness(waiting=progress.waits)) is not Readiness.READY:
            if earlier:
                time.sleep(_PAUSE_SECONDS)
            done = kernel is Readiness.MISSING and not hurry
            return replace(progress, forecast=earlier or _provisional(matchup, progress.seed), done=done)
    wanted = progress.fights or (_enough(refined) if refined else FIRST_FIGHTS)
    last = min(wanted, so_far + (most_fights if so_far else FIRST_FIGHTS))
    tally = simulate(arrays, progress.seed, so_far, last) + (0 if progress.tally is None else progress.tally)
    forecast = summed_up(matchup, tally, last)
    done = last == progress.fights if progress.fights else last >= FEWEST_FIGHTS and forecast.margin <= WANTED_MARGIN
    return replace(progress, tally=tally, forecast=forecast, done=done)


def _provisional(matchup: Matchup, seed: int) -> Forecast:
    return replace(summed_up(matchup, *engine_fights.sample(matchup, seed)), provisional=True)


def _enough(forecast: Forecast) -> int:
    """Allowing for the estimate's own error, so that one more step is nearly always the last."""
    win = min(0.5, min(forecast.win, 1 - forecast.win) + forecast.margin)
    return max(FEWEST_FIGHTS, forecast.fights + 1_000, ceil(win * (1 - win) * (_Z / WANTED_MARGIN) ** 2))


def refinements(
    matchup: Matchup, fights: int | None = None, seed: int = 0, *, waits: bool = True
) -> Iterator[Forecast]:
    """Better and better forecasts. Only a tally is kept, so memory does not grow with the number of fights."""
    progress = Progress(matchup, fights, seed, waits)
    while not progress.done:
        progress = advance(progress, 1_000_000)
        assert progress.forecast
        yield progress.forecast


def final(matchup: Matchup, fights: int | None = None, seed: int = 0) -> Forecast:
    for latest in refinements(matchup, fights, seed):  # noqa: B007
        pass
    return latest


def warm_up() -> None:
    """Load the kernel, or have it compiled if this is the first time, before anyone is waiting for it."""
    if readiness(waiting=False) is not Readiness.READY:
        return
    for rules in (Rules(), Rules.named("2d6")):
        forecast(ready_made_heroes(), list(bestiary().values())[:MAX_FOES], rules, fights=FIRST_FIGHTS, dark=True)


def forecast(
    heroes: Sequence[Hero],
    enemies: Sequence[Enemy],
    rules: Rules | None = None,
    *,
    tactics: str = "smart",
    fights: int | None = None,
    seed: int = 0,
    dark: bool = False,
    stake: StakeClock | None = None,
) -> Forecast:
    """How a fight is likely to go. Giving `fights` forces it to be simulated that many times."""
    rules = rules or Rules()
    world, staked = World(fighters(rules, heroes), unlit=dark), stake_among(stake, rules, enemies) if stake else None
    return final(match(rules, world, enemies, Tactics(tactics), stake=staked), fights, seed)
