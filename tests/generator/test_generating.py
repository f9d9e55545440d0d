import re
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sixside._authoring.generator import THEMES, Length, Order, Shape, generate
from sixside._authoring.generator.dealing import dealt
from sixside._authoring.generator.maps import Kind, draw
from sixside._authoring.generator.stock import stock
from sixside._authoring.lint import lint
from sixside._engine.game.bots import play_out
from sixside._engine.game.game import new_game
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import make_hero, ready_made_heroes
from sixside._engine.rules.house import Rules
from sixside._odds.forecasts import forecast
from sixside._storage.files.content import read_adventure

FOUR = ready_made_heroes()
BOTH_RULES = (Rules(), Rules.named("2d6"))
HEROES = st.sampled_from([*FOUR, make_hero("Pip", "warrior", [2, 2, 2, 2]), make_hero("Odo", "mage", [1, 1, 3, 3])])


@st.composite
def parties(draw):
    level, heroes = draw(st.sampled_from([1, 1, 2, 3, 5, 20])), draw(st.lists(HEROES, min_size=1, max_size=6))
    return [replace(hero, name=f"{hero.name} {at}", levels_due=level - 1) for at, hero in enumerate(heroes)]


# Shrinking a failure would take minutes, and one seed is no simpler than another.
@pytest.mark.parametrize("shape", Shape)
@settings(derandomize=True, database=None, deadline=None, max_examples=2, phases=[Phase.generate])
@given(st.integers(), st.sampled_from(Length), st.sampled_from([None, *THEMES]), parties())
def test_any_adventure_lints_clean_and_bots_can_win_it(shape, seed, length, theme, party):
    text = generate(seed, length, theme, party, shape)
    found = lint(text, "generated")
    assert (found.errors, found.warnings) == ([], [])
    adventure, names = read_adventure(text), [hero.name for hero in party]
    for rules in (*BOTH_RULES, Rules.named("d6", enemy_plans="on"), Rules.named("2d6", enemy_plans="on")):
        endings = (play_out(new_game(adventure, party, rules, seed=run, bots=names)).ending for run in range(6))
        # A stuck game has no ending, and fails here too.
        assert any(ending.victory for ending in endings)


def test_every_piece_of_a_delve_gets_used_and_makes_a_sound_file(unbalanced):
    scenes, titles = set(), set()
    for theme in THEMES:
        for seed in range(20):
            text = generate(seed, Length.LONG, theme, FOUR, Shape.DELVE)
            assert "$" not in text
            assert max(map(len, text.splitlines())) <= 120
            adventure = read_adventure(text)
            scenes |= set(adventure.scenes)
            titles.add(adventure.scenes["opening"].title)
    folders = [stock("common"), *(stock(f"themes/{theme}") for theme in THEMES)]
    written = Counter(name for folder in folders for kind in Kind for name in folder.get(kind, ()))
    assert set(written) - scenes == set()
    assert max(written.values()) == 1, "two pieces with one id would overwrite each other's scenes"
    assert titles == {plot["hook_title"] for plot in stock("plots").values()}


def test_a_side_trip_comes_back(unbalanced):
    scenes = read_adventure(generate(1, Length.LONG, None, FOUR, Shape.DELVE)).scenes
    trips = [(name, c.go) for name, scene in scenes.items() for c in scene.choices.values() if "side trip" in c.label]
    assert len(trips) >= 3
    for start, side in trips:
        assert {choice.go for choice in scenes[side].choices.values()} - {None} == {start}


def phrases(text):
    """Every run of five words that players hear on entering a scene."""
    told = [part.text for scene in read_adventure(text).scenes.values() for part in scene.text]
    words = re.findall(r"\w+", " ".join(told).lower())
    return {tuple(words[at : at + 5]) for at in range(len(words) - 4)}


@pytest.mark.parametrize(("theme", "most_shared"), [(None, 0.2), ("mine", 0.35)])
def test_ten_delves_in_a_row_do_not_read_alike(unbalanced, theme, most_shared):
    texts = [generate(seed, Length.MEDIUM, theme, FOUR, Shape.DELVE) for seed in range(95, 105)]
    assert len({read_adventure(text).enemies["villain"].about for text in texts}) == 10
    for one, other in combinations(map(phrases, texts), 2):
        assert len(one & other) / min(len(one), len(other)) < most_shared


@given(st.integers(2, 20), st.integers())
@settings(derandomize=True, database=None, deadline=None)
def test_a_pool_is_nearly_used_up_before_anything_leads_again(size, first):
    hands = [dealt("pool", range(size), turn) for turn in range(first, first + max(2, size - 1))]
    assert len({hand[0] for hand in hands}) == len(hands)
    assert sorted(hands[0]) == list(range(size))


@pytest.mark.parametrize("length", Length)
def test_every_map_branches_and_has_something_of_each_kind(length):
    for seed in range(50):
        rooms = draw(length, Random(seed))
        assert {Kind.FIGHT, Kind.TRAP, Kind.PUZZLE, Kind.FOLK, Kind.STUDY} <= {room.kind for room in rooms}
        assert any(len(room.exits) > 1 for room in rooms)


def test_the_same_inputs_give_the_same_file_and_the_party_changes_only_numbers():
    four, alone = generate(3, Length.SHORT, "coast", FOUR), generate(3, Length.SHORT, "coast", FOUR[1:2])
    assert generate(3, Length.SHORT, "Coast", FOUR) == four
    assert phrases(alone) == phrases(four)


@pytest.mark.parametrize("rules", BOTH_RULES, ids=["d6", "2d6"])
@pytest.mark.parametrize("size", [1, 4])
def test_a_fight_on_the_way_costs_something_and_is_seldom_lost(rules, size):
    adventure = read_adventure(generate(3, Length.SHORT, "coast", FOUR[:size], Shape.DELVE))
    group = next(scene.fight for scene in adventure.scenes.values() if scene.fight).enemies[0]

    def number(name):
        by_size = (rules.table and getattr(group.on_a_table, name, ())) or getattr(group, name) or (1,)
        return by_size[:size][-1]

    foes = [replace(adventure.enemies[group.enemy], dl=number("dl"), hp=number("hp"))] * number("count")
    ahead = forecast(FOUR[:size], foes, rules, fights=2_000)
    assert ahead.win > 0.95
    assert 0.5 * size < ahead.hp_lost < 3.5 * size


# The second has one of the book's enemies, with powers and plans, and the file must hold a changed copy.
@pytest.mark.parametrize(("seed", "shape"), [(3, Shape.MYSTERY), (17, Shape.DELVE)])
def test_seasoned_heroes_meet_enemies_who_hit_harder(unbalanced, seed, shape):
    veterans = [replace(hero, levels_due=5) for hero in FOUR]
    early, late = (read_adventure(generate(seed, Length.SHORT, "coast", party, shape)) for party in (FOUR, veterans))
    assert (early.level, late.level) == (1, 6)
    for group in late.scenes["showdown"].fight.enemies:
        usual = early.enemies[group.enemy]
        assert late.enemies[group.enemy] == replace(usual, damage=usual.damage + 2)


def test_there_must_be_a_party():
    with pytest.raises(BadInput, match="number of heroes"):
        generate(1, Length.SHORT, None, [])


def test_the_seed_picks_every_shape_with_every_theme():
    orders = [Order.of(seed, Length.SHORT, None, FOUR, None) for seed in range(40, 60)]
    assert len({(order.shape, order.theme) for order in orders}) == len(Shape) * len(THEMES)
