"""How fights go under `enemy_plans`, in bot playtests.

    bench/plans.py [ADVENTURE ...] [--runs N] [--sizes]    each adventure, or all that ship, by tactic and by fight
    bench/plans.py --bosses                                how often a boss acts, by party size and level

The figures are for the ready-made four. `--sizes` adds lone heroes, pairs and six.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from statistics import fmean

from sixside._authoring.playtest.report import stakes_lost
from sixside._authoring.playtest.runs import run_of
from sixside._authoring.playtest.trials import Trials, usual_parties
from sixside._engine.adventure.model import pack_of
from sixside._engine.game.bots import play_out
from sixside._engine.game.events import SceneEntered
from sixside._engine.game.game import new_game
from sixside._engine.game.tactics import attack_the_clock, attack_weakest, fight_action
from sixside._engine.rules.attempts import Purpose
from sixside._engine.rules.events import Damaged, FightBegan, FightEnded, FoesJoined, Rolled
from sixside._engine.rules.house import Rules
from sixside._engine.rules.packs import book
from sixside._engine.rules.plan_events import PlanBegun, PlansSpent
from sixside._odds.parties import party_of_size
from sixside.game import load_adventure, read_adventure

SHIPPED = ["goblin-caves", "missing-thursday", "last-ember", "stopped-clocks", "finders-keepers"]
RULES = [Rules.named(name, enemy_plans="on") for name in ("d6", "2d6")]
TACTICS = {"attack": attack_weakest, "clock": attack_the_clock, "smart": fight_action}
ARENA = """
format: 1
title: Arena
level: {level}
scenes:
  gate: {{title: Gate, choices: {{in: {{do: Go in, go: arena}}}}}}
  arena:
    title: Arena
    fight: {{enemies: {{enemy: {enemy}, boss: yes, hp: 20}}, won: {{go: out}}, lost: {{go: out}}, fled: {{go: out}}}}
  out: {{title: Out, ending: victory}}
"""


def counts_by_fight(game):
    counts, heroes, scene, bosses, acted = defaultdict(Counter), {hero.name for hero in game.heroes}, "", set(), False
    fighting = False
    for event in game.events:
        match event:
            case SceneEntered():
                scene = event.scene
            case FightBegan() | FoesJoined():
                bosses = {foe.name for foe in event.foes if foe.is_boss} | (bosses if fighting else set())
                counts[scene]["fights"] += not fighting
                fighting = True
            case FightEnded():
                fighting = False
            case Rolled() if event.attempt.task.purpose is Purpose.ATTACK:
                counts[scene].update(attacks=1, unrolled=not event.result.dice)
            case Damaged() if fighting and event.who in heroes:
                counts[scene]["hp"] += event.amount
            case PlanBegun():
                acted = True
            case PlansSpent():
                counts[scene].update(boss_turns=event.who in bosses, boss_acts=acted and event.who in bosses)
                acted = False
    return counts


def share(part, whole):
    return f"{part / whole:.0%}" if whole else "-"


def row(label, bouts, counts):
    lost = stakes_lost(bouts)
    cells = [
        len(bouts),
        f"{fmean(bout.rounds for bout in bouts):.1f}",
        "-" if lost is None else f"{lost:.0%}",
        f"{counts['hp'] / len(bouts):.1f}",
        share(sum(bout.verdict == "lost" for bout in bouts), len(bouts)),
        share(counts["unrolled"], counts["attacks"]),
        share(counts["boss_acts"], counts["boss_turns"]),
    ]
    return f"{label:<34}" + "".join(f"{cell:>9}" for cell in cells)


def measure(adventure, parties, rules, tactic, runs):
    trials = Trials(adventure, tuple(replace(party, main=False) for party in parties), (rules,), tactic=TACTICS[tactic])
    counts, played = defaultdict(Counter), []
    for seed in range(runs):
        played.append(run_of(game := trials.game(seed), trials.setting(seed)[0].name))
        for scene, theirs in counts_by_fight(game).items():
            counts[scene].update(theirs)
    return played, counts


def report(adventure, runs, sizes):
    headings = ("fights", "rounds", "stake", "HP lost", "beaten", "no roll", "boss")
    print(f"\n{adventure.title:<34}" + "".join(f"{each:>9}" for each in headings))
    for size in (4, 1, 2, 6) if sizes else (4,):
        parties = [party for party in usual_parties(pack_of(adventure)) if len(party.heroes) == size]
        for rules in RULES:
            by_fight = defaultdict(list)
            for tactic in TACTICS:
                played, counts = measure(adventure, parties, rules, tactic, runs)
                bouts = [bout for run in played for bout in run.bouts]
                least = min(fmean(r.won for r in played if r.party == p.name) for p in parties[:runs])
                wins = f"  least wins {least:.0%}, stuck {sum(not run.ending for run in played)}"
                if bouts:
                    print(row(f"{size} heroes, {rules.name}, {tactic}", bouts, sum(counts.values(), Counter())) + wins)
                for scene in counts:
                    theirs = [bout for bout in bouts if bout.scene == scene]
                    by_fight[scene].append(row(f"    {scene}, {tactic}", theirs, counts[scene]))
            if not sizes:
                print(*(line for scene in sorted(by_fight) for line in by_fight[scene]), sep="\n")


def bosses(runs):
    """Each DL at each level, with the least over party sizes and both sets of rules."""
    four = party_of_size(book(), 4)
    parties = {f"{hero.name} alone": [hero] for hero in four}
    parties |= {f"{size} heroes": party_of_size(book(), size) for size in range(2, 7)}
    for enemy in ("strangling-vine", "troll", "ogre", "orc", "young-dragon"):
        for level in (1, 2, 5):
            arena, shares = read_adventure(ARENA.format(enemy=enemy, level=level)), {}
            for name, heroes in parties.items():
                for rules in RULES:
                    counts = Counter()
                    for seed in range(runs):
                        game = new_game(arena, heroes, rules, seed=seed, bots=[hero.name for hero in heroes])
                        counts.update(counts_by_fight(play_out(game))["arena"])
                    shares[f"{name}, {rules.name}"] = counts["boss_acts"] / counts["boss_turns"]
            least = min(shares, key=shares.get)
            print(f"{enemy}, level {level}: mean {fmean(shares.values()):.0%}, least {shares[least]:.0%} ({least})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("adventures", nargs="*", default=SHIPPED)
    parser.add_argument("--runs", type=int, default=100, help="for each party size, set of rules and tactic")
    parser.add_argument("--sizes", action="store_true")
    parser.add_argument("--bosses", action="store_true")
    given = parser.parse_args()
    if given.bosses:
        bosses(given.runs)
    for name in () if given.bosses else given.adventures:
        report(load_adventure(name), given.runs, given.sizes)
