import os
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from check import find_browser

SIZES = {"laptop": {"width": 1366, "height": 800}, "phone": {"width": 360, "height": 700}}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser(), args=QUIET)


class Evening:
    """A real `sixside serve`, and the devices that visit it."""

    def __init__(self, browser):
        self._browser, self.contexts, self.faults, self._port = browser, [], [], "0"
        self.start()

    def start(self):
        words = [sys.executable, "-m", "sixside", "serve", "--no-browser", "--port", self._port]
        self.server = subprocess.Popen(
            words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=os.environ
        )
        found = next(
            filter(None, (re.search(r"(http://[\d.]+:(\d+))/#key=(\S+)", line) for line in self.server.stdout))
        )
        self.link, (self.url, self._port, self.key) = found[0], found.groups()

    def kill(self):
        self.server.kill()
        self.faults += re.findall(r"(?s)Traceback.*", self.server.communicate()[0])

    def device(self, kind, path="", **options):
        options = {"viewport": SIZES[kind], "reduced_motion": "reduce", "has_touch": kind == "phone", **options}
        self.contexts.append(context := self._browser.new_context(**options))
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and self.faults.append(said.text))
        page.on(
            "request", lambda sent: sent.url.startswith((self.url, "blob:", "data:")) or self.faults.append(sent.url)
        )
        page.goto(self.url + path if path else self.link)
        return page

    def table(self, **setup):
        """The host's laptop at a new table, and its code."""
        page = self.device("laptop")
        created = page.request.post(
            f"{self.url}/api/games", data=setup, headers={"Authorization": f"Bearer {self.key}"}
        ).json()
        expect(page.get_by_role("button", name="Play now")).to_be_visible()
        page.goto(f"{self.url}/table/{created['game']}")
        return page, created["code"]


@pytest.fixture
def evening(browser):
    evening = Evening(browser)
    yield evening
    for context in evening.contexts:
        context.close()
    evening.kill()
    assert evening.faults == []
