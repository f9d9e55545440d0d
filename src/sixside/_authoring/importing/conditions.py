"""Conditions on flags and visits, kept as short as they can be, since people will read them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from sixside._engine.adventure.conditions import MAX_LENGTH, Fact, passes

_OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MOST_SIMPLIFIED = 30
_MOST_BRACKETS = 20


@dataclass(frozen=True)
class Check:
    """On a flag, or on the `visits` to a passage. Of the flags in one `group`, only one is ever set."""

    name: str
    compare: str = "!="
    number: int = 0
    visits: bool = False
    group: str = ""

    def allows(self, value: int) -> bool:
        return passes(Fact("flag", self.name, self.compare, self.number), value)


@dataclass(frozen=True)
class Joined:
    word: str
    parts: tuple["Condition", ...]


Condition = bool | Check | Joined


def negated(condition: Condition) -> Condition:
    if isinstance(condition, Check):
        return replace(condition, compare=_OPPOSITES[condition.compare])
    if isinstance(condition, Joined):
        return Joined("or" if condition.word == "and" else "and", tuple(map(negated, condition.parts)))
    return not condition


def any_of(*conditions: Condition) -> Condition:
    return negated(all_of(*map(negated, conditions)))


def all_of(*conditions: Condition) -> Condition:
    parts = _flat("and", conditions)
    if False in parts:
        return False
    at = 0
    # Each part is read in the light of the other checks, until nothing changes.
    while 1 < len(parts) <= _MOST_SIMPLIFIED and at < len(parts):
        others = [*parts[:at], *parts[at + 1 :]]
        simpler = False if negated(parts[at]) in others else _given(others, parts[at])
        if simpler is False:
            return False
        parts, at = (parts, at + 1) if simpler == parts[at] else (_flat("and", [*parts[:at], simpler, *others[at:]]), 0)
    return _joined("and", parts)


def _flat(word: str, conditions: Iterable[Condition]) -> list[Condition]:
    nested = (each.parts if isinstance(each, Joined) and each.word == word else (each,) for each in conditions)
    return [part for part in dict.fromkeys(part for parts in nested for part in parts) if part is not (word == "and")]


def _joined(word: str, conditions: Iterable[Condition]) -> Condition:
    parts = _flat(word, conditions)
    if (word == "or") in parts:
        return word == "or"
    return Joined(word, tuple(parts)) if len(parts) > 1 else parts[0] if parts else word == "and"


def _given(known: list[Condition], condition: Condition) -> Condition:
    if isinstance(condition, bool):
        return condition
    if isinstance(condition, Joined):
        return _joined(condition.word, (_given(known, part) for part in condition.parts))
    checks = [check for check in known if isinstance(check, Check)]
    if condition.group and any(
        check.group == condition.group and check.name != condition.name and not check.allows(0) for check in checks
    ):
        return condition.allows(0)
    same = [check for check in checks if (check.name, check.visits) == (condition.name, condition.visits)]
    if not same:
        return condition
    values = {check.number + step for check in (*same, condition) for step in (-1, 0, 1)}
    truths = {condition.allows(value) for value in values if all(check.allows(value) for check in same)}
    return condition if len(truths) > 1 else any(truths)


def checks_in(condition: Condition) -> Iterator[Check]:
    if isinstance(condition, Check):
        yield condition
    elif isinstance(condition, Joined):
        for part in condition.parts:
            yield from checks_in(part)


def flags_in(condition: Condition) -> set[str]:
    return {check.name for check in checks_in(condition) if not check.visits}


def rewritten(condition: Condition, rewrite: Callable[[Check], Condition]) -> Condition:
    if isinstance(condition, Joined):
        return (all_of if condition.word == "and" else any_of)(*(rewritten(part, rewrite) for part in condition.parts))
    return rewrite(condition) if isinstance(condition, Check) else condition


def written(condition: Condition, subject: Callable[[Check], str]) -> str:
    """In the language of `when:`. `subject` words what a check is about."""
    if isinstance(condition, bool):
        return "heroes > 0" if condition else "heroes = 0"
    if isinstance(condition, Joined):
        parts = (f"({written(p, subject)})" if isinstance(p, Joined) else written(p, subject) for p in condition.parts)
        return f" {condition.word} ".join(parts)
    if condition.number == 0 and condition.compare in ("=", "!="):
        return "not " * (condition.compare == "=") + subject(condition)
    return f"{subject(condition)} {condition.compare} {condition.number}"


def fits(text: str) -> bool:
    return len(text) <= MAX_LENGTH and text.count("(") <= _MOST_BRACKETS
