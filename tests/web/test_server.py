"""The server as a program on somebody's laptop: alone on its home, small, awake, and at the right address."""

import queue
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import booklets
import psutil
import pytest
from servers import AS_A_USER, server
from tables import Clock, serving

from sixside._engine.rules.names import slug
from sixside._storage.files.disk import file_name, is_on_a_network
from sixside._web import awake, network
from sixside._web.server import SHARING_SECONDS


def test_a_second_server_is_sent_to_the_first_and_a_killed_one_leaves_no_lock(home, sixside):
    with server(home.folder) as first, first.host() as host:
        host.post("/api/games", json={"heroes": ["Wren"]}).raise_for_status()
        for words in ("--port 0", f"--port {first.port} --lan"):
            assert first.url in sixside(f"serve --no-browser {words}").refusal
        assert "Scout ahead" in sixside("resume", typed=["scout"]).text
        assert "Scout ahead" in str(host.get("/api/games/1/view").json()["story"])
        first.process.kill()
    with server(home.folder) as second:
        assert second.url in sixside("serve --no-browser --port 0").refusal


@pytest.mark.skipif(sys.platform != "linux", reason="It uses Linux's permissions.")
def test_a_read_only_home_is_still_served():
    with serving() as served:
        served.table(heroes=["Wren"])
    (folder := served.server.site.sessions.home.folder).chmod(0o500)
    with server(folder, sixside=[*AS_A_USER, sys.executable, "-m", "sixside"]) as again, again.host() as host:
        assert "Wren" in host.get("/api/games/1/export").raise_for_status().text
    folder.chmod(0o700)


def test_a_booklet_leaves_the_server_small():
    """Twelve may leave 600 MB between them. `bench/booklets.py` prints all twelve."""
    before, after = booklets.printing(1)
    assert after - before < 600 / 12


@pytest.mark.parametrize("path", ["/api/seats", "/api/lab/rolls", "/api/workshop/lint", "/api/nowhere"])
def test_a_body_that_is_too_large_is_refused_in_json(served, path):
    size = 2_100_000 if "workshop" in path else 33_000
    # Without a length, it is noticed only as it is read.
    for body in (b" " * size, *[iter([b" " * size])] * ("nowhere" not in path)):
        answer = served.host.post(path, content=body, headers={"Content-Type": "application/json"})
        assert (answer.status_code, answer.json()["error"]) == (413, "too_large")
        assert answer.headers["x-content-type-options"] == "nosniff"


def test_setting_the_clock_neither_lifts_nor_prolongs_a_rate_limit(served):
    def guess():
        return served.stranger.post("/api/seats", json={"code": "A"}).status_code

    assert [guess() for _ in range(11)] == [404] * 10 + [429]
    served.server.site.sessions.clock = lambda: served.clock.now + 3600
    assert guess() == 429
    served.server.site.sessions.clock = lambda: served.clock.now - 3600
    served.clock.now += 61
    assert guess() == 404


def test_a_clock_that_is_set_back_does_not_share_the_server():
    def is_shared_at(now, *, shares=False):
        (clock := Clock()).now = now
        with serving(clock=clock) as served:
            shared = served.server.site.reach.lan
            if shares:
                served.host.put("/api/sharing", json={"lan": True})
            return shared

    assert not is_shared_at(0)
    assert not is_shared_at(1e9, shares=True)
    assert is_shared_at(1e9 - 60)
    assert not is_shared_at(1e9 - SHARING_SECONDS)


def test_a_move_keeps_the_computer_awake_for_a_while(served, monkeypatch):
    states, usual = queue.Queue(), awake.keep.running

    @contextmanager
    def running(**how):
        with usual(**how):
            states.put("awake")
            yield
        states.put("free to sleep")

    # As on a system that offers no way to stay awake.
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    monkeypatch.setattr(awake.keep, "running", running)
    monkeypatch.setattr(awake, "AWAKE_SECONDS", 0.01)
    threading.Thread(target=served.server.site.awake.keep, daemon=True).start()
    served.table(heroes=["Wren"])
    for _ in range(2):
        served.host.view()
        assert served.stranger.post("/api/games/1/commands", json={}).status_code == 401
        assert states.empty()
        served.host.order("Chat", text="Still here").raise_for_status()
        assert [states.get(timeout=30) for _ in range(2)] == ["awake", "free to sleep"]


@pytest.mark.parametrize(
    ("maker", "name", "prefix", "flags"),
    [
        ("utun3", "utun3", 24, ""),
        ("ztabc", "ztabc", 24, ""),
        ("office", "office", 24, "up,pointopoint"),
        ("office", "office", 32, ""),
        ("TAP-Windows Adapter V9", "Ethernet 2", 24, ""),
        ("Network Adapter", "Work VPN", 24, ""),
    ],
)
def test_a_vpn_comes_after_the_wifi_and_an_adapter_that_is_down_is_left_out(monkeypatch, maker, name, prefix, flags):
    found = [(maker, name, "192.168.0.2", prefix), ("Realtek", "Ethernet", "192.168.0.3", 24)]
    found += [("Intel Wireless", "Wi-Fi", "10.0.0.5", 24)]
    adapters = [network.ifaddr.Adapter(a, a, [network.ifaddr.IP(ip, size, b)]) for a, b, ip, size in found]
    states = {name: SimpleNamespace(isup=True, flags=flags), "Ethernet": SimpleNamespace(isup=False, flags="")}
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network.lan_addresses() == ["10.0.0.5", "192.168.0.2"]


def test_a_home_in_a_network_folder_is_noticed(tmp_path, monkeypatch):
    mounts = {tmp_path / "nas/stick": "vfat", tmp_path / "nas": "nfs4", tmp_path / "mac": "smbfs", Path("/"): "ext4"}
    found = [SimpleNamespace(mountpoint=str(path), fstype=system) for path, system in mounts.items()]
    monkeypatch.setattr(psutil, "disk_partitions", lambda **_: found)
    homes = {"nas/games": True, "mac": True, "nas/stick/games": False, "nasty": False}
    assert {name: is_on_a_network(tmp_path / name) for name in homes} == homes


def test_no_file_is_named_for_a_device_of_windows():
    for stem in ("con", "Nul", "aux", "prn", "com1", "lpt9"):
        assert file_name(stem, ".yaml") == f"{stem}_.yaml"
        assert slug(Path(file_name(stem, ".yaml")).stem) == slug(stem)
    assert [file_name(stem, ".pdf") for stem in ("con-2", "conan", "com")] == ["con-2.pdf", "conan.pdf", "com.pdf"]


def test_an_adventure_called_con_gets_a_file_that_windows_allows(sixside):
    assert [Path(sixside("new Con --json").json["path"]).name for _ in range(2)] == ["con_.yaml", "con-2.yaml"]
    assert sixside("lint con --json").json["errors"] == []
