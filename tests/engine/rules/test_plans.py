"""The house rule `enemy_plans`: plans in view, good hits, guards and bosses."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from stories import GOBLIN, ITEMS, Bench, events, healer, mage, rogue, rolled, warrior

from sixside._engine.rules.checks import Check, RollKind, odds_of
from sixside._engine.rules.effects import Status
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.events import Rolled
from sixside._engine.rules.plan_events import PlansMade
from sixside._engine.rules.planning import guards, intents_of
from sixside._engine.rules.plans import STRIKE, Friend, Plan, Stake
from sixside._engine.rules.powers import Proviso, Target, Trigger
from sixside.game import Attack, Cast, Pass, UseItem, load_table
from sixside.rules import Rules

PLANS = Rules.named("d6", enemy_plans="on")
SHOUT = Plan(shows="shouts", target=Target.ALL_ENEMIES, damage=1)
GONG = Stake("gong", 2, Plan(shows="runs for the gong", fills=1), every=1)


def brute(*plans, name="Brute", hp=9, dl=5, **more):
    return Enemy(name.lower(), name, dl, hp, plans=plans, **more)


def planned(bench, name="Brute"):
    return [(each.plan, each.target, each.breaks) for each in intents_of(bench.world, bench[name])]


def attack(rating, dl):
    return Check(rating, RollKind.ATTACK, dl, breaks=True)


@pytest.mark.parametrize(("dl", "faces"), [(3, (3, 4, 5, 6)), (5, (5, 6)), (6, (6,))])
def test_a_good_hit_is_the_dl_plus_four(dl, faces):
    assert odds_of(PLANS, attack(4, dl)).good_faces == faces


@pytest.mark.parametrize(("dl", "chance"), [(3, "21/36"), (5, "10/36"), (6, "6/36")])
def test_on_2d6_a_good_hit_is_a_total_of_eight(dl, chance):
    assert odds_of(Rules.named("2d6", enemy_plans="on"), attack(4, dl)).good == Fraction(chance)


def test_rolling_under_a_good_hit_is_as_likely_and_low():
    rules = Rules.named("d6", enemy_plans="on", attack="roll_under")
    assert [odds_of(rules, attack(4, dl)).good_faces for dl in (3, 5, 6)] == [(1, 2, 3, 4), (1, 2), (1,)]
    assert rolled(replace(rules, house=replace(rules.house, attack_fumble="on")), attack(4, 6), 2).good


@pytest.mark.parametrize(
    "rules", [PLANS, Rules.named("d6", attack="roll_under"), Rules.named("2d6"), Rules(load_table("single-d6"))]
)
def test_whoever_can_hit_has_some_chance_to_break_and_nobody_is_sure(rules):
    for rating, dl in product(range(1, 7), range(2, 7)):
        odds = odds_of(rules, attack(rating, dl))
        assert 0 < odds.good < 1 or not odds.success, (rating, dl)


def test_without_the_house_rule_a_sure_hit_is_not_rolled_and_nobody_plans():
    bench = Bench(warrior()).fight(brute(SHOUT)).do(Attack("Wat", "Brute"))
    assert bench["Brute"].hp == 8
    assert not events(bench, PlansMade)


def test_a_plain_hit_leaves_the_plan_and_a_good_one_costs_the_enemy_its_turn():
    bench = Bench(warrior(), rules=PLANS).fight(brute(SHOUT))
    assert bench.do(Attack("Wat", "Brute"), 4).on()["Wat"].hp == 9
    assert bench.do(Attack("Wat", "Brute"), 5).on()["Wat"].hp == 9
    assert (bench["Brute"].hp, planned(bench)) == (7, [(SHOUT, "", 1)])


def test_a_strike_falls_on_the_hero_named_and_adds_its_damage():
    heavy = Plan(when=Trigger.ATTACK, target=Target.ENEMY, damage=2)
    bench = Bench(warrior(), mage(), rules=PLANS).fight(brute(heavy), faces=[6, 3, 1, 2])
    assert planned(bench) == [(heavy, "Mab", 1)]
    bench.do(Pass("Wat")).on().do(Pass("Mab")).on(3, 1)
    assert (bench["Wat"].hp, bench["Mab"].hp) == (10, 7)


def test_a_strike_meant_for_one_who_is_out_is_shown_going_to_the_next():
    bench = Bench(warrior(), mage(), rules=PLANS).fight(brute(), faces=[6, 5, 1, 2])
    bench.world = bench.world.put(replace(bench["Mab"], hp=0))
    assert planned(bench) == [(STRIKE, "Wat", 1)]


def test_enemies_take_their_plans_in_turn_and_start_at_different_places():
    bench = Bench(warrior(), rules=PLANS).fight(*[brute(STRIKE, SHOUT)] * 2)
    assert [planned(bench, name)[0][0] for name in ("Brute 1", "Brute 2")] == [STRIKE, SHOUT]
    bench.do(Pass("Wat")).on(6)
    assert [planned(bench, name)[0][0] for name in ("Brute 1", "Brute 2")] == [SHOUT, STRIKE]


def test_a_good_hit_with_nothing_to_break_makes_an_opening_for_the_next_hero():
    bench = Bench(warrior(), rogue(), mage(), rules=PLANS).fight(brute(SHOUT), faces=[6, 3, 4, 1])
    bench.do(Attack("Wat", "Brute"), 6).on()
    assert not bench["Roo"].effects
    assert bench.do(Attack("Roo", "Brute"), 6)["Mab"].count(Status.INSPIRED)


def test_a_sure_hit_is_rolled_only_if_a_good_one_would_earn_something():
    last = Bench(warrior(), rules=PLANS).fight(brute(SHOUT, hp=1)).do(Attack("Wat", "Brute"))
    assert last["Brute"].hp == 0
    bench = Bench(warrior(), rogue(), rules=PLANS).fight(
        brute(SHOUT, hp=1), brute(SHOUT, name="Lout"), faces=[6, 3, 1, 1]
    )
    bench.afflict("Roo", Status.INSPIRED)
    assert not events(bench.do(Attack("Wat", "Brute")), Rolled)[-1].result.dice


def test_a_guard_stops_attacks_but_not_a_bolt_until_it_is_broken():
    bench = Bench(mage("Arcane Bolt"), rules=PLANS).fight(brute(SHOUT), brute(Plan(guard=True), name="Lout", dl=3))
    assert "Lout is guarding Brute" in bench.refusal(Attack("Mab", "Brute"))
    assert bench.refusal(Cast("Mab", "Arcane Bolt", "Brute")) is None
    assert guards(bench.do(Attack("Mab", "Lout"), 4).world) == {}


def test_however_many_would_guard_someone_can_always_be_attacked():
    for count in range(1, 7):
        bench = Bench(warrior(), rules=PLANS).fight(*[brute(Plan(guard=True))] * count)
        assert len(guards(bench.world)) == count // 2
        assert set(guards(bench.world)).isdisjoint(guards(bench.world).values())


def test_freezing_stops_a_strong_plan_that_one_good_hit_would_not():
    party = warrior(), rogue(), mage("Freeze Touch")
    bench = Bench(*party, rules=PLANS).fight(brute(replace(SHOUT, strong=True)), faces=[6, 3, 4, 1])
    assert planned(bench.do(Attack("Wat", "Brute"), 6).on())[0][2] == 1
    bench.do(Pass("Roo")).on().do(Cast("Mab", "Freeze Touch", "Brute"), 1).on()
    assert [hero.hp for hero in bench.world.heroes] == [10, 10, 10]


def test_a_doused_light_returns_when_the_douser_falls_or_someone_makes_one():
    def doused(hero):
        foes = brute(Plan(shows="blows", douse=True), SHOUT, hp=1), brute(SHOUT, name="Lout")
        return Bench(hero, rules=PLANS).fight(*foes).do(Pass("Wat")).on()

    assert doused(warrior()).world.dark
    assert not doused(warrior()).do(Attack("Wat", "Brute"), 2, 2).world.dark
    assert not doused(warrior(items=(ITEMS["torch"],))).do(UseItem("Wat", "torch")).world.dark


def test_tricks_fill_the_stake_and_stop_once_it_is_lost():
    bench = Bench(warrior(), rules=PLANS).fight(brute(SHOUT), stake=GONG)
    bench.do(Attack("Wat", "Brute"), 6).on()
    assert bench.world.fight.stake.filled == 0
    bench.do(Pass("Wat")).on().do(Pass("Wat")).on()
    assert bench.world.fight.stake.lost
    assert planned(bench) == [(SHOUT, "", 1)]


def test_by_the_book_a_fight_has_no_stake():
    assert Bench(warrior()).fight(GOBLIN, stake=GONG).world.fight.stake is None


def test_a_wounded_enemy_changes_to_the_plans_that_wait_for_that():
    rage = replace(SHOUT, damage=2, only_if=Proviso.WOUNDED)
    bench = Bench(warrior(), rules=PLANS).fight(brute(SHOUT, rage, hp=4))
    assert planned(bench.do(Attack("Wat", "Brute"), 1).on())[0][0] == SHOUT
    assert planned(bench.do(Attack("Wat", "Brute"), 1).on())[0][0] == rage
    assert [event.changed for event in events(bench, PlansMade)] == [False, False, True]


@pytest.mark.parametrize(("size", "level"), list(product(range(1, 7), (1, 2, 5))))
def test_a_boss_that_has_not_acted_has_more_plans_than_the_party_can_stop(size, level):
    party = [mage("Freeze Touch", f"Mab {n}", level=level) for n in range(size)]
    might = size + (size // 2 if level > 1 else 0)
    picks = [1] * ((might + 1) // 3 + 1) * (size > 1)
    bench = Bench(*party, rules=PLANS).fight(brute(SHOUT, boss=True), faces=[6] * size + [1] + picks)
    breaks = [each[2] for each in planned(bench)]
    assert sum(breaks) > size >= max(breaks)
    assert "cannot be frozen until it has acted" in bench.refusal(Cast("Mab 0", "Freeze Touch", "Brute"))


def test_a_boss_can_be_stopped_but_not_twice_running():
    bench = Bench(warrior(), rules=PLANS).fight(brute(SHOUT, boss=True))
    assert len(planned(bench.do(Pass("Wat")).on(6))) == 1
    assert len(planned(bench.do(Attack("Wat", "Brute"), 6).on())) == 2
    assert bench["Wat"].hp == 9


def test_a_friend_acts_as_each_round_begins_from_the_one_they_join_in():
    friend = Friend("Midge", (Plan(shows="bites", target=Target.WEAKEST_ENEMY, damage=2),), joins=2)
    bench = Bench(healer(), rules=PLANS).fight(brute(SHOUT), friends=[friend])
    assert bench["Brute"].hp == 9
    assert bench.do(Pass("Hal")).on()["Brute"].hp == 7


def test_every_enemy_in_the_book_has_plans_that_no_other_has():
    lists = [enemy.plans for enemy in PLANS.pack.enemies.values()]
    assert all(lists)
    assert len(set(lists)) == len(lists)
