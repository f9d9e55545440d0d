"""The command line. A command's module is imported only when it runs, so that a one-off roll starts at once."""

import io
import sys
from importlib import import_module
from keyword import iskeyword

import click

from sixside._engine.rules.errors import SixsideError

from .output import warn

_MODULES = {
    "serve": "serve",
    "play": "play",
    "resume": "play",
    "adventures": "play",
    "packs": "packs",
    "games": "saves",
    "campaigns": "campaigns",
    "heroes": "saves",
    "backup": "backups",
    "restore": "backups",
    "roll": "rolls",
    "check": "rolls",
    "attack": "rolls",
    "odds": "odds",
    "balance": "forecasts",
    "new": "authoring",
    "lint": "authoring",
    "playtest": "playtest",
    "generate": "generate",
    "import": "importing",
    "print": "printing",
    "export": "publish",
    "publish": "publish",
    "schema": "authoring",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = import_module(f".{_MODULES[cmd_name]}", __name__)
        command: click.Command = getattr(module, f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sixside", message="%(prog)s %(version)s")
def sixside() -> None:
    """Play, run and design a rules-light fantasy RPG. New here? Try: sixside serve"""


def main() -> None:
    # A terminal that lacks a character should cost that character, not the game. Windows would not pipe UTF-8.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        sixside(prog_name="sixside", windows_expand_args=False)
    except SixsideError as error:
        warn(str(error))
        sys.exit(2)
