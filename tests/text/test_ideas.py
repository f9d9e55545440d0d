"""An idea earns an advantage, a distraction or a hint. It never does the thing itself, and its words say so."""

import re

import pytest
from stories import act, start, walk

from sixside._text.flavour import Flavour
from sixside._text.narrator import tell
from sixside.game import Aim, Improvise
from sixside.rules import Attribute

STAIR = """
stair: {title: Stair, hint: Mind the step., choices: {down: {do: Down, go: foot}}}
foot: {title: Foot, trap: {text: Twang., roll: AGI, failure: Ouch.}, choices: {on: {do: On, go: end}}}
"""
NOT_DONE = r"(not do the job|still there|settles nothing|not the whole answer|still to do).*, but"
NOTHING_GAINED = r"[Nn]othing (comes|is gained)|no help"


@pytest.mark.parametrize(("worked", "meaning"), [(True, NOT_DONE), (False, NOTHING_GAINED)])
def test_every_line_says_that_the_deed_is_not_done(worked, meaning):
    flavour = Flavour()
    lines = {flavour.idea("Wat", worked=worked) for _ in range(20)}
    assert len(lines) >= 4
    assert [line for line in lines if not re.search(meaning, line)] == []


@pytest.mark.parametrize(
    ("aim", "gain"),
    [(Aim.ADVANTAGE, "advantage on the next"), (Aim.DISTRACTION, "distracted"), (Aim.HINT, "Mind the step")],
)
def test_a_wire_that_is_still_there_was_not_told_as_cut(aim, gain):
    game = walk(act(start(STAIR), Improvise("Wat", "I cut the tripwire", Attribute.STRENGTH, aim), 1), "down")
    assert re.search(f"I cut the tripwire.*{NOT_DONE}.*{gain}.*Twang", " ".join(line.text for line in tell(game)))
