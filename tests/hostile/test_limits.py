"""Input past a limit is refused, and says which. `bench/fuzz.py limits` measures how quickly."""

import json
import socket
from pathlib import Path

import pytest
from hostile.heavy import ADVENTURES, HEAVY, hall, listed

from sixside._engine.adventure.mistakes import MAX_MISTAKES
from sixside._storage.files.document import BadFile
from sixside.game import read_adventure
from sixside.rules import BadInput


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("a megabyte of empty lists: read", "20,000 values"),
        ("a megabyte of repeated keys: read", "20,000 values"),
        ("a megabyte of commas: read", "100 entries"),
        ("a megabyte of flags: read", "1,000 flags"),
        ("too many choices: read", "1,500 choices"),
        ("too many choices in fights: read", "1,500 choices"),
        ("300 scenes, 5 choices each: print", "too long to print"),
        ("thousands of skills: read", "300 skills"),
        ("house rules: a megabyte of spaces", "'name: value' lines"),
        ("odds: many exploding dice", "too"),
        ("table: too many outcomes", "24 bands"),
    ],
)
def test_heavy_input_is_refused(case, cause):
    with pytest.raises(BadInput, match=cause):
        HEAVY[case]()


def test_a_file_of_nothing_but_mistakes_gets_the_first_hundred():
    with pytest.raises(BadFile) as refusal:
        read_adventure(hall(listed("key#: 1", 2_000)))
    assert len(refusal.value.problems) <= MAX_MISTAKES + 2
    assert "more mistakes" in str(refusal.value)


def test_the_most_scenes_allowed_can_be_read():
    assert len(read_adventure(ADVENTURES["300 fights"]()).scenes) == 300


@pytest.mark.parametrize(("words", "size"), [("play", 10**6), ("games import", 2 * 10**8), ("heroes import", 500_000)])
def test_a_file_that_is_too_large_is_not_read(sixside, words, size):
    with Path("big.yaml").open("wb") as file:
        file.truncate(size + 1)
    assert f"{size:,} bytes" in sixside(words, "big.yaml").refusal


@pytest.mark.parametrize("body", ['{"code": "\\ud800"}', '{"code": NaN}', "[" * 5_000 + "]" * 5_000], ids=range(3))
def test_json_that_could_not_be_sent_back_is_refused(served, body):
    answer = served.stranger.post("/api/seats", content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code in (400, 422), answer.json()["error"]) == (True, "bad_input")


def test_half_a_character_is_refused_in_an_import_or_an_adventure(sixside):
    sixside("play --auto --save --seed 1")
    Path("game.json").write_text(sixside("games export 1").out.replace("Wren", json.dumps("\ud800")[1:-1]))
    assert "damaged" in sixside("games import game.json").refusal
    with pytest.raises(BadFile, match="control character"):
        read_adventure(hall("text: \ud800"))


def test_headers_without_end_are_cut_off(served):
    with socket.create_connection(("127.0.0.1", served.server.site.reach.port)) as line, pytest.raises(OSError):
        line.sendall(b"GET / HTTP/1.1\r\nX: " + b"x" * 50_000_000)
