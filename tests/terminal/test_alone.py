"""`sixside play --solo`."""

import pytest

from sixside._engine.game.queries import story_of
from sixside.game import journal

PROSE = ["Rules are for fools.", "Look what the cat has brought.", "Safe", "Roll on, winter."]


@pytest.mark.parametrize("rules", ["d6", "2d6"])
def test_a_tale_is_written_resumed_and_ended(sixside, home, rules):
    typed = [*PROSE, "likely Is it open?", "try to sneak in", "try hard: outstare it", "cha", "errand", "help"]
    typed += ["thread: Find the bell", "character: Ada, a smith", "clock: Dawn, 4", "scene", "undo", "lists", "1", "1"]
    first = sixside(f"play --solo --hero wren --rules {rules} --seed 3", typed=[*typed, "quit"])
    assert "A new thread" in first.text and "A thread is tied up" in first.text
    assert max(map(len, first.out.splitlines())) <= 80

    typed = ["fight 2 wolves", "write: Teeth!", "Are they hungry?", "end fight", "more", "rest", "end", "Home", "1", ""]
    assert "Your roster keeps Wren" in sixside("resume", typed=typed).text
    game = home.saves.load(1)
    assert all(words in journal(game) for words in (*PROSE, "Is it open?", "Wolf x2", "Teeth!", "Victory: Home"))
    assert "Ada" in [each.name for each in story_of(game).solo.characters]


def test_the_lobby_offers_it_and_real_dice_are_asked_for(sixside):
    typed = ["alone", "Is it day?", "6", "scene The mill", "7 7", "scene The mill", "1 1", "try to climb", "1", "quit"]
    told = sixside("play --hero wren --rules d6 --real-dice", typed=typed).text
    for words in ("Yes, and more", "A d6 cannot show 7", 'interrupted on the way to "The mill"', "Wren succeeds"):
        assert words in told


@pytest.mark.parametrize("words", ["goblin-caves", "--auto"])
def test_it_takes_no_adventure_and_no_bots(sixside, words):
    assert "--solo is for" in sixside(f"play --solo {words}").refusal
