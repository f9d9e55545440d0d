"""How a party with no human GM decides where to go, and who makes the roll."""

from collections import Counter
from dataclasses import replace

from sixside._engine.game.commands.base import actor_of
from sixside._engine.game.commands.player.own_ideas import TryIdea
from sixside._engine.game.views import Option
from sixside._storage.seatings import HOST, Ballot, Seat

from .rights import Rights, voters
from .session import Session


def ballots(session: Session) -> list[Ballot]:
    """Those that still count: for a button that is on offer, from a seat that plays a hero."""
    if not session.seating.poll.ballots:
        return []
    buttons, playing = session.board.buttons, {seat.number for seat in session.seats if session.played_by(seat)}
    return [each for each in session.seating.poll.ballots if each.deed in buttons and each.seat in playing]


def cast(session: Session, seat: Seat, ballot: Ballot | None) -> None:
    poll = session.seating.poll
    kept = [other for other in poll.ballots if other.seat != seat.number]
    opened = poll.opened if poll.ballots else session.clock()
    session.seating = replace(
        session.seating, poll=replace(poll, ballots=(*kept, *filter(None, [ballot])), opened=opened)
    )


def back_idea(session: Session, seat: Seat, hero: str, helper: str | None) -> None:
    """Whoever puts an idea to the party is the first to vote for it."""
    for key, button in session.board.buttons.items():
        if isinstance(idea := button.options[0].command, TryIdea) and idea.hero == hero:
            cast(session, seat, Ballot(seat.number, key, hero, helper))


def waiting_for(session: Session) -> list[Seat]:
    voted = {ballot.seat for ballot in ballots(session)}
    return [seat for seat in voters(session) if seat.number not in voted]


def is_decided(session: Session) -> bool:
    """Once everyone has voted, or more than half agree."""
    if not (tally := Counter(ballot.deed for ballot in ballots(session))):
        return False
    waiting = len(waiting_for(session))
    return not waiting or 2 * max(tally.values()) > tally.total() + waiting


def may_close(session: Session, seat: Seat) -> bool:
    """The host can at any time, and any voter once it has dragged on."""
    impatient = session.vote_has_dragged_on and session.played_by(seat) and not session.board.view.human_gm
    return bool((seat == HOST or impatient) and ballots(session))


def tie_breakers(session: Session) -> list[Seat]:
    """The voters, starting with the one whose turn it is to break a tie."""
    seats = voters(session)
    first = session.seating.ties_broken % len(seats) if seats else 0
    return seats[first:] + seats[:first]


def close(session: Session) -> Option:
    """What the party does, as the vote stands."""
    cast_so_far = ballots(session)
    tally = Counter(ballot.deed for ballot in cast_so_far)
    leaders = [button for button, votes in tally.items() if votes == max(tally.values())]
    wishes = {ballot.seat: ballot.deed for ballot in cast_so_far}
    by_turn = (wishes.get(seat.number) for seat in tie_breakers(session))
    winner = next((button for button in by_turn if button and button in leaders), leaders[0])
    option = plan_for(session, winner)
    session.seating = replace(session.seating, ties_broken=session.seating.ties_broken + (len(leaders) > 1))
    session.new_poll()
    return option


def plan_for(session: Session, button: str) -> Option:
    """The volunteer who has had least spotlight rolls. With no volunteer, whoever the game suggests."""
    board, backers = session.board, [ballot for ballot in ballots(session) if ballot.deed == button]
    volunteers = [ballot.hero for ballot in backers if ballot.hero]

    def claim(way: Option) -> tuple[object, ...]:
        hero = actor_of(way.command) or ""
        spotlight = board.story.spotlight.get(hero, 0)
        if hero in volunteers:
            return 0, spotlight, volunteers.index(hero)
        # Only a button that the whole party must share is put on a player who did not ask for it.
        unasked = bool(hero) and not way.for_party and not board.view.controls[hero].bot
        return 1 + unasked, not way.suggested, -(way.chance or 0), spotlight

    ways = board.buttons[button].options
    option = min(ways, key=claim) if len(ways) > 1 else ways[0]
    named = (
        b.helper
        for b in backers
        if b.helper and b.helper in Rights(session, session.seat(b.seat)).willing_helpers(option)
    )
    offers = (*named, *volunteers, *session.seating.helping)
    helper = next((name for name in offers if name in option.helpers), None)
    return board.helped(option, helper) if helper else option


def spotlight(session: Session) -> str | None:
    """The player's hero who has had fewest moments, once the gap shows."""
    seats = voters(session)
    counts = {name: session.board.story.spotlight.get(name, 0) for seat in seats for name in session.played_by(seat)}
    if len(seats) < 2 or max(counts.values()) - min(counts.values()) < 2:
        return None
    return min(counts, key=counts.__getitem__)
