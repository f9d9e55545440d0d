"""The errors that a user can cause. Each message names the cause and what is allowed."""


class SixsideError(ValueError):
    """Something was refused, and nothing has changed."""


class BadInput(SixsideError):
    """Input that cannot be read, or that is past a limit."""


class IllegalCommand(SixsideError):
    """A command that makes sense, but that the rules do not allow now."""


class StaleDecision(SixsideError):
    """A command that answers a decision which has already been made."""


def require_range(what: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise BadInput(f"{what} must be from {low:,} to {high:,}, not {value:,}.")
