"""Imports, backups and carrying a campaign on, through the API."""

import socket
import time
from pathlib import Path

import pytest
from stories import story_text

WON = "hall: {title: Hall, arrive: {milestone: yes}, choices: {on: {do: Leave, go: end}}}"


def test_an_exported_game_is_imported_as_a_new_one_that_plays_on(served):
    served.table(heroes=["Wren"])
    served.host.order("Take", option="wren-scout-ahead").raise_for_status()
    exported, story = served.host.get("/api/games/1/export").content, served.host.view()["story"]
    # As Notepad would save it, and larger than any other route takes.
    answer = served.host.post("/api/imports", content=b"\xef\xbb\xbf" + exported + b"\r\n" * 1_500_000)
    assert (answer.status_code, answer.json()) == (201, {"game": 2})
    served.host.game = 2
    assert (view := served.host.view())["story"] == story
    assert served.host.order("Take", option=view["deeds"][0]["ways"][0]["option"]).status_code == 200


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "not a Sixside game"), (b'{"sixside": "hero"}', "It holds a hero"), ("{}".encode("utf-16"), "not UTF-8")],
)
def test_any_other_file_is_refused_with_its_cause(served, content, cause):
    assert cause in served.host.post("/api/imports", content=content).json()["message"]
    assert served.host.get("/api/games").json() == []


@pytest.mark.parametrize(("host", "size", "status"), [(False, 19_000_000, b"403"), (True, 200_000_001, b"413")])
def test_an_import_from_a_guest_or_past_the_limit_is_refused_unread(served, host, size, status):
    token = served.server.site.sessions.host_key if host else "guess"
    head = f"POST /api/imports HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: {size}"
    with socket.create_connection(("127.0.0.1", served.server.site.reach.port), timeout=30) as line:
        line.sendall(f"{head}\r\n\r\n".encode())
        assert line.recv(12).endswith(status)


def test_a_downloaded_backup_restores_and_leaves_no_copy_behind(served, sixside, tmp_path, monkeypatch):
    served.table(heroes=["Wren"])
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    Path("all.zip").write_bytes(served.host.get("/api/backup").raise_for_status().content)
    exported = served.host.get("/api/games/1/export").text
    # It is tidied away just after its last byte is sent.
    assert any(time.sleep(0.02) or not list(scratch.iterdir()) for _ in range(1000))
    monkeypatch.setenv("SIXSIDE_HOME", str(tmp_path / "another"))
    assert sixside("restore all.zip").text == "Restored 1 game, 0 heroes and 0 files."
    assert sixside("games export 1").out == exported


def test_the_sequel_is_the_last_party_at_the_level_that_they_have_earned(served, home, sixside):
    (home.folder / "adventures").mkdir()
    (home.folder / "adventures/hall.yaml").write_text(story_text(WON))
    served.table(adventure="hall", heroes=["Sable"], bots=["Brann"], rules="2d6")
    assert served.host.get("/api/sequel").json() is None
    served.host.order("Take", option="leave").raise_for_status()
    sixside("play hall --auto --save")
    sequel = {"adventure": "missing-thursday", "rules": "2d6", "heroes": ["Sable"], "bots": ["Brann"], "pack": "book"}
    assert served.host.get("/api/sequel").json() == sequel
    for change, expected in (("+ 1", None), ("- 1", sequel)):
        home.database.write(f"UPDATE entries SET seal = seal {change}")
        assert served.host.get("/api/sequel").json() == expected
    sixside("heroes delete Sable --yes")
    assert served.host.get("/api/sequel").json() is None


def test_an_import_that_is_sent_again_adds_one_game_and_a_backup_is_named_for_what_it_is(served):
    served.table(heroes=["Wren"])
    export, backup = (served.host.get(path).content for path in ("/api/games/1/export", "/api/backup"))
    made = [served.host.post(f"/api/imports?request_id={key}", content=export).json()["game"] for key in "aab"]
    assert made == [2, 2, 3]
    assert "is a backup of everything" in served.host.post("/api/imports", content=backup).json()["message"]
