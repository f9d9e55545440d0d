"""What a new table can be made from."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from sixside._engine.adventure.art import Mood
from sixside._engine.adventure.model import Adventure
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import Hero, ready_made_heroes, why_unfit
from sixside._engine.rules.house import PRESETS, HouseRules, Rules
from sixside._engine.rules.packs import Pack
from sixside._engine.rules.tables import ACTION_RESULT_TABLE
from sixside._storage.files.content import adventure_files, load_adventure, packs_for
from sixside._storage.files.folders import name_clashes
from sixside._storage.files.packs import sound_packs
from sixside._storage.files.rule_files import load_table, table_files
from sixside._text.house import HOUSE_RULES, HouseRule

from .cards import Sheet, sheet_of
from .home import Home

USUAL_RULES = {"d6": None, "2d6": ACTION_RESULT_TABLE}


@dataclass(frozen=True)
class AdventureCard:
    """`packs` are those that it can be played with. The first is its own."""

    id: str
    title: str
    about: str
    level: int
    packs: list[str]
    mood: Mood | None = None
    author: str | None = None


@dataclass(frozen=True)
class PackCard:
    """`roster` names the saved heroes who can play under it."""

    id: str
    title: str
    about: str
    ready_made: list[Sheet]
    roster: list[str]


@dataclass(frozen=True)
class Catalogue:
    """`rules` lists the house rules that apply under each set of rules. `mistakes` are in the host's own files."""

    adventures: list[AdventureCard]
    rules: dict[str, list[str]]
    house_rules: dict[str, HouseRule]
    presets: dict[str, dict[str, str]]
    ready_made: list[Sheet]
    mistakes: list[str]
    packs: list[PackCard]


def adventure_card(name: str, adventure: Adventure, packs: list[str]) -> AdventureCard:
    return AdventureCard(
        name, adventure.title, adventure.about, adventure.level, packs, adventure.mood, adventure.author
    )


def catalogue_in(home: Home) -> Catalogue:
    """Of all the files that come with Sixside or are in this home."""
    folder, adventures, mistakes = home.folder, [], list[str]()
    packs = {name: pack for name, _, pack in sound_packs(folder, mistakes)}
    for name, path in (files := adventure_files(folder)).items():
        try:
            adventure = load_adventure(path, folder)
            adventures.append(adventure_card(name, adventure, packs_for(adventure, packs)))
        except BadInput as error:
            mistakes.append(str(error))
    mistakes += name_clashes(files) + name_clashes(table_files(folder))
    playable = {name: Rules(table) for name, table in USUAL_RULES.items()}
    for name, path in table_files(folder).items():
        with suppress(BadInput):
            (rules := Rules(load_table(path))).require_playable()
            playable[name] = rules
    return catalogue_of(home, adventures, packs, playable, mistakes)


def catalogue_of(
    home: Home,
    adventures: list[AdventureCard],
    packs: Mapping[str, Pack],
    playable: Mapping[str, Rules],
    mistakes: list[str],
) -> Catalogue:
    applying = {
        name: [rule for rule in vars(HouseRules()) if rule not in each._idle] for name, each in playable.items()
    }
    presets, saved = {name: house.changed() for name, house in PRESETS.items()}, home.roster.all()
    cards = [_pack_card(name, pack, saved) for name, pack in packs.items()]
    return Catalogue(adventures, applying, HOUSE_RULES, presets, cards[0].ready_made, mistakes, cards)


def _pack_card(name: str, pack: Pack, saved: list[Hero]) -> PackCard:
    fit = [hero.name for hero in saved if not why_unfit(hero, pack)]
    return PackCard(name, pack.title, pack.about, list(map(sheet_of, ready_made_heroes(pack))), fit)
