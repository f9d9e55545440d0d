"""One seat's view. It is built from what that seat may know, never by removing secrets from something."""

from sixside._game.gm import awaits_gm, next_part
from sixside._game.moves import actor_of
from sixside._rules.enemies import Health
from sixside._rules.names import listing, slug
from sixside._store.seatings import HOST, Seat
from sixside._wording.lines import span
from sixside._wording.menus import TALENT_ABOUT, dice_wanted, target_of
from sixside._wording.sheets import BOON_ABOUT, rules_text

from . import access, voting
from .acting import may_go_now
from .cards import Note, chance_of, effect_notes, sheet_of
from .casting import picks
from .gm_view import gm_view
from .room import Room
from .shapes import Deed, DiceWanted, Fight, Fighter, Hosting, Level, Member, Poll, SeatCard, SeatView, Story, Told, Way

RECENT_LINES = 300


def seat_view(room: Room, seat: Seat, after: int | None = None, edition: str | None = None) -> SeatView:
    """The story is given from line `after`, if the seat has that `edition` of it, and otherwise its recent part."""
    view, story, mine = room.board.view, room.board.story, room.heroes_of(seat)
    deeds = _deeds(room, seat)
    request, dice = view.request, None
    if request:
        yours = access.acts_for(room, seat, request.hero)
        dice = DiceWanted(request.hero, request.count, yours, *dice_wanted(view.rules, request))
    able = [hero.name for hero in view.heroes if hero.hp and view.begun and not view.ending]
    shown = story.gm.show_choices or not view.human_gm or room.is_gm(seat)
    prompt, your_move = _prompt(room, seat, deeds)
    return SeatView(
        game=room.id,
        code=room.seating.code,
        title=view.title,
        rules=rules_text(view.rules),
        phase="ended" if view.ending else "playing" if view.begun else "gathering",
        human_gm=view.human_gm,
        you=_seat_card(room, seat),
        decision=access.decision_for(room, seat),
        scene=view.scene,
        conditions=_conditions(room),
        gold=view.gold,
        party=[_member(room, seat, hero.name) for hero in view.heroes],
        picks=[] if seat.watcher else [sheet_of(hero) for hero in picks(room)],
        fight=_fight(room, seat),
        puzzle=view.puzzle,
        prompt=prompt,
        your_move=your_move,
        deeds=deeds,
        locked=[Note(label, reason) for label, reason in view.locked if shown],
        ideas=[name for name in (able if view.human_gm else view.aims) if name in mine and not room.is_gm(seat)],
        poll=_poll(room, seat),
        spotlight=voting.spotlight(room),
        dice=dice,
        levels=[_level(room, name) for name in view.levels if name in mine],
        can_undo=access.may_undo(room, seat),
        ending=view.ending,
        story=_story(room, seat, after, edition),
        host=_hosting(room) if seat == HOST else None,
        gm=gm_view(room.table.game._state) if room.is_gm(seat) else None,
    )


def _seat_card(room: Room, seat: Seat) -> SeatCard:
    return SeatCard(seat.number, room.name_of(seat), room.is_online(seat), seat.watcher, room.heroes_of(seat))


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
        sheet_of(view.hero(name), view.skills),
        room.seating.owners.get(name),
        holder == seat,
        control.bot or room.is_online(holder),
        control.bot,
        control.real_dice,
        name in room.seating.helping,
        room.board.story.proposals.get(name),
    )


def _fight(room: Room, seat: Seat) -> Fight | None:
    view, world = room.board.view, room.table.game._state.world
    if not (fight := view.fight):
        return None
    totals, fighters = world.the_fight().initiative, {}
    for hero in world.allies:
        health, effects = Health.of(hero.hp, hero.max_hp), effect_notes(hero.effects)
        fighters[hero.name] = Fighter(
            hero.name, False, totals.get(hero.name), health, hero.hp, hero.max_hp, None, "", effects
        )
    for foe in fight.foes:
        known = world.who(foe.name) if room.is_gm(seat) else foe
        about = f"{foe.about}{' The rest give up if this one falls.' * foe.leader}".strip()
        effects = effect_notes(foe.effects)
        fighters[foe.name] = Fighter(
            foe.name, True, totals.get(foe.name), foe.health, known.hp, known.max_hp, foe.dl, about, effects
        )
    order = dict.fromkeys([*world.the_fight().order, *fighters])
    return Fight(fight.round, fight.turn, [fighters[name] for name in order if name in fighters])


def _deeds(room: Room, seat: Seat) -> list[Deed]:
    board, ballots, deeds = room.board, voting.ballots(room), []
    rules = board.view.rules
    for key, deed in board.deeds.items():
        if (say := access.say_in(room, seat, key)) is access.Say.NONE:
            continue
        own = {} if say is access.Say.WATCHES else access.own_ways(room, seat, key)
        ways = []
        for option_key, way in own.items():
            helped = board.with_help.get(option_key)
            helpers = access.willing_helpers(room, seat, way) if helped and helped.chance != way.chance else []
            chances = chance_of(rules, way), chance_of(rules, helped) if helped and helpers else None
            ways.append(Way(option_key, actor_of(way.command), target_of(way), chances[0], helpers, chances[1]))
        backing = [ballot.seat for ballot in ballots if ballot.deed == key]
        plan = next(iter(own.values())) if say is access.Say.ACTS and not backing else voting.plan_for(room, key)
        roller, helper = actor_of(plan.command), getattr(plan.command, "helper", None)
        able = [name for name in (*plan.helpers, *filter(None, [helper])) if name in room.heroes_of(seat)]
        backers = [room.name_of(room.seat(number)) for number in backing]
        chance = chance_of(rules, plan)
        with_help = chance_of(rules, plan if helper else board.helped(plan, able[0])) if able else None
        deeds.append(
            Deed(
                key,
                deed.section,
                deed.label,
                deed.about,
                say,
                ways,
                roller,
                helper,
                chance,
                able,
                with_help,
                backers,
                seat.number in backing,
            )
        )
    return deeds


def _poll(room: Room, seat: Seat) -> Poll | None:
    if not voting.ballots(room):
        return None
    breakers = [] if room.board.view.human_gm else voting.tie_breakers(room)
    waiting = [room.name_of(other) for other in voting.waiting_for(room)]
    return Poll(waiting, room.name_of(breakers[0]) if len(breakers) > 1 else None, may_go_now(room, seat))


def _prompt(room: Room, seat: Seat, deeds: list[Deed]) -> tuple[str, bool]:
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
        waiting = [room.name_of(other) for other in voting.waiting_for(room)]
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
    game = room.table.game
    hearing, undone = room.storyline.heard_by(game, audience), game._log.undone
    current = "gm" if audience is None else ".".join(["for", *map(slug, audience)])
    if after is None or edition not in (None, current) or after > len(hearing.lines):
        after = max(0, len(hearing.lines) - RECENT_LINES)
    lines = [Told(line.kind, line.text, line.tone, line.dice, line.working) for line in hearing.lines[after:]]
    struck = sorted(at for entry in undone for at in hearing.lines_of(entry))
    return Story(current, after, lines, hearing.scene_start(undone), struck)
