"""A lost stake should change something later, and should never cost the party its victory."""

from itertools import chain

from sixside._engine.adventure.links import when_full
from sixside._engine.adventure.outcomes import Outcome

from .plot import Plot
from .searching import Route, Searcher
from .stepping import VICTORY, Spot
from .variables import Var, used_in
from .wandering import Wanderer

_WALKS = 12
# What an outcome has that changes nothing by itself.
_IDLE = {"when", "text", "to", "target", "set", "clear", "add", "draw"}


def changes_nothing(plot: Plot, scene: str) -> bool:
    """Whether this fight's clock only says something when it is full, and nothing afterwards asks about it."""
    adventure, fight = plot.adventure, plot.stages[scene].scene.fight
    assert fight and fight.stake
    name, full = fight.stake.clock, when_full(adventure, fight.stake.clock)
    written = {flag for outcome in full for flag in (*outcome.set, *outcome.clear, *outcome.add)}
    if any(map(_does_more, full)) or (written - {name}) & adventure.clocks.keys():
        return False
    # A choice that is offered only while the clock is filling is part of the stake, and no result of it.
    choices = [choice.model_copy(update={"when": None}) for choice in fight.choices.values()]
    here = adventure.scenes[scene].model_copy(update={"fight": fight.model_copy(update={"choices": {}})})
    later = [adventure.scenes[other] for other in plot.ahead_of(scene)[1:]]
    clocks = [clock for other, clock in adventure.clocks.items() if other != name]
    used = used_in([here, choices, later, clocks, adventure.things, adventure.tables]) | (
        used_in(fight.choices) - {("flag", name)}
    )
    return used.isdisjoint(("flag", flag) for flag in (name, *written))


def _does_more(outcome: Outcome) -> bool:
    return any(value for key, value in outcome if key not in _IDLE)


def could_shut_out(plot: Plot, stake: Var) -> bool:
    """Whether filling it touches anything that decides where a party can go."""
    timer = plot.timers[stake]
    return timer.sways or not timer.touches.isdisjoint(plot.variables.asked)


def fatal_loss(searcher: Searcher, scene: str) -> Route | None:
    """A way to lose this scene's stake, by a party that could have won until then and now cannot.

    It tries the shortest way there, which has the least to fall back on, and some others, which lose other stakes too.
    """
    wanderer, place = Wanderer(searcher), ("scenes", scene, "fight", "stake")
    if not (shortest := searcher.route(place)):
        return None
    tried: set[Spot] = set()
    for route in chain([shortest], wanderer.routes(place, walks=_WALKS)):
        last = route.edges[-1]
        if last.target not in tried and VICTORY not in last.passed:
            if wanderer.route(VICTORY, last.target):
                tried.add(last.target)
            elif wanderer.route(VICTORY, last.source):
                return route
    return None
