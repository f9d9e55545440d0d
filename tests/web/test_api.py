import json
import socket
from pathlib import Path

import pytest
from tables import serving

from sixside._web import network
from sixside._web.app import build_api
from sixside._web.wire import KINDS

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


HOST_ROUTES = ["GET /api/games", "POST /api/games", "DELETE /api/games/1", "GET /api/games/1/export", "GET /api/roster"]
HOST_ROUTES += ["GET /api/catalogue", "GET /api/sharing", "PUT /api/sharing"]
HOST_ROUTES += ["GET /api/lab/belongings", "POST /api/lab/tables", "GET /api/games/1/party"]
HOST_ROUTES += ["POST /api/print", "GET /api/workshop", "POST /api/adventures"]
HOST_ROUTES += [f"{method} /api/adventures/goblin-caves" for method in ("GET", "PUT", "DELETE")]
HOST_ROUTES += [
    f"POST /api/workshop/{name}" for name in ("generate", "survey", "lint", "fights", "template", "rehearse")
]
GM_ROUTES = ["GET /api/games/1/book", "POST /api/games/1/chances", "GET /api/games/1/sparks/name"]
GM_ROUTES += ["POST /api/games/1/forecast", "POST /api/games/1/balance"]
SEAT_ROUTES = [f"GET /api/games/1/{name}" for name in ("view", "stream", "invitation", "journal")]
SEAT_ROUTES += ["POST /api/games/1/commands", "POST /api/games/1/ideas", "POST /api/games/1/hero-advice"]
SEAT_ROUTES += ["POST /api/games/1/print"]
OPEN_ROUTES = ["GET /healthz", "GET /api/hero-making", "POST /api/hero-making", "POST /api/seats", "POST /api/host-key"]
OPEN_ROUTES += [
    "GET /api/lab",
    *(f"POST /api/lab/{name}" for name in ("rolls", "table", "table-file", "fight", "balance", "classes")),
]


def test_every_route_lets_in_only_those_who_belong(served):
    player = served.join(served.table(human_gm=True), "Wren")
    elsewhere, forger = served.join(served.table()), served.client("guess")

    def statuses(client, routes):
        return {client.request(*route.split(), json={}).status_code for route in routes}

    peeking = ["GET /api/games/1/view?as=0", "GET /api/games/1/stream?as=0"]
    assert statuses(player, HOST_ROUTES + GM_ROUTES + peeking) == {403}
    assert statuses(served.stranger, HOST_ROUTES + GM_ROUTES + SEAT_ROUTES) == {401}
    for outsider in (elsewhere, forger):
        assert statuses(outsider, HOST_ROUTES) == {403}
        assert statuses(outsider, [*GM_ROUTES, *SEAT_ROUTES, "GET /api/games/99/view"]) == {401}
    paths = build_api().openapi()["paths"].items()
    parts = {"game": 1, "kind": "name", "adventure": "goblin-caves"}
    routes = {f"{method.upper()} {path.format(**parts)}" for path, methods in paths for method in methods}
    assert routes == {*HOST_ROUTES, *GM_ROUTES, *SEAT_ROUTES, *OPEN_ROUTES}


# Each is aimed at Brann, who is not the sender's hero, or is the host's to give.
NOT_A_PLAYERS = {
    "OfferHelp": {"hero": "Brann"},
    "PickHero": {"name": "Brann"},
    "Release": {"hero": "Brann"},
    "Vote": {"deed": "scout-ahead", "hero": "Brann"},
    "Take": {"option": "brann-scout-ahead"},
    "Chat": {"text": "/secret d6"},
    "Improvise": {"hero": "Brann", "text": "hum", "attribute": "CHA", "aim": "hint"},
    "Propose": {"hero": "Brann", "text": "hum"},
    "LevelUp": {"hero": "Brann", "gains": {}},
    "EnterDice": {"hero": "Brann"},
    "SetControl": {"hero": "Brann", "bot": True},
    **{kind: {"hero": "Wren"} for kind in ("Assign", "PlayFor", "DropCheck")},
    **{kind: {"hero": "Wren", "name": "rope"} for kind in ("GrantItem", "TakeItem")},
    **{
        kind: {}
        for kind in ("GoNow", "NewCode", "Begin", "Undo", "Reveal", "EnemyActs", "SkipTurn", "EndFight", "Reward")
    },
    **{kind: {"title": "Mine"} for kind in ("MakeScene", "Conclude")},
    "RemoveSeat": {"seat": 2},
    "OfferHero": {"name": "Wat"},
    "SetGm": {"human": False},
    "Tell": {"text": "I win."},
    "Jump": {"scene": "two-breakfasts"},
    "Cue": {"part": "trap"},
    "AskCheck": {"heroes": ["Wren"], "attribute": "STR"},
    "AnswerProposal": {"hero": "Wren", "works": True},
    "BringEnemies": {"squads": [{"name": "orc"}]},
    "SetInitiative": {"who": "Wren", "total": 30},
    "SetHp": {"who": "Brann", "hp": 0},
    "SetEffect": {"who": "Wren", "status": "blessed"},
    "SetDark": {"dark": False},
    "SettleTwist": {"consequence": "nothing"},
}
ANY_PLAYERS = {
    "Answer": {"text": "yawn"},
    "AskOracle": {"question": "Well?"},
    "MakeHero": {"name": "Pip", "hero_class": "Mage", "spread": [2, 2, 2, 2], "talent": "Light Orb"},
}


def test_a_player_acts_only_for_their_own_hero_and_a_watcher_not_at_all(served):
    code = served.table(human_gm=True)
    wren, _, tv = served.join(code, "Wren"), served.join(code, "Brann"), served.join(code, watcher=True)
    served.host.order("Begin")
    before = served.host.view()
    assert {*NOT_A_PLAYERS, *ANY_PLAYERS} == set(KINDS)
    answers = {
        kind: wren.order(kind, before["decision"], **fields).status_code for kind, fields in NOT_A_PLAYERS.items()
    }
    assert answers == dict.fromkeys(NOT_A_PLAYERS, 403)
    assert {tv.order(kind, **fields).status_code for kind, fields in (NOT_A_PLAYERS | ANY_PLAYERS).items()} == {403}
    assert served.host.view() == before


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
    assert served.stranger.post("/api/host-key").json() == {"key": served.server.site.hall.host_key}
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
