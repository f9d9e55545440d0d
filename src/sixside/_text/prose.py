"""A notebook's Markdown as a tree of plain parts, or as plain text. HTML in it is only ever text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from sixside._engine.rules.names import slug

# `[[The Mill]]`, or `[[The Mill|the old mill]]`.
LINK = re.compile(r"\[\[([^\[\]|\n]{1,80})(?:\|([^\[\]\n]{1,200}))?\]\]")
_DEEPEST = 20
_TAGS = frozenset(
    [
        "p",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "ul",
        "ol",
        "li",
        "blockquote",
        "em",
        "strong",
        "s",
        "hr",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
    ]
)


@dataclass(frozen=True)
class Prose:
    """An element, or with no `tag`, some `text`. A link leads to a `page` by its id, or else to an `address`."""

    tag: str = ""
    text: str = ""
    parts: tuple["Prose", ...] = ()
    page: str = ""
    address: str = ""


@cache
def _reader() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])


def _shallow(tokens: list[Token]) -> list[Token]:
    """The reader limits how deeply blocks nest, but not emphasis."""
    kept, depth = [], 0
    for token in tokens:
        if token.children:
            token.children = _shallow(token.children)
        if not token.nesting or max(depth, depth + token.nesting) <= _DEEPEST:
            kept.append(token)
        depth += token.nesting
    return kept


def _tree(markdown: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_shallow(_reader().parse(markdown)))


def prose_of(markdown: str, pages: Mapping[str, str]) -> list[Prose]:
    """`pages` has the id of each page that the reader may open, by its title's slug. Any other link is plain text."""
    return [part for node in _tree(markdown).children for part in _parts(node, pages)]


def _parts(node: SyntaxTreeNode, pages: Mapping[str, str]) -> Iterator[Prose]:
    inner = tuple(part for child in node.children for part in _parts(child, pages))
    if node.type == "text":
        yield from _linked(node.content, pages)
    elif node.type in ("softbreak", "hardbreak"):
        yield Prose("br")
    elif node.tag == "code":
        yield Prose("code" if node.type == "code_inline" else "pre", node.content)
    elif node.type == "link" and re.match("https?://", address := str(node.attrs["href"])):
        yield Prose("a", parts=inner, address=address)
    elif node.tag in _TAGS and not node.hidden:
        yield Prose(node.tag, parts=inner)
    else:
        yield from inner


def _linked(text: str, pages: Mapping[str, str]) -> Iterator[Prose]:
    at = 0
    for link in LINK.finditer(text):
        page = pages.get(slug(link[1]), "")
        yield from (Prose(text=text[at : link.start()]), Prose("a" if page else "", link[2] or link[1], page=page))
        at = link.end()
    yield Prose(text=text[at:])


def plain_text(markdown: str) -> str:
    """To be read aloud: a paragraph to a line."""

    def words(part: Prose) -> str:
        inner = part.text + "".join(map(words, part.parts))
        if part.tag in ("", "a", "em", "strong", "s", "code"):
            return inner
        return f"{inner} " if part.tag in ("td", "th") else f"\n{inner}\n"

    return "\n".join(filter(None, map(str.strip, "".join(map(words, prose_of(markdown, {}))).splitlines())))


def titles_linked(markdown: str) -> set[str]:
    return {slug(link[1]) for link in LINK.finditer(markdown)}
