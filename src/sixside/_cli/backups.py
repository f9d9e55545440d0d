"""`backup` and `restore`."""

from dataclasses import asdict
from pathlib import Path
from time import strftime

from click import argument, command, option

from sixside._engine.rules.names import listing
from sixside._storage import backups
from sixside._storage.files.paths import home_folder
from sixside._text.lines import counted

from .options import with_json
from .output import new_file, print_json, say, warn


def _describe(contents: backups.Contents) -> str:
    heroes = counted(contents.heroes, "hero", "heroes")
    return listing([counted(contents.games, "game"), heroes, counted(contents.files, "file")])


def _warn_of_damage(contents: backups.Contents) -> None:
    if contents.damaged:
        warn(f"Already damaged when the backup was made: {listing(contents.damaged)}. Keep any older backup too.")


@command(short_help="Copy everything of yours into one zip file.")
@argument("file", type=Path, required=False)
@option("--force", is_flag=True, help="Replace the file if it exists.")
@with_json
def backup(file: Path | None, force: bool, json: bool) -> None:
    """Copy every game, hero, adventure, table and font into one zip file. Play can go on meanwhile.

    With no FILE, or a folder, it is named for the date and time.
    """
    if file is None or file.is_dir():
        file = (file or Path()) / strftime("sixside-%Y-%m-%d-%H%M%S.zip")
    with new_file(file, force=force) as opened:
        contents = backups.back_up(home_folder(), opened)
    _warn_of_damage(contents)
    if json:
        print_json(path=file, **asdict(contents))
    else:
        say(f"Backed up {_describe(contents)} to {file}.")


@command()
@argument("file", type=Path)
@with_json
def restore(file: Path, json: bool) -> None:
    """Go back to a backup. What you have now is set aside in a folder, not deleted."""
    contents, aside = backups.restore(home_folder(), file)
    _warn_of_damage(contents)
    if json:
        print_json(set_aside=aside, **asdict(contents))
    else:
        say(f"Restored {_describe(contents)}." + f"\nWhat you had before is in {aside}" * bool(aside))
