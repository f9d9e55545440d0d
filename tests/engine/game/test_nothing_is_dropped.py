"""Whatever a GM does, what was waiting is settled, kept or told, and everyone has one turn a round."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from stories import enter, start
from whims import any_rules, party, refereed

from sixside._engine.game.commands.gm.checks import DropCheck
from sixside._engine.game.commands.gm.fights import BringEnemies, Reveal, Squad
from sixside._engine.game.commands.gm.overrides import SetEffect, SetHp
from sixside._engine.game.commands.gm.twists import SettleTwist
from sixside._engine.game.commands.player.dice import RollAsked
from sixside._engine.game.commands.player.ideas import Propose
from sixside._engine.game.commands.table.party import SetGm
from sixside._engine.game.events import AmountRolled, RowDrawn, StoryEvent
from sixside._engine.game.gm_events import TwistRaised, TwistSettled
from sixside._engine.game.twists import consequences
from sixside._engine.rules import events as rule
from sixside._engine.rules.effects import Status, hold_on
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.world import Side, World
from sixside._session.gm_view import gm_view
from sixside._text.narrator import Narrator
from sixside.game import Attack, Cast, EnterDice, Flee, Undo, export_game, import_game

each_game = pytest.mark.parametrize("seed", range(12))
played = cache(lambda seed: list(refereed(seed)))


def moves(seed):
    """The states on either side of each command but an undo, its events, and what the GM was told of it."""
    narrator = Narrator(played(seed)[0][0])
    for before, command, after in played(seed):
        narrator.catch_up(after)
        entries = after._log.entries[len(before._log.entries) :]
        if not isinstance(command, Undo):
            told = " ".join(line.text for entry in entries for line in narrator.told[entry.number])
            yield before._state, command, after._state, [event for entry in entries for event in entry.events], told


def rolls(events):
    return [event.attempt for event in events if isinstance(event, rule.Rolled)]


@each_game
def test_a_check_waits_until_it_is_rolled_or_can_no_longer_be(seed):
    for before, command, after, events, told in moves(seed):
        for hero, ask in set(before.story.asks) - set(after.story.asks):
            if not any((roll.who, roll.task) == (hero, ask.task) for roll in rolls(events)):
                assert command == DropCheck(hero) or after.story.ending or not before.world.hero(hero).hp
                assert f"{hero} need not make that roll" in told
        assert after.story.gm.human or after.story.request or not after.story.asks


@each_game
def test_dice_that_are_awaited_are_rolled_unless_the_gm_has_put_a_stop_to_the_roller(seed):
    for before, command, after, events, told in moves(seed):
        rollers = [roll.who for roll in rolls(events)] + [e.who for e in events if isinstance(e, rule.InitiativeRolled)]
        rollers += [e.roller for e in events if isinstance(e, AmountRolled | RowDrawn)]
        assert set(before.story.visit.facing_trap) <= {
            *after.story.visit.facing_trap,
            *rollers,
            *(hero.name for state in (before, after) for hero in state.world.heroes if not hero.hp),
        }
        if (request := before.story.request) and not after.story.request and request.hero not in rollers:
            assert not getattr(command, "interrupts", False)
            assert not isinstance(command, EnterDice)
            still_asked = before.story.asked.get(request.hero) in after.story.asked.values()
            assert told.count(f"{request.hero} need not make that roll") == 1 or still_asked


@each_game
def test_an_idea_or_a_twist_waits_until_it_is_answered(seed):
    for before, command, after, events, told in moves(seed):
        for hero, _ in before.story.proposals.items() - after.story.proposals.items():
            assert isinstance(command, Propose) or f"{hero}'s idea" in told or f"The GM asks {hero} to roll" in told
        kinds = Counter(map(type, events))
        assert len(after.story.twists) == len(before.story.twists) + kinds[TwistRaised] - kinds[TwistSettled]
        assert not (after.story.ending and (after.story.twists or after.story.asks or after.story.proposals))


@each_game
def test_hidden_enemies_stay_hidden_until_their_own_reveal(seed):
    def count(state):
        return Counter(enemy.name for enemy in state.story.lurking)

    for before, command, after, _, _ in moves(seed):
        gone = count(before) - count(after)
        rows = [
            row for row in gm_view(before).hidden if isinstance(command, Reveal) and command.name in (None, row.name)
        ]
        assert gone.total() == sum(row.count for row in rows)
    for before, command, after in played(seed):
        if isinstance(command, Undo):
            assert count(after._state) >= count(before._state)


@each_game
def test_everyone_who_stands_through_a_round_has_one_turn_in_it_and_the_held_do_nothing(seed):
    world, turns, due = World(), Counter(), set()
    for event in played(seed)[-1][2].events:
        if isinstance(event, rule.RoundBegan) and event.number > 1:
            assert {name: turns[name] for name in due} == dict.fromkeys(due, 1)
        if isinstance(event, rule.TurnBegan):
            turns[event.who] += 1
            assert turns[event.who] == 1
        if isinstance(event, rule.Rolled) and event.attempt.task.purpose in ("attack", "enemy_attack", "flee"):
            assert world.actor.name == event.attempt.who and world.actor.hp and not hold_on(world.actor)
        before, world = world, event.apply(world)
        if world.fight and not isinstance(event, StoryEvent):
            caught = world.fight.surprised if world.fight.round == 1 else None
            ready = {
                each.name
                for each in (*world.standing_heroes, *world.standing_foes)
                if caught != (Side.HEROES if isinstance(each, Hero) else Side.ENEMIES)
            }
            if isinstance(event, rule.RoundBegan):
                turns, due = Counter(), ready
            newcomers = {each.name for each in world.combatants} - {each.name for each in before.combatants}
            due = (due | newcomers) & ready


@each_game
def test_no_run_of_rulings_breaks_a_game(seed):
    for *_, game in played(seed)[::5]:
        view, gm = game.view(), gm_view(game._state)
        assert all(0 <= each.hp <= each.max_hp for each in game._state.world.combatants)
        assert not view.fight or view.options or view.request or gm.twist or gm.enemy_turn
    assert import_game(export_game(game))._state == game._state


def test_the_games_above_do_interrupt_each_kind_of_wait_and_reorder_many_rounds():
    met = Counter()
    for before, command, *_ in (move for seed in range(12) for move in moves(seed)):
        story = before.story
        waits = {"dice": story.request, "trap": story.visit.facing_trap, "check": story.asks, "twist": story.twists}
        if getattr(command, "interrupts", False):
            met.update(name for name, wait in {**waits, "idea": story.proposals}.items() if wait)
    assert len(met) == 5, met
    events = [event for seed in range(12) for event in played(seed)[-1][2].events]
    assert sum(isinstance(event, rule.RoundBegan) and event.number > 1 for event in events) > 20
    assert sum(isinstance(event, rule.InitiativeSet) for event in events) > 20


@pytest.mark.parametrize("seed", [seed for seed in range(30) if any_rules(seed).table])
def test_a_fight_with_the_usual_consequences_is_the_fight_that_the_automatic_gm_runs(seed):
    luck = random.Random(seed)
    heroes = [replace(hero, hp=luck.randint(2, 6)) for hero in party()]
    game = start(
        "yard: {title: Yard, choices: {out: {do: Out, go: end}}}", *heroes, rules=any_rules(seed), seed=seed
    ).submit(SetGm(True))
    game = game.submit(SetEffect(luck.choice(heroes).name, Status.POISONED)).submit(SetHp("Gus", 10))
    human = game.submit(BringEnemies((Squad("goblin", 3, hp=2), Squad("Brute", dl=6, hp=4, damage=2))))
    automatic = human.submit(SetGm(False))
    while True:
        while twists := human._state.story.twists:
            human = human.submit(SettleTwist(next(iter(consequences(human._state.world, twists[0])))))
        assert human._state.world.heroes == automatic._state.world.heroes
        assert human._state.world.standing_foes == automatic._state.world.standing_foes
        if not (view := automatic.view()).fight:
            break
        if view.request:
            faces = luck.choice([(6, 6, 6), (5, 6, 5), (1, 1, 1), (1, 2, 1), (3, 4, 3)])[: view.request.count]
            human, automatic = enter(human, *faces), enter(automatic, *faces)
        else:
            kinds = (Attack, Cast, Flee, RollAsked) if luck.random() < 0.3 else Attack
            command = luck.choice([option.command for option in view.options if isinstance(option.command, kinds)])
            human, automatic = human.submit(command), automatic.submit(command)
    assert any(isinstance(event, TwistRaised) for event in human.events)
