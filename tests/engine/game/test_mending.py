"""An edited adventure comes into a game in progress, and the game is fitted to it or refuses it."""

import random
from contextlib import suppress
from itertools import islice

import pytest
from edits import edited, mended_game
from stories import D6, TABLE, act, choices, commands, enter, start, story, walk, warrior
from whims import EVERYTHING, any_rules, party, whim

from sixside._engine.game.bots import bot_moves
from sixside._engine.game.commands.gm.checks import AskCheck
from sixside._engine.game.commands.gm.fights import EndFight
from sixside._engine.game.commands.player.dice import RollAsked
from sixside._engine.game.commands.table.mend import Mend
from sixside._engine.game.commands.table.party import Begin, Join, SetGm
from sixside._engine.game.game import gather
from sixside._engine.game.state import Gm
from sixside._engine.rules.world import Verdict
from sixside.game import (
    Answer,
    AskHint,
    AskOracle,
    Choose,
    GoOn,
    SetControl,
    TurnBack,
    Undo,
    export_game,
    import_game,
    journal,
    new_game,
    tell,
)
from sixside.rules import Attribute, IllegalCommand, Rules, SixsideError, StaleDecision

ROAD = """
gate: {title: Gate, text: A gate., choices: {in: {do: Go in, gold: 5, gain: key, set: inside, go: yard}}}
yard:
  title: Yard
  text: Mud.
  choices:
    back: {do: Go back, go: gate}
    climb: {do: Climb, roll: very hard CHA, success: {go: end}, failure: Ouch.}
    door: {do: Unlock the door, when: has key, go: end}
"""
KEY = "items: {key: {name: brass kye, quest: yes}}"
FIGHT = "fight: {enemies: {enemy: orc, hp: 20, dl: 2}, surprised: enemies, won: {go: pit}, lost: {go: pit}}"
DEN = f"""
gate: {{title: Gate, choices: {{in: {{do: Go in, go: den}}}}}}
den: {{title: Den, {FIGHT}}}
pit: {{title: Pit, choices: {{up: {{do: Up, go: den}}}}}}
"""
RIDDLE = """
hall:
  title: Hall
  puzzle: {question: Well?, answers: eg, hints: [One., Two.], tries: 3, solved: {go: end}, failed: {go: end}}
"""


def mend(game, scenes, top=""):
    return game.submit(Mend(story(scenes, top)))


def heard(game):
    return [line.text for line in tell(game)]


def in_the_yard(**how):
    return walk(start(ROAD, top=KEY, **how), "in")


def in_the_den(scenes=DEN, **how):
    return walk(start(scenes, real_dice=[], **how), "in")


def after_the_fight(scenes=DEN):
    return in_the_den(scenes).submit(SetGm(human=True)).submit(EndFight(Verdict.WON)).submit(SetGm(human=False))


@pytest.mark.parametrize("rules", [D6, TABLE])
def test_heroes_loot_and_flags_stay_and_undo_takes_it_back_even_after_a_save(rules):
    before = in_the_yard(rules=rules)
    game = mend(before, ROAD + "    dig: {do: Dig, when: inside, go: end}", KEY)
    assert game.heroes == before.heroes
    assert choices(game) == choices(before) | {"dig"}
    reopened = import_game(export_game(game))
    assert reopened == game
    assert reopened.submit(Undo())._state == before._state


def test_undo_finds_the_right_adventure_however_long_ago_the_mend_was():
    game = mend(in_the_yard(), ROAD.replace("Mud", "Sand"), KEY)
    first = game.adventure
    for _ in range(20):
        game = game.submit(AskOracle("Well?"))
    game = mend(game, ROAD.replace("Mud", "Ice"), KEY)
    for _ in range(20):
        game = game.submit(AskOracle("Well?"))
    game = game.submit(Undo())
    assert game.adventure == first
    assert game.submit(Undo()).adventure == story(ROAD, KEY)


def test_the_story_so_far_stays_as_it_was_told_and_only_what_is_new_here_is_read_out():
    before = in_the_yard()
    scenes = ROAD.replace("gate", "arch").replace("Gate", "Arch").replace("text: Mud.", "text: [Mud., A trapdoor.]")
    game = mend(before, scenes, KEY)
    assert heard(game) == [*heard(before), "The host brings in an edited adventure.", "A trapdoor."]
    assert "## Gate" in journal(import_game(export_game(game)))


def test_every_open_decision_is_stale_after_a_mend():
    before = in_the_yard()
    with pytest.raises(StaleDecision):
        mend(before, ROAD.replace("Mud", "Ice"), KEY).submit(Choose("door"), before.view().decisions["party"])


@pytest.mark.parametrize(
    ("scenes", "reason"),
    [
        (ROAD.replace("yard", "court"), "The party is in 'Yard', and the edited adventure has no such scene"),
        (ROAD.partition("yard:\n")[0] + "yard: {title: Yard, ending: defeat}", "which is now an ending"),
        (
            "yard: {title: Yard, choices: {door: {do: Out, when: gold > 99, go: end}}}",
            "would have no way on from 'Yard', and none back",
        ),
    ],
)
def test_it_is_refused_if_the_partys_place_is_gone(scenes, reason):
    with pytest.raises(IllegalCommand, match=reason):
        mend(in_the_yard(), scenes, KEY)


def test_a_game_that_is_over_is_not_mended():
    with pytest.raises(IllegalCommand, match="is over"):
        mend(walk(in_the_yard(), "door"), ROAD.replace("Mud", "Ice"), KEY)


def test_a_renamed_item_still_opens_its_door_and_a_removed_one_is_kept():
    game = mend(in_the_yard(), ROAD, KEY.replace("kye", "key"))
    assert game.heroes[0].items[-1].name == "brass key"
    assert "door" in choices(game)
    assert mend(game, ROAD.replace("key", "rope")).heroes == game.heroes


def test_a_way_that_was_taken_follows_its_correction_and_pays_nothing_twice():
    game = walk(in_the_yard(), "back")
    after = walk(mend(game, ROAD.replace("inside, go: yard", "inside, go: end"), KEY), "in")
    assert after.ending
    assert after.heroes[0].gold == game.heroes[0].gold


def test_a_choice_that_led_nowhere_by_mistake_opens_its_way():
    scenes = "hall: {title: Hall, choices: {pull: {do: Pull, gold: 1}, wait: {do: Wait, when: gold > 99, go: end}}}"
    game = walk(start(scenes), "pull")
    assert not choices(game)
    assert walk(mend(game, scenes.replace("gold: 1", "go: end")), "pull").ending


def test_a_failed_roll_can_be_tried_again_once_its_failure_leads_on():
    game = act(in_the_yard(rules=TABLE), Choose("climb", "Wat"), 2, 3)
    assert "climb" not in choices(mend(game, ROAD.replace("Ouch.", "Oof."), KEY))
    assert "climb" in choices(mend(game, ROAD.replace("Ouch.", "{go: gate}"), KEY))


def test_the_way_on_from_a_fight_follows_its_correction_or_is_refused_if_it_is_gone():
    game = after_the_fight()
    assert mend(game, DEN.replace("won: {go: pit}", "won: {go: end}")).submit(GoOn()).ending
    assert mend(game, DEN.replace("pit", "hole").replace("Pit", "Hole")).submit(GoOn()).view().scene == "Hole"
    beaten = in_the_den().submit(SetGm(human=True)).submit(EndFight(Verdict.LOST))
    with pytest.raises(IllegalCommand, match="on its way to 'Pit', which is gone"):
        mend(beaten, "den: {title: Den, choices: {out: {do: Out, go: end}}}")


def test_a_party_whose_last_scene_is_gone_turns_back_to_one_that_leads_here():
    scenes = """
    gate: {title: Gate, choices: {in: {do: In, go: pit}}}
    pit: {title: Pit, choices: {up: {do: Up, pay: 99, go: end}}}
    """
    game = mend(walk(start(scenes), "in"), scenes.replace("gate: {title: Gate", "arch: {title: Arch"))
    assert game.submit(TurnBack()).view().scene == "Arch"


def test_a_fight_goes_on_as_it_is_and_cannot_lose_its_script_or_its_stake():
    game = in_the_den()
    assert mend(game, DEN.replace("hp: 20", "hp: 2")).view().fight == game.view().fight
    with pytest.raises(IllegalCommand, match="The fight in 'Den' is under way, and is gone"):
        mend(game, DEN.replace(FIGHT, "choices: {on: {do: On, go: pit}}"))
    staked = DEN.replace("surprised:", "stake: {clock: bell, trick: rings}, surprised:")
    game = in_the_den(staked, top="clocks: {bell: 4}", rules=Rules.named("d6", enemy_plans="on"))
    for scenes, top, change in ((DEN, "", "is gone"), (staked, "clocks: {bell: 2}", "has changed its size")):
        with pytest.raises(IllegalCommand, match=f"'Bell' is at stake in this fight, and {change}"):
            mend(game, scenes, top)


def test_a_clock_that_is_now_full_strikes():
    scenes = "hall: {title: Hall, arrive: {add: {bell: 3}}, choices: {out: {do: Out, go: end}}}"
    top = "clocks: {bell: {size: 4, full: Dong.}}"
    game = mend(start(scenes, top=top), scenes, top.replace("4", "2"))
    assert (heard(game)[-1], game.view().clocks[0].filled) == ("Dong.", 2)


def test_a_puzzle_keeps_a_try_and_gives_them_all_back_if_its_answer_was_wrong():
    game = start(RIDDLE).submit(Answer("egg shell")).submit(Answer("a hen")).submit(AskHint()).submit(AskHint())
    fewer = mend(game, RIDDLE.replace("tries: 3", "tries: 1").replace(", Two.", "")).view().puzzle
    assert (fewer.tries_left, fewer.hints_left) == (1, 0)
    game = mend(game, RIDDLE.replace("eg,", "a hen,"))
    assert game.view().puzzle.tries_left == 3
    assert game.submit(Answer("a hen")).ending
    assert heard(mend(game, RIDDLE.replace("Well?", "Why?")))[-1] == "Why?"


def test_real_dice_that_are_awaited_finish_the_edited_roll_or_are_called_off():
    game = in_the_yard(rules=TABLE).submit(Choose("climb", "Wat"))
    assert enter(mend(game, ROAD.replace("very hard CHA", "easy STR"), KEY), 4, 4).ending
    assert not enter(game, 4, 4).ending
    without = mend(game, ROAD.replace("climb:", "scale:"), KEY)
    assert (without.view().request, heard(without)[-1]) == (None, "Wat need not make that roll after all.")
    assert enter(without.submit(Undo()), 6, 5).view().request is None


def test_a_trap_that_is_taken_out_is_not_rolled_against():
    scenes = "hall: {title: Hall, trap: {roll: AGI, failure: {damage: 1}}, choices: {out: {do: Out, go: end}}}"
    game = start(scenes, rules=TABLE)
    assert game.view().request
    assert choices(mend(game, scenes.replace("trap: {roll: AGI, failure: {damage: 1}}, ", ""))) == {"out"}


def test_a_check_that_the_gm_has_asked_for_outlives_its_skill():
    top = KEY + "\nskills: {sailing: {attribute: AGI}}"
    game = walk(start(ROAD, top=top, rules=TABLE), "in").submit(SetGm(human=True))
    game = mend(game.submit(AskCheck(("Wat",), Attribute.AGILITY, "Row", skill="sailing")), ROAD, KEY)
    assert RollAsked("Wat") in commands(game)
    assert RollAsked("Wat") not in commands(act(game, RollAsked("Wat"), 3, 4))


def test_a_mend_before_the_start_can_be_undone_until_the_game_begins():
    game = mend(gather(story(ROAD, KEY), D6, Gm(), seed=1).submit(Join(warrior())), RIDDLE)
    assert game.submit(Undo()).adventure == story(ROAD, KEY)
    view = game.submit(Begin()).view()
    assert (view.scene, view.can_undo) == ("Hall", False)


def test_every_event_of_a_mend_is_read_back_from_a_save():
    game = mended_game(EVERYTHING)
    kinds = {type(event).__name__ for event in game.events}
    assert kinds >= {"AdventureMended", "MemoryMended", "VisitMended", "ItemMended"}
    assert import_game(export_game(game)) == game


def _left_to_bots(game):
    game = game.submit(SetGm(human=False)) if game.view().human_gm else game
    for name, control in game.view().controls.items():
        game = game if control.bot else game.submit(SetControl(name, bot=True))
    return [game, *islice(bot_moves(game), 200)][-1]


def _somewhere(luck, seed):
    """Odd seeds have a human GM and real dice, and even ones are played by bots."""
    heroes, rules = party()[: 1 + seed % 4], any_rules(seed // 2)
    if seed % 2 == 0:
        game = new_game(EVERYTHING, heroes, rules, seed=seed, bots=[hero.name for hero in heroes])
        return luck.choice([game, *islice(bot_moves(game), 200)])
    game = new_game(EVERYTHING, heroes, rules, seed=seed, real_dice=["Wat"])
    for _ in range(luck.randrange(30)):
        with suppress(SixsideError):
            game = game if game.ending else game.submit(whim(luck, game))
    return game


def test_any_edit_at_any_point_is_refused_with_a_reason_or_plays_on_saves_and_undoes():
    refused, ended, mended = [], 0, 0
    for seed in range(40):
        game = _somewhere(luck := random.Random(seed), seed)
        command = Mend(edited(luck, game.adventure, game._state.story.visit.scene))
        if reason := game.weigh(command).refusal:
            refused.append(reason)
            continue
        after = game.submit(command)
        assert import_game(export_game(after)).submit(Undo())._state == game._state, seed
        last = _left_to_bots(after)
        assert import_game(export_game(last))._state == last._state, seed
        assert heard(last)[: len(heard(game))] == heard(game), seed
        mended, ended = mended + 1, ended + bool(last.ending)
    assert all(why.startswith(("The party", "The fight", "The clock", "The adventure is over")) for why in refused)
    # An edit can leave an adventure with a circle that no party gets out of, mended or not.
    assert refused and mended > 20 and ended > 0.85 * mended
