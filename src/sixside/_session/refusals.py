"""How each kind of refusal is answered: an HTTP status, and a word for programs."""

from sixside._engine.rules.errors import IllegalCommand, SixsideError, StaleDecision
from sixside._storage.database import StoreError
from sixside._storage.records import Damaged
from sixside._storage.saves import NoSuchGame

from .requests import Forbidden

# The first that fits counts.
REFUSALS: dict[type[Exception], tuple[int, str]] = {
    Forbidden: (403, "forbidden"),
    NoSuchGame: (404, "not_found"),
    StaleDecision: (409, "stale"),
    IllegalCommand: (409, "illegal"),
    Damaged: (409, "damaged"),
    StoreError: (503, "not_saved"),
    SixsideError: (422, "bad_input"),
}
