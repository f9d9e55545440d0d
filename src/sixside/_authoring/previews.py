"""One scene as players would meet it, and the chances of its rolls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from sixside._engine.adventure.model import Adventure, Scene
from sixside._engine.adventure.outcomes import Roll
from sixside._engine.game.commands.player.choices import Choose, TurnBack
from sixside._engine.game.game import new_game, rules_for
from sixside._engine.game.outcomes import task_for
from sixside._engine.game.state import State, Story, Visit
from sixside._engine.rules.attempts import Purpose, chance_of, plan
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import look_up
from sixside._engine.rules.pictures import Picture
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.world import World
from sixside._text.lines import Kind, Line
from sixside._text.menus import Section, buttons
from sixside._text.narrator import tell
from sixside._text.odds import percent

from .rehearsals import BEGIN, opening, rehearsers
from .unfinished import so_far

_ON_A_PHONE = (Section.ATTACK, Section.STORY, Section.BUY, Section.RETREAT)


@dataclass(frozen=True)
class Told:
    """One line of a story. `proof` is a roll's dice and working."""

    kind: Kind
    text: str
    tone: str
    proof: str
    picture: Picture | None = None

    @classmethod
    def of(cls, line: Line) -> "Told":
        return cls(line.kind, line.text, line.tone, line.proof, line.picture)


@dataclass(frozen=True)
class Offered:
    """`chance` is empty where nothing is rolled. One that is `locked` says why in `about`."""

    label: str
    about: str
    chance: str = ""
    locked: bool = False


@dataclass(frozen=True)
class RollChances:
    """Each hero's chance alone, at each grade, best first. `place` leads from the scene to the roll."""

    place: tuple[str, ...]
    chances: dict[Grade, dict[str, str]]


@dataclass(frozen=True)
class ScenePreview:
    lines: list[Told]
    offered: list[Offered]
    asks_an_answer: bool
    rolls: list[RollChances]


def preview(text: str, scene: str, given: Sequence[str], rules: Rules, size: int, home: Path | None) -> ScenePreview:
    """The real game, one step from that scene. It is always the same dice, so that only an edit changes it."""
    adventure = so_far(text, home)
    rules = rules_for(adventure, rules)
    scene = look_up("scene", scene, {name: name for name in adventure.scenes})
    start, data = opening(adventure, scene, given)
    scenes = {**adventure.scenes, start: Scene.model_validate(data)}
    heroes = rehearsers(adventure, rules, size)
    game = new_game(
        adventure.model_copy(update={"scenes": scenes, "start": start, "teach": False}), heroes, rules, seed=1
    )
    before = len(tell(game))
    game = game.submit(Choose(BEGIN))
    lines, view = tell(game)[before:], game.view()
    first = next((at for at, line in enumerate(lines) if line.kind is Kind.SCENE), 0)
    offered = [
        Offered(each.label, each.about, "" if (chance := each.options[0].chance) is None else percent(chance))
        for each in buttons(view.options)
        # Turning back would lead only to the rehearsal's own opening.
        if each.section in _ON_A_PHONE and not isinstance(each.options[0].command, TurnBack)
    ]
    offered += [Offered(label, why, locked=True) for label, why in view.locked]
    told = [Told.of(line) for line in lines[first:] if line.kind is not Kind.SECRET]
    return ScenePreview(told, offered, bool(view.puzzle), _chances(adventure, scene, rules, heroes))


def _rolls_in(value: Any, place: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Roll]]:
    if isinstance(value, Roll):
        yield place, value
    elif isinstance(value, BaseModel | dict):
        for key, each in dict(value).items():
            yield from _rolls_in(each, (*place, str(key)))


def _chances(adventure: Adventure, name: str, rules: Rules, heroes: Sequence[Hero]) -> list[RollChances]:
    scene = adventure.scenes[name]
    state = State(adventure, rules, World(tuple(heroes), unlit=scene.dark), Story(Visit(name)))

    def at(roll: Roll, grade: Grade, purpose: Purpose) -> dict[str, str]:
        task = replace(task_for(state, roll, purpose), grade=grade)
        chances = {hero.name: chance_of(rules, plan(state.world, hero, task)) for hero in heroes}
        return {hero: percent(chances[hero]) for hero in sorted(chances, key=chances.__getitem__, reverse=True)}

    return [
        RollChances(place, {it: at(roll, it, Purpose.TRAP if place[0] == "trap" else Purpose.CHECK) for it in Grade})
        for place, roll in _rolls_in(scene)
    ]
