"""A chase: a quarry's lead, which every route, fork and good turn makes longer or shorter."""

from collections.abc import Iterator

from sixside._engine.rules.names import listing

from .dealing import dealt
from .orders import Length, Order
from .stock import Tree, stock
from .story import Story

# Each `?` is one of the interruptions, in an order that the seed picks.
_COURSES = {
    Length.SHORT: "leg ? leg close-call ? ? leg",
    Length.MEDIUM: "leg ? leg close-call ? leg ? leg",
    Length.LONG: "leg ? ? leg ? leg close-call ? ? leg ? leg",
}
_INTERRUPTIONS = ("fork", "rearguard", "havoc")
_WRONG_ROADS = 2

# Its kind, its id and its writing.
_Stop = tuple[str, str, Tree]


def chase(order: Order) -> Tree:
    written = stock("chase")
    story, frame = Story(order, written["plots"], written["pick"]), written["frame"]
    stops = list(_course(story, written))
    legs = [piece for kind, _, piece in stops if kind == "leg"]
    forks = sum(kind == "fork" for kind, _, _ in stops)
    aversions = story.deal("aversions", written["aversion"].items())
    avoided, harmless = aversions[: forks * _WRONG_ROADS], aversions[forks * _WRONG_ROADS :]
    told = [piece["told"] for _, piece in story.luck.sample(avoided, len(avoided))]
    story.slots |= {"aversions": listing(told), "route": listing([leg["called"] for leg in legs])}
    scenes = [*(name for _, name, _ in stops), "last-mile"]
    kits = {name: story.fill(frame["kit"], kit, ground=name, next=scenes[0]) for name, kit in written["kit"].items()}
    story.add(frame["opening"], kits=kits, next=scenes[0])
    for name, kit in written["kit"].items():
        story.add(frame["kit-returned"], kit, ground=name)

    # The last legs get the glimpses, as at the start there is no news.
    glimpses = [
        story.fill(frame["glimpse"], near=near, far=far)
        for near, far in zip(story.plot["near"], story.plot["far"], strict=True)
    ]
    glimpsed = dict(zip(reversed([name for kind, name, _ in stops if kind == "leg"]), glimpses, strict=False))
    for (kind, name, piece), following in zip(stops, scenes[1:], strict=True):
        slots: Tree = {"id": name, "next": following, "glimpse": glimpsed.get(name)}
        slots["gamble_outcomes"] = frame["gamble"]
        if kind == "fork":
            slots |= _roads(story, frame, harmless.pop(), [avoided.pop() for _ in range(_WRONG_ROADS)], following)
        story.add(frame[kind], piece, **slots)
    return story.end(frame["finale"], reason=frame["reason"])


def _course(story: Story, written: Tree) -> Iterator[_Stop]:
    order, luck = story.order, story.luck
    kinds = _COURSES[order.length].split()
    own = dealt(f"{order.theme} legs", written["leg"][order.theme].items(), order.theme_turn)
    common = story.deal("legs", written["leg"]["anywhere"].items())
    legs = [leg for pair in zip(own, common, strict=True) for leg in pair][: kinds.count("leg")]
    decks = {kind: iter(story.deal(kind, written[kind].items())) for kind in _INTERRUPTIONS}
    decks |= {"leg": iter(luck.sample(legs, len(legs))), "close-call": iter([("close-call", {})])}
    rounds = range(kinds.count("?") // len(_INTERRUPTIONS))
    interruptions = iter([kind for _ in rounds for kind in luck.sample(_INTERRUPTIONS, len(_INTERRUPTIONS))])
    for kind in (next(interruptions) if kind == "?" else kind for kind in kinds):
        name, piece = next(decks[kind])
        yield kind, name, piece


def _roads(story: Story, frame: Tree, right: tuple[str, Tree], wrong: list[tuple[str, Tree]], following: str) -> Tree:
    """A fork's slots. The quarry takes the one road that has nothing on it which it cannot stand."""
    roads = dict(story.luck.sample([right, *wrong], 1 + len(wrong)))
    turnings = {
        road["road"].removeprefix("the ").lower().replace(" ", "-"): story.fill(
            frame["right-turning" if name == right[0] else "wrong-turning"], road, next=following
        )
        for name, road in roads.items()
    }
    return {"roads": " ".join(road["sign"] for road in roads.values()), "right": right[1]["road"], "turnings": turnings}
