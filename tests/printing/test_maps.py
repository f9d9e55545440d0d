import random
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from stories import CAVES, story

from sixside._engine.adventure.builder import build_adventure, outcomes_in
from sixside._engine.adventure.links import links
from sixside._engine.rules.packs import book
from sixside._printing.map_pages import map_pages
from sixside._storage.files.content import adventure_files, load_adventure
from sixside._text import maps
from sixside._text.map_drawing import map_svg
from sixside._text.map_layers import untangle
from sixside._text.maps import scene_map


def maze(seed, size):
    """Scenes that lead anywhere: to themselves, in loops, and leaving some out of reach."""
    luck = random.Random(seed)
    scenes = {}
    for number in range(size - 1):
        ways = {f"way-{way}": {"do": "Go", "go": f"s{luck.randrange(size)}"} for way in range(luck.randint(1, 3))}
        scenes[f"s{number}"] = {"title": "Room " * luck.randint(1, 9), "choices": ways}
    scenes[f"s{size - 1}"] = {"title": "End", "ending": "victory"}
    return build_adventure({"format": 1, "title": "Maze", "scenes": scenes}, book())


def corners(arrow):
    """The points that a path passes through. Between two of them it stays within the box that they span."""
    points = []
    for command, numbers in re.findall(r"([MVC])([^MVC]+)", arrow.d):
        *before, y = map(float, numbers.split())
        points.append((points[-1][0] if command == "V" else before[-1], y))
    return points


def assert_sound(adventure):
    drawn = scene_map(adventure)
    boxes = {box.id: box for box in drawn.boxes}
    assert [(box.number, box.id) for box in drawn.boxes] == list(enumerate(adventure.scenes, 1))
    for box in drawn.boxes:
        assert 0 <= box.x <= drawn.width - box.width and 0 <= box.y <= drawn.height - box.height
    for a, b in combinations(drawn.boxes, 2):
        assert abs(a.x - b.x) > a.width or a.y + a.height < b.y or b.y + b.height < a.y
    ways = [(arrow.source, arrow.target) for arrow in drawn.arrows]
    ways += [(arrow.target, arrow.source) for arrow in drawn.arrows if arrow.both_ways]
    written = {(name, o.go) for name, scene in adventure.scenes.items() for _, o, _ in outcomes_in(scene) if o.go}
    linked = {(a, b) for a, onward in links(adventure).items() for b in onward}
    assert len(ways) == len(set(ways))
    assert {(a, b) for a, b in written if a != b} <= set(ways) <= {(a, b) for a, b in linked if a != b}
    for arrow in drawn.arrows:
        points = corners(arrow)
        for (x, y), box in ((points[0], boxes[arrow.source]), (points[-1], boxes[arrow.target])):
            assert box.x < x < box.x + box.width and y in (box.y, box.y + box.height)
        for (xa, ya), (xb, yb) in pairwise(points):
            assert 0 <= xb <= drawn.width
            beside = [box for box in drawn.boxes if min(ya, yb) < box.y + box.height and max(ya, yb) > box.y]
            assert all(max(xa, xb) < box.x or min(xa, xb) > box.x + box.width for box in beside)


@pytest.mark.parametrize("name", list(adventure_files()))
def test_a_shipped_map_has_every_scene_and_way_and_nothing_runs_through_a_box(name):
    assert_sound(load_adventure(name))


@pytest.mark.parametrize("size", [1, 2, 3, 5, 8, 13, 21, 40])
def test_so_has_the_map_of_any_maze(size):
    for seed in range(3):
        assert_sound(maze(seed, size))


def test_so_has_a_map_with_too_many_bends_to_arrange(monkeypatch):
    monkeypatch.setattr(maps, "_MOST_BENDS", 5)
    assert_sound(maze(1, 30))


def test_the_start_is_on_top_and_a_way_taken_only_after_a_defeat_is_a_setback():
    drawn = scene_map(CAVES)
    assert min(drawn.boxes, key=lambda box: box.y).kinds == ("start",)
    setbacks = {arrow.target: arrow.setback for arrow in drawn.arrows if arrow.source == "guard-fire"}
    assert setbacks == {"chest": False, "pantry": True, "stair": True}


@pytest.mark.parametrize(
    ("runs", "sources", "arrows"), [(0, ["two", "three"], [("two", True)]), (1, ["one", "two", "three", "pit"], [])]
)
def test_a_scene_that_only_a_clock_leads_to(runs, sources, arrows):
    scenes = """
        one: {title: One, choices: {on: {do: On, go: two}}}
        two: {title: Two, choices: {on: {do: On, add: {tide: 1}, go: three}}}
        three: {title: Three, choices: {on: {do: On, go: end}}}
        pit: {title: Pit, choices: {on: {do: On, go: one}}}
    """
    adventure = story(scenes, f"clocks: {{tide: {{size: 1, each_scene: {runs}, full: {{go: pit}}}}}}")
    assert [name for name, onward in links(adventure).items() if "pit" in onward] == sources
    assert_sound(adventure)
    drawn = scene_map(adventure)
    assert [(arrow.source, arrow.setback) for arrow in drawn.arrows if arrow.target == "pit"] == arrows
    one, two, _, pit, _ = drawn.boxes
    assert (pit.kinds, one.y < two.y < pit.y) == (("clock",), True)


def test_links_that_need_not_cross_do_not():
    above, below = {0: [], 1: [], 2: [1], 3: [0]}, {0: [3], 1: [2], 2: [], 3: []}
    assert untangle([[0, 1], [2, 3]], above, below) == [[0, 1], [3, 2]]


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("Something from Home Again", ("Something from", "Home Again")),
        ("龍" * 12, ("龍" * 10, "龍" * 2)),
        ("a" * 99, ("a" * 18, "a" * 18, "a" * 17 + "…")),
    ],
)
def test_a_title_is_wrapped_to_its_box(title, lines):
    assert scene_map(story(f"one: {{title: {title}, arrive: {{go: end}}}}")).boxes[0].lines == lines


def test_titles_fills_and_captions_stay_text_in_the_drawing():
    drawn = scene_map(story("one: {title: '<a>&amp;', arrive: {go: end}}"))
    svg = ElementTree.fromstring(map_svg(drawn, {"one": '"><b'}, {"end": "<9%\x00"}))
    assert {"<a>&amp;", "<9% "} <= {element.text for element in svg.iter()}
    assert '"><b' in {element.get("fill") for element in svg.iter()}


def test_a_tall_map_is_cut_into_pages_that_share_a_row():
    assert len(map_pages(CAVES)) == 1
    pages = [{spot.scene for spot in page.spots} for page in map_pages(maze(2, 120))]
    assert len(pages) > 1
    assert set().union(*pages) == set(range(1, 121))
    assert all(upper & lower for upper, lower in pairwise(pages))
