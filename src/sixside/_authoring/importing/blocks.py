"""A passage's changes, text and links, put in the order that an adventure needs.

A passage mixes them freely. In an adventure the changes all come first, and the text and the choices then ask about
flags. So a condition whose flags change after it is tested has its answer kept in a flag of its own.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from .conditions import Check, Condition, checks_in, flags_in, negated, rewritten
from .outcomes import Outcome, merged, shortest
from .prose import COUNTER, Paragraph, Piece, paragraphs
from .story import RESTART, Budget, Call

_AT_THE_END = 10**9


@dataclass
class Way:
    """A link, or a jump if it has no label. It leads to a `target`, or else does its `body` in place."""

    label: str
    when: Condition
    target: str | Call | None
    body: "Block | None" = None
    repeats: bool = False
    # The flag that says it has been taken on this visit.
    opens: str = ""
    # It is in a header or a footer.
    shared: bool = False

    @property
    def stays(self) -> bool:
        """Whether the party can still be in the scene afterwards."""
        return self.target is None and not (self.body and self.body.gone is True)

    @property
    def restarts(self) -> bool:
        jumps = self.body.jumps if self.body else []
        return self.target == RESTART or (not self.stays and [jump.target for jump in jumps] == [RESTART])

    def every_step(self) -> list[Outcome]:
        inner = [step for way in self.body.ways for step in way.every_step()] if self.body else []
        return self.body.steps + inner if self.body else []


@dataclass
class _Test:
    condition: Condition
    made: int
    used: int = 0


@dataclass
class Block:
    """Until it is finished, its conditions are about its tests, and `gone` says when a jump has been made."""

    steps: list[Outcome] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    ways: list[Way] = field(default_factory=list)
    jumps: list[Way] = field(default_factory=list)
    text: list[Paragraph] = field(default_factory=list)
    gone: Condition = False
    halted: Condition = False
    _tests: dict[str, _Test] = field(default_factory=dict)
    _current: dict[Condition, Check] = field(default_factory=dict)
    _shown: dict[str, int] = field(default_factory=dict)
    _sealed: int = 0

    def test(self, condition: Condition) -> Condition:
        """What stands for a condition as it is now."""
        if isinstance(condition, bool):
            return condition
        if condition not in self._current:
            self._current[condition] = Check(name := str(len(self._tests)))
            self._tests[name], self._sealed = _Test(condition, len(self.steps)), len(self.steps)
        return self._current[condition]

    def change(self, step: Outcome) -> None:
        if step.when is False:
            return
        self._current.clear()
        if len(self.steps) > self._sealed and (both := merged(self.steps[-1], step)):
            self.steps[-1] = both
        else:
            self._use(step.when, len(self.steps))
            self.steps.append(step)

    def say(self, piece: Piece) -> None:
        self.pieces.append(piece)
        for flag in COUNTER.findall(piece.text):
            self._shown.setdefault(flag, len(self.steps))
            self._sealed = len(self.steps)

    def shown_too_early(self) -> list[str]:
        """The counters that the text shows before they change."""
        last = {flag: at for at, step in enumerate(self.steps) for flag in step.changes}
        return [flag for flag, at in self._shown.items() if last.get(flag, -1) >= at]

    def _use(self, condition: Condition, at: int) -> None:
        for check in checks_in(condition):
            self._tests[check.name].used = max(self._tests[check.name].used, at)

    def finish(self, keep: Callable[[Condition], str], budget: Budget) -> None:
        """`keep` names a new flag for a condition's answer."""
        for when in [piece.when for piece in self.pieces if piece.text.strip()] + [
            w.when for w in self.ways + self.jumps
        ]:
            self._use(when, _AT_THE_END)
        # A link that stays in the scene must not take away a way out that was shown.
        in_place = {flag for way in self.ways if way.stays for step in way.every_step() for flag in step.changes}
        leaving = {check.name for way in self.ways if not way.stays for check in checks_in(way.when)}
        meanings: dict[str, Condition] = {}
        before: list[list[Outcome]] = [[] for _ in range(len(self.steps) + 1)]
        for name, test in self._tests.items():
            flags, between = flags_in(test.condition), self.steps[test.made : test.used]
            budget.spend(1 + len(between))
            meanings[name] = test.condition
            if any(flags & step.changes for step in between) or (name in leaving and flags & in_place):
                meanings[name] = Check(flag := keep(test.condition))
                before[test.made] += [Outcome(clear=(flag,)), Outcome(test.condition, set=(flag,))]
        known: dict[Condition, Condition] = {}

        def meant(when: Condition) -> Condition:
            if when not in known:
                budget.spend(sum(len(list(checks_in(meanings[check.name]))) for check in checks_in(when)) ** 2 // 4)
                known[when] = rewritten(when, lambda c: negated(meanings[c.name]) if c.allows(0) else meanings[c.name])
            return known[when]

        steps = [replace(step, when=meant(step.when)) for step in self.steps]
        self.steps = shortest(
            each for kept, step in zip(before, [*steps, Outcome()], strict=True) for each in (*kept, step)
        )
        self.text = paragraphs((replace(piece, when=meant(piece.when)) for piece in self.pieces), budget)
        for way in self.ways + self.jumps:
            way.when = meant(way.when)
