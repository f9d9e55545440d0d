"""The decisions that are open to a seat. A command that answers one which has since been answered is stale."""

from hashlib import blake2b

from sixside._engine.game.commands.base import CARE, GM, ORACLE, PARTY, UNDO
from sixside._engine.game.queries import decision_on, world_of
from sixside._engine.rules.errors import StaleDecision
from sixside._storage.seatings import HOST, Seat

from .rights import may_undo
from .session import Session

POLL = "poll"


def _mark(session: Session, topic: str) -> str:
    decision = f"{POLL}@{session.seating.poll.number}" if topic == POLL else decision_on(session.game, topic)
    # A hero's own commands answer the party's decision in a fight, and theirs outside one.
    fighting = bool(world_of(session.game).fight) and topic.partition(":")[0] in (PARTY, "hero")
    return blake2b(f"{session.id}:{decision}:{fighting}".encode(errors="replace"), digest_size=4).hexdigest()


def decision_for(session: Session, seat: Seat) -> str:
    """Every decision that is open to a seat, as one word. It sends that back with whichever command it makes."""
    heroes = [hero.name for hero in session.game.heroes] if seat == HOST else session.heroes_of(seat)
    topics = [PARTY, POLL, ORACLE, CARE, f"talk:{session.name_of(seat)}"]
    topics += [f"{kind}:{hero}" for hero in heroes for kind in ("hero", "control", "talk")]
    if seat == HOST:
        topics.append(GM)
    if may_undo(session, seat):
        topics.append(UNDO)
    return ".".join(_mark(session, topic) for topic in topics)


def require_fresh(session: Session, topic: str, decision: str) -> None:
    if _mark(session, topic) not in decision.split("."):
        raise StaleDecision("The game has moved on since that was offered, so it was not done.")
