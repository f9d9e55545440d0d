"""A phone and the host's laptop, each in a network namespace that the test makes, joined only to each other."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from screens import story, tap
from servers import server

from check import find_browser

LAPTOP, PHONE = "192.168.77.1", "192.168.77.2"
# A request with any headers, which a page could not send.
ASK = """
import http.client, json, sys
address, method, path, body, headers = json.loads(sys.argv[1])
line = http.client.HTTPConnection(address, timeout=30)
try:
    line.request(method, path, body and json.dumps(body), {"Content-Type": "application/json", **headers})
except ConnectionRefusedError:
    print('["refused", null]')
else:
    print(json.dumps([(answer := line.getresponse()).status, json.load(answer)]))
"""


class Machine:
    def __init__(self, name):
        self.name, self.inside = name, ["ip", "netns", "exec", name]

    def ip(self, *commands):
        subprocess.run(["ip", "-n", self.name, "-batch", "-"], input="\n".join(commands), text=True, check=True)

    def ask(self, address, method, path, body=None, **headers):
        question = json.dumps([address, method, f"/api{path}", body, headers])
        return json.loads(subprocess.check_output([*self.inside, sys.executable, "-IS", "-c", ASK, question]))


@pytest.fixture
def machines():
    if not shutil.which("ip"):
        pytest.skip("It needs Linux's `ip` command.")
    laptop, phone = (Machine(f"sixside-{os.getpid()}-{name}") for name in ("laptop", "phone"))
    with ExitStack() as made:
        for machine in (laptop, phone):
            added = subprocess.run(["ip", "netns", "add", machine.name], capture_output=True, text=True)
            if added.returncode:
                pytest.skip(f"This system allows no network namespace: {added.stderr.strip()}")
            made.callback(subprocess.run, ["ip", "netns", "delete", machine.name])
        laptop.ip(f"link add wifi type veth peer name wifi netns {phone.name}")
        for machine, address in ((laptop, LAPTOP), (phone, PHONE)):
            # An IPv6 address would settle a second or two later, and Chromium drops queued requests at such a change.
            machine.ip("link set wifi addrgenmode none")
            machine.ip(f"address add {address}/24 dev wifi", "link set wifi up", "link set lo up")
        # Both would sort first: a socket with no cable in it, and a VPN whose name gives nothing away.
        laptop.ip("link add eth0 type veth peer name wall", "address add 192.168.0.2/24 dev eth0", "link set eth0 up")
        laptop.ip("link add work type veth peer name far", "address add 192.168.1.2/32 dev work")
        laptop.ip("link set work up", "link set far up")
        yield laptop, phone


@pytest.fixture
def page(machines, browser, tmp_path):
    """At a plain HTTP address that is not its own, a browser withholds much that it offers on loopback."""
    words = [*machines[1].inside, find_browser() or browser.browser_type.executable_path]
    (launcher := tmp_path / "chromium").write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n')
    launcher.chmod(0o700)
    phones_browser, faults = browser.browser_type.launch(executable_path=launcher), []
    page = phones_browser.new_page(viewport={"width": 360, "height": 700}, reduced_motion="reduce")
    page.on("pageerror", lambda error: faults.append(error.stack))
    yield page
    phones_browser.close()
    assert faults == []


def test_a_guest_joins_from_a_second_address_outlasts_a_restart_and_is_never_the_host(machines, page, home):
    (laptop, phone), port = machines, 6161
    here, there = f"127.0.0.1:{port}", f"{LAPTOP}:{port}"

    def start():
        return server(home.folder, port=port, sixside=[*laptop.inside, sys.executable, "-m", "sixside"])

    def as_host(method, path, body=None):
        status, answer = laptop.ask(here, method, path, body, Authorization=f"Bearer {first.key}")
        assert status < 300, answer
        return answer

    def is_not_the_host():
        for claim in ({}, {"Host": here}, {"Host": "localhost", "X-Forwarded-For": "127.0.0.1"}):
            assert phone.ask(there, "POST", "/host-key", **claim)[0] == 403
        assert phone.ask(there, "GET", "/games", Host=here)[0] == 401
        token = page.evaluate("import('/static/js/seat.js').then(({seat}) => seat.token)")
        assert phone.ask(there, "GET", "/games", Authorization=f"Bearer {token}")[0] == 403
        assert phone.ask(there, "GET", "/games/1/view", Authorization=f"Bearer {token}")[1]["host"] is None
        assert first.key not in page.evaluate("JSON.stringify(localStorage)")

    def say(words):
        tap(page, "Talk")
        page.get_by_label("Say something to the table").fill(words)
        page.keyboard.press("Enter")
        expect(page.locator(".talk .line", has_text=words)).to_be_visible()
        assert words in str(as_host("GET", "/games/1/view")["story"])
        tap(page, "Play")

    with start() as first:
        code = as_host("POST", "/games", {"adventure": None, "human_gm": True})["code"]
        assert phone.ask(there, "GET", "/lab")[0] == "refused"
        assert as_host("PUT", "/sharing", {"lan": True})["urls"] == [f"http://{there}", f"http://192.168.1.2:{port}"]
        link = as_host("GET", "/games/1/invitation")["links"][0]["url"]
        assert link == f"http://{there}/join/{code}"
        page.goto(link)
        assert not page.evaluate("isSecureContext")
        tap(page, "Play Wren")
        expect(page.get_by_role("button", name="Play Wren")).to_have_count(0)
        decision = as_host("GET", "/games/1/view")["decision"]
        as_host("POST", "/games/1/commands", {"command": {"type": "Begin"}, "decision": decision})
        say("Before")
        is_not_the_host()
        first.process.kill()
        expect(page.get_by_text("Disconnected")).to_be_visible()
    with start():
        decision = as_host("GET", "/games/1/view")["decision"]
        as_host("POST", "/games/1/commands", {"command": {"type": "Tell", "text": "Dawn."}, "decision": decision})
        expect(story(page)).to_contain_text("Dawn.")
        say("After")
        is_not_the_host()
        assert [seat["heroes"] for seat in as_host("GET", "/games/1/view")["host"]["seats"]] == [[], ["Wren"]]

        page.evaluate("import('/static/js/awake.js').then((awake) => awake.stayAwake())")
        expect(page.locator("video")).to_have_js_property("videoWidth", 2)
        expect(page.locator("video")).to_have_js_property("paused", False)

        page.goto(f"http://{there}/")
        expect(page.get_by_label("The table's code")).to_be_visible()
        as_host("PUT", "/sharing", {"lan": False})
        assert phone.ask(there, "GET", "/lab")[0] == "refused"
