"""Players' own words at a shared table."""

import pytest
from tables import sit_down

from sixside._engine.game.commands.table.party import SetControl
from sixside._session.advice import weigh_idea
from sixside._session.requests import Forbidden, OfferHelp, OwnIdea
from sixside._session.session import Session
from sixside.rules import StaleDecision

YARD = """
yard:
  title: Yard
  things: {gate: Rusty., bed: Lumpy.}
  choices:
    secret-id: {do: Heave the gate up, roll: STR, success: Up., failure: Down., go: lane}
    under: {do: Look under the bed, text: Fluff.}
lane: {title: Lane, choices: {on: {do: On, go: end}}}
"""
TUNNEL = "I tunnel under the gate"


def weighed(device, text, hero=""):
    return weigh_idea(device.session, device.seat, hero, text)


def test_a_lone_player_confirms_once_and_may_send_real_dice_with_it(home):
    _, brann = sit_down(home, YARD, "Brann")
    brann.do(SetControl("Brann", real_dice=True))
    idea = weighed(brann, TUNNEL)
    assert (idea.deeds, idea.proposal.hero, idea.proposal.vote, idea.proposal.chance.exact) == (
        [],
        "Brann",
        False,
        "2/3",
    )
    assert "secret" not in repr(idea)
    brann.do(OwnIdea("Brann", TUNNEL, faces=(2,)))
    assert brann.view.scene == "Lane"


def test_an_idea_that_would_move_the_party_is_voted_on_and_outlives_a_restart(home):
    _, brann, wren = sit_down(home, YARD, "Brann", "Wren")
    assert weighed(brann, TUNNEL).proposal.vote
    with pytest.raises(Forbidden):
        brann.do(OwnIdea("Brann", TUNNEL, helper="Wren"))
    wren.do(OfferHelp("Wren"))
    brann.do(OwnIdea("Brann", TUNNEL, helper="Wren"))
    wren.session = Session(home, home.resume(wren.session.id), wren.session.clock, wren.session.clock)
    label = f"Brann's idea: {TUNNEL}"
    assert (wren.view.scene, wren.deed(label).backers) == ("Yard", ["Brann"])
    wren.vote(label)
    assert wren.view.scene == "Lane"
    assert f'Brann has an idea, and Wren helps: "{TUNNEL}."' in wren.heard


def test_a_look_is_heard_by_all_and_makes_nobody_stale_but_an_idea_can_be(home):
    _, brann, wren = sit_down(home, YARD, "Brann", "Wren")
    before = brann.view.decision
    wren.do(OwnIdea("Wren", "look at the gate"))
    assert (brann.heard[-1], brann.view.decision) == ("Rusty.", before)
    assert weighed(wren, "look under the bed").deeds == ["look-under-the-bed"]
    wren.take("Look under the bed")
    with pytest.raises(StaleDecision):
        brann.do(OwnIdea("Brann", "I dance a jig"), before)


def test_the_answer_says_why_there_is_no_proposal(home):
    _, brann = sit_down(home, YARD, "Brann")
    idea = weighed(brann, "xyzzy plugh", "Brann")
    assert (idea.proposal, idea.refusal[:16], len(idea.chances)) == (None, "I did not follow", 4)
