"""A story's variables as flags.

One that is true or false is a flag, and a whole number is a counter. One that holds words, or a list of them, is a
flag for each word.
"""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import islice

from sixside._engine.adventure.conditions import MEASURES
from sixside._engine.rules.names import free_slug, slug
from sixside._engine.rules.packs import book

from .story import Assign, Call, Expression, Story, Value, Variable, every_node, one_line

TESTS = ("has", "and", "or", "not", "all", "any", "==", "!=", "<", "<=", ">", ">=")
_MOST_VALUES = 40
_LONGEST_ID = 40


@dataclass
class Kind:
    """What a variable is ever given. It is `unknown` if that happens in ways that cannot be followed."""

    values: dict[Value, None] = field(default_factory=dict)
    counts: bool = False
    is_list: bool = False
    unknown: bool = False
    constant: Value | None = None

    @property
    def has_words(self) -> bool:
        return any(isinstance(value, str) for value in islice(self.values, _MOST_VALUES + 1))

    @property
    def is_counter(self) -> bool:
        return not self.has_words and (self.counts or any(value not in (0, 1) for value in self.values))


def listed(name: str, value: Expression) -> tuple[str, list[str]] | None:
    """The words that a list becomes (`=`), gains (`+`) or loses (`-`)."""
    sign = "="
    if isinstance(value, Call) and value.name in ("+", "-") and value.arguments[0] == Variable(name):
        sign, value = value.name, value.arguments[1]
    if not (isinstance(value, Call) and value.name == "list"):
        return None
    words = [word for word in value.arguments if isinstance(word, str) and word]
    return (sign, words) if len(words) == len(value.arguments) else None


def free_id(wanted: str, taken: Collection[str], otherwise: str) -> str:
    key = slug(one_line(wanted[:200]))
    if len(key) > _LONGEST_ID:
        key = key[: _LONGEST_ID + 1].rpartition("-")[0] or key[:_LONGEST_ID]
    # A few letters change again when they are folded a second time.
    key = key if key and slug(key) == key else otherwise
    # Counting up through thousands of namesakes would take too long.
    return free_slug(f"{key} {len(taken)}" if key in taken and f"{key}-50" in taken else key, taken)


class Variables:
    def __init__(self, story: Story) -> None:
        self._has_script = story.has_script
        self._kinds: dict[str, Kind] = {}
        self._flags: dict[tuple[str, object], str] = {}
        self._reserved = {*MEASURES, "and", "or", "not", "hero", *map(slug, book().classes)}
        self._taken = set(self._reserved)
        given: dict[str, list[Expression]] = defaultdict(list)
        for passage in (*story.parts.values(), *story.passages.values()):
            for node in every_node(passage.nodes):
                if isinstance(node, Assign):
                    given[node.variable].append(node.value)
        first = [story.passages[story.start], *(story.parts[name] for name in story.setup)]
        for node in (node for passage in first for node in passage.nodes if isinstance(node, Assign)):
            if isinstance(node.value, Value) and len(given[node.variable]) == 1:
                self._kinds[node.variable] = Kind(constant=node.value)
        # A second round passes on the values of variables that are copied before they are met.
        for _ in range(2):
            for name, values in given.items():
                self._learn(name, values)

    def _learn(self, name: str, values: list[Expression]) -> None:
        kind = self._kinds.setdefault(name, Kind())
        followed = [self._note(kind, name, value) for value in values]
        # A starting value alone says nothing of what the variable holds later, and nor does counting from no start.
        stuck = not all(followed) and len(kind.values) <= (0 if kind.counts else 1)
        stuck |= kind.is_list and (kind.counts or not all(listed(name, value) for value in values))
        kind.unknown = stuck or (kind.has_words and len(kind.values) > _MOST_VALUES)

    def _note(self, kind: Kind, name: str, value: Expression) -> bool:
        if change := listed(name, value):
            kind.is_list = True
            kind.values.update(dict.fromkeys(change[1]))
            return True
        match value:
            case bool() | int() | str():
                kind.values[value] = None
            case Variable(other) if (source := self._kinds.get(other)) and not source.unknown:
                if source.is_list or (source.is_counter and source.constant is None):
                    return False
                kind.values.update(dict.fromkeys(islice(source.values, _MOST_VALUES + 1)))
            case Call("either", options):
                return all([self._note(kind, name, option) for option in options])  # noqa: C419
            case Call("?", (_, *options)):
                return all([self._note(kind, name, option) for option in options])  # noqa: C419
            case Call(word, _) if word in TESTS:
                kind.values.update({True: None, False: None})
            case Call("random" | "+" | "-", _) if self._is_sum(value, name):
                kind.counts = True
            case _:
                return False
        return True

    def _is_sum(self, value: Expression, name: str) -> bool:
        if isinstance(value, Call):
            return value.name in ("random", "+", "-") and all(self._is_sum(part, name) for part in value.arguments)
        if isinstance(value, Variable):
            return value.name == name or type(self.kind(value.name).constant) is int
        return type(value) is int

    def kind(self, name: str) -> Kind:
        """A variable that no passage sets is 0, unless it is part of another, or a script may set it."""
        whole = name.partition(".")[0]
        return self._kinds.get(name) or Kind(unknown=self._has_script or whole != name)

    def is_set(self, name: str) -> bool:
        return name in self._kinds

    def flag(self, name: str, value: Value | None = None) -> str:
        spaced = re.sub("(?<=[a-z0-9])(?=[A-Z])", " ", name[:200])
        return self.helper((name, value), spaced if value is None else f"{spaced} {value}")

    def helper(self, key: tuple[str, object], wanted: str) -> str:
        """The same key always gets the same flag, and no other key does."""
        if key not in self._flags:
            wanted = f"story {wanted}" if slug(wanted[:200]) in self._reserved else wanted
            self._flags[key] = free_id(wanted, self._taken, "flag")
            self._taken.add(self._flags[key])
        return self._flags[key]
