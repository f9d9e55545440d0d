"""A published site on a plain web host, with no Sixside behind it."""

import gzip
import json
import re
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from random import Random
from threading import Thread
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from browser.conftest import Evening
from club import next_move
from photos import photo
from playwright.sync_api import expect
from screens import audit, front, story
from stories import story_text

from sixside._storage.exports import import_game
from sixside._text.journal import journal

STARTING = {"timeout": 120_000}
WELL = story_text(
    """
    well:
      title: The Well
      picture: {file: well.jpg, about: A deep well.}
      choices:
        climb: {do: Climb down the rope, roll: hard AGI, success: Neatly., failure: Splash., go: door}
        wait: {do: Wait a while, text: Nothing happens.}
    door:
      title: The Door
      puzzle: {question: How many legs has a spider, answers: 8, solved: {gold: 7, go: end}, failed: {go: end}}
    """,
    "pack: wayfarers\nauthor: A. N. Author",
)
SEQUEL = story_text("road: {title: The Road, choices: {on: {do: Walk on, go: end}}}", "pack: wayfarers")
# Through the worker, as the pages go.
ASK = """async ([method, path, body]) => {
  const root = document.querySelector("script[type=module]").src;
  return (await (await import(new URL("../api.js", root))).request(method, path, null, { body })).text();
}"""


class PlainHost(SimpleHTTPRequestHandler):
    extensions_map = {".wasm": "application/octet-stream"}  # noqa: RUF012

    def log_message(self, *_):
        pass


@contextmanager
def hosting(browser):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=Path.cwd() / "www")) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield (web := Evening(browser, f"http://127.0.0.1:{server.server_port}", ""))
        server.shutdown()
    web.end()


@pytest.fixture
def web(browser, sixside):
    Path("well.jpg").write_bytes(photo())
    Path("well.yaml").write_text(WELL)
    Path("road.yaml").write_text(SEQUEL.replace("title: Test", "title: Homeward"))
    assert sixside("publish well.yaml road.yaml -o www/games/well").status == 0
    with hosting(browser) as web:
        yield web


def tap(page, name):
    """A table ignores a tap that comes just after its choices have changed."""
    expect(target := front(page).get_by_role("button", name=name).first).to_be_enabled()
    page.wait_for_timeout(400)
    target.click()


def opens(page, name):
    tap(page, name)
    expect(page.locator("dialog")).to_be_visible()


def ready(page, name="Play"):
    expect(page.get_by_role("button", name=name).first).to_be_visible(**STARTING)
    return page


def test_a_stranger_plays_to_the_end_on_a_phone_and_carries_on_offline(web):
    page = web.device("phone", "/games/well/")
    expect(page.locator("#cover")).to_contain_text("by A. N. Author")
    audit(ready(page))
    opens(page, "Play")
    tap(page, "Make my own hero")
    page.get_by_label("Name", exact=True).fill("Pip")
    page.get_by_role("radio", name=re.compile("Alchemist")).check()
    page.locator("dialog .primary").click()
    expect(story(page).get_by_alt_text("A deep well.")).to_be_visible()
    expect(page.locator(".deed").filter(has_text="Climb")).to_contain_text("%")
    tap(page, "Wait a while")
    opens(page, "Undo the last move")
    tap(page, "Undo it")
    expect(page.locator(".undone").last).to_contain_text("Nothing happens.")
    audit(page)
    page.locator("button.face", has_text="Pip").click()
    page.locator("dialog").get_by_label("I roll real dice").click()
    tap(page, "Close")
    page.get_by_role("textbox").first.fill("I clmb down the rope")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_contain_text("Do you mean this?")
    tap(page, "Climb down")
    page.get_by_role("group", name="What did you roll?").get_by_label("1").check()
    tap(page, "That's my roll")
    expect(story(page)).to_contain_text("Neatly.")
    page.get_by_label("Your answer").fill("eight")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your roster keeps Pip")).to_be_visible()

    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    Path("www").rename("gone")
    page.get_by_role("link", name="Choose the next adventure").click()
    opens(ready(page, "Play Homeward"), "Play Homeward")
    tap(page, "Begin as Pip")
    expect(story(page)).to_contain_text("The Road")


def test_a_game_outlasts_two_tabs_another_site_and_publishing_again_and_moves_as_a_file(web, sixside):
    page = ready(web.device("laptop", "/games/well/index.html"))
    opens(page, "Play")
    tap(page, "Begin as")
    ready(page, "Wait a while")
    Path("well.yaml").write_text(WELL.replace("The Door", "The Hatch").replace("wait:", "linger:"))
    sixside("publish well.yaml -o www/games/well")
    assert len(list(Path("www/games/well").glob("sixside-*"))) == 1
    other = page.context.new_page()
    other.goto(page.url)
    ready(other, "Wait a while")
    view = json.loads(page.evaluate(ASK, ["GET", "/games/1/view"]))
    (option,) = (deed["ways"][0]["option"] for deed in view["deeds"] if deed["label"] == "Wait a while")
    order = {"command": {"type": "Take", "option": option}, "decision": view["decision"]}
    for tab in (page, other):
        tab.evaluate(
            f"(asked) => {{ window.done = ({ASK})(asked).catch((error) => error.kind); }}",
            ["POST", "/games/1/commands", order],
        )
    assert sorted(tab.evaluate("window.done") for tab in (page, other)) == ["null", "stale"]
    for tab in (page, other):
        expect(story(tab).get_by_text("Nothing happens.")).to_have_count(1)

    opens(other, "Menu")
    with other.expect_download() as download:
        tap(other, "Save the game as a file")
    download.value.save_as("game.json")
    sixside("games import game.json")
    sixside("games export 1 -o back.json")
    assert import_game(Path("back.json").read_text()).adventure.scenes["door"].title == "The Door"

    sixside("publish road.yaml -o www/games/well/sequel")
    other.goto(f"{web.url}/games/well/sequel/")
    expect(ready(other).locator(".save")).to_have_count(0)
    other.locator("#import").set_input_files("back.json")
    other.locator(".save a").click()
    expect(story(other)).to_contain_text("Nothing happens.")
    assert len(json.loads(page.evaluate(ASK, ["GET", "/games"]))) == 1


def test_a_seeded_game_is_the_same_as_in_the_installed_sixside_even_in_a_frame_with_no_storage(
    browser, sixside, served
):
    sixside("publish goblin-caves -o www/caves")
    files = [path.read_bytes() for path in Path("www").rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(content, 6)) for content in files) < 12_000_000
    Path("www/index.html").write_text('<iframe src="caves/" width="400" height="700"></iframe>')
    (worker,) = Path("www").rglob("worker.js")
    worker.write_text('Object.defineProperty(self, "indexedDB", { value: null });\n' + worker.read_text())
    with hosting(browser) as web:
        page = web.device("laptop", "/licences")
        page.add_init_script("Object.defineProperty(window, 'localStorage', { configurable: true, get: () => 0() })")
        page.goto(web.url)
        frame = ready(page.frames[1])
        expect(frame.get_by_text("This browser is not keeping your games")).to_be_visible()
        for game, (rules, house) in enumerate([("d6", {"enemy_plans": "on"}), ("2d6", {})], 1):
            setup = {"rules": rules, "house": house, "seed": 7, "heroes": ["Wren"], "bots": ["Brann", "Sable"]}
            setup["adventure"], luck = "goblin-caves", Random(1)
            frame.evaluate(ASK, ["POST", "/games", setup])
            served.host.post("/api/games", json=setup).raise_for_status()
            while not (view := served.host.get(f"/api/games/{game}/view").json())["ending"]:
                order = {"command": next_move([SimpleNamespace(view=view)], luck)[1], "decision": view["decision"]}
                frame.evaluate(ASK, ["POST", f"/games/{game}/commands", order])
                served.host.post(f"/api/games/{game}/commands", json=order).raise_for_status()
            theirs = import_game(frame.evaluate(ASK, ["GET", f"/games/{game}/export"]))
            ours = import_game(served.host.get(f"/api/games/{game}/export").text)
            assert theirs.ending and theirs.events == ours.events
            assert frame.evaluate(ASK, ["GET", f"/games/{game}/journal"]) == journal(ours)


def test_a_site_carries_its_licences_and_no_other_adventure_and_replaces_no_other_site(sixside, served):
    site = served.host.post("/api/workshop/publish", json={"adventures": ["lost-property"]}, timeout=300)
    with ZipFile(BytesIO(site.raise_for_status().content)) as packed:
        licences = packed.read("licences.txt").decode()
        python = ZipFile(BytesIO(packed.read(next(name for name in packed.namelist() if name.endswith("python.zip")))))
    carried = {name.partition("-")[0] for name in python.namelist() if ".dist-info" in name}
    for name in (*carried, "pyodide", "mozilla public", "open font", "lucide"):
        assert name.replace("_", "-").lower() in licences.replace("_", "-").lower()
    assert not [name for name in python.namelist() if re.match("sixside/.*yaml", name)]
    Path("mine").mkdir()
    Path("mine/index.html").write_text("Mine.")
    assert "another site" in sixside("publish lost-property -o mine").refusal
    assert [path.read_text() for path in Path("mine").iterdir()] == ["Mine."]
