"""A human GM's random tables: those that they paste, and the adventure's."""

import re
from contextlib import suppress
from dataclasses import dataclass

from sixside._engine.adventure.tables import table_title
from sixside._engine.game.automatic_gm import follow
from sixside._engine.game.commands.base import Ruling
from sixside._engine.game.outcomes import draw
from sixside._engine.game.own_events import TableRolled
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.game.twists import settle_all_as_usual
from sixside._engine.rules.dice import Dice
from sixside._engine.rules.errors import BadInput, require_range
from sixside._engine.rules.names import clean_line, look_up, slug
from sixside._engine.rules.notation import roll_notation
from sixside._engine.rules.pasted_tables import PastedTable, read_pasted
from sixside._engine.rules.ranges import roll_total, totals_of

_DICE_IN_WORDS = re.compile(
    r"(?<![\w-])\d{0,2}d(?:\d{1,3}|%)(?:[-+−]\d+(?:d\d+)?| ?[x×*] ?\d+(?:,\d{3})*)*(?!\w|-[^\W\d])", re.I
)
_MOST_IN_A_ROW = 20


def _table_id(state: State, typed: str) -> str:
    return look_up("table", typed, {name: name for name in state.adventure.tables})


def _with_dice_rolled(row: str, dice: Dice) -> tuple[str, list[str]]:
    workings: list[str] = []

    def rolled(found: re.Match[str]) -> str:
        with suppress(BadInput):
            roll = roll_notation(found[0].replace(",", ""), dice)
            workings.append(f"{found[0]} came to {roll.total}")
            return str(roll.total)
        return found[0]

    return _DICE_IN_WORDS.sub(rolled, row, count=_MOST_IN_A_ROW), workings


@dataclass(frozen=True)
class RollTable(Ruling):
    """Roll on a random table, pasted as `text`. Dice in the row's own words are rolled too. It changes nothing else.

    `total` is what real dice came to, and `modifier` is added to it. With `table`, the rows are the words of
    that one of the adventure's.
    """

    title: str
    text: str
    secret: bool = False
    total: int | None = None
    modifier: int = 0
    table: str | None = None

    def is_secret(self) -> bool:
        return self.secret

    def _table(self, state: State) -> tuple[str, PastedTable]:
        title = self.title.strip() and clean_line("A table's title", self.title, 200)
        if self.table is None:
            return title or "A table", read_pasted(self.text)
        written = state.adventure.tables[name := _table_id(state, self.table)]
        words = []
        for row in written.in_order:
            passages = (outcome.text for outcome in row.outcomes if state.holds(outcome.when))
            said = [each.text for passage in passages for each in passage if each.text and state.holds(each.when)]
            words.append(state.fill(" ".join(" ".join(said).split())) or f"the row {row.label}, which has no words")
        spans = tuple(row.span for row in written.in_order)
        return title or state.fill(table_title(state.adventure.tables, name)), PastedTable(
            written.dice, spans, (*words,)
        )

    def _typed(self, roll: str, total: int) -> int:
        totals = totals_of(roll)
        # On a d10 or a d100, the top face is printed as 0.
        total = totals[-1] if total == 0 and totals[0] == 1 and totals[-1] in (10, 100) else total
        if total not in totals:
            raise BadInput(f"{roll} cannot come to {total}. It runs from {totals[0]} to {totals[-1]}.")
        return total

    def perform(self, play: GamePlay) -> None:
        require_range("A modifier", self.modifier, -100, 100)
        title, table = self._table(play.state)
        # A stream for each table: after an undo, rolling on another first does not change this one's dice.
        dice = play.stream(f"{'secret' if self.secret else 'open'} table:{self.table or slug(title)}")
        rolled = roll_total(table.roll, dice).total if self.total is None else self._typed(table.roll, self.total)
        total = rolled + self.modifier
        text, workings = _with_dice_rolled(table.row_for(total), dice)
        working = f"{table.roll} came to {rolled}" + f", {self.modifier:+} makes {total}" * bool(self.modifier)
        play.emit(TableRolled(title, total, text, "; ".join([working, *workings]), self.secret))


@dataclass(frozen=True)
class DrawTable(Ruling):
    """Roll on one of the adventure's tables, and have all that its author wrote for that row happen."""

    interrupts = True

    table: str

    def why_not(self, state: State) -> str | None:
        _table_id(state, self.table)
        return None

    def perform(self, play: GamePlay) -> None:
        settle_all_as_usual(play)
        follow(play, draw(play, _table_id(play.state, self.table), ()))
