"""What Sixside limits on a public address, and the host's approval of newcomers."""

import socket
from contextlib import ExitStack

import pytest
from tables import Listener, eventually, serving

from sixside._session.newcomers import MOST_WAITING, WAIT_SECONDS
from sixside._web import protocols, public_limits


@pytest.fixture
def public():
    with serving(public_url="https://games.example.org") as served:
        yield served


def via_proxy(client, address):
    client.headers["X-Forwarded-For"] = address
    return client


def half_sent(served, path, address):
    line = socket.create_connection(("127.0.0.1", served.server.site.reach.port), timeout=20)
    head = f"POST {path} HTTP/1.1\r\nHost: games.example.org\r\nX-Forwarded-For: {address}\r\n"
    line.sendall(f"{head}Content-Type: application/json\r\nContent-Length: 9\r\n\r\n{{".encode())
    return line


@pytest.mark.parametrize(
    ("path", "most"),
    [("/api/seats", public_limits.MOST_REQUESTS_AT_ONCE), ("/api/lab/rolls", public_limits.MOST_QUESTIONS_AT_ONCE)],
)
def test_a_stranger_holds_only_so_much_and_keeps_nobody_else_out(public, path, most):
    wren = via_proxy(public.join(public.table(), "Wren"), "192.0.2.1")
    same, other = via_proxy(public.client(), "192.0.2.1"), via_proxy(public.client(), "192.0.2.2")
    with ExitStack() as held:
        for _ in range(most):
            held.enter_context(half_sent(public, path, "192.0.2.1"))
        eventually(lambda: same.post(path, json=[]).status_code == 429)
        assert other.post(path, json=[]).status_code == 422
        assert via_proxy(public.host, "192.0.2.1").post(path, json=[]).status_code == 422
        assert wren.view()["you"]["heroes"] == ["Wren"]
    public.clock.now += 61
    eventually(lambda: same.post(path, json=[]).status_code == 422)


def test_a_body_that_never_comes_is_given_up_on(public, monkeypatch):
    monkeypatch.setattr(public_limits, "STRANGERS_BODY_SECONDS", 0.05)
    with half_sent(public, "/api/seats", "192.0.2.1") as line:
        assert line.recv(12).endswith(b"408")


def test_questions_are_counted_by_the_minute_and_a_forecast_is_kept_short(public):
    stranger = via_proxy(public.client(), "192.0.2.1")
    heroes = stranger.get("/api/lab").json()["ready_made"][0]
    endless = {"heroes": heroes, "squads": [{"name": "goblin"}], "fights": 10**9}
    assert "1,000,000 fights at most" in stranger.post("/api/lab/fight", json=endless).text
    assert [stranger.post("/api/lab/rolls", json=[]).status_code for _ in range(119)] == [422] * 118 + [429]
    assert public.stranger.post("/api/lab/rolls", json=[]).status_code == 422
    public.clock.now += 61
    assert stranger.post("/api/lab/rolls", json=[]).status_code == 422


def test_only_a_seat_uploads_and_more_seats_bring_no_more_uploads(public):
    code, large = public.table(), b" " * 40_000
    json = {"Content-Type": "application/json"}
    assert (
        via_proxy(public.client(), "192.0.2.1").post("/api/adventures", content=large, headers=json).status_code == 413
    )
    seats = {name: via_proxy(public.join(code, name), "192.0.2.1") for name in ("Wren", "Brann")}
    sent = [seat.put(f"/api/games/1/portraits/{name}?about=x", content=large) for name, seat in [*seats.items()] * 6]
    assert [answer.status_code for answer in sent] == [422] * 10 + [429] * 2
    assert sent[-1].json()["error"] == "too_many"


def test_guesses_are_counted_across_a_households_addresses_and_across_the_internet(public):
    def guess(address):
        return public.stranger.post("/api/seats", json={"code": "A"}, headers={"X-Forwarded-For": address}).status_code

    code = public.table()
    assert [guess(f"2001:db8::{n}") for n in range(11)] == [404] * 10 + [429]
    assert [guess(f"192.0.2.{n}") for n in range(91)] == [404] * 90 + [429]
    assert public.join(code).view()["code"] == code


def test_one_address_on_the_internet_has_only_so_many_connections(served, monkeypatch):
    monkeypatch.setattr(protocols, "is_on_the_internet", lambda address: True)
    monkeypatch.setattr(protocols, "MOST_FROM_ONE_ADDRESS", 2)
    address = "127.0.0.1", served.server.site.reach.port
    with ExitStack() as held:
        first, _, third = (held.enter_context(socket.create_connection(address, timeout=20)) for _ in range(3))
        assert third.recv(1) == b""
        first.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert first.recv(12).endswith(b"200")


def knock(served, code, name):
    return served.stranger.post("/api/seats", json={"code": code, "name": name, "device": name.ljust(20, "-")})


def waiting(served):
    return {each["name"]: each["id"] for each in served.host.view()["host"]["newcomers"]}


def test_a_newcomer_has_nothing_until_the_host_agrees(served):
    wren = served.join(code := served.table(), "Wren")
    served.host.order("SetApproval", on=True).raise_for_status()
    assert served.stranger.post("/api/seats", json={"code": code}).json()["error"] == "unapproved"
    before = wren.view()
    with Listener(served.host) as host:
        assert [knock(served, code, name).json()["error"] for name in ("Ana", "Ana", "Bo")] == ["unapproved"] * 3
        assert host.next()["view"]["host"]["newcomers"][0]["name"] == "Ana"
    assert wren.view() == before
    ids = waiting(served)
    assert list(ids) == ["Ana", "Bo"]
    served.host.order("AnswerNewcomer", newcomer=ids["Ana"], admit=True).raise_for_status()
    served.host.order("AnswerNewcomer", newcomer=ids["Bo"], admit=False).raise_for_status()
    assert knock(served, code, "Bo").json()["error"] == "forbidden"
    assert served.client(knock(served, code, "Ana").json()["token"], 1).view()["you"]["number"] == 2
    assert waiting(served) == {}
    served.host.order("RemoveSeat", seat=2).raise_for_status()
    assert knock(served, code, "Ana").json()["error"] == "unapproved"


def test_only_so_many_wait_and_only_while_they_keep_asking():
    with serving() as served:
        code = served.table()
        served.host.order("SetApproval", on=True).raise_for_status()
    with serving() as served:
        served.host.game = 1
        asked = [knock(served, code, f"Guest {n}").status_code for n in range(MOST_WAITING + 1)]
        assert asked == [403] * MOST_WAITING + [409]
        served.clock.now += WAIT_SECONDS - 1
        knock(served, code, "Guest 0")
        served.clock.now += 2
        eventually(lambda: list(waiting(served)) == ["Guest 0"])
        served.host.order("SetApproval", on=False).raise_for_status()
        assert knock(served, code, "Guest 0").status_code == 201
