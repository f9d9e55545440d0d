"""How well typed words are read: `.venv/bin/python bench/phrases.py FILE [--misses] [--bare]`.

Each line of the file is one screen, as JSON: its `adventure`, the title of its `scene`, the labels of its `choices`,
and `phrases`, each a text and the label that it means, or null. It takes a few seconds.
"""

import argparse
import json
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

from sixside._engine.adventure.model import pack_of
from sixside._engine.adventure.outcomes import Again
from sixside._engine.game.queries import gm_state, world_of
from sixside._engine.rules.heroes import ready_made_heroes
from sixside._text.menus import name_of
from sixside._text.phrases import read_command
from sixside.game import Choose, Pass, load_adventure, new_game
from sixside.rules import BadInput, Rules

LEAST_RIGHT, MOST_WRONG = 0.85, 0.05
adventure_named = cache(load_adventure)


def written(scene):
    """Each choice of a scene, with its id and whether it is made in the fight."""
    fight = scene.fight
    in_fight = {**fight.choices, **({"parley": fight.parley} if fight.parley else {})} if fight else {}
    return [(*each, False) for each in scene.choices.items()] + [(*each, True) for each in in_fight.items()]


def listed_in(scene, labels):
    """The written choices with these labels. A screen adds the price to one that has to be paid for."""
    return {
        label: (name, choice, fights)
        for name, choice, fights in written(scene)
        for label in labels
        if label == choice.label or (choice.pay and label.startswith(f"{choice.label} ("))
    }


def game_at(screen, bare):
    """A game that starts at the screen's scene, with only the listed choices, and the label of each by its id."""
    adventure = adventure_named(screen["adventure"])
    titled = [(key, scene) for key, scene in adventure.scenes.items() if scene.title == screen["scene"]]
    key, scene = max(titled, key=lambda each: len(listed_in(each[1], screen["choices"])))
    listed = listed_in(scene, screen["choices"])
    # Whoever's turn it is must be able to take any of them.
    opened = {"when": None, "who": (), "pay": 0, "again": Again.WALK} | ({"words": ()} if bare else {})
    choices = {name: choice.model_copy(update=opened) for name, choice, _ in listed.values()}
    changes = {"arrive": (), "trap": None, "puzzle": None, "fight": None, "choices": choices}
    if scene.fight and (not listed or any(fights for _, _, fights in listed.values())):
        parley = choices.pop("parley", None)
        changes |= {"fight": scene.fight.model_copy(update={"when": None, "choices": choices, "parley": parley})}
    scenes = {**adventure.scenes, key: scene.model_copy(update=changes)}
    spells = tuple(choice.cast for _, choice, _ in listed.values() if choice.cast)
    pack = pack_of(adventure)
    game = new_game(
        adventure.model_copy(update={"start": key, "scenes": scenes}), ready_made_heroes(pack), Rules(pack=pack), seed=1
    )
    world = replace(world_of(game), heroes=tuple(with_spells(hero, spells) for hero in world_of(game).heroes))
    game = replace(game, _state=replace(gm_state(game), world=world))
    return game, {name: label for label, (name, _, _) in listed.items()}


def with_spells(hero, spells):
    """A listed choice may need a spell that the ready-made hero only learns later."""
    own = [spell for spell in spells if hero.pack.class_with(spell).name == hero.hero_class]
    return replace(hero, talents=tuple(dict.fromkeys((*hero.talents, *own))))


def turn_for(game, labels, meant):
    """In a fight, heroes pass until it is the turn of one who can do what is meant."""
    later = game
    for _ in game.heroes:
        view = later.view()
        if not view.fight or meant is None or any(label_on(option, labels) == meant for option in view.options):
            return later
        later = later.submit(Pass(view.fight.turn))
    return game


def label_on(option, labels):
    return labels[option.command.choice] if isinstance(option.command, Choose) else name_of(option)[1]


def first_meant(game, labels, text):
    """The label of the first button that a browser would offer for these words."""
    try:
        options = read_command(game, game.view(), text).values
    except BadInput:
        return None
    return next((label_on(option, labels) for option in options if not option.refusal), None)


def trials(path, bare=False):
    """Each phrase's game, the labels of its choices, its text, and the label that it means."""
    for screen in map(json.loads, filter(str.strip, path.read_text(encoding="utf-8").splitlines())):
        if all(scene.title != screen["scene"] for scene in adventure_named(screen["adventure"]).scenes.values()):
            print(f"{screen['adventure']} has no scene called {screen['scene']}. It is left out.", file=sys.stderr)
            continue
        game, labels = game_at(screen, bare)
        shown = {label_on(option, labels) for option in game.view().options} | set(labels.values())
        if gone := set(screen["choices"]) - shown:
            print(
                f"{screen['scene']} has no choice {', '.join(sorted(gone))}. Its phrases still count.", file=sys.stderr
            )
        for text, meant in screen["phrases"]:
            yield turn_for(game, labels, meant), labels, text, meant


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the phrases that were not read rightly")
    parser.add_argument("--bare", action="store_true", help="as if the author had written no `words:`")
    asked = parser.parse_args()
    if not asked.file.is_file():
        parser.error(f"there is no file {asked.file}")
    counts = Counter()
    for game, labels, text, meant in trials(asked.file, asked.bare):
        taken = first_meant(game, labels, text)
        verdict = "right" if taken == meant else "wrong" if taken else "unread"
        counts.update([verdict, "all", "meant" if meant else "none", (verdict, bool(meant))])
        if asked.misses and verdict != "right":
            print(f"{verdict}: {text!r} means {meant}, and gave {taken} ({game.view().scene})")
    if not counts:
        parser.error(f"there are no phrases in {asked.file}")
    right, wrong = (counts[verdict] / counts["all"] for verdict in ("right", "wrong"))
    print(f"Read rightly: {counts['right']} of {counts['all']}, {right:.1%} (wanted: {LEAST_RIGHT:.0%} or more)")
    print(f"  {counts['right', True]} of {counts['meant']} that mean a choice")
    print(f"  {counts['right', False]} of {counts['none']} that mean none")
    print(f"Taken for another choice: {counts['wrong']}, {wrong:.1%} (wanted: {MOST_WRONG:.0%} or less)")
    return right >= LEAST_RIGHT and wrong <= MOST_WRONG


if __name__ == "__main__":
    sys.exit(not main())
