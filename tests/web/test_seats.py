"""Seats over HTTP: a device keeps its own, and cannot crowd out another's."""

from contextlib import ExitStack

from sixside._web.feed import MAX_FEEDS

PHONE = "a secret that this phone made up"


def test_a_device_gets_its_own_seat_again_under_a_new_code_until_it_is_sent_away(served):
    def join(code, **options):
        return served.stranger.post("/api/seats", json={"code": code, "device": PHONE, **options})

    first = join(old_code := served.table()).json()
    code = served.host.order("NewCode").json()["code"]
    assert (join(old_code).status_code, join(code).json()) == (404, first)
    assert join(code, watcher=True).json()["seat"] != first["seat"]

    served.host.order("RemoveSeat", seat=first["seat"], new_code=True).raise_for_status()
    assert join(code).status_code == 404
    assert served.client(first["token"]).get(f"/api/games/{first['game']}/invitation").status_code == 401
    assert join(served.table()).json()["token"] != first["token"]


def test_one_seats_many_streams_lock_out_no_other(served):
    code = served.table()
    watcher, player, path = served.join(code, watcher=True), served.join(code), f"/api/games/{served.host.game}/stream"
    with ExitStack() as streams:

        def opened(client):
            return streams.enter_context(client.stream("GET", path)).status_code

        assert [opened(watcher) for _ in range(MAX_FEEDS + 2)][MAX_FEEDS - 1 :] == [200, 429, 429]
        assert (opened(player), opened(served.host)) == (200, 200)


def test_a_table_that_is_asked_for_twice_is_made_once(served):
    first, again = (served.host.post("/api/games", json={"request_id": "a"}).json() for _ in range(2))
    assert first == again != served.host.post("/api/games", json={}).json()
    served.host.delete(f"/api/games/{first['game']}")
    assert served.host.post("/api/games", json={"request_id": "a"}).json()["game"] == 3
