"""Using the pages as a person does."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from tables import Client


def front(page):
    dialog = page.locator("dialog")
    return dialog if dialog.count() else page


def settled(page):
    """A page ignores a tap that comes just after its choices have changed."""
    while not page.evaluate("import('/static/js/seat.js').then((seat) => seat.settled())"):
        page.wait_for_timeout(30)


def tap(page, name, *, closes=False):
    target = front(page).get_by_role("button", name=name).first
    expect(target).to_be_enabled()
    settled(page)
    target.click()
    if closes:
        expect(page.locator("dialog")).to_have_count(0)


def opens(page, name):
    tap(page, name)
    expect(page.locator("dialog")).to_be_visible()


def story(page):
    return page.locator("#story")


def join(evening, code, hero, **options):
    phone = evening.device("phone", f"/join/{code}", **options)
    tap(phone, f"Play {hero}")
    expect(phone.get_by_role("button", name=f"Play {hero}")).to_have_count(0)
    return phone


def audit(page):
    """Nothing serious for axe, and nothing wider than the screen."""
    violations = Axe().run(page).response["violations"]
    serious = [
        (v["id"], n["html"][:150]) for v in violations if v["impact"] in ("serious", "critical") for n in v["nodes"]
    ]
    assert serious == [], serious
    panes = "html, .stage, .story, .actions, .gathering, .sheet-body, .heroes"
    assert (
        page.eval_on_selector_all(
            panes, "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.className)"
        )
        == []
    )


class Link:
    """A poor connection for one kind of request: each reaches the server, and its reply is held back."""

    def __init__(self, page, method, path):
        self._page, self._method, self._held, self._poor = page, method, [], True
        page.route(re.compile(f"/api/{path}$"), self._carry)

    def _carry(self, route):
        if self._poor and route.request.method == self._method:
            self._held.append((route, route.fetch(timeout=120_000)))
        else:
            route.fallback()

    def holds(self, count=1):
        for _ in range(4_000):
            if len(self._held) >= count:
                return
            self._page.wait_for_timeout(30)
        pytest.fail("The request was not sent.")

    def mend(self):
        self.holds()
        self._poor = False

    def lose(self):
        self.mend()
        for route, _ in self._held:
            route.abort()

    def deliver(self):
        self.mend()
        for route, response in self._held:
            route.fulfill(response=response)


class SocketLink:
    """The same for a page's socket: each command reaches the server, and its answer is held back."""

    _HOLD = """() => {
        const send = WebSocket.prototype.send;
        const link = (window.poorLink = { held: [], poor: true });
        WebSocket.prototype.send = function (text) {
            const hear = this.onmessage;
            WebSocket.prototype.send = send;
            // The view arrives and only the answer is held, as when a stream outruns a reply.
            this.onmessage = ({ data }) => {
                const { answer, ...rest } = JSON.parse(data);
                if (!link.poor) return hear({ data });
                if (answer) link.held.push({ socket: this, deliver: () => hear({ data: JSON.stringify({ answer }) }) });
                hear({ data: JSON.stringify(rest) });
            };
            send.call(this, text);
        };
    }"""

    def __init__(self, page):
        self._page = page
        page.evaluate(self._HOLD)

    def mend(self):
        for _ in range(500):
            if self._page.evaluate("poorLink.held.length > 0 && !(poorLink.poor = false)"):
                return
            self._page.wait_for_timeout(30)
        pytest.fail("The command was not sent on the socket.")

    def lose(self):
        self.mend()
        self._page.evaluate("poorLink.held.forEach(({ socket }) => socket.close())")

    def deliver(self):
        self.mend()
        self._page.evaluate("poorLink.held.forEach(({ deliver }) => deliver())")


def command_link(evening, page):
    """A poor connection for the commands of a page at table 1, whichever way they go."""
    return SocketLink(page) if evening.sockets else Link(page, "POST", "games/1/commands")


def say(gm, text):
    gm.get_by_label("Your words").fill(text)
    gm.keyboard.press("Enter")
    expect(story(gm)).to_contain_text(text)


def gm_and_phone(evening, **setup):
    gm, code = evening.table(human_gm=True, **setup)
    phone = join(evening, code, "Wren")
    tap(gm, "Begin the adventure")
    expect(phone.locator("#prompt")).to_have_text("What do you do?")
    return gm, phone


def order(evening, kind, **fields):
    """The host's command at table 1, by the API."""
    with Client(evening.url, evening.key, 1) as host:
        host.order(kind, **fields).raise_for_status()
