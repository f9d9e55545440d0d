"""The lab's answers for other programs: --json and --csv."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from click import option

from sixside._engine.rules.errors import BadInput
from sixside._odds.spreadsheets import as_csv

from .output import print_json, say

with_csv = option("--csv", is_flag=True, help="Print CSV, for a spreadsheet.")


def printed_as_data(
    json: bool, csv: bool, fields: Callable[[], dict[str, Any]], rows: Iterable[Sequence[object]]
) -> bool:
    if json and csv:
        raise BadInput("Give --json or --csv, not both.")
    if json:
        print_json(**fields())
    elif csv:
        say(as_csv(rows).rstrip("\n"))
    return json or csv
