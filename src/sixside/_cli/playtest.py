"""`playtest`."""

from dataclasses import asdict
from pathlib import Path

from click import Choice, IntRange, argument, command, get_current_context, option
from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from sixside._authoring.playtest.page import report_page
from sixside._authoring.playtest.report import Report, report_on
from sixside._authoring.playtest.trials import (
    BOTH_RULES,
    MAX_RUNS,
    TACTICS,
    USUAL_RUNS,
    Trials,
    party_of,
    usual_parties,
)
from sixside._authoring.playtest.wording import Section, headline, sections, verdict
from sixside._engine.adventure.model import pack_of
from sixside._engine.game.commands.table.party import check_party
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import Deed, brought_into
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import look_up
from sixside._session.home import Home
from sixside._storage.files.content import load_adventure
from sixside._storage.files.disk import write_text
from sixside._storage.files.paths import command_line

from .options import pack_from, rules_from, with_json, with_seed, with_settings
from .output import print_json, say
from .play import report_game

_MOST_BAD_RUNS = 6


@command()
@argument("adventure")
@option("--runs", type=IntRange(1, MAX_RUNS), metavar="N", help=f"How many games in all: {USUAL_RUNS} unless given.")
@option("--hero", "heroes", multiple=True, metavar="HERO", help="Test just this party. Repeat for each hero.")
@option("--deed", "deeds", multiple=True, metavar="ID", help="The heroes did this in an earlier adventure. Repeatable.")
@option(
    "--tactics", type=Choice(list(TACTICS), case_sensitive=False), help="With attack, bots only ever attack in a fight."
)
@option("--html", type=Path, metavar="FILE", help="Also write the report as a page, with a map of the danger.")
@option("--replay", type=int, metavar="SEED", help="Tell the whole story of one run.")
@with_settings
@with_seed
@with_json
def playtest(
    adventure: str,
    runs: int | None,
    heroes: tuple[str, ...],
    deeds: tuple[str, ...],
    tactics: str | None,
    html: Path | None,
    replay: int | None,
    name: str | None,
    table: str | None,
    settings: tuple[str, ...],
    pack: str | None,
    seed: int | None,
    json: bool,
) -> None:
    """Have bots play an adventure hundreds of times. They try both sets of rules, unless you name one."""
    if replay is not None and (runs or html or seed is not None):
        raise BadInput("--replay tells one run, so it takes no --runs, --html or --seed.")
    if html and html.suffix.lower() not in (".html", ".htm"):
        raise BadInput(f"--html needs a name that ends in .html, not '{html}'.")
    home = Home()
    loaded = load_adventure(adventure, home.folder, pack_from(pack))
    if party := [brought_into(pack_of(loaded), hero) for hero in home.party(heroes, pack_of(loaded))]:
        check_party(party)
    named = name is not None or table is not None
    rule_sets = (rules_from(name, table, settings),) if named else _both(settings)
    parties = (party_of(party, main=True),) if party else usual_parties(pack_of(loaded))
    known = {name: Deed(name, about) for name, about in loaded.deeds.items()}
    done = tuple(look_up("deed in this adventure", deed, known) for deed in deeds)
    trials = Trials(loaded, parties, rule_sets, done, TACTICS[tactics or "smart"])
    if replay is not None:
        report_game(trials.game(replay), json=json)
        return
    runs, errors = runs or USUAL_RUNS, Console(stderr=True)
    played = trials.runs(runs, seed or 0)
    shown = track(played, "Playing", runs, console=errors, transient=True, disable=not errors.is_terminal)
    report = report_on(trials, list(shown))
    given = {"--hero": heroes, "--deed": deeds, "--rules": [name], "--table": [table], "--set": settings}
    given |= {"--pack": [pack], "--tactics": [tactics]}
    words = [word for flag, values in given.items() for value in values if value for word in (flag, value)]
    again = command_line("playtest", adventure, *words, "--replay")
    if json:
        print_json(**asdict(report) | {"bad_runs": [vars(bad) | {"seed": str(bad.seed)} for bad in report.bad_runs]})
    else:
        _show(report, again)
    if html:
        write_text(html, report_page(trials.adventure, report, again))
        if not json:
            say(f"\nWrote {html}.")
    get_current_context().exit(report.failed)


def _both(settings: tuple[str, ...]) -> tuple[Rules, ...]:
    try:
        return tuple(rules_from(rules.name, None, settings) for rules in BOTH_RULES)
    except BadInput as error:
        raise BadInput(f"{error} A playtest tries both sets of rules, unless --rules names one.") from None


def _show(report: Report, replay: str) -> None:
    console = Console(highlight=False)
    console.print(Text(report.title, "bold"))
    console.print(Text(headline(report) + "\n"))
    for mark in report.marks:
        console.print(Text.assemble((f"{verdict(mark)}. ", "green" if mark.met else "bold red"), mark.text))
    for section in sections(report, replay, _MOST_BAD_RUNS):
        console.print(Text(f"\n{section.title}", "bold"))
        if section.table:
            console.print(_table(section))
        for line in section.lines:
            # A command that is folded cannot be pasted.
            console.print(Text(line), soft_wrap=line.startswith(replay))


def _table(section: Section) -> Table:
    table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, header_style="")
    for at, heading in enumerate(section.table[0]):
        table.add_column(Text(heading), justify="right" if at in section.figures else "left", overflow="fold")
    for row in section.table[1:]:
        table.add_row(*map(Text, row))
    return table
