"""A game or a hero as one JSON file."""

import json
import re
from dataclasses import replace

from pydantic_core import from_json

from sixside._engine.adventure.entries import tidy_entry
from sixside._engine.game.events import PictureShown
from sixside._engine.game.game import Game
from sixside._engine.game.hero_events import PortraitSet
from sixside._engine.game.mend_events import AdventureMended
from sixside._engine.game.queries import entries_of
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.pictures import Picture

from .records import FORMAT, Damaged, Record, entry_record, hero_record, read_game, read_hero, reading, setup_record

MAX_GAME_BYTES, MAX_STORY_BYTES = 200_000_000, 20_000_000
# What play can add to a game, so that its export stays within those.
MAX_ADDED_PICTURE_BYTES, MAX_MEND_BYTES = 130_000_000, 8_000_000
MAX_HERO_BYTES = 500_000
_A_PICTURE = re.compile(r'"/9j/[A-Za-z0-9+/=]*+"')


def export_game(game: Game) -> str:
    """A whole game, secrets and all, as JSON text."""
    entries = [entry_record(entry) for entry in entries_of(game)]
    return json.dumps({"sixside": "game", "format": FORMAT, **setup_record(game), "entries": entries}) + "\n"


def added_picture_bytes(game: Game) -> int:
    pictures: list[Picture | None] = []
    for event in (event for entry in entries_of(game) for event in entry.events):
        if isinstance(event, PictureShown | PortraitSet):
            pictures.append(event.picture)
        elif isinstance(event, AdventureMended):
            pictures += event.adventure.gallery.values()
    return sum(len(each.data) for each in pictures if each)


def mend_bytes(game: Game) -> int:
    """The size of every adventure that has been brought in, without its pictures."""
    mends = (event for entry in entries_of(game) for event in entry.events if isinstance(event, AdventureMended))
    texts = (each.adventure.model_dump(mode="json", exclude_defaults=True, exclude={"gallery"}) for each in mends)
    return sum(len(json.dumps(text)) for text in texts)


def export_hero(hero: Hero) -> str:
    return json.dumps({"sixside": "hero", "format": FORMAT, "hero": hero_record(hero)}, indent=2) + "\n"


def import_game(text: str, name: str = "This text") -> Game:
    """The game that `export_game` wrote. `name` is for messages."""
    # Pictures are quick to read. It is the rest that takes time and memory.
    if len(text) - sum(found.end() - found.start() for found in _A_PICTURE.finditer(text)) > MAX_STORY_BYTES:
        raise BadInput(f"{name} is too large: the limit is {MAX_STORY_BYTES:,} bytes, besides its pictures.")
    record = unwrap(text, name, "game")
    with reading(name):
        return read_game(record, record["entries"])


def import_hero(text: str, name: str) -> Hero:
    record = unwrap(text, name, "hero")
    with reading(name):
        hero = read_hero(record["hero"])
        if unknown := record["hero"].keys() - vars(hero).keys():
            raise BadInput(f"A hero has no '{min(unknown)[:40]}'.")
        return replace(hero, effects=(), items=tuple(map(tidy_entry, hero.items)))


_KINDS = {kind: f"a {kind}" for kind in ("game", "hero", "campaign", "backup")}
_KINDS["adventure"] = 'an adventure, which goes in by "Open an adventure" or the import command'


def unwrap(text: str, name: str, kind: str) -> Record:
    try:
        # Unlike json.loads, this refuses deep nesting, NaN and half of a character.
        record = from_json(text.encode(errors="surrogatepass"), allow_inf_nan=False)
    except ValueError as error:
        raise Damaged(f"{name} is damaged, or is not a Sixside {kind}. As JSON, it gives: {error}.") from None
    found = record.get("sixside") if isinstance(record, dict) else None
    if found != kind:
        other = f" It holds {_KINDS[found]}." if isinstance(found, str) and found in _KINDS else ""
        raise BadInput(f"{name} is not a Sixside {kind}.{other}")
    version = record.get("format")
    if type(version) is not int or version < 1:
        raise Damaged(f"{name} is damaged: its 'format' must be a whole number, such as {FORMAT}.")
    if version > FORMAT:
        raise BadInput(f"{name} is in format {version}, and this Sixside reads up to {FORMAT}. Update Sixside.")
    return dict(record)
