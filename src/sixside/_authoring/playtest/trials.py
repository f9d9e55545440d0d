"""Which party plays each run, under which rules, and playing many runs at once."""

import os
import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from multiprocessing import Pool

from sixside._engine.adventure.model import Adventure
from sixside._engine.game.bots import play_out_by
from sixside._engine.game.game import Game, new_game
from sixside._engine.game.tactics import Tactic, attack_weakest, fight_action
from sixside._engine.rules.errors import require_range
from sixside._engine.rules.heroes import Deed, Hero, ready_made_heroes
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import listing
from sixside._engine.rules.packs import Pack, book
from sixside._engine.rules.tables import ACTION_RESULT_TABLE
from sixside._odds.parties import party_of_size

from .runs import Run, run_of

MAX_RUNS = 100_000
USUAL_RUNS = 840
BOTH_RULES = (Rules(), Rules(ACTION_RESULT_TABLE))
TACTICS: dict[str, Tactic] = {"smart": fight_action, "attack": attack_weakest}
# Fewer runs than this for each process are over before it could start.
_RUNS_A_PROCESS = 20


@dataclass(frozen=True)
class Party:
    """The `main` party is the one whose danger is judged, so it plays three times as often."""

    name: str
    heroes: tuple[Hero, ...]
    main: bool = False


def party_of(heroes: Sequence[Hero], *, main: bool = False) -> Party:
    return Party(listing([hero.name for hero in heroes]), tuple(heroes), main)


def usual_parties(pack: Pack) -> tuple[Party, ...]:
    """Four ready-made heroes, each pair of them, and six. Each plays alone too, as do the rest of a pack's own."""
    four, six = party_of_size(pack, 4), party_of_size(pack, 6)
    others = [hero for hero in ready_made_heroes(pack)[4:] if hero.hero_class not in book().classes]
    few = [*([hero] for hero in (*four, *others)), *combinations(four, 2)]
    return (Party("The four", four, main=True), *map(party_of, few), Party("Six", six))


@dataclass(frozen=True)
class Trials:
    """A run's seed picks its party and its rules too, so the seed alone replays it. Every hero has done `deeds`."""

    adventure: Adventure
    parties: tuple[Party, ...]
    rule_sets: tuple[Rules, ...] = BOTH_RULES
    deeds: tuple[Deed, ...] = ()
    tactic: Tactic = field(default=fight_action)

    def setting(self, seed: int) -> tuple[Party, Rules]:
        rota = [*self.parties, *(party for party in self.parties * 2 if party.main)]
        turn, rules = divmod(seed % MAX_RUNS, len(self.rule_sets))
        return rota[turn % len(rota)], self.rule_sets[rules]

    def game(self, seed: int) -> Game:
        party, rules = self.setting(seed)
        heroes = [replace(hero, deeds=tuple(dict.fromkeys((*hero.deeds, *self.deeds)))) for hero in party.heroes]
        game = new_game(self.adventure, heroes, rules, seed=seed, bots=[hero.name for hero in heroes])
        return play_out_by(game, self.tactic)

    def run(self, seed: int) -> Run:
        return run_of(self.game(seed), self.setting(seed)[0].name)

    def runs(self, count: int = USUAL_RUNS, seed: int = 0, cores: int | None = None) -> Iterator[Run]:
        """In order, and the same on any number of cores."""
        require_range("The number of runs", count, 1, MAX_RUNS)
        require_range("A playtest's seed", seed, -(10**30), 10**30)
        for rules in self.rule_sets:
            rules.require_playable()
        seeds = range(seed * MAX_RUNS, seed * MAX_RUNS + count)
        if (processes := min(cores or os.cpu_count() or 1, count // _RUNS_A_PROCESS)) < 2:
            yield from map(self.run, seeds)
            return
        with Pool(processes, _settle_in, (self,)) as pool:
            yield from pool.imap(_run, seeds, chunksize=7)


_trials: Trials


def _settle_in(trials: Trials) -> None:
    """Each process is sent the adventure once. Ctrl-C is its parent's to answer."""
    global _trials
    _trials = trials
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run(seed: int) -> Run:
    return _trials.run(seed)
