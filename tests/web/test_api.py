import json
import socket
from pathlib import Path

import pytest
from tables import serving

from sixside._web import network
from sixside._web.app import build_api

ROOT = Path(__file__).parents[2]


def views(response):
    return (json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: "))


def test_a_program_can_play_a_whole_adventure_from_the_views_alone(served):
    served.table(heroes=["Brann"], bots=["Tamsin"], seed=3)
    host, view = served.host, served.host.view()
    for step in range(400):
        if view["ending"]:
            break
        deeds = [deed for deed in view["deeds"] if deed["section"] in ("attack", "story")]
        deed = deeds[0 if view["fight"] else step * 7 % len(deeds)]
        view = host.order("Take", view["decision"], option=deed["ways"][0]["option"]).raise_for_status().json()
    assert view["phase"] == "ended"
    assert view["ending"]["title"] in host.get("/api/games/1/journal").text


def test_the_stream_sends_each_change_with_only_the_new_lines_and_nothing_for_a_secret(served):
    wren = served.join(code := served.table(human_gm=True), "Wren")
    served.join(code, "Brann")
    served.host.order("Begin")
    with wren.stream("GET", "/api/games/1/stream") as response:
        stream = views(response)
        first = next(stream)
        served.host.order("Tell", text="Psst.", to="Brann")
        served.host.order("Tell", text="Boo.")
        second = next(stream)
        assert [line["text"] for line in second["story"]["lines"]] == ["Boo."]
        assert second["story"]["start"] == len(first["story"]["lines"])
        served.host.order("RemoveSeat", seat=1)
        assert list(stream) == []
    assert wren.get("/api/games/1/view").status_code == 401


def test_a_silent_stream_keeps_saying_that_it_is_there_and_a_secret_adds_nothing(served, monkeypatch):
    monkeypatch.setattr("sixside._web.feed.PING_SECONDS", 0.05)
    wren = served.join(code := served.table(human_gm=True), "Wren")
    served.join(code, "Brann")
    served.host.order("Begin")
    with wren.stream("GET", "/api/games/1/stream") as response:
        lines = filter(None, response.iter_lines())
        assert [next(lines)[:5] for _ in range(4)] == ["event", "data:", ": sti", ": sti"]
        served.host.order("Tell", text="Psst.", to="Brann").raise_for_status()
        served.host.order("RemoveSeat", seat=1)
        assert set(lines) <= {": still here"}


def test_the_stream_follows_a_move_made_in_the_terminal(served, sixside):
    served.table(heroes=["Wren"])
    with served.host.stream("GET", "/api/games/1/stream") as response:
        next(stream := views(response))
        sixside("resume", typed=["scout"])
        assert next(stream)["story"]["lines"][0]["text"] == "Wren: Scout ahead."


def test_the_gm_can_see_exactly_what_a_player_sees(served):
    wren = served.join(served.table(human_gm=True), "Wren")
    served.host.order("Begin")
    assert wren.view() == served.host.view(**{"as": 1}) != served.host.view()


def test_a_repeated_command_is_stale(served):
    served.table(heroes=["Wren"])
    seen = served.host.view()["decision"]
    answers = [served.host.order("Take", seen, option="wren-scout-ahead") for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 409]
    assert answers[1].json()["error"] == "stale"


def test_wrong_codes_are_rate_limited_and_then_even_the_right_one_waits(served):
    code = served.table()

    def knock(code):
        return served.stranger.post("/api/seats", json={"code": code}).status_code

    assert [knock("AAAAA") for _ in range(11)] == [404] * 10 + [429]
    assert knock(code) == 429
    served.clock.now += 61
    assert knock(f" {code[:2].lower()}-{code[2:]} ") == 201


def test_tokens_are_long_and_not_kept(served, home):
    token = served.stranger.post("/api/seats", json={"code": served.table()}).json()["token"]
    assert len(token) >= 32
    assert token not in str(home.database.rows("SELECT * FROM seatings"))


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "127.0.0.1.evil.example"},
        {"Host": "10.9.9.9"},
        {"Origin": "http://evil.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
    ids=str,
)
def test_other_sites_and_names_are_refused(served, headers):
    assert served.host.post("/api/games", json={}, headers=headers).status_code == 403
    assert served.stranger.post("/api/host-key", headers=headers).status_code == 403
    assert served.host.get("/api/games").json() == []


def test_every_answer_carries_a_strict_policy(served):
    for path in ("/", "/static/js/main.js", "/icons.svg", "/api/games", "/nowhere"):
        policy = served.stranger.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


def test_bad_requests_get_a_message_and_change_nothing(served, tmp_path):
    (tmp_path / "private.yaml").write_text("password: swordfish")
    for setup in ({"adventure": "private.yaml"}, {"rules": "private.yaml"}, {"house": {"x": "y"}}, {"heroes": 3}):
        answer = served.host.post("/api/games", json=setup)
        assert (answer.status_code, answer.json()["error"]) == (422, "bad_input")
        assert "password" not in answer.text
    for body in (b"x" * 40_000, iter([b"x" * 20_000] * 2)):
        assert (
            served.stranger.post("/api/seats", content=body, headers={"Content-Type": "application/json"}).status_code
            == 413
        )
    assert served.host.get("/api/games").json() == []


def test_it_listens_on_loopback_until_shared_and_then_takes_no_visitor_for_the_host(served, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.7"])
    code, port = served.table(), served.server.site.reach.port
    assert served.server.socket.getsockname()[0] == "127.0.0.1"
    assert served.stranger.post("/api/host-key").json() == {"key": served.server.site.sessions.host_key}
    assert served.stranger.post("/api/host-key", headers={"X-Forwarded-For": "203.0.113.9"}).status_code == 403
    assert served.host.get("/api/games/1/invitation").json()["links"] == []

    served.host.put("/api/sharing", json={"lan": True}).raise_for_status()
    assert served.server.socket.getsockname() == ("0.0.0.0", port)
    assert (
        served.host.get("/api/games/1/invitation").json()["links"][0]["url"] == f"http://192.168.1.7:{port}/join/{code}"
    )
    assert served.client().get("/healthz", headers={"Host": f"192.168.1.7:{port}"}).status_code == 200
    assert served.stranger.post("/api/host-key").status_code == 403

    served.host.put("/api/sharing", json={"lan": False}).raise_for_status()
    assert served.server.socket.getsockname()[0] == "127.0.0.1"


def test_the_button_shares_across_a_restart_and_the_flag_does_not():
    with serving(lan=True) as served:
        assert served.server.socket.getsockname()[0] == "0.0.0.0"
    with serving() as served:
        assert served.server.socket.getsockname()[0] == "127.0.0.1"
        served.host.put("/api/sharing", json={"lan": True})
    with serving() as served:
        assert served.server.socket.getsockname()[0] == "0.0.0.0"


def test_behind_a_proxy_nobody_is_the_host_by_address():
    with serving(public_url="https://games.example.org/") as served:
        assert served.stranger.get("/healthz", headers={"Host": "games.example.org"}).status_code == 200
        assert served.stranger.post("/api/host-key").status_code == 403


def test_an_answer_is_not_held_back_for_an_acknowledgement(served):
    served.host.get("/healthz")
    (connection,) = served.server.server_state.connections
    assert connection.transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_port_in_use_is_named(sixside):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in sixside(f"serve --no-browser --port {taken.getsockname()[1]}").refusal


def test_the_wifi_address_comes_before_a_containers(monkeypatch):
    def adapter(name, address):
        return network.ifaddr.Adapter(name, name, [network.ifaddr.IP(address, 24, name)])

    found = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("vboxnet0", "192.168.56.1"), ("wlan0", "10.0.0.5")]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter(*each) for each in found])
    assert network.lan_addresses() == ["10.0.0.5", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize("kind", ["name", "character", "complication", "trap", "puzzle", "loot"])
def test_every_idea_for_the_gm_can_be_put_into_play(served, kind):
    served.table(adventure=None, human_gm=True, heroes=["Wren"])
    sparks = [served.host.get(f"/api/games/1/sparks/{kind}").json() for _ in range(12)]
    assert len({spark["text"] for spark in sparks}) > 1
    for spark in sparks[:4]:
        uses = {
            "Tell": {"text": spark["text"]},
            "AskCheck": spark["check"],
            "GrantItem": spark["item"],
            "Reward": spark["reward"],
        }
        assert {served.host.order(use, **fields).status_code for use, fields in uses.items() if fields} == {200}


def test_the_openapi_file_is_current():
    def outline(schema):
        shapes = {name: sorted(shape.get("properties", ())) for name, shape in schema["components"]["schemas"].items()}
        return {path: sorted(methods) for path, methods in schema["paths"].items()}, shapes

    assert outline(json.loads((ROOT / "docs/openapi.json").read_text(encoding="utf-8"))) == outline(
        build_api().openapi()
    )
