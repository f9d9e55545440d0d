"""`generate`."""

import secrets
from dataclasses import replace
from itertools import count
from pathlib import Path
from textwrap import fill

from click import IntRange, command, option
from click import Path as PathType

from sixside._authoring import generator
from sixside._authoring.generator import THEMES, Length
from sixside._files.content import adventure_files, read_adventure, ready_made_heroes
from sixside._files.home import command_name
from sixside._rules.errors import BadInput
from sixside._rules.heroes import MAX_LEVEL
from sixside._rules.names import listing, slug
from sixside._table.home import Home

from .forecasting import _explaining_a_wait
from .options import with_json
from .output import print_json, say

_FILE = PathType(dir_okay=False, readable=False, path_type=Path)
_HERO = "A saved or ready-made hero, or warrior:4,2,1,1. Repeat for a party; the four unless given."


@command()
@option("--seed", type=int, metavar="N", help="The same seed and options give the same file; a new one unless given.")
@option("--length", default=Length.MEDIUM.value, metavar="L", help=f"{listing(Length, 'or')}; medium unless given.")
@option("--theme", metavar="T", help=f"{listing(THEMES, 'or')}; the seed picks unless given.")
@option("--hero", "heroes", multiple=True, metavar="HERO", help=_HERO)
@option("--level", type=IntRange(1, MAX_LEVEL), metavar="N", help="Make it for the heroes at this level.")
@option("-o", "--output", type=_FILE, metavar="FILE", help="Where to write it; your adventures folder unless given.")
@option("--force", is_flag=True, help="Replace FILE if it exists.")
@with_json
@_explaining_a_wait()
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
    if force and not output:
        raise BadInput("--force goes with -o. Without -o, the adventure gets a name that is not in use.")
    home, seed = Home(), secrets.randbelow(1_000_000) if seed is None else seed
    party = home.party(heroes) or ready_made_heroes()
    party = [replace(hero, levels_due=max(hero.levels_due, (level or 1) - hero.level)) for hero in party]
    text = generator.generate(seed, Length(length), theme, party)
    adventure = read_adventure(text)
    path = output or _unused_path(home.folder, slug(adventure.title))
    _write(path, text, force=force, make_folder=not output)
    if json:
        summary = adventure.model_dump(include={"title", "about", "level"})
        print_json(path=str(path), seed=seed, length=Length(length), scenes=len(adventure.scenes), **summary)
        return
    say(f"{adventure.title} (level {adventure.level}, {len(adventure.scenes)} scenes, seed {seed})")
    say(fill(adventure.about, 80, initial_indent="  ", subsequent_indent="  "))
    name = str(output or path.stem)
    say(f"Wrote {path}.\nPlay it with: {command_name()} play " + (f'"{name}"' if " " in name else name))


def _unused_path(home: Path, name: str) -> Path:
    """A file with an id that is in use would hide the other adventure."""
    taken, names = adventure_files(home), (name if number == 1 else f"{name}-{number}" for number in count(1))
    return home / "adventures" / f"{next(name for name in names if name not in taken)}.yaml"


def _write(path: Path, text: str, *, force: bool, make_folder: bool) -> None:
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w" if force else "x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        if isinstance(error, FileExistsError) and not make_folder:
            raise BadInput(f"{path} already exists. Choose another name, or add --force to replace it.") from None
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
