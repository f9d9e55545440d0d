"""Which scenes lead to which, whatever the conditions."""

from collections.abc import Iterable, Mapping

from .amounts import most
from .builder import outcomes_in
from .model import Adventure, Scene
from .outcomes import Outcome
from .tables import with_rows


def links(adventure: Adventure) -> dict[str, list[str]]:
    """Where each scene's `go`s lead, in the order written, and then where a clock that strikes there does."""
    ways = {
        name: _goes(outcome for _, outcome, _ in outcomes_in(scene, adventure.tables))
        for name, scene in adventure.scenes.items()
    }
    for clock, scenes in strikes_in(adventure).items():
        onward = _goes(when_full(adventure, clock))
        for name in scenes:
            ways[name] = list(dict.fromkeys([*ways[name], *onward]))
    return ways


def reached_from(start: str, ways: Mapping[str, Iterable[str]]) -> list[str]:
    """`start` and everywhere it leads, nearest first."""
    found, seen = [start], {start}
    for scene_id in found:
        new = [onward for onward in dict.fromkeys(ways[scene_id]) if onward not in seen]
        found += new
        seen.update(new)
    return found


def _goes(outcomes: Iterable[Outcome]) -> list[str]:
    return list(dict.fromkeys(outcome.go for outcome in outcomes if outcome.go))


def sent_on_by(adventure: Adventure) -> dict[str, list[str]]:
    """Where each scene can send the party as soon as it arrives."""
    return {name: _goes(with_rows(adventure.tables, scene.arrive)) for name, scene in adventure.scenes.items()}


def when_full(adventure: Adventure, clock: str) -> list[Outcome]:
    """All that a clock may do, with the rows that it can draw."""
    return with_rows(adventure.tables, adventure.clocks[clock].full)


def raised_by(outcome: Outcome) -> set[str]:
    """The flags and clocks that it adds to."""
    return {*outcome.set, *(name for name, amount in outcome.add.items() if most(amount) > 0)}


def staked_in(scene: Scene) -> str | None:
    return scene.fight.stake.clock if scene.fight and scene.fight.stake else None


def filled_in(adventure: Adventure) -> dict[str, list[str] | None]:
    """For each clock, the scenes where something adds to it. None is anywhere, as it runs by itself."""
    found: dict[str, list[str] | None] = {}
    raised = {
        name: {staked_in(scene)}.union(*(raised_by(outcome) for _, outcome, _ in outcomes_in(scene, adventure.tables)))
        for name, scene in adventure.scenes.items()
        if adventure.clocks and not scene.ending
    }
    for name, clock in adventure.clocks.items():
        feeders = [found[other] for other in found if name in _fed_by(adventure, other)]
        scenes = [key for key, clocks in raised.items() if name in clocks or any(key in (f or ()) for f in feeders)]
        found[name] = None if clock.each_scene or None in feeders else scenes
    return found


def _fed_by(adventure: Adventure, clock: str) -> set[str]:
    return set().union(*map(raised_by, when_full(adventure, clock)))


def strikes_in(adventure: Adventure) -> dict[str, list[str]]:
    """For each clock, the scenes where its `full` may happen. A move that fills it is finished first."""
    if not adventure.clocks:
        return {}
    sent_on = sent_on_by(adventure)

    def landings(outcomes: Iterable[Outcome]) -> set[str]:
        return {scene for go in _goes(outcomes) for scene in reached_from(go, sent_on)}

    found = {name: set(adventure.scenes if clock.each_scene else ()) for name, clock in adventure.clocks.items()}
    for name, scene in adventure.scenes.items():
        moves: dict[object, list[Outcome]] = {}
        for place, outcome, _ in outcomes_in(scene, adventure.tables):
            moves.setdefault(place[:2] if place[0] == "choices" else place[0], []).append(outcome)
        for part, outcomes in moves.items():
            for clock in found.keys() & set().union(*map(raised_by, outcomes)):
                # A party catches its breath after a fight, before it moves.
                found[clock] |= {name, *(() if part == "fight" else landings(outcomes))}
        if staked := staked_in(scene):
            found[staked].add(name)
    names = list(found)
    for number, name in enumerate(names):
        fed, moved_to = _fed_by(adventure, name), landings(when_full(adventure, name))
        # Clocks strike in the order listed, so an earlier one may move the party before a later one strikes.
        for later in names[number + 1 :]:
            found[later] |= found[name] if later in fed else set()
            found[later] |= moved_to if found[later] & found[name] else set()
    playable = [name for name, scene in adventure.scenes.items() if not scene.ending or sent_on[name]]
    return {clock: [name for name in playable if name in scenes] for clock, scenes in found.items()}
