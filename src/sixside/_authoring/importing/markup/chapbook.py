"""Chapbook: a section of variables, `[modifiers]` on lines of their own, and `{inserts}`."""

import re

from sixside._authoring.importing.story import (
    BACK,
    RESTART,
    UNREADABLE,
    Assign,
    Branch,
    Budget,
    Call,
    Expression,
    If,
    Include,
    Link,
    Node,
    Remark,
    Show,
    shortened,
)

from .expressions import STRING, assignments, expression
from .reader import SHARED, Reader

VARIABLES_END = re.compile(r"^-- *+$", re.M)
_VARIABLE = re.compile(r"\s*+([\w$.]++)\s*+(?:\((.{0,500}?)\)\s*+)?:(.*)")
_PROPERTY = re.compile(rf"\s*+([A-Za-z][A-Za-z ]*+)(?::\s*+((?:{STRING}|\[[^\[\]]*+\]|[^,])*+))?,?")
_LONGEST_INSERT = 5_000
_NOT_TEXT = {"javascript": "Script is never run", "css": "Styling was left out"}
_NOTES = ("note", "note to self", "n.b.", "todo", "fixme")
_MODIFIER = r"^\[(?!\[)(?P<modifiers>[^\n]*[^\]\n]|[^\n])\] *+$"


class Chapbook(Reader):
    tokens = re.compile(
        rf"(?P<modifier>{_MODIFIER})|{SHARED}|(?P<insert>\{{[^{{}}\n]++\}})|(?P<escape>\\[^\w\s])"
        r"|(?P<picture>!\[[^\[\]\n]*+\]\([^()\n]*+\))|(?P<web>\[(?P<words>[^\[\]\n]++)\]\((?P<to>[^()\n]++)\))"
        r"|(?P<rule>^(?:[*_-] ?){3,20}$|^(?:#{1,6} |>++|[*+-] )|(?<=  )\n|\\\n|\n(?=\n)|(?<=\n)\n)|(?P<space>\n)"
        r"|(?P<emphasis>\*\*|__|~~|[*_`])",
        re.M,
    )

    def __init__(self, budget: Budget, depth: int = 0) -> None:
        super().__init__(budget, depth)
        self._chain: If | None = None

    def read_passage(self, text: str) -> list[Node]:
        if end := VARIABLES_END.search(text):
            for line in filter(str.strip, text[: end.start()].split("\n")):
                self._assign(line)
        return self.read(text[end.end() :] if end else text)

    def target(self, written: str) -> Expression:
        return written

    def take(self, kind: str, found: re.Match[str]) -> None:
        match kind:
            case "modifier":
                self._modify(found["modifiers"], shortened(found[0]))
            case "insert":
                self._insert(found[0])
            case "escape":
                self.add(found[0][1])
            case "picture":
                self.lose("A picture was left out", found[0])
            case "web":
                self.add(Link([found["words"]], found["to"], shortened(found[0])))
            case "space":
                self.add(" ")
            case _:
                super().take(kind, found)

    def _assign(self, line: str) -> None:
        self.budget.spend(1 + len(line) // 20)
        source = shortened(line)
        if not (found := _VARIABLE.fullmatch(line)):
            self.lose("This line of variables cannot be read", line)
        elif found[1].startswith(("config.", "sound.")):
            self.lose("A setting was left out", line)
        else:
            nodes = assignments(f"{found[1]} = {found[3]}", source)
            self.add(*([If([Branch(expression(found[2]), source, nodes)])] if found[2] else nodes))

    def _modify(self, modifiers: str, source: str) -> None:
        """A modifier lasts until the next."""
        self.close("modifier")
        parts = [part.strip() for part in modifiers.split(";")]
        self.budget.spend(len(parts) + len(modifiers) // 20)
        self.add(" " if "append" in parts else "\n")
        body = self.here
        for part in parts:
            word, _, rest = part.partition(" ")
            if word in ("if", "unless", "ifalways", "ifnever", "else"):
                body = self._branch(word, rest, source)
            elif part.lower() in (*_NOT_TEXT, *_NOTES):
                text = self._rest_of_block()
                why = _NOT_TEXT.get(part.lower())
                self.add(Remark(f"{why}: {shortened(text)}") if why else Remark(shortened(text, 2_000), lost=False))
            elif part.lower() not in ("append", "continue", "continued", "cont'd", "cont"):
                why = {"after": "This does not wait", "align": "Styling was left out"}.get(word)
                self.lose(why or "This modifier was left out", source)
        self.open("modifier", body)

    def _rest_of_block(self) -> str:
        end = re.compile(_MODIFIER, re.M).search(self.text, self.at)
        start, self.at = self.at, end.start() if end else len(self.text)
        return self.text[start : self.at]

    def _branch(self, word: str, rest: str, source: str) -> list[Node]:
        tests: dict[str, Expression] = {"if": expression(rest), "unless": Call("not", (expression(rest),))}
        branch = Branch(tests.get(word, word != "ifnever"), source)
        if word == "else" and self._chain:
            branch.body.append("\n")
            self._chain.branches.append(branch)
        else:
            self._chain = If([branch])
            self.add(self._chain)
        return branch.body

    def _insert(self, written: str) -> None:
        source, inside = shortened(written), " ".join(written[1:-1].split())[:_LONGEST_INSERT]
        if " " not in inside and ":" not in inside:
            self.add(Show(expression(inside), source))
            return
        pairs = _PROPERTY.findall(inside)
        self.budget.spend(len(pairs))
        name, first = (pairs[0][0].strip().lower(), expression(pairs[0][1])) if pairs else ("", UNREADABLE)
        given = {key.strip(): expression(value) for key, value in pairs[1:]}
        if name in ("link to", "back link", "restart link"):
            target = {"back link": BACK, "restart link": RESTART}.get(name, first)
            label = given.get("label", first if name == "link to" else name.split()[0].capitalize())
            self.add(Link(self.shown(label, source), target, source))
        elif name in ("embed passage", "embed passage named"):
            self.add(Include(first, source))
        elif name == "reveal link":
            body = (
                [Include(given["passage"], source)] if "passage" in given else self.shown(given.get("text", ""), source)
            )
            self.add(Link(self.shown(first, source), None, source, [*body]))
        elif name.startswith(("text input", "cycling link", "dropdown menu")):
            self.lose("Players cannot fill this in", written)
            option = re.search(rf"choices: *\[ *({STRING})", inside)
            self.add(*(self.shown(expression(option[1]), source) if option else []))
            if isinstance(first, str):
                self.add(*([Assign(first, expression(option[1]), source)] if option else []))
                self.add(Assign(first, UNREADABLE, source))
        elif ":" in inside or name.startswith("no ambient"):
            self.lose("This insert was left out", written)
        else:
            self.add(written)
