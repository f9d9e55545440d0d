"""Tables of what the dice must show. Every figure is found by playing the rules' own roll."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from sixside._engine.rules.checks import Check, RollKind, odds_of
from sixside._engine.rules.enemies import MAX_DL, MIN_DL
from sixside._engine.rules.house import Rules
from sixside._engine.rules.packs import MAX_ATTRIBUTE
from sixside._text.odds import percent
from sixside._text.sheets import pack_note

RATINGS = range(1, MAX_ATTRIBUTE + 1)
DLS = range(MIN_DL, MAX_DL + 1)


@dataclass(frozen=True)
class Cell:
    text: str
    aside: str = ""


@dataclass(frozen=True)
class Grid:
    """The first cell of each row is its heading."""

    head: list[str]
    rows: list[list[Cell]]


def dice_name(rules: Rules) -> str:
    return f"{rules.table.dice}d6" if rules.table and rules.table.dice > 1 else "one die"


def rules_name(rules: Rules) -> str:
    name = f"the {rules.name} rules" if rules.name in ("d6", "2d6") else f"the {rules.name} table"
    return name + ", with house rules" * bool(rules.house.changed()) + pack_note(rules.pack)


def needed(rules: Rules, check: Check) -> Cell:
    """The faces that succeed, before anything is added to them, and the chance."""
    odds = odds_of(rules, check)
    if odds.success in (0, 1):
        return Cell("sure" if odds.success else "never")
    return Cell(_spans(rules, odds.faces), percent(odds.success))


def good_hit(rules: Rules, check: Check) -> Cell:
    """The faces on which an attack breaks a plan, and the chance."""
    odds = odds_of(rules, replace(check, breaks=True))
    return Cell(_spans(rules, odds.good_faces), percent(odds.good)) if odds.good else Cell("never")


def _spans(rules: Rules, faces: Iterable[int]) -> str:
    highest = 6 * (rules.table.dice if rules.table else 1)
    spans = []
    for _, run in groupby(enumerate(faces), lambda pair: pair[1] - pair[0]):
        low, *others = (face for _, face in run)
        spans.append(str(low) if not others else f"{low}+" if others[-1] == highest else f"{low}–{others[-1]}")
    return ", ".join(spans)


def by_dl(rules: Rules, heading: str, check: Callable[[int], Check]) -> list[Cell]:
    return [Cell(heading), *(needed(rules, check(dl)) for dl in DLS)]


def dl_grid(corner: str, rows: Iterable[list[Cell]]) -> Grid:
    return Grid([corner, *(f"DL {dl}" for dl in DLS)], list(rows))


def dodges(rules: Rules) -> bool:
    return rules.house.enemy_attack == "hero_dodges"


def defence(rules: Rules, agility: int, dl: int) -> Check:
    """The roll that settles an enemy's attack: the hero's dodge, or the enemy's own."""
    return Check(agility, difficulty=dl) if dodges(rules) else Check(dl, RollKind.ENEMY_ATTACK, agility)
