"""One seat's view. It is built from what that seat may know, never by removing secrets from something."""

from msgspec.structs import replace

from sixside._game.gm import awaits_gm, next_part
from sixside._game.moves import actor_of
from sixside._game.queries import gm_state, undone_numbers
from sixside._rules.names import listing, slug
from sixside._store.seatings import HOST, Seat
from sixside._wording.lines import Kind
from sixside._wording.menus import TALENT_ABOUT, dice_wanted, target_of

from . import voting
from .board import Board
from .cards import Note, sheet_of
from .casting import free_heroes, picks
from .decisions import decision_for
from .gm_view import gm_view
from .moment import Moment, fight_on, moment_of
from .rights import Rights, SeatSay, may_undo
from .room import Room
from .shapes import Claim, DiceWanted, Hosting, Level, MenuCard, Poll, SeatCard, SeatView, Story, Told, Way

RECENT_LINES = 300


def seat_view(room: Room, seat: Seat, after: int | None = None, edition: str | None = None) -> SeatView:
    """The story is given from line `after`, if the seat has that `edition` of it, and otherwise its recent part."""
    moment, rights = moment_of(room), Rights(room, seat)
    view, story, mine, is_gm = moment.board.view, moment.board.story, rights.heroes, rights.is_gm
    deeds = [deed for key in moment.board.deeds if (deed := _deed(room, rights, moment, key))]
    request, dice = view.request, None
    if request:
        yours = rights.acts_for(request.hero)
        dice = DiceWanted(request.hero, request.count, yours, *dice_wanted(view.rules, request))
    able = [hero.name for hero in view.heroes if hero.hp and view.begun and not view.ending]
    shown = story.gm.show_choices or not view.human_gm or is_gm
    prompt, your_move = _prompt(room, rights, deeds, moment)
    undo = _undo(room, seat) if may_undo(room, seat) else None
    return SeatView(
        game=room.id,
        code=room.seating.code,
        title=view.title,
        rules=room.board.rules_text,
        phase="ended" if view.ending else "playing" if view.begun else "gathering",
        human_gm=view.human_gm,
        you=_seat_card(room, seat),
        decision=decision_for(room, seat),
        scene=view.scene,
        conditions=moment.conditions,
        gold=view.gold,
        purse=rights.purse,
        party=[replace(member, yours=True) if member.sheet.name in mine else member for member in moment.party],
        picks=[] if seat.watcher else [sheet_of(hero) for hero in picks(room)],
        free_heroes=[] if seat.watcher else free_heroes(room, seat),
        asked_for=room.seating.claims.get(seat.number),
        fight=fight_on(moment.board, for_gm=True) if is_gm else moment.fight,
        puzzle=view.puzzle,
        prompt=prompt,
        your_move=your_move,
        deeds=deeds,
        locked=[Note(label, reason) for label, reason in view.locked if shown],
        ideas=[name for name in (able if view.human_gm else view.aims) if name in mine and not is_gm],
        poll=_poll(room, seat, moment),
        spotlight=moment.spotlight,
        dice=dice,
        levels=[_level(room, name) for name in view.levels if name in mine],
        can_undo=undo is not None,
        undo=undo,
        ending=view.ending,
        story=_story(room, seat, after, edition),
        host=_hosting(room) if seat == HOST else None,
        gm=gm_view(gm_state(room.game)) if is_gm else None,
    )


def _seat_card(room: Room, seat: Seat) -> SeatCard:
    return SeatCard(seat.number, room.name_of(seat), room.presence.of(seat).online, seat.watcher, room.heroes_of(seat))


def _hosting(room: Room) -> Hosting:
    offered = tuple(hero.name for hero in map(room.home.roster.find, room.seating.offered) if hero)
    saved_as = room.table.saved_as() if room.game.ending else {}
    asking = ((room.seat(number), hero) for number, hero in room.seating.claims.items() if hero in room.board.sheets)
    claims = [Claim(seat.number, room.name_of(seat), hero) for seat, hero in asking]
    return Hosting([_seat_card(room, seat) for seat in room.seats], offered, saved_as, room.seating.consent, claims)


def _undo(room: Room, seat: Seat) -> str:
    move = room.table.narrator.last_move(room.game)
    return move.text if move and (move.kind is not Kind.SECRET or room.is_gm(seat)) else "a ruling"


def _deed(room: Room, rights: Rights, moment: Moment, key: str) -> MenuCard | None:
    if (say := rights.say_in(key)) is SeatSay.NONE:
        return None
    board, backing = moment.board, moment.backing.get(key, {})
    deed, own = board.deeds[key], [] if say is SeatSay.WATCHES else rights.own_ways(key)
    plan = board.options[own[0]] if say is SeatSay.ACTS and not backing else moment.plan_for(room, key)
    helper = getattr(plan.command, "helper", None)
    able = [name for name in (*plan.helpers, helper) if name in rights.heroes] if plan.attempt else []
    return MenuCard(
        key,
        deed.section,
        deed.label,
        deed.about,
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


def _poll(room: Room, seat: Seat, moment: Moment) -> Poll | None:
    return Poll(moment.waiting_for, moment.tie_breaker, voting.may_close(room, seat)) if moment.backing else None


def _prompt(room: Room, rights: Rights, deeds: list[MenuCard], moment: Moment) -> tuple[str, bool]:
    """Whose move it is, and whether it is this seat's."""
    view, story, mine, seat = moment.board.view, moment.board.story, rights.playing, rights.seat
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
    if rights.is_gm and (waiting_on_gm := _gm_prompt(room)):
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
    if any(deed.backed for deed in deeds):
        waiting = moment.waiting_for
        return f"Waiting for {'the GM' if view.human_gm or not waiting else listing(waiting)}", False
    return "What do you do?", True


def _gm_prompt(room: Room) -> str | None:
    state = gm_state(room.game)
    if state.story.twists:
        return "What comes of that roll?"
    if state.story.proposals:
        return f"{next(iter(state.story.proposals))} has an idea"
    if awaits_gm(state):
        return f"Your move, as {state.world.the_fight().turn}"
    return "Give the cue when you are ready" if next_part(state) else None


def _level(room: Room, name: str) -> Level:
    view = room.board.view
    offer = view.levels[name]
    skills = {s.id: Note(s.name, f"+1 {s.attribute}. {s.about}") for s in view.skills if s.id in offer.skills}
    talents = [Note(talent, TALENT_ABOUT[talent]) for talent in offer.talents]
    return Level(name, offer.attributes, offer.hp, talents, skills, offer.choose_one)


def _story(room: Room, seat: Seat, after: int | None, edition: str | None) -> Story:
    unheard = room.seating.unheard
    audience = None if room.is_gm(seat) else tuple((hero, unheard.get(hero, 0)) for hero in room.heroes_of(seat))
    hearing, undone = room.storyline.heard_by(audience), undone_numbers(room.game)
    heard = (f"{slug(hero)}_lately" if first else slug(hero) for hero, first in audience or ())
    current = "gm" if audience is None else ".".join(["for", *heard])
    if after is None or edition not in (None, current) or after > len(hearing.lines):
        after = max(0, len(hearing.lines) - RECENT_LINES)
    lines = [Told(line.kind, line.text, line.tone, line.dice, line.working) for line in hearing.lines[after:]]
    struck = sorted(at for entry in undone for at in hearing.lines_of(entry))
    return Story(current, after, lines, hearing.scene_start(undone), struck)
