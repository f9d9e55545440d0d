"""Which clocks are in view, and which of an adventure's is due to strike."""

from dataclasses import dataclass

from sixside._engine.adventure.model import Adventure
from sixside._engine.rules.names import capital

from .events import ClockSet, FlagSet
from .state import State


@dataclass(frozen=True)
class ClockView:
    """`about` says what happens when it is full. One clock at most is the `stake` of a fight that is under way."""

    title: str
    about: str
    size: int
    filled: int
    stake: bool


def title_of(adventure: Adventure, name: str) -> str:
    return adventure.clocks[name].title or capital(name.replace("-", " "))


def _is_staked(state: State, name: str) -> bool:
    fight = state.world.fight
    return bool(fight and fight.stake and fight.stake.clock == name)


def _is_in_view(state: State, name: str, filled: int) -> bool:
    """A clock comes into view once it runs. One that is only a fight's stake is seen only in that fight."""
    clock, scenes = state.adventure.clocks[name], state.adventure.scenes.values()
    if _is_staked(state, name) or not (state.story.begun and (filled or clock.each_scene)):
        return _is_staked(state, name)
    for_a_fight = any(scene.fight and scene.fight.stake and scene.fight.stake.clock == name for scene in scenes)
    return state.holds(clock.when) and bool(clock.each_scene or clock.when or not for_a_fight)


def clocks_in_view(state: State) -> tuple[ClockView, ...]:
    shown = []
    for name, clock in state.adventure.clocks.items():
        if _is_in_view(state, name, filled := state.story.flags.get(name, 0)):
            title, about = state.fill(title_of(state.adventure, name)), state.fill(clock.about or "")
            shown.append(ClockView(title, about, clock.size, filled, _is_staked(state, name)))
    own = (clock for clock in state.story.own_clocks if not clock.secret)
    return (*shown, *(ClockView(clock.title, clock.about, clock.size, clock.filled, False) for clock in own))


def counted(state: State, name: str, value: int) -> FlagSet | ClockSet:
    """The event that gives a counter this value. A clock stays between empty and full."""
    if (clock := state.adventure.clocks.get(name)) is None:
        return FlagSet(name, value)
    filled, before = max(0, min(value, clock.size)), state.story.flags.get(name, 0)
    news = filled != before and _is_in_view(state, name, max(filled, before))
    return ClockSet(name, filled, clock.size, state.fill(title_of(state.adventure, name)) if news else "")


def clock_due(state: State) -> str | None:
    story = state.story
    for name, clock in state.adventure.clocks.items():
        if story.flags.get(name, 0) >= clock.size and name not in story.struck:
            return name
    return None
