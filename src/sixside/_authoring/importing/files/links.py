"""Ways from passage to passage that are not written as links to them."""

import re
from collections.abc import Iterator, Mapping
from itertools import count

from sixside._authoring.importing.story import (
    BACK,
    MOST_SCENES,
    UNDO,
    Assign,
    Call,
    Expression,
    Goto,
    If,
    Include,
    Link,
    Node,
    Passage,
    Remark,
    Show,
    Story,
    every_node,
    shortened,
)

_QUOTED = re.compile(r"""(?<=[\s(\[{:,=])(["'])([^"'\n]{1,100}+)\1""")


def split_at_reveals(story: Story) -> None:
    """Where a passage's only link reveals more links, what it reveals is a passage of its own.

    In one scene, players would be offered to turn back until they had revealed a way on.
    """
    waiting = list(story.passages.values())
    for passage in waiting:
        link = next((node for node in passage.nodes if isinstance(node, Link)), None)
        if not link or link.target is not None or link.repeats or len(story.passages) >= MOST_SCENES:
            continue
        others = every_node([node for node in passage.nodes if node is not link])
        inner = [node for node in every_node(link.body) if isinstance(node, Link)]
        if not inner or any(isinstance(node, Link | Goto | Include) for node in others):
            continue
        title = passage.title or passage.name
        name = next(name for number in count(2) if (name := f"{title} ({number})") not in story.passages)
        if all(n.target not in (BACK, UNDO) for n in inner):
            story.passages[name] = Passage(name, link.body, passage.tags, title)
            link.target, link.body = name, []
            waiting.append(story.passages[name])


def link_strays(story: Story, texts: Mapping[str, str]) -> None:
    """A story's own macros often stand in for links. If only they name a passage, it would be lost without a choice."""
    every = [*story.passages.values(), *story.parts.values()]
    named = {story.start, *(word.strip() for passage in every for word in _strings_in(passage.nodes))}
    for source, text in texts.items():
        if passage := story.passages.get(source):
            for name in dict.fromkeys(found[2] for found in _QUOTED.finditer(text)):
                if name in story.passages and name not in named and name != source:
                    why = f"Only markup that was left out names '{shortened(name)}', so a choice now leads there."
                    passage.nodes += [Link([name], name, name, inline=False), Remark(why)]


def _strings_in(nodes: list[Node]) -> Iterator[str]:
    waiting: list[Expression | None] = []
    for node in every_node(nodes):
        if isinstance(node, Link | Goto | Include):
            waiting.append(node.target)
        elif isinstance(node, Assign | Show):
            waiting.append(node.value)
        elif isinstance(node, If):
            waiting += [branch.test for branch in node.branches]
        elif isinstance(node, str):
            waiting += [found[2] for found in _QUOTED.finditer(node)]
    for each in waiting:
        if isinstance(each, Call):
            waiting += each.arguments
        elif isinstance(each, str):
            yield each
