"""Adding a scene, a check, a fight or a puzzle to an adventure's text, and leaving the rest as it was typed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from string import Template
from textwrap import dedent, indent
from typing import Any

from sixside._engine.adventure.mistakes import Place
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import look_up, slug
from sixside._storage.files.disk import read_text
from sixside._storage.files.document import outline_of
from sixside._storage.files.folders import CONTENT

from .drafts import unused


@dataclass(frozen=True)
class Added:
    """`line` is the first of the new lines that the author will want to change."""

    text: str
    line: int


@cache
def templates() -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = outline_of(read_text(CONTENT / "workshop/templates.yaml"))[0]
    return found


def _keyed(data: Any) -> dict[str, Any]:
    return {slug(key): value for key, value in data.items()} if isinstance(data, dict) else {}


def _takes_choices(scene: dict[str, Any]) -> bool:
    swept_on = "go" in _keyed(_keyed(scene.get("fight")).get("won"))
    return "choices" in scene or not ("ending" in scene or swept_on)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def _opens_a_block(line: str) -> bool:
    return line.partition(":")[2].strip()[:1] in ("", "#")


def _end_of(lines: list[str], first: int) -> int:
    """The number of the last line of the block that starts on line `first`."""
    last = first
    for number, line in enumerate(lines[first:], first + 1):
        if line.strip() and _depth(line) > _depth(lines[first - 1]):
            last = number
        elif line.strip() and not line.lstrip().startswith("#"):
            break
    return last


def add_template(text: str, kind: str, cursor: int) -> Added:
    """`cursor` is a line. From a scene where no choice would come up, the nearest other one is used."""
    template, lines = look_up("template", kind, templates()), text.split("\n")
    data, line_of = outline_of(text)
    scenes = {name: _keyed(scene) for name, scene in _keyed(_keyed(data).get("scenes")).items()}
    if not (starts := {line_of(("scenes", name)): name for name, scene in scenes.items() if _takes_choices(scene)}):
        raise BadInput("There is no scene to add this to. Write one under 'scenes:' first.")
    start = max((line for line in starts if line <= cursor), default=min(starts))
    here, end = starts[start], _end_of(lines, start)
    choices = _keyed(scenes[here].get("choices"))
    heading = line_of(("scenes", here, "choices")) if "choices" in scenes[here] else None
    if not all(_opens_a_block(lines[line - 1]) for line in (start, heading or start)):
        raise BadInput(f"'{here}' is written between curly brackets. Put the cursor in a scene that is not.")
    taken = {*scenes, *_keyed(_keyed(data).get("clocks")), *(name.removeprefix("to-") for name in choices)}
    parts = {
        key: Template(part).substitute(id=unused(template["id"], taken), here=here) for key, part in template.items()
    }
    outer = _depth(lines[start - 1])
    inner = min((_depth(lines[line_of(("scenes", here, key)) - 1]) for key in scenes[here]), default=outer + 2)
    deepest = _depth(lines[line_of(("scenes", here, "choices", next(iter(choices)))) - 1]) if choices else inner + 2
    choice = [*[" " * inner + "choices:"] * (not heading), *indent(parts["choice"], " " * deepest).splitlines()]
    scene = ["", *indent(parts["scene"], " " * outer).splitlines()] if "scene" in parts else []
    at = _end_of(lines, heading) if heading else end
    whole = [*lines[:at], *choice, *lines[at:end], *scene, *lines[end:]]
    line = end + len(choice) + 3 if scene else at + 2 + (not heading)
    if "clock" in parts:
        after, clock = _clock_lines(lines, data, line_of, indent(parts["clock"], " " * outer))
        after += (len(choice) + len(scene)) * (after >= end)
        whole[after:after] = clock
        line += len(clock) * (after < line)
    return Added("\n".join(whole), line)


def _clock_lines(lines: list[str], data: Any, line_of: Callable[[Place], int], clock: str) -> tuple[int, list[str]]:
    """The lines that add a clock, and the line that they follow."""
    if "clocks" not in _keyed(data):
        scenes = line_of(("scenes",))
        return scenes - 1, [" " * _depth(lines[scenes - 1]) + "clocks:", *clock.splitlines(), ""]
    if not _opens_a_block(lines[(heading := line_of(("clocks",))) - 1]):
        raise BadInput("'clocks:' is written between curly brackets, so a clock cannot be added. Give each a line.")
    if others := _keyed(_keyed(data)["clocks"]):
        clock = indent(dedent(clock), " " * _depth(lines[line_of(("clocks", next(iter(others)))) - 1]))
    return _end_of(lines, heading), clock.splitlines()
