"""Dice notation, such as `4d6kh3+2`. What is not understood is refused: a plausible wrong number is worse."""

import re
from dataclasses import dataclass
from typing import Literal, NoReturn

from .dice import Dice
from .errors import BadInput, require_range
from .names import UNPRINTABLE, slug

MAX_LENGTH = 200
MAX_DICE = 1_000
MAX_SIDES = 10_000
MAX_NUMBER = 1_000_000

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PLAIN = _FULL_WIDTH | str.maketrans("−–—‐‑×", "-----*")
_DICE = re.compile(r"\s*([0-9]*)\s*d\s*([0-9]+|%)", re.I)
_KEEP = re.compile(r"\s*(kh|kl|dh|dl|k)(?![^\W\d])\s*([0-9]*)", re.I)
_EXPLODE = re.compile(r"\s*!")
_NUMBER = re.compile(r"\s*([0-9]+)")
_SIGN = re.compile(r"\s*([+-])")
_TIMES = re.compile(r"\s*(?:\*|x(?=[\s0-9(]|$))", re.I)
_OPEN, _CLOSE = re.compile(r"\s*\("), re.compile(r"\s*\)")
# Taken for a label, these words would be dropped and the total would look right.
_INSTRUCTIONS = re.compile(
    r"adv|advantage|dis|disadv|disadvantage|keep|drop|highest|lowest|best|worst|rerolls?|explod(e|es|ing)"
    r"|plus|minus|times|twice|doubled?|half|halved|divided|max|min|[a-z]|k[hl]|d[fhl]|r[or]"
)
# These are instructions only straight after the dice. Other rollers explode or reroll with the short ones.
_MODIFIERS = re.compile(r"ie|ir|rr|xo|exploded|reroll(ed|ing)|thrice|tripled")
# Other rollers read `6#4d6` and `6x4d6` as six rolls.
_REPEAT = re.compile(r"([0-9]+) ?(#|x)([ (0-9+*-]*d ?[0-9%].*)", re.I)
_SPACED_BANG = re.compile(r" ! ?[^\W\d]{3}")


@dataclass(frozen=True)
class Pool:
    """Dice of one size. `keep` of them count: the highest, or else the lowest."""

    count: int
    sides: int
    keep: int
    highest: bool = True
    explodes: bool = False


@dataclass(frozen=True)
class Operation:
    sign: Literal["+", "-", "*"]
    left: "Node"
    right: "Node"


Node = int | Pool | Operation


@dataclass(frozen=True)
class Expression:
    text: str
    tree: Node
    label: str


@dataclass(frozen=True)
class Roll:
    """A rolled expression. `working` shows the sum, with dropped dice after a `~`."""

    expression: str
    label: str
    total: int
    dice: tuple[int, ...]
    working: str


def parse_notation(typed: str) -> Expression:
    if len(typed) > MAX_LENGTH:
        raise BadInput(f"A roll can have {MAX_LENGTH} characters at most, and this has {len(typed):,}.")
    line = " ".join(typed.split())
    if UNPRINTABLE.search(line):
        raise BadInput("A roll cannot hold control characters.")
    if repeat := _REPEAT.fullmatch(line.translate(_PLAIN)):
        _refuse_repeat(line, *repeat.groups())
    text, _, comment = line.partition("#")
    parser = _Parser(text.translate(_PLAIN))
    tree = parser.sum()
    label = f"{parser.label()} {comment.strip()}".strip()
    return Expression(parser.text[: parser.at].strip(), tree, label)


def _refuse_repeat(line: str, times: str, sign: str, roll: str) -> NoReturn:
    other = "A note after # needs dice before it." if sign == "#" else "To multiply one roll, write * instead."
    raise BadInput(
        f"Cannot roll '{line}': some rollers read that as {times} separate rolls. For those, roll {roll.strip()} "
        f"again and again, or give `sixside roll` the option --times {times}. {other}"
    )


def roll_notation(typed: str, dice: Dice) -> Roll:
    """Roll notation as people type it, such as `2D6 + 3 damage`."""
    expression = parse_notation(typed)
    faces: list[int] = []
    total, working = _evaluate(expression.tree, dice, faces)
    return Roll(expression.text, expression.label, total, tuple(faces), working)


def _evaluate(node: Node, dice: Dice, faces: list[int]) -> tuple[int, str]:
    if isinstance(node, int):
        return node, str(node)
    if isinstance(node, Pool):
        return _roll_pool(node, dice, faces)
    (left, left_text), (right, right_text) = _evaluate(node.left, dice, faces), _evaluate(node.right, dice, faces)
    if node.sign == "*" and _is_sum(node.left):
        left_text = f"({left_text})"
    if node.sign != "+" and _is_sum(node.right):
        right_text = f"({right_text})"
    total = {"+": left + right, "-": left - right, "*": left * right}[node.sign]
    return total, f"{left_text} {node.sign} {right_text}"


def _is_sum(node: Node) -> bool:
    return isinstance(node, Operation) and node.sign != "*"


def _roll_pool(pool: Pool, dice: Dice, faces: list[int]) -> tuple[int, str]:
    rolled = latest = dice.roll(pool.count, pool.sides)
    while pool.explodes and (again := latest.count(pool.sides)):
        latest = dice.roll(again, pool.sides)
        rolled += latest
    faces.extend(rolled)
    ranked = sorted(range(len(rolled)), key=rolled.__getitem__, reverse=pool.highest)
    kept = set(ranked if pool.explodes else ranked[: pool.keep])
    shown = " ".join(str(face) if place in kept else f"~{face}" for place, face in enumerate(rolled))
    return sum(rolled[place] for place in kept), f"[{shown}]"


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.at, self.dice = text, 0, 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def refuse(self, reason: str) -> NoReturn:
        raise BadInput(f"Cannot roll '{self.text.strip()}': {reason}")

    def sum(self) -> Node:
        node = self.product()
        while sign := self.take(_SIGN):
            node = Operation("+" if sign[1] == "+" else "-", node, self.product())
        return node

    def product(self) -> Node:
        node = self.value()
        while self.take(_TIMES):
            node = Operation("*", node, self.value())
        return node

    def value(self) -> Node:
        if sign := self.take(_SIGN):
            node = self.value()
            if sign[1] == "+":
                return node
            return -node if isinstance(node, int) else Operation("*", -1, node)
        if self.take(_OPEN):
            node = self.sum()
            if not self.take(_CLOSE):
                self.refuse("a bracket is not closed.")
            return node
        if dice := self.take(_DICE):
            return self.pool(int(dice[1] or 1), dice[2])
        if number := self.take(_NUMBER):
            require_range("A number in a roll", int(number[1]), 0, MAX_NUMBER)
            return int(number[1])
        rest = self.text[self.at :].strip()
        found = f"'{rest}' is not dice or a number" if rest else "it is unfinished"
        self.refuse(f"{found}. Write rolls like d6, 2d6+3 or 4d6kh3.")

    def pool(self, count: int, size: str) -> Pool:
        sides = 100 if size == "%" else int(size)
        self.dice += count
        require_range("The number of dice in a roll", self.dice, 0, MAX_DICE)
        require_range("The number of sides on a die", sides, 1, MAX_SIDES)
        if size in ("66", "666"):
            self.refuse(f"d{size} often means six-sided dice read as digits. For d66, write d6*10+d6.")
        if _SPACED_BANG.match(self.text, self.at):
            self.refuse("some rollers start a note with !. Write d6! to explode dice, or put a note after #.")
        explodes, keep = self.take(_EXPLODE), self.take(_KEEP)
        if keep and (explodes or self.take(_EXPLODE)):
            self.refuse("games differ on how exploding dice are kept or dropped. Use one or the other.")
        if explodes and sides == 1:
            self.refuse("a d1 always explodes, so the roll would never end.")
        if not keep:
            return Pool(count, sides, count, explodes=bool(explodes))
        rule, number = keep[1].lower(), int(keep[2] or 1)
        if number > count:
            self.refuse(f"it keeps or drops {number} dice, but rolls only {count}.")
        return Pool(count, sides, number if rule[0] == "k" else count - number, highest=rule in ("k", "kh", "dl"))

    def label(self) -> str:
        rest = self.text[self.at :]
        label = rest.strip()
        if not label:
            return ""
        if label[0] in "/÷":
            self.refuse("games round division differently, so it is left to you. Use +, - and * only.")
        words = slug(label).split("-")
        instruction = next((word for word in words if word != "a" and _INSTRUCTIONS.fullmatch(word)), None)
        if _MODIFIERS.fullmatch(words[0]):
            instruction = words[0]
        plain = all(char in " '’,.:-" or (slug(char) and not char.isnumeric()) for char in label)
        if not (rest[0] == " " and label[0].isalpha() and plain and " -" not in label):
            self.refuse(f"'{label}' is not understood. Join parts with +, - or *; put a note with numbers after #.")
        if instruction:
            self.refuse(
                f"'{instruction}' reads as an instruction, not a label. Keep dice with kh or kl (2d20kh1), "
                "drop them with dl or dh, explode them with !, or put a note after #."
            )
        return label
