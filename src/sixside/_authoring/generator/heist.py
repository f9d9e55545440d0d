"""A heist: too little daylight to prepare for everything, three ways in, and an alarm."""

from sixside._engine.rules.names import capital, listing

from .orders import Length, Order
from .puzzles import puzzles
from .stock import Tree, stock
from .story import Story
from .trees import slots_of

# What lies between the way in and the strongroom.
_INSIDE = {
    Length.SHORT: "defence patrol defence defence",
    Length.MEDIUM: "defence patrol defence temptation defence lock",
    Length.LONG: "defence patrol defence defence temptation defence patrol defence lock",
}
# Just enough for the defences that a way in leaves, and in a shorter heist for one thing more.
_ERRANDS = {Length.SHORT: 3, Length.MEDIUM: 3, Length.LONG: 4}


def heist(order: Order) -> Tree:
    written = stock("heist")
    story, frame = Story(order, written["plots"], written["pick"]), written["frame"]
    stronghold, luck = written["stronghold"][order.theme], story.luck
    kinds = _INSIDE[order.length].split()
    decks = {kind: iter(story.deal(kind, written[kind].items())) for kind in kinds}
    rooms = [(kind, name, piece) for kind in kinds for name, piece in [next(decks[kind])]]
    defences = {name: piece for kind, name, piece in rooms if kind == "defence"}
    missed = dict(zip(luck.sample(list(defences), len(stronghold["ways"])), stronghold["ways"], strict=True))
    watched = luck.choice(stronghold["ways"])
    insider, forger = (story.deal(kind, written[kind].values())[0] for kind in ("insider", "forger"))
    misses = (
        f"{capital(way['called'])} would get you past {defences[name]['called']}." for name, way in missed.items()
    )
    story.slots |= slots_of({"stronghold": stronghold}) | {
        "site": stronghold["name"],
        "errands": str(_ERRANDS[order.length]),
        "defences": listing([piece["called"] for piece in defences.values()]),
        "misses": " ".join(misses),
        "watched": watched["called"],
    }
    story.slots["diversion_choice"] = story.fill(frame["diversion"], insider)

    errands = {name: story.fill(frame["errand-choice"], piece, id=name) for name, piece in defences.items()}
    story.add(frame["opening"], errand_choices=errands)
    for name, piece in defences.items():
        story.add(frame["errand"], piece, id=name)
    story.add(frame["insider"], insider)
    story.add(frame["forger"], forger)

    scenes = [name if kind in ("defence", "patrol") else kind for kind, name, _ in rooms] + ["strongroom"]
    ways = {
        f"past-{name}": story.fill(
            frame["way"], way, missed=name, next=scenes[0], spotted=frame["spotted"] if way is watched else None
        )
        for name, way in missed.items()
    }
    story.add(frame["way-in"], ways=ways)
    puzzle = next(puzzles(order.turn, luck))
    for (kind, name, piece), following in zip(rooms, scenes[1:], strict=True):
        passing = frame["missable"] if name in missed else {"told": "$text", "bypass": None}
        story.add(frame[kind], piece, id=name, next=following, puzzle=puzzle, **passing)
    return story.end(frame["finale"])
