"""Short runs of `bench/load.py`, and a client that stops reading. Nothing here is timed."""

import asyncio
import socket

import club
from tables import in_a_loop


def test_every_client_at_busy_tables_pieces_together_the_whole_game(served):
    async def evening():
        port, key = served.server.site.reach.port, served.server.site.sessions.host_key
        tables = [club.Table(port, key, n, club.SocketClient if n else club.Client) for n in (0, 4, 8)]
        await asyncio.gather(*(table.open(moves=25) for table in tables))
        await asyncio.gather(*(table.close() for table in tables))
        return [(table.faults, table.clients[0].lines > 25) for table in tables]

    assert in_a_loop(evening()) == [(0, True)] * 3


def test_a_client_that_stops_reading_is_kept_no_backlog_and_holds_nobody_up(served):
    wren = served.join(served.table(adventure=None, human_gm=True), "Wren")
    served.host.order("Begin")
    port, token = served.server.site.reach.port, wren.headers["Authorization"]
    with socket.socket() as asleep:
        asleep.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        asleep.connect(("127.0.0.1", port))
        asleep.sendall(
            f"GET /api/games/1/stream HTTP/1.1\r\nHost: localhost\r\nAuthorization: {token}\r\n\r\n".encode()
        )
        asleep.recv(1)
        (line,) = (each for each in served.server.server_state.connections if each.client == asleep.getsockname())
        line.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        backlog = []
        for number in range(60):
            assert served.host.order("Tell", text=f"{number} {'word ' * 700}").status_code == 200
            backlog.append(line.transport.get_write_buffer_size())
        assert 0 < backlog[30] == backlog[-1] < 100_000
        assert wren.view()["story"]["lines"][-1]["text"].startswith("59 word")
