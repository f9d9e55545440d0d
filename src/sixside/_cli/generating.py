"""`generate`."""

import secrets
import sys
from itertools import chain, count
from pathlib import Path
from shlex import quote
from textwrap import fill

from click import Path as PathType
from click import command, option

from sixside._authoring import generator
from sixside._authoring.generator import THEMES, Length
from sixside._files.content import adventure_files, read_adventure, ready_made_heroes
from sixside._files.home import command_name
from sixside._lab.parties import raised
from sixside._rules.errors import BadInput, require_range
from sixside._rules.heroes import MAX_LEVEL
from sixside._rules.house import Rules
from sixside._rules.names import listing, slug
from sixside._table.home import Home

from .options import with_json
from .output import print_json, say

_HERO = "A saved or ready-made hero, or warrior:4,2,1,1. Repeat for a party; the four unless given."


@command()
@option("--seed", type=int, metavar="N", help="The same seed and options give the same file; a new one unless given.")
@option("--length", default=Length.MEDIUM.value, metavar="L", help=f"{listing(Length, 'or')}; medium unless given.")
@option("--theme", metavar="T", help=f"{listing(THEMES, 'or')}; the seed picks unless given.")
@option("--hero", "heroes", multiple=True, metavar="HERO", help=_HERO)
@option("--level", type=int, metavar="N", help="Size it for the heroes once they have reached this level.")
@option("-o", "--output", type=PathType(path_type=Path), metavar="FILE", help="Your adventures folder unless given.")
@option("--force", is_flag=True, help="Replace FILE if it exists.")
@with_json
def generate(
    seed: int | None,
    length: str,
    theme: str | None,
    heroes: tuple[str, ...],
    level: int | None,
    output: Path | None,
    force: bool,
    json: bool,
) -> None:
    """Make a fresh adventure, as a file that you can edit."""
