import pytest
from tables import Device, guest, sit_down

from sixside._engine.game.commands.table.party import SetControl
from sixside._engine.game.commands.table.undo import Undo
from sixside._session.presence import ABSENT_SECONDS
from sixside._session.requests import Assign, Forbidden, GoNow, OfferHelp, PlayFor, Take, Vote
from sixside._session.session import PATIENCE_SECONDS, Session
from sixside.rules import BadInput, IllegalCommand, StaleDecision

CROSSROADS = """
cross:
  title: Crossroads
  choices:
    left: {do: Left, go: west}
    right: {do: Right, go: east}
    climb: {do: Climb, roll: STR, success: Up., failure: Down., go: east}
    dig: {do: Dig, roll: STR, success: {gain: rope}, failure: Mud.}
    wave: {do: Wave, who: Rogue, again: always}
    pray: {do: Pray, who: Healer}
    den: {do: Den, go: den}
west: {title: West, choices: {back: {do: Back, go: cross}}}
east: {title: East, choices: {back: {do: Back, go: cross}, end: {do: Home, go: end}}}
den: {title: Den, fight: {enemies: orc, surprised: enemies, won: {go: end}, lost: {go: end}}}
"""


def test_one_vote_moves_nobody_and_a_majority_does(home):
    _, wren, brann, sable = sit_down(home, CROSSROADS, "Wren", "Brann", "Sable")
    wren.vote("Left")
    assert (sable.view.scene, sable.deed("Left").backers) == ("Crossroads", ["Wren"])
    assert wren.view.prompt == "Waiting for Brann and Sable"
    brann.vote("Left")
    assert sable.view.scene == "West"


def test_a_deed_shows_its_backers_and_helper_only_while_it_has_them(home):
    _, wren, brann, sable = sit_down(home, CROSSROADS, "Wren", "Brann", "Sable")
    unbacked = sable.view.deeds
    wren.vote("Climb", hero="Wren")
    assert (sable.deed("Climb").roller, sable.deed("Climb").backers) == ("Wren", ["Wren"])
    wren.do(Vote(None))
    assert sable.view.deeds == unbacked
    assert (sable.deed("Climb").roller, sable.deed("Climb").helper) == ("Brann", None)
    wren.do(OfferHelp("Wren", True))
    assert (sable.deed("Climb").helper, brann.deed("Dig").ways[0].helpers) == ("Wren", ["Wren"])


def test_nobody_moves_the_party_alone(home):
    _, wren, _ = sit_down(home, CROSSROADS, "Wren", "Brann")
    with pytest.raises(Forbidden):
        wren.take("Left")


def test_the_tie_breaker_rotates(home):
    _, wren, brann = sit_down(home, CROSSROADS, "Wren", "Brann")
    went = []
    for _ in range(3):
        wren.vote("Left")
        went.append(wren.view.poll.tie_breaker)
        brann.vote("Right")
        went.append(wren.view.scene)
        wren.vote("Back")
        brann.vote("Back")
    assert went == ["Wren", "West", "Brann", "East", "Wren", "West"]


def test_the_host_can_go_now_and_so_can_a_voter_who_has_waited(home):
    host, wren, _ = sit_down(home, CROSSROADS, "Wren", "Brann")
    wren.vote("Left")
    host.do(GoNow())
    wren.vote("Back")
    with pytest.raises(Forbidden):
        wren.do(GoNow())
    host.session.clock.now += PATIENCE_SECONDS + 1
    wren.do(GoNow())
    assert wren.view.scene == "Crossroads"


def test_a_player_who_has_gone_away_is_not_waited_for(home):
    host, wren, _ = sit_down(home, CROSSROADS, "Wren", "Brann")
    host.session.clock.now += ABSENT_SECONDS + 1
    assert [member.online for member in host.view.party] == [False, False]
    wren.take("Left")
    assert wren.view.scene == "West"


def test_a_late_vote_is_not_counted_in_the_next_poll(home):
    host, wren, brann = sit_down(home, CROSSROADS, "Wren", "Brann")
    wren.vote("Right")
    seen = brann.view.decision
    host.do(GoNow())
    with pytest.raises(StaleDecision):
        brann.do(Vote("back"), seen)


def test_a_vote_survives_a_restart_and_what_others_do_meanwhile(home):
    host, wren, brann = sit_down(home, CROSSROADS, "Wren", "Brann")
    wren.vote("Left")
    brann.take("Dig")
    reopened = Device(Session(home, home.resume(host.session.id), host.session.clock, host.session.clock), brann.seat)
    reopened.vote("Left")
    assert reopened.view.scene == "West"


def test_the_volunteer_rolls_and_another_may_help(home):
    _, wren, brann = sit_down(home, CROSSROADS, "Wren", "Brann")
    assert wren.deed("Climb").roller == "Brann"
    wren.vote("Climb", hero="Wren")
    brann.vote("Climb", helper="Brann")
    assert "Wren, with Brann's help: Climb." in wren.heard


def test_the_spotlight_favours_whoever_has_had_least(home):
    _, wren, brann = sit_down(home, CROSSROADS, "Wren", "Brann")
    wren.take("Wave")
    assert wren.view.spotlight is None
    wren.take("Wave")
    assert wren.view.spotlight == "Brann"
    wren.vote("Climb", hero="Wren")
    brann.vote("Climb", hero="Brann")
    assert "Brann, with Wren's help: Climb." in wren.heard


def test_another_players_hero_helps_only_once_offered(home):
    _, wren, brann = sit_down(home, CROSSROADS, "Wren", "Brann")
    with pytest.raises(Forbidden):
        brann.take("Dig", helper="Wren")
    with pytest.raises(Forbidden):
        brann.vote("Climb", hero="Wren")
    wren.do(OfferHelp("Wren"))
    assert (brann.deed("Dig").ways[0].chance.exact, brann.deed("Dig").ways[0].helped.exact) == ("2/3", "8/9")
    brann.take("Dig", helper="Wren")
    assert not wren.view.party[0].helping


def test_a_bots_moment_can_be_voted_for(home):
    host, wren, _ = sit_down(home, CROSSROADS, "Wren", "Tamsin")
    assert wren.deed("Pray").say == "watches"
    host.do(Assign("Tamsin", bot=True))
    wren.vote("Pray")
    assert "Tamsin: Pray." in wren.heard


def test_bots_are_never_left_to_finish_the_adventure(home):
    host, wren = sit_down(home, CROSSROADS, "Wren")
    for device, wish in ((host, Assign("Wren", bot=True)), (wren, SetControl("Wren", bot=True))):
        with pytest.raises(IllegalCommand, match="A person must play one"):
            device.do(wish)
    assert wren.view.you.heroes == ["Wren"]


def test_a_latecomer_joins_a_fight_and_stays_through_an_undo(home):
    host, wren = sit_down(home, CROSSROADS, "Wren")
    wren.take("Den")
    late = guest(host.session, "Brann")
    wren.take("Attack Orc")
    assert "Brann" in [fighter.name for fighter in late.view.fight.order if fighter.initiative]
    host.do(Undo())
    host.do(Undo())
    assert (late.view.scene, late.view.you.heroes) == ("Crossroads", ["Brann"])
    assert "Brann the Warrior joins the party." in late.heard


def test_the_host_can_have_a_bot_take_a_silent_players_turn(home):
    host, wren = sit_down(home, CROSSROADS, "Wren")
    wren.take("Den")
    host.do(PlayFor("Wren"))
    assert any(line.startswith("Wren attacks Orc") for line in wren.heard)
    assert not wren.view.party[0].bot


def test_real_dice_sent_with_a_command_are_all_or_nothing(home):
    _, brann = sit_down(home, CROSSROADS, "Brann")
    brann.do(SetControl("Brann", real_dice=True))
    with pytest.raises(IllegalCommand, match="cannot show 9"):
        brann.take("Dig", faces=(9,))
    assert brann.view.dice is None
    brann.do(Take("brann-dig", faces=(4,)))
    assert [item.name for item in brann.view.party[0].sheet.items] == ["rope"]


def test_bad_dice_cannot_be_used_to_feel_for_a_trap(home):
    doors = """
    hall: {title: Hall, choices: {a: {do: Safe, who: Warrior, go: end}, b: {do: Trapped, who: Warrior, go: pit}}}
    pit: {title: Pit, trap: {roll: AGI, failure: Ow.}, choices: {out: {do: Out, go: end}}}
    """
    _, brann = sit_down(home, doors, "Brann")
    brann.do(SetControl("Brann", real_dice=True))
    for door in ("Safe", "Trapped"):
        with pytest.raises(BadInput, match="takes no real dice"):
            brann.take(door, faces=(9,))


def test_a_withdrawn_offer_of_help_is_not_taken_up(home):
    _, wren, brann = sit_down(home, CROSSROADS, "Wren", "Brann")
    brann.do(OfferHelp("Brann"))
    wren.vote("Climb", hero="Wren", helper="Brann")
    brann.do(OfferHelp("Brann", on=False))
    brann.vote("Left")
    assert "Wren: Climb." in wren.heard


def test_a_vote_closes_when_the_last_voter_leaves(home):
    _, wren, brann, sable = sit_down(home, CROSSROADS, "Wren", "Brann", "Sable")
    wren.vote("Left")
    brann.vote("Right")
    sable.do(SetControl("Sable", bot=True))
    assert wren.view.scene == "West"
