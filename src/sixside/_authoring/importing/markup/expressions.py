"""The expressions of Harlowe, and the plain JavaScript of SugarCube and Chapbook."""

import re
from collections.abc import Iterator

from sixside._authoring.importing.story import BACK, UNREADABLE, Assign, Call, Expression, Node, Remark, Variable

_LONGEST = 10_000
_MOST_TOKENS = 150
# An escaped quote starts no string, or each of many would be read to the end of the text.
STRING = r"""(?<!\\)"(?:[^"\\]|\\.)*+"|(?<![\w)\\])'(?:[^'\\]|\\.)*+'"""
_TOKEN = re.compile(
    rf"{STRING}|\([A-Za-z][\w-]*+:|'s\b|\d++(?:\.\d++)?|\$?\w++|[=!]==?|[<>+*/%-]=|&&|\|\||\+\+|--|\S", re.S
)
_NAME = re.compile(r"\$?[^\W\d]\w*")
_SPELLINGS = {
    **dict.fromkeys(("is", "eq", "==", "==="), "=="),
    **dict.fromkeys(("isnot", "neq", "!=", "!=="), "!="),
    "gt": ">",
    "gte": ">=",
    "lt": "<",
    "lte": "<=",
    "&&": "and",
    "||": "or",
    "!": "not",
    "to": "=",
}
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "contains", "lacks", "in")
_BINDING = {"?": 1, "or": 2, "and": 3, **dict.fromkeys(_COMPARISONS, 5), "+": 6, "-": 6, "*": 7, "/": 7, "%": 7}
_HISTORY, _VISITS = Call("history"), Call("visited")
_WORDS: dict[str, Expression] = {
    "true": True,
    "false": False,
    "null": False,
    "undefined": False,
    "visits": _VISITS,
    "visit": _VISITS,
    "trail": Call("trail"),
}
_PROPERTIES: dict[str, Expression] = {
    "passage.visits": _VISITS,
    "passage.name": Call("passage"),
    "random.coinFlip": Call("either", (True, False)),
    **{f"random.d{sides}": Call("random", (1, sides)) for sides in (4, 5, 6, 8, 10, 12, 20, 25, 50, 100, 1000)},
}


class _Unreadable(Exception):
    pass


def expression(source: str) -> Expression:
    found = expressions(source)
    return found[0] if len(found) == 1 else UNREADABLE


def expressions(source: str) -> list[Expression]:
    """One for each part between commas."""
    return [_Parser(tokens).whole() for tokens in _statements(source)]


def assignments(source: str, shown: str) -> list[Node]:
    """Statements such as `$a to 1, $b += 2`. `shown` is how a report quotes them."""
    nodes: list[Node] = []
    for tokens in _statements(source):
        nodes += _assignment(tokens, shown) or [Remark(f"Script is never run: {shown}")]
    return nodes


def variables_in(source: str) -> list[str]:
    return re.findall(r"\$([^\W\d]\w*+(?:\.\w++)*+)", source[:_LONGEST])


def _statements(source: str) -> Iterator[list[str]]:
    if len(source) > _LONGEST:
        yield ["?"]
        return
    for tokens in _split(_TOKEN.findall(source)):
        # `State.variables.gold` is `$gold`.
        yield (
            [f"${tokens[4]}", *tokens[5:]] if tokens[:4] == ["State", ".", "variables", "."] and tokens[4:] else tokens
        )


def _split(tokens: list[str]) -> Iterator[list[str]]:
    depth, start = 0, 0
    for at, token in enumerate([*tokens, ";"]):
        depth += (token[0] in "([{") - (token in (")", "]", "}"))
        if at == len(tokens) or (token in (",", ";") and not depth):
            if at > start:
                yield tokens[start:at]
            start = at + 1


def _assignment(tokens: list[str], shown: str) -> list[Node]:
    if tokens[0] in ("++", "--"):
        tokens = [*tokens[1:], tokens[0]]
    if "into" in tokens:
        at = tokens.index("into")
        tokens = [*tokens[at + 1 :], "=", *tokens[:at]]
    signs = ("to", "=", "+=", "-=", "*=", "/=", "%=", "++", "--")
    at = next((at for at, token in enumerate(tokens) if token in signs), 0)
    if not at or not isinstance(target := _Parser(tokens[:at]).whole(), Variable):
        match _Parser(tokens).whole():
            case Call("push" | "delete" as method, (Variable(name), *items)):
                sign = "+" if method == "push" else "-"
                return [Assign(name, Call(sign, (Variable(name), Call("list", tuple(items)))), shown)]
        return [Assign(tokens[0][1:], UNREADABLE, shown)] if re.match(r"\$\w", tokens[0]) else []
    sign, rest = tokens[at], tokens[at + 1 :]
    if sign in ("++", "--"):
        return [Assign(target.name, UNREADABLE if rest else Call(sign[0], (target, 1)), shown)]
    if sign not in ("to", "="):
        return [Assign(target.name, Call(sign[0], (target, _Parser(rest, target).whole())), shown)]
    return _properties(target, rest, shown) or [Assign(target.name, _Parser(rest, target).whole(), shown)]


def _properties(target: Variable, tokens: list[str], shown: str) -> list[Node]:
    """Each property of `{hp: 5}` or `(dm: "hp", 5)` is a variable of its own."""
    parts = list(_split(tokens[1:-1]))
    if tokens[:1] == ["{"] and tokens[-1] == "}" and all(part[1:2] == [":"] for part in parts):
        pairs = [(part[0], part[2:]) for part in parts]
    elif tokens[:1] in (["(dm:"], ["(datamap:"]) and tokens[-1] == ")" and len(parts) % 2 == 0:
        pairs = [(key[0], value) for key, value in zip(parts[::2], parts[1::2], strict=True)]
    else:
        return []
    return [Assign(target.name + "." + key.strip("'\""), _Parser(value).whole(), shown) for key, value in pairs]


class _Parser:
    """`it` is what Harlowe's `it` stands for: the variable being set, or the left of the last comparison."""

    def __init__(self, tokens: list[str], it: Expression = UNREADABLE) -> None:
        self._tokens, self._it = tokens[::-1], it

    def whole(self) -> Expression:
        # Few tokens also means little recursion, here and in whatever reads the result.
        if len(self._tokens) > _MOST_TOKENS:
            return UNREADABLE
        try:
            found = self._binary(0)
        except _Unreadable:
            return UNREADABLE
        return UNREADABLE if self._tokens else found

    def _peek(self) -> str:
        return _SPELLINGS.get(self._tokens[-1], self._tokens[-1]) if self._tokens else ""

    def _take(self, *words: str) -> bool:
        if self._tokens[: -len(words) - 1 : -1] != list(words):
            return False
        del self._tokens[-len(words) :]
        return True

    def _next(self) -> str:
        if not self._tokens:
            raise _Unreadable
        return self._tokens.pop()

    def _expect(self, token: str) -> None:
        if self._next() != token:
            raise _Unreadable

    def _binary(self, weakest: int) -> Expression:
        # Harlowe allows `$a > 1 and < 5`.
        left = self._it if self._peek() in _COMPARISONS else self._unary()
        while _BINDING.get("lacks" if self._peek() == "does" else self._peek(), 0) > weakest:
            sign = self._operator()
            if sign == "?":
                then = self._binary(0)
                self._expect(":")
                return Call("?", (left, then, self._binary(0)))
            if sign in _COMPARISONS:
                self._it = left
            left = _joined(sign, left, self._binary(_BINDING[sign.removeprefix("not ")]))
        return left

    def _operator(self) -> str:
        for words, sign in (("is not in", "not in"), ("is not", "!="), ("is in", "in"), ("does not contain", "lacks")):
            if self._take(*words.split()):
                return sign
        if (sign := self._peek()) not in _BINDING:
            raise _Unreadable
        self._next()
        # Harlowe allows `$a is > 1`.
        return self._next() if sign == "==" and self._tokens[-1:] in (["<"], [">"], ["<="], [">="]) else sign

    def _unary(self) -> Expression:
        if self._take("not") or self._take("!") or self._take("ndef"):
            return Call("not", (self._unary(),))
        if self._take("-"):
            value = self._unary()
            return -value if type(value) is int else Call("-", (0, value))
        value = self._atom()
        while self._take(".") or self._take("'s"):
            name = self._next()
            if self._take("("):
                value = _function(name.lower(), (value, *self._arguments()))
            elif isinstance(value, Variable) and name not in ("length", "last") and _NAME.fullmatch(name):
                value = _PROPERTIES.get(path := f"{value.name}.{name}", Variable(path))
            else:
                value = BACK if (value, name) == (_HISTORY, "last") else UNREADABLE
        return value

    def _arguments(self, closer: str = ")") -> tuple[Expression, ...]:
        found = []
        while not self._take(closer):
            found.append(self._binary(0))
            self._take(",")
        return tuple(found)

    def _atom(self) -> Expression:
        token = self._next()
        if token == "(":
            inner = self._binary(0)
            self._expect(")")
            return inner
        if token == "[":
            return Call("list", self._arguments("]"))
        if token[0] == "(":
            return _function(re.sub("[-_]", "", token[1:-1]).lower(), self._arguments())
        if token[0] in "'\"" and len(token) > 1 and token[-1] == token[0]:
            return re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], token[1:-1])
        if whole := re.fullmatch(r"([0-9]{1,8})(?:\.0+)?", token):
            return int(whole[1])
        if not _NAME.fullmatch(token):
            raise _Unreadable
        if self._take("("):
            return _function(token.lower(), self._arguments())
        return self._it if token == "it" else _WORDS.get(token, Variable(token.removeprefix("$")))


def _joined(sign: str, left: Expression, right: Expression) -> Expression:
    if sign in ("in", "not in"):
        sign, left, right = "contains" if sign == "in" else "lacks", right, left
    if sign in ("contains", "lacks"):
        found = _function("includes", (left, right))
        return found if sign == "contains" else Call("not", (found,))
    # Harlowe allows `$a is "red" or "blue"`.
    if sign in ("and", "or") and type(right) in (str, int) and isinstance(last := left, Call):
        if last.name == sign and isinstance(last.arguments[1], Call):
            last = last.arguments[1]
        if last.name in ("==", "!=", "has"):
            right = Call(last.name, (last.arguments[0], right))
    return Call(sign, (left, right))


def _function(name: str, arguments: tuple[Expression, ...]) -> Expression:
    """`visited` counts the present visit, and `history` only those that are over."""
    match name, arguments:
        case "includes" | "contains", (Call("history" | "trail" as kind, ()), passage):
            return Call(">", (Call("history" if kind == "history" else "visited", (passage,)), 0))
        case "includes" | "contains", (Variable(), str()):
            return Call("has", arguments)
        case "a" | "array" | "ds" | "dataset", _:
            return Call("list", arguments)
        case "push" | "pushunique" | "delete" | "deleteall", _:
            return Call("push" if name.startswith("push") else "delete", arguments)
        case "count", (Call("history", ()), passage):
            return Call("history", (passage,))
        case "hasvisited", (_, *_):
            return Call("all", tuple(Call("visited", (passage,)) for passage in arguments))
        case "str" | "string" | "text", (value,):
            return value
        case "cond", (test, then, otherwise):
            return Call("?", (test, then, otherwise))
    return (
        Call(name, arguments)
        if name in ("history", "visited", "previous", "passage", "either", "random")
        else UNREADABLE
    )
