"""What becomes of the seat and the saved sheet of a hero who retires or dies."""

from dataclasses import replace

from stories import TABLE, rogue, story, warrior
from tables import sit_down

from sixside._engine.game.commands.gm.heroes import RetireHero
from sixside._engine.game.commands.gm.overrides import Reward
from sixside._engine.game.commands.gm.story import Conclude
from sixside._engine.game.commands.table.party import SetGm
from sixside._session.requests import PickHero, RemoveSeat, Vote
from sixside.game import Undo

HALL = "hall: {title: Hall, choices: {out: {do: Out, roll: AGI, success: Up., failure: Down., go: end}}}"


def played(home, *commands):
    saved_game = home.start(story(HALL), [home.roster.find("Wat") or warrior(), rogue()], TABLE)
    for command in (SetGm(True), *commands):
        saved_game.submit(command)
    return saved_game


def test_the_dead_are_struck_from_the_roster_and_undo_brings_them_back(home):
    home.roster.add(warrior())
    game = played(home, RetireHero("Wat", dead=True), Conclude("Alas"))
    assert ([hero.name for hero in home.roster.all()], game.saved_as()) == (["Roo"], {"Roo": "Roo"})
    game.submit(Undo())
    assert home.roster.find("Wat") is None
    game.submit(Undo())
    assert home.roster.find("Wat") == warrior()


def test_a_death_spares_a_sheet_that_another_game_has_added_to(home):
    home.roster.add(warrior())
    slow = played(home)
    played(home, Reward(gold=8), Conclude("Rich"))
    slow.submit(RetireHero("Wat", dead=True))
    assert [(hero.name, hero.gold) for hero in home.roster.all()] == [("Roo", 4), ("Wat", 4)]


def test_the_retired_keep_what_they_had_when_they_left(home):
    played(home, Reward(gold=8), RetireHero("Wat"), Reward(gold=50), Conclude("Enough"))
    assert home.roster.find("Wat") == replace(warrior(), gold=4)


def test_their_player_picks_another_and_undo_gives_the_first_back_too(home):
    gm, wren, _ = sit_down(home, HALL, "Wren", "Brann", human=True)
    wren.do(Vote("out", "Wren"))
    gm.do(RetireHero("Wren", dead=True))
    assert wren.view.prompt == "Choose your hero" and "Wren" not in [sheet.name for sheet in wren.view.picks]
    wren.do(PickHero("Sable"))
    assert wren.view.you.name == "Sable"
    gm.do(Undo())
    assert wren.view.you.heroes == ["Wren", "Sable"]


def test_a_hero_can_come_back_after_their_seat_has_gone(home):
    gm, wren, _ = sit_down(home, HALL, "Wren", "Brann", human=True)
    for wish in (RetireHero("Wren"), RemoveSeat(wren.seat.number), Undo()):
        gm.do(wish)
    assert gm.view.party[0].seat is None
