"""A published site's adventures, as JSON. They are read when it is published, so a browser needs no YAML."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sixside._engine.adventure.builder import build_adventure
from sixside._engine.adventure.model import Adventure, pack_of
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import look_up
from sixside._engine.rules.packs import BOOK, Pack, book

from .files.pack_builder import pack_data, saved_pack
from .records import Record

_INDEX = "index.json"


def shelf_files(adventures: Mapping[str, Adventure]) -> Iterator[tuple[str, str]]:
    packs, listed = {BOOK: book()}, []
    for number, (name, adventure) in enumerate(adventures.items()):
        if packs.setdefault((pack := pack_of(adventure)).id, pack) != pack:
            raise BadInput(f"These adventures need two different packs that are both called '{pack.id}'. Rename one.")
        card = adventure.model_dump(mode="json", include={"title", "about", "level", "mood", "author"})
        listed.append({"id": name, "packs": [pack.id], **card})
        yield f"{number}.json", adventure.model_dump_json(exclude_defaults=True)
    yield _INDEX, json.dumps({"adventures": listed, "packs": {name: pack_data(it) for name, it in packs.items()}})


@dataclass(frozen=True)
class Shelf:
    folder: Path

    @cached_property
    def _index(self) -> Record:
        index: Record = json.loads((self.folder / _INDEX).read_bytes())
        return index

    @property
    def cards(self) -> list[Record]:
        """In the order that they are to be played."""
        return list(self._index["adventures"])

    @cached_property
    def packs(self) -> dict[str, Pack]:
        return {name: saved_pack(data) for name, data in self._index["packs"].items()}

    def adventure(self, name: str) -> Adventure:
        number = look_up("adventure", name, {card["id"]: number for number, card in enumerate(self.cards)})
        data = json.loads((self.folder / f"{number}.json").read_bytes())
        return build_adventure(data, self.packs[self.cards[number]["packs"][0]], saved=True)
