"""Playing alone, with no script."""

import pytest
from stories import enter, healer, rogue, warrior

from sixside._engine.game.bots import play_out
from sixside._engine.game.commands.gm.solo import DrawPrompt, FindFight, NextScene, PlayAlone, TryIt
from sixside._engine.game.commands.gm.solo_lists import AddCharacter, AddThread, CloseThread, SetTension
from sixside._engine.game.commands.gm.story import MAX_TITLE, Tell
from sixside._engine.game.own_events import Prompted, SceneChecked
from sixside._engine.game.prompts import FROM_THE_TALE, SLOT, PromptKind
from sixside._engine.game.queries import story_of
from sixside._engine.rules.events import FightEnded
from sixside._session import saved_game  # noqa: F401  It tells the engine where the prompts are.
from sixside._storage.files.content import open_table
from sixside._storage.files.solo_prompts import solo_prompts
from sixside.game import SetControl, Undo, export_game, import_game, journal, new_game, tell
from sixside.rules import BadInput, Rules


def alone(*commands, rules="d6", seed=1, real_dice=False, heroes=None):
    game = new_game(open_table(), heroes or [rogue()], Rules.named(rules, enemy_plans="on"), seed=seed)
    for command in (PlayAlone(real_dice=real_dice), *commands):
        game = game.submit(command)
    return game


def last(game, kind):
    return [event for event in game.events if isinstance(event, kind)][-1]


def test_every_row_names_only_what_exists_and_has_its_parts():
    prompts, parts = solo_prompts(), {"opening": 5, "place": 2, "interruption": 2, "errand": 2}
    for table, rows in prompts.items():
        assert len(set(rows)) == len(rows), table
        for row in rows:
            assert set(SLOT.findall(row)) <= {*prompts, *FROM_THE_TALE} - {table}, row
            assert row.count("|") + 1 == parts.get(table, 1), row
            assert table not in ("opening", "place", "interruption") or row.index("|") < MAX_TITLE // 2
    assert [kind for kind in PromptKind if 36 % len(prompts[kind])] == []


def test_every_opening_gives_a_scene_a_thread_a_character_and_a_clock():
    titles = set()
    for seed in range(60):
        story = story_of(game := alone(seed=seed, heroes=[rogue(name="W" * 40)]))
        assert (len(story.solo.threads), len(story.solo.characters), len(game.view().clocks)) == (1, 1, 1)
        assert "{" not in journal(game) and not game.view().can_undo
        titles.add(game.view().scene)
    assert len(titles) == len(solo_prompts()["opening"])


def test_taking_it_up_again_deals_no_second_opening():
    assert tell(alone(PlayAlone(False), PlayAlone())) == tell(alone())


@pytest.mark.parametrize(
    ("faces", "turnout", "tension", "filled"),
    [((4, 6), "expected", 5, 0), ((3, 4), "altered", 4, 1), ((1, 3), "interrupted", 2, 2)],
)
def test_each_die_below_the_tension_is_trouble(faces, turnout, tension, filled):
    view = (game := alone(SetTension(4), NextScene("the mill", faces))).view()
    assert (last(game, SceneChecked).turnout, story_of(game).solo.tension) == (turnout, tension)
    assert (view.clocks[0].filled, view.scene == "The mill") == (filled, turnout != "interrupted")


@pytest.mark.parametrize("faces", [(1,), (1, 7), (1, 2, 3)])
def test_real_dice_must_be_two_faces(faces):
    with pytest.raises(BadInput):
        alone(NextScene("", faces))


def test_undo_is_not_a_reroll():
    again = alone(NextScene(), Undo(), DrawPrompt("motive"), NextScene())
    assert again.view().scene == alone(NextScene()).view().scene


def test_a_table_does_not_repeat_until_it_has_run_out_and_then_goes_on():
    game = alone(*[DrawPrompt("place", (1, 1))] * 37)
    titles = [event.text.partition(".")[0] for event in game.events if isinstance(event, Prompted)]
    assert len(set(titles[:36])) == 36 and titles[36] == titles[0]


def test_prompts_draw_on_the_lists_and_a_players_braces_stay_text():
    game = alone(AddThread("Feed {thing}"), AddCharacter("Zed {hero}"), *[DrawPrompt("rumour")] * 40)
    said = " ".join(event.text for event in game.events if isinstance(event, Prompted))
    assert '"Feed {thing}"' in said and "Zed {hero}" in said


def test_every_third_thread_that_is_tied_up_brings_a_level():
    def closed(*resolved):
        return alone(*(each for fate in resolved for each in (AddThread("It"), CloseThread("it", fate))))

    assert [closed(True, True, fate).heroes[0].levels_due for fate in (False, True)] == [0, 1]


def test_a_mishap_does_not_wait_for_a_gm_and_a_saved_roll_still_gets_its_price():
    game = import_game(export_game(alone(TryIt("Roo", "sneak in"), rules="2d6", real_dice=True)))
    game = enter(game, 1, 1)
    assert (story_of(game).twists, last(game, Prompted).label) == ((), "The price")


@pytest.mark.parametrize("rules", ["d6", "2d6"])
def test_the_dangers_are_in_order_and_a_fair_fight_is_usually_won(rules):
    def wins(danger):
        won = 0
        for seed in range(24):
            heroes = [[warrior()], [rogue()], [warrior(), healer()]][seed % 3]
            game = alone(*(SetControl(hero.name, bot=True) for hero in heroes), rules=rules, seed=seed, heroes=heroes)
            won += last(play_out(game.submit(FindFight(danger))), FightEnded).verdict == "won"
        return won

    assert wins("slight") >= 23 and wins("fair") >= 19 and 4 <= wins("dire") <= 20


def test_a_long_tale_is_saved_and_told_whole():
    turns = [each for kind in PromptKind for each in (NextScene(), DrawPrompt(kind), Tell("I *ran*."))] * 8
    game = alone(*turns)
    copy = import_game(export_game(game))
    assert copy._state == game._state and journal(copy) == journal(game)
    assert "I \\*ran\\*." in journal(game) and "{" not in journal(game)
