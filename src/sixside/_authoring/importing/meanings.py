"""What an expression means in flags: as a condition, as the values that it can have, or as a change."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from .conditions import Check, Condition, all_of, any_of, negated
from .outcomes import MAX_ADDED, Outcome
from .story import Budget, Call, Expression, Value, Variable
from .variables import TESTS, Variables, listed

_MOST_CASES = 50
_MOST_ADDED = 20 * MAX_ADDED
_LONGEST_WORDS = 10_000
_FLIPPED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}

Cases = list[tuple[Condition, Value]]


class Unreadable(Exception):
    """Flags cannot say this."""


@dataclass(frozen=True)
class _Count:
    """A counter or a number of visits, plus a number."""

    check: Check
    plus: int = 0


@dataclass
class Meanings:
    """`roll` rolls a die of so many sides, and gives the counter that holds it. `note` reports a doubt."""

    variables: Variables
    passage: str
    budget: Budget
    roll: Callable[[int], str]
    note: Callable[[str], None]

    def condition(self, expression: Expression) -> Condition:
        self.budget.spend()
        match expression:
            case Call("and" | "all", parts):
                return all_of(*map(self.condition, parts))
            case Call("or" | "any", parts):
                return any_of(*map(self.condition, parts))
            case Call("not", (part,)):
                return negated(self.condition(part))
            case Call("has", (Variable(name), str(word))):
                if (kind := self.variables.kind(name)).unknown or not kind.is_list:
                    raise Unreadable
                return Check(self.variables.flag(name, word))
            case Call(sign, (left, right)) if sign in _FLIPPED:
                return self._compared(sign, left, right)
            case Variable() | Call("visited" | "history") if self._count(expression):
                return self._compared("!=", expression, 0)
        return _where(self._tested(expression), bool)

    def cases(self, expression: Expression) -> Cases:
        """Each value that it can have, and when."""
        found: Cases = [(when, value) for when, value in self._cases(expression) if when is not False]
        self.budget.spend(len(found))
        if len(found) > _MOST_CASES:
            raise Unreadable
        return found

    def _cases(self, expression: Expression) -> Cases:
        match expression:
            case bool() | int() | str():
                return [(True, expression)]
            case Variable(name):
                constant = self.variables.kind(name).constant
                return self._values_of(name) if constant is None or type(constant) is bool else [(True, constant)]
            case Call("passage", ()):
                return [(True, self.passage)]
            case Call("either", (_, *_) as options):
                # Open ends make it plain that one of the faces must come up.
                die, ends = self.roll(len(options)), {1: "<=", len(options): ">="}
                faces = (Check(die, ends.get(face, "="), face) for face in range(1, len(options) + 1))
                return self._among(list(zip(faces, options, strict=True)))
            case Call("?", (test, then, otherwise)):
                return self._among([(holds := self.condition(test), then), (negated(holds), otherwise)])
            case Call("+" | "-" | "*" as sign, (left, right)):
                lefts, rights = self.cases(left), self.cases(right)
                self.budget.spend(len(lefts) * len(rights))
                return [(all_of(a, b), _worked(sign, x, y)) for a, x in lefts for b, y in rights]
            case Call(word, _) if word in TESTS:
                return [(holds := self.condition(expression), True), (negated(holds), False)]
        raise Unreadable

    def _among(self, options: list[tuple[Condition, Expression]]) -> Cases:
        return [(all_of(when, inner), value) for when, option in options for inner, value in self.cases(option)]

    def _tested(self, expression: Expression) -> Cases:
        """A condition asks about the flag even of a variable that is set only once, as it may come before that."""
        return self._values_of(expression.name) if isinstance(expression, Variable) else self.cases(expression)

    def _values_of(self, name: str) -> Cases:
        kind = self.variables.kind(name)
        if kind.unknown or kind.is_counter or kind.is_list:
            raise Unreadable
        if not self.variables.is_set(name):
            self.note(f"Nothing in the story sets the variable '{name[:60]}'.")
        if not kind.has_words:
            return [(raised := Check(self.variables.flag(name)), True), (negated(raised), False)]
        words: Cases = [(Check(self.variables.flag(name, value), group=name), value) for value in kind.values if value]
        return [*words, (all_of(*(negated(when) for when, _ in words)), "")]

    def counter(self, expression: Expression) -> str | None:
        """The counter that holds exactly this number."""
        if isinstance(expression, Variable):
            kind = self.variables.kind(expression.name)
            if kind.constant is None and kind.values and all(type(v) is int for v in kind.values) and not kind.unknown:
                return self.variables.flag(expression.name)
        count = self._count(expression)
        return count.check.name if count and not (count.plus or count.check.visits) else None

    def _count(self, expression: Expression) -> _Count | None:
        self.budget.spend()
        match expression:
            case Variable(name) if (kind := self.variables.kind(name)).is_counter and not kind.unknown:
                return _Count(Check(self.variables.flag(name)))
            case Call("visited", ()):
                return _Count(Check(self.passage, visits=True))
            case Call("visited" | "history" as word, (str(passage),)):
                return _Count(Check(passage, visits=True), -(word == "history" and passage == self.passage))
            case Call("random", (int(low), int(high))) if 0 < high - low < MAX_ADDED:
                return _Count(Check(self.roll(high - low + 1)), low - 1)
            case Call("+" | "-" as sign, (left, int(number))) if count := self._count(left):
                return _Count(count.check, count.plus + (number if sign == "+" else -number))
        return None

    def _is_constant(self, expression: Expression) -> bool:
        return isinstance(expression, Variable) and self.variables.kind(expression.name).constant is not None

    def _compared(self, sign: str, left: Expression, right: Expression) -> Condition:
        if isinstance(left, Value) or (self._is_constant(left) and not isinstance(right, Value)):
            sign, left, right = _FLIPPED[sign], right, left
        if count := self._count(left):
            return any_of(*(all_of(when, _check(count, sign, value)) for when, value in self.cases(right)))
        lefts, rights = self._tested(left), self.cases(right)
        self.budget.spend(len(lefts) * len(rights))
        return any_of(*(all_of(when, _where(lefts, partial(_holds, sign, right=value))) for when, value in rights))

    def change(self, name: str, value: Expression) -> list[Outcome]:
        """Outcomes that give a variable a value. Their conditions are all about the moment before."""
        kind, flag = self.variables.kind(name), self.variables.flag
        if kind.is_list:
            return [self._list_change(name, value)]
        if kind.is_counter and isinstance(value, Call) and value.name in ("+", "-", "random"):
            terms = self._terms(value, 1, name)
            if terms.count(None) > 1:
                raise Unreadable
            start = [] if None in terms else [Outcome(clear=(flag(name),))]
            return start + [step for term in terms if term for step in _adding(flag(name), term, True)]
        steps = []
        for when, given in self.cases(value):
            self.budget.spend(min(len(kind.values), _MOST_CASES) // 4)
            if kind.has_words:
                if len(kind.values) > _MOST_CASES or (given and given not in kind.values):
                    raise Unreadable
                others = tuple(flag(name, other) for other in kind.values if other and other != given)
                steps.append(Outcome(when, set=(flag(name, given),) if given else (), clear=others))
            elif isinstance(given, str) or (given not in (0, 1) and not kind.is_counter):
                raise Unreadable
            elif kind.is_counter or not given:
                steps += [Outcome(when, clear=(flag(name),)), *_adding(flag(name), int(given), when)]
            else:
                steps.append(Outcome(when, set=(flag(name),)))
        return steps

    def _list_change(self, name: str, value: Expression) -> Outcome:
        kind = self.variables.kind(name)
        if kind.unknown or not (change := listed(name, value)):
            raise Unreadable
        sign, words = change
        flags = {word: self.variables.flag(name, word) for word in kind.values}
        named = tuple(flag for word, flag in flags.items() if word in words)
        others = tuple(flag for flag in flags.values() if flag not in named)
        return Outcome(clear=named) if sign == "-" else Outcome(set=named, clear=others if sign == "=" else ())

    def _terms(self, value: Expression, sign: int, name: str) -> list[int | str | None]:
        """Numbers and dice, with None for the variable itself."""
        match value:
            case Call("+" | "-" as word, (left, right)):
                return self._terms(left, sign, name) + self._terms(right, sign if word == "+" else -sign, name)
            case Variable(other) if other == name and sign > 0:
                return [None]
            case Call("random", (int(high),)):
                return self._terms(Call("random", (0, high)), sign, name)
            case Call("random", (int(low), int(high))) if low < high and max(-low, high, high - low) < MAX_ADDED:
                least = low if sign > 0 else -high
                return [f"d{high - low + 1}{least - 1:+}".removesuffix("+0")]
        match self.cases(value):
            case [(True, int(number))]:
                return [sign * number]
        raise Unreadable


def _adding(flag: str, amount: int | str, when: Condition) -> list[Outcome]:
    if isinstance(amount, str):
        return [Outcome(when, add={flag: amount})]
    if abs(amount) > _MOST_ADDED:
        raise Unreadable
    parts = (min(MAX_ADDED, abs(amount) - done) for done in range(0, abs(amount), MAX_ADDED))
    return [Outcome(when, add={flag: part if amount > 0 else -part}) for part in parts]


def _where(cases: Cases, test: Callable[[Value], bool]) -> Condition:
    """Exactly one case holds, so ruling out the others says the same, and may be shorter."""
    passing, failing = ([when for when, value in cases if test(value) is wanted] for wanted in (True, False))
    if not passing or not failing:
        return bool(passing)
    if all(isinstance(when, Check) for when in failing) and not all(isinstance(when, Check) for when in passing):
        return all_of(*map(negated, failing))
    return any_of(*passing)


def _holds(sign: str, left: Value, right: Value) -> bool:
    if sign in ("==", "!="):
        return ((left or 0) == (right or 0)) == (sign == "==")
    if isinstance(left or 0, str) or isinstance(right or 0, str):
        raise Unreadable
    return bool(_ORDER[sign](int(left or 0), int(right or 0)))


def _check(count: _Count, sign: str, value: Value) -> Condition:
    if isinstance(value, str):
        raise Unreadable
    if value is True and sign in ("==", "!="):
        sign, value = "!=" if sign == "==" else "==", 0
    number, compare = value - count.plus, "=" if sign == "==" else sign
    if abs(number) >= 10**8:
        raise Unreadable
    if count.check.visits and (compare, number) in ((">", 0), (">=", 1), ("<", 1), ("<=", 0)):
        compare, number = "!=" if ">" in compare else "=", 0
    return Check(count.check.name, compare, int(number), count.check.visits)


def _worked(sign: str, left: Value, right: Value) -> Value:
    if not (isinstance(left, str) or isinstance(right, str)):
        result = {"+": left + right, "-": left - right, "*": left * right}[sign]
        if abs(result) < 10**8:
            return result
    elif sign == "+" and len(words := f"{left}{right}") <= _LONGEST_WORDS:
        return words
    raise Unreadable
