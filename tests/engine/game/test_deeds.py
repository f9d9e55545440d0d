"""What heroes carry from one adventure to the next."""

from dataclasses import replace

from stories import start, warrior

from sixside._text.narrator import tell
from sixside.game import Choose

DEEDS = "deeds: {fed-the-cat: Fed the cat.}"
YARD = """
yard:
  title: Yard
  choices:
    feed: {do: Feed the cat, remember: fed-the-cat, again: always}
    purr: {do: Be purred at, when: did fed-the-cat}
    out: {do: Leave, go: end}
"""


def choices(game):
    return [option.command.choice for option in game.view().options if isinstance(option.command, Choose)]


def test_a_deed_is_remembered_once_and_opens_choices_in_a_later_game():
    game = start(YARD, top=DEEDS)
    assert "purr" not in choices(game)
    (hero,) = game.submit(Choose("feed")).submit(Choose("feed")).heroes
    assert [deed.about for deed in hero.deeds] == ["Fed the cat."]
    assert "purr" in choices(start(YARD, warrior(name="New"), hero, top=DEEDS))


def test_heroes_catch_up_to_the_adventures_level_and_no_further():
    game = start(YARD, warrior(), replace(warrior(name="Due"), levels_due=3), top=f"{DEEDS}\nlevel: 3")
    assert [hero.levels_due for hero in game.heroes] == [2, 3]
    told = [line.text for line in tell(game) if "level" in line.text or "another" in line.text]
    assert told[:3] == [
        "The road here was long, and has brought Wat up to level 3.",
        "A new level for Wat!",
        "And another, which makes 2 to take.",
    ]
