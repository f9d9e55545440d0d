"""A host invites a friend in another town, through a stand-in for cloudflared and a real proxy on loopback."""

import os
import signal
import sys

import pytest
import stand_in_tunnel
from playwright.sync_api import expect
from screens import audit, story, tap
from stand_in_tunnel import NGINX, last_run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is started by a shell script.")


def invite(evening, host):
    tap(host, "Invite over the internet")
    link = host.get_by_label("The link over the internet", exact=True).input_value()
    evening.url, _, path = link.partition("/join")
    return f"/join{path}"


def test_one_button_invites_a_friend_whom_the_host_lets_in(evening, tmp_path, monkeypatch):
    host, code = evening.table(seed=1)
    monkeypatch.setenv("PATH", str(tmp_path))
    tap(host, "Invite over the internet")
    expect(host.locator(".internet").get_by_role("alert")).to_contain_text("cloudflared: install it")
    stand_in_tunnel.install(tmp_path / "bin", monkeypatch, "nginx" if NGINX else "direct")
    link = invite(evening, host)
    expect(host.locator(".internet .qr")).to_be_visible()
    expect(host.locator(".internet")).to_contain_text("Nobody out there can be the host")
    host.get_by_label("Approve each newcomer").click()
    expect(host.get_by_label("Approve each newcomer")).to_be_checked()
    audit(host)

    friend = evening.device("phone", f"/join/{code}")
    expect(friend.locator("main").get_by_role("alert")).to_contain_text("you need the whole link")
    friend = evening.device("phone", link)
    friend.get_by_label("Your name").fill("Ana")
    audit(friend)
    tap(friend, "Ask to join")
    expect(host.locator(".banner")).to_contain_text("Someone on the internet asks to join, as “Ana”")
    friend.reload()
    expect(friend.get_by_role("status")).to_contain_text("Waiting for the host")
    tap(host, "Let them in")
    tap(friend, "Play Wren")
    tap(host, "Begin the adventure")
    tap(friend, "Scout ahead")
    expect(story(host)).to_contain_text("Wren: Scout ahead.")

    os.kill(last_run(tmp_path / "bin")["pid"], signal.SIGUSR1)
    expect(host.locator(".banner")).to_contain_text("The tunnel has dropped")
    os.kill(last_run(tmp_path / "bin")["pid"], signal.SIGUSR1)
    expect(host.locator(".banner")).to_have_count(0)


@pytest.mark.skipif(not NGINX, reason="It needs nginx.")
def test_a_friend_still_plays_where_neither_a_socket_nor_a_live_stream_gets_through(evening, tmp_path, monkeypatch):
    host, _ = evening.table(heroes=["Wren"], seed=1)
    stand_in_tunnel.install(tmp_path / "bin", monkeypatch, "nginx with no sockets")
    tap(host, "Menu")
    tap(host, "Invite someone")
    friend = evening.device("phone", invite(evening, host))
    tap(friend, "Play Wren")
    tap(friend, "Scout ahead")
    expect(story(friend).get_by_text("Wren: Scout ahead.")).to_have_count(1)
    tap(host, "Stop inviting over the internet")
    expect(friend.get_by_text("Disconnected")).to_be_visible()
