from textwrap import dedent

import pytest
from stories import D6, TABLE, act, choices, commands, enter, events, healer, mage, rogue, start, warrior

from sixside._engine.game.automatic_gm import ScenePart
from sixside._engine.game.commands.gm.checks import AnswerProposal, AskCheck
from sixside._engine.game.commands.gm.fights import (
    BringEnemies,
    EndFight,
    EnemyActs,
    Reveal,
    SetInitiative,
    SkipTurn,
    Squad,
)
from sixside._engine.game.commands.gm.overrides import ChangeHp, GrantItem, Reward, SetEffect, SetHp, TakeItem
from sixside._engine.game.commands.gm.story import Cue, Jump, MakeScene
from sixside._engine.game.commands.gm.twists import SettleTwist
from sixside._engine.game.commands.player.dice import RollAsked
from sixside._engine.game.commands.player.ideas import Propose
from sixside._engine.game.commands.table.party import SetGm
from sixside._engine.game.events import Narrated
from sixside._engine.game.twists import Consequence
from sixside._engine.rules.effects import Status
from sixside._engine.rules.events import Damaged, TurnEnded
from sixside._engine.rules.world import Verdict
from sixside._session.gm_view import gm_view
from sixside.game import Attack, Cast, Choose, GoOn, Undo, tell
from sixside.rules import Attribute, IllegalCommand, Rules

KEEP = """
yard: {title: Yard, choices: {in: {do: Go in, go: hall}}}
hall:
  title: Hall
  trap: {roll: AGI, failure: {damage: 1}}
  fight: {enemies: orc, won: {gold: 5, go: end}, lost: {go: end}}
  choices: {loot: {do: Loot the orc, go: end}}
"""
OGRE = BringEnemies((Squad("Ogre", dl=6, hp=9, damage=2),), surprised="enemies")


def run(*heroes, rules=D6, by_hand=False, **options):
    return start(KEEP, *heroes, rules=rules, **options).submit(SetGm(human=True, by_hand=by_hand))


def hp(game, name):
    return game._state.world.who(name).hp


def test_only_a_human_gm_makes_rulings():
    with pytest.raises(IllegalCommand, match="Take over"):
        start(KEEP).submit(SetHp("Wat", 1))


def test_a_written_trap_and_fight_wait_for_their_cue_and_hide_the_choices_after_them():
    game = run().submit(Choose("in"))
    assert (game.view().request, commands(game)) == (None, [])
    game = act(game, Cue(ScenePart.TRAP), 6)
    assert hp(game, "Wat") == 9
    assert commands(game.submit(Cue(ScenePart.FIGHT, skip=True))) == [GoOn()]
    game = act(game, Cue(ScenePart.FIGHT), 6).submit(EndFight(Verdict.WON))
    assert (game.view().gold, commands(game)) == (5, [GoOn()])


def test_the_automatic_gm_picks_up_in_mid_scene():
    game = run(real_dice=[]).submit(Choose("in")).submit(SetGm(human=False))
    assert game.view().fight.turn == "Wat"
    assert game.submit(Undo()).view().scene == "Yard"


def test_handing_back_from_a_made_up_scene_returns_to_the_written_one():
    game = run().submit(MakeScene("A Well", "It is deep.", dark=True))
    assert (game.view().scene, game.view().dark, choices(game)) == ("A Well", True, set())
    game = game.submit(SetGm(human=False))
    assert (game.view().scene, game.view().dark, choices(game)) == ("Yard", False, {"in"})


def test_an_improvised_fight_pays_none_of_the_written_ones_rewards():
    game = act(run().submit(Jump("hall")), OGRE, 6).submit(EndFight())
    assert game.view().gold == 0
    assert gm_view(game._state).cue == "trap"


def test_everyone_asked_rolls_for_themselves_in_any_order():
    game = run(warrior(), rogue()).submit(AskCheck(("Wat", "Roo"), Attribute.AGILITY, damage=2, effect=Status.POISONED))
    assert [option.chance * 6 for option in game.view().options[:2]] == [2, 4]
    game = act(act(game, RollAsked("Roo"), 4), RollAsked("Wat"), 4)
    assert [(hero.hp, hero.ailments) for hero in game.heroes] == [(8, ["poisoned"]), (10, [])]


@pytest.mark.parametrize(("works", "round_after"), [(True, 2), (False, 1)])
def test_an_idea_that_works_takes_the_turn(works, round_after):
    game = act(run(), OGRE, 6).submit(Propose("Wat", "swing on the rope"))
    assert game.submit(AnswerProposal("Wat", works)).view().fight.round == round_after


def test_a_roll_for_an_idea_takes_the_turn_and_another_check_does_not():
    game, ask = act(run(), OGRE, 6), AskCheck(("Wat",), Attribute.STRENGTH)
    assert act(game.submit(ask), RollAsked("Wat"), 1).view().fight.round == 1
    assert act(game.submit(Propose("Wat", "heave")).submit(ask), RollAsked("Wat"), 1).view().fight.round == 2


def test_a_critical_waits_for_the_gm_who_may_choose_something_else():
    game = act(act(run(rules=TABLE), OGRE, 6), Attack("Wat", "Ogre"), 6, 6, 6, 6)
    assert (hp(game, "Ogre"), game.view().fight.turn) == (8, None)
    assert next(iter(gm_view(game._state).twist.consequences.values())) == "Ogre takes 1 more damage"
    stunned = game.submit(SettleTwist(Consequence.STUN, "Its helmet spins round."))
    assert (hp(stunned, "Ogre"), events(stunned, Narrated)[-1].text) == (8, "Its helmet spins round.")
    assert TurnEnded("Ogre", held=Status.FROZEN) in stunned.events
    with pytest.raises(IllegalCommand, match="does not fit"):
        game.submit(SettleTwist(Consequence.STRAY))


@pytest.mark.parametrize("faces", [(1, 1), (6, 6, 6, 6)], ids=["mishap", "critical"])
@pytest.mark.parametrize(
    ("hero", "command"),
    [
        (warrior(name="Al"), Attack("Al", "Ogre")),
        *(
            (mage(spell, "Al"), Cast("Al", spell, "Ogre"))
            for spell in ("Arcane Bolt", "Freeze Touch", "Illusionary Trick")
        ),
        (mage("Light Orb", "Al"), Cast("Al", "Light Orb")),
        *((healer(spell, "Al", hp=5), Cast("Al", spell, "Al")) for spell in ("Healing Light", "Protective Aura")),
    ],
    ids=str,
)
def test_the_usual_consequence_is_what_the_automatic_gm_gives(hero, command, faces):
    game = act(run(hero, rogue(), rules=TABLE), OGRE, 6, 1)
    game = game.submit(SetInitiative("Al", 20)).submit(SetInitiative("Roo", 19))
    assert game.view().fight.turn == "Al"
    automatic = act(game.submit(SetGm(human=False)), command, *faces)
    by_hand = act(game, command, *faces)
    by_hand = by_hand.submit(SettleTwist(next(iter(gm_view(by_hand._state).twist.consequences))))
    assert by_hand._state.world == automatic._state.world


def test_enemies_run_by_hand_wait_for_the_gm():
    game = act(run(warrior(), rogue(), by_hand=True, rules=Rules.named(enemy_attack="hero_dodges")), OGRE, 1, 1)
    game = game.submit(SetInitiative("Ogre", 30)).submit(SkipTurn())
    assert gm_view(game._state).enemy_turn
    game = enter(game.submit(EnemyActs("Roo")), 6)
    assert [(hurt.who, hurt.amount) for hurt in events(game, Damaged)] == [("Roo", 2)]


def test_hidden_enemies_take_no_part_until_revealed():
    game = run().submit(BringEnemies((Squad("goblin", 2), Squad("orc")), hidden=True))
    assert game.view().fight is None
    game = act(game, Reveal("Orc"), 6)
    assert ([foe.name for foe in game.view().fight.foes], game.view().fight.round) == (["Orc"], 2)
    assert len(game.submit(Reveal()).view().fight.foes) == 3


def test_a_hero_overruled_to_nothing_loses_their_turn():
    game = act(run(warrior(), rogue()), OGRE, 6, 1).submit(SetHp("Wat", 0))
    assert game.view().fight.turn == "Roo"


def test_a_game_advances_by_milestones_or_experience_and_never_both():
    assert run().submit(Reward(experience=20)).heroes[0].levels_due == 0
    assert run().submit(Reward(milestone=True)).heroes[0].levels_due == 1
    by_experience = run(top="advance: experience")
    assert by_experience.submit(Reward(experience=20)).heroes[0].levels_due == 2
    with pytest.raises(IllegalCommand, match="advances by experience"):
        by_experience.submit(Reward(milestone=True))


def test_a_known_item_has_its_powers_and_a_made_up_one_has_none():
    game = run().submit(GrantItem("Wat", "Healing Potion")).submit(GrantItem("Wat", "odd sock"))
    assert [(item.name, item.heals) for item in game.heroes[0].items] == [("healing potion", 3), ("odd sock", 0)]
    assert len(game.submit(TakeItem("Wat", "odd sock")).heroes[0].items) == 1


def test_a_skipped_fight_or_puzzle_pays_what_winning_it_does():
    scenes = """
    web: {title: Web, fight: {enemies: orc, won: [{gain: rope, set: clear}, {when: clear, go: door}], lost: {go: end}}}
    door: {title: Door, puzzle: {question: Who?, answers: me, solved: {gold: 4, go: end}, failed: {go: end}}}
    """
    game = start("yard: {title: Yard, choices: {in: {do: In, go: web}}}" + dedent(scenes)).submit(SetGm(True))
    game = game.submit(Choose("in")).submit(Cue(ScenePart.FIGHT, skip=True))
    assert ([item.id for item in game.heroes[0].items], game._state.story.flags) == (["rope"], {"clear": 1})
    game = game.submit(GoOn()).submit(Cue(ScenePart.PUZZLE, skip=True))
    assert (game.view().gold, commands(game)) == (4, [GoOn()])


def test_a_second_check_waits_behind_the_first_and_leaves_an_idea_alone():
    game = run().submit(AskCheck(("Wat",), Attribute.AGILITY, "Duck", damage=2)).submit(Propose("Wat", "juggle"))
    game = act(game.submit(AskCheck(("Wat",), Attribute.STRENGTH, "Heave")), RollAsked("Wat"), 6)
    assert (hp(game, "Wat"), game.view().options[0].text) == (8, "Heave")
    assert [idea.text for idea in gm_view(game._state).proposals] == ["juggle"]


@pytest.mark.parametrize(("answers", "left"), [(True, 0), (None, 0), (False, 1)])
def test_a_check_answers_an_idea_unless_the_gm_says_otherwise(answers, left):
    game = run().submit(Propose("Wat", "juggle")).submit(AskCheck(("Wat",), Attribute.AGILITY, answers=answers))
    assert len(gm_view(game._state).proposals) == left


def test_the_automatic_gm_has_a_waiting_check_rolled_and_says_what_it_cannot_answer():
    game = run().submit(AskCheck(("Wat",), Attribute.AGILITY, damage=2)).submit(Propose("Wat", "juggle"))
    game = enter(game.submit(SetGm(human=False)), 6)
    assert (hp(game, "Wat"), commands(game)) == (8, [Choose("in")])
    assert "The GM leaves Wat's idea unanswered: juggle." in [line.text for line in tell(game)]


def test_hidden_groups_are_revealed_one_by_one_and_outlast_an_undo():
    def hide(game, *squad):
        return game.submit(BringEnemies((Squad(*squad),), hidden=True))

    def hidden(game):
        return [(row.name, row.count) for row in gm_view(game._state).hidden]

    game = hide(hide(hide(run(real_dice=[]), "orc").submit(Reveal("Orc")), "goblin", 2), "goblin", 3).submit(Undo())
    assert hidden(game) == [("Orc", 1), ("Goblin", 2), ("Goblin (group 2)", 3)]
    game = game.submit(Reveal("Goblin (group 2)"))
    assert (len(game.view().fight.foes), hidden(game)) == (3, [("Orc", 1), ("Goblin", 2)])


def test_whoever_is_held_on_their_own_turn_loses_that_turn_and_its_waiting_roll():
    game = act(run(warrior(), rogue(), rules=TABLE), OGRE, 6, 1).submit(Attack("Wat", "Ogre"))
    game = game.submit(SetEffect("Wat", Status.FROZEN))
    assert (game.view().request, game.view().fight.turn, game.heroes[0].ailments) == (None, "Roo", [])
    assert "Wat need not make that roll after all." in [line.text for line in tell(game)]


def test_hp_is_changed_from_whatever_it_is_and_stops_at_its_limits():
    game = run().submit(ChangeHp("Wat", -1)).submit(ChangeHp("Wat", -1))
    assert [hp(game.submit(ChangeHp("Wat", by)), "Wat") for by in (-1, -50, 50)] == [7, 0, 10]
