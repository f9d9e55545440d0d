"""One seat's view. It is built from what that seat may know, never by removing secrets from something."""

from msgspec.structs import replace

from sixside._engine.game.automatic_gm import awaits_gm, next_part
from sixside._engine.game.commands.base import actor_of
from sixside._engine.game.queries import gm_state, times_rewritten, undone_numbers
from sixside._engine.rules.names import listing, slug
from sixside._engine.rules.pictures import Picture
from sixside._storage.seatings import HOST, Seat
from sixside._text.lines import Kind, Line
from sixside._text.menus import dice_wanted, target_of

from . import voting
from .board import Board
from .cards import Note, picture_card, power_notes, sheet_of, wording_of
from .decisions import decision_for
from .gm_view import gm_view
from .rights import Rights, SeatSay, may_undo
from .seats import free_heroes, picks
from .session import Session
from .shared_view import SharedView, fight_on, shared_view
from .storyline import Audience
from .view_types import (
    ButtonCard,
    Claim,
    DiceWanted,
    Hosting,
    Level,
    NewcomerCard,
    Poll,
    SeatCard,
    SeatView,
    Story,
    Told,
    Way,
)

RECENT_LINES = 300


def seat_view(session: Session, seat: Seat, after: int | None = None, edition: str | None = None) -> SeatView:
    """The story is given from line `after`, if the seat has that `edition` of it, and otherwise its recent part."""
    shared, rights = shared_view(session), Rights(session, seat)
    view, story, mine, is_gm = shared.board.view, shared.board.story, rights.heroes, rights.is_gm
    buttons = [button for key in shared.board.buttons if (button := _button(session, rights, shared, key))]
    request, dice = view.request, None
    if request:
        yours = rights.acts_for(request.hero)
        dice = DiceWanted(request.hero, request.count, yours, *dice_wanted(view.rules, request))
    able = [hero.name for hero in view.heroes if hero.hp and view.begun and not view.ending]
    shown = story.gm.show_choices or not view.human_gm or is_gm
    prompt, your_move = _prompt(session, rights, buttons, shared)
    undo = _undo(session, seat) if may_undo(session, seat) else None
    return SeatView(
        game=session.id,
        code=session.seating.code,
        title=view.title,
        rules=session.board.rules_text,
        wording=wording_of(view.rules.pack),
        phase="ended" if view.ending else "playing" if view.begun else "gathering",
        human_gm=view.human_gm,
        you=_seat_card(session, seat),
        decision=decision_for(session, seat),
        scene=view.scene,
        conditions=shared.conditions,
        clocks=view.clocks,
        gold=view.gold,
        purse=rights.purse,
        party=[replace(member, yours=True) if member.sheet.name in mine else member for member in shared.party],
        picks=[] if seat.watcher else [sheet_of(hero) for hero in picks(session)],
        free_heroes=[] if seat.watcher else free_heroes(session, seat),
        asked_for=session.seating.claims.get(seat.number),
        fight=fight_on(shared.board, for_gm=True) if is_gm else shared.fight,
        puzzle=view.puzzle,
        prompt=prompt,
        your_move=your_move,
        deeds=buttons,
        locked=[Note(label, reason) for label, reason in view.locked if shown],
        ideas=[name for name in (able if view.human_gm else view.aims) if name in mine and not is_gm],
        poll=_poll(session, seat, shared),
        spotlight=shared.spotlight,
        dice=dice,
        levels=[_level(session, name) for name in view.levels if name in mine],
        can_undo=undo is not None,
        undo=undo,
        ending=view.ending,
        story=_story(session, seat, after, edition),
        host=_hosting(session) if seat == HOST else None,
        gm=gm_view(gm_state(session.game)) if is_gm else None,
        campaign=session.campaign,
        mood=session.game.adventure.mood,
        author=session.game.adventure.author,
    )


def _seat_card(session: Session, seat: Seat) -> SeatCard:
    return SeatCard(
        seat.number, session.name_of(seat), session.presence.of(seat).online, seat.watcher, session.heroes_of(seat)
    )


def _hosting(session: Session) -> Hosting:
    offered = tuple(hero.name for hero in map(session.home.roster.find, session.seating.offered) if hero)
    saved_as = session.saved_game.saved_as() if session.game.ending else {}
    asking = (
        (session.seat(number), hero) for number, hero in session.seating.claims.items() if hero in session.board.sheets
    )
    claims = [Claim(seat.number, session.name_of(seat), hero) for seat, hero in asking]
    seats = [_seat_card(session, seat) for seat in session.seats]
    seating, waiting = session.seating, session.newcomers.waiting if session.seating.approval else {}
    newcomers = tuple(NewcomerCard(key, each.name, each.watcher, each.remote) for key, each in waiting.items())
    edition = times_rewritten(session.game)
    return Hosting(seats, offered, saved_as, seating.consent, claims, edition, seating.approval, newcomers)


def _undo(session: Session, seat: Seat) -> str:
    move = session.saved_game.narrator.last_move(session.game)
    return move.text if move and (move.kind is not Kind.SECRET or session.is_gm(seat)) else "a ruling"


def _button(session: Session, rights: Rights, shared: SharedView, key: str) -> ButtonCard | None:
    if (say := rights.say_in(key)) is SeatSay.NONE:
        return None
    board, backing = shared.board, shared.backing.get(key, {})
    button, own = board.buttons[key], [] if say is SeatSay.WATCHES else rights.own_ways(key)
    plan = board.options[own[0]] if say is SeatSay.ACTS and not backing else shared.plan_for(session, key)
    helper = getattr(plan.command, "helper", None)
    able = [name for name in (*plan.helpers, helper) if name in rights.heroes] if plan.attempt else []
    return ButtonCard(
        key,
        button.section,
        button.label,
        button.about,
        say,
        [_way(board, rights, option_key) for option_key in own],
        actor_of(plan.command),
        helper,
        board.chance(plan),
        able,
        board.chance(plan if helper else board.helped(plan, able[0])) if able else None,
        list(backing.values()),
        rights.seat.number in backing,
    )


def _way(board: Board, rights: Rights, key: str) -> Way:
    way = board.options[key]
    helpers = rights.willing_helpers(way) if way.helpers and way.helped_chance != way.chance else []
    helped = board.chance(board.helped(way, way.helpers[0])) if helpers else None
    return Way(key, actor_of(way.command), target_of(way), board.chance(way), helpers, helped)


def _poll(session: Session, seat: Seat, shared: SharedView) -> Poll | None:
    return Poll(shared.waiting_for, shared.tie_breaker, voting.may_close(session, seat)) if shared.backing else None


def _prompt(session: Session, rights: Rights, buttons: list[ButtonCard], shared: SharedView) -> tuple[str, bool]:
    """Whose move it is, and whether it is this seat's."""
    view, story, mine, seat = shared.board.view, shared.board.story, rights.playing, rights.seat
    if view.ending or not view.begun:
        return "The adventure is over" if view.ending else "The party is gathering", False
    if not (rights.heroes or seat.watcher or seat == HOST):
        return "Choose your hero", True
    if request := view.request:
        return (
            (f"{request.hero}, roll the dice", True)
            if request.hero in mine
            else (f"Waiting for {request.hero}'s dice", False)
        )
    if rights.is_gm and (waiting_on_gm := _gm_prompt(session)):
        return waiting_on_gm, True
    if story.twists:
        return "The GM is choosing what comes of that roll", False
    if asked := [name for name in story.asked if name in mine and view.hero(name).hp]:
        return f"The GM asks {listing(asked)} to roll", True
    if view.fight:
        turn = view.fight.turn
        return (f"Your turn, {turn}", True) if turn in mine else (f"It is {turn}'s turn", False)
    if not mine or rights.is_gm:
        return "Over to you" if rights.is_gm else "The party is deciding", False
    if any(button.backed for button in buttons):
        waiting = shared.waiting_for
        return f"Waiting for {'the GM' if view.human_gm or not waiting else listing(waiting)}", False
    return "What do you do?", True


def _gm_prompt(session: Session) -> str | None:
    state = gm_state(session.game)
    if state.story.twists:
        return "What comes of that roll?"
    if state.story.proposals:
        return f"{next(iter(state.story.proposals))} has an idea"
    if awaits_gm(state):
        return f"Your move, as {state.world.the_fight().turn}"
    return "Give the cue when you are ready" if next_part(state) else None


def _level(session: Session, name: str) -> Level:
    view = session.board.view
    offer, pack = view.levels[name], view.rules.pack
    skills = {
        s.id: Note(s.name, f"+1 {pack.name_of(s.attribute)}. {s.about}") for s in view.skills if s.id in offer.skills
    }
    talents = power_notes(pack, (pack.talents[talent] for talent in offer.talents))
    return Level(name, offer.attributes, offer.hp, talents, skills, offer.choose_one)


def _audience(session: Session, seat: Seat) -> Audience:
    unheard = session.seating.unheard
    return None if session.is_gm(seat) else tuple((hero, unheard.get(hero, 0)) for hero in session.heroes_of(seat))


def pictures_seen(session: Session, seat: Seat) -> list[Picture]:
    """Those in the story as this seat has heard it, and the heroes' own."""
    lines = session.storyline.heard_by(_audience(session, seat)).lines
    heroes = *session.game.heroes, *picks(session)
    return [each for each in (*(line.picture for line in lines), *(hero.picture for hero in heroes)) if each]


def _told(line: Line) -> Told:
    return Told(line.kind, line.text, line.tone, line.dice, line.working, line.folded, picture_card(line.picture))


def _story(session: Session, seat: Seat, after: int | None, edition: str | None) -> Story:
    audience = _audience(session, seat)
    hearing, undone = session.storyline.heard_by(audience), undone_numbers(session.game)
    heard = (f"{slug(hero)}_lately" if first else slug(hero) for hero, first in audience or ())
    current = "gm" if audience is None else ".".join(["for", *heard])
    if after is None or edition not in (None, current) or after > len(hearing.lines):
        after = max(0, len(hearing.lines) - RECENT_LINES)
    lines = list(map(_told, hearing.lines[after:]))
    struck = sorted(at for entry in undone for at in hearing.lines_of(entry))
    return Story(current, after, lines, hearing.scene_start(undone), struck)
