"""One saved game in play. A command is committed, with the bots' replies, before anyone hears of it."""

from dataclasses import replace

from sixside._engine.game import prompts
from sixside._engine.game.bots import play_out
from sixside._engine.game.commands.base import Command
from sixside._engine.game.commands.table.party import Join
from sixside._engine.game.game import Game, submit
from sixside._engine.game.queries import departed_from, entries_of
from sixside._engine.rules.errors import StaleDecision
from sixside._engine.rules.events import HeroJoined
from sixside._engine.rules.heroes import Hero
from sixside._storage.database import Database
from sixside._storage.files.solo_prompts import solo_prompts
from sixside._storage.roster import Roster
from sixside._storage.saves import Saves
from sixside._text.narrator import Narrator

prompts.read_prompts = solo_prompts


class SavedGame:
    """Whoever shows the story keeps `narrator` up to date."""

    def __init__(self, database: Database, game_id: int, game: Game | None = None) -> None:
        """With no `game`, it is opened from the save."""
        self.id, self._database, self._saves, self._roster = game_id, database, Saves(database), Roster(database)
        self.game = game or self._saves.load(game_id)
        self.narrator = Narrator(self.game)

    def refresh(self) -> None:
        """Take in whatever another window has done to this game."""
        if self._saves.steps(self.id) != len(entries_of(self.game)):
            self.game = self._saves.load(self.id)

    def submit(self, command: Command, decision: str | None = None, *, follows: bool = False) -> None:
        """A caller that is inside a transaction has judged the command itself, against the game that it could see.

        A command that `follows` is undone with the move before it.
        """
        judged = self.game if self._database.in_transaction and decision is None else None
        with self._database.transaction():
            self.refresh()
            if judged is not None and judged is not self.game:
                raise StaleDecision("The game has moved on in another window, so that was not done.")
            game = play_out(submit(self.game, command, decision, follows=follows))
            self._saves.extend(self.id, game)
            if isinstance(command, Join):
                self._roster.lend(self.id, command.sheet)
            self._update_roster(self.game, game)
        self.game = game

    def saved_as(self) -> dict[str, str]:
        """The roster's name for each hero that it has from this game."""
        dead = _dead_in(self.game)
        return {hero: name for hero, name in self._roster.names_given(self.id).items() if hero not in dead}

    def tie_to_roster(self) -> None:
        """For a game from a file: it stands to the roster as it would if it had been played here."""
        for joined, hero in zip(_as_they_joined(self.game), _to_keep(self.game), strict=True):
            if not self._roster.share_loan(self.id, hero) and self.game.ending:
                self._roster.lend(self.id, joined)
                self._roster.give_back(self.id, hero)

    def _update_roster(self, before: Game, after: Game) -> None:
        if (turned := _dead_in(before) ^ _dead_in(after)) and self._saves.keeps_heroes(self.id):
            for name in turned & self._roster.names_given(self.id).keys():
                # Giving back finds the sheet that was lent, and never one that another game has added to since.
                saved_as = self._roster.give_back(self.id, _first_sheets(after)[name])
                if name in _dead_in(after):
                    self._roster.delete(saved_as)
        if (before.ending or after.ending) and self._saves.keeps_heroes(self.id):
            were = _to_keep(before) if before.ending else []
            for hero in _to_keep(after):
                if hero not in were:
                    self._roster.give_back(self.id, hero)


def _dead_in(game: Game) -> set[str]:
    return {gone.hero.name for gone in departed_from(game) if gone.dead}


def _living(game: Game) -> list[Hero]:
    retired = (replace(gone.hero, hp=gone.hero.max_hp) for gone in departed_from(game) if not gone.dead)
    return [*game.heroes, *retired]


def _first_sheets(game: Game) -> dict[str, Hero]:
    return {event.hero.name: event.hero for event in game.events if isinstance(event, HeroJoined)}


def _as_they_joined(game: Game) -> list[Hero]:
    joined = _first_sheets(game)
    return [joined[hero.name] for hero in _living(game)]


def _to_keep(game: Game) -> list[Hero]:
    """Heroes keep what an adventure gave them once it has ended. If the ending is undone, so is that."""
    if not game.ending:
        return _as_they_joined(game)
    return list(map(packed_up, _living(game)))


def packed_up(hero: Hero) -> Hero:
    """As they go from one adventure to the next."""
    return replace(hero, effects=(), items=tuple(item for item in hero.items if not item.quest))
