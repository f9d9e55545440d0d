"""The kernel against the real engine: given the same luck, they must play the same fights."""

import json
import random
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import accumulate

import pytest
from generated_packs import KEYS, PLAN_KEYS, SCHEMA, any_friend, any_pack, any_pack_data, any_stake
from stories import CAVES

from sixside._engine.rules.dice import ScriptedDice, SeededDice, every_roll
from sixside._engine.rules.effects import Effect, Status
from sixside._engine.rules.enemies import Enemy, Habit
from sixside._engine.rules.fight import begin_fight, verdict_of
from sixside._engine.rules.items import Item
from sixside._engine.rules.packs import book
from sixside._engine.rules.plan_events import PlansMade
from sixside._engine.rules.planning import scheme_of
from sixside._engine.rules.play import Play
from sixside._engine.rules.tables import USUAL_OUTCOMES
from sixside._engine.rules.world import Side, World
from sixside._odds import layout as at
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


@cache
def stretches(rules, check):
    """Where each kind of result ends among the 32-bit draws, and faces that give it. Good hits lie together."""
    chances, faces = {}, {}
    for result, chance in every_roll(lambda dice: roll_check(rules, check, dice)):
        place = USUAL_OUTCOMES.index(result.outcome), result.good != (result.outcome == "critical")
        chances[place], faces[place] = chances.get(place, Fraction(0)) + chance, result.dice
    limits = accumulate(chances[place] for place in sorted(chances))
    return [(round(limit * 2**32), faces[place]) for limit, place in zip(limits, sorted(chances), strict=True)]


class Pick:
    def __init__(self, bits):
        self.bits = bits

    def roll(self, count, sides=6):
        return (1 + ((self.bits & 0xFFFFFFFF) * sides >> 32),)


class SameLuck(Play):
    """The engine, rolling whichever faces give the result that the kernel's draw stands for."""

    def __init__(self, rules, world, key):
        super().__init__(rules, world, None)
        self.key, self.names, self.picks = key, [each.name for each in world.combatants], 0

    def emit(self, event):
        self.picks *= not isinstance(event, PlansMade)
        super().emit(event)

    def dice(self, roller, attempt=None):
        fight, who = self.world.fight, self.names.index(roller)
        if roller not in fight.initiative:
            return Pick(draw(self.key, who))
        if not fight.acting:
            turns, self.picks = scheme_of(self.world, self.world.who(roller)).turns, self.picks + 1
            return Pick(draw(self.key, self.picks - 1 - at.MOST_INTENTS * (32 * turns + who + 1)))
        bits = draw(self.key, fight.round * 32 + self.names.index(fight.turn))
        if scheme := fight.schemes.get(fight.turn):
            bits = draw(bits, len(scheme.intents))
        if attempt is None:
            return Pick(bits)
        luck = bits >> 32 & 0xFFFFFFFF
        return ScriptedDice(next(faces for limit, faces in stretches(self.rules, attempt.check) if luck < limit))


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


PLANNED = {
    "d6": Rules.named("d6", enemy_plans="on"),
    "2d6": Rules.named("2d6", enemy_plans="on"),
    "roll_under": Rules.named("d6", enemy_plans="on", attack="roll_under", attack_fumble="on"),
    "hero_dodges": Rules.named("d6", enemy_plans="on", enemy_attack="hero_dodges"),
    "2d6 hero_dodges": Rules.named("2d6", enemy_plans="on", enemy_attack="hero_dodges"),
    # Here a critical need not be a good hit.
    "single-d6": Rules(load_table("single-d6"), HouseRules(enemy_plans="on")),
}
GLOWSTONE, TORCH = (book().items[name] for name in ("glowstone", "torch"))


def any_planned_fight(seed, rules, pack):
    """Half have a stake and a third have friends. Half are caught partway through, often in the middle of a turn."""
    luck = random.Random(seed)
    names = "ABCDEF"[: luck.randint(1, 6)]
    heroes = [replace(any_hero(luck, name, names, pack), level=luck.randint(1, 2)) for name in names]
    heroes[0] = replace(heroes[0], items=(*heroes[0].items, *luck.choice([[GLOWSTONE], [TORCH], *[[]] * 6])))
    kinds = list(pack.enemies.values())[0 if pack == book() else -4 :]
    enemies = luck.choices(luck.sample(kinds, 3), k=luck.choice((1, 2, 3, 4, 5)))
    stake = any_stake(luck, enemies) if luck.random() < 0.5 else None
    friends = [any_friend(luck) for _ in range(luck.choice((0, 0, 0, 0, 1, 2)))]
    world = World(tuple(heroes), unlit=luck.random() < 0.3, lit_until=luck.choice((0, 0, 2)))
    play = Play(rules, world, SeededDice(seed))
    begin_fight(
        play, enemies, luck.choice([None, None, *Side]), luck.choice([None, None, enemies[0].id]), stake, friends
    )
    for _ in range(luck.randrange(60) if seed % 2 else 0):
        before = play.world
        if not verdict_of(before):
            step(play)
        if verdict_of(play.world) or not play.world.standing_heroes:
            play.world = before
    more = [luck.choice(kinds)] * (luck.random() < 0.2)
    return play.world.standing_heroes and match(rules, play.world, more, Tactics.SMART if seed % 5 else Tactics.ATTACK)


def assert_the_same_fights(matchup, seed, fights):
    assert simulate(arrays_of(matchup), seed, 0, fights).tolist() == engine_tally(matchup, seed, fights).tolist(), seed


@pytest.mark.parametrize("seeds", [range(start, start + 60) for start in range(0, 360, 60)], ids=str)
def test_the_kernel_plays_the_same_fights_as_the_engine(seeds):
    for seed in seeds:
        assert_the_same_fights(any_fight(seed), seed, 3)


PACK_SEEDS = range(60)


@pytest.mark.parametrize("seeds", [PACK_SEEDS[start::4] for start in range(4)], ids=str)
def test_and_does_so_with_any_pack_that_the_schema_allows(seeds):
    for seed in seeds:
        pack = any_pack(seed)
        for number in range(4 * seed, 4 * seed + 4):
            assert_the_same_fights(any_fight(number, pack), number, 2)


@pytest.mark.parametrize("name", PLANNED)
def test_and_does_so_with_plans_stakes_and_friends(name):
    packs = [book(), *map(any_pack, PACK_SEEDS[list(PLANNED).index(name) :: len(PLANNED)])]
    for seed in range(first := 60 * list(PLANNED).index(name), first + 60):
        if matchup := any_planned_fight(seed, PLANNED[name], packs[seed % 11 * (seed % 3 > 0)]):
            assert_the_same_fights(matchup, seed, 2)


def test_friends_fight_with_plans_off_too():
    for seed in range(40):
        if matchup := any_planned_fight(seed, Rules(), book()):
            assert_the_same_fights(matchup, seed, 1)


def test_those_packs_use_every_key_and_word_of_a_power():
    text = json.dumps([any_pack_data(seed) for seed in PACK_SEEDS])
    words = [word for name in ("Trigger", "Target", "Proviso", "Status", "Boon") for word in SCHEMA[name]["enum"]]
    assert [word for word in (*KEYS, *words) if f'"{word}"' not in text] == []
    plans = [plan for seed in PACK_SEEDS for it in any_pack_data(seed)["enemies"].values() for plan in it["plans"]]
    assert PLAN_KEYS.keys() - {key for plan in plans for key in plan} == set()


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
