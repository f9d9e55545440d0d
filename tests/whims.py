"""A GM and players who do anything at all, for tests that explore."""

import random
from contextlib import suppress
from pathlib import Path

from photos import photo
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
from sixside._engine.game.commands.gm.flags import SetFlag, flags_of
from sixside._engine.game.commands.gm.heroes import AwardDeed, EditHero, RetireHero
from sixside._engine.game.commands.gm.overrides import ChangeHp, GrantItem, Reward, SetDark, SetEffect, SetHp, TakeItem
from sixside._engine.game.commands.gm.own_clocks import MoveClock, RemoveClock, RevealClock, StartClock
from sixside._engine.game.commands.gm.plans import BreakPlan, SetClock, SetPlan
from sixside._engine.game.commands.gm.solo import DrawPrompt, FindFight, NextScene, PlayAlone, TryIt
from sixside._engine.game.commands.gm.solo_lists import AddCharacter, AddThread, CloseThread, DropCharacter, SetTension
from sixside._engine.game.commands.gm.story import Conclude, Cue, Jump, MakeScene, Tell
from sixside._engine.game.commands.gm.tables import DrawTable, RollTable
from sixside._engine.game.commands.gm.twists import SettleTwist
from sixside._engine.game.commands.player.ideas import Propose
from sixside._engine.game.commands.table.carry_in import CarryIn
from sixside._engine.game.commands.table.party import Join, SetGm
from sixside._engine.game.commands.table.pictures import SetPortrait, ShowPicture
from sixside._engine.game.commands.table.talk import AskOracleInSecret, RollAloud, Say
from sixside._engine.game.menace import Danger
from sixside._engine.game.prompts import PromptKind
from sixside._engine.game.state import Character, OwnClock
from sixside._engine.game.twists import consequences
from sixside._engine.rules.effects import Status
from sixside._engine.rules.heroes import class_of
from sixside._engine.rules.pictures import Picture
from sixside._engine.rules.world import Side, Verdict
from sixside._session import saved_game  # noqa: F401  It tells the engine where the prompts are.
from sixside._storage.photos import prepared
from sixside.game import Undo, load_adventure, new_game
from sixside.rules import Attribute, Rules, SixsideError

EVERYTHING = load_adventure(Path(__file__).parent / "hostile/everything.yaml")


def _own_rulings(luck, state, busy):
    """What a GM does with heroes, flags, tables and their own clocks, and what one who plays alone does."""
    pick, story, adventure = luck.choice, state.story, state.adventure
    hero, secret = pick(state.world.heroes), luck.random() < 0.5
    clock, table = pick([*story.own_clocks, OwnClock("Dawn", 4)]), pick(list(adventure.tables) or ["none"])
    talents = tuple(luck.sample(list(class_of(hero).talents), pick([0, 1, 2])))
    leaver = pick([hero.name, busy])
    spread = tuple(luck.randint(1, 5) for _ in range(4))
    return {
        AwardDeed(pick([*adventure.deeds, "Fell in."]), pick([(), (hero.name,)])): 0.4,
        SetFlag(pick(flags_of(adventure) or ["none"]), luck.randrange(3)): 0.5,
        EditHero(hero.name, spread, luck.randint(4, 15), luck.randint(1, 3), talents, ("stealth",), 7, "Odd."): 0.6,
        RetireHero(leaver, secret): 0.7 * (len(state.world.heroes) > 3 and leaver not in story.asked),
        StartClock(pick(["Dawn", "Doom"]), 4, secret=secret, ticks=True): 0.7,
        MoveClock(clock.title, pick([-1, 2]), clock.secret): 0.6,
        RemoveClock(clock.title, clock.secret): 0.3,
        RevealClock(clock.title): 0.4,
        RollTable("Weather", "1-3 Rain\n4-6 2d6 frogs", secret, table=pick([None, table])): 0.5,
        DrawTable(table): 0.7,
        CarryIn((OwnClock("Old", 4, 1, secret=secret),), ("Find it",), (Character("Ada"),), 2): 0.2,
        PlayAlone(not story.solo.on): 1.5 if story.solo.on else 0.3,
        NextScene(pick(["", "The mill"])): 0.5,
        DrawPrompt(pick(list(PromptKind))): 0.4,
        TryIt(pick([hero.name, busy]), "climb it", pick([None, Attribute.CHARISMA])): 0.6,
        FindFight(pick(list(Danger))): 0.3,
        AddThread("Find it"): 0.3,
        CloseThread(pick([*story.solo.threads, "Find it"]), secret): 0.3,
        AddCharacter("Ada", pick(["", "a smith"])): 0.3,
        DropCharacter("Ada"): 0.3,
        SetTension(luck.randint(1, 6)): 0.3,
    }


MAP = Picture.of(prepared(photo(), "map", side=8), "A map.")


def _ruling(luck, state):
    pick, story, adventure = luck.choice, state.story, state.adventure
    heroes = [hero.name for hero in state.world.heroes]
    hero, anyone = pick(heroes), pick(state.world.combatants).name
    # Most of what can go wrong does so to whoever is in the middle of something.
    busy = pick([anyone, *filter(None, [story.request and story.request.hero, getattr(state.world.actor, "name", "")])])
    squads = (Squad(pick(["goblin", "goblin", "orc"]), pick([1, 2])),)
    asked = tuple(luck.sample(heroes, min(len(heroes), pick([1, 1, 2]))))
    weights = {
        SetGm(luck.random() < 0.6, luck.random() < 0.5): 2,
        Undo(): 2,
        Join(healer(name=f"Late {len(heroes) + len(state.world.departed)}")): 0.3,
        Tell("Hm.", pick([None, hero])): 1,
        Say(hero, "Ha."): 0.5,
        RollAloud("The GM", "2d6", True, pick([None, hero])): 0.5,
        AskOracleInSecret("Is it a trap?"): 0.5,
        Jump(pick([name for name, scene in adventure.scenes.items() if not scene.ending])): 1.5,
        MakeScene("Elsewhere"): 12 if story.visit.facing_trap else 0.7,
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
        ShowPicture(MAP, pick([None, hero])): 0.3,
        SetPortrait(hero, MAP): 0.3,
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
        **_own_rulings(luck, state, busy),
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
