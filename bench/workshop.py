"""Typing in an adventure of 300 scenes, beside one of 10, in Chromium: `.venv/bin/python bench/workshop.py`.

A letter is timed from its key going down until the page has been drawn. There are pauses, so the checks run meanwhile.
"""

import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright
from servers import server

sys.path.append(str(Path(__file__).parents[1]))
from check import find_browser

WORDS = "The corridor goes on, and so does the smell. " * 6
WATCH = """() => {
  window.waits = [];
  addEventListener("keydown", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - timeStamp))), true);
}"""


def adventure(size):
    scenes = [
        f"""
  room-{at}:
    title: Room {at}
    text: >
      {WORDS}
    choices:
      walk: {{do: Walk on, go: room-{at + 1}}}
      leap:
        do: Leap the gap
        roll: AGI acrobatics
        success: {{text: Over you go., go: room-{min(size, at + 2)}}}
        failure: {{text: Down you go., damage: 1, go: room-{at + 1}}}
"""
        for at in range(1, size)
    ]
    return f"format: 1\ntitle: Long\nscenes:{''.join(scenes)}\n  room-{size}: {{title: Out, ending: victory}}\n"


def waits(page, view):
    page.get_by_role("button", name=view, exact=True).click()
    if view == "Forms":
        page.get_by_role("button", name="Leap the gap").click()
        page.get_by_label("Read aloud", exact=True).first.click()
    else:
        page.locator(".cm-line").filter(has_text="The corridor").first.click()
    page.evaluate("waits.length = 0")
    for _ in range(5):
        page.keyboard.type("and the goblin said so ", delay=110)
        page.wait_for_timeout(700)
    expect(page.locator(".status")).to_have_text("Saved", timeout=60_000)
    return page.evaluate("waits")


def main():
    found = {}
    with TemporaryDirectory() as home, server(home) as served, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        page.goto(f"{served.url}/#key={served.key}")
        page.get_by_text("Play now").wait_for()
        for size in (10, 300):
            with served.host() as host:
                made = host.post("/api/adventures", json={"title": "Long", "text": adventure(size)}).json()
            page.goto(f"{served.url}/workshop/{made['id']}")
            page.locator(".scene-map").wait_for()
            page.evaluate(WATCH)
            found[size] = {view: waits(page, view) for view in ("Forms", "Text")}
    for view in found[10]:
        for name, figure in (("median", median), ("95th percentile", lambda all: quantiles(all, n=20)[-1])):
            short, long = (figure(found[size][view]) for size in found)
            print(f"{view}, {name}: {long:.0f} ms beside {short:.0f} ms, or {long / short:.1f} times")


if __name__ == "__main__":
    main()
