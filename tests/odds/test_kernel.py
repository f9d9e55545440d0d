"""The kernel against the real engine: given the same luck, they must play the same fights."""

import json
import random
from dataclasses import replace
from itertools import accumulate

import pytest
from generated_packs import KEYS, SCHEMA, any_pack, any_pack_data
from stories import CAVES

from sixside._engine.rules.checks import Result, odds_of
from sixside._engine.rules.dice import ScriptedDice, SeededDice
from sixside._engine.rules.effects import Effect, Status
from sixside._engine.rules.enemies import Enemy, Habit
from sixside._engine.rules.fight import begin_fight, verdict_of
from sixside._engine.rules.items import Item
from sixside._engine.rules.packs import book
from sixside._engine.rules.play import Play
from sixside._engine.rules.tables import USUAL_OUTCOMES
from sixside._engine.rules.world import Side, World
from sixside._odds.engine_fights import fight_out, step
from sixside._odds.exact import solve
from sixside._odds.forecasts import Tactics, match
from sixside._odds.kernel.luck import draw
from sixside._odds.matchup import arrays_of
from sixside._odds.simulation import simulate
from sixside.game import load_table
from sixside.rules import HouseRules, Rules, make_hero, roll_check

ITEMS = [
    *CAVES.items.values(),
    Item("elixir", "elixir", heals=2, cures=True),
    Item("frost-bomb", "frost bomb", damage=2, inflicts=Status.FROZEN),
    Item("stink-bomb", "stink bomb", damage=3, inflicts=Status.RATTLED),
]
HOUSE = {
    None: {"advantage": "always_lower", "attack": "roll_under", "attack_fumble": "on"},
    "2d6": {"double_ones": "mishap", "double_sixes": "repeat", "modifier_cap": "2"},
    "single-d6": {"modifier_cap": "3"},
}


class SameLuck(Play):
    """The engine, rolling whichever faces give the outcome that the kernel's draw stands for."""

    def __init__(self, rules, world, key):
        super().__init__(rules, world, None)
        self.key, self.names = key, [each.name for each in world.combatants]

    def dice(self, roller, attempt=None):
        fight = self.world.fight
        turn = fight.round * 32 + self.names.index(fight.turn) if fight.acting else self.names.index(roller)
        bits = draw(self.key, turn)
        if attempt is None:
            return type("Pick", (), {"roll": lambda _, count, sides=6: (1 + ((bits & 0xFFFFFFFF) * sides >> 32),)})()
        chances = odds_of(self.rules, attempt.check).outcomes
        limits = accumulate(chances.get(name, 0) for name in USUAL_OUTCOMES)
        wanted = USUAL_OUTCOMES[sum((bits >> 32 & 0xFFFFFFFF) >= round(limit * 2**32) for limit in limits)]
        search = SeededDice(0)
        rolls = iter(lambda: roll_check(self.rules, attempt.check, search), None)
        found: Result = next(result for result in rolls if result.outcome == wanted)
        return ScriptedDice(found.dice)


def engine_tally(matchup, seed, fights):
    plays = (SameLuck(matchup.rules, matchup.world, draw(seed, number)) for number in range(fights))
    return sum(fight_out(play, smart=matchup.smart) for play in plays)


def any_hero(luck, name, names, pack):
    own = [each for each in pack.classes if each not in book().classes]
    kind = pack.classes[luck.choice([*pack.classes, *own * 6])]
    hero = make_hero(name, kind.name, luck.choice([*pack.spreads, *[pack.usual_spread(kind)] * 20]), pack=pack)
    effects = [Effect(status, luck.choice((1, 2))) for status in luck.sample(list(Status), luck.choice((0, 0, 1, 2)))]
    effects = [replace(e, caster=luck.choice(["", *names])) if e.status is Status.SHIELDED else e for e in effects]
    talents = tuple(luck.sample(list(kind.talents), luck.randint(1, len(kind.talents))))
    items = tuple(luck.choices(list(pack.items.values())[-6:] if own else ITEMS, k=luck.randrange(4)))
    return replace(hero, talents=talents, items=items, effects=tuple(effects), hp=luck.randint(1, hero.hp))


def any_enemy(luck, number):
    inflicts = luck.choice([*[None] * 8, *Status, Status.PARALYSED, Status.POISONED])
    numbers = luck.randint(2, 6), luck.randint(1, 8), "", luck.randint(0, 4), luck.choice((1, 1, 2))
    return Enemy(f"e{number}", f"E{number}", *numbers, inflicts, luck.choice(list(Habit)), luck.random() < 0.2)


def any_fight(seed, pack=None):
    """One in three is caught partway through, and some of those have reinforcements on the way. One in ten is plain."""
    luck = random.Random(seed)
    table = luck.choice(list(HOUSE))
    settings = {
        name: value for name, value in {**HOUSE[table], "enemy_attack": "hero_dodges"}.items() if luck.random() < 0.4
    }
    rules, names = Rules(table and load_table(table), HouseRules().set(settings)), "ABCDEF"[: luck.randint(1, 6)]
    world = World(tuple(any_hero(luck, name, names, pack or book()) for name in names), unlit=luck.random() < 0.3)
    enemies = [any_enemy(luck, number) for number in range(luck.choice((1, 1, 2, 3, 4, 5)))]
    if pack:
        enemies = [luck.choice([enemy, *list(pack.enemies.values())[-3:]]) for enemy in enemies]
    if seed % 10 == 0:
        world = replace(world, heroes=tuple(replace(hero, effects=(), items=(), talents=()) for hero in world.heroes))
        enemies = [replace(enemy, inflicts=None) for enemy in enemies]
    play = Play(rules, world, SeededDice(seed))
    begin_fight(play, enemies, luck.choice([None, None, *Side]), luck.choice([None, "e0"]))
    for _ in range(luck.randrange(30) if seed % 3 == 0 else 0):
        before = play.world
        step(play)
        if verdict_of(play.world):
            play.world = before
    more = [any_enemy(luck, 9)] * (seed % 6 == 0 and not play.world.fight.acting)
    return match(rules, play.world, more, Tactics.ATTACK if seed % 5 == 0 else Tactics.SMART)


@pytest.mark.parametrize("seeds", [range(start, start + 60) for start in range(0, 360, 60)], ids=str)
def test_the_kernel_plays_the_same_fights_as_the_engine(seeds):
    for seed in seeds:
        matchup = any_fight(seed)
        assert simulate(arrays_of(matchup), seed, 0, 3).tolist() == engine_tally(matchup, seed, 3).tolist(), seed


PACK_SEEDS = range(60)


@pytest.mark.parametrize("seeds", [PACK_SEEDS[start::4] for start in range(4)], ids=str)
def test_and_does_so_with_any_pack_that_the_schema_allows(seeds):
    for seed in seeds:
        pack = any_pack(seed)
        for number in range(4 * seed, 4 * seed + 4):
            matchup = any_fight(number, pack)
            assert simulate(arrays_of(matchup), 1, 0, 2).tolist() == engine_tally(matchup, 1, 2).tolist(), number


def test_those_packs_use_every_key_and_word_of_a_power():
    text = json.dumps([any_pack_data(seed) for seed in PACK_SEEDS])
    words = [word for name in ("Trigger", "Target", "Proviso", "Status", "Boon") for word in SCHEMA[name]["enum"]]
    assert [word for word in (*KEYS, *words) if f'"{word}"' not in text] == []


def test_the_exact_solver_agrees_with_the_kernel():
    solved = [
        (arrays, tally)
        for seed in range(0, 1500, 10)
        if (tally := solve(arrays := arrays_of(any_fight(seed)))) is not None
    ]
    assert len(solved) > 30
    for arrays, tally in solved:
        assert simulate(arrays, 0, 0, 100_000) / 100_000 == pytest.approx(tally, abs=0.008)


def test_a_seed_gives_the_same_tally_on_any_number_of_cores():
    arrays = arrays_of(any_fight(1))
    one, three, other = (
        simulate(arrays, seed, 0, 3000, threads).tolist() for seed, threads in ((1, 1), (1, 3), (2, 3))
    )
    assert one == three != other
