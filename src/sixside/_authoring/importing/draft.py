"""An adventure in the making."""

from dataclasses import dataclass, field

from .conditions import Condition
from .outcomes import Outcome
from .prose import Paragraph
from .story import LeftOut


@dataclass
class Choice:
    label: str
    when: Condition
    outcome: Outcome
    once: bool = False


@dataclass
class Scene:
    """`passage` is the name that reports go under."""

    passage: str
    title: str
    text: list[Paragraph] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    arrive: list[Outcome] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    ending: str = ""


@dataclass
class Draft:
    """The first scene is the start. Each of the `tables` has one row, and stands in where only one outcome fits."""

    scenes: dict[str, Scene] = field(default_factory=dict)
    tables: dict[str, list[Outcome]] = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)
    left_out: list[LeftOut] = field(default_factory=list)

    def lose(self, scene: Scene, message: str) -> None:
        self.left_out.append(LeftOut(scene.passage, message))
        scene.notes.append(message)

    def leads_to(self, outcome: Outcome) -> list[str]:
        return [each.go for each in (outcome, *self.tables.get(outcome.draw, ())) if each.go]

    def links(self) -> dict[str, list[str]]:
        return {
            key: [go for each in (*scene.arrive, *(c.outcome for c in scene.choices)) for go in self.leads_to(each)]
            for key, scene in self.scenes.items()
        }
