"""The four adventures that come with Sixside. `bench/playtests.py` holds them to the marks with many more runs."""

from pathlib import Path

import pytest

from sixside._authoring.lint import Findings, lint
from sixside._authoring.playtest.report import report_on
from sixside._authoring.playtest.trials import Trials, usual_parties
from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.adventure.conditions import facts_in, parse_condition
from sixside._engine.rules.packs import book
from sixside._storage.files.content import CAMPAIGN, adventure_files
from sixside.game import SetControl, load_adventure, new_game, play_out, ready_made_heroes
from sixside.rules import Rules

ADVENTURES = {name: load_adventure(name) for name in CAMPAIGN}
each_adventure = pytest.mark.parametrize("name", CAMPAIGN)


def outcomes(adventure):
    return [outcome for scene in adventure.scenes.values() for _, outcome, _ in outcomes_in(scene)]


@each_adventure
def test_it_lints_clean(name):
    assert lint(Path(adventure_files()[name]).read_text(encoding="utf-8")) == Findings([], [], True, True)


@each_adventure
def test_it_is_whole(name):
    adventure = ADVENTURES[name]
    scenes = adventure.scenes.values()
    assert (adventure.level, len(scenes) >= 20) == (CAMPAIGN.index(name) + 1, True)
    assert sum(bool(scene.ending) for scene in scenes) >= 3
    assert all(scene.notes for scene in scenes)
    assert any(scene.puzzle for scene in scenes)
    assert all(len(choice.label) <= 50 for scene in scenes for choice in scene.choices.values())


@each_adventure
def test_every_party_finishes_and_most_runs_win_in_short_fights(name):
    trials = Trials(ADVENTURES[name], usual_parties(book()))
    report = report_on(trials, list(trials.runs(112, cores=1)))
    assert (report.stuck, report.victory_rate > 0.8) == (0, True)
    assert all(fight.rounds <= 8 for fight in report.fights)
    assert all(each.knockout_rate > 0 for each in report.parties if each.party == "The four")


def test_what_is_done_earlier_changes_what_happens_later():
    done = {}
    for adventure in ADVENTURES.values():
        gates = [o.when for o in outcomes(adventure) if o.when]
        asked = {fact.name for when in gates for fact in facts_in(parse_condition(when)) if fact.verb == "did"}
        assert asked >= done.keys()
        assert all(adventure.deeds[deed] == about for deed, about in done.items())
        done |= {deed: adventure.deeds[deed] for outcome in outcomes(adventure) for deed in outcome.remember}
    assert len(done) >= 15


@pytest.mark.parametrize("rules", ["d6", "2d6"])
def test_the_same_heroes_go_through_all_four_to_level_five(home, rules):
    names = [hero.name for hero in ready_made_heroes()]
    hand_over = SetControl(names[0], bot=True)
    for level, adventure in enumerate(ADVENTURES.values(), 1):
        party = home.party(names)
        assert {hero.level + hero.levels_due for hero in party} == {level}
        setup = {"adventure": adventure, "heroes": party, "rules": Rules.named(rules), "bots": names[1:]}
        games = {seed: play_out(new_game(**setup, seed=seed)) for seed in range(6)}
        lucky = next(seed for seed, game in games.items() if play_out(game.submit(hand_over)).ending.victory)
        home.start(**setup, seed=lucky).submit(hand_over)
    heroes = home.party(names)
    assert {hero.level + hero.levels_due for hero in heroes} == {5}
    assert all(len(hero.deeds) >= 4 and not any(item.quest for item in hero.items) for hero in heroes)


def test_the_bestiary_differs_in_behaviour_and_there_are_magical_items():
    compendium = book()
    enemies = compendium.enemies.values()
    assert len({(e.dl, e.hp, e.damage, e.inflicts, e.habit, e.coward) for e in enemies}) == len(enemies) >= 20
    assert {enemy.inflicts for enemy in enemies} >= {"poisoned", "paralysed"}
    assert {enemy.habit for enemy in enemies} == {"random", "weakest", "strongest", "casters"}
    assert any(enemy.coward for enemy in enemies)
    assert sum(item.about.startswith("Magical") for item in compendium.items.values()) >= 15
