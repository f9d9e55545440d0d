"""Amounts that are a number, or dice such as `2d6+1` which are rolled when the time comes."""

import re
from dataclasses import dataclass
from typing import Any

from pydantic import GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.ranges import tidy_dice, totals_of

Amount = int | str

_DICE = re.compile(r"(?<![a-z])d ?[0-9%]", re.I)


@dataclass(frozen=True)
class OrDice:
    """Marks an `Amount`, and gives its limits. Where `low` is not negative, a roll below it counts as `low`."""

    low: int
    high: int

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        number = core_schema.int_schema(ge=self.low, le=self.high)
        as_it_is = core_schema.plain_serializer_function_ser_schema(lambda amount: amount)
        return core_schema.no_info_wrap_validator_function(self._read, number, serialization=as_it_is)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.low, "maximum": self.high, "dice": True}

    def _read(self, typed: Any, as_number: Any) -> Any:
        if not (isinstance(typed, str) and _DICE.search(typed)):
            return as_number(typed)
        dice = tidy_dice(typed)
        if most(dice) > self.high:
            raise BadInput(f"{dice} can come to {most(dice):,}, and this must be {self.high:,} or less.")
        if (lowest := least(dice) if self.low < 0 else most(dice)) < self.low:
            raise BadInput(f"{dice} can come to {lowest:,}, and this must be {self.low:,} or more.")
        return dice


def totals(amount: Amount) -> tuple[int, ...]:
    """All that it can come to, lowest first."""
    return totals_of(amount) if isinstance(amount, str) else (amount,)


def least(amount: Amount) -> int:
    return totals(amount)[0]


def most(amount: Amount) -> int:
    return totals(amount)[-1]


def middling(amount: Amount) -> int:
    """Halfway between its extremes, rounded up. For a plain sum of dice that is the mean."""
    return -(-(least(amount) + most(amount)) // 2)


def unsigned(amount: Amount) -> tuple[bool, Amount]:
    """Whether it is a loss, and of how much: `-2d6` is a loss of `2d6`."""
    if isinstance(amount, int):
        return amount < 0, abs(amount)
    rest = amount.removeprefix("-")
    loss = rest != amount and totals(rest) == tuple(-total for total in reversed(totals(amount)))
    return loss, rest if loss else amount
