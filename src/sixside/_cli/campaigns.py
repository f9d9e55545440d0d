"""`campaigns`: listing them, carrying one on, reading its notebook, and its files."""

from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO

import click
from click import argument, group, option, pass_context

from sixside._engine.rules.names import listing
from sixside._session.campaign_files import export_campaign, export_notes, import_campaign
from sixside._session.campaigns import begin_campaign, carry_on, last_time
from sixside._session.home import Home
from sixside._session.pages import Reader
from sixside._storage.files.paths import command_line
from sixside._storage.records import plain
from sixside._text.prose import plain_text

from .options import with_json
from .output import new_file, print_json, say
from .saves import make_sure, with_yes

_campaign = argument("number", type=int, metavar="CAMPAIGN")


@group(invoke_without_command=True)
@with_json
@pass_context
def campaigns(context: click.Context, json: bool) -> None:
    """List, begin, carry on, read, export and import campaigns."""
    if context.invoked_subcommand:
        return
    home = Home()
    found = [(each, list(home.campaigns.chapters(each.id).values())) for each in home.campaigns.all()]
    if json:
        print_json(campaigns=[asdict(campaign) | {"games": games} for campaign, games in found])
        return
    for campaign, games in found:
        say(f"{campaign.id:>3}  {campaign.name}: {'games' if games[1:] else 'game'} {listing(map(str, games))}")
    if not found:
        say(
            f"There is no campaign yet. Begin one with a saved game: {command_line('campaigns', 'new', 'NAME', 'GAME')}"
        )


@campaigns.command()
@argument("name")
@argument("game", type=int)
@with_json
def new(name: str, game: int, json: bool) -> None:
    """Begin a campaign with a saved game, which gives it its rules and party."""
    campaign = begin_campaign(Home(), name, game)
    print_json(**asdict(campaign)) if json else say(f"Game {game} is in campaign {campaign.id}, {campaign.name}.")


@campaigns.command("next")
@_campaign
@argument("adventure")
@with_json
def next_(number: int, adventure: str, json: bool) -> None:
    """Take the party into another adventure. A game that is still going is ended where it stands."""
    home = Home()
    game = carry_on(home, home.campaigns.get(number), adventure, human_gm=False)
    print_json(game=game) if json else say(f"That is game {game}. Play it with: {command_line('resume', str(game))}")


@campaigns.command()
@_campaign
@with_json
def recap(number: int, json: bool) -> None:
    """Say what happened last time."""
    home = Home()
    text = found.text if (found := last_time(home, home.campaigns.get(number))) else ""
    print_json(recap=text) if json else say(plain_text(text) or "Nothing has happened yet.")


@campaigns.command()
@_campaign
@argument("words", nargs=-1)
@with_json
def notes(number: int, words: tuple[str, ...], json: bool) -> None:
    """List the notebook's pages, or read those that have these words. It shows the GM's secrets."""
    home = Home()
    reader = Reader(home.database, home.campaigns.get(number).id)
    pages = [reader.page(card.id) for card in reader.search(" ".join(words)).pages]
    if json:
        print_json(pages=[plain(page, whole=True) for page in pages])
        return
    for writing in (page.writing for page in pages):
        say(f"{writing.title} ({writing.kind})")
        if words:
            secret = writing.secret and f"For the GM: {plain_text(writing.secret)}"
            say("\n".join(filter(None, (plain_text(writing.text), secret))) + "\n")
    if not pages:
        say("No page has those words." if words else "The notebook is empty. Write in it from the home page.")


@campaigns.command()
@_campaign
@option("-o", "--output", type=Path, required=True, metavar="FILE", help="The zip file to write.")
@option("--markdown", is_flag=True, help="Only the notebook, as Markdown files.")
@option("--force", is_flag=True, help="Replace the file if it exists.")
def export(number: int, output: Path, markdown: bool, force: bool) -> None:
    """Write a campaign, with its games, notebook and pictures, as one file."""
    home = Home()
    campaign = home.campaigns.get(number)
    with new_file(output, force=force) as file:
        (export_notes if markdown else export_campaign)(home, campaign, file)
    say(f"Wrote {output}.")


@campaigns.command("import")
@argument("file", type=click.File("rb"))
@with_json
def import_(file: BinaryIO, json: bool) -> None:
    """Add an exported campaign, as a new one."""
    campaign = import_campaign(Home(), file, file.name)
    print_json(**asdict(campaign)) if json else say(f"Imported {campaign.name} as campaign {campaign.id}.")


@campaigns.command()
@_campaign
@with_yes
def delete(number: int, yes: bool) -> None:
    """Delete a campaign and its notebook. Its games stay."""
    home = Home()
    make_sure(f"Delete {home.campaigns.get(number).name} and its notebook?", yes=yes)
    home.campaigns.delete(number)
    say("Deleted. Its games are still saved.")
