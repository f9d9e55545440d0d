"""Names in a booklet. Each mention is noted with its scene, so the lists at the back are of what was really printed."""

from collections import defaultdict
from typing import Literal

from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.adventure.model import Adventure
from sixside._engine.rules.house import Rules

from .runs import Line, Run, joined, prose

Use = Literal["changed", "tested", "enemy", "item", "deed given", "deed tested", "entered", "counted"]


class Ledger:
    def __init__(self, adventure: Adventure, rules: Rules) -> None:
        self.adventure, self.rules, self.pack = adventure, rules, rules.pack
        self.numbers = {scene_id: number for number, scene_id in enumerate(adventure.scenes, 1)}
        outcomes = [outcome for scene in adventure.scenes.values() for _, outcome, _ in outcomes_in(scene)]
        self.counters = {flag for outcome in outcomes for flag in outcome.add}
        self.turn_to(adventure.start)
        self._uses: defaultdict[Use, dict[str, set[int]]] = defaultdict(dict)

    def turn_to(self, scene_id: str) -> None:
        self.number, self.here = self.numbers[scene_id], self.adventure.scenes[scene_id]

    def note(self, use: Use, name: str) -> None:
        self._uses[use].setdefault(name, set()).add(self.number)

    def names(self, *uses: Use) -> set[str]:
        return {name for use in uses for name in self._uses[use]}

    def where(self, use: Use, name: str) -> Line:
        """The numbers of the scenes, as links."""
        return joined(([Run("number", [], number)] for number in sorted(self._uses[use].get(name, ()))), ", ")

    def flag(self, name: str, use: Use) -> Run:
        self.note(use, name)
        return Run("flag", [name.replace("-", " ")])

    def deed(self, deed_id: str, use: Use) -> Run:
        """A deed is ticked like a flag, and may share a flag's name."""
        self.note(use, deed_id)
        return Run("flag", [f"deed: {deed_id.replace('-', ' ')}"])

    def item(self, item_id: str) -> str:
        self.note("item", item_id)
        return self.adventure.items[item_id].name

    def scene(self, scene_id: str) -> Run:
        return Run("scene", prose(self.adventure.scenes[scene_id].title, curl=False), self.numbers[scene_id])
