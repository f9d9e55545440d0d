import asyncio
import json
import multiprocessing
import os
import signal
import socket
import threading
import time
from functools import partial

import pytest
from tables import in_a_loop

from sixside._web import worker

BRANN = {"name": "Brann", "hero_class": "Warrior", "spread": [4, 2, 1, 1]}
GOBLINS = {"heroes": [BRANN], "squads": [{"name": "goblin", "count": 3}], "tactics": "attack"}
BANDS = {"mishap": "2 or less", "failure": "3 to 6", "success": "7 to 11", "critical": "12+"}
MINE = {"name": "Mine", "dice": 2, "difficulty": 4, "grades": {"standard": BANDS}}


def asked(client, path, question):
    return client.post(f"/api/{path}", json=question, timeout=120)


def test_anyone_can_ask_the_lab_and_gets_what_the_command_line_gives(served, sixside):
    ask = partial(asked, served.stranger)
    chart = ask("lab/rolls", {"rolls": [{"kind": "dice", "expression": "2d6"}], "view": "at_least"}).json()
    assert dict(zip(chart["keys"], chart["series"][0]["exact"], strict=True))[11] == "1/12"
    check = {"kind": "check", "rating": 4, "rules": {"table": MINE}}
    assert ask("lab/rolls", {"rolls": [check]}).json()["series"][0]["facts"] == {"success": "7/12"}
    assert ask("lab/table?format=csv", {}).text == sixside("odds table --csv").out
    assert ask("lab/classes", {"hero_class": "Rogue"}).json() == sixside("odds classes rogue --json").json["classes"][0]
    assert ask("lab/fight", GOBLINS).json()["win"] == pytest.approx(0.7462712924)
    assert "\nmethod,,exact\n" in ask("lab/fight?format=csv", GOBLINS).text
    assert {each["forecast"]["verdict"] for each in ask("lab/balance", GOBLINS | {"threat": "easy"}).json()} == {"easy"}

    stream = ask("lab/fight?format=stream", GOBLINS | {"fights": 120_000}).text.splitlines()
    assert [line[7:] for line in stream if line.startswith("event: ")] == ["estimate"] * 3 + ["forecast"]
    assert [json.loads(line[6:])["fights"] for line in stream if line.startswith("data: ")] == [
        2000,
        52000,
        102000,
        120000,
    ]


def test_bad_questions_name_their_cause(served):
    def table(**bands):
        return {"rules": {"table": MINE | {"grades": {"standard": BANDS | bands}}}}

    for path, question, cause in [
        ("table", table(failure="3 to 5"), "No band holds 6"),
        ("table", table(failure="3 to 8"), "overlap"),
        ("table", table(failure=[3]), "not a band"),
        ("table", {"rules": {"table": "../private.yaml"}}, "d6"),
        ("rolls", {"rolls": [{"kind": "dice", "expression": "999d999"}]}, "too large"),
        ("rolls", {"rolls": []}, "from 1 to 6"),
        ("rolls", {"rolls": [{"kind": "dice", "expression": "d6"}, {"kind": "check", "rating": 3}]}, "one kind"),
        ("fight", GOBLINS | {"heroes": [BRANN | {"hp": 500, "max_hp": 500}]}, "from 1 to 15"),
        ("fight", GOBLINS | {"heroes": [BRANN | {"talents": ["Arcane Bolt"]}]}, "cannot learn"),
        ("fight", GOBLINS | {"heroes": [BRANN, BRANN]}, "Two heroes"),
        ("fight", GOBLINS | {"squads": []}, "Add an enemy"),
        ("fight", GOBLINS | {"squads": [{"name": "orc", "hp": 2.5}]}, "HP must be a whole number, not 2.5."),
        ("balance", GOBLINS | {"squads": [{"name": "orc", "damage": 1e30}]}, "The damage must be a whole number"),
        ("rolls", {"rolls": [{"kind": "check", "rating": 0.5}]}, "The rating must be a whole number, not 0.5."),
        ("table", {"rules": {"table": MINE | {"cap": 2.5}}}, "whole number"),
        ("balance", {"heroes": []}, "from 1 to 6"),
    ]:
        answer = asked(served.stranger, f"lab/{path}", question)
        assert (answer.status_code, cause in answer.json()["message"]) == (422, True), answer.text


def test_a_saved_table_runs_a_game_and_is_not_replaced_unasked(served):
    save = partial(asked, served.host, "lab/tables")
    assert save({"table": MINE}).status_code == 204
    assert "already have" in save({"table": MINE | {"difficulty": 9}}).json()["message"]
    assert "comes with Sixside" in save({"table": MINE | {"name": "SRS"}, "replace": True}).json()["message"]
    served.table(rules="mine", heroes=["Wren"])
    assert served.host.get("/api/games/1/party").json()["rules"]["table"]["difficulty"] == 4
    assert save({"table": MINE | {"difficulty": 9}, "replace": True}).status_code == 204
    assert served.host.get("/api/lab/belongings").json()["tables"]["mine"]["difficulty"] == 9
    assert "mine" not in served.stranger.get("/api/lab").json()["tables"]


def test_the_gms_forecast_follows_the_game_and_changes_nothing(served):
    served.table(adventure=None, human_gm=True, heroes=["Brann"], seed=1)
    gm, orcs = served.host, {"squads": [{"name": "orc", "count": 2}]}
    before, fresh = gm.view(), asked(gm, "games/1/forecast", orcs).json()
    assert asked(gm, "lab/fight", gm.get("/api/games/1/party").json() | orcs).json() == fresh
    assert asked(gm, "games/1/balance", {"threat": "easy"}).json()[0]["forecast"]["verdict"] == "easy"
    assert gm.view() == before

    gm.order("BringEnemies", **orcs)
    for orc in ("Orc 1", "Orc 2"):
        gm.order("SetHp", who=orc, hp=1)
    gm.order("BringEnemies", **orcs, hidden=True)
    live = asked(gm, "games/1/forecast", {}).json()
    assert (live["win"], live["left_out"]) == (1, ["hidden enemies"])
    assert max(fresh["win"], asked(gm, "games/1/forecast", orcs).json()["win"]) < 0.9


def test_a_worker_that_dies_is_replaced_and_a_long_queue_is_refused():
    async def use(one):
        first = await one.run(os.getpid)
        with pytest.raises(worker.Busy, match="stopped"):
            await one.run(partial(os._exit, 1))
        assert await one.run(os.getpid) not in (first, os.getpid())
        answers = await asyncio.gather(*(one.run(int) for _ in range(worker.MOST_WAITING + 1)), return_exceptions=True)
        assert answers[:-1] == [0] * worker.MOST_WAITING
        assert isinstance(answers[-1], worker.Busy)
        one.close()

    in_a_loop(use(worker.Worker()))


def test_closing_a_worker_ends_a_sum_that_would_never_end():
    one = worker.Worker()
    endless = one.started().submit(exec, "while True: pass")
    one.close()
    assert endless.exception()


def test_a_closed_worker_does_not_start_again():
    one = worker.Worker()
    one.close()
    with pytest.raises(worker.Busy, match="closing"):
        in_a_loop(one.run(os.getpid))


def test_a_worker_that_is_still_starting_leaves_ctrl_c_to_the_server():
    one, others = worker.Worker(), set(multiprocessing.active_children())
    answer = one.started().submit(os.getpid)
    (child,) = set(multiprocessing.active_children()) - others
    os.kill(child.pid, signal.SIGINT)
    assert answer.result() == child.pid
    one.close()


def test_a_worker_that_has_grown_is_replaced_even_if_its_job_failed():
    async def use(one):
        first = await one.run(os.getpid)
        grow = partial(exec, "import sys; sys.kept = b'x' * 100_000_000; 1 / 0")
        before, failed, after = await asyncio.gather(
            *map(one.run, (os.getpid, grow, os.getpid)), return_exceptions=True
        )
        one.close()
        assert (before, type(failed), type(after)) == (first, ZeroDivisionError, int)
        assert after != first

    in_a_loop(use(worker.Worker(most_bytes=100_000_000)))


@pytest.mark.parametrize("form", ["json", "csv"])
def test_only_the_host_is_sent_a_huge_answer(served, form, monkeypatch):
    monkeypatch.setattr("sixside._web.lab_routes.MOST_GUEST_BYTES", 2_000_000)
    question = {"rolls": [{"kind": "dice", "expression": "600d6"}]}
    assert "over 2 MB" in asked(served.stranger, f"lab/rolls?format={form}", question).json()["message"]
    assert len(asked(served.host, f"lab/rolls?format={form}", question).content) > 2_000_000
    assert len(asked(served.stranger, "lab/rolls", question | {"brief": True}).json()["keys"]) == 3001


def until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("It never happened.")


def test_guests_cannot_hold_up_the_host_and_what_they_abandon_is_dropped(served, monkeypatch):
    guest, site = served.join(served.table(), "Wren"), served.server.site
    hero = {"hero_class": "Mage", "spread": [1, 2, 4, 1], "talent": "Light Orb"}
    questions = [
        ("lab/rolls", {"rolls": [{"kind": "dice", "expression": "2d6"}]}),
        ("lab/table", {}),
        ("lab/classes", {"hero_class": "Rogue"}),
        ("lab/balance", GOBLINS),
        ("lab/fight", GOBLINS),
        ("lab/fight?format=stream", GOBLINS | {"fights": 10}),
        ("games/1/hero-advice", hero),
        ("games/1/print", {"what": "rules"}),
    ]
    # Whatever the guests' workers are given lasts until the test lets it end.
    over, begun, workers = threading.Event(), [], (site.guests_lab, site.guests_printer)

    async def endless(work):
        begun.append(work)
        await asyncio.to_thread(over.wait, 120)
        raise worker.Busy

    def waiting():
        return sum(each._waiting for each in workers)

    def ask_and_leave(path, question):
        body, before = json.dumps(question), waiting()
        head = f"POST /api/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: {guest.headers['Authorization']}\r\n"
        with socket.create_connection(("127.0.0.1", site.reach.port)) as line:
            line.sendall(f"{head}Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
            until(lambda: waiting() > before)

    for each in workers:
        monkeypatch.setattr(each, "_in_the_process", endless)
    monkeypatch.setattr(site.guests_printer, "_most_bytes", None)
    monkeypatch.setattr(worker, "MOST_WAITING", 14)
    try:
        for question in questions * 2:
            ask_and_leave(*question)
        assert asked(guest, *questions[0]).status_code == 429
        assert served.host.get("/api/backup").status_code == 200
        for question in [*questions[:2], *questions[-4:], ("workshop/lint", {"text": "format: 1"})]:
            assert asked(served.host, *question).status_code == 200
    finally:
        over.set()
    until(lambda: not waiting())
    assert len(begun) == len(workers)
