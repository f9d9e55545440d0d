"""Going through a passage in order, to find what it says, changes and offers, and under which conditions."""

from dataclasses import dataclass, replace

from sixside._engine.rules.errors import BadInput

from .blocks import Block, Way
from .conditions import Condition, all_of, any_of, checks_in, negated
from .markup.reader import WEB_ADDRESS
from .meanings import Cases, Meanings, Unreadable
from .outcomes import Outcome
from .prose import Piece, counter, unmarked
from .story import (
    BACK,
    MAX_DEPTH,
    RESTART,
    UNDO,
    Assign,
    Budget,
    Call,
    Expression,
    Goto,
    If,
    Include,
    Later,
    LeftOut,
    Link,
    Node,
    Remark,
    Show,
    Story,
    Variable,
    one_line,
    shortened,
)
from .variables import Variables

_MOST_CHECKS = 60


@dataclass(frozen=True)
class _Place:
    """Where the walk is. `within` are the passages that have led to it by including each other."""

    block: Block
    within: tuple[str, ...]
    when: Condition = True
    depth: int = 0
    # After a delay, a jump is a choice like any other.
    delayed: bool = False
    # Under a condition that cannot be read, only the links are kept.
    in_doubt: bool = False
    shared: bool = False


class Walk:
    """One passage, with its header and footer. With no `passage` it is the story's setup."""

    def __init__(self, story: Story, variables: Variables, budget: Budget, passage: str | None) -> None:
        self._story, self._variables, self._budget, self._passage = story, variables, budget, passage or ""
        self._helpers: dict[str, int] = {}
        self.block = Block()
        self.left_out: list[LeftOut] = []
        self.notes: list[str] = []
        self.included: set[str] = set()
        self._unsaid: list[str] = []
        for name in story.setup if passage is None else (*story.before, passage, *story.after):
            nodes = (story.passages if name == passage else story.parts)[name].nodes
            self._walk([*nodes, "\n"], _Place(self.block, (name,), shared=name != passage))
        self._finish(self.block, self._passage or next(iter(story.setup), ""))
        if unsaid := one_line("".join(self._unsaid)):
            self.notes.append(f"Text that is not shown: {unsaid}")

    def _lose(self, place: _Place, message: str) -> None:
        self.left_out.append(LeftOut(place.within[-1], message))

    def _helper(self, wanted: str) -> str:
        """A flag that only this passage needs while it is open. Other passages can use it again."""
        self._helpers[wanted] = self._helpers.get(wanted, 0) + 1
        return self._variables.helper((f" {wanted}", self._helpers[wanted]), wanted)

    def _finish(self, block: Block, passage: str) -> None:
        for flag in block.shown_too_early():
            message = f"The text shows '{flag}' as it is after this passage has changed it, and not before."
            self.left_out.append(LeftOut(passage, message))
        for way in block.ways:
            way.when = self._both(way.when, negated(block.gone))
        block.finish(lambda condition: self._helper(f"was {next(checks_in(condition)).name}"), self._budget)

    def _meanings(self, place: _Place) -> Meanings:
        def roll(sides: int) -> str:
            die = self._helper("die")
            place.block.change(Outcome(clear=(die,), add={die: f"d{sides}" if sides > 1 else 1}))
            return die

        return Meanings(self._variables, self._passage, self._budget, roll, lambda note: self._lose(place, note))

    def _both(self, *conditions: Condition) -> Condition:
        self._budget.spend(sum(len(list(checks_in(each))) for each in conditions) ** 2 // 4)
        return all_of(*conditions)

    def _under(self, place: _Place, *conditions: Condition) -> _Place:
        return replace(place, when=self._both(place.when, *conditions))

    def _each(self, place: _Place, cases: Cases) -> list[tuple[_Place, str]]:
        words = {True: "true", False: "false"}
        tested = [
            (place.block.test(when), words[value] if type(value) is bool else str(value)) for when, value in cases
        ]
        return [(self._under(place, when), value) for when, value in tested]

    def _walk(self, nodes: list[Node], place: _Place) -> None:
        if place.depth > MAX_DEPTH:
            raise BadInput(f"Its markup is nested more than {MAX_DEPTH} deep.")
        place = replace(place, depth=place.depth + 1)
        for node in nodes:
            self._budget.spend()
            match node:
                case str():
                    self._say(unmarked(node), place)
                case Remark(message, lost=True):
                    self._lose(place, message)
                case Remark(message):
                    self.notes += [message] if message else []
                case Show():
                    self._show(node, place)
                case Assign():
                    self._assign(node, place)
                case If():
                    self._branch(node, place)
                case Link():
                    self._link(node, place)
                case Goto():
                    self._goto(node, place)
                case Include():
                    self._include(node, place)
                case Later(body):
                    self._walk(body, replace(place, delayed=True))

    def _say(self, text: str, place: _Place, *, is_label: bool = False) -> None:
        self._budget.spend(len(text) // 100 + text.count("\n") // 2)
        when = self._both(place.when, negated(place.block.halted))
        if not (place.in_doubt or when is False):
            place.block.say(Piece(text, when, is_label))
        elif text.strip():
            self._unsaid.append(f"{unmarked(text)} ")
            if not place.in_doubt:
                self._lose(place, "Some text can never be shown, so it is only in the scene's notes.")

    def _wordings(self, node: Show, place: _Place) -> list[tuple[_Place, str]]:
        meanings = self._meanings(place)
        if isinstance(node.value, Variable) and not self._variables.is_set(node.value.name):
            self._lose(place, f"No passage sets this variable, so it stays as text: {shortened(node.source)}")
            return [(place, node.source if node.source[0] in "$_" else f"({node.value.name})")]
        try:
            if flag := meanings.counter(node.value):
                return [(place, counter(flag))]
            return [(inner, unmarked(text)) for inner, text in self._each(place, meanings.cases(node.value))]
        except Unreadable:
            if not isinstance(node.value, Variable):
                self._lose(place, f"This value cannot be shown: {node.source}")
                return [(place, "")]
        kind = self._variables.kind(node.value.name)
        first = next((value for value in kind.values if value and not kind.is_list), None)
        stand_in = unmarked(str(first or f"({node.value.name})"))
        self._lose(place, f"'{shortened(stand_in)}' stands for a value that cannot be known: {shortened(node.source)}")
        return [(place, stand_in)]

    def _show(self, node: Show, place: _Place) -> None:
        if isinstance(node.value, Call) and node.value.name == "+" and any(map(_has_words, node.value.arguments)):
            self._walk([Show(part, node.source) for part in node.value.arguments], place)
            return
        for inner, text in self._wordings(node, place):
            if inner.when is not False:
                self._say(text, inner)

    def _assign(self, node: Assign, place: _Place) -> None:
        try:
            if place.in_doubt:
                raise Unreadable
            steps = self._meanings(place).change(node.variable, node.value)
        except Unreadable:
            self._lose(place, f"This change to '{node.variable[:60]}' was left out: {node.source}")
            return
        block = place.block
        for step in [replace(step, when=block.test(step.when)) for step in steps]:
            block.change(replace(step, when=self._both(place.when, step.when, negated(block.halted))))

    def _branch(self, node: If, place: _Place) -> None:
        tests: list[Condition | None] = []
        for branch in node.branches:
            try:
                condition = self._meanings(place).condition(branch.test)
                if len(list(checks_in(condition))) > _MOST_CHECKS:
                    raise Unreadable
                tests.append(place.block.test(condition))
            except Unreadable:
                tests.append(None)
                self._lose(place, f"This condition counts as false, but its links are offered: {branch.source}")
        for branch, test in zip(node.branches, tests, strict=True):
            if test is None:
                self._walk(branch.body, replace(place, in_doubt=True))
            else:
                self._walk(branch.body, self._under(place, test))
                place = self._under(place, negated(test))

    def _names(self, target: Expression, source: str, place: _Place) -> list[tuple[_Place, str]]:
        try:
            found = self._each(place, self._meanings(place).cases(target))
        except Unreadable:
            self._lose(place, f"The passage that this names cannot be worked out: {source}")
            return []
        # A variable that holds names is empty only before it is set.
        return [(inner, name) for inner, name in found if name or len(found) == 1]

    def _targets(self, target: Expression, source: str, place: _Place) -> list[tuple[_Place, str | Call]]:
        if isinstance(target, Call) and target in (BACK, UNDO, RESTART):
            return [(place, target)]
        found: list[tuple[_Place, str | Call]] = []
        for inner, written in self._names(target, source, place):
            if name := next((name for name in (written, written.strip()) if name in self._story.passages), None):
                found.append((inner, name))
            elif WEB_ADDRESS.match(written.strip()):
                self._lose(place, f"A link to the web is now plain text: {shortened(written)}")
            else:
                self._lose(place, f"A link was left out, as there is no passage '{shortened(written)}'.")
        return found

    def _include(self, node: Include, place: _Place) -> None:
        for inner, name in self._names(node.target, node.source, place):
            passage = self._story.passages.get(name) or self._story.parts.get(name)
            if passage is None:
                why = "This macro was left out" if name.startswith("<<") else "There is no such passage to include"
                self._lose(place, f"{why}: {node.source}")
            elif name in place.within:
                self._lose(place, f"A passage cannot include itself: {node.source}")
            else:
                self.included.add(name)
                self._walk(passage.nodes, replace(inner, within=(*place.within, name)))

    def _goto(self, node: Goto, place: _Place) -> None:
        block, targets = place.block, self._targets(node.target, node.source, place)
        if place.delayed or place.in_doubt:
            for inner, target in targets:
                label = target if place.in_doubt and isinstance(target, str) else "Continue"
                block.ways.append(Way(unmarked(label), inner.when, target, shared=place.shared))
            return
        for inner, target in targets:
            block.jumps.append(Way("", self._both(inner.when, negated(block.gone)), target))
        if targets:
            block.gone = any_of(block.gone, place.when)
            block.halted = any_of(block.halted, place.when) if node.halts else block.halted

    def _label(self, nodes: list[Node], place: _Place) -> str:
        """A choice has one wording, so a label that varies gets its first."""
        words = []
        for node in nodes:
            if isinstance(node, Show):
                wordings = [text for _, text in self._wordings(node, place) if text]
                words += wordings[:1]
                if wordings[1:]:
                    self._lose(place, f"A link's label no longer varies: {node.source}")
            elif isinstance(node, str):
                words.append(unmarked(node))
            elif isinstance(node, Remark):
                self._walk([node], place)
            else:
                self._lose(place, "Markup inside a link's label was left out.")
        return one_line("".join(words))

    def _link(self, node: Link, place: _Place) -> None:
        label, block = self._label(node.label, place), place.block
        self._budget.spend(5 + len(label) // 100)
        targets: list[tuple[_Place, str | Call | None]] = [(place, None)]
        if node.target is not None:
            targets = [*self._targets(node.target, node.source, place)]
        if node.inline and not place.in_doubt:
            self._say(label, place, is_label=bool(targets) and len(label) <= 200)
        if not targets:
            return
        body = Block() if node.body else None
        if body:
            self._walk(node.body, _Place(body, place.within, depth=place.depth))
            self._finish(body, place.within[-1])
        if node.target is None and not (body and (body.steps or body.text or body.ways or body.jumps)):
            self._lose(place, f"A link that does nothing here was left out: {node.source}")
            return
        for inner, target in targets:
            way = Way(label or "Continue", inner.when, target, body, node.repeats, shared=place.shared)
            if way.stays and body and (body.ways or not node.repeats):
                way.opens = self._helper(f"chose {shortened(unmarked(label), 30)}")
            block.ways.append(way)


def _has_words(expression: Expression) -> bool:
    if isinstance(expression, Call) and expression.name == "+":
        return any(map(_has_words, expression.arguments))
    return isinstance(expression, str)
