"""Lint has its own small model of the GM. Here it must agree with a search of every state of the real game."""

import json
import random
import re
from unittest.mock import patch

from stories import warrior

from sixside._authoring.lint import lint
from sixside._engine.game.automatic_gm import finish_fight
from sixside._engine.game.commands.player.choices import offers
from sixside._engine.game.commands.player.own_ideas import TryIdea
from sixside._engine.game.events import ChoiceSettled, ClockStruck, SceneEntered
from sixside._engine.game.idea_events import IdeaTried
from sixside._engine.game.legality import story_candidates, why_illegal
from sixside._engine.game.play import GamePlay
from sixside._engine.game.runner import Run
from sixside._engine.rules.dice import ScriptedDice
from sixside._engine.rules.house import HouseRules, Rules
from sixside._engine.rules.world import Verdict
from sixside.game import Answer, AskHint, Choose, EnterDice, Ponder, new_game, read_adventure

FACTS = ["a", "b", "not a", "not b", "has key", "not has key", "n >= 2", "n = 1", "visited s1", "visited s2 > 1"]
CHANGES = [{"set": "a"}, {"set": "b"}, {"clear": "a"}, {"add": {"n": 1}}, {"gain": "key"}, {"lose": "key"}]
CLOCK_FACTS = ["tide >= 2", "not tide", "gong = 1", "gong >= 2", "rules plans", "not rules plans"]
WINDINGS = [{"add": {"gong": 1}}, {"add": {"gong": -1}}, {"clear": "tide"}, {"set": "gong"}, {"add": {"tide": -2}}]
DRAWS = [{"draw": "t"}, {"draw": "t"}, {"draw": "u"}, {"draw": "u, u"}, {"add": {"n": "d2-1"}}]


def random_adventure(seed, clocks, ideas, tables=False):
    luck = random.Random(seed)
    facts, changes = FACTS + CLOCK_FACTS * clocks, CHANGES + [*WINDINGS, {"add": {"tide": 2}}] * clocks
    changes = changes + DRAWS * tables
    places = ["s0", "s1", "s2", "s3", "s1", "s2", "s3", "won", "lost"]

    def maybe(chance, **keys):
        return keys if luck.random() < chance else {}

    def when(chance):
        return maybe(chance, when=luck.choice([" and ", " or "]).join(luck.sample(facts, luck.choice([1, 1, 2]))))

    def outcome(goes=0.4):
        return {"text": "So."} | maybe(0.5, **luck.choice(changes)) | maybe(goes, go=luck.choice(places))

    def outcomes(goes=0.4):
        return [outcome(goes) | when(0.3) for _ in range(luck.choice([1, 1, 2]))]

    def choice(goes):
        rolled = maybe(0.35, roll="STR", success=outcomes(), failure=outcomes(0.2))
        keys = {"do": "Act"} | outcome(goes) | when(0.45) | rolled | maybe(0.3, again=luck.choice(["never", "always"]))
        return keys | (maybe(0.4, listed="no") if ideas and goes < 1 else {})

    def scene():
        lost = {"go": luck.choice(places)}
        fight = {"enemies": "orc", "won": outcomes(), "lost": lost, "fled": lost} | when(0.4)
        fight |= maybe(0.5, fled=outcomes(0)) if len(scenes) > 1 else {}
        if clocks:
            fight |= maybe(0.8, stake={"clock": luck.choice(["gong", "gong", "tide"]), "trick": "runs for it"})
            fight |= maybe(0.3, choices={"f": {"do": "Act"} | outcome(0.2) | when(0.3)})
        puzzle = {"question": "?", "answers": "x", "tries": 2, "wrong": outcome(0.1), "solved": outcomes()}
        return (
            {"title": "Here", "choices": {"c0": choice(1), "c1": choice(0.5), **maybe(0.3, c2=choice(0.5))}}
            | maybe(0.25 * bool(scenes), arrive=outcomes(0.2 * (len(scenes) > 1)))
            | maybe(0.2 + 0.2 * clocks, fight=fight)
            | maybe(0.2, puzzle=puzzle | {"failed": outcomes()} | when(0.3))
        )

    def clock(fills, **keys):
        def effect():
            return {"text": "Bong."} | maybe(0.7, **luck.choice(CHANGES + fills)) | maybe(0.4, go=luck.choice(places))

        return {"size": luck.choice([1, 2, 2, 3]), "full": [effect() | when(0.25), effect()], **keys}

    scenes = {}
    for number in range(4):
        scenes[f"s{number}"] = scene()
    scenes["won"] = {"title": "Won", "ending": "victory", "arrive": {"set": "a, b", "add": {"n": 1}, "gain": "key"}}
    scenes["lost"] = {"title": "Lost", "ending": "defeat"}
    top = {"format": 1, "title": "T", "items": {"key": {"quest": "yes"}}, "scenes": scenes}
    if clocks:
        tide = clock(WINDINGS, **maybe(0.6, each_scene=1), **when(0.4))
        top["clocks"] = {"tide": tide, "gong": clock([{"clear": "gong"}, {"clear": "tide"}])}
    if tables:
        changes = CHANGES
        top["tables"] = {"u": [outcomes(0.2), outcome(0.2)], "t": [outcomes(0.3), outcome(0.3) | {"draw": "u"}]}
    return json.dumps(top, indent=1)


def essence(state):
    """All that can decide what happens next. Counts stop where the conditions above stop telling them apart."""
    story, world = state.story, state.world
    memories = set()
    for scene, m in story.memories.items():
        visits = min(m.visits, 2 if scene == "s2" else 1)
        memories.add((scene, visits, m.fight_over, m.onward, m.wrong_answers, m.puzzle_closed))
        memories |= {(scene, c, made.led_to, made.succeeded or made.visit < m.visits) for c, made in m.made.items()}
    flags = {(flag, min(value, 2) if flag == "n" else value) for flag, value in story.flags.items() if value}
    here = (
        story.visit.scene,
        story.visit.previous,
        story.visit.leaving,
        bool(world.fight),
        state.rules.house.enemy_plans,
    )
    return here, frozenset(memories), frozenset(flags), min(len(world.heroes[0].items), 4)


def settled(run):
    """Play on, with a hero who always wins the initiative. The test ends each fight itself."""
    run.settle()
    while run.state.story.request:
        run.command(EnterDice("Wat", (6,)))
        run.settle()
    return run


def stake_filled(state, filled):
    (run := Run(state, 0)).step(lambda play: play.fill_stake(filled))
    return settled(run)


class Unsettled(Exception):
    """A coin is tossed whose face has not been supposed yet."""


def what_follows(state):
    """However the coins of tables and amounts fall."""
    suppositions = [{}]
    while suppositions:
        faces = suppositions.pop()

        def coin(play, stream, roller, what):
            if (toss := (stream, play.story.drawn.get(stream, 0))) not in faces:  # noqa: B023
                raise Unsettled(toss)
            play.stream(stream).roll(1)
            return ScriptedDice([faces[toss]])  # noqa: B023

        try:
            with patch.object(GamePlay, "dice_for_total", coin):
                runs = list(moves_made(state))
        except Unsettled as unsettled:
            suppositions += [faces | {unsettled.args[0]: face} for face in (1, 2)]
        else:
            yield from runs


def moves_made(state):
    if state.story.ending:
        return
    if fight := state.world.fight:
        for verdict in (Verdict.WON, Verdict.LOST, Verdict.FLED):
            (run := Run(state, 0)).step(lambda play: finish_fight(play, verdict))  # noqa: B023
            yield settled(run)
        if fight.stake and not fight.stake.lost:
            yield stake_filled(state, fight.stake.filled + 1)
        for command in story_candidates(state):
            if not why_illegal(state, command):
                # The hero keeps the turn, so that no enemy ever acts.
                (run := Run(state, 0)).step(command.perform)
                yield settled(run)
        return
    ideas = (TryIdea("Wat", "I try", choice=offer.id) for offer in offers(state, listed=False))
    for command in (*story_candidates(state), *ideas, Answer("x"), Answer("y")):
        if not isinstance(command, Ponder | AskHint) and not why_illegal(state, command):
            for face in (1, 6) if isinstance(command, Choose | TryIdea) and command.task(state) else (0,):
                (run := Run(state, 0)).command(command)
                if face:
                    run.command(EnterDice("Wat", (face,)))
                yield settled(run)


def leading_to(states, sources):
    found = [essence(state) for state in states]
    for key in found:
        found += sources[key] - set(found)
    return set(found)


def every_state(adventure, most=250):
    """What is reached and chosen; and whether, by listed ways, a party can be stuck, win, or lose that with a stake."""
    rule_sets = [Rules(house=HouseRules(enemy_plans=each)) for each in ["off", "on"][: 1 + bool(adventure.clocks)]]
    games = [new_game(adventure, [warrior()], rules=rules, seed=0, real_dice=["Wat"]) for rules in rule_sets]
    states = [settled(Run(game._state, 0)).state for game in games]
    sources = {essence(state): set() for state in states}
    scenes, chosen, struck = {"s0", states[0].story.visit.scene}, set(), set()
    for state in states:
        if len(states) > most * len(games):
            return None
        for run in what_follows(state):
            scenes |= {event.scene for event in run.events if isinstance(event, SceneEntered)}
            chosen |= {(state.story.visit.scene, e.choice) for e in run.events if isinstance(e, ChoiceSettled)}
            struck |= {event.clock for event in run.events if isinstance(event, ClockStruck)}
            states += [run.state] * ((key := essence(run.state)) not in sources)
            if any(isinstance(event, IdeaTried) for event in run.events):
                sources.setdefault(key, set())
            else:
                sources.setdefault(key, set()).add(essence(state))
    alive = leading_to([state for state in states if state.story.ending], sources)
    hopeful = leading_to([state for state in states if state.story.ending and state.story.ending.victory], sources)
    starts = {essence(state) for state in states[: len(games)]}
    fatal = any(
        essence(state) in hopeful and essence(stake_filled(state, stake.size).state) not in hopeful
        for state in states
        if state.world.fight and (stake := state.world.fight.stake) and not stake.lost
        if starts & leading_to([state], sources)
    )
    return scenes, chosen, struck, len(alive) < len(sources), bool(starts & hopeful), fatal


def agrees(seed, clocks=False, ideas=False, tables=False):
    """None where the real game has too many states to visit."""
    text = random_adventure(seed, clocks, ideas, tables)
    found = lint(text)
    if not found.searched or not (truth := every_state(adventure := read_adventure(text))):
        return None
    scenes, chosen, struck, stuck, winnable, fatal = truth
    errors, warnings = (" ".join(each.message for each in kind) for kind in (found.errors, found.warnings))
    assert found.complete
    assert set(re.findall(r"No party can reach '(\w+)'", errors)) == adventure.scenes.keys() - scenes
    assert ("no way to an ending" in errors) == stuck
    assert ("No party can win" not in errors) == ("won" in scenes)
    assert ("needs a choice that is not listed" in errors) == ("won" in scenes and not winnable)
    written = [
        (s, c)
        for s in scenes
        for part in (adventure.scenes[s], adventure.scenes[s].fight)
        if part
        for c in part.choices
    ]
    unmet = re.findall(r"ever meets the choice '(\w+)'", warnings)
    assert sorted(unmet) == sorted(c for s, c in written if (s, c) not in chosen)
    assert set(re.findall(r"The clock '(\w+)' never fills", warnings)) == adventure.clocks.keys() - struck
    assert ("out of every victory" in warnings) == fatal
    return stuck, winnable, bool(unmet), len(struck) == 2, fatal


def test_lint_finds_what_a_search_of_the_real_game_finds():
    # The later seeds lead into trouble by a wrong guess, or by a write to a variable that is only held.
    kinds = [kind for seed in (*range(20), 161, 328, 544, 926, 635, 997) if (kind := agrees(seed))]
    assert all({kind[at] for kind in kinds} == {True, False} for at in range(3))


def test_lint_follows_clocks_and_stakes_as_the_real_game_does():
    kinds = [kind for seed in (1, 4, 6, 12, 15, 17, 18, 57) if (kind := agrees(seed, clocks=True))]
    assert all({kind[at] for kind in kinds} == {True, False} for at in range(5))


def test_lint_follows_rows_and_dice_amounts_as_the_real_game_does():
    kinds = [kind for seed in range(12) if (kind := agrees(seed, tables=True))]
    assert all({kind[at] for kind in kinds} == {True, False} for at in range(3))
