"""The manual's Caddy and nginx set-ups, tried for real: `.venv/bin/python bench/proxies.py`.

It needs both, and openssl. Each listens on loopback with a certificate made for the occasion.
"""

import json
import os
import re
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from servers import server
from websockets.sync.client import connect

MANUAL = (Path(__file__).parents[1] / "docs/hosting.md").read_text(encoding="utf-8")
NAME = "games.example.org"


def _from_the_manual(language, served):
    return re.search(rf"(?s)```{language}\n(.*?)```", MANUAL)[1].replace("6161", str(served.port))


def caddy(folder, port, served):
    own = f"localhost:{port} {{\nbind 127.0.0.1\ntls {folder}/fullchain.pem {folder}/privkey.pem"
    site = _from_the_manual("caddyfile", served).replace(f"{NAME} {{", own)
    (folder / "Caddyfile").write_text(f"{{\nadmin off\nauto_https off\n}}\n{site}")
    return ["caddy", "run", "--config", folder / "Caddyfile"]


def nginx(folder, port, served):
    site = _from_the_manual("nginx", served).replace("443", f"127.0.0.1:{port}").replace("/etc/ssl/games", str(folder))
    own = f"access_log off; client_body_temp_path {folder}; proxy_temp_path {folder};"
    top = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{top} http {{ {own} {site.replace(NAME, 'localhost')} }}")
    return ["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]


@contextmanager
def behind(proxy, folder):
    """The server, a function that gives a visitor from a loopback address, and a context that trusts the proxy."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, trusting = f"https://localhost:{port}", ssl.create_default_context(cafile=folder / "fullchain.pem")

    def visitor(token="none", address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=trusting, local_address=address)
        headers = {"Authorization": f"Bearer {token}", "Origin": url}
        return httpx.Client(base_url=url, headers=headers, transport=transport, trust_env=False, timeout=60)

    homeless = os.environ | dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    with (
        server(None, "--public-url", url) as served,
        subprocess.Popen(proxy(folder, port, served), env=homeless, stderr=subprocess.DEVNULL) as process,
    ):
        try:
            for _ in range(100):
                with suppress(httpx.ConnectError):
                    if visitor().get("/healthz").is_success:
                        break
                time.sleep(0.1)
            yield served, visitor, trusting
        finally:
            process.terminate()


def try_it(served, visitor, trusting):
    host, stranger = visitor(served.key), visitor(address="127.0.0.2")
    assert "Sixside" in stranger.get("/").text
    assert stranger.post("/api/host-key").status_code == stranger.get("/api/games").status_code == 403
    code = host.post("/api/games", json={"heroes": ["Wren"]}).json()["code"]
    assert host.get("/api/games/1/invitation").json()["links"][0]["url"] == f"{host.base_url}/join/{code}"
    # A visitor who claims another address is still locked out, and locks out nobody else.
    claims = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in range(11))
    assert [stranger.post("/api/seats", json={"code": "A"}, headers=c).status_code for c in claims][-2:] == [404, 429]
    player = visitor(token := visitor().post("/api/seats", json={"code": code}).json()["token"])
    how = {"subprotocols": ["sixside", f"token.{token}"], "origin": host.headers["Origin"], "proxy": None}
    with connect(f"wss://{host.base_url.netloc.decode()}/api/games/1/socket", ssl=trusting, **how) as line:
        assert json.loads(line.recv(10))["view"]["code"] == code
    with player.stream("GET", "/api/games/1/stream") as response:
        views = (json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: "))
        next(views)
        order = {
            "command": {"type": "Chat", "text": "Hello"},
            "decision": host.get("/api/games/1/view").json()["decision"],
        }
        start = time.perf_counter()
        host.post("/api/games/1/commands", json=order).raise_for_status()
        next(view for view in views if "Hello" in str(view["story"]))
        seen_in = time.perf_counter() - start
    largest = host.get("/api/adventures/goblin-caves").json()["text"] + "#\n" * 400_000
    host.post("/api/adventures", json={"title": "Large", "text": largest}).raise_for_status()
    return seen_in


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        words = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout privkey.pem -out"
        words += " fullchain.pem -addext subjectAltName=DNS:localhost"
        subprocess.run(words.split(), cwd=scratch, check=True, capture_output=True)
        for proxy in (caddy, nginx):
            with behind(proxy, Path(scratch)) as parts:
                print(f"{proxy.__name__}: all works, and a move was seen in {try_it(*parts) * 1000:.0f} ms")
