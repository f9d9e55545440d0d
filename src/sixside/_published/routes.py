"""The server's routes that a published site has."""

import json
from dataclasses import replace
from typing import Any

from sixside._engine.game.commands.table.party import SetGm
from sixside._engine.game.queries import has_human_gm
from sixside._engine.rules.heroes import hero_warnings, make_hero
from sixside._engine.rules.house import HouseRules, Rules
from sixside._engine.rules.names import look_up
from sixside._session import advice
from sixside._session.cards import sheet_of
from sixside._session.catalogue import USUAL_RULES, AdventureCard, catalogue_of
from sixside._session.hero_making import hero_making
from sixside._session.moves import act
from sixside._session.saved_game import SavedGame
from sixside._session.seat_view import pictures_seen, seat_view
from sixside._session.sequel import sequel_in
from sixside._session.session import Session
from sixside._session.sessions import Sessions, Setup
from sixside._session.wire import Order
from sixside._storage.exports import export_game, export_hero, import_game, import_hero
from sixside._storage.files.disk import as_text
from sixside._storage.records import read_as
from sixside._storage.saves import NoSuchGame
from sixside._storage.seatings import HOST
from sixside._storage.shelves import Shelf
from sixside._text.journal import journal

_NAME = "That file"
_NOT_HERE = "A published adventure cannot do that. The installed Sixside can."
Query = dict[str, str]


class Routes:
    def __init__(self, sessions: Sessions, shelf: Shelf) -> None:
        self._sessions, self._home, self._shelf = sessions, sessions.home, shelf

    def _at(self, game: str) -> Session:
        session = self._sessions.open(int(game))
        session.presence.saw(HOST)
        return session

    def answer(self, method: str, path: list[str], query: Query, body: bytes) -> object:
        """Bytes or text to send as they are, or else something to send as JSON."""
        home = self._home
        match method, *path:
            case "GET", "catalogue":
                cards = [AdventureCard(**card) for card in self._shelf.cards]
                playable = {name: Rules(table) for name, table in USUAL_RULES.items()}
                return catalogue_of(home, cards, self._shelf.packs, playable, [])
            case "GET", "sequel":
                return sequel_in(home, [card["id"] for card in self._shelf.cards])
            case "GET", "roster":
                return list(map(sheet_of, home.roster.all()))
            case "GET", "roster", name:
                home.roster.require(name)
                return export_hero(home.hero(name))
            case "POST", "roster":
                if home.roster.find((hero := import_hero(as_text(body, _NAME), _NAME)).name) != hero:
                    home.roster.add(hero)
                return sheet_of(hero)
            case "DELETE", "roster", name:
                home.roster.delete(name)
                return None
            case "GET", "games":
                return home.saves.all()
            case "POST", "games":
                setup = read_as(Setup, json.loads(body))
                return {"game": home.once(setup.request_id, lambda: self._begin(setup))}
            case "POST", "imports":
                return {"game": home.once(query.get("request_id"), lambda: self._take_in(body))}
            case "DELETE", "games", game:
                self._sessions.delete(int(game))
                return None
            case _, "games", game, *rest:
                return self._at_the_table(self._at(game), [method, *rest], query, body)
        raise NoSuchGame(_NOT_HERE)

    def _at_the_table(self, session: Session, request: list[str], query: Query, body: bytes) -> object:
        given: dict[str, Any] = json.loads(body or "{}")
        match request:
            case "GET", "view":
                return seat_view(session, HOST, int(query.get("after", 0)), query.get("edition"))
            case "POST", "commands":
                order = Order.model_validate(given)
                act(session, HOST, order.wish(), order.decision, order.request_id, order.following())
                return None
            case "POST", "ideas":
                return advice.weigh_idea(session, HOST, given["hero"], given["text"])
            case "GET", "hero-making":
                return hero_making(session.game.rules.pack)
            case "POST", "hero-making":
                hero = make_hero(
                    "Nobody", given["hero_class"], given["spread"], given["talent"], session.game.rules.pack
                )
                return hero_warnings(hero, alone=given["alone"])
            case "GET", "journal":
                return journal(session.game)
            case "GET", "export":
                return export_game(session.game)
            case "GET", "pictures", name:
                for picture in (each for each in pictures_seen(session, HOST) if each.name == name):
                    return picture.jpeg
        raise NoSuchGame(_NOT_HERE)

    def _begin(self, setup: Setup) -> SavedGame:
        rules = Rules(look_up("set of rules", setup.rules, USUAL_RULES), HouseRules().set(setup.house))
        return self._sessions.set_up(
            self._shelf.adventure(setup.adventure or ""), rules, replace(setup, human_gm=False)
        )

    def _take_in(self, content: bytes) -> SavedGame:
        """There is no GM's screen here, so the computer takes over from a human GM."""
        game = import_game(as_text(content, _NAME), _NAME)
        with self._home.database.transaction():
            saved_game = self._home.take_in(game, _NAME)
            if has_human_gm(game) and not game.ending:
                saved_game.submit(SetGm(human=False))
        return saved_game
