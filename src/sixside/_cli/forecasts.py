"""`odds fight`, `odds classes` and `balance`."""

import re
import sys
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, replace
from textwrap import fill
from typing import Any

from click import IntRange, argument, command, option

from sixside._engine.game.commands.gm.fights import Squad
from sixside._engine.game.queries import gm_state
from sixside._engine.game.state import State
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import MAX_LEVEL, Hero, usual_party
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import capital, listing, slug
from sixside._engine.rules.talents import Attribute
from sixside._engine.rules.world import Side, World
from sixside._odds import spreadsheets
from sixside._odds.balance import Balancer
from sixside._odds.classes import class_report
from sixside._odds.forecasts import MAX_FIGHTS, Forecast, Tactics, match, match_live, refinements
from sixside._odds.kernel_loading import began_compiling, is_loaded, why_missing
from sixside._odds.matchup import Matchup
from sixside._odds.parties import fighters, raised
from sixside._odds.stakes import StakeClock, stake_among, stake_to_balance
from sixside._odds.verdicts import Threat, rough
from sixside._session.home import Home
from sixside._text.sheets import rules_text

from .charts import fine, show_bars
from .data_output import printed_as_data, with_csv
from .options import together, with_json, with_rules, with_seed
from .output import say, warn

_ENEMY = re.compile(r"(?:(\d{1,6}) *[x×*]? *)?([^:]+?) *(?:: *(-?\d{1,6}) *, *(-?\d{1,6})(?: *, *(-?\d{1,6}))?)?", re.I)
_HERO = (
    "A saved or ready-made hero, or warrior:4,2,1,1. Add @5 for 5 HP left. Repeat for a party; the four unless given."
)


_with_sides = together(
    option("--hero", "heroes", multiple=True, metavar="HERO", help=_HERO),
    option("--level", type=IntRange(1, MAX_LEVEL), metavar="N", help="Raise the heroes to this level, as bots would."),
    option("--game", type=int, metavar="N", help="Take the party, the rules and any fight from this saved game."),
    option(
        "--enemy",
        "enemies",
        multiple=True,
        metavar="ENEMY",
        help="orc, 3xgoblin, or giant:5,8 (DL, HP). Repeat for more.",
    ),
    option("--tactics", default="smart", metavar="T", help="smart, as the bots play, or attack."),
    option("--dark", is_flag=True, help="The fight is in the dark."),
    option("--surprised", metavar="SIDE", help="heroes or enemies."),
    option("--stake", metavar="CLOCK", help="With enemy plans: a clock of 4, or 4:orc if only orcs go for it."),
    option("--stake-every", type=int, metavar="N", help="They go for it on one turn in this many; 2 unless given."),
    with_rules,
    with_seed,
    with_json,
    with_csv,
)


@contextmanager
def explaining_a_wait() -> Iterator[None]:
    def explain() -> None:
        if not is_loaded():
            warn("Compiling the simulator. This happens once, and takes about half a minute.")

    (timer := threading.Timer(4, explain)).start()
    try:
        yield
    finally:
        timer.cancel()


def _plurals(enemy: Enemy) -> tuple[str, ...]:
    return f"{enemy.id}s", f"{enemy.id}es", f"{enemy.id.removesuffix('f')}ves"


def _singular(name: str, bestiary: Collection[Enemy]) -> str:
    return next((enemy.name for enemy in bestiary if slug(name) in _plurals(enemy)), capital(name))


def _squad(typed: str, bestiary: Collection[Enemy]) -> Squad:
    if not (found := _ENEMY.fullmatch(typed.strip()[:200])):
        raise BadInput(f"Cannot read the enemy '{typed[:60]}'. Write orc, 3xgoblin, or giant:5,8 for DL 5 and 8 HP.")
    name, numbers = found[2], [None if number is None else int(number) for number in found.groups()[2:]]
    return Squad(_singular(name, bestiary), int(found[1] or 1), *numbers)


def _clock(stake: str | None, every: int | None, bestiary: Collection[Enemy]) -> StakeClock | None:
    if stake is None:
        if every is not None:
            raise BadInput("--stake-every needs a clock, as in --stake 4.")
        return None
    if not (found := re.fullmatch(r"(\d{1,6}) *(?::(.+))?", stake.strip()[:200])):
        raise BadInput(f"Cannot read the stake '{stake[:60]}'. Write 4 for a clock of 4 segments, or 4:orc,goblin.")
    by = tuple(_singular(name.strip(), bestiary) for name in found[2].split(",")) if found[2] else ()
    return StakeClock(int(found[1]), by, StakeClock.every if every is None else every)


def _party(typed: tuple[str, ...], level: int | None, rules: Rules) -> tuple[Hero, ...]:
    wounds = [re.fullmatch(r"(?s)(.*?)(?:@(\d{1,6}))?", each) for each in typed]
    named = [found for found in wounds if found]
    party = list(fighters(rules, Home().party([found[1] for found in named], rules.pack) or usual_party(rules.pack)))
    for at, hero in enumerate(party):
        hero = raised(rules, hero, level or 1)
        party[at] = replace(hero, hp=int(named[at][2])) if typed and named[at][2] else hero
    return tuple(party)


def _sides(
    heroes: tuple[str, ...], level: int | None, game: int | None, dark: bool, rules: Rules | None
) -> tuple[Rules, World, Collection[Enemy], State | None]:
    if game is None:
        rules = rules or Rules()
        return rules, World(_party(heroes, level, rules), unlit=dark), rules.pack.enemies.values(), None
    if heroes or level or rules or dark:
        raise BadInput("--game brings its own heroes, rules and light. Leave out the options for those.")
    state = gm_state(Home().saves.load(game))
    return state.rules, state.world, state.adventure.enemies.values(), state


@command()
@_with_sides
@option("--fights", type=IntRange(1, MAX_FIGHTS), metavar="N", help="Simulate this many, even where it could be exact.")
def fight(
    enemies: tuple[str, ...],
    tactics: str,
    surprised: str | None,
    stake: str | None,
    stake_every: int | None,
    fights: int | None,
    seed: int | None,
    json: bool,
    csv: bool,
    **sides: Any,
) -> None:
    """Forecast a fight: exactly if it is small, or else by simulation."""
    rules, world, bestiary, state = _sides(**sides)
    if not (enemies or state):
        raise BadInput("Name an enemy, as in --enemy orc or --enemy 3xgoblin.")
    foes = [enemy for typed in enemies for enemy in _squad(typed, bestiary).enemies(bestiary)]
    how = Tactics(tactics), Side(surprised) if surprised else None
    clock = _clock(stake, stake_every, bestiary)
    if state:
        matchup = match_live(state, foes, *how, clock)
    else:
        matchup = match(rules, world, foes, *how, stake=stake_among(clock, rules, foes) if clock else None)
    found = _forecast(matchup, fights, seed)
    if not printed_as_data(json, csv, lambda: asdict(found), spreadsheets.forecast_rows(found)):
        against = f"{listing(hero.name for hero in world.heroes)} against {listing(foe.name for foe in matchup.foes)}"
        say(fill(f"{against}, under the {rules_text(rules)}, with {found.tactics} tactics.", 80))
        _show(found)
    if found.provisional:
        compiling = "The simulator is compiling. Ask again in a minute, or add --seed 0 to wait."
        why = compiling if began_compiling() else why_missing()
        warn(fill(f"This is a rough answer. {why}", 80))


def _forecast(matchup: Matchup, fights: int | None, seed: int | None) -> Forecast:
    """Whoever gives a seed or a number of fights wants the same answer every time, and so waits for the kernel."""
    waits, long_run = (fights, seed) != (None, None), (fights or 0) > 1_000_000
    with explaining_a_wait() if waits else nullcontext():
        for found in refinements(matchup, fights, seed or 0, waits=waits):
            if found.provisional:
                break
            if long_run:
                wins = fine(found.win, sampled=True)
                print(f"\r{found.fights:,} of {fights:,} fights: wins {wins:<7}", end="", file=sys.stderr)
    print(end="\n" * long_run, file=sys.stderr)
    return found


def _show(found: Forecast) -> None:
    say("\n" + fill(f"{found.verdict.upper()}. {found.reason}", 80))
    how = "provisional" if found.provisional else "simulated"
    method = f"{how}: {found.fights:,} fights, 95% margin {found.margin:.2%}" if found.fights else "exact"
    sampled = bool(found.fights)
    say(f"\nWin {fine(found.win, sampled=sampled)} ({method})")
    if found.stake_lost is not None:
        say(f"Stake lost {fine(found.stake_lost, sampled=sampled)}")
    say(f"Knocked out: anyone {fine(found.knockout, sampled=sampled)}")
    show_bars(list(found.knockouts), [list(found.knockouts.values())], sampled=sampled)
    for title, spread in (
        (f"Rounds: mean {found.rounds:.2f}", found.rounds_spread),
        (f"HP lost: mean {found.hp_lost:.2f}", found.hp_spread),
    ):
        likely = {key: chance for key, chance in spread.items() if chance >= 0.002}
        say(title)
        show_bars(list(likely), [list(likely.values())], sampled=sampled)
    if found.left_out:
        say(fill(f"Not modelled, or not used by these tactics: {listing(found.left_out)}.", 80))


@command(short_help="Propose encounters of a wanted threat.")
@option("--threat", default="fair", metavar="T", help=f"{listing(Threat, 'or')}; fair unless given.")
@_with_sides
@explaining_a_wait()
def balance(
    threat: str,
    enemies: tuple[str, ...],
    tactics: str,
    surprised: str | None,
    stake: str | None,
    stake_every: int | None,
    seed: int | None,
    json: bool,
    csv: bool,
    **sides: Any,
) -> None:
    """Propose encounters of a wanted threat, or with --enemy, the least change to one."""
    rules, world, bestiary, _ = _sides(**sides)
    squads, clock = [_squad(typed, bestiary) for typed in enemies], _clock(stake, stake_every, bestiary)
    how = Threat(threat), Tactics(tactics), Side(surprised) if surprised else None
    balancer = Balancer(
        rules, world, bestiary, *how, stake_to_balance(clock, rules, squads, bestiary) if clock else None
    )
    found = balancer.adjust(squads) if squads else balancer.propose(seed or 0)
    if printed_as_data(json, csv, lambda: {"encounters": list(map(asdict, found))}, spreadsheets.proposal_rows(found)):
        return
    wanted = f"{Threat(threat)} for {listing(hero.name for hero in world.heroes)}, under the {rules_text(rules)}"
    say(fill(f"These are {wanted}:" if found else f"Nothing was found that is {wanted}. Try other enemies.", 80))
    for each in found:
        ahead = each.forecast
        cost = f"{ahead.hp_lost:.0f} HP lost, {ahead.rounds:.0f} rounds"
        say(f"\n{each.description}" + f"\n  {each.change}" * bool(each.change))
        wins, falls = (rough(chance, sampled=bool(ahead.fights)) for chance in (ahead.win, ahead.knockout))
        staked = "" if ahead.stake_lost is None else f", the stake lost in {rough(ahead.stake_lost, sampled=True)}"
        say(f"  wins {wins}, a knock-out in {falls}{staked}, {cost}")


@command(short_help="Weigh each class, its spreads and its powers.")
@argument("only", required=False, metavar="[CLASS]")
@with_rules
@with_json
@with_csv
@explaining_a_wait()
def classes(only: str | None, rules: Rules | None, json: bool, csv: bool) -> None:
    """Say whether each class is too strong, rank its spreads, and value each of its powers."""
    rules = rules or Rules()
    reports = [class_report(rules, name) for name in ([only] if only else rules.pack.classes)]
    if printed_as_data(json, csv, lambda: {"classes": list(map(asdict, reports))}, spreadsheets.class_rows(reports)):
        return
    for report in reports:
        say(f"{report.hero_class}, under the {rules_text(rules)}\n")
        say(fill(f"{report.strength.upper()}. {report.finding}", 80, initial_indent="  ", subsequent_indent="  "))
        for value in (*report.innate, *report.talents):
            say("\n" + fill(f"{value.talent}. {value.finding}", 80, initial_indent="  ", subsequent_indent="    "))
        say("\n  Each spread, for a hero who is alone and only attacks:")
        say(f"  rank     wins  HP lost  {','.join(map(rules.pack.name_of, Attribute))}")
        for rank in dict.fromkeys(each.rank for each in report.spreads):
            equals = [each for each in report.spreads if each.rank == rank]
            spreads = "  ".join(",".join(map(str, each.spread)) for each in equals)
            say(
                fill(
                    spreads,
                    80,
                    initial_indent=f"  {rank:>4} {fine(equals[0].win):>8} {equals[0].hp_lost:>8.2f}  ",
                    subsequent_indent=" " * 26,
                )
            )
        say("")
