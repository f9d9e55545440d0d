"""The rulebook's tables say what the game plays."""

import re
from dataclasses import fields
from pathlib import Path

from stories import TABLE

from sixside._engine.rules.house import PRESETS
from sixside._engine.rules.packs import book
from sixside._text.powers import describe
from sixside.rules import Ability, HouseRules, Spell

RULEBOOK = (Path(__file__).parents[3] / "docs" / "rulebook.md").read_text(encoding="utf-8")
BOOK = book()


def table(heading, first_column):
    """The rows of one table, as lists of cells."""
    section = RULEBOOK.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.search(rf"^\| {first_column} \|.*\n.*\n((?:\|.*\n)+)", section, re.M)[1]
    return [[cell.strip() for cell in row.replace("`", "").split("|")[1:-1]] for row in rows.splitlines()]


def talents(kind):
    return [
        [name, BOOK.class_with(name).name, describe(BOOK, power)]
        for name, power in BOOK.talents.items()
        if isinstance(name, kind)
    ]


def special(enemy):
    habit = enemy.habit != "random" and f"attacks {enemy.habit}"
    return ", ".join(filter(None, (enemy.inflicts, habit, enemy.coward and "coward")))


def test_the_items():
    items = BOOK.items.values()
    assert table("Items", "Item") == [[item.name.capitalize(), str(item.price), item.about] for item in items]


def test_the_enemies():
    assert table("Enemies", "Enemy") == [
        [e.name, *map(str, (e.dl, e.hp, e.agility, e.damage)), special(e), e.about] for e in BOOK.enemies.values()
    ]


def test_no_two_of_twenty_enemies_fight_alike():
    ways = [(special(e), e.damage, e.agility, e.dl) for e in BOOK.enemies.values()]
    assert len(set(ways)) == len(ways) >= 20


def test_the_spells():
    assert table("Spells", "Spell") == talents(Spell)


def test_the_class_abilities():
    assert table("Class abilities", "Ability") == talents(Ability)


def test_the_skills():
    assert table("Skills", "Skill") == [[s.name, s.attribute, s.about] for s in BOOK.skills.values()]


def test_the_grades():
    assert [row[:5] for row in table("The 2d6 rules", "Grade")] == [
        [grade.replace("_", " "), f"{worst.high} or less", *(f"{b.low}–{b.high}" for b in middle), f"{best.low}+"]
        for grade, (worst, *middle, best) in TABLE.table.grades.items()
    ]


def test_the_house_rules():
    rows = table("House rules", "Name")
    assert [row[:2] for row in rows] == [[field.name, field.default or "none"] for field in fields(HouseRules)]
    for name, _, others, *_ in rows:
        for value in others.replace("a number", "5").split(", "):
            assert HouseRules().set({name: value}).changed() == {name: value}


def test_the_presets():
    assert [row[:2] for row in table("House rules", "Preset")] == [
        [name, ", ".join(map("=".join, house.changed().items())) or "nothing"] for name, house in PRESETS.items()
    ]
