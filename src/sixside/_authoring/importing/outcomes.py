"""The outcomes of an adventure in the making, and how a list of them is made shorter."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from .conditions import Condition, flags_in
from .prose import Paragraph, flags_read

MAX_ADDED = 1_000


@dataclass(frozen=True)
class Outcome:
    """As in an adventure, these happen in the order of the fields. Only a flag that is never added to is `set`."""

    when: Condition = True
    text: tuple[Paragraph, ...] = ()
    set: tuple[str, ...] = ()
    clear: tuple[str, ...] = ()
    add: dict[str, int | str] = field(default_factory=dict)
    draw: str = ""
    go: str = ""

    @property
    def changes(self) -> frozenset[str]:
        return frozenset((*self.set, *self.clear, *self.add))


def merged(first: Outcome, then: Outcome) -> Outcome | None:
    """One outcome that does what these two do in turn, if there is one."""
    if first.when != then.when or first.go or (first.draw and (then.text or then.changes or then.draw)):
        return None
    if flags_read(then.text) & first.changes or len(first.changes | then.changes) > 50:
        return None
    add = {flag: amount for flag, amount in first.add.items() if flag not in then.clear}
    for flag, amount in then.add.items():
        if (before := add.get(flag)) is not None:
            if isinstance(before, str) or isinstance(amount, str) or abs(before + amount) > MAX_ADDED:
                return None
            amount += before
        add[flag] = amount
    raised = dict.fromkeys(flag for flag in (*first.set, *then.set) if flag not in then.clear)
    cleared = dict.fromkeys(flag for flag in (*first.clear, *then.clear) if flag not in raised)
    return Outcome(first.when, first.text + then.text, (*raised,), (*cleared,), add, first.draw or then.draw, then.go)


def shortest(outcomes: Iterable[Outcome]) -> list[Outcome]:
    found: list[Outcome] = []
    for outcome in outcomes:
        if outcome.when is False or outcome == Outcome(outcome.when):
            continue
        if found and not flags_in(outcome.when) & found[-1].changes and (both := merged(found[-1], outcome)):
            found[-1] = both
        else:
            found.append(outcome)
    return found


def at_the_start(outcomes: Iterable[Outcome]) -> list[Outcome]:
    """Without clearing flags that nothing can have set yet."""
    raised: set[str] = set()
    found = []
    for outcome in outcomes:
        found.append(replace(outcome, clear=tuple(flag for flag in outcome.clear if flag in raised)))
        raised |= {*outcome.set, *outcome.add}
    return found
