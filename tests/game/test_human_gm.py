import random
from contextlib import suppress

import pytest
from stories import CAVES, D6, TABLE, act, choices, commands, enter, events, healer, mage, rogue, start, warrior

from sixside._game.calls import AnswerProposal, AskCheck, Propose, RollAsked
from sixside._game.events import Narrated
from sixside._game.gathering import Join, SetGm
from sixside._game.gm import ScenePart
from sixside._game.overruling import GrantItem, Reward, SetDark, SetEffect, SetHp, TakeItem
from sixside._game.refereeing import BringEnemies, EndFight, EnemyActs, Reveal, SetInitiative, SkipTurn, Squad
from sixside._game.telling import Conclude, Cue, Jump, MakeScene, Tell
from sixside._game.twists import Consequence, SettleTwist
from sixside._room.gm_view import gm_view
from sixside._rules.effects import Status
from sixside._rules.events import Damaged, TurnEnded
from sixside._rules.world import Verdict
from sixside._wording.narrator import Narrator
from sixside.game import Attack, Cast, Choose, EnterDice, GoOn, Undo, export_game, import_game, new_game, play_out
from sixside.rules import Attribute, IllegalCommand, Rules, SixsideError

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
    game = game.submit(SetInitiative("Ogre", 30)).submit(SkipTurn()).submit(SkipTurn())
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


def _whim(luck, game):
    view, pick = game.view(), luck.choice
    hero, anyone = pick(view.heroes).name, pick(game._state.world.combatants).name
    squads = (Squad(pick(list(CAVES.enemies)), pick([1, 2])),)
    rulings = [
        SetGm(luck.random() < 0.85, luck.random() < 0.5),
        Undo(),
        Join(healer(name=f"Late {len(view.heroes)}"), bot=luck.random() < 0.5),
        Tell("Hm.", pick([None, hero])),
        Jump(pick([name for name, scene in CAVES.scenes.items() if not scene.ending])),
        MakeScene("Elsewhere"),
        *(Cue(part, luck.random() < 0.2) for part in ScenePart),
        *(SettleTwist(consequence) for consequence in Consequence),
        Propose(hero, "juggle"),
        AnswerProposal(hero, luck.random() < 0.5),
        AskCheck((hero,), pick(list(Attribute)), damage=pick([0, 3])),
        BringEnemies(squads, hidden=luck.random() < 0.3),
        Reveal(),
        *[EnemyActs(pick([None, hero]), luck.random() < 0.1)] * 3,
        SkipTurn(),
        SetInitiative(anyone, luck.randrange(12)),
        EndFight(pick(list(Verdict))),
        SetHp(anyone, pick([0, 1, 3])),
        SetEffect(anyone, pick(list(Status)), luck.random() < 0.7),
        Reward(gold=pick([-3, 5]), rest=luck.random() < 0.3),
        SetDark(luck.random() < 0.5),
    ]
    plays = (
        [EnterDice(view.request.hero, (pick([1, 1, 4, 6]),) * view.request.count)] if view.request else commands(game)
    )
    return pick(plays if plays and luck.random() < 0.4 else rulings)


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_rulings_breaks_a_game(seed):
    luck = random.Random(seed)
    rules = Rules.named(("d6", "2d6", "2d6")[seed % 3], enemy_attack=luck.choice(["enemy_rolls", "hero_dodges"]))
    game = new_game(CAVES, [warrior(), mage("Freeze Touch")], rules, seed=seed, real_dice=["Mab"]).submit(SetGm(True))
    narrator = Narrator(game)
    for _ in range(300):
        command = _whim(luck, game)
        with suppress(SixsideError):
            game = game.submit(command)
        game = play_out(game)
        narrator.catch_up(game)
        view, gm = game.view(), gm_view(game._state)
        assert all(0 <= each.hp <= each.max_hp for each in game._state.world.combatants)
        assert not view.fight or view.options or view.request or gm.twist or gm.enemy_turn
    assert len(game._log.entries) > 50 or game.ending
    assert import_game(export_game(game))._state == game._state
    if not game.ending:
        assert game.submit(SetGm(True)).submit(Conclude("Enough")).ending.title == "Enough"
