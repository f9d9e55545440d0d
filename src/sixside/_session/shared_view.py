"""What is the same in the views of all of a table's seats, worked out once."""

from weakref import WeakKeyDictionary

from sixside._engine.game.queries import world_of
from sixside._engine.game.views import FoeView, Option
from sixside._engine.rules.enemies import Health
from sixside._engine.rules.plans import Intent
from sixside._text.lines import span
from sixside._text.plans import cost_in_short, friend_about, idleness, shown
from sixside._text.sheets import BOON_ABOUT

from . import voting
from .board import Board
from .cards import Note, effect_notes
from .session import Session
from .view_types import Fight, Fighter, Member, PlanCard


class SharedView:
    """`backing` gives, for each button, the names of the seats that back it, by their numbers."""

    def __init__(self, session: Session) -> None:
        self.board, self.revision = session.board, session.revision
        self._plans: dict[str, Option] = {}
        self.backing: dict[str, dict[int, str]] = {}
        for ballot in voting.ballots(session):
            self.backing.setdefault(ballot.deed, {})[ballot.seat] = session.name_of(session.seat(ballot.seat))
        self.waiting_for = [session.name_of(seat) for seat in voting.waiting_for(session)] if self.backing else []
        breakers = voting.tie_breakers(session) if self.backing and not self.board.view.human_gm else []
        self.tie_breaker = session.name_of(breakers[0]) if len(breakers) > 1 else None
        self.spotlight = voting.spotlight(session)
        self.party = [_member(session, name) for name in self.board.sheets]
        self.conditions = _conditions(self.board)
        self.fight = fight_on(self.board, for_gm=False)

    def plan_for(self, session: Session, button: str) -> Option:
        if button not in self._plans:
            self._plans[button] = voting.plan_for(session, button)
        return self._plans[button]


_latest: WeakKeyDictionary[Session, SharedView] = WeakKeyDictionary()


def shared_view(session: Session) -> SharedView:
    if session not in _latest or _latest[session].revision != session.revision:
        _latest[session] = SharedView(session)
    return _latest[session]


def _member(session: Session, name: str) -> Member:
    """As any seat but their own sees them."""
    board = session.board
    control = board.view.controls[name]
    return Member(
        board.sheets[name],
        session.seating.owners.get(name),
        False,
        control.bot or session.presence.of(session.holder_of(name)).online,
        control.bot,
        control.real_dice,
        name in session.seating.helping,
        board.story.proposals.get(name),
        name in session.seating.open_purses,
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
    totals, pack, fighters = world.the_fight().initiative, view.rules.pack, {}
    for hero in world.allies:
        health, effects = Health.of(hero.hp, hero.max_hp), effect_notes(pack, hero.effects)
        fighters[hero.name] = Fighter(
            hero.name, False, totals.get(hero.name), health, hero.hp, hero.max_hp, None, "", effects
        )
    emblems = {foe.name: foe.enemy.emblem for foe in world.standing_foes}
    for foe in fight.foes:
        known = world.who(foe.name) if for_gm else foe
        about = f"{foe.about}{' The rest give up if this one falls.' * foe.leader}".strip()
        effects = effect_notes(pack, foe.effects)
        fighters[foe.name] = Fighter(
            foe.name,
            True,
            totals.get(foe.name),
            foe.health,
            known.hp,
            known.max_hp,
            foe.dl,
            about,
            effects,
            plans=tuple(_plan_card(foe, intent) for intent in foe.plans),
            idle=idleness(foe) if fight.planned and fight.round and not foe.plans else "",
            guard=foe.guard,
            boss=foe.boss,
            emblem=emblems[foe.name],
        )
    order = dict.fromkeys([*world.the_fight().order, *fighters])
    for_gold = any(option.price for option in view.options) and (for_gm or board.story.gm.show_choices)
    friends = [Note(friend.name, friend_about(pack, friend, fight.round)) for friend in fight.friends]
    return Fight(fight.round, fight.turn, [fighters[name] for name in order if name in fighters], for_gold, friends)


def _plan_card(foe: FoeView, intent: Intent) -> PlanCard:
    plan = intent.plan
    return PlanCard(
        "stake" if plan.fills else "guard" if plan.guard else "strike" if plan.is_strike else "trick",
        shown(plan, intent.target, foe.name),
        cost_in_short(plan, foe.damage),
        intent.target or None,
        intent.breaks,
    )
