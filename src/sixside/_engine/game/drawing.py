"""Rolling the dice that an author wrote: for a table's row, or for an amount."""

from collections.abc import Sequence

from sixside._engine.adventure.amounts import Amount
from sixside._engine.adventure.tables import Row, table_title
from sixside._engine.rules.notation import Roll
from sixside._engine.rules.ranges import roll_total

from .clocks import counted
from .events import AmountRolled, RowDrawn
from .play import GamePlay
from .state import State


def _roll(play: GamePlay, dice: str, stream: str, what: str, roller: str | None) -> Roll:
    # A stream for each purpose in each scene: after an undo, nothing that is done first changes these dice.
    return roll_total(dice, play.dice_for_total(f"{stream}:{play.story.visit.scene}", roller, what))


def roll_row(play: GamePlay, table_id: str, actors: Sequence[str]) -> Row:
    table = play.adventure.tables[table_id]
    title = play.state.fill(table_title(play.adventure.tables, table_id), *actors[:1])
    roller = None if table.secret else play.roller_among(actors)
    roll = _roll(play, table.dice, f"table:{table_id}", f'on "{title}"', roller)
    row = table.row_for(roll.total)
    play.emit(RowDrawn(table_id, title, row.label, roll, roller, table.secret))
    return row


def roll_amount(
    play: GamePlay, amount: Amount, what: str, roller: str | None, *, floor: int | None = 0, secret: bool = False
) -> int:
    """With no `roller`, the GM rolls. A total below `floor` counts as that."""
    if isinstance(amount, int):
        return amount
    roll = _roll(play, amount, f"amount:{what}:{amount}", f"for {what}", roller)
    total = roll.total if floor is None else max(floor, roll.total)
    play.emit(AmountRolled(what, roll, total, roller, secret))
    return total


def roll_for_counter(play: GamePlay, name: str, amount: Amount, actors: Sequence[str]) -> int:
    """Players see the dice only for a clock that they can see."""
    if isinstance(amount, int):
        return amount
    if title := _shown_title(play.state, name):
        return roll_amount(play, amount, f'"{title}"', play.roller_among(actors), floor=None)
    return roll_amount(play, amount, f'"{name}"', None, floor=None, secret=True)


def _shown_title(state: State, name: str) -> str:
    """What the players would be told that it is called, if it changed."""
    return getattr(counted(state, name, 0 if state.story.flags.get(name) else 1), "title", "")
