"""How generated adventures play, in bot playtests.

    bench/generated.py [--seeds N] [--runs N] [--level N]    the ready-made four, with plans on and off
    bench/generated.py --parties                             every usual party, for wins and stuck runs

Each shape is made from seeds 1 to N, in all three lengths by turns.
"""

import argparse
from collections import defaultdict
from dataclasses import replace
from statistics import fmean

from sixside._authoring.generator import Length, Shape, generate
from sixside._authoring.playtest.report import stakes_lost
from sixside._authoring.playtest.trials import Trials, party_of, usual_parties
from sixside._engine.game.tactics import attack_the_clock, attack_weakest, fight_action
from sixside._engine.rules.heroes import ready_made_heroes
from sixside._engine.rules.house import Rules
from sixside._engine.rules.packs import book
from sixside.game import read_adventure

TACTICS = {"attack": attack_weakest, "clock": attack_the_clock, "smart": fight_action}
PLANS = [Rules.named(name, enemy_plans="on") for name in ("d6", "2d6")]
BY_THE_BOOK = [Rules.named(name) for name in ("d6", "2d6")]


def adventures(shape, seeds, level):
    four = [replace(hero, levels_due=level - 1) for hero in ready_made_heroes()]
    lengths = list(Length)
    return [read_adventure(generate(seed, lengths[seed % 3], None, four, shape)) for seed in range(1, seeds + 1)]


def played(made, party, rules, tactic, runs):
    trials = [Trials(adventure, (party,), (rules,), tactic=TACTICS[tactic]) for adventure in made]
    return [each.run(1_000 * at + run) for at, each in enumerate(trials) for run in range(runs)]


def fights(bouts):
    lost = stakes_lost(bouts)
    return f"{'-' if lost is None else f'{lost:.0%}':>5} {fmean(bout.rounds for bout in bouts):4.1f}"


def the_four(shape, made, runs):
    party = party_of(ready_made_heroes())
    for rules, tactic in [*((r, t) for r in PLANS for t in TACTICS), *((r, "smart") for r in BY_THE_BOOK)]:
        games = played(made, party, rules, tactic, runs)
        bouts, fought = [bout for run in games for bout in run.bouts], [run for run in games if run.fought_through]
        last, way = ([bout for bout in bouts if (bout.scene == "showdown") is it] for it in (True, False))
        print(
            f"{shape:<8}{rules.name:<4}{tactic if rules in PLANS else 'no plans':<9}"
            f"{fights(bouts)} |{fights(way)} |{fights(last)} |"
            f"{fmean(run.won for run in games):5.0%}{fmean(bool(run.knockouts) for run in fought):5.0%}"
            f"{sum(not run.ending for run in games):4}"
        )


def every_party(shape, made, runs):
    for rules in (*PLANS, *BY_THE_BOOK):
        by_size = defaultdict(list)
        for party in usual_parties(book()):
            by_size[len(party.heroes)].append(played(made, party, rules, "smart", runs))
        cells = []
        for size, parties in sorted(by_size.items()):
            least = min(fmean(run.won for run in games) for games in parties)
            bouts = [bout for games in parties for run in games for bout in run.bouts]
            cells.append(f"{size}: {least:4.0%}{fights(bouts)}")
        stuck = sum(not run.ending for parties in by_size.values() for games in parties for run in games)
        print(f"{shape:<8}{rules.name:<4}{'plans' if rules in PLANS else 'no plans':<9}", *cells, stuck, sep=" | ")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shapes", nargs="*", type=Shape, default=list(Shape))
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--runs", type=int, default=8, help="of each adventure, for each figure")
    parser.add_argument("--level", type=int, default=1)
    parser.add_argument("--parties", action="store_true")
    given = parser.parse_args()
    if given.parties:
        print("By party size: the least share of wins, stakes lost and rounds. Then runs that got stuck.")
    else:
        print("Stakes lost and rounds: all fights, those on the way, the last. Then wins, knock-outs and stuck runs.")
    for each in given.shapes:
        (every_party if given.parties else the_four)(each, adventures(each, given.seeds, given.level), given.runs)
