"""A seed, a shape, a length, a theme and a party, as an adventure file."""

from collections.abc import Sequence
from textwrap import fill

from sixside._engine.game.commands.table.party import check_party
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import listing, look_up
from sixside._odds.parties import raised

from .chase import chase
from .delve import delve
from .heist import heist
from .layout import WIDTH, as_yaml
from .mystery import mystery
from .orders import Length, Order, Shape
from .stock import THEMES

_TELLERS = {Shape.DELVE: delve, Shape.HEIST: heist, Shape.CHASE: chase, Shape.MYSTERY: mystery}


def generate(seed: int, length: Length, theme: str | None, party: Sequence[Hero], shape: Shape | None = None) -> str:
    """The YAML text of an adventure. The same arguments give the same text. The seed picks what is not given."""
    check_party(party)
    length, shape = Length(length), None if shape is None else Shape(shape)
    theme = None if theme is None else look_up("theme", theme, {name: name for name in THEMES})
    # Levels that are owed are taken before the first fight.
    party = [raised(Rules(), hero, hero.level + hero.levels_due) for hero in party]
    heroes = listing(f"{hero.name} ({hero.hero_class} {hero.level})" for hero in party)
    asked = {"seed": seed, "shape": shape, "length": length, "theme": theme}
    remarks = (
        "Made by: sixside generate" + "".join(f" --{key} {value}" for key, value in asked.items() if value is not None),
        f"The fights are sized for {heroes}. A list of numbers is for one hero, two, and so on.",
        "Change anything you like, and check it with: sixside lint",
    )
    heading = "\n".join(fill(remark, WIDTH, initial_indent="# ", subsequent_indent="# ") for remark in remarks)
    order = Order.of(seed, length, theme, party, shape)
    return f"{heading}\n{as_yaml(_TELLERS[order.shape](order))}"
