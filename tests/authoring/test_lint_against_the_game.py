"""Lint has its own small model of the GM. Here it must agree with a search of every state of the real game."""

import json
import random
import re

from stories import warrior

from sixside._authoring.lint import lint
from sixside._engine.game.automatic_gm import finish_fight
from sixside._engine.game.events import ChoiceSettled, SceneEntered
from sixside._engine.game.legality import story_candidates, why_illegal
from sixside._engine.game.runner import Run
from sixside._engine.rules.world import Verdict
from sixside.game import Answer, AskHint, Choose, EnterDice, Ponder, new_game, read_adventure

FACTS = ["a", "b", "not a", "not b", "has key", "not has key", "n >= 2", "n = 1", "visited s1", "visited s2 > 1"]
CHANGES = [{"set": "a"}, {"set": "b"}, {"clear": "a"}, {"add": {"n": 1}}, {"gain": "key"}, {"lose": "key"}]


def random_adventure(seed):
    luck = random.Random(seed)
    places = ["s0", "s1", "s2", "s3", "s1", "s2", "s3", "won", "lost"]

    def maybe(chance, **keys):
        return keys if luck.random() < chance else {}

    def when(chance):
        return maybe(chance, when=luck.choice([" and ", " or "]).join(luck.sample(FACTS, luck.choice([1, 1, 2]))))

    def outcome(goes=0.4):
        return {"text": "So."} | maybe(0.5, **luck.choice(CHANGES)) | maybe(goes, go=luck.choice(places))

    def outcomes(goes=0.4):
        return [outcome(goes) | when(0.3) for _ in range(luck.choice([1, 1, 2]))]

    def choice(goes):
        rolled = maybe(0.35, roll="STR", success=outcomes(), failure=outcomes(0.2))
        return {"do": "Act"} | outcome(goes) | when(0.45) | rolled | maybe(0.3, again=luck.choice(["never", "always"]))

    def scene():
        lost = {"go": luck.choice(places)}
        fight = {"enemies": "orc", "won": outcomes(), "lost": lost, "fled": lost} | when(0.4)
        fight |= maybe(0.5, fled=outcomes(0)) if len(scenes) > 1 else {}
        puzzle = {"question": "?", "answers": "x", "tries": 2, "wrong": outcome(0.1), "solved": outcomes()}
        return (
            {"title": "Here", "choices": {"c0": choice(1), "c1": choice(0.5), **maybe(0.3, c2=choice(0.5))}}
            | maybe(0.25 * bool(scenes), arrive=outcomes(0.2 * (len(scenes) > 1)))
            | maybe(0.2, fight=fight)
            | maybe(0.2, puzzle=puzzle | {"failed": outcomes()} | when(0.3))
        )

    scenes = {}
    for number in range(4):
        scenes[f"s{number}"] = scene()
    scenes["won"] = {"title": "Won", "ending": "victory", "arrive": {"set": "a, b", "add": {"n": 1}, "gain": "key"}}
    scenes["lost"] = {"title": "Lost", "ending": "defeat"}
    return json.dumps({"format": 1, "title": "T", "items": {"key": {"quest": "yes"}}, "scenes": scenes}, indent=1)


def essence(state):
    """All that can decide what happens next. Counts stop where the conditions above stop telling them apart."""
    story, world = state.story, state.world
    memories = set()
    for scene, m in story.memories.items():
        visits = min(m.visits, 2 if scene == "s2" else 1)
        memories.add((scene, visits, m.fight_over, m.onward, m.wrong_answers, m.puzzle_closed))
        memories |= {(scene, c, made.led_to, made.succeeded or made.visit < m.visits) for c, made in m.made.items()}
    flags = {(flag, min(value, 2)) for flag, value in story.flags.items() if value}
    here = (story.visit.scene, story.visit.previous, story.visit.leaving, bool(world.fight))
    return here, frozenset(memories), frozenset(flags), min(len(world.heroes[0].items), 4)


def settled(run):
    """Play on, with a hero who always wins the initiative. The test ends each fight itself."""
    run.settle()
    while run.state.story.request:
        run.command(EnterDice("Wat", (6,)))
        run.settle()
    return run


def what_follows(state):
    if state.story.ending:
        return
    if state.world.fight:
        for verdict in (Verdict.WON, Verdict.LOST, Verdict.FLED):
            (run := Run(state, 0)).step(lambda play: finish_fight(play, verdict))  # noqa: B023
            yield settled(run)
        return
    for command in (*story_candidates(state), Answer("x"), Answer("y")):
        if not isinstance(command, Ponder | AskHint) and not why_illegal(state, command):
            for face in (1, 6) if isinstance(command, Choose) and command.task(state) else (0,):
                (run := Run(state, 0)).command(command)
                if face:
                    run.command(EnterDice("Wat", (face,)))
                yield settled(run)


def every_state(adventure, most=250):
    """The scenes reached, the choices made, whether a party can be stuck, and whether it can win."""
    first = settled(Run(new_game(adventure, [warrior()], seed=0, real_dice=["Wat"])._state, 0)).state
    states, sources = [first], {essence(first): set()}
    scenes, chosen = {"s0", first.story.visit.scene}, set()
    for state in states:
        if len(states) > most:
            return None
        for run in what_follows(state):
            scenes |= {event.scene for event in run.events if isinstance(event, SceneEntered)}
            chosen |= {(state.story.visit.scene, e.choice) for e in run.events if isinstance(e, ChoiceSettled)}
            states += [run.state] * ((key := essence(run.state)) not in sources)
            sources.setdefault(key, set()).add(essence(state))
    alive = [essence(state) for state in states if state.story.ending]
    for key in alive:
        alive += sources[key] - set(alive)
    return scenes, chosen, len(alive) < len(sources), "won" in scenes


def agrees(seed):
    """None where the real game has too many states to visit."""
    text = random_adventure(seed)
    found = lint(text)
    if not found.searched or not (truth := every_state(adventure := read_adventure(text))):
        return None
    scenes, chosen, stuck, winnable = truth
    errors = " ".join(finding.message for finding in found.errors)
    assert found.complete
    assert set(re.findall(r"No party can reach '(\w+)'", errors)) == adventure.scenes.keys() - scenes
    assert ("no way to an ending" in errors) == stuck
    assert ("No party can win" not in errors) == winnable
    unchosen = [c for s in scenes for c in adventure.scenes[s].choices if (s, c) not in chosen]
    unmet = re.findall(r"ever meets the choice '(\w+)'", " ".join(finding.message for finding in found.warnings))
    assert sorted(unmet) == sorted(unchosen)
    return stuck, winnable, bool(unmet)


def test_lint_finds_what_a_search_of_the_real_game_finds():
    # The later seeds lead into trouble by a wrong guess, or by a write to a variable that is only held.
    kinds = [kind for seed in (*range(20), 161, 328, 544, 926, 635, 997) if (kind := agrees(seed))]
    assert all({kind[at] for kind in kinds} == {True, False} for at in range(3))
