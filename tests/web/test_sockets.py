"""A seat's WebSocket: who gets one, what it is sent, and what it cannot make the server do."""

import socket
from contextlib import ExitStack, closing

import pytest
from tables import Listener, eventually, serving
from websockets.exceptions import ConnectionClosed, InvalidStatus

from sixside._web import protocols, server
from sixside._web.feed import MAX_FEEDS


def gm_and_players(served):
    code = served.table(adventure=None, human_gm=True)
    players = served.join(code, "Wren"), served.join(code, "Brann")
    served.host.order("Begin").raise_for_status()
    return players


def refusal_of(client, *query, **options):
    with pytest.raises(InvalidStatus) as refused:
        Listener(client, *query, **options)
    return refused.value.response.status_code


def test_a_socket_needs_a_seat_and_this_sites_page(served):
    wren, _ = gm_and_players(served)
    elsewhere = served.join(served.table())
    for outsider in (served.client(None), served.client("guess"), elsewhere):
        outsider.game = 1
        assert refusal_of(outsider) == 401
    assert refusal_of(served.client(None, 99)) == 401
    for origin in ("https://example.org", "null", "http://127.0.0.1:1"):
        assert refusal_of(wren, origin=origin) == 403
    assert refusal_of(wren, "as=2") == 403
    assert refusal_of(wren, "after=-1") == 422
    with Listener(wren, origin=served.url) as heard:
        assert heard.view["you"]["heroes"] == ["Wren"]


def test_only_what_has_changed_is_sent_and_a_secret_sends_nothing(served):
    wren, brann = gm_and_players(served)
    with Listener(wren) as heard:
        served.host.order("Tell", text="Psst", to="Brann").raise_for_status()
        served.host.order("Chat", text="/secret d6").raise_for_status()
        served.host.order("Tell", text="Dawn.").raise_for_status()
        changes = heard.next()["view"]
        assert [line["text"] for line in changes["story"]["lines"]] == ["Dawn."]
        assert "party" not in changes
        served.host.order("SetHp", who="Wren", hp=1).raise_for_status()
        assert "party" in heard.next()["view"]
        assert heard.view | {"story": None} == wren.view() | {"story": None}
    assert "Psst" in str(brann.view()["story"])


def test_a_command_is_done_once_whichever_way_it_is_sent_again(served):
    wren, _ = gm_and_players(served)
    order = {"command": {"type": "Chat", "text": "Hello"}, "decision": "", "request_id": "one"}
    with Listener(wren) as heard:
        message = heard.ask(order)
        assert message["answer"] == {"request_id": "one", "refusal": None}
        assert message["view"]["story"]["lines"][0]["text"] == "Wren: Hello"
        assert heard.ask(order) == {"answer": message["answer"]}
        story = heard.view["story"]
    wren.post("/api/games/1/commands", json=order).raise_for_status()
    served.host.order("Tell", text="Later.")
    with Listener(wren, f"after={story['start']}&edition={story['edition']}") as heard:
        assert [line["text"] for line in heard.view["story"]["lines"]] == ["Wren: Hello", "Later."]


def test_a_refusal_is_answered_and_the_socket_stays(served):
    wren, _ = gm_and_players(served)
    tell = {"command": {"type": "Tell", "text": "I win."}, "decision": "", "request_id": "a"}
    with Listener(wren) as heard, Listener(served.host, "as=1") as looking:
        for sent, kind in [(tell, "forbidden"), (tell | {"command": {}}, "bad_input"), ([], "bad_input")]:
            assert heard.ask(sent)["answer"]["refusal"]["error"] == kind
        for nonsense in ("{", b"\xff", '{"decision": NaN}', '"\\ud800"'):
            heard.socket.send(nonsense)
            assert heard.next()["answer"]["refusal"]["error"] == "bad_input"
        chat = tell | {"command": {"type": "Chat", "text": "As Wren"}}
        assert looking.ask(chat)["answer"]["refusal"]["error"] == "forbidden"
        with pytest.raises(ConnectionClosed):
            heard.ask("x" * 33_000)


def test_a_removed_seat_loses_its_socket_and_each_seat_has_only_so_many(served):
    wren, brann = gm_and_players(served)
    with ExitStack() as sockets:
        first, *_ = (sockets.enter_context(Listener(wren)) for _ in range(MAX_FEEDS))
        assert refusal_of(wren) == 429
        sockets.enter_context(Listener(brann))
        served.host.order("RemoveSeat", seat=1).raise_for_status()
        with pytest.raises(ConnectionClosed):
            first.next()


def raw_socket(served, client):
    """It answers no ping, and reads only when told to."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    line.connect(("127.0.0.1", served.server.site.reach.port))
    head = (
        f"GET /api/games/1/socket HTTP/1.1\r\nHost: localhost\r\nAuthorization: {client.headers['Authorization']}\r\n"
    )
    head += "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    line.sendall(f"{head}Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode())
    assert line.recv(12).endswith(b"101")
    return closing(line)


def test_a_socket_that_is_not_read_is_kept_no_backlog(served):
    wren, _ = gm_and_players(served)
    with raw_socket(served, wren) as asleep:
        (line,) = (each for each in served.server.server_state.connections if each.client == asleep.getsockname())
        line.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        backlog = []
        for number in range(60):
            served.host.order("Tell", text=f"{number} {'word ' * 700}").raise_for_status()
            backlog.append(line.transport.get_write_buffer_size())
        assert 0 < backlog[40] == backlog[-1] < 100_000


def test_a_connection_that_says_nothing_is_dropped(monkeypatch):
    monkeypatch.setattr(server, "KEEPALIVE_SECONDS", 0.05)
    monkeypatch.setattr(protocols, "HEADER_SECONDS", 0.5)
    with serving() as served:
        wren, _ = gm_and_players(served)
        with raw_socket(served, wren):
            session = served.server.site.sessions.open(1)
            eventually(lambda: not session.listeners)
        for sent in (b"", b"GET / HTTP/1.1\r\nHost: loc"):
            with socket.create_connection(("127.0.0.1", served.server.site.reach.port), timeout=20) as idle:
                idle.sendall(sent)
                assert idle.recv(1) == b""
        assert wren.get("/healthz").is_success
