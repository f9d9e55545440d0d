"""Result tables and house rules, as files."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, ValidationError

from sixside._engine.adventure.fields import Id, Listed, Part, Prose, as_id
from sixside._engine.adventure.mistakes import Mistake, Mistakes, explain
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.house import HouseRules, Rules
from sixside._engine.rules.names import look_up, slug
from sixside._engine.rules.packs import BOOK
from sixside._engine.rules.tables import ACTION_RESULT_TABLE, CRITICAL, SUCCESS, Band, Grade, ResultTable, check_bands

from .disk import file_name, read_text, write_text
from .document import read_yaml
from .folders import CONTENT, locate, yaml_files
from .packs import pack_named

TABLE_FORMAT = 1
_NUMBER = r"([-+]?[0-9]{1,4})"
_EDGES: dict[str, Callable[..., tuple[int | None, int | None]]] = {
    rf"{_NUMBER} or (?:less|lower|under)": lambda high: (None, high),
    rf"{_NUMBER} ?(?:\+|or (?:more|higher|over))": lambda low: (low, None),
    rf"{_NUMBER} ?(?:-|to) ?{_NUMBER}": lambda low, high: (low, high),
    _NUMBER: lambda only: (only, only),
}


def _edges(typed: Any) -> Any:
    text = " ".join(re.sub("[−–—]", "-", str(typed)).lower().split())
    for pattern, edges in _EDGES.items():
        if match := re.fullmatch(pattern, text):
            return edges(*map(int, match.groups()))
    raise BadInput(f"'{text[:40]}' is not a band. Write '2 or less', '3 to 5', '7' or '12+'.")


def _bands(edges: Mapping[str, tuple[int | None, int | None]]) -> tuple[Band, ...]:
    bands = tuple(Band(outcome, low, high) for outcome, (low, high) in edges.items())
    check_bands(bands)
    return bands


_Outcome = Annotated[str, AfterValidator(lambda name: as_id(name).replace("-", "_"))]
_Bands = Annotated[
    Mapping[_Outcome, Annotated[tuple[int | None, int | None], BeforeValidator(_edges)]], AfterValidator(_bands)
]


class _TableFile(Part):
    format: Annotated[int, Field(ge=1, le=TABLE_FORMAT)]
    name: Id | None = None
    about: Prose = ""
    dice: Annotated[int, BeforeValidator(lambda dice: str(dice).lower().removesuffix("d6") or 1)]
    grades: Mapping[Grade, _Bands]
    successes: Listed[_Outcome] = (SUCCESS, CRITICAL)
    difficulty: int = 0
    enemy_target: int = 3
    advantage_dice: int = 1
    double_ones: _Outcome | None = None
    double_sixes: _Outcome | None = None
    cap: int | None = None


def _build_table(data: Any, name: str) -> ResultTable:
    if not isinstance(data, dict):
        raise Mistakes([Mistake((), "This is not a result table. One starts with 'format: 1', 'dice:' and 'grades:'.")])
    file = dict(_TableFile.model_validate(data))
    del file["format"], file["about"]
    try:
        return ResultTable(**{**file, "name": file["name"] or name})
    except BadInput as error:
        raise Mistakes([Mistake((), str(error))]) from None


def table_files(home: Path | None = None) -> dict[str, Path]:
    return yaml_files(CONTENT / "tables", *([home / "tables"] if home else []))


def load_table(table: str | Path, home: Path | None = None) -> ResultTable:
    """A result table by name or by path. Names are also looked for in the `tables` folder of `home`."""
    if str(table).lower() in (ACTION_RESULT_TABLE.name, "standard"):
        return ACTION_RESULT_TABLE
    path = locate("table", table, table_files(home))
    return read_yaml(read_text(path), str(path), lambda data: _build_table(data, slug(path.stem)))


def rules_named(name: str, house: Mapping[str, str], home: Path, pack: str | None = None) -> Rules:
    """Only names are taken, never paths: a request must not be able to read the host's files."""
    table = look_up("set of rules", name, {"d6": None, "2d6": "2d6", **table_files(home)})
    return Rules(load_table(table) if table else None, HouseRules().set(house), pack_named(pack or BOOK, home))


def table_from(data: Mapping[str, Any]) -> ResultTable:
    """A table from what its file would hold."""
    try:
        return _build_table({"format": TABLE_FORMAT, **data}, "custom")
    except (Mistakes, ValidationError) as error:
        mistakes = error.mistakes if isinstance(error, Mistakes) else explain(error)
        raise BadInput(mistakes[0].message) from None


def _band_text(band: Band) -> str:
    if band.low is None or band.high is None:
        return f"{band.high} or less" if band.low is None else f"{band.low}+"
    return str(band.low) if band.low == band.high else f"{band.low} to {band.high}"


def table_data(table: ResultTable) -> dict[str, Any]:
    """What a table's file would hold."""
    given = {name: value for name, value in vars(table).items() if value is not None and name != "grades"}
    grades = {str(grade): {band.outcome: _band_text(band) for band in bands} for grade, bands in table.grades.items()}
    return {"format": TABLE_FORMAT, **given, "successes": list(table.successes), "grades": grades}


def table_text(table: ResultTable) -> str:
    return yaml.safe_dump(table_data(table), sort_keys=False, allow_unicode=True)


def save_table(table: ResultTable, home: Path, *, replace: bool) -> None:
    if table.name in ("d6", "2d6", "standard", *table_files()):
        raise BadInput(f"A table called {table.name} comes with Sixside. Give yours another name.")
    taken = table_files(home).get(table.name)
    if taken and not replace:
        raise BadInput(f"You already have a table called {table.name}.")
    write_text(taken or home / "tables" / file_name(table.name, ".yaml"), table_text(table))


def _build_house_rules(data: Any) -> HouseRules:
    house, mistakes = HouseRules(), []
    if not isinstance(data, dict):
        raise Mistakes([Mistake((), "House rules are 'name: value' lines, such as 'attack_fumble: on'.")])
    for name, value in TypeAdapter(dict[str, str | None]).validate_python(data).items():
        try:
            house = house.set({name: value or ""})
        except BadInput as error:
            mistakes.append(Mistake((name,), str(error)))
    if mistakes:
        raise Mistakes(mistakes)
    return house


def load_house_rules(path: Path) -> HouseRules:
    """House rules from a file of `name: value` or `name=value` lines."""
    text = re.sub(r"(?m)^([\w -]{1,60}?) *= *", r"\1: ", read_text(path))
    return read_yaml(text, str(path), _build_house_rules)
