"""Deeds, flags, a GM's own clocks, edited sheets, and heroes who leave."""

from dataclasses import replace

import pytest
from stories import D6, healer, mage, rogue, start, story, warrior

from sixside._engine.game.carrying import carried_on
from sixside._engine.game.commands.gm.checks import AskCheck
from sixside._engine.game.commands.gm.fights import BringEnemies, Squad
from sixside._engine.game.commands.gm.flags import SetFlag
from sixside._engine.game.commands.gm.heroes import AwardDeed, EditHero, RetireHero
from sixside._engine.game.commands.gm.overrides import GrantItem, Reward
from sixside._engine.game.commands.gm.own_clocks import MoveClock, RemoveClock, RevealClock, StartClock
from sixside._engine.game.commands.gm.solo_lists import AddCharacter, AddThread
from sixside._engine.game.commands.table.party import Begin, Join, SetGm
from sixside._engine.game.game import gather
from sixside._engine.game.queries import story_of
from sixside._engine.game.state import Gm
from sixside._engine.rules.heroes import check_hero
from sixside._storage.records import hero_record, read_hero
from sixside.game import Gains, LevelUp, Undo, export_game, import_game, journal, tell
from sixside.rules import Attribute, SixsideError

HALL = """
hall:
  title: Hall
  choices:
    knock: {do: Knock, set: known, remember: brave, gain: seal}
    enter: {do: Go in, when: known, go: end}
"""
TOP = """
deeds: {brave: Knocked loudly.}
items: {seal: {quest: yes, about: Wax.}}
"""


def table(*commands, heroes=()):
    game = start(HALL, *(heroes or (warrior(), rogue())), top=TOP, real_dice=[]).submit(SetGm(True))
    for command in commands:
        game = game.submit(command)
    return game


def test_a_deed_is_the_adventures_by_its_id_or_its_words_or_else_the_gms_own():
    game = table(AwardDeed("brave", ("Wat",)), AwardDeed("knocked loudly"), AwardDeed("Ate the map.", ("Roo",)))
    assert [[deed.about for deed in hero.deeds] for hero in game.heroes] == [
        ["Knocked loudly."],
        ["Knocked loudly.", "Ate the map."],
    ]
    assert game._state.holds("did brave")
    assert "already" in game.weigh(AwardDeed("ate the map", ("Roo",))).refusal


def test_a_flag_opens_an_option_and_the_players_hear_nothing():
    game = table(SetFlag("Known"))
    assert "Go in" in [option.text for option in game.view().options]
    assert tell(game) == tell(table())
    assert game.submit(Undo())._state == table()._state
    assert "Did you mean 'known'" in game.weigh(SetFlag("knwon")).refusal


def test_an_open_clock_is_in_view_stops_at_full_and_can_be_undone():
    game = table(StartClock("Dawn", 4, about="The trolls wake."), MoveClock("dawn", 9))
    assert [(clock.title, clock.filled) for clock in game.view().clocks] == [("Dawn", 4)]
    assert tell(game)[-1].text == "Dawn: the clock is full. The trolls wake."
    assert game.submit(Undo()).view().clocks[0].filled == 0
    assert game.submit(RemoveClock("Dawn")).view().clocks == ()


def test_undo_passes_over_a_secret_clock_and_hides_a_revealed_one_again():
    game = table(StartClock("Dawn"), StartClock("Plot", secret=True), MoveClock("Plot", 2, secret=True), Undo())
    assert game.view().clocks == () and "Plot" not in journal(game)
    shown = game.submit(RevealClock("Plot"))
    assert shown.view().clocks[0].filled == 2
    assert story_of(shown.submit(Undo())).own_clocks == story_of(game).own_clocks


@pytest.mark.parametrize("human", [True, False])
@pytest.mark.parametrize("early", [True, False])
def test_clocks_and_lists_are_carried_on_without_a_word(human, early):
    old = table(StartClock("Dawn", 4, 1), StartClock("Plot", secret=True), AddThread("Find it"), AddCharacter("Ada"))

    def begun(carried):
        game = gather(story(HALL, TOP), D6, Gm(human), seed=1)
        opening = [Join(warrior()), Begin()]
        for command in [*carried, *opening] if early else [*opening, *carried]:
            game = game.submit(command)
        return import_game(export_game(game))

    new = begun(carried_on(old))
    assert (story_of(new).own_clocks, story_of(new).solo) == (story_of(old).own_clocks, story_of(old).solo)
    assert tell(new) == tell(begun([])) and not new.view().can_undo
    assert carried_on(table()) == []


def test_a_sheet_that_play_could_not_make_is_kept_exported_and_levelled():
    edit = EditHero("Wat", (5, 5, 1, 1), max_hp=6, talents=("cleave", "bodyguard"), skills=("Stealth",), gold=9)
    game = table(edit, Reward(milestone=True))
    game = game.submit(LevelUp("Wat", Gains("INT", hp=True, skill="lore")))
    wat = import_game(export_game(game)).heroes[0]
    assert (wat.spread, wat.hp, wat.max_hp, wat.level, wat.overruled) == ((5, 5, 2, 1), 8, 8, 2, True)
    check_hero(wat)
    assert read_hero(hero_record(wat)) == wat
    assert table(edit, Undo()).heroes == table().heroes


def test_an_edit_within_the_rules_leaves_an_ordinary_sheet():
    assert table(EditHero("Wat", gold=3, about="Tall.")).heroes[0] == replace(warrior(), gold=3, about="Tall.")


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"spread": (9, 1, 1, 1)}, "STR must be from 1"),
        ({"max_hp": 0}, "maximum HP must be"),
        ({"level": 21}, "level must be"),
        ({"gold": -1}, "gold must be"),
        ({"talents": ("Light Orb",)}, "cannot learn"),
        ({"skills": ("lore", "Lore")}, "twice"),
        ({"skills": ("knitting",)}, "no skill called"),
        ({}, "changes nothing"),
    ],
)
def test_a_sheet_that_cannot_be_played_is_refused(changes, why):
    assert why in table().weigh(EditHero("Wat", **changes)).refusal


def test_a_hero_who_dies_on_their_turn_leaves_the_fight_their_rolls_and_the_quest_item():
    game = table(BringEnemies((Squad("goblin", hp=30),)))
    gone = game.view().fight.turn
    game = game.submit(GrantItem(gone, "seal")).submit(AskCheck((gone,), Attribute.STRENGTH))
    after = game.submit(RetireHero(gone, dead=True, text="Alas."))
    (left,) = after.heroes
    assert (after.view().fight.turn, left.items[0].name, story_of(after).asks) == (left.name, "seal", ())
    assert import_game(export_game(after))._state == after._state
    assert after.submit(Undo())._state == game._state
    assert "is dead" in after.weigh(Join(warrior(name=gone))).refusal
    assert "last of the party" in after.weigh(RetireHero(left.name)).refusal


def test_undo_does_not_make_a_party_of_seven():
    six = [mage(name=name) for name in "ABCDEF"]
    with pytest.raises(SixsideError, match="has 6 again"):
        table(RetireHero("A"), Join(healer()), Undo(), heroes=six)
