"""SugarCube: `<<macros>>`, some of which have a `<</closing>>` tag."""

import re

from sixside._authoring.importing.story import (
    BACK,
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
    shortened,
)

from .expressions import STRING, assignments, expression, variables_in
from .reader import LINK, SHARED, Reader, split_link

MACRO = r"<<(?P<name>/?[A-Za-z][\w-]*+|[=-])"
_IMAGE = r"\[[<>]?img\[(?P<picture>[^\[\]\n]*+)\](?:\[(?P<leads>[^\[\]\n]*+)\])?(?:\[(?P<sets>[^\[\]\n]*+)\])?\]"
_ARGUMENTS = re.compile(rf"(?:{STRING}|{LINK}|[^>\"]|>(?!>))*+>>", re.S)
_ARGUMENT = re.compile(rf"(?P<link>{LINK})|(?P<image>{_IMAGE})|{STRING}|`[^`]*+`|\S++", re.S)
_RESTART = re.compile(r"(Engine|UI)\.restart\(\);?")
_LONGEST_ARGUMENTS = 10_000
_LINKS = ("link", "button", "click", "linkreplace", "linkappend", "linkprepend")
_INPUTS = ("textbox", "numberbox", "textarea", "checkbox", "radiobutton", "listbox", "cycle")
_SEEN_THROUGH = ("nobr", "capture", "done", "type", "do")


def widget_name(name: str) -> str:
    return f"<<{name}>>"


class SugarCube(Reader):
    """`widgets` are the macros that the text defines."""

    tokens = re.compile(
        rf"(?P<macro>{MACRO})|(?P<image>{_IMAGE})|{SHARED}|(?P<dollar>\$\$)"
        r"|(?P<variable>\$[^\W\d]\w*+(?:\.[^\W\d]\w*+)*+|(?<![\w_])_[^\W\d_][^\W_]*+(?!_))"
        r'|(?P<verbatim>"""|\{\{\{|<nowiki>)|(?P<remark>/\*|/%)|(?P<template><%)|(?P<rule>^-{4,}+ *+$)'
        r"|(?P<style>@@(?:[.#][\w.# -]++;|[\w-]++:[^;\n@]++;)*+)"
        r"|(?P<mark>^(?:!{1,6}|[*#]++ |>++)|\\ *+\n|\n *+\\)|(?P<emphasis>''|//|__|\*\*|~~|\^\^|==)",
        re.M,
    )

    def __init__(self, budget: Budget, depth: int = 0) -> None:
        super().__init__(budget, depth)
        self.widgets: dict[str, list[Node]] = {}
        # The open <<if>>s and <<switch>>es, each with what it switches on.
        self._chains: list[tuple[If, Expression]] = []
        self._last_closers: dict[str, int] = {}
        self._unbroken = 0

    def add(self, *nodes: Node) -> None:
        super().add(
            *(n.replace("\n", " ") if self._unbroken and isinstance(n, str) and n != "\n" else n for n in nodes)
        )

    def target(self, written: str) -> Expression:
        """It may be an expression, such as `previous()`."""
        value = expression(written) if re.match(r"""\s*(\$\w|_\w|\w+\(|["'].*\+)""", written[:200]) else UNREADABLE
        return written if value == UNREADABLE else value

    def take(self, kind: str, found: re.Match[str]) -> None:
        match kind:
            case "macro":
                self._read_macro(found)
            case "image":
                self.lose("A picture was left out", found[0])
                self.add(*([self._image_link(found)] if found["leads"] else []))
            case "dollar":
                self.add("$")
            case "verbatim":
                self.add(self.until({'"""': '"""', "{{{": r"\}\}\}"}.get(found[0], "</nowiki>")) or found[0])
            case "remark":
                self.comment(found[0], found[0][::-1])
            case "template":
                self.lose("Script is never run", f"<%{self.until('%>') or ''}%>")
            case "style":
                self.add(*([Remark(f"Styling was left out: {shortened(found[0])}")] if found[0] != "@@" else []))
            case _:
                super().take(kind, found)

    def _image_link(self, found: re.Match[str]) -> Link:
        label, source = found["picture"].rpartition("|")[0] or found["leads"], shortened(found[0])
        return Link([label], self.target(found["leads"]), source, assignments(found["sets"] or "", source))

    def _read_macro(self, found: re.Match[str]) -> None:
        if self.gave_up() or not (rest := _ARGUMENTS.match(self.text, self.at, self.at + _LONGEST_ARGUMENTS)):
            self.missed()
            if (arguments := self.until(">>")) is None:
                self.lose("A macro is not closed, so it stays as text", self.text[found.start() : self.at + 80])
                self.add(found[0])
                return
        else:
            arguments, self.at = rest[0][:-2], rest.end()
        self.budget.spend(2 + min(len(arguments), 400) // 6)
        name = found["name"]
        if name.startswith("/") or name in ("endif", "endnobr", "endsilently"):
            self._close(name.removeprefix("/").removeprefix("end"))
        else:
            self._macro(name, arguments.strip(), shortened(f"{found[0]}{arguments}>>"))

    def _closes_later(self, name: str) -> bool:
        if name not in self._last_closers:
            self._last_closers[name] = self.text.rfind(f"<</{name}>>")
        return self._last_closers[name] >= self.at

    def _close(self, name: str) -> None:
        if self.close(name) and name in ("if", "switch") and self._chains:
            self._chains.pop()
        self._unbroken = max(0, self._unbroken - (name == "nobr"))

    def _macro(self, name: str, arguments: str, source: str) -> None:
        words = list(_ARGUMENT.finditer(arguments[:_LONGEST_ARGUMENTS]))
        values = [self._value(word) for word in words]
        first = values[0] if values else UNREADABLE
        match name:
            case "run" if _RESTART.fullmatch(arguments):
                self.add(Goto(RESTART, source))
            case "set" | "run" | "remember":
                self.add(*assignments(arguments, source))
            case "unset":
                self.add(*(Assign(variable, False, source) for variable in variables_in(arguments)))
            case "print" | "=" | "-":
                self.add(*self.shown(expression(arguments), source))
            case "if" | "switch" | "elseif" | "else" | "case" | "default":
                self._branch(name, arguments, values, source)
            case "include" | "display":
                self.add(Include(first, source))
            case "goto":
                self.add(Goto(first, source, halts=False))
            case "back" | "return":
                link = self._link(words, source) if words else Link([name.capitalize()], None, source)
                link.target = link.target or (UNDO if name == "back" else BACK)
                self.add(link)
            case "choice" | "actions":
                self.lose("These links can be taken more than once", source)
                for at, word in enumerate(words[: 1 if name == "choice" else None]):
                    plain = Link(self.shown(values[-1 if name == "choice" else at], source), values[at], source)
                    self.add(self._link([word], source) if word["link"] else plain, "\n")
            case _ if name in _LINKS and words:
                link = self._link(words[: 2 if name in _LINKS[:3] else 1], source)
                link.repeats = name in _LINKS[:3]
                self.add(link)
                if self._closes_later(name):
                    self.open(name, link.body)
            case _:
                self._other(name, values, source)

    def _other(self, name: str, values: list[Expression], source: str) -> None:
        if name == "script":
            if _RESTART.fullmatch(script := (self.until("<</script>>") or "").strip()):
                self.add(Goto(RESTART, source))
            else:
                self.lose("Script is never run", source + script)
        elif name == "widget" and values:
            self.open(name, self.widgets.setdefault(widget_name(str(values[0])), []))
        elif name in ("timed", "repeat"):
            self.lose("This does not wait or repeat", source)
            self.add(later := Later())
            self.open(name, later.body)
        elif name == "for":
            self.lose("A loop was left out", source + (self.until("<</for>>") or ""))
        elif name in _INPUTS:
            self.lose("Players cannot fill this in", source)
            if name in ("textbox", "numberbox", "textarea") and len(values) > 1:
                self.add(*(Assign(variable, values[1], source) for variable in variables_in(source)[:1]))
                self.add(*([Link(["Continue"], values[2], source)] if values[2:] and values[2] != "autofocus" else []))
            self.lose_variables(source)
        elif name in (*_SEEN_THROUGH, "silently", "silent", "next", "stop"):
            self._unbroken += name == "nobr"
            if name.startswith("silent"):
                silent = self.inner(self.until(f"<<(/|end){name}>>") or "")
                self.add(*(Remark(shortened(n), lost=False) if isinstance(n, str) else n for n in silent))
        else:
            self.add(Include(widget_name(name), source))
            # A variable's name is quoted for a macro to set it.
            self.lose_variables(next((it for it in values if isinstance(it, str) and it.startswith("$")), ""))

    def _value(self, word: re.Match[str]) -> Expression:
        if word["link"]:
            return self.target(split_link(word["inside"])[1])
        if word[0][0] in "\"'`$_" or re.fullmatch(r"-?[0-9]+|true|false", word[0]):
            return expression(word[0].strip("`"))
        return word[0]

    def _link(self, words: list[re.Match[str]], source: str) -> Link:
        if words[0]["link"]:
            return self.link(words[0]["inside"], words[0]["setter"], source)
        if words[0]["image"]:
            self.lose("A picture was left out", words[0][0])
            return self._image_link(words[0]) if words[0]["leads"] else Link([], None, source)
        return Link(self.shown(self._value(words[0]), source), self._value(words[1]) if words[1:] else None, source)

    def _branch(self, name: str, arguments: str, values: list[Expression], source: str) -> None:
        if name in ("if", "switch"):
            self._chains.append((If([]), expression(arguments)))
            self.add(self._chains[-1][0])
        elif not (self._chains and self.close("switch" if name in ("case", "default") else "if")):
            self.lose("This macro is out of place", source)
            return
        chain, subject = self._chains[-1]
        if name == "switch":
            self.open(name, [])
            return
        test: Expression = True
        if name == "case":
            test = Call("any", tuple(Call("==", (subject, value)) for value in values))
        elif arguments:
            test = expression(arguments.removeprefix("if ") if name == "else" else arguments)
        chain.branches.append(branch := Branch(test, source))
        self.open("switch" if name in ("case", "default") else "if", branch.body)
