"""A user's games, heroes and adventures."""

import re
import secrets
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from sixside._engine.adventure.model import Adventure
from sixside._engine.game.bots import play_out
from sixside._engine.game.events import ControlSet
from sixside._engine.game.game import Game, new_game
from sixside._engine.game.queries import entries_of, first_adventure
from sixside._engine.rules.errors import BadInput, IllegalCommand
from sixside._engine.rules.heroes import Hero, make_hero, ready_made_heroes
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import listing, slug, unknown
from sixside._engine.rules.packs import Pack, book
from sixside._engine.rules.talents import Attribute
from sixside._storage.campaigns import Campaigns
from sixside._storage.database import Database
from sixside._storage.files.paths import home_folder
from sixside._storage.receipts import Receipts
from sixside._storage.records import reading
from sixside._storage.roster import Roster
from sixside._storage.saves import NoSuchGame, Saves
from sixside._text.narrator import Narrator

from .saved_game import SavedGame


def fresh_seed() -> int:
    return secrets.randbits(96)


def _keeps_heroes(game: Game) -> bool:
    """A rehearsal leaves the roster alone, and so does a game that bots began with no person among them."""
    adventure = first_adventure(game)
    rehearsed = adventure.title.endswith(" (rehearsal)") and adventure.scenes[adventure.start].title == "A rehearsal"
    controls = [event.control for event in entries_of(game)[0].events if isinstance(event, ControlSet)]
    return not (rehearsed or (controls and all(control.bot for control in controls)))


class Home:
    """The database is not opened, or made, until something needs it."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home_folder()

    @cached_property
    def database(self) -> Database:
        return Database(self.folder)

    @cached_property
    def saves(self) -> Saves:
        return Saves(self.database)

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.database)

    @cached_property
    def campaigns(self) -> Campaigns:
        return Campaigns(self.database)

    def close(self) -> None:
        """The database is opened again when it is next needed."""
        if "database" in vars(self):
            self.database.close()
        for name in ("database", "saves", "roster", "campaigns"):
            vars(self).pop(name, None)

    def start(
        self,
        adventure: Adventure,
        heroes: Sequence[Hero],
        rules: Rules,
        *,
        seed: int | None = None,
        bots: Collection[str] = (),
        real_dice: Collection[str] = (),
    ) -> SavedGame:
        seed = fresh_seed() if seed is None else seed
        game = play_out(new_game(adventure, heroes, rules, seed=seed, bots=bots, real_dice=real_dice))
        with self.database.transaction():
            saved_game = self.keep(game, keeps_heroes=len(bots) < len(heroes))
            for hero in heroes:
                self.roster.lend(saved_game.id, hero)
        return saved_game

    def keep(self, game: Game, *, keeps_heroes: bool = True) -> SavedGame:
        """Save a game that is new to this home."""
        return SavedGame(self.database, self.saves.create(game, keeps_heroes=keeps_heroes), game)

    def take_in(self, game: Game, name: str) -> SavedGame:
        """Save an imported game, once it is known that its whole story can be told."""
        with reading(name):
            Narrator(game).recap(game)
        with self.database.transaction():
            saved_game = self.keep(game, keeps_heroes=(keeps := _keeps_heroes(game)))
            if keeps:
                saved_game.tie_to_roster()
        return saved_game

    def once(self, request_id: str | None, make: Callable[[], SavedGame]) -> int:
        """The number of the game that this request made before, if it is still here, or else of a new one."""
        receipts = Receipts(self.database, "game")
        for made in map(int, receipts.get(request_id) or ()):
            with suppress(NoSuchGame):
                self.saves.steps(made)
                return made
        saved_game = make()
        receipts.keep(request_id, str(saved_game.id))
        return saved_game.id

    def resume(self, game_id: int) -> SavedGame:
        return SavedGame(self.database, game_id)

    def delete(self, game_id: int) -> None:
        if (campaign := self.campaigns.of_game(game_id)) and campaign.game == game_id:
            raise IllegalCommand(f"That game holds the party of {campaign.name}. Delete the campaign first.")
        self.saves.delete(game_id)

    def party(self, typed: Sequence[str], pack: Pack | None = None) -> list[Hero]:
        """Heroes by name, or in the form `warrior:4,2,1,1`. A second of the same name is numbered."""
        party: list[Hero] = []
        for hero in (self.hero(each, pack) for each in typed):
            names = (hero.name if number == 1 else f"{hero.name} {number}" for number in range(1, len(typed) + 2))
            taken = {slug(other.name) for other in party}
            party.append(replace(hero, name=next(name for name in names if slug(name) not in taken)))
        return party

    def hero(self, typed: str, pack: Pack | None = None) -> Hero:
        """A saved hero hides a ready-made one of the same name. A class stands for its ready-made hero."""
        if saved := self.roster.find(typed):
            return saved
        if ":" in typed:
            return _described(pack or book(), typed)
        for hero in ready_made_heroes(pack):
            if slug(typed) in (slug(hero.name), slug(hero.hero_class)):
                return hero
        known = [hero.name for hero in (*self.roster.all(), *ready_made_heroes(pack))]
        if len(begun := [name for name in known if slug(name).startswith(f"{slug(typed)}-")]) == 1:
            return self.hero(begun[0], pack)
        raise BadInput(unknown("saved or ready-made hero", typed, known))


def _described(pack: Pack, typed: str) -> Hero:
    hero_class, spread, *talent = typed.split(":", 2)
    return make_hero(
        str(pack.class_named(hero_class).name), hero_class, read_spread(pack, spread), "".join(talent), pack
    )


def read_spread(pack: Pack, typed: str) -> list[int]:
    """`4,2,1,1`, `4 2 1 1`, `4/2/1/1`, `4211`, or `INT 4, CHA 2, STR 1, AGI 1`."""
    named = re.findall(r"([^\W\d]+)\W*(\d{1,8})", typed)
    ratings = {pack.attribute_named(name): int(n) for name, n in named} if len(named) == len(Attribute) else {}
    if len(ratings) == len(Attribute):
        return [ratings[attribute] for attribute in Attribute]
    parts = typed.replace(",", " ").replace("/", " ").split()
    parts = list(parts[0]) if len(parts) == 1 and len(parts[0]) == 4 else parts
    if not all(part.removeprefix("-").isdecimal() and len(part) < 9 for part in parts):
        names = listing(map(pack.name_of, Attribute))
        raise BadInput(f"A spread is four numbers, for {names}, such as 4,2,1,1, not '{typed[:40]}'.")
    return [int(part) for part in parts]
