import re
from dataclasses import replace
from itertools import combinations_with_replacement
from textwrap import dedent

import pytest
from references import HEALER, MAGE, WARRIOR, each_reference_fight
from stories import events, start, walk

from sixside._engine.game.automatic_gm import ScenePart
from sixside._engine.game.commands.gm.fights import Squad
from sixside._engine.game.commands.gm.story import Cue
from sixside._engine.game.commands.table.party import SetGm
from sixside._engine.rules.effects import Effect, Status
from sixside._engine.rules.events import FightBegan
from sixside._engine.rules.items import Item
from sixside._engine.rules.world import World
from sixside._odds.balance import Balancer
from sixside._odds.classes import advice, class_report
from sixside._odds.forecasts import match_live
from sixside._odds.verdicts import Threat, reason
from sixside._storage.files.rule_files import table_from
from sixside.game import ready_made_heroes
from sixside.lab import bestiary, forecast
from sixside.rules import BadInput, HeroClass, Rules, Spell

KNOWN, FOUR = bestiary(), tuple(ready_made_heroes())


def foes(names):
    return [KNOWN[name] for name in names.split()]


@each_reference_fight
def test_both_methods_agree_with_the_reference(rules, heroes, enemies, win, knockout, rounds, hp_lost):
    sides = heroes, foes(enemies), Rules.named(rules)
    exact, simulated = (forecast(*sides, tactics="attack", fights=fights) for fights in (None, 200_000))
    assert (exact.method, exact.margin, simulated.method) == ("exact", 0, "simulated")
    assert (exact.win, exact.knockout, exact.rounds, exact.hp_lost) == pytest.approx(
        (win, knockout, rounds, hp_lost), abs=1e-9
    )
    assert 0 < simulated.margin < 0.003
    assert (simulated.win, simulated.knockout) == pytest.approx((win, knockout), abs=0.004)
    assert (simulated.rounds, simulated.hp_lost) == pytest.approx((rounds, hp_lost), abs=0.03)
    for spread in (exact.rounds_spread, exact.hp_spread, simulated.rounds_spread, simulated.hp_spread):
        assert sum(spread.values()) == pytest.approx(1)


@pytest.mark.parametrize("rules", ["d6", "2d6"])
def test_the_sturdiest_hero_against_any_three_of_the_books_enemies_is_solved_exactly(rules):
    hero = replace(HEALER, hp=15, max_hp=15)
    for names in combinations_with_replacement(("goblin", "orc", "sorcerer"), 3):
        assert forecast([hero], foes(" ".join(names)), Rules.named(rules), tactics="attack").method == "exact"


def test_a_close_fight_is_simulated_to_half_a_point_and_a_seed_repeats_it():
    first, again, other = (forecast(FOUR, foes("orc " * 7 + "goblin"), seed=seed) for seed in (1, 1, 2))
    assert 0.2 < first.win < 0.8
    assert first.margin <= 0.005
    assert first == again != other


def test_a_wounded_hero_is_the_likeliest_to_fall_and_smart_tactics_help():
    party = [replace(hero, hp=3) if hero.name == "Wren" else hero for hero in FOUR]
    smart, plain = (forecast(party, foes("orc " * 7), tactics=tactics) for tactics in ("smart", "attack"))
    assert max(smart.knockouts, key=smart.knockouts.get) == "Wren"
    assert smart.knockout >= smart.knockouts["Wren"]
    assert smart.hp_lost < plain.hp_lost


@pytest.mark.parametrize("fights", [None, 500])
def test_endless_fights_are_neither_won_nor_lost(fights):
    bands = {"mishap": "-50 or less", "failure": "-49 to 49", "success": "50", "critical": "51+"}
    nobody_hits = Rules(table_from({"dice": 1, "grades": {"standard": bands}}))
    found = forecast([WARRIOR], foes("orc"), nobody_hits, tactics="attack", fights=fights)
    assert (found.verdict, found.win, found.knockout, found.endless) == ("endless", 0, 0, 1)
    assert "cut off after 200 rounds" in found.reason


def test_a_simulation_never_claims_certainty_though_an_exact_answer_may(sixside):
    easy = forecast(FOUR, foes("goblin"), fights=500)
    assert (easy.win, easy.knockout) == (1, 0)
    assert "wins >99% of these fights, a hero is knocked out in <1%" in easy.reason
    assert "wins 100% of these fights, nobody is knocked out" in reason(1, 0, 0.1)
    shown = sixside("odds fight --enemy goblin --fights 500").text
    assert "Win >99%" in shown
    assert not re.search(r"\b(100|0)(\.00)?%", shown)
    assert "wins >99%, a knock-out in <1%" in sixside("balance --enemy goblin --threat trivial").text


@pytest.mark.parametrize("fights", [None, 500])
def test_an_outcome_that_only_special_dice_give_plays_as_a_failure(fights):
    def found(ones):
        rules = Rules(replace(Rules.named("2d6").table, double_ones=ones))
        return forecast([WARRIOR], foes("orc"), rules, tactics="attack", fights=fights)

    assert found("fumble") == found("failure")


def test_a_forecast_names_what_it_left_out():
    scroll = Item("scroll", "scroll of frost", spell=Spell.FREEZE_TOUCH)
    mage = replace(MAGE, talents=(Spell.MYSTIC_SHIELD, Spell.FREEZE_TOUCH), items=(scroll,))
    assert forecast([mage], foes("orc")).left_out == ("Mystic Shield", "scroll of frost")
    assert "Freeze Touch" in forecast([mage], foes("orc"), tactics="attack").left_out


@pytest.mark.parametrize(
    "change", [{"hp": 900, "max_hp": 900}, {"hp": -1}, {"strength": 0}, {"effects": (Effect(Status.POISONED, -1),)}]
)
def test_a_hero_who_would_not_fit_the_kernel_is_refused(change):
    with pytest.raises(BadInput, match="must be from"):
        forecast([replace(WARRIOR, **change)], foes("orc"), fights=10)


def verdict_on(squads, rules):
    return forecast(
        FOUR, [enemy for squad in squads for enemy in squad.enemies(KNOWN.values())], rules, fights=10_000
    ).verdict


@pytest.mark.parametrize(("rules", "threat"), [(Rules(), Threat.FAIR), (Rules.named("2d6"), Threat.DEADLY)])
def test_proposals_have_the_wanted_threat_and_differ(rules, threat):
    found = Balancer(rules, World(FOUR), KNOWN.values(), threat).propose()
    assert [verdict_on(each.squads, rules) for each in found] == [threat] * 4
    assert len({squad.name for each in found for squad in each.squads}) >= 4


def test_a_lone_hero_is_offered_enemies_much_as_the_bestiary_has_them():
    balancer = Balancer(Rules(), World(FOUR[1:2]), KNOWN.values(), Threat.FAIR)
    found = [each.squads for seed in range(3) for each in balancer.propose(seed)]
    usual = {enemy.name: enemy.hp for enemy in KNOWN.values()}
    assert len(found) == 12
    assert len({squad.name for squads in found for squad in squads}) >= 8
    assert all(0.5 <= squad.hp / usual[squad.name] <= 3 for squads in found for squad in squads)


def test_the_first_change_is_the_smallest():
    balancer = Balancer(Rules(), World(FOUR), KNOWN.values(), Threat.FAIR)
    (squad,) = balancer.adjust([Squad("orc", 2)])[0].squads
    assert (verdict_on([squad], Rules()), verdict_on([replace(squad, count=squad.count - 1)], Rules())) == (
        "fair",
        "easy",
    )
    assert [each.change for each in balancer.adjust([squad])] == ["No change is needed."]


def test_the_report_finds_that_arcane_bolt_beats_an_attack_only_under_2d6():
    one_die, two_dice = (class_report(Rules.named(name), HeroClass.MAGE) for name in ("d6", "2d6"))
    assert one_die.talents[0].talent is Spell.ARCANE_BOLT
    assert one_die.talents[0].better_in_light == 0 < two_dice.talents[0].better_in_light
    assert len({each.spread for each in one_die.spreads}) == 31
    assert one_die.spreads[0].spread == (1, 2, 4, 1)
    assert [each.win for each in one_die.spreads] == sorted((each.win for each in one_die.spreads), reverse=True)


def test_the_builders_advice_follows_the_rules():
    assert "Arcane Bolt never beats" in " ".join(advice(Rules(), MAGE))
    assert "Arcane Bolt" not in " ".join(advice(Rules.named("2d6"), MAGE))


def test_the_command_reads_heroes_and_enemies_as_people_type_them(sixside):
    def found(words):
        return sixside(f"odds fight --tactics attack --json {words}").json

    usual = found("--hero warrior:4,2,1,1 --enemy 3xgoblin")
    assert (usual["win"], usual["method"], usual["margin"]) == (pytest.approx(0.7462712924), "exact", 0)
    assert found("--hero Brann --enemy 2xGoblins --enemy gremlin:3,3")["win"] == pytest.approx(usual["win"])
    assert (
        found("--hero Brann@6 --enemy 3xgoblin")["win"]
        < usual["win"]
        < found("--hero Brann --level 3 --enemy 3xgoblin")["win"]
    )
    assert found("--hero Brann --enemy 3xgoblin --fights 300")["fights"] == 300
    assert found("--enemy 2xwolves --enemy 2xbog-witches") == found("--enemy 2xwolf --enemy 2xbog-witch")


def test_a_saved_game_is_forecast_from_where_it_stands(sixside, served):
    served.table(adventure=None, human_gm=True, heroes=["Brann"])
    assert "not in a fight" in sixside("odds fight --game 1").refusal
    served.host.order("SetHp", who="Brann", hp=4)
    assert (
        sixside("odds fight --game 1 --enemy orc --json").json
        == sixside("odds fight --hero brann@4 --enemy orc --json").json
    )


def test_surprise_counts_in_balancing_and_is_refused_once_a_fight_has_begun(sixside, served):
    sides = "--hero Brann --enemy 2xgoblin --tactics attack --json"
    ambush = sixside(f"odds fight {sides} --surprised heroes").json
    (same,) = sixside(f"balance {sides} --surprised heroes --threat {ambush['verdict']}").json["encounters"]
    assert same["forecast"]["hp_lost"] == pytest.approx(ambush["hp_lost"], abs=0.1)
    assert ambush["hp_lost"] > sixside(f"odds fight {sides}").json["hp_lost"] + 0.5

    served.table(adventure=None, human_gm=True, heroes=["Brann"], seed=1)
    served.host.order("BringEnemies", squads=[{"name": "orc"}])
    for command in ("odds fight", "balance"):
        assert "already begun" in sixside(f"{command} --game 1 --surprised heroes").refusal


def test_a_written_fight_is_forecast_before_its_cue_just_as_it_will_begin():
    scenes = """
    gate: {title: Gate, choices: {creep: {do: Creep in, surprised: enemies, go: den}}}
    den:
      title: Den
      fight: {enemies: [2 goblins, orc], leader: orc, lost: {go: gate}, parley: {success: Peace., failure: No.}}
      choices: {out: {do: Out, go: end}}
    """
    waiting = walk(start(dedent(scenes)).submit(SetGm(human=True)), "creep")
    foreseen, (began,) = match_live(waiting._state), events(waiting.submit(Cue(ScenePart.FIGHT)), FightBegan)
    assert (foreseen.foes, foreseen.world.fight.surprised) == (began.foes, "enemies")
    assert foreseen.foes[-1].leader
    assert "this fight's written twists" in foreseen.left_out


def test_a_long_run_shows_progress_apart_from_its_answer(sixside):
    ran = sixside("odds fight --hero Brann --enemy goblin --tactics attack --fights 2000000 --json")
    assert ran.json["fights"] == 2_000_000
    assert "1,002,000 of 2,000,000" in ran.err


def test_balance_and_the_report_from_the_command_line(sixside):
    assert {each["forecast"]["verdict"] for each in sixside("balance --threat hard --json").json["encounters"]} == {
        "hard"
    }
    assert "Orc: 5 instead of 2" in sixside("balance --enemy 2xorc").text
    assert len(sixside("odds classes rogue --csv").out.splitlines()) == 1 + 31 + 5


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("odds fight", "Name an enemy"),
        ("odds fight --enemy gobln", "Goblin"),
        ("odds fight --enemy ogre:9,8", "from 2 to 6"),
        ("odds fight --enemy 20xorc --enemy 5xgoblin", "from 1 to 24"),
        ("odds fight --enemy orc --hero Brann@11", "from 0 to 10"),
        ("odds fight --enemy orc --hero Brann@0", "No hero is standing"),
        ("odds fight --enemy orc --table traveller", "single checks"),
        ("odds fight --enemy orc --tactics brave", "smart"),
        ("balance --threat spicy", "deadly"),
    ],
)
def test_bad_fights_are_refused_with_the_cause(sixside, words, cause):
    assert cause in sixside(words).refusal
