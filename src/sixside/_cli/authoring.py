"""`new`, `lint` and `schema`."""

from dataclasses import asdict

from click import IntRange, argument, command, get_current_context, option

from sixside._authoring import lint as linting
from sixside._authoring.lint.findings import MOST_STEPS
from sixside._files.content import adventure_files, locate
from sixside._files.document import read_text
from sixside._files.home import home_folder

from .options import with_json
from .output import print_json, say


@command()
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
    path = locate("adventure", adventure, adventure_files(home_folder()))
    found = linting.lint(read_text(path), str(path), limit)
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
    if not found.adventure:
        return f"{counts} Once the file can be read, lint will search how it plays."
    return counts if found.complete else f"{counts} The search was cut short: a higher --limit lets it go further."
