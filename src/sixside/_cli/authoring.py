"""`new`, `lint` and `schema`."""

from dataclasses import asdict
from pathlib import Path
from string import capwords

from click import Choice, IntRange, argument, command, get_current_context, option

from sixside._authoring import lint as linting
from sixside._authoring.drafts import Drafts
from sixside._authoring.lint.findings import MOST_STEPS
from sixside._authoring.schema import pack_schema_text, schema_text
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug
from sixside._storage.files.content import find_adventure
from sixside._storage.files.disk import read_text
from sixside._storage.files.folders import YAML_SUFFIXES
from sixside._storage.files.paths import command_line, home_folder

from .options import with_json, with_output
from .output import new_file, print_json, say, write_out


@command(short_help="Begin an adventure of your own.")
@argument("title", default="My Adventure")
@with_output
@with_json
def new(title: str, output: Path | None, force: bool, json: bool) -> None:
    """Begin an adventure of your own: a short one, with comments, that already plays.

    Without -o it goes in your adventures folder. A TITLE that ends in .yaml is taken as the file.
    """
    if output is None and Path(title).suffix.lower() in YAML_SUFFIXES:
        output, title = Path(title), capwords(slug(Path(title).stem).replace("-", " "))
    drafts = Drafts(home_folder())
    path = keep_draft(drafts, title, drafts.starter(title), output, force=force)
    if json:
        print_json(path=str(path))
    else:
        say_what_next(path, own=output is None)


def keep_draft(drafts: Drafts, title: str, text: str, output: Path | None, *, force: bool) -> Path:
    if output is None:
        if force:
            raise BadInput("--force goes with -o. Without -o, the file gets a name that is not in use.")
        return Path(drafts.create(title, text).path)
    with new_file(output, force=force) as file:
        file.write(text.encode())
    return output


def say_what_next(path: Path, *, own: bool) -> None:
    name = path.stem if own else str(path)
    say(f"Wrote {path}.\nPlay it with: {command_line('play', name)}\nCheck it with: {command_line('lint', name)}")


@command(short_help="Print the JSON Schema of adventures or packs.")
@argument("kind", type=Choice(["adventure", "pack"]), default="adventure")
@with_output
def schema(kind: str, output: Path | None, force: bool) -> None:
    """Print the JSON Schema of adventure files, or of packs, which gives an editor completion."""
    write_out(pack_schema_text() if kind == "pack" else schema_text(), output, force=force)


@command(short_help="Find an adventure's mistakes and dead ends.")
@argument("adventure")
@option(
    "--limit",
    type=IntRange(1, 100 * MOST_STEPS),
    default=MOST_STEPS,
    metavar="N",
    help=f"How many steps the search may take: {MOST_STEPS} unless given.",
)
@with_json
def lint(adventure: str, limit: int, json: bool) -> None:
    """Find an adventure's mistakes, and search the ways that it can be played for more."""
    path = find_adventure(adventure, home_folder())
    found = linting.lint(read_text(path), str(path), limit, home_folder())
    if json:
        errors, warnings = ([asdict(finding) for finding in each] for each in (found.errors, found.warnings))
        print_json(errors=errors, warnings=warnings, complete=found.complete)
    else:
        for kind, findings in (("error", found.errors), ("warning", found.warnings)):
            for finding in findings:
                say(f"{path}:{finding.line}: {kind}: {finding.message}")
                for step in finding.steps:
                    say(f"    {step}")
        say(_summary(found))
    get_current_context().exit(bool(found.errors))


def _summary(found: linting.Findings) -> str:
    errors, warnings = len(found.errors), len(found.warnings)
    counts = f"{errors or 'No'} error{'s' * (errors != 1)}, {warnings or 'no'} warning{'s' * (warnings != 1)}."
    if not found.searched:
        return f"{counts} Once the file can be read, lint will search how it plays."
    return counts if found.complete else f"{counts} The search was cut short: a higher --limit lets it go further."
