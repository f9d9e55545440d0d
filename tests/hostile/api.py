"""Schemathesis against a real server, as the host, a player and a stranger."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from servers import server

SEATS = ("host", "player", "stranger")
# Sharing would leave loopback, and a stream is meant never to end.
_NEVER = "set_sharing|stream_views"
_CONFIG = """
[parameters]
"path.game" = 1
"path.campaign" = 1
[[operations]]
include-operation-id = "delete_campaign"
parameters = { "path.campaign" = 2 }
[[operations]]
include-operation-id = "delete_game"
parameters = { "path.game" = 2 }
"""


def _table(served):
    """Game 1, of campaign 1, is in a fight under a human GM. Gives each seat's token."""
    with served.host() as host:
        code = host.post("/api/games", json={"human_gm": True, "seed": 1}).json()["code"]
        token = host.post("/api/seats", json={"code": code}).json()["token"]
        for seat, command in [
            (token, {"type": "PickHero", "name": "Wren"}),
            (served.key, {"type": "Begin"}),
            (served.key, {"type": "BringEnemies", "squads": [{"name": "goblin"}]}),
        ]:
            order = {"command": command, "decision": host.get("/api/games/1/view").json()["decision"]}
            headers = {"Authorization": f"Bearer {seat}"}
            host.post("/api/games/1/commands", json=order, headers=headers).raise_for_status()
        host.post("/api/campaigns", json={"name": "Fuzz", "game": 1}).raise_for_status()
    return dict(zip(SEATS, (served.key, token, "none"), strict=True))


def fuzz_api(seat, *options, leaving_out=()):
    """Whether every answer came, was no 500 and fitted the schema; and the report."""
    with server() as served, TemporaryDirectory() as folder:
        Path(folder, "schemathesis.toml").write_text(_CONFIG)
        words = [Path(sys.executable).with_name("schemathesis"), "run", f"{served.url}/openapi.json", "--no-color"]
        words += ["--header", f"Authorization: Bearer {_table(served)[seat]}", "--request-timeout", "90"]
        words += ["--checks", "not_a_server_error,response_schema_conformance", "--suppress-health-check", "all"]
        words += ["--exclude-operation-id-regex", f"^({'|'.join([_NEVER, *leaving_out])})$", *options]
        done = subprocess.run(words, cwd=folder, capture_output=True, text=True, timeout=3600)
        with served.host() as host:
            assert json.loads(host.get("/api/games/1/export").text)["entries"]
    return not done.returncode, done.stdout + done.stderr
