"""What the host's latest requests made, so that one which is sent again makes nothing more."""

import json

from .database import Database

MOST_KEPT = 100
_SETTING = "receipts"


class Receipts:
    """They are kept in the database, since a reply is also lost when the server stops. A key of None has no receipt."""

    def __init__(self, database: Database, kind: str) -> None:
        self._database, self._kind = database, kind

    def _all(self) -> dict[str, list[str]]:
        kept: dict[str, list[str]] = json.loads(self._database.setting(_SETTING) or "{}")
        return kept

    def get(self, key: str | None) -> list[str] | None:
        return None if key is None else self._all().get(f"{self._kind}:{key}")

    def keep(self, key: str | None, *made: str) -> None:
        if key is not None:
            name = f"{self._kind}:{key}"
            latest = [*(each for each in self._all().items() if each[0] != name), (name, list(made))]
            self._database.set(_SETTING, json.dumps(dict(latest[-MOST_KEPT:])))
