import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright
from servers import server
from tables import serving

from check import find_browser

SIZES = {"laptop": {"width": 1366, "height": 800}, "phone": {"width": 360, "height": 700}}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# As behind a proxy that passes no socket, the handshake is refused.
NO_SOCKETS = "WebSocket = class extends WebSocket { constructor(url) { super(url.replace('/socket', '/')) } }"
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser(), args=QUIET)


class Evening:
    """A server, and the devices that visit it."""

    def __init__(self, browser, url, key):
        self._browser, self.url, self.key, self.contexts, self.faults = browser, url, key, [], []
        self.link, self.sockets = f"{url}/#key={key}", True

    def end(self):
        for context in self.contexts:
            context.close()
        assert self.faults == []

    def device(self, kind, path="", **options):
        options = {"viewport": SIZES[kind], "reduced_motion": "reduce", "has_touch": kind == "phone", **options}
        self.contexts.append(context := self._browser.new_context(**options))
        if not self.sockets:
            context.add_init_script(NO_SOCKETS)
        page, own = context.new_page(), (self.url, "blob:", "data:")
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and self.faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith(own) or self.faults.append(sent.url))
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
    with serving(clock=time.time) as served:
        yield (evening := Evening(browser, served.url, served.server.site.sessions.host_key))
        evening.end()


@pytest.fixture
def stormy_evening(browser, home):
    """Its server is a real `sixside serve`, which a test can `kill` and `start` again."""
    with ExitStack() as running:
        first = running.enter_context(server(home.folder))
        evening = Evening(browser, first.url, first.key)
        evening.kill = lambda: (first.process.kill(), first.process.wait())
        evening.start = lambda: running.enter_context(server(home.folder, port=first.port))
        yield evening
        evening.end()
