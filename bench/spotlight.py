"""Each ready-made hero's share of the helped rolls that are led, in bot playtests of the campaign.

    bench/spotlight.py [ADVENTURE ...] [--runs N] [--rolls]

With no adventure named, one party plays all four in turn, and keeps its levels. Half the runs are under each rule set,
with `enemy_plans` on. `--rolls` lists who led which choice. It fails if anyone leads under 15% of them all.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace

from sixside._engine.rules.events import Rolled
from sixside._engine.rules.packs import book
from sixside._odds.parties import party_of_size
from sixside._storage.files.content import CAMPAIGN
from sixside.game import load_adventure, new_game, play_out
from sixside.rules import Rules

WANTED = 0.15
RULES = [Rules.named(name, enemy_plans="on") for name in ("d6", "2d6")]
FOUR = party_of_size(book(), 4)
NAMES = [hero.name for hero in FOUR]


def helped_rolls(game):
    """A contest counts once, however many ties it has."""
    last = None
    for event in game.events:
        if isinstance(event, Rolled) and event.attempt.task.helper and event.attempt.task != last:
            last = event.attempt.task
            yield event.attempt.who, last.what


def play(adventures, runs):
    led = {adventure.id: defaultdict(Counter) for adventure in adventures}
    for seed in range(runs):
        heroes = FOUR
        for number, adventure in enumerate(adventures):
            game = play_out(new_game(adventure, heroes, RULES[seed % 2], seed=seed * 10 + number, bots=NAMES))
            for hero, what in helped_rolls(game):
                led[adventure.id][what][hero] += 1
            heroes = [replace(it, effects=(), items=tuple(i for i in it.items if not i.quest)) for it in game.heroes]
    return led


def row(title, counts):
    shares = "".join(f"{counts[name] / (counts.total() or 1):>8.0%}" for name in NAMES)
    print(f"{title[:44]:<46}{counts.total():>6}{shares}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("adventures", nargs="*", default=list(CAMPAIGN))
    parser.add_argument("--runs", type=int, default=24)
    parser.add_argument("--rolls", action="store_true")
    given = parser.parse_args()
    print(f"{'':<46}{'rolls':>6}{''.join(f'{name:>8}' for name in NAMES)}")
    whole = Counter()
    for adventure, rolls in play(list(map(load_adventure, given.adventures)), given.runs).items():
        row(adventure, counts := sum(rolls.values(), Counter()))
        whole += counts
        for what in sorted(rolls, key=lambda what: -rolls[what].total()) if given.rolls else ():
            row(f"  {what}", rolls[what])
    row("all", whole)
    raise SystemExit(any(whole[name] < WANTED * whole.total() for name in NAMES))


if __name__ == "__main__":
    main()
