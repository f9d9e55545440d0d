"""An author who changes anything at all in an adventure, and favours where the party is."""

import json
import re
from contextlib import suppress

from sixside._engine.adventure.builder import build_adventure
from sixside._engine.adventure.model import pack_of
from sixside._engine.game.commands.table.mend import Mend
from sixside.game import Choose, new_game, ready_made_heroes
from sixside.rules import BadInput


def _renamed(data, old, new):
    """An id, wherever it is a key or a whole value, or a word in a condition."""
    text = json.dumps(data).replace(f'"{old}"', f'"{new}"')
    return json.loads(re.sub(rf"(visited|has|did) {old}\b", rf"\1 {new}", text))


def _parts(data):
    """Every mapping inside it."""
    for value in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from [value] * isinstance(value, dict)
        yield from _parts(value)


def _edit(luck, data, here):
    pick, scenes = luck.choice, data["scenes"]
    name = pick([here, pick(list(scenes))]) if here in scenes else pick(list(scenes))
    scene, other = scenes[name], pick(list(scenes.values()))
    match luck.randrange(10):
        case 0:
            return _renamed(data, pick(list(scenes)), f"new-{luck.randrange(99)}")
        case 1:
            kind = pick(["clocks", "tables", "items", "enemies", "skills", "deeds"])
            return _renamed(data, pick(list(data[kind])[-3:]), f"new-{luck.randrange(99)}")
        case 2:
            scene.pop(pick(list(scene)))
        case 3:
            part = pick([scene, *_parts(scene)])
            part.pop(pick([*part, ""]), None)
        case 4:
            key = pick(["trap", "fight", "puzzle", "shop", "choices", "text", "dark"])
            scene[key] = pick([each[key] for each in scenes.values() if key in each])
        case 5:
            pick([part for part in _parts(scenes) if "go" in part])["go"] = pick(list(scenes))
        case 6:
            pick(list(data["clocks"].values()))["size"] = luck.randint(1, 7)
        case 7:
            pick(list(data["items"].values())[-3:])["name"] = f"thing {luck.randrange(99)}"
        case 8:
            for puzzle in (each["puzzle"] for each in scenes.values() if "puzzle" in each):
                puzzle.update([pick([("tries", 1), ("hints", []), ("question", "Why?"), ("answers", ["cheese"])])])
        case 9:
            del scenes[name]
            return _renamed(data, name, next((key for key, each in scenes.items() if each is other), "?"))
    return data


def edited(luck, adventure, here):
    """A sound adventure that is one to four edits away."""
    left = luck.randint(1, 4)
    while left:
        with suppress(BadInput, LookupError):
            data = _edit(luck, adventure.model_dump(mode="json", exclude_defaults=True), here)
            adventure, left = build_adventure(data, pack_of(adventure), saved=True), left - 1
    return adventure


def mended_game(everything):
    """A game of `hostile/everything.yaml` that holds every kind of event which a mend can."""
    game = new_game(everything, ready_made_heroes(), seed=1).submit(Choose("bribe", "Wren"))
    data = everything.model_dump(mode="json", exclude_defaults=True)
    data["items"]["key"]["name"] = "golden key"
    data["scenes"]["gate"]["choices"]["bribe"]["go"] = "cupboard"
    for version, each in enumerate((data, _renamed(data, "gate", "arch"))):
        game = game.submit(Mend(build_adventure(each, pack_of(everything), saved=True), str(version)))
    return game
