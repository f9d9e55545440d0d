"""`generate`."""

import secrets
from dataclasses import replace
from pathlib import Path
from textwrap import fill

from click import IntRange, command, option

from sixside._authoring import generator
from sixside._authoring.drafts import Drafts
from sixside._authoring.generator import THEMES, Length, Order, Shape
from sixside._engine.rules.heroes import MAX_LEVEL, ready_made_heroes
from sixside._engine.rules.names import listing
from sixside._session.home import Home
from sixside._storage.files.content import read_adventure

from .authoring import keep_draft, say_what_next
from .forecasts import explaining_a_wait
from .options import with_json, with_output
from .output import print_json, say

_HERO = "A saved or ready-made hero, or warrior:4,2,1,1. Repeat for a party; the four unless given."


@command()
@option("--seed", type=int, metavar="N", help="The same seed and options give the same file; a new one unless given.")
@option("--shape", metavar="S", help=f"{listing(Shape, 'or')}; the seed picks unless given.")
@option("--length", default=Length.MEDIUM.value, metavar="L", help=f"{listing(Length, 'or')}; medium unless given.")
@option("--theme", metavar="T", help=f"{listing(THEMES, 'or')}; the seed picks unless given.")
@option("--hero", "heroes", multiple=True, metavar="HERO", help=_HERO)
@option("--level", type=IntRange(1, MAX_LEVEL), metavar="N", help="Make it for the heroes at this level.")
@with_output
@with_json
@explaining_a_wait()
def generate(
    seed: int | None,
    shape: str | None,
    length: str,
    theme: str | None,
    heroes: tuple[str, ...],
    level: int | None,
    output: Path | None,
    force: bool,
    json: bool,
) -> None:
    """Make a fresh adventure, as a file that you can edit. Without -o it goes in your adventures folder."""
    home, seed = Home(), secrets.randbelow(1_000_000) if seed is None else seed
    party = home.party(heroes) or ready_made_heroes()
    party = [replace(hero, levels_due=max(hero.levels_due, (level or 1) - hero.level)) for hero in party]
    asked = seed, Length(length), theme, party, None if shape is None else Shape(shape)
    text, made = generator.generate(*asked), Order.of(*asked)
    adventure = read_adventure(text)
    path = keep_draft(Drafts(home.folder), adventure.title, text, output, force=force)
    if json:
        summary = adventure.model_dump(include={"title", "about", "level"})
        print_json(
            path=str(path), seed=seed, shape=made.shape, length=made.length, scenes=len(adventure.scenes), **summary
        )
        return
    say(f"{adventure.title} (a {made.shape} for level {adventure.level}, {len(adventure.scenes)} scenes, seed {seed})")
    say(fill(adventure.about, 80, initial_indent="  ", subsequent_indent="  "))
    say_what_next(path, own=output is None)
