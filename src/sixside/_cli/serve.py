"""`serve`."""

import click
from click import command, option

from sixside._session.home import Home

from .output import say

DEFAULT_PORT = 6161


@command()
@option("--port", type=click.IntRange(0, 65535), metavar="N", help=f"{DEFAULT_PORT} unless given; 0 for any free one.")
@option("--lan", is_flag=True, help="Share with phones on this network from the start.")
@option("--no-browser", is_flag=True, help="Do not open a browser.")
@option("--public-url", metavar="URL", help="The address that a reverse proxy or tunnel gives this server.")
def serve(port: int | None, lan: bool, no_browser: bool, public_url: str | None) -> None:
    """Play in the browser, alone or with friends' phones."""
    # Imported here so that `sixside --help` does not load the web stack.
    from sixside._web.server import run

    run(Home(), DEFAULT_PORT if port is None else port, say, lan=lan, browser=not no_browser, public_url=public_url)
