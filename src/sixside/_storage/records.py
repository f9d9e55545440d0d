"""Games and heroes as JSON data. An event or command is stored under its class's name, which must never change."""

import dataclasses
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from sixside._engine.adventure.builder import build_adventure
from sixside._engine.adventure.model import Adventure
from sixside._engine.game.commands.table.party import check_party
from sixside._engine.game.game import Game, restore
from sixside._engine.game.kinds import COMMANDS, EVENTS
from sixside._engine.game.log import Entry
from sixside._engine.game.queries import seed_of, story_of
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import Hero, check_hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import clean_line

T = TypeVar("T")
Record = dict[str, Any]

FORMAT = 1
_NONSENSE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    RuntimeError,
    AssertionError,
    StopIteration,
)


class Damaged(BadInput):
    """Stored data that cannot be read back."""


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Data from outside can be wrong in any way, so any failure to make sense of it is one error."""
    try:
        yield
    except Damaged:
        raise
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))[:60]
        raise Damaged(f"{what} is damaged, and was left as it is. Its '{field}' is missing or wrong.") from error
    except BadInput as error:
        raise Damaged(f"{what} is damaged, and was left as it is. {error}") from error
    except _NONSENSE as error:
        raise Damaged(f"{what} is damaged: part of it is missing or makes no sense. It was left as it is.") from error


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def plain(value: object, *, whole: bool = False) -> Record:
    """Fields at their defaults are left out, unless `whole` is set."""
    record: Record = _adapter(type(value)).dump_python(value, mode="json", exclude_defaults=not whole)
    return record


def _tagged(value: object) -> Record:
    return {"type": type(value).__name__, **plain(value)}


def _untagged(record: Record, kinds: Mapping[str, type]) -> Any:
    return _adapter(kinds[record["type"]]).validate_python(record)


def entry_record(entry: Entry) -> Record:
    command = _tagged(entry.command) if entry.command else None
    return {
        "command": command,
        "topic": entry.topic,
        "follows": entry.follows,
        "events": list(map(_tagged, entry.events)),
    }


def read_entry(number: int, record: Record) -> Entry:
    command = _untagged(record["command"], COMMANDS) if record["command"] else None
    events = tuple(_untagged(event, EVENTS) for event in record["events"])
    return Entry(number, command, events, str(record["topic"]), bool(record["follows"]))


def setup_record(game: Game) -> Record:
    """All that a game starts from. The seed is text because JSON readers round large numbers."""
    adventure = game.adventure.model_dump(mode="json", exclude_defaults=True)
    return {"seed": str(seed_of(game)), "rules": plain(game.rules), "adventure": adventure}


@lru_cache(maxsize=8)
def _adventure_from(text: str) -> Adventure:
    """A club's tables play the same few."""
    return build_adventure(json.loads(text))


def read_game(setup: Record, entries: list[Record]) -> Game:
    rules = read_as(Rules, setup["rules"])
    rules.require_playable()
    log = [read_entry(number, record) for number, record in enumerate(entries)]
    game = restore(_adventure_from(json.dumps(setup["adventure"])), rules, int(setup["seed"]), log)
    if game.heroes or story_of(game).begun:
        check_party(game.heroes)
    game.view()
    return game


def read_as(kind: type[T], record: Record) -> T:
    value: T = _adapter(kind).validate_python(record)
    return value


def read_hero(record: Record) -> Hero:
    hero = read_as(Hero, record)
    hero = dataclasses.replace(hero, name=clean_line("A name", hero.name))
    check_hero(hero)
    return hero
