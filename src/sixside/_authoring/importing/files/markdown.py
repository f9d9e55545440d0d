"""Markdown, in which each heading starts a passage and links lead to headings."""

import re
from collections import Counter
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sixside._authoring.importing.markup.reader import WEB_ADDRESS, Reader
from sixside._authoring.importing.story import (
    MAX_PASSAGES,
    Budget,
    LeftOut,
    Link,
    Node,
    Passage,
    Remark,
    Story,
    one_line,
    shortened,
    words_of,
)
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug

_MAX_CHARACTERS = 1_000_000
_FRONT_MATTER = re.compile(r"---\n(\w+:.*\n(?:.*\n){0,100}?)---\n")
_OWN_ID = re.compile(r"\{ ?#([^{}\s]++) ?\}$")
_ANCHOR = re.compile(r"""<[a-z]\w*+\s[^<>]{0,200}?\b(?:name|id)=["']?([^"'\s<>]++)""", re.I)
# Not a link to CommonMark, but people write it.
_SPACED_TARGET = re.compile(r"\]\(([^()<>\"\n]{1,200}+)\)")
_BYLINE = re.compile(r"(?:by|author:) (.{1,80})", re.I)
_SAYS_NOTHING = re.compile(r"(?:(?:click|go|turn) )?(?:here|this)|(?:(?:go|turn) to )?(?:page|section|§)? ?\d+", re.I)


@dataclass
class _Section:
    title: str
    level: int
    anchors: list[str] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)
    name: str = ""

    @property
    def links(self) -> list[Link]:
        return [node for node in self.nodes if isinstance(node, Link) and not WEB_ADDRESS.match(str(node.target))]


def read_markdown(content: str, budget: Budget) -> Story:
    if len(content) > _MAX_CHARACTERS:
        raise BadInput(f"Markdown can have {_MAX_CHARACTERS:,} characters at most.")
    # These marks are what the parser's time goes on.
    budget.spend(3 * sum(map(content.count, "[]~*_<`&\\\n>")))
    story = Story("")
    if front := _FRONT_MATTER.match(content):
        given = {key.lower(): value.strip(" \"'") for key, value in re.findall(r"(?m)^(\w+):(.*)", front[1])}
        story.title, story.author, story.about = (given.get(key, "") for key in ("title", "author", "description"))
        content = content[front.end() :]
    sections = _sections(content, budget)
    linked = _resolve(sections)
    if not linked:
        raise BadInput("It is not Twee, a Twine page, or Markdown with headings and links such as [Go in](#the-cave).")
    sections = _take_title(story, sections, linked)
    for section in _merged(sections, linked):
        story.passages[section.name] = Passage(section.name, section.nodes, title=section.title)
    story.start = next(iter(story.passages))
    return story


def _sections(content: str, budget: Budget) -> list[_Section]:
    """The first holds whatever comes before any heading."""
    sections = [_Section("", 0)]
    anchors: list[str] = []
    tokens = MarkdownIt("commonmark").enable(["strikethrough", "table"]).parse(_SPACED_TARGET.sub(r"](<\1>)", content))
    for at, token in enumerate(tokens):
        if token.type not in ("inline", "html_block", "fence", "code_block"):
            continue
        nodes = _nodes(token, budget)
        anchors += _ANCHOR.findall(token.content)
        if token.type == "inline" and tokens[at - 1].type == "heading_open":
            title = words_of(nodes)
            if own := _OWN_ID.search(title):
                title, anchors = title[: own.start()].strip(), [*anchors, own[1]]
            sections.append(_Section(title, int(tokens[at - 1].tag[1])))
            nodes = [node for node in nodes if isinstance(node, Link | Remark)]
        elif not words_of(nodes):
            # An anchor by itself belongs to the heading below it.
            sections[-1].nodes += nodes
            continue
        sections[-1].nodes += [*_labelled(nodes), "\n"]
        sections[-1].anchors += anchors
        anchors = []
    if len(sections) > MAX_PASSAGES:
        raise BadInput(f"It has more than {MAX_PASSAGES:,} headings.")
    return sections


def _nodes(token: Token, budget: Budget) -> list[Node]:
    reader = Reader(budget)
    if token.type == "html_block":
        return reader.read(token.content)
    if token.type != "inline":
        return [token.content]
    for child in token.children or ():
        match child.type:
            case "text" | "html_inline":
                # The parser has decoded text once already.
                reader.read(child.content.replace("&", "&amp;") if child.type == "text" else child.content)
            case "code_inline":
                reader.add(child.content)
            case "softbreak" | "hardbreak":
                reader.add(" " if child.type == "softbreak" else "\n")
            case "image":
                reader.lose("A picture was left out", unquote(str(child.attrs["src"])))
            case "link_open":
                target = unquote(str(child.attrs["href"]))
                reader.add(link := Link([], target, shortened(target)))
                reader.open("link", link.label)
            case "link_close":
                reader.close("link")
    return reader.nodes


def _labelled(nodes: list[Node]) -> list[Node]:
    """In `To fight, turn to [12](#12)`, the sentence makes the better choice."""
    links = [node for node in nodes if isinstance(node, Link)]
    if (
        len(links) != 1
        or len(sentence := words_of(nodes)) > 200
        or not _SAYS_NOTHING.fullmatch(words_of(links[0].label))
    ):
        return nodes
    if re.search(r"[.!?] \w", sentence):
        return nodes
    links[0].label = [sentence]
    return [node for node in nodes if not isinstance(node, str)]


def _resolve(sections: list[_Section]) -> set[str]:
    """Name the sections, and point each link at one. The result is the names that are linked to."""
    exact: dict[str, str] = {}
    loose: dict[str, str] = {}
    titles: Counter[str] = Counter()
    anchors: Counter[str] = Counter()
    for section in sections[1:]:
        titles[title := section.title or "Untitled"] += 1
        section.name = title if titles[title] == 1 else f"{title} ({titles[title]})"
        # GitHub's anchor for a heading, which it numbers from the second on.
        anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        numbered = f"{anchor}-{anchors[anchor]}" if anchors[anchor] else anchor
        anchors[anchor] += 1
        exact.update(dict.fromkeys(section.anchors, section.name))
        for key in (numbered, title):
            exact.setdefault(key, section.name)
        for key in (*section.anchors, numbered, title):
            loose.setdefault(slug(key).replace("-", ""), section.name)
    loose.pop("", None)

    def named(key: str) -> str | None:
        return exact.get(key) or loose.get(slug(key[:200]).replace("-", ""))

    linked = set()
    for section in sections:
        for link in section.links:
            path, _, fragment = str(link.target).partition("#")
            stem = re.sub(r"^[a-z]+:|\.md$", "", path.partition("?")[0].rpartition("/")[2])
            if name := named(fragment) or named(path) or named(stem):
                if "?" in path or (fragment and not named(fragment)):
                    section.nodes.append(Remark(f"Only the heading in this link was used: {link.source}"))
                link.target = name
            if name or (fragment and not path):
                linked.add(str(link.target))
    return linked if sections[1:] else set()


def _take_title(story: Story, sections: list[_Section], linked: set[str]) -> list[_Section]:
    """A first heading that stands above the rest is the title. If it leads nowhere, its text describes the story."""
    preface, first, *rest = sections
    if (
        rest
        and not words_of(first.nodes)
        and (byline := _BYLINE.fullmatch(rest[0].title))
        and rest[0].name not in linked
    ):
        story.title, story.author = story.title or first.title, story.author or byline[1]
        first.nodes += rest.pop(0).nodes
    if preface.links:
        preface.name = preface.title = "Opening" if all(each.name != "Opening" for each in sections) else "(Opening)"
        return [preface, first, *rest]
    above = all(first.level < other.level for other in rest)
    cover = rest and not first.links and first.name not in linked and (above or not words_of(first.nodes))
    story.title = story.title or (first.title if above or cover else "")
    blurb = [*preface.nodes, *(first.nodes if cover else ())]
    story.left_out += [LeftOut(first.name, node.message) for node in blurb if isinstance(node, Remark) and node.lost]
    lines = "".join(node if isinstance(node, str) else words_of([node]) for node in blurb).split("\n")
    for line in filter(None, map(one_line, lines)):
        if not story.author and (byline := _BYLINE.fullmatch(line)):
            story.author = byline[1]
        else:
            story.about = f"{story.about[:20_000]} {line}".strip()
    return rest if cover else [first, *rest]


def _merged(sections: list[_Section], linked: set[str]) -> list[_Section]:
    """A subheading that nothing links to is part of the section above. An empty section runs on to its first."""
    kept: list[_Section] = []
    # Under a title that has links of its own, every heading is a subheading.
    title = sections[0] if sections[0].links and all(sections[0].level < each.level for each in sections[1:]) else None
    for section in sections:
        below = bool(kept) and kept[-1] is not title and section.level > kept[-1].level
        if below and section.name not in linked:
            kept[-1].nodes += [section.title, "\n", *section.nodes]
            continue
        if below and not words_of(kept[-1].nodes):
            kept[-1].nodes.append(Link(["Continue"], section.name, section.name))
        kept.append(section)
    return kept
