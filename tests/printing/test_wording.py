"""What a document says, before it is typeset."""

from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path

import pytest
from pydantic import BaseModel
from stories import CAVES, D6, ITEMS, TABLE, rogue, story, warrior

from sixside._engine.adventure import model, outcomes, stakes, things
from sixside._engine.adventure.fields import Part
from sixside._engine.game.outcomes import enemies_of
from sixside._engine.game.state import State
from sixside._engine.rules.effects import Effect, Status
from sixside._engine.rules.house import Rules
from sixside._engine.rules.packs import book
from sixside._engine.rules.world import World
from sixside._printing import reference as reference_page
from sixside._printing.booklet import booklet
from sixside._printing.chances import Cell, Grid
from sixside._printing.conditions import in_words
from sixside._printing.foes import foes_of
from sixside._printing.ledger import Ledger
from sixside._printing.runs import Run, curled, prose
from sixside._printing.sheets import hero_sheets
from sixside._storage.files.content import load_adventure

SALT_ROAD = load_adventure(Path(__file__).with_name("every-key.yaml"))
PLANS, TABLE_PLANS = Rules.named(enemy_plans="on"), Rules.named("2d6", enemy_plans="on")


def words(part):
    """Everything in a part of a document, in order, with a flag as <flag> and a link as #3."""
    if isinstance(part, Run):
        body = words(part.body)
        return f"<{body}>" if part.style == "flag" else f"#{part.scene} {body}".strip() if part.scene else body
    if is_dataclass(part):
        return " ".join(filter(None, (words(getattr(part, field.name)) for field in fields(part))))
    if isinstance(part, list | tuple):
        return ("" if all(isinstance(each, str | Run) for each in part) else " ").join(map(words, part))
    return "" if part is None or isinstance(part, bool) else str(part)


@cache
def salt_road(rules):
    return booklet(SALT_ROAD, rules).content


@pytest.mark.parametrize(
    ("when", "said"),
    [
        ("wary", "<wary> is ticked"),
        ("not not wary", "<wary> is ticked"),
        ("not (wary or has rope)", "<wary> is not ticked and nobody has a rope"),
        ("not (wary and did paid-up)", "<wary> is not ticked or <deed: paid up> is not ticked"),
        ("wary and did paid-up and not dark", "<wary> and <deed: paid up> are ticked and they can see"),
        ("noise", "<noise> is anything but 0"),
        ("not noise > -2", "<noise> is at most −2"),
        ("wounded and (class mage or knows lore)", "someone is hurt and (the party has a Mage or someone knows Lore)"),
        ("knows light orb = 0", "nobody knows Light Orb"),
        ("has torch >= 2", "the party has at least 2 of the torch"),
        ("not (has torch or has rope or has tonic)", "nobody has a torch, a rope or a tonic"),
        ("not visited ford", "they have not been to #3 The Ford"),
        ("heroes = 1 or enemies < 3", "there is exactly 1 hero or under 3 enemies are standing"),
        ("rules d6 and gold >= 5", "the party has at least 5 gold"),
        ("rules d6 or wary", ""),
        ("rules plans or tide > 7", "<Tide> is full"),
        ("not rules plans and not horn", "<The horn> is empty"),
        ("tide >= 3 and horn < 3", "<Tide> has at least 3 marked and <The horn> is not full"),
    ],
)
def test_a_condition_is_put_in_plain_words(when, said):
    assert words(in_words(Ledger(SALT_ROAD, D6), when)) == said


def test_a_condition_that_the_rules_make_false_has_no_words():
    assert in_words(Ledger(SALT_ROAD, TABLE), "rules d6 and wary") is None


def test_the_sample_uses_every_key_of_the_format():
    used = set()

    def visit(value):
        if isinstance(value, BaseModel):
            used.update((kind, key) for kind in type(value).__mro__ for key in value.model_fields_set)
            value = vars(value)
        for each in value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ():
            visit(each)

    visit(SALT_ROAD)
    parts = {
        each for module in (model, outcomes, stakes, things) for each in vars(module).values() if isinstance(each, type)
    }
    keys = {(part, key) for part in parts if issubclass(part, Part) for key in vars(part).get("__annotations__", ())}
    # An adventure has milestones or experience, never both.
    assert keys - used == {
        (outcomes.Outcome, "milestone"),
        (model.Adventure, "_read_under"),
        (model.Adventure, "_counters"),
        # tests/web/test_pictures.py prints these.
        *((model.Adventure, key) for key in ("mood", "gallery")),
        *((part, "picture") for part in (model.Scene, things.Thing)),
        *((model.Art, key) for key in ("file", "about")),
    }
    assert "Each hero gains a level." in words(booklet(CAVES, D6).content.scenes)


SAID = [
    "Begin at #2 The Salt Gate. Every 10 experience earns a level. Heroes below level 2",
    "explain each rule as it comes up",
    "Start here moonDark clockTakes 1 hour 30 minutes",
    "If <deed: old friend> is ticked: The ferryman waves. The gate again. The ferryman is lonely. Try the boat.",
    "Tick <deed: paid up>. Each hero writes down: “Paid the ferryman.” Each hero gains 10 experience.",
    "The step tilts. It springs once. Each standing hero rolls very hard AGI (acrobatics).",
    "Add 2 to <noise>. 3 damage to the hero, which can take the last HP. The hero is rattled and poisoned.",
    "Tonic, 9 gold. One use. You or an ally regains 4 HP and is rid of every bad effect. Candle, 1 gold.",
    "Row across boat, oars often",
    "For a Rogue or Warrior. Costs 5 gold. Roll hard STR (sailing), at −1, difficulty 6. Disadvantage in the dark.",
    "Advantage if <visits to scene 3> is more than 1. Disadvantage if someone is hurt.",
    "say: The ferryman wants a sailor. It can be done again, but after a failure only on a later visit.",
    "Before the roll Tick <wary>.",
    "They gain a key of salt and 2 × scroll. In a fight here or in the next scene, the enemies miss the first round.",
    "Key of salt: Do not lick it.",
    "Take 1 from <noise>. 1 damage to every hero. They lose 3 gold. They lose a rope. It takes 20 minutes.",
    "If <noise> is at least 2: Something hears. Go to #5 The Salt Cellar.",
    "On a critical, also A dolphin applauds. Instead, go to #4 The Tide Door.",
    "On a mishap, also An oar is lost. Rub out <wary>.",
    "Unless sent elsewhere Go to #3 The Ford.",
    "“Best of three?” Roll STR, in a contest with Old Tom (rating 3), with no help. Darkness is no hindrance.",
    "Once only: no way stays open.",
    "2 HP back to the hero. Every bad effect ends for the hero.",
    "Set <noise> to 0. They rest for the night: 5 HP back each",
    "Captain Brine Orc <noise> is more than 0",
    "The heroes are surprised, and miss the first round. Leader. With Captain Brine out, the rest run",
    "2 damage to Captain Brine. Captain Brine is distracted.",
    "Success The fight is won. good Failure Another comes. More enemies join the fight. 1+ Bog Hound",
    "They may try again after an enemy falls. Success They shrug. The fight ends, neither won nor lost.",
    "As round 3 begins The tide turns. plain Won They gain 12 gold. good Lost Go to #5 The Salt Cellar.",
    "Fled You splash away. Go back to the scene that they came from.",
    "I come twice a day\nand never knock. The answer is the tide (or high water).",
    "at 2 wrong answers. Once, a hero may try to work it out with easy INT (wilds). Hint 1 (10 minutes). Think wet.",
    "Each wrong answer The door gurgles. 1 damage to every hero.",
    "Solved 1 HP back to whoever rolled to solve it (or else every hero). Go to #1 Home Again.",
    "Wet all through. Its hits leave a hero poisoned. It attacks the hero with fewest HP. It runs when cut down to 1",
    "It snaps at or drips on a hero. #3",
    "Advantage on sailing rolls. +1 on attacks. As a fight begins, you are shielded from 2 damage",
    "One use. An enemy takes 3 damage and loses its next turn.",
    "Tide 8 Mark 1 on each move to a scene while <wary> is not ticked. Changed in Lurkers, Tide.",
    "The water stands at tide. Set <Tide> to 0. Go to #6 Adrift.",
    "hourglassTide +1, if it runs",
    "Friend. Only if <wary> is ticked. Tom cannot be hurt. As each round begins, from round 2, the weakest enemy takes",
    "Sky (clouds) Low and grey.",
    "Tom (ferryman) He has one oar. On his mother (mum) If <deed: old friend> is ticked: “Still rowing.”",
    "On anything else “Dunno.”",
    "By an idea It is a way to cross the water. If it works: You are over. If it fails: You are wet.",
    "Only if they think of it lightbulb Lick the gate taste gate Salty.",
    "Boats. For a hero who tries to sail or row. Darkness hinders it. It cannot be learnt with a level.",
]


def test_a_booklet_tells_the_gm_what_each_key_does():
    text = words(salt_road(TABLE))
    assert [phrase for phrase in SAID if phrase not in text] == []


def test_a_booklet_leaves_out_what_cannot_happen_under_its_rules():
    d6, table = words(salt_road(D6).scenes), words(salt_road(TABLE).scenes)
    assert [phrase in d6 for phrase in ("dolphin", "An oar is lost", "difficulty 6")] == [False] * 3
    assert "A hero who knows Light Orb rolls INT. Success They have light for 1 hour." in d6
    assert "Light the way" not in table


SAID_WITH_PLANS = [
    "1. Goes for a hero. 2 damage if it hits. 2. Leaps at a hero. Strong. 3 damage if it hits.",
    "Bog Hound lands on hero. Broken: It belly-flops.",
    "From half its HP, these instead: Bog Hound shakes itself dry. 1. Howls. Every hero has disadvantage",
    "A good hit at DL 5, with attribute 1 to 5: 6 / 6 / 6 / 5+ / 4+",
    "Breaks, if strong 1 2 2 2 3 3 A boss’s extra strikes 0 1 1 2 2 3",
    "The horn 3 Its third blast wakes the marsh. Captain Brine plans this on one turn in 2, starting with the first",
    "Captain Brine blows. It bellows. Tick <roused>. Mark 2 on <Tide>. More enemies join the fight.",
    "The top plan of Captain Brine is broken",
    "Only if <The horn> is not empty. Rub out 1 from <The horn>.",
    "If <roused> is ticked or <The horn> is full: The marsh is watching.",
    "The horn #3 #3, #4",
    "At half HP: Howls",
    "Might123–45–678–9 Good hits, if strong 1 1 2 2 3 3",
]


def test_plans_and_stakes_and_what_hangs_on_them_are_printed_only_when_the_rule_is_on():
    on, off = words(salt_road(PLANS)), words(salt_road(D6))
    assert [phrase for phrase in SAID_WITH_PLANS if phrase not in on] == []
    assert [word for word in ("horn", "roused", "marsh", "good hit", "Leaps", "top plan") if word in off] == []
    assert "without enemy plans" in off


def test_the_lists_say_where_each_flag_is_set_and_asked_about_and_which_scenes_lead_to_each():
    book = salt_road(TABLE)
    assert [words(each) for each in (*book.flags, *book.counters)] == [
        "wary #2 #2, #3, Tide",
        "noise #2 #2, #3",
        "visits to scene 3 #3 #2",
    ]
    assert [words(each) for each in book.sources] == ["#4", "#6", "#2", "#2, #3", "#2, #3, #4", "Tide"]


def test_a_helper_shares_harm_only_where_one_could_have_helped():
    def harm(keys):
        scenes = f"one: {{title: One, choices: {{try: {{do: Try, {keys}, go: end}}}}}}"
        return words(booklet(story(scenes), D6).content.scenes)

    assert "to the hero and any helper." in harm("roll: STR, success: Good., failure: {damage: 1}")
    assert "to the hero." in harm("who: Rogue, damage: 1")
    assert "to every hero." in harm("damage: 1")


@pytest.mark.parametrize("rules", [D6, TABLE, PLANS, TABLE_PLANS], ids=["d6", "2d6", "d6 plans", "2d6 plans"])
@pytest.mark.parametrize("size", range(1, 7))
def test_a_fights_numbers_are_those_that_the_game_would_use(rules, size):
    state = State(CAVES, rules, World(heroes=tuple(warrior(name=f"Wat {number}") for number in range(size))))
    for fight in (scene.fight for scene in CAVES.scenes.values() if scene.fight):
        groups = [group for group in fight.enemies if not group.when]
        if not (foes := foes_of(Ledger(CAVES, rules), groups)):
            continue
        at = min(size, len(foes.sizes)) - 1
        on_paper = [(each.name, each.dl[at], each.hp[at]) for each in foes.squads for _ in range(each.count[at])]
        assert on_paper == [(enemy.name, enemy.dl, enemy.hp) for enemy in enemies_of(state, groups)]


def grid_row(rules, title, heading):
    page = reference_page.reference(rules)
    section = next(each for each in (*page.sections, *page.plans) if each.title == title)
    grid = [part for part in section.parts if isinstance(part, Grid)][-1]
    return next([words(cell) for cell in row[1:]] for row in grid.rows if row[0].text == heading)


@pytest.mark.parametrize(
    ("rules", "title", "heading", "cells"),
    [
        (D6, "Success rolls", "2", ["1–3 50%", "1–2 33%", "1 17%", "1 17%"]),
        (TABLE, "Success rolls", "4", ["4+ 92%", "6+ 72%", "8+ 42%", "10+ 17%"]),
        (D6, "A hero attacks", "3", ["sure", "sure", "sure", "2+ 83%", "3+ 67%"]),
        (Rules.named(attack_fumble="on"), "A hero attacks", "3", ["2+ 83%"] * 4 + ["3+ 67%"]),
        (Rules.named(attack="roll_under", attack_fumble="on"), "A hero attacks", "3", ["2–3 33%"] * 5),
        (PLANS, "Breaking a plan", "4", ["2+ 83%", "3+ 67%", "4+ 50%", "5+ 33%", "6 17%"]),
        (TABLE_PLANS, "Breaking a plan", "4", ["6+ 72%", "7+ 58%", "8+ 42%", "9+ 28%", "10+ 17%"]),
        (D6, "An enemy attacks", "any", ["1–2 33%", "1–3 50%", "1–4 67%", "1–5 83%", "1–5 83%"]),
        (Rules.named(enemy_attack="hero_dodges"), "An enemy attacks", "2", ["1–2 33%"] * 5),
        (Rules.named("2d6", modifier_cap="1"), "An enemy attacks", "1", ["7+ 58%"] * 2 + ["6+ 72%"] + ["5+ 83%"] * 2),
    ],
)
def test_the_reference_shows_the_odds_of_the_chosen_rules(rules, title, heading, cells):
    assert grid_row(rules, title, heading) == cells


def test_a_sheet_counts_skills_and_items_but_not_a_passing_condition():
    hero = rogue("Stealth", items=(ITEMS["rope"], ITEMS["keen-rune"]), effects=(Effect(Status.RATTLED),))
    (sheet,) = hero_sheets([hero], TABLE, list(book().skills.values())).content.sheets
    skills = {skill.name: skill for skill in sheet.skills}
    assert (skills["Stealth"].count, skills["Stealth"].roll) == (1, Cell("5+", "83%"))
    assert (skills["Athletics"].about, skills["Athletics"].roll) == ("STR, advantage", Cell("9+", "52%"))
    assert sheet.fighting.rows[0][-1] == Cell("7+", "58%")
    assert [each.name for each in sheet.conditions if each.count] == ["Rattled"]


def test_with_plans_a_sheet_shows_what_a_good_hit_needs():
    (sheet,) = hero_sheets([warrior()], PLANS).content.sheets
    assert [cell.text for cell in sheet.fighting.rows[1][1:]] == ["2+", "3+", "4+", "5+", "6"]


def test_quotes_are_curled_the_way_that_they_face():
    assert curled(""""It's 'odd'," she said ("very").""") == "“It’s ‘odd’,” she said (“very”)."


@pytest.mark.parametrize(
    ("text", "leftward"),
    [("{hero} פותח את השער!", True), ("«{hero}» 3 يفتح", True), ("{hero} reads שלום", False), ("{hero}", False)],
)
def test_text_runs_in_the_direction_of_its_first_letter_that_is_no_placeholder(text, leftward):
    assert (prose(text)[0].style == "leftward") == leftward
