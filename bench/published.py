"""A published site's size, and how soon it plays in Chromium: `.venv/bin/python bench/published.py`."""

import gzip
import sys
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import sync_playwright

from sixside._storage.files.content import CAMPAIGN, load_adventure
from sixside._web.publishing.sites import site_files, write_site

sys.path.append(str(Path(__file__).parents[1]))
from check import find_browser

VISITS = 5


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(files):
    """The address of a plain web host on loopback."""
    with TemporaryDirectory() as folder:
        write_site(Path(folder), files, force=False)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}/"
            server.shutdown()


def visit(browser, url):
    """Seconds until the cover, until Play, and from Begin until the first choices. Each is a first visit."""
    with browser.new_context() as context:
        page, start = context.new_page(), time.perf_counter()
        page.goto(url, wait_until="commit")
        page.locator("#cover h1").wait_for()
        cover = time.perf_counter() - start
        page.get_by_role("button", name="Play", exact=True).click(timeout=120_000)
        ready, start = time.perf_counter() - start, time.perf_counter()
        page.get_by_role("button", name="Begin as").click()
        page.locator(".deed").first.wait_for()
        return cover, ready, time.perf_counter() - start


def main():
    files = site_files([load_adventure(name) for name in CAMPAIGN])
    packed = sum(min(len(content), len(gzip.compress(content, 6))) for content in files.values())
    print(f"{len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, or {packed / 1e6:.1f} MB compressed")
    with hosted(files) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        times = [visit(browser, url) for _ in range(VISITS)]
    for what, seconds in zip(
        ("The cover", "Play", "The first scene, from Begin"), zip(*times, strict=True), strict=True
    ):
        print(f"{what}: {median(seconds):.1f} s")
    return packed > 12_000_000


if __name__ == "__main__":
    raise SystemExit(main())
