"""A GM and players who do anything at all, for tests that explore."""

import random
from contextlib import suppress
from pathlib import Path

from stories import CAVES, _random_command, healer, mage, rogue, warrior

from sixside._engine.game.automatic_gm import ScenePart, awaits_gm, next_part
from sixside._engine.game.commands.gm.checks import AnswerProposal, AskCheck, DropCheck
from sixside._engine.game.commands.gm.fights import (
    BringEnemies,
    EndFight,
    EnemyActs,
    Reveal,
    SetInitiative,
    SkipTurn,
    Squad,
    hidden_groups,
)
from sixside._engine.game.commands.gm.overrides import ChangeHp, GrantItem, Reward, SetDark, SetEffect, SetHp, TakeItem
from sixside._engine.game.commands.gm.plans import BreakPlan, SetClock, SetPlan
from sixside._engine.game.commands.gm.story import Conclude, Cue, Jump, MakeScene, Tell
from sixside._engine.game.commands.gm.twists import SettleTwist
from sixside._engine.game.commands.player.ideas import Propose
from sixside._engine.game.commands.table.party import Join, SetGm
from sixside._engine.game.commands.table.talk import AskOracleInSecret, RollAloud, Say
from sixside._engine.game.twists import consequences
from sixside._engine.rules.effects import Status
from sixside._engine.rules.world import Side, Verdict
from sixside.game import Undo, load_adventure, new_game
from sixside.rules import Attribute, Rules, SixsideError

EVERYTHING = load_adventure(Path(__file__).parent / "hostile/everything.yaml")


def _ruling(luck, state):
    pick, story, adventure = luck.choice, state.story, state.adventure
    heroes = [hero.name for hero in state.world.heroes]
    hero, anyone = pick(heroes), pick(state.world.combatants).name
    # Most of what can go wrong does so to whoever is in the middle of something.
    busy = pick([anyone, *filter(None, [story.request and story.request.hero, getattr(state.world.actor, "name", "")])])
    squads = (Squad(pick(["goblin", "goblin", "orc"]), pick([1, 2])),)
    asked = tuple(luck.sample(heroes, pick([1, 1, 2])))
    weights = {
        SetGm(luck.random() < 0.6, luck.random() < 0.5): 2,
        Undo(): 2,
        Join(healer(name=f"Late {len(heroes)}")): 0.3,
        Tell("Hm.", pick([None, hero])): 1,
        Say(hero, "Ha."): 0.5,
        RollAloud("The GM", "2d6", True, pick([None, hero])): 0.5,
        AskOracleInSecret("Is it a trap?"): 0.5,
        Jump(pick([name for name, scene in adventure.scenes.items() if not scene.ending])): 1.5,
        MakeScene("Elsewhere"): 0.7,
        Conclude("Enough"): 0.05,
        Cue(next_part(state) or ScenePart.TRAP, luck.random() < 0.2): 8 * bool(next_part(state)),
        Propose(hero, f"idea {luck.randrange(10**6)}"): 2,
        AnswerProposal(hero, luck.random() < 0.5): 1,
        AskCheck(asked, pick(list(Attribute)), f"check {luck.randrange(10**6)}", damage=pick([0, 3])): 2,
        DropCheck(hero): 0.5,
        BringEnemies(squads, pick([None, None, *Side]), hidden=luck.random() < 0.5): 2,
        Reveal(pick([None, *hidden_groups(state)]), luck.random() < 0.2): 1.5,
        EnemyActs(pick([None, hero]), luck.random() < 0.1): 10 * awaits_gm(state),
        SkipTurn(): 1,
        SetPlan(anyone, luck.randrange(4), pick([None, hero]), shows=pick(["", "glares"]), damage=1): 3,
        BreakPlan(anyone): 1,
        SetClock(pick(["none", *adventure.clocks]), luck.randrange(4)): 1,
        SetInitiative(busy, luck.randrange(14)): 4,
        EndFight(pick(list(Verdict))): 0.7,
        SetHp(busy, pick([0, 1, 3])): 1,
        ChangeHp(anyone, pick([-1, 5])): 1,
        SetEffect(busy, pick([*Status, Status.FROZEN, Status.RATTLED]), luck.random() < 0.8): 3,
        GrantItem(hero, pick(["torch", "odd sock"])): 0.5,
        TakeItem(hero, pick([item.name for item in state.world.hero(hero).items] or ["torch"])): 0.5,
        Reward(gold=pick([-3, 5]), milestone=luck.random() < 0.2, rest=luck.random() < 0.3): 1,
        SetDark(luck.random() < 0.5): 0.5,
    }
    if story.twists:
        weights[SettleTwist(pick(list(consequences(state.world, story.twists[0]))))] = 15
    return luck.choices(list(weights), list(weights.values()))[0]


def whim(luck, game):
    view = game.view()
    if (view.options or view.request) and luck.random() < 0.45:
        return _random_command(luck, game)
    return _ruling(luck, game._state) if view.human_gm else SetGm(human=True)


def party():
    return [warrior("Cleave"), rogue("Evasion"), mage("Freeze Touch"), warrior("Bodyguard", "Gus")]


def any_rules(seed):
    attack, plans = ("enemy_rolls", "hero_dodges")[seed // 2 % 2], ("on", "off")[seed // 4 % 2]
    return Rules.named(("2d6", "2d6", "d6")[seed % 3], enemy_attack=attack, enemy_plans=plans)


def refereed(seed, tries=250):
    """Each game, the command that was made in it, and the game after. Two of the heroes roll real dice."""
    luck = random.Random(seed)
    game = new_game((CAVES, EVERYTHING)[seed % 2], party(), any_rules(seed), seed=seed, real_dice=["Wat", "Mab"])
    for _ in range(tries):
        command, before = whim(luck, game), game
        with suppress(SixsideError):
            game = game.submit(command)
        if game.ending:
            yield before, command, game
            before, command, game = game, Undo(), game.submit(Undo())
        if game is not before:
            yield before, command, game
