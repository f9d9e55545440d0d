"""Stands in for `cloudflared`, on loopback. It takes the same options, and logs the same lines.

It is told how to behave by the `way` file beside the program. SIGUSR1 has it lose its connection, and get it back.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
# Like the real one, it adds the visitor's address to any that they claim, and holds an event stream back.
_SITE = """
daemon off; master_process off; pid {folder}/pid; events {{}}
http {{
    access_log {folder}/access.log; client_body_temp_path {folder}; proxy_temp_path {folder};
    fastcgi_temp_path {folder}; uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{
        listen 127.0.0.1:{port};
        location / {{
            proxy_pass {origin};
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            proxy_ignore_headers X-Accel-Buffering;
            proxy_buffer_size 1m; proxy_buffers 4 1m; postpone_output 1m;
            {sockets}
        }}
    }}
}}
"""
_SOCKETS = "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;"


def install(folder, monkeypatch, way="direct"):
    """Puts it alone on the path. `way` is `direct`, `nginx`, `nginx with no sockets`, `offline` or `stuck`."""
    folder.mkdir(exist_ok=True)
    (program := folder / "cloudflared").write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "{folder}" "$@"\n')
    program.chmod(0o755)
    (folder / "way").write_text(way)
    (folder / "nginx-path").write_text(NGINX or "")
    monkeypatch.setenv("PATH", str(folder))


def last_run(folder):
    """Its `pid`, `options`, and the names in its `environment`."""
    return json.loads((folder / "run.json").read_text())


def _log(level, message):
    print(f"2026-01-01T00:00:00Z {level} {message}", file=sys.stderr, flush=True)


def _start_nginx(folder, origin, *, sockets):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "nginx.conf").write_text(
        _SITE.format(folder=folder, port=port, origin=origin, sockets=_SOCKETS * sockets)
    )
    subprocess.Popen([(folder / "nginx-path").read_text(), "-e", "stderr", "-c", folder / "nginx.conf"])
    for _ in range(500):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return port
        time.sleep(0.02)
    sys.exit("nginx did not start")


def main(folder, words):
    parser = ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    for option in ("--config", "--protocol", "--metrics", "--url"):
        parser.add_argument(option)
    options, way = parser.parse_args(words), (folder / "way").read_text()
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGUSR1})
    run = {"pid": os.getpid(), "options": vars(options), "environment": list(os.environ)}
    (folder / "run.json").write_text(json.dumps(run))
    _log("INF", "Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    if way == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    port = options.url.rpartition(":")[2]
    if way.startswith("nginx"):
        port = _start_nginx(folder, options.url, sockets=way == "nginx")
    _log("INF", "|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |")
    _log("INF", f"|  http://localhost:{port}      |")
    while way != "stuck":
        _log("INF", "Registered tunnel connection connIndex=0 location=lhr01 protocol=quic")
        signal.sigwait({signal.SIGUSR1})
        _log("INF", "Retrying connection in up to 1s connIndex=0")
        signal.sigwait({signal.SIGUSR1})
    signal.pause()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
