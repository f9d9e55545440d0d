"""`games` and `heroes`: what has been saved."""

from dataclasses import asdict, replace
from pathlib import Path
from time import localtime, strftime

import click
from click import argument, group, option, pass_context

from sixside._engine.rules.errors import BadInput, IllegalCommand
from sixside._engine.rules.heroes import ready_made_heroes
from sixside._engine.rules.names import clean_line, listing
from sixside._session.home import Home
from sixside._session.mends import NOTHING_DIFFERS, apply_mend, own_source, preview_mend
from sixside._storage import exports
from sixside._storage.backups import refuse_a_backup
from sixside._storage.files.disk import read_text
from sixside._storage.files.paths import command_line
from sixside._storage.records import plain
from sixside._terminal.builder import build_hero
from sixside._terminal.mending import PROMISE, show_preview
from sixside._terminal.menu import Cancelled
from sixside._terminal.screen import Quit, Screen
from sixside._terminal.status import show_sheet
from sixside._text.journal import journal
from sixside._text.sheets import calling, pack_note, spread_text

from .options import pack_from, rules_from, with_json, with_output, with_pack
from .output import print_json, say, warn, write_out
from .play import resume

_game = argument("game", type=int)
_file = argument("file", type=Path)
with_yes = option("-y", "--yes", is_flag=True, help="Do not ask first.")


def _read(file: Path, limit: int) -> str:
    # A pipe can be read only once.
    if file.is_file():
        refuse_a_backup(file, str(file))
    return read_text(file, limit)


def _agreed(question: str) -> bool:
    try:
        return click.confirm(question)
    except click.Abort:
        return False


def make_sure(question: str, *, yes: bool) -> None:
    if not (yes or _agreed(f"{question} This cannot be undone.")):
        raise BadInput("Nothing was deleted. Answer y, or add --yes.")


@group(invoke_without_command=True)
@with_json
@pass_context
def games(context: click.Context, json: bool) -> None:
    """List, export, import, read, mend and delete saved games."""
    if not context.invoked_subcommand:
        context.invoke(list_games, json=json)


games.add_command(resume)


@games.command("list")
@with_json
def list_games(json: bool) -> None:
    """List saved games, the latest first."""
    saves = Home().saves.all()
    if json:
        print_json(games=[asdict(save) for save in saves])
        return
    for save in saves:
        state = "left off at" if save.left_off else {None: "at", True: "won:", False: "lost:"}[save.victory]
        say(f"{save.id:>3}  {save.title} ({save.rules}), {strftime('%Y-%m-%d %H:%M', localtime(save.played))}")
        say("     " + f"{listing(save.heroes)}; " * bool(save.heroes) + f"{state} {save.scene}")
    say(f"Carry on with: {command_line('resume', 'NUMBER')}" if saves else "No game is saved yet.")


@games.command("journal")
@_game
@with_output
def write_journal(game: int, output: Path | None, force: bool) -> None:
    """Write a game's story as Markdown. It holds no secrets."""
    write_out(journal(Home().saves.load(game)), output, force=force)


@games.command("export")
@_game
@with_output
def export_game(game: int, output: Path | None, force: bool) -> None:
    """Write a whole game, secrets and all, as one file."""
    write_out(exports.export_game(Home().saves.load(game)), output, force=force)


@games.command("import")
@_file
@with_json
def import_game(file: Path, json: bool) -> None:
    """Add an exported game to your saves."""
    saved_game = Home().take_in(exports.import_game(_read(file, exports.MAX_GAME_BYTES), str(file)), str(file))
    if json:
        print_json(game=saved_game.id)
    else:
        say(f"Imported as game {saved_game.id}.")


@games.command("mend", short_help="Bring an edited adventure into a game.")
@_game
@argument("adventure", required=False)
@with_yes
@with_json
def mend_game(game: int, adventure: str | None, yes: bool, json: bool) -> None:
    """Bring an edited adventure into a game in progress, after a preview of what changes.

    ADVENTURE is an id or a file, or else the one that the game came from. --json only previews, unless you add --yes.
    """
    home = Home()
    saved_game = home.resume(game)
    source = adventure or own_source(saved_game.game, home.folder)
    preview = preview_mend(saved_game, home.folder, source)
    if json:
        if applying := yes and bool(preview.changes):
            apply_mend(saved_game, home.folder, source, preview.version)
        print_json(game=game, mended=applying, **asdict(preview))
    elif not preview.changes:
        say(f"{NOTHING_DIFFERS} If you edited a copy, name it: {command_line('games', 'mend', str(game), 'COPY')}")
    elif preview.refusal:
        raise IllegalCommand(preview.refusal)
    else:
        show_preview(Screen(), preview)
        if not (yes or _agreed(f"Bring it in? {PROMISE}")):
            raise BadInput("Nothing was changed. Answer y, or add --yes.")
        apply_mend(saved_game, home.folder, source, preview.version)
        say(f"Mended game {game}.")


@games.command("delete")
@_game
@with_yes
def delete_game(game: int, yes: bool) -> None:
    """Delete a saved game. Its heroes stay in the roster."""
    home = Home()
    home.saves.steps(game)
    make_sure(f"Delete game {game}?", yes=yes)
    home.delete(game)
    say(f"Deleted game {game}.")


@group(invoke_without_command=True)
@with_pack
@with_json
@pass_context
def heroes(context: click.Context, pack: str | None, json: bool) -> None:
    """List, make, export, import and delete saved heroes."""
    if not context.invoked_subcommand:
        context.invoke(list_heroes, pack=pack, json=json)


@heroes.command("list")
@with_pack
@with_json
def list_heroes(pack: str | None, json: bool) -> None:
    """List saved and ready-made heroes."""
    roster = Home().roster
    saved, ready = roster.all(), ready_made_heroes(pack_from(pack))
    for name in roster.damaged():
        warn(f"The saved hero '{name}' is damaged. Restore a backup, or delete them.")
    if json:
        own, others = ([plain(hero, whole=True) | {"pack": hero.pack.id} for hero in each] for each in (saved, ready))
        print_json(heroes=own, ready_made=others)
        return
    for title, sheets in (("Saved:", saved), ("Ready-made:", ready)):
        say(title if sheets else f"{title} none yet")
        for hero in sheets:
            figures = f"{spread_text(hero.pack, hero.spread)}; {hero.hp}/{hero.max_hp} HP"
            say(f"  {hero.name}, {calling(hero)}{pack_note(hero.pack) * (hero in saved)}: {figures}")


@heroes.command("show")
@argument("hero")
@with_pack
def show_hero(hero: str, pack: str | None) -> None:
    """Show a hero's sheet."""
    show_sheet(Screen(), Home().hero(hero, pack_from(pack)))


@heroes.command("new", short_help="Make a hero.")
@argument("name", required=False)
@argument("sheet", required=False)
@with_pack
def new_hero(name: str | None, sheet: str | None, pack: str | None) -> None:
    """Make a hero: step by step, or from a SHEET such as mage:1,2,4,1, with an optional :SPELL."""
    home, rules = Home(), rules_from(None, None, (), pack)
    if name and sheet:
        hero = replace(home.hero(sheet, rules.pack), name=clean_line("A name", name))
    else:
        try:
            hero = build_hero(Screen(), rules, [saved.name for saved in home.roster.all()], name=name)
        except (Cancelled, Quit):
            say("No hero was made.")
            return
    home.roster.add(hero)
    say(f"Saved {hero.name}, {calling(hero)}.")


@heroes.command("export")
@argument("hero")
@with_output
@with_pack
def export_hero(hero: str, pack: str | None, output: Path | None, force: bool) -> None:
    """Write a hero as one file."""
    write_out(exports.export_hero(Home().hero(hero, pack_from(pack))), output, force=force)


@heroes.command("import")
@_file
@option("--name", help="Save them under this name.")
def import_hero(file: Path, name: str | None) -> None:
    """Add an exported hero to your roster."""
    hero = exports.import_hero(_read(file, exports.MAX_HERO_BYTES), str(file))
    hero = replace(hero, name=clean_line("A name", name or hero.name))
    roster = Home().roster
    if roster.find(hero.name):
        raise BadInput(f"There is already a saved hero called {hero.name}. Give this one another with --name.")
    roster.add(hero)
    say(f"Imported {hero.name}, {calling(hero)}.")


@heroes.command("delete")
@argument("hero")
@with_yes
def delete_hero(hero: str, yes: bool) -> None:
    """Delete a saved hero. Games that they are in are not touched."""
    roster = Home().roster
    roster.require(hero)
    make_sure("Delete this hero?", yes=yes)
    roster.delete(hero)
    say(f"Deleted {hero}.")
