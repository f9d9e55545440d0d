"""Inviting over the internet, with a stand-in for cloudflared. Nothing here leaves loopback."""

import os
import signal
import sys
from pathlib import Path

import httpx
import psutil
import pytest
import stand_in_tunnel
from servers import server
from stand_in_tunnel import NGINX, last_run
from tables import Client, Listener, eventually
from websockets.exceptions import ConnectionClosed, InvalidStatus

from sixside._web import tunnel
from sixside._web.app import _ROUTES

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is started by a shell script.")
THROUGH_NGINX = pytest.param("nginx", marks=pytest.mark.skipif(not NGINX, reason="It needs nginx."))


@pytest.fixture
def programs(tmp_path, monkeypatch):
    stand_in_tunnel.install(tmp_path / "bin", monkeypatch)
    return tmp_path / "bin"


def reaches(host, state):
    eventually(lambda: host.get("/api/tunnel").json()["state"] == state)
    return host.get("/api/tunnel").json()


def invite(host, game=1):
    """The tunnel's address, and the code and the secret in a table's link."""
    host.put("/api/tunnel", json={"on": True}).raise_for_status()
    reaches(host, "open")
    url, _, rest = host.get(f"/api/games/{game}/invitation").json()["internet"]["url"].partition("/join/")
    return url, *rest.split("#invite=")


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_without_the_program_the_host_is_told_how_to_get_it(served, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "cloudflared: install it" in served.host.put("/api/tunnel", json={"on": True}).json()["message"]
    assert served.host.get("/api/tunnel").json()["state"] == "off"


@pytest.mark.parametrize("way", ["direct", THROUGH_NGINX])
def test_a_friend_needs_the_whole_link_and_then_plays(served, programs, way, monkeypatch):
    (programs / "way").write_text(way)
    monkeypatch.setenv("TUNNEL_NAME", "the-users-own")
    served.table(heroes=["Wren"])
    other_code = served.table()
    url, code, secret = invite(served.host)
    run = last_run(programs)
    assert "TUNNEL_NAME" not in run["environment"]
    assert "ingress:" not in Path(run["options"]["config"]).read_text()
    assert run["options"]["url"] != served.url

    with Client(url) as friend:
        wrong = [{"code": code}, {"code": "BBBBB", "secret": secret}, {"code": other_code, "secret": secret}]
        assert len({(each.status_code, each.text) for each in (friend.post("/api/seats", json=w) for w in wrong)}) == 1
        assert friend.post("/api/seats", json=wrong[0]).status_code == 404
        token = friend.post("/api/seats", json={"code": code, "secret": secret}).raise_for_status().json()["token"]
        served.join(code)
        served.host.game = 1
        served.host.order("NewCode").raise_for_status()
        assert friend.post("/api/seats", json={"code": served.host.view()["code"], "secret": secret}).status_code == 404

    with Client(url, token, 1) as friend, Listener(friend, origin=url) as heard:
        pick = {"command": {"type": "PickHero", "name": "Wren"}, "decision": heard.view["decision"]}
        assert heard.ask(pick)["view"]["you"]["heroes"] == ["Wren"]
        with pytest.raises(InvalidStatus):
            Listener(friend, origin=served.url)
        served.host.put("/api/sharing", json={"lan": True})
        assert friend.get("/api/games/1/invitation").json()["links"] == []
        fight = {"heroes": friend.get("/api/lab").json()["ready_made"][0][:1], "squads": [{"name": "goblin"}]}
        forecast = friend.post("/api/lab/fight?format=stream", json=fight)
        assert forecast.text.startswith("event: forecast\n")
        assert "event-stream" not in forecast.headers["content-type"]

        assert served.host.put("/api/tunnel", json={"on": False}).json()["state"] == "off"
        assert has_ended(run["pid"])
        with pytest.raises(ConnectionClosed):
            while True:
                heard.next()
        with pytest.raises(httpx.TransportError):
            httpx.get(run["options"]["url"], trust_env=False)
    if way == "nginx":
        logged = (programs / "access.log").read_text()
        assert "/api/games/1/socket" in logged
        assert token not in logged and secret not in logged


def test_a_visitor_is_never_the_host_even_with_the_key(served, programs):
    served.table(human_gm=True)
    url, *_ = invite(served.host)
    key = served.server.site.sessions.host_key
    routes = [route for module in _ROUTES for route in module.router.routes if route.path.startswith("/api")]
    let_in = set()
    with Client(url, key, 1) as visitor:
        for route in routes:
            path = route.path_format.format_map(dict.fromkeys(route.param_convertors, 1))
            for method in route.methods:
                if visitor.request(method, path, json=[] if method[0] == "P" else None).status_code not in (401, 403):
                    let_in.add(path)
        assert {path for path in let_in if not path.startswith("/api/lab")} == {"/api/seats", "/api/hero-making"}
        assert let_in.isdisjoint({"/api/lab/belongings", "/api/lab/tables"})
        for spelling in (f"bearer   {key}", f"Bearer {key} x", f"Bearer x {key}", key):
            assert visitor.get("/api/games/1/view", headers={"Authorization": spelling}).status_code == 401
        for name in (url.partition("://")[2], served.url.partition("://")[2], "localhost"):
            assert visitor.post("/api/host-key", headers={"Host": name}).status_code == 403
        with pytest.raises(InvalidStatus):
            Listener(visitor)
    assert served.stranger.post("/api/host-key").status_code == 403


def test_the_host_is_told_when_it_drops_and_a_new_one_has_a_new_secret(served, programs):
    served.table()
    *_, secret = invite(served.host)
    for state in ("reconnecting", "open"):
        os.kill(last_run(programs)["pid"], signal.SIGUSR1)
        reaches(served.host, state)
    os.kill(last_run(programs)["pid"], signal.SIGKILL)
    assert "dropped" in reaches(served.host, "failed")["problem"]
    assert served.host.get("/api/games/1/invitation").json()["internet"] is None
    assert invite(served.host)[2] != secret


def test_one_that_does_not_open_says_why_and_is_ended(served, programs, monkeypatch):
    (programs / "way").write_text("offline")
    served.host.put("/api/tunnel", json={"on": True})
    assert "no such host" in reaches(served.host, "failed")["problem"]
    (programs / "way").write_text("stuck")
    monkeypatch.setattr(tunnel, "START_SECONDS", 1)
    served.host.put("/api/tunnel", json={"on": True})
    assert "did not open" in reaches(served.host, "failed")["problem"]
    assert has_ended(last_run(programs)["pid"])


@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_it_ends_with_the_server(programs, how):
    with server() as served, served.host() as host:
        host.post("/api/games", json={}).raise_for_status()
        invite(host)
        pid = last_run(programs)["pid"]
        assert not has_ended(pid)
        getattr(served.process, how)()
        eventually(lambda: has_ended(pid))
