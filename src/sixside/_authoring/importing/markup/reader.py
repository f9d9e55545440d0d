"""What every story format's markup shares: links, HTML, emphasis, and parts that open and close."""

import re
from dataclasses import dataclass
from html import unescape

from sixside._authoring.importing.story import (
    MAX_DEPTH,
    UNREADABLE,
    Assign,
    Budget,
    Expression,
    Link,
    Node,
    Remark,
    Show,
    Variable,
    shortened,
)
from sixside._engine.rules.errors import BadInput

from .expressions import assignments, expression, variables_in

_IN_BRACKETS = r"(?:[^\[\]\n]|\[[^\[\]\n]*+\])*+"
LINK = rf"\[\[(?!\[)(?P<inside>{_IN_BRACKETS})\](?:\[(?P<setter>{_IN_BRACKETS})\])?\]"
HTML = r"(?P<comment><!--)|(?P<tag></?(?P<element>[A-Za-z][\w-]*+)(?:\s[^<>]*+)?/?>)"
SHARED = rf"(?P<link>{LINK})|{HTML}|(?P<address>https?://[^\s<>\[\]]++)"
WEB_ADDRESS = re.compile(r"(?:https?|ftp|file)://|mailto:|javascript:|data:|www\.", re.I)
_ATTRIBUTE = re.compile(r"""([\w-]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s"'>]++)))?""")
_BLOCKS = "p br div hr li ul ol tr table blockquote center section article header footer pre h1 h2 h3 h4 h5 h6 dd dt"
_INLINE = "a b i u s em strong span font small big sub sup mark code tt q cite del ins strike abbr label button"
_OTHERS = "td th tbody thead dl nav main aside figure figcaption details summary marquee kbd form source html body head"
_KNOWN = {*_BLOCKS.split(), *_INLINE.split(), *_OTHERS.split()}
_NOT_TEXT = {"script": "Script is never run", "style": "Styling was left out", "svg": "A picture was left out"}
_EMBEDDED = ("img", "audio", "video", "iframe", "embed", "object", "canvas", "input", "textarea", "select", "link")
_MOST_UNCLOSED = 20
_LONGEST_EMPHASIS = 3_000


@dataclass
class _Open:
    name: str
    nodes: list[Node]


def attributes_of(tag: str) -> dict[str, str]:
    return {name.lower(): text_of("".join(values)) for name, *values in _ATTRIBUTE.findall(tag)}


def text_of(escaped: str) -> str:
    # Python refuses to read a number with thousands of digits.
    return unescape(re.sub(r"&#[0-9]{10,};?", "\ufffd", escaped)) if "&" in escaped else escaped


def split_link(inside: str) -> tuple[str, str]:
    """A label and a target. As in Twine, the last `->` counts, or else the first `<-`, or else the last `|`."""
    if "->" in inside:
        label, _, target = inside.rpartition("->")
    elif "<-" in inside:
        target, _, label = inside.partition("<-")
    elif "|" in inside:
        label, _, target = inside.rpartition("|")
    else:
        label = target = inside
    return label, target


class Reader:
    """Reads HTML and links. Each story format adds its own tokens. It never goes back, so it takes linear time."""

    tokens = re.compile(SHARED)

    def __init__(self, budget: Budget, depth: int = 0) -> None:
        self.budget, self.text, self.at = budget, "", 0
        self.nodes: list[Node] = []
        self._open, self._depth = [_Open("", self.nodes)], depth
        self._emphases: set[str] = set()
        self._unclosed = 0

    def read(self, text: str) -> list[Node]:
        self.text, self.at = text, 0
        while found := self.tokens.search(text, self.at):
            self.budget.spend()
            self.add(text_of(text[self.at : found.start()]))
            self.at = found.end()
            self.take(found.lastgroup or "", found)
        self.add(text_of(text[self.at :]))
        return self.nodes

    def take(self, kind: str, found: re.Match[str]) -> None:
        match kind:
            case "link":
                self.add(self.link(found["inside"], found["setter"], shortened(found[0])))
            case "comment":
                self.comment("<!--", "-->")
            case "tag":
                self._tag(found[0], found["element"].lower())
            case "emphasis":
                self._emphasis(found[0])
            case "variable":
                self.add(Show(expression(found[0]), found[0]))
            case "rule":
                self.add("\n")
            case "mark":
                pass
            case _:
                self.add(text_of(found[0]))

    @property
    def here(self) -> list[Node]:
        return self._open[-1].nodes

    def add(self, *nodes: Node) -> None:
        self.here.extend(filter(None, nodes))

    def lose(self, why: str, source: str) -> None:
        self.add(Remark(f"{why}: {shortened(source)}"))

    def lose_variables(self, source: str) -> None:
        """The variables that an input or a loop names get values that cannot be known."""
        self.add(*(Assign(name, UNREADABLE, shortened(source)) for name in variables_in(source)[:1]))

    def open(self, name: str, nodes: list[Node]) -> None:
        if len(self._open) + self._depth > MAX_DEPTH:
            raise BadInput(f"Its markup is nested more than {MAX_DEPTH} deep.")
        self._open.append(_Open(name, nodes))

    def close(self, name: str) -> bool:
        """Close the latest part of this name, and any that were left open inside it."""
        for at in range(len(self._open) - 1, 0, -1):
            if self._open[at].name == name:
                del self._open[at:]
                return True
        return False

    def inner(self, text: str) -> list[Node]:
        """Markup inside markup, such as a link's label."""
        return [text] if self._depth > MAX_DEPTH else type(self)(self.budget, self._depth + 20).read(text)

    def shown(self, value: Expression, source: str) -> list[Node]:
        return self.inner(value) if isinstance(value, str) else [Show(value, source)]

    def until(self, closer: str) -> str | None:
        """Pass over the text up to a pattern."""
        if self.gave_up() or not (found := re.compile(closer, re.I).search(self.text, self.at)):
            self.missed()
            return None
        passed, self.at = self.text[self.at : found.start()], found.end()
        return passed

    def gave_up(self) -> bool:
        """Each search for an end that is not there reads the whole passage, so only a few are made."""
        return self._unclosed >= _MOST_UNCLOSED

    def missed(self) -> None:
        self._unclosed += 1

    def comment(self, opener: str, closer: str) -> None:
        text = self.until(re.escape(closer))
        self.add(opener if text is None else Remark(shortened(text, 2_000), lost=False))

    def target(self, written: str) -> Expression:
        return Variable(written.strip()[1:]) if re.fullmatch(r"\$[^\W\d][\w.]*", written.strip()) else written

    def link(self, inside: str, setter: str | None, source: str) -> Link:
        self.budget.spend(2)
        label, target = split_link(inside)
        return Link(self.inner(label), self.target(target), source, assignments(setter or "", source))

    def _emphasis(self, mark: str) -> None:
        """A mark that has no partner is text, as in `5 * 3` or `snake_case`."""
        before, after = self.text[self.at - len(mark) - 1 : self.at - len(mark)], self.text[self.at : self.at + 1]
        may_open = len(mark) > 1 or (after.strip() and not before.isalnum())
        if mark in self._emphases:
            self._emphases.remove(mark)
        elif may_open and self.text.find(mark, self.at + 1, self.at + _LONGEST_EMPHASIS) > 0:
            self._emphases.add(mark)
        else:
            self.add(mark)

    def _tag(self, tag: str, element: str) -> None:
        closing = tag.startswith("</")
        if element in _NOT_TEXT and not closing:
            self.lose(_NOT_TEXT[element], tag + (self.until(rf"</{element}\s*+>") or ""))
        elif element in _EMBEDDED or element in _NOT_TEXT:
            if not closing:
                self.lose("A picture was left out" if element == "img" else "This HTML was left out", tag)
        elif element not in _KNOWN and "-" not in element and "=" not in tag and not closing:
            # Such as <sigh>.
            self.add(tag)
        elif closing and self.close(f"<{element}>"):
            pass
        else:
            self.add("\n" if element in _BLOCKS.split() else " " if element in ("td", "th") else "")
            if not closing:
                self._attributes(tag, element)

    def _attributes(self, tag: str, element: str) -> None:
        attributes, source = attributes_of(tag[len(element) + 1 :]), shortened(tag)
        if any(name.startswith("on") for name in attributes):
            self.lose("Script is never run", tag)
        if target := attributes.get("data-passage") or attributes.get("href"):
            link = Link([], self.target(target), source, assignments(attributes.get("data-setter", ""), source))
            self.close(f"<{element}>")
            self.add(link)
            self.open(f"<{element}>", link.label)
