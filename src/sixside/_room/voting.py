"""How a party with no human GM decides where to go, and who makes the roll."""

from collections import Counter
from dataclasses import replace

from sixside._game.moves import actor_of
from sixside._game.views import Option
from sixside._store.seatings import HOST, Ballot, Seat

from .rights import Rights, voters
from .room import Room


def ballots(room: Room) -> list[Ballot]:
    """Those that still count: for a deed that is on offer, from a seat that plays a hero."""
    if not room.seating.poll.ballots:
        return []
    deeds, playing = room.board.deeds, {seat.number for seat in room.seats if room.played_by(seat)}
    return [each for each in room.seating.poll.ballots if each.deed in deeds and each.seat in playing]


def cast(room: Room, seat: Seat, ballot: Ballot | None) -> None:
    poll = room.seating.poll
    kept = [other for other in poll.ballots if other.seat != seat.number]
    opened = poll.opened if poll.ballots else room.clock()
    room.seating = replace(room.seating, poll=replace(poll, ballots=(*kept, *filter(None, [ballot])), opened=opened))


def waiting_for(room: Room) -> list[Seat]:
    voted = {ballot.seat for ballot in ballots(room)}
    return [seat for seat in voters(room) if seat.number not in voted]


def is_decided(room: Room) -> bool:
    """Once everyone has voted, or more than half agree."""
    if not (tally := Counter(ballot.deed for ballot in ballots(room))):
        return False
    waiting = len(waiting_for(room))
    return not waiting or 2 * max(tally.values()) > tally.total() + waiting


def may_close(room: Room, seat: Seat) -> bool:
    """The host can at any time, and any voter once it has dragged on."""
    impatient = room.vote_has_dragged_on and room.played_by(seat) and not room.board.view.human_gm
    return bool((seat == HOST or impatient) and ballots(room))


def tie_breakers(room: Room) -> list[Seat]:
    """The voters, starting with the one whose turn it is to break a tie."""
    seats = voters(room)
    first = room.seating.ties_broken % len(seats) if seats else 0
    return seats[first:] + seats[:first]


def close(room: Room) -> Option:
    """What the party does, as the vote stands."""
    cast_so_far = ballots(room)
    tally = Counter(ballot.deed for ballot in cast_so_far)
    leaders = [deed for deed, votes in tally.items() if votes == max(tally.values())]
    wishes = {ballot.seat: ballot.deed for ballot in cast_so_far}
    by_turn = (wishes.get(seat.number) for seat in tie_breakers(room))
    winner = next((deed for deed in by_turn if deed and deed in leaders), leaders[0])
    option = plan_for(room, winner)
    room.seating = replace(room.seating, ties_broken=room.seating.ties_broken + (len(leaders) > 1))
    room.new_poll()
    return option


def plan_for(room: Room, deed: str) -> Option:
    """The volunteer who has had least spotlight rolls. With no volunteer, whoever is likeliest to succeed."""
    board, backers = room.board, [ballot for ballot in ballots(room) if ballot.deed == deed]
    volunteers = [ballot.hero for ballot in backers if ballot.hero]

    def claim(way: Option) -> tuple[object, ...]:
        hero = actor_of(way.command) or ""
        spotlight = board.story.spotlight.get(hero, 0)
        if hero in volunteers:
            return 0, spotlight, volunteers.index(hero)
        # Only a deed that the whole party must share is put on a player who did not ask for it.
        unasked = bool(hero) and not way.for_party and not board.view.controls[hero].bot
        return 1 + unasked, -(way.chance or 0), spotlight

    ways = board.deeds[deed].options
    option = min(ways, key=claim) if len(ways) > 1 else ways[0]
    named = (
        b.helper for b in backers if b.helper and b.helper in Rights(room, room.seat(b.seat)).willing_helpers(option)
    )
    offers = (*named, *volunteers, *room.seating.helping)
    helper = next((name for name in offers if name in option.helpers), None)
    return board.helped(option, helper) if helper else option


def spotlight(room: Room) -> str | None:
    """The player's hero who has had fewest moments, once the gap shows."""
    seats = voters(room)
    counts = {name: room.board.story.spotlight.get(name, 0) for seat in seats for name in room.played_by(seat)}
    if len(seats) < 2 or max(counts.values()) - min(counts.values()) < 2:
        return None
    return min(counts, key=counts.__getitem__)
