"""One seat's view. It is built from what that seat may know, never by removing secrets from something."""

from functools import lru_cache

from sixside._game.gm import awaits_gm, next_part
from sixside._game.moves import actor_of
from sixside._game.views import Option
from sixside._rules.enemies import Health
from sixside._rules.names import listing, slug
from sixside._store.seatings import HOST, Seat
from sixside._wording.lines import span
from sixside._wording.menus import TALENT_ABOUT, dice_wanted, target_of
from sixside._wording.sheets import BOON_ABOUT

from . import access
from .acting import may_go_now
from .board import Board
from .cards import Note, effect_notes, sheet_of
from .casting import picks
from .gm_view import gm_view
from .moment import Moment, moment_of
from .room import Room
from .shapes import Deed, DiceWanted, Fight, Fighter, Hosting, Level, Member, Poll, SeatCard, SeatView, Story, Told, Way

RECENT_LINES = 300


def seat_view(room: Room, seat: Seat, after: int | None = None, edition: str | None = None) -> SeatView:
    """The story is given from line `after`, if the seat has that `edition` of it, and otherwise its recent part."""
    view, story, mine = room.board.view, room.board.story, room.heroes_of(seat)
    moment, is_gm = moment_of(room), room.is_gm(seat)
    deeds = _deeds(room, seat, moment)
    request, dice = view.request, None
    if request:
        yours = access.acts_for(room, seat, request.hero)
        dice = DiceWanted(request.hero, request.count, yours, *dice_wanted(view.rules, request))
    able = [hero.name for hero in view.heroes if hero.hp and view.begun and not view.ending]
    shown = story.gm.show_choices or not view.human_gm or is_gm
    prompt, your_move = _prompt(room, seat, deeds, moment)
    return SeatView(
        game=room.id,
        code=room.seating.code,
        title=view.title,
        rules=room.board.rules_text,
        phase="ended" if view.ending else "playing" if view.begun else "gathering",
        human_gm=view.human_gm,
        you=_seat_card(room, seat),
        decision=access.decision_for(room, seat),
        scene=view.scene,
        conditions=_conditions(room),
        gold=view.gold,
        party=[_member(room, seat, hero.name) for hero in view.heroes],
        picks=[] if seat.watcher else [sheet_of(hero) for hero in picks(room)],
        fight=_fight(room.board, is_gm),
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
        can_undo=access.may_undo(room, seat),
        ending=view.ending,
        story=_story(room, seat, after, edition),
        host=_hosting(room) if seat == HOST else None,
        gm=gm_view(room.table.game._state) if is_gm else None,
    )


def _seat_card(room: Room, seat: Seat) -> SeatCard:
    return SeatCard(seat.number, room.name_of(seat), room.presence.is_online(seat), seat.watcher, room.heroes_of(seat))


def _hosting(room: Room) -> Hosting:
    offered = tuple(hero.name for hero in map(room.home.roster.find, room.seating.offered) if hero)
    saved_as = room.table.saved_as() if room.table.game.ending else {}
    return Hosting([_seat_card(room, seat) for seat in room.seats], offered, saved_as)


def _conditions(room: Room) -> list[Note]:
    view = room.board.view
    notes = [Note("Dark", "disadvantage on attacks and on rolls that need sight")] * view.dark
    notes += [Note("Light", f"for {span(view.light_left)}")] * bool(view.light_left)
    return notes + [Note(boon.capitalize(), BOON_ABOUT[boon]) for boon in view.boons]


def _member(room: Room, seat: Seat, name: str) -> Member:
    view, holder = room.board.view, room.holder_of(name)
    control = view.controls[name]
    return Member(
        room.board.sheets[name],
        room.seating.owners.get(name),
        holder.number == seat.number,
        control.bot or room.presence.is_online(holder),
        control.bot,
        control.real_dice,
        name in room.seating.helping,
        room.board.story.proposals.get(name),
    )


@lru_cache(maxsize=8)
def _fight(board: Board, for_gm: bool) -> Fight | None:
    """A table's seats ask one after another."""
    view, world = board.view, board.game._state.world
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
    return Fight(fight.round, fight.turn, [fighters[name] for name in order if name in fighters])


def _deeds(room: Room, seat: Seat, moment: Moment) -> list[Deed]:
    board, mine, deeds = room.board, room.heroes_of(seat), []
    for key, deed in board.deeds.items():
        if (say := access.say_in(room, seat, key)) is access.Say.NONE:
            continue
        own = {} if say is access.Say.WATCHES else access.own_ways(room, seat, key)
        backing = moment.backing.get(key, {})
        plan = next(iter(own.values())) if say is access.Say.ACTS and not backing else moment.plan_for(key)
        helper = getattr(plan.command, "helper", None)
        able = [name for name in (*plan.helpers, helper) if name in mine] if plan.attempt else []
        deeds.append(
            Deed(
                key,
                deed.section,
                deed.label,
                deed.about,
                say,
                [_way(room, seat, option_key, way) for option_key, way in own.items()],
                actor_of(plan.command),
                helper,
                board.chance(plan),
                able,
                board.chance(plan if helper else board.helped(plan, able[0])) if able else None,
                list(backing.values()),
                seat.number in backing,
            )
        )
    return deeds


def _way(room: Room, seat: Seat, key: str, way: Option) -> Way:
    board = room.board
    helpers = access.willing_helpers(room, seat, way) if way.helpers and way.helped_chance != way.chance else []
    helped = board.chance(board.helped(way, way.helpers[0])) if helpers else None
    return Way(key, actor_of(way.command), target_of(way), board.chance(way), helpers, helped)


def _poll(room: Room, seat: Seat, moment: Moment) -> Poll | None:
    return Poll(moment.waiting_for, moment.tie_breaker, may_go_now(room, seat)) if moment.backing else None


def _prompt(room: Room, seat: Seat, deeds: list[Deed], moment: Moment) -> tuple[str, bool]:
    """Whose move it is, and whether it is this seat's."""
    view, story, mine = room.board.view, room.board.story, room.played_by(seat)
    if view.ending or not view.begun:
        return "The adventure is over" if view.ending else "The party is gathering", False
    if not (room.heroes_of(seat) or seat.watcher or seat == HOST):
        return "Choose your hero", True
    if request := view.request:
        return (
            (f"{request.hero}, roll the dice", True)
            if request.hero in mine
            else (f"Waiting for {request.hero}'s dice", False)
        )
    if room.is_gm(seat) and (waiting_on_gm := _gm_prompt(room)):
        return waiting_on_gm, True
    if story.twists:
        return "The GM is choosing what comes of that roll", False
    if asked := [name for name in story.asked if name in mine]:
        return f"The GM asks {listing(asked)} to roll", True
    if view.fight:
        turn = view.fight.turn
        return (f"Your turn, {turn}", True) if turn in mine else (f"It is {turn}'s turn", False)
    if not mine or room.is_gm(seat):
        return "Over to you" if room.is_gm(seat) else "The party is deciding", False
    if any(deed.backed for deed in deeds):
        waiting = moment.waiting_for
        return f"Waiting for {'the GM' if view.human_gm or not waiting else listing(waiting)}", False
    return "What do you do?", True


def _gm_prompt(room: Room) -> str | None:
    state = room.table.game._state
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
    audience = None if room.is_gm(seat) else tuple(room.heroes_of(seat))
    hearing, undone = room.storyline.heard_by(audience), room.table.game._log.undone
    current = "gm" if audience is None else ".".join(["for", *map(slug, audience)])
    if after is None or edition not in (None, current) or after > len(hearing.lines):
        after = max(0, len(hearing.lines) - RECENT_LINES)
    lines = [Told(line.kind, line.text, line.tone, line.dice, line.working) for line in hearing.lines[after:]]
    struck = sorted(at for entry in undone for at in hearing.lines_of(entry))
    return Story(current, after, lines, hearing.scene_start(undone), struck)
