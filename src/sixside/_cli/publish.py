"""`publish` and `export`."""

from pathlib import Path

from click import argument, command, option

from sixside._authoring.adventure_files import export_adventure
from sixside._storage.files.content import find_adventure, load_adventure
from sixside._storage.files.paths import command_line, home_folder

from .options import pack_from, with_json, with_pack
from .output import new_file, print_json, say


@command(short_help="Make a web site that plays adventures with nothing installed.")
@argument("adventures", nargs=-1, required=True, metavar="ADVENTURE...")
@option("-o", "--output", type=Path, required=True, metavar="FOLDER", help="The folder, or a file that ends in .zip.")
@option("--title", help="The site's title: the first adventure's unless given.")
@option("--force", is_flag=True, help="Replace another site's index.html, or a zip file that exists.")
@with_pack
@with_json
def publish(
    adventures: tuple[str, ...], output: Path, title: str | None, force: bool, pack: str | None, json: bool
) -> None:
    """Make a site for any static web host, such as itch.io or GitHub Pages.

    Heroes carry on from each adventure to the next, in the order given. The site holds the adventures' secrets.
    """
    # Imported here so that `export` does not load the web server.
    from sixside._web.publishing.sites import site_files, write_site, zipped

    files = site_files([load_adventure(name, home_folder(), pack_from(pack)) for name in adventures], title)
    if output.suffix.lower() == ".zip":
        with new_file(output, force=force) as file:
            file.write(zipped(files))
    else:
        write_site(output, files, force=force)
    if json:
        print_json(path=str(output))
    else:
        say(f"Wrote {output}. Put it on any web host. Whoever has its address can dig out the adventures' secrets.")


@command(short_help="Put an adventure in one file, to send to a friend.")
@argument("adventure")
@option("-o", "--output", type=Path, required=True, metavar="FILE", help="The file, such as goat.zip.")
@option("--force", is_flag=True, help="Replace the file if it exists.")
@with_json
def export(adventure: str, output: Path, force: bool, json: bool) -> None:
    """Put an adventure in one file, with its pictures and its pack."""
    path = find_adventure(adventure, home := home_folder())
    with new_file(output, force=force) as file:
        export_adventure(path, home, file)
    if json:
        print_json(path=str(output))
    else:
        say(f"Wrote {output}. Your friend opens it from the home page, or with: {command_line('import', output.name)}")
