"""Harlowe: `(macros:)`, and the `[hooks]` that they change."""

import re

from sixside._authoring.importing.story import (
    RESTART,
    UNDO,
    UNREADABLE,
    Assign,
    Branch,
    Budget,
    Call,
    Expression,
    Goto,
    If,
    Include,
    Later,
    Link,
    Node,
    Remark,
    Show,
    Variable,
    shortened,
)

from .expressions import STRING, assignments, expression, expressions
from .reader import LINK, SHARED, Reader

MACRO = r"\((?P<name>[A-Za-z][\w-]*+):(?!//)"
_VARIABLE = r"(?:\$|(?<!\w)_)[^\W\d_]\w*+"
_BRACKETS = re.compile(rf"""{STRING}|[()"]""", re.S)
_HOOK = re.compile(r"\s*+(?:\|(?P<name>\w++)[>)])?(?:(?P<link>" + LINK + r")|\[(?P<unclosed>=++)?)")
_PLUS = re.compile(rf"\s*+\+\s*+{MACRO}")
_PLAIN_WORDS = re.compile(r'\s*+[^\W_\d][^$_"()]*+')
_HOOK_NAME = re.compile(r"<(\w++)\|")
_STYLING = re.compile(
    "text.+|font|colou?r|align|background|bg|css|t8n.*|transition.*|enchant.*|change|hoverstyle|box|floatbox|b4r.*|"
    "border.*|opacity|button|(char|line|link)style|cornerradius|collapse|animate"
)
_IN_PLACE = ("link", "linkreplace", "linkreveal", "linkrepeat", "linkrerun", "linkappend")
_ON_A_CLICK = re.compile("(click|mouseover|mouseout)(replace|append|prepend|goto|rerun)?")
_INPUTS = ("cyclinglink", "seqlink", "sequencelink", "dropdown", "input", "inputbox", "forceinputbox", "checkbox")

Macro = tuple[str, str, str]


class Harlowe(Reader):
    tokens = re.compile(
        rf"{SHARED}|(?P<macro>{MACRO})|(?P<variable>{_VARIABLE}(?:'s (?:1st|last|length)\b)?)"
        r"|(?P<hook>(?:\|(?P<hook_name>\w++)(?P<shown>[>)]))?\[(?!\[[^\[\]\n]*+\]\])|\[)|(?P<unhook>\])"
        r"|(?P<verbatim>`++)|(?P<rule>^ *+(?:-{3,}+|[=<>|]{3,}+) *+$)"
        r"|(?P<mark>^ *+(?:#{1,6}|\*++ |0\. )|\\\n|\n\\)|(?P<brace>[{}])|(?P<emphasis>''|//|\*\*|\*|~~|\^\^)",
        re.M,
    )

    def __init__(self, budget: Budget, depth: int = 0) -> None:
        super().__init__(budget, depth)
        # The words of each named hook, which label a click on it, even one that comes first.
        self._labels: dict[str, list[Node]] = {}
        self._hooks: list[tuple[str, list[Node], int]] = []
        self._chains: dict[int, If] = {}
        self._collapsing = 0

    def add(self, *nodes: Node) -> None:
        super().add(
            *(n.replace("\n", " ") if self._collapsing and isinstance(n, str) and n != "\n" else n for n in nodes)
        )

    def take(self, kind: str, found: re.Match[str]) -> None:
        match kind:
            case "macro":
                self._macros(found)
            case "hook":
                if found["shown"] == ")":
                    self.lose("A hidden hook is shown from the start", found[0])
                self._open_hook(self.here, found["hook_name"])
            case "unhook":
                self._close_hook()
            case "verbatim":
                self.add(self.until(found[0][:10]) or found[0])
            case "brace":
                self._collapsing = max(0, self._collapsing + (1 if found[0] == "{" else -1))
            case "variable" if self.text.startswith("[", self.at) and not self.text.startswith("[[", self.at):
                self._attach([("if", found[0], found[0])])
            case _:
                super().take(kind, found)

    def _open_hook(self, nodes: list[Node], name: str | None) -> None:
        self.open("[", nodes)
        self._hooks.append((name or "", nodes, len(nodes)))

    def _close_hook(self) -> None:
        if not self.close("["):
            self.add("]")
            return
        name, nodes, start = self._hooks.pop()
        if after := _HOOK_NAME.match(self.text, self.at):
            name, self.at = after[1], after.end()
        if name and not (label := self._labels.setdefault(name.lower(), [])):
            label += [node for node in nodes[start : start + 20] if isinstance(node, str)]

    def _macros(self, found: re.Match[str] | None) -> None:
        """One macro, or several that are joined with `+`."""
        macros: list[Macro] = []
        while found:
            self.budget.spend()
            self.at = found.end()
            if (arguments := self._arguments()) is None:
                self.lose("A macro is not closed, so it stays as text", self.text[found.start() : self.at + 80])
                self.add(found[0])
                break
            self.budget.spend(2 + min(len(arguments), 400) // 6)
            name = re.sub("[-_]", "", found["name"]).lower()
            macros.append((name, arguments, shortened(f"({found['name']}:{arguments})")))
            found = _PLUS.match(self.text, self.at)
        self._attach(macros)

    def _arguments(self) -> str | None:
        depth = 1
        for found in () if self.gave_up() else _BRACKETS.finditer(self.text, self.at):
            self.budget.spend()
            if found[0] == '"':
                break
            if not (depth := depth + (found[0] == "(") - (found[0] == ")")):
                arguments, self.at = self.text[self.at : found.start()], found.end()
                return arguments
        self.missed()
        return None

    def _attach(self, macros: list[Macro]) -> None:
        """Each macro that takes a hook holds the next, and the last holds the hook."""
        body: list[Node] | None = None
        # A condition decides whether there is a link at all, whichever is written first.
        for macro in sorted(macros, key=lambda macro: macro[0] not in ("if", "unless", "elseif", "else")):
            self.open("+", self.here if body is None else body)
            if (inside := self._macro(*macro)) is not None:
                body = inside
        for _ in macros:
            self.close("+")
        if body is None or not (hook := _HOOK.match(self.text, self.at)):
            return
        self.at = hook.end()
        if hook["link"]:
            body.append(self.link(hook["inside"], hook["setter"], shortened(hook["link"])))
        else:
            self._open_hook(body, hook["name"])

    def _macro(self, name: str, arguments: str, source: str) -> list[Node] | None:
        """Add what a macro stands for. If it takes a hook, the result is where that goes."""
        values = expressions(arguments) or [UNREADABLE]
        if name in ("if", "unless", "elseif", "else"):
            return self._branch(name, expression(arguments), source)
        if name in _IN_PLACE or name == "linkrevealgoto":
            target = values[-1] if name == "linkrevealgoto" else None
            link = Link(self.shown(values[0], source), target, source, repeats=name in ("linkrepeat", "linkrerun"))
            self.add(link)
            return link.body
        if _ON_A_CLICK.fullmatch(name):
            return self._click(arguments, values, source, goes=name.endswith("goto"))
        if name in ("live", "after", "event", "more"):
            self.lose("This does not wait or repeat", source)
            self.add(later := Later())
            return later.body
        if (nodes := self._command(name, arguments, values, source)) is not None:
            self.add(*nodes)
            return None
        if _PLAIN_WORDS.fullmatch(arguments) and not _STYLING.fullmatch(name):
            self.lose("This looks like a macro, but stays as text", source)
            self.add(f"{source.partition(':')[0]}:{arguments})")
            return None
        self.lose("Styling was left out" if _STYLING.fullmatch(name) else "This macro was left out", source)
        if name in (*_INPUTS, "move"):
            self._input(arguments, values, source)
        return self.here

    def _command(self, name: str, arguments: str, values: list[Expression], source: str) -> list[Node] | None:
        match name:
            case "set" | "put":
                return assignments(arguments, source)
            case "print":
                return self.shown(expression(arguments), source)
            case "either" | "random" | "cond" | "str" | "text":
                return [Show(expression(f"({name}:{arguments})"), source)]
            case "display":
                return [Include(values[0], source)]
            case "goto" | "redirect":
                return [Goto(values[0], source)]
            case "undo" | "restart" | "reload":
                return [Goto(UNDO if name == "undo" else RESTART, source)]
            case "linkgoto":
                return [Link(self.shown(values[0], source), values[min(1, len(values) - 1)], source)]
            case "linkundo":
                return [Link(self.shown(values[0], source), UNDO, source)]
            case "stop":
                return []
        return None

    def _branch(self, name: str, test: Expression, source: str) -> list[Node]:
        branch = Branch(True if name == "else" else Call("not", (test,)) if name == "unless" else test, source)
        if name.startswith("else") and (chain := self._chains.get(id(self.here))):
            chain.branches.append(branch)
        else:
            self._chains[id(self.here)] = If([branch])
            self.add(self._chains[id(self.here)])
        return branch.body

    def _click(self, arguments: str, values: list[Expression], source: str, *, goes: bool) -> list[Node] | None:
        hook = re.match(r"\s*\?(\w+)", arguments)
        label = self._labels.setdefault(hook[1].lower(), []) if hook else self.shown(values[0], source)
        self.add(link := Link(label, values[-1] if goes else None, source, inline=False))
        return None if goes else link.body

    def _input(self, arguments: str, values: list[Expression], source: str) -> None:
        """A menu stays at its first option."""
        first = next((value for value in values if isinstance(value, str)), None)
        if first and re.match(r"\((cycling|seq|dropdown)", source, re.I):
            self.add(*self.inner(first), Remark(f"Its first option, '{shortened(first)}', stands for it."))
            if (bound := re.match(r"\s*2?bind([^,]+)", arguments)) and isinstance(it := expression(bound[1]), Variable):
                self.add(Assign(it.name, first, source))
        self.lose_variables(source)
