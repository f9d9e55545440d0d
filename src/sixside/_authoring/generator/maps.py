"""The map of a delve: which kinds of room it has, and how they join."""

from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from sixside._engine.rules.names import Word

from .orders import Length


class Kind(Word):
    ENTRANCE = "entrance"
    JUNCTION = "junction"
    FIGHT = "fight"
    TRAP = "trap"
    OBSTACLE = "obstacle"
    PUZZLE = "puzzle"
    FOLK = "folk"
    DOOR = "door"
    KEY = "key"
    SHORTCUT = "shortcut"
    ERRAND = "errand"
    STUDY = "study"
    CAMP = "camp"
    LAIR = "lair"


# Rooms that are quiet enough to come back to, and so may have others opening off them.
_HOSTS = (Kind.JUNCTION, Kind.DOOR, Kind.FOLK, Kind.CAMP)
_CHALLENGES = {
    Length.SHORT: [Kind.TRAP, Kind.PUZZLE],
    Length.MEDIUM: [Kind.TRAP, Kind.PUZZLE, Kind.OBSTACLE, Kind.FIGHT],
    Length.LONG: [Kind.TRAP, Kind.PUZZLE, Kind.OBSTACLE, Kind.FIGHT] * 2,
}
# The numbers of forks, locked doors and shortcuts that a map may have.
_FEATURES = {
    Length.SHORT: [(1, 0, 0), (1, 0, 1), (1, 1, 0)],
    Length.MEDIUM: [(1, 1, 0), (1, 1, 1), (2, 0, 1), (2, 1, 0), (1, 0, 1)],
    Length.LONG: [(2, 1, 1), (2, 2, 1), (1, 2, 1), (2, 2, 0)],
}


@dataclass(eq=False)
class Room:
    """`exits` lead on, and `sides` lead back here. Every party that takes no shortcut sees a `main` room."""

    kind: Kind
    exits: list["Room"] = field(default_factory=list)
    sides: list["Room"] = field(default_factory=list)
    main: bool = False


@dataclass
class _Stage:
    """A room, and the branches that leave it and meet again at the next stage."""

    head: Room
    branches: list[list[Room]] = field(default_factory=list)

    def lead_to(self, room: Room) -> None:
        for branch in self.branches or [[]]:
            for here, there in pairwise([self.head, *branch, room]):
                here.exits.append(there)


def draw(length: Length, luck: Random) -> list[Room]:
    """Every room, in the order that a reader should meet them. No way leads backwards, so nobody is ever lost."""
    forks, doors, shortcuts = luck.choice(_FEATURES[length])
    while not _is_varied(middle := _stages(length, forks, doors, luck)):
        pass
    stages = [_Stage(Room(Kind.ENTRANCE)), *middle, _Stage(Room(Kind.CAMP)), _Stage(Room(Kind.LAIR, main=True))]
    for stage, after in pairwise(stages):
        stage.head.main = True
        stage.lead_to(after.head)
    rooms = [room for stage in stages for room in (stage.head, *(r for branch in stage.branches for r in branch))]
    if shortcuts:
        _cut_a_corner(stages, rooms, luck)
    sides = [Kind.ERRAND] * (1 + (length is Length.LONG)) + [Kind.STUDY]
    for kind in sides:
        hosts = [room for room in rooms if room.kind in _HOSTS]
        luck.shuffle(hosts)
        min(hosts, key=lambda host: len(host.sides)).sides.append(Room(kind))
    return [each for room in rooms for each in (room, *room.sides)]


def _stages(length: Length, forks: int, doors: int, luck: Random) -> list[_Stage]:
    spare = luck.sample(_CHALLENGES[length], len(_CHALLENGES[length]))
    branches = [[Room(spare.pop())] for _ in range(2 * forks)]
    for branch in branches:
        if len(spare) > 1 and luck.random() < 0.4:
            branch.append(Room(spare.pop()))
    stages = [_Stage(Room(Kind.JUNCTION), branches[2 * fork : 2 * fork + 2]) for fork in range(forks)]
    stages += [_Stage(Room(Kind.DOOR, sides=[Room(Kind.KEY)])) for _ in range(doors)]
    stages += [_Stage(Room(kind)) for kind in (Kind.FIGHT, Kind.FOLK, *spare)]
    luck.shuffle(stages)
    return stages


def _is_varied(stages: list[_Stage]) -> bool:
    """No room is next to another of its kind, and the two ways of a fork begin differently."""
    pairs = [(a.head, b.head) for a, b in pairwise(stages)]
    pairs += [(stage.branches[0][0], stage.branches[1][0]) for stage in stages if stage.branches]
    pairs += [pair for a, b in pairwise(stages) for branch in a.branches for pair in pairwise([*branch, b.head])]
    pairs += [pair for branch in stages[-1].branches for pair in pairwise(branch)]
    return all(a.kind != b.kind for a, b in pairs)


def _cut_a_corner(stages: list[_Stage], rooms: list[Room], luck: Random) -> None:
    """A risky way round one stage. It never skips the person to talk to, or the rest before the last fight."""
    starts = [
        at
        for at, (stage, skipped) in enumerate(pairwise(stages))
        if stage.head.kind in (Kind.FOLK, Kind.FIGHT) and skipped.head.kind not in (Kind.FOLK, Kind.CAMP)
    ]
    if starts:
        at = luck.choice(starts)
        stages[at].head.exits.append(shortcut := Room(Kind.SHORTCUT, [stages[at + 2].head]))
        rooms.insert(rooms.index(stages[at + 1].head), shortcut)
