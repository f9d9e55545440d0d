"""The errors that a user can cause. Each message names the cause and what is allowed."""

from collections.abc import Iterable

# The keys that lead to what is wrong in an entry, and the message.
Fault = tuple[tuple[str | int, ...], str]


class SixsideError(ValueError):
    """Something was refused, and nothing has changed."""


class BadInput(SixsideError):
    """Input that cannot be read, or that is past a limit."""


class IllegalCommand(SixsideError):
    """A command that makes sense, but that the rules do not allow now."""


class StaleDecision(SixsideError):
    """A command that answers a decision which has already been made."""


class Faults(BadInput):
    """All that is wrong with one entry of a file."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        return self.faults[0][1]


def refuse(faults: Iterable[Fault]) -> None:
    if found := list(faults):
        raise Faults(found)


def require_range(what: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise BadInput(f"{what} must be from {low:,} to {high:,}, not {value:,}.")
