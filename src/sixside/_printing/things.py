"""What a GM answers when the players look at something, or ask someone a question."""

from dataclasses import dataclass

from sixside._engine.adventure.outcomes import Passage
from sixside._engine.adventure.things import Things, Topic, names_in
from sixside._engine.rules.names import capital

from .conditions import in_words
from .ledger import Ledger
from .outcomes import passage, provided
from .runs import Line, Run, curled, joined


@dataclass(frozen=True)
class Sight:
    look: Line
    topics: list[Line]


def sights(ledger: Ledger, things: Things) -> list[Sight]:
    found = []
    for names, thing in things.items():
        if look := _answer(ledger, "", names, thing):
            topics = [_answer(ledger, "on ", about, topic) for about, topic in thing.topics.items()]
            shrug = [Run("do", ["On anything else "]), *told] if (told := read_out(ledger, thing.shrug)) else []
            found.append(Sight(look, [line for line in (*topics, shrug) if line]))
    return found


def read_out(ledger: Ledger, text: Passage) -> Line:
    """A passage as one line."""
    return joined(joined([each.when, [Run("aloud", joined(each.lines))]]) for each in passage(ledger, text))


def _answer(ledger: Ledger, lead: str, names: str, topic: Topic) -> Line:
    if (when := in_words(ledger, topic.when)) is None or not (told := read_out(ledger, topic.text)):
        return []
    name, *others = map(curled, names_in(names))
    heading = Run("do" if lead else "bold", [capital(lead + name)])
    return joined([[heading], [Run("aside", [f"({', '.join(others)})"])] * bool(others), provided(when), told])
