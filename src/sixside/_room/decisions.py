"""The decisions that are open to a seat. A command that answers one which has since been answered is stale."""

from hashlib import blake2b

from sixside._game.moves import GM, ORACLE, PARTY, UNDO
from sixside._game.queries import decision_on, world_of
from sixside._rules.errors import StaleDecision
from sixside._store.seatings import HOST, Seat

from .rights import may_undo
from .room import Room

POLL = "poll"


def _mark(room: Room, topic: str) -> str:
    decision = f"{POLL}@{room.seating.poll.number}" if topic == POLL else decision_on(room.game, topic)
    # A hero's own commands answer the party's decision in a fight, and theirs outside one.
    fighting = bool(world_of(room.game).fight) and topic.partition(":")[0] in (PARTY, "hero")
    return blake2b(f"{room.id}:{decision}:{fighting}".encode(errors="replace"), digest_size=4).hexdigest()


def decision_for(room: Room, seat: Seat) -> str:
    """Every decision that is open to a seat, as one word. It sends that back with whichever command it makes."""
    heroes = [hero.name for hero in room.game.heroes] if seat == HOST else room.heroes_of(seat)
    topics = [PARTY, POLL, ORACLE, f"talk:{room.name_of(seat)}"]
    topics += [f"{kind}:{hero}" for hero in heroes for kind in ("hero", "control", "talk")]
    if seat == HOST:
        topics.append(GM)
    if may_undo(room, seat):
        topics.append(UNDO)
    return ".".join(_mark(room, topic) for topic in topics)


def require_fresh(room: Room, topic: str, decision: str) -> None:
    if _mark(room, topic) not in decision.split("."):
        raise StaleDecision("The game has moved on since that was offered, so it was not done.")
