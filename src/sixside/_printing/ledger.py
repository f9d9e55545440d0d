"""Names in a booklet. Each mention is noted with its scene, so the lists at the back are of what was really printed."""

from collections import defaultdict
from typing import Literal

from sixside._engine.adventure.builder import clock_outcomes, outcomes_in
from sixside._engine.adventure.model import Adventure, Scene
from sixside._engine.adventure.tables import row_outcomes, table_title
from sixside._engine.game.clocks import title_of
from sixside._engine.rules.house import Rules

from .runs import Line, Run, joined, prose

Use = Literal[
    "changed", "raised", "tested", "enemy", "item", "deed given", "deed tested", "entered", "counted", "drawn"
]


_NOWHERE = Scene.model_construct(title="")


class Ledger:
    """`idle` are flags and clocks that nothing adds to under these rules, so conditions about them are settled."""

    def __init__(self, adventure: Adventure, rules: Rules, idle: frozenset[str] = frozenset()) -> None:
        self.adventure, self.rules, self.pack, self.idle = adventure, rules, rules.pack, idle
        self.planned = rules.house.enemy_plans == "on"
        self.numbers = {scene_id: number for number, scene_id in enumerate(adventure.scenes, 1)}
        outcomes = [outcome for scene in adventure.scenes.values() for _, outcome, _ in outcomes_in(scene)]
        outcomes += [outcome for _, outcome in clock_outcomes(adventure)]
        outcomes += [outcome for _, outcome in row_outcomes(adventure.tables, adventure.tables)]
        self.counters = {*adventure.clocks, *(flag for outcome in outcomes for flag in outcome.add)}
        self.turn_to(adventure.start)
        self._uses: defaultdict[Use, dict[str, set[int | str]]] = defaultdict(dict)

    def turn_to(self, scene_id: str) -> None:
        self._turn(self.numbers[scene_id], self.adventure.scenes[scene_id])

    def turn_aside(self, heading: str) -> None:
        """To something that belongs to no scene."""
        self._turn(heading, _NOWHERE)

    def _turn(self, place: int | str, scene: Scene) -> None:
        self._place, self.here = place, scene
        # The enemies whose plans this page has already listed.
        self.plans_shown: set[str] = set()

    def note(self, use: Use, name: str) -> None:
        self._uses[use].setdefault(name, set()).add(self._place)

    def names(self, *uses: Use) -> set[str]:
        return {name for use in uses for name in self._uses[use]}

    def where(self, use: Use, name: str) -> Line:
        """The numbers of the scenes, as links, and then any other places."""
        places = sorted(self._uses[use].get(name, ()), key=lambda place: (isinstance(place, str), place))
        return joined((prose(at) if isinstance(at, str) else [Run("number", [], at)] for at in places), ", ")

    def flag(self, name: str, use: Use) -> Run:
        """A clock goes by the title that the players know."""
        self.note(use, name)
        if name in self.adventure.clocks:
            return Run("flag", prose(title_of(self.adventure, name)))
        return Run("flag", [name.replace("-", " ")])

    def deed(self, deed_id: str, use: Use) -> Run:
        """A deed is ticked like a flag, and may share a flag's name."""
        self.note(use, deed_id)
        return Run("flag", [f"deed: {deed_id.replace('-', ' ')}"])

    def item(self, item_id: str) -> str:
        self.note("item", item_id)
        return self.adventure.items[item_id].name

    def table(self, table_id: str) -> Run:
        tables = self.adventure.tables
        return Run("table", prose(table_title(tables, table_id)), list(tables).index(table_id) + 1)

    def scene(self, scene_id: str) -> Run:
        return Run("scene", prose(self.adventure.scenes[scene_id].title, curl=False), self.numbers[scene_id])
