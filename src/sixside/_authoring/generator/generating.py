"""A seed, a length, a theme and a party, as an adventure file."""

from collections.abc import Sequence
from textwrap import fill

from sixside._engine.game.commands.table.party import check_party
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import listing, look_up
from sixside._odds.parties import raised

from .layout import WIDTH, as_yaml
from .maps import Length
from .stock import THEMES
from .story import Story


def generate(seed: int, length: Length, theme: str | None, party: Sequence[Hero]) -> str:
    """The YAML text of an adventure. The same arguments give the same text. With no `theme`, the seed picks one."""
    check_party(party)
    length = Length(length)
    theme = None if theme is None else look_up("theme", theme, {name: name for name in THEMES})
    # Levels that are owed are taken before the first fight.
    party = [raised(Rules(), hero, hero.level + hero.levels_due) for hero in party]
    heroes = listing(f"{hero.name} ({hero.hero_class} {hero.level})" for hero in party)
    remarks = (
        f"Made by: sixside generate --seed {seed} --length {length}" + f" --theme {theme}" * bool(theme),
        f"The fights are sized for {heroes}. A list of numbers is for one hero, two, and so on.",
        "Change anything you like, and check it with: sixside lint",
    )
    heading = "\n".join(fill(remark, WIDTH, initial_indent="# ", subsequent_indent="# ") for remark in remarks)
    return f"{heading}\n{as_yaml(Story(seed, length, theme, party).told())}"
