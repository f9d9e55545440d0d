"""What is the same in the views of all of a table's seats, worked out once."""

from weakref import WeakKeyDictionary

from sixside._game.queries import world_of
from sixside._game.views import Option
from sixside._rules.enemies import Health
from sixside._wording.lines import span
from sixside._wording.sheets import BOON_ABOUT

from . import voting
from .board import Board
from .cards import Note, effect_notes
from .room import Room
from .shapes import Fight, Fighter, Member


class Moment:
    """`backing` gives, for each item of the menu, the names of the seats that back it, by their numbers."""

    def __init__(self, room: Room) -> None:
        self.board, self.revision = room.board, room.revision
        self._plans: dict[str, Option] = {}
        self.backing: dict[str, dict[int, str]] = {}
        for ballot in voting.ballots(room):
            self.backing.setdefault(ballot.deed, {})[ballot.seat] = room.name_of(room.seat(ballot.seat))
        self.waiting_for = [room.name_of(seat) for seat in voting.waiting_for(room)] if self.backing else []
        breakers = voting.tie_breakers(room) if self.backing and not self.board.view.human_gm else []
        self.tie_breaker = room.name_of(breakers[0]) if len(breakers) > 1 else None
        self.spotlight = voting.spotlight(room)
        self.party = [_member(room, name) for name in self.board.sheets]
        self.conditions = _conditions(self.board)
        self.fight = fight_on(self.board, for_gm=False)

    def plan_for(self, room: Room, deed: str) -> Option:
        if deed not in self._plans:
            self._plans[deed] = voting.plan_for(room, deed)
        return self._plans[deed]


_latest: WeakKeyDictionary[Room, Moment] = WeakKeyDictionary()


def moment_of(room: Room) -> Moment:
    if room not in _latest or _latest[room].revision != room.revision:
        _latest[room] = Moment(room)
    return _latest[room]


def _member(room: Room, name: str) -> Member:
    """As any seat but their own sees them."""
    board = room.board
    control = board.view.controls[name]
    return Member(
        board.sheets[name],
        room.seating.owners.get(name),
        False,
        control.bot or room.presence.of(room.holder_of(name)).online,
        control.bot,
        control.real_dice,
        name in room.seating.helping,
        board.story.proposals.get(name),
        name in room.seating.open_purses,
    )


def _conditions(board: Board) -> list[Note]:
    view = board.view
    notes = [Note("Dark", "disadvantage on attacks and on rolls that need sight")] * view.dark
    notes += [Note("Light", f"for {span(view.light_left)}")] * bool(view.light_left)
    return notes + [Note(boon.capitalize(), BOON_ABOUT[boon]) for boon in view.boons]


def fight_on(board: Board, *, for_gm: bool) -> Fight | None:
    view, world = board.view, world_of(board.game)
    if not (fight := view.fight):
        return None
    totals, fighters = world.the_fight().initiative, {}
    for hero in world.allies:
        health, effects = Health.of(hero.hp, hero.max_hp), effect_notes(hero.effects)
        fighters[hero.name] = Fighter(
            hero.name, False, totals.get(hero.name), health, hero.hp, hero.max_hp, None, "", effects
        )
    for foe in fight.foes:
        known = world.who(foe.name) if for_gm else foe
        about = f"{foe.about}{' The rest give up if this one falls.' * foe.leader}".strip()
        effects = effect_notes(foe.effects)
        fighters[foe.name] = Fighter(
            foe.name, True, totals.get(foe.name), foe.health, known.hp, known.max_hp, foe.dl, about, effects
        )
    order = dict.fromkeys([*world.the_fight().order, *fighters])
    for_gold = any(option.price for option in view.options) and (for_gm or board.story.gm.show_choices)
    return Fight(fight.round, fight.turn, [fighters[name] for name in order if name in fighters], for_gold)
