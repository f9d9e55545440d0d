"""Games and heroes as JSON data. An event or command is stored under its class's name, which must never change."""

import dataclasses
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from sixside._engine.adventure.builder import build_adventure
from sixside._engine.adventure.model import Adventure
from sixside._engine.game.commands.table.party import check_party
from sixside._engine.game.game import Game, restore
from sixside._engine.game.kinds import COMMANDS, EVENTS
from sixside._engine.game.log import Entry
from sixside._engine.game.mend_events import AdventureMended
from sixside._engine.game.queries import first_adventure, seed_of, story_of
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.events import HeroJoined
from sixside._engine.rules.heroes import Hero, check_hero, of_pack
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import clean_line
from sixside._engine.rules.packs import Pack, book

from .files.pack_builder import pack_data, saved_pack

T = TypeVar("T")
Record = dict[str, Any]

FORMAT = 1
# The book as it was before saves held their packs. Those saves play by it, so it is never edited.
_FIRST_BOOK = Path(__file__).with_name("first_book.json")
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


def _with_adventure(event: Record, pack: Pack) -> Record:
    """A mend's adventure is checked as the set-up's is, which takes the pack."""
    if event["type"] != AdventureMended.__name__:
        return event
    return event | {"adventure": _adventure_from(json.dumps(event["adventure"]), pack)}


def read_entry(number: int, record: Record, pack: Pack) -> Entry:
    command = _untagged(record["command"], COMMANDS) if record["command"] else None
    events = tuple(_untagged(_with_adventure(event, pack), EVENTS) for event in record["events"])
    events = tuple(HeroJoined(of_pack(e.hero, pack)) if isinstance(e, HeroJoined) else e for e in events)
    return Entry(number, command, events, str(record["topic"]), bool(record["follows"]))


def setup_record(game: Game) -> Record:
    """All that a game starts from. The seed is text because JSON readers round large numbers."""
    adventure = first_adventure(game).model_dump(mode="json", exclude_defaults=True)
    pack = pack_data(game.rules.pack)
    return {"seed": str(seed_of(game)), "rules": plain(game.rules), "pack": pack, "adventure": adventure}


@lru_cache(maxsize=8)
def _adventure_from(text: str, pack: Pack) -> Adventure:
    """A club's tables play the same few."""
    return build_adventure(json.loads(text), pack, saved=True)


@lru_cache(maxsize=16)
def _pack_from(text: str) -> Pack:
    return saved_pack(json.loads(text))


def read_game(setup: Record, entries: list[Record]) -> Game:
    pack = _pack_from(json.dumps(setup["pack"]) if "pack" in setup else _FIRST_BOOK.read_text(encoding="utf-8"))
    rules = dataclasses.replace(read_as(Rules, setup["rules"]), pack=pack)
    rules.require_playable()
    log = [read_entry(number, record, pack) for number, record in enumerate(entries)]
    game = restore(_adventure_from(json.dumps(setup["adventure"]), pack), rules, int(setup["seed"]), log)
    if game.heroes or story_of(game).begun:
        check_party(game.heroes)
    game.view()
    return game


def read_as(kind: type[T], record: Record) -> T:
    value: T = _adapter(kind).validate_python(record)
    return value


def hero_record(hero: Hero) -> Record:
    """A hero of any pack but the book takes along their class, and those whose spells they carry."""
    if hero.pack == book():
        return plain(hero)
    carried = {item.spell for item in hero.items}
    classes = [name for name, kind in hero.pack.classes.items() if not carried.isdisjoint(kind.talents)]
    return plain(hero) | {"pack": pack_data(hero.pack.cut_down(hero.hero_class, *classes))}


def read_hero(record: Record) -> Hero:
    pack = _pack_from(json.dumps(record["pack"])) if "pack" in record else book()
    hero = of_pack(read_as(Hero, {key: value for key, value in record.items() if key != "pack"}), pack)
    hero = dataclasses.replace(hero, name=clean_line("A name", hero.name))
    check_hero(hero)
    return hero
