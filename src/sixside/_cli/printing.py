"""`print`: adventures, hero sheets, spell cards and the rules as PDFs."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

from click import argument, get_current_context, group, option

from sixside._engine.game.game import Game
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import ready_made_heroes
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import look_up, slug
from sixside._printing.booklet import booklet
from sixside._printing.cards import spell_cards
from sixside._printing.reference import rules_page
from sixside._printing.sheets import blank_sheet, hero_sheets
from sixside._printing.typesetting import Document, Paper, typeset
from sixside._session.home import Home
from sixside._storage.files.content import load_adventure
from sixside._storage.files.disk import file_name

from .options import Handler, pack_from, with_json, with_rules
from .output import new_file, print_json, say


@group()
def print() -> None:
    """Make a PDF to play from paper."""


def _to_pdf(compose: Callable[..., Document]) -> Handler:
    """Gives the command `rules` and `game`, and writes the document that it returns."""

    @option("-o", "--output", type=Path, metavar="FILE.pdf", help="Where to write it; else it is named for its title.")
    @option(
        "--paper", default="a4", envvar="SIXSIDE_PAPER", metavar="a4|letter", help="SIXSIDE_PAPER or A4 unless given."
    )
    @option("--game", "number", type=int, metavar="N", help="Take it from this saved game, under that game's rules.")
    @with_rules
    @option("--force", is_flag=True, help="Replace the file if it exists.")
    @with_json
    @wraps(compose)
    def run(
        output: Path | None, paper: str, number: int | None, rules: Rules | None, force: bool, json: bool, **others: Any
    ) -> None:
        size, home = Paper(paper), Home()
        if rules and number is not None:
            raise BadInput(
                "A saved game keeps its own rules. Give --game, or --rules, --table, --set and --pack, not both."
            )
        game = None if number is None else home.saves.load(number)
        document = compose(rules=game.rules if game else rules or Rules(), game=game, **others)
        path = output or Path(file_name(slug(document.title)[:60], ".pdf"))
        with new_file(path, force=force) as file:
            file.write(typeset(document, size, home.folder))
        if json:
            print_json(path=path, paper=size)
        else:
            say(f"Wrote {path}.")

    return run


@print.command("adventure", short_help="A GM's booklet.")
@argument("adventure", required=False)
@_to_pdf
def print_adventure(adventure: str | None, rules: Rules, game: Game | None) -> Document:
    """A GM's booklet: the map, every scene, the enemies and the rules."""
    if game and adventure is None:
        return booklet(game.adventure, rules)
    if game or adventure is None:
        raise BadInput("Name one adventure: an id such as goblin-caves, a file, or a saved game's with --game.")
    return booklet(load_adventure(adventure, Home().folder, pack_from(get_current_context().params["pack"])), rules)


@print.command("hero")
@argument("heroes", nargs=-1, metavar="[HERO]...")
@option("--hero", "more", multiple=True, metavar="HERO", help="The same as naming a HERO.")
@option("--blank", is_flag=True, help="An empty sheet, to make a hero on.")
@_to_pdf
def print_hero(
    heroes: tuple[str, ...], more: tuple[str, ...], blank: bool, rules: Rules, game: Game | None
) -> Document:
    """A sheet for each HERO. With none, for the ready-made heroes, or for a game's whole party."""
    names = (*heroes, *more)
    if blank and names:
        raise BadInput("A blank sheet is nobody's. Leave out --blank, or the hero.")
    if blank:
        return blank_sheet(rules)
    if not game:
        return hero_sheets(Home().party(names, rules.pack) or ready_made_heroes(rules.pack), rules)
    party = {hero.name: hero for hero in game.heroes}
    chosen = [look_up("hero in that game", name, party) for name in names]
    return hero_sheets(chosen or game.heroes, rules, game.view().skills)


@print.command("rules")
@_to_pdf
def print_rules(rules: Rules, game: Game | None) -> Document:
    """The chosen rules on one page."""
    return rules_page(rules)


@print.command("spells")
@option("--abilities", is_flag=True, help="Add cards for the classes' abilities.")
@_to_pdf
def print_spells(abilities: bool, rules: Rules, game: Game | None) -> Document:
    """The spells as cards to cut out."""
    return spell_cards(rules, abilities=abilities)
