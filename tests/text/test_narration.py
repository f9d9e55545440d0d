from fractions import Fraction
from itertools import pairwise

import pytest
from markdown_it import MarkdownIt
from stories import CAVES, D6, TABLE, act, enter, mage, random_games, start, warrior

from sixside._engine.rules.house import HouseRules
from sixside._text.house import HOUSE_RULES
from sixside._text.journal import journal
from sixside._text.lines import Kind
from sixside._text.menus import buttons
from sixside._text.narrator import Narrator
from sixside._text.odds import percent, prospects
from sixside.game import Answer, Attack, Choose, Undo, new_game
from sixside.rules import Check, Edge, RollKind, Rules, odds_of

CLIMB = "wall: {title: Wall, choices: {up: {do: Climb, roll: STR, success: Up., failure: Down., go: end}}}"
BRAWL = "pit: {title: Pit, fight: {enemies: {enemy: orc, hp: 50}, won: {go: end}, lost: {go: end}, fled: {go: end}}}"


def told(game, kind=None):
    return [line for line in Narrator(game).catch_up(game) if kind in (None, line.kind)]


@pytest.mark.parametrize(
    ("rules", "check", "expected"),
    [
        (D6, Check(4), "67% (2/3), needs 1-4"),
        (D6, Check(1), "17% (1/6), needs a 1"),
        (D6, Check(4, edge=Edge.ADVANTAGE), "89% (8/9), needs 1-4 on either die"),
        (D6, Check(4, edge=Edge.DISADVANTAGE), "44% (4/9), needs 1-4 on both dice"),
        (D6, Check(2, RollKind.ATTACK, 5), "67% (2/3), needs 3+"),
        (D6, Check(4, RollKind.ATTACK, 5), "certain"),
        (
            Rules.named(advantage="always_lower"),
            Check(2, RollKind.ATTACK, 5, edge=Edge.ADVANTAGE),
            "44% (4/9), needs 3+ on the lower die",
        ),
        (TABLE, Check(4), "72% (13/18), needs 6+ on 2d6"),
        (TABLE, Check(4, edge=Edge.ADVANTAGE), "89% (193/216), needs 6+ on best 2 of 3"),
    ],
)
def test_a_roll_shows_its_chance_and_the_faces_it_needs(rules, check, expected):
    assert prospects(rules, check, odds_of(rules, check)) == expected


def test_rounding_never_hides_a_risk():
    assert [percent(Fraction(n, 1000)) for n in (0, 1, 125, 999, 1000)] == ["0%", "<1%", "13%", ">99%", "100%"]


def test_a_higher_success_is_told_as_a_better_one():
    games = (act(start(CLIMB, rules=TABLE), Choose("up", "Wat"), *faces) for faces in ((3, 3), (4, 4), (5, 6)))
    verdicts = [told(game, Kind.ROLL)[0].text for game in games]
    assert verdicts == ["Wat only just succeeds.", "Wat succeeds.", "Wat succeeds in style."]


def test_mishaps_vary_and_fit_the_deed():
    def mishaps(hero):
        game = enter(start(BRAWL, hero, rules=TABLE), 6)
        for _ in range(3):
            game = act(game, Attack(hero.name, "Orc"), 1, 1)
        lines = told(game)
        return [after.text for line, after in pairwise(lines) if line.text.startswith(f"{hero.name} attacks")]

    blows, spells = mishaps(warrior(name="Al")), mishaps(mage(name="Al"))
    assert len({*blows, *spells}) == 6
    assert "magic" in spells[0]


def test_each_lesson_is_taught_once_and_only_where_the_author_asks():
    *_, game = random_games(3)
    taught = [line.text for line in told(game, Kind.LESSON)]
    assert len(set(taught)) == len(taught) > 8
    assert "2d6" in taught[0]
    assert "one die" in told(new_game(CAVES, [warrior()], seed=1), Kind.LESSON)[0].text
    assert not told(start(CLIMB), Kind.LESSON)


@pytest.mark.parametrize("seed", range(6))
def test_a_story_told_step_by_step_is_the_story_told_at_once(seed):
    games = random_games(seed, steps=120)
    narrator = Narrator(next(games))
    for game in games:
        narrator.catch_up(game)
        options = game.view().options
        assert sum(len(deed.options) for deed in buttons(options)) == len(options)
    whole = Narrator(game)
    assert all(line.text for line in whole.catch_up(game))
    assert whole.told == narrator.told


def test_the_journal_keeps_undone_moves_in_sight():
    text = journal(start(CLIMB, real_dice=[]).submit(Choose("up", "Wat")).submit(Undo()))
    assert "~~Wat: Climb.~~" in text
    assert "Undone: Wat: Climb." in text


def test_the_journal_holds_no_secret():
    def played(secret, seed):
        scenes = f"""
        door:
          title: Door
          notes: {secret}
          hint: {secret}
          arrive: {{set: {secret}}}
          puzzle: {{question: Well?, answers: {secret}, hints: {secret}, solved: {{go: end}}, failed: {{go: end}}}}
        """
        return journal(start(scenes, seed=seed).submit(Answer("cheese")))

    assert played("swordfish", 1) == played("marmalade", 2)


@pytest.mark.parametrize("name", ["<b>x</b>", "[a](b) *c* _d_", "# 1. `x` ~~y~~", "&amp; \\", "- www.a.b"])
def test_a_name_stays_text_in_the_journal(name):
    game = start(CLIMB, warrior(name=name), real_dice=[]).submit(Choose("up", name))
    tokens = MarkdownIt().enable("strikethrough").parse(journal(game))
    texts = [child.content for token in tokens for child in token.children or () if child.type == "text"]
    assert f"{name}: Climb." in texts
    assert any(text.startswith((f"{name} succeeds", f"{name} fails")) for text in texts)


def test_each_house_rule_is_offered_with_the_standard_games_value_as_its_standard():
    assert set(HOUSE_RULES) == set(vars(HouseRules()))
    assert HouseRules().set({name: rule.standard for name, rule in HOUSE_RULES.items()}) == HouseRules()
