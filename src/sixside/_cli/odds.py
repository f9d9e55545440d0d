"""`odds`: exact chances for rolls and tables. Its commands for fights are in `forecasts`."""

import shlex
from collections.abc import Callable
from importlib import import_module
from textwrap import fill
from typing import Any

import click
from click import argument, option
from click.core import ParameterSource

from sixside._engine.rules.checks import Check, Edge, RollKind
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import slug
from sixside._engine.rules.tables import Grade
from sixside._odds.series import Outlook, Series, check_series, compare, roll_series
from sixside._odds.spreadsheets import comparison_rows, study_rows
from sixside._odds.tables import study_table

from .charts import fine, show_comparison
from .data_output import printed_as_data, with_csv
from .options import Handler, rules_from, with_json, with_settings
from .output import say
from .rolls import refuse_options, vet, with_attack, with_check, with_edge, with_grade

_view = option("--view", default="exactly", metavar="V", help="exactly, at-least or at-most.")
_FOR_FIGHTS = ("fight", "classes")


class _Odds(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.commands, *_FOR_FIGHTS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _FOR_FIGHTS:
            return getattr(import_module(".forecasts", __package__), cmd_name)  # type: ignore[no-any-return]
        return super().get_command(ctx, cmd_name)


@click.group(cls=_Odds)
def odds() -> None:
    """The true odds of a roll, a table, a fight or a class."""


def _report(series: list[Series], name: str, view: str, json: bool, csv: bool) -> None:
    comparison = compare(series, Outlook(view))

    def described(each: Series) -> dict[str, Any]:
        alone = compare([each], Outlook(view))
        seen = (
            {}
            if Outlook(view) is Outlook.EXACTLY
            else {Outlook(view).value: dict(zip(alone.keys, alone.columns[0], strict=True))}
        )
        return {"label": each.label, name: each.chances, **each.facts, **seen}

    def fields() -> dict[str, Any]:
        return described(series[0]) | ({"versus": list(map(described, series[1:]))} if series[1:] else {})

    if not printed_as_data(json, csv, fields, comparison_rows(comparison)):
        show_comparison(comparison, Outlook(view))


@odds.command(context_settings={"ignore_unknown_options": True})
@argument("expression", nargs=-1, required=True, metavar="EXPR")
@option("--vs", multiple=True, metavar="EXPR", help="Another roll to put beside it. Repeat for more.")
@_view
@with_json
@with_csv
def roll(expression: tuple[str, ...], vs: tuple[str, ...], **how: Any) -> None:
    """The chance of each total of dice notation."""
    refuse_options(expression, "--vs, --view, --json and --csv")
    _report([roll_series(each) for each in (" ".join(expression), *vs[:6])], "distribution", **how)


def _series(rules: Rules, given: dict[str, Any]) -> Series:
    edge = Edge.of(given["advantage"], given["disadvantage"])
    if "dl" in given:
        check = Check(given["rating"], RollKind.ATTACK, given["dl"], edge=edge)
    else:
        check = Check(given["rating"], RollKind.SUCCESS_ROLL, given["difficulty"], Grade(given["grade"]), edge=edge)
    vet(rules, check)
    return check_series(rules, check)


def _typed(command: click.Command, changes: str, given: dict[str, Any]) -> dict[str, Any]:
    """The options that one --vs names. `given` stands in for any that the command requires."""
    try:
        words = shlex.split(changes)
    except ValueError:
        raise BadInput(f"A quote in --vs {changes[:60]} is not closed.") from None
    context = command.make_context("--vs", words, default_map={k: v for k, v in given.items() if v is not None})
    typed = {k: v for k, v in context.params.items() if context.get_parameter_source(k) is ParameterSource.COMMANDLINE}
    if stray := sorted(typed.keys() - given.keys()):
        raise BadInput(f"--{stray[0]} is for the whole comparison. Put it outside --vs.")
    return typed


def _varied(rules: Rules, given: dict[str, Any], typed: dict[str, Any]) -> Series:
    """What a --vs does not name is inherited, unless it means nothing under the rules that it names."""
    if typed.keys() & {"advantage", "disadvantage"}:
        given = given | {"advantage": False, "disadvantage": False}
    chosen = typed if typed.keys() & {"name", "table"} else given
    table = chosen.get("name"), chosen.get("table")
    rules = rules_from(*table, ()).inheriting(rules.house)
    if not rules.table:
        given = given | {"difficulty": None}
    settings = typed.get("settings", ())
    inherited = {} if "standard" in map(slug, settings) else rules.house.changed()
    settings = (*(f"{name}={value}" for name, value in inherited.items()), *settings)
    return _series(rules_from(*table, settings, typed.get("pack")), given | typed)


def _side_by_side(
    context: click.Context, /, vs: tuple[str, ...], view: str, json: bool, csv: bool, **given: Any
) -> None:
    rules = rules_from(given["name"], given["table"], given["settings"], given["pack"])
    series = [_series(rules, given)]
    series += [_varied(rules, given, _typed(context.command, changes, given)) for changes in vs[:6]]
    _report(series, "outcomes", view, json, csv)


def _comparing(name: str, about: str, with_roll: Callable[[Handler], Handler]) -> None:
    @click.pass_context
    def run(context: click.Context, /, **given: Any) -> None:
        _side_by_side(context, **given)

    versus = option("--vs", multiple=True, metavar="OPTIONS", help="The same with changes, as in --vs '--advantage'.")
    odds.command(name, help=about)(with_roll(with_settings(versus(_view(with_json(with_csv(run)))))))


_comparing("check", "The chance of each outcome of a success roll.", with_check)
_comparing("attack", "The chance of each outcome of a hero's attack.", with_attack)


@odds.command("table")
@argument("which", required=False, metavar="[NAME|FILE]")
@with_grade
@with_edge
@with_settings
@with_json
@with_csv
def study(
    which: str | None, grade: str, advantage: bool, disadvantage: bool, json: bool, csv: bool, **chosen: Any
) -> None:
    """What a result table really does, at every modifier. It is 2d6 unless you name another."""
    if which and chosen["table"]:
        raise BadInput("Name the table once.")
    table = which or chosen["table"] or (None if chosen["name"] else "2d6")
    rules: Rules = rules_from(chosen["name"], table, chosen["settings"], chosen["pack"])
    found = study_table(rules, Grade(grade), Edge.of(advantage, disadvantage))
    if printed_as_data(json, csv, lambda: {"table": rules.name, **vars(found)}, study_rows(found)):
        return
    names = [name.replace("_", " ") for name in (*found.outcomes[0], "succeeds")]
    say("modifier  " + "  ".join(f"{name:>8}" for name in names))
    for modifier in (each for each in found.success if abs(each - found.coin_toss - 1) < 10):
        chances = zip(names, (*found.outcomes[modifier].values(), found.success[modifier]), strict=True)
        say(f"{modifier:>+8}  " + "  ".join(f"{fine(chance):>{max(8, len(name))}}" for name, chance in chances))
    say("")
    for finding in found.findings:
        say(fill(finding, 80, initial_indent="- ", subsequent_indent="  "))
