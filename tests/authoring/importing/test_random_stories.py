"""Random stories, played side by side with a plain reading of what Twine would do, and random junk."""

import re
from collections import Counter
from random import Random

import pytest

from sixside._engine.rules.errors import BadInput

PASSAGES = ["Start", "P1", "P2", "P3", "P4"]
# For each kind of test and statement: Harlowe, SugarCube, and what it does.
TESTS = [
    ("$lit", "$lit", lambda s: s["lit"]),
    ("$key is false", "!$key", lambda s: not s["key"]),
    ("$gold > 1", "$gold gt 1", lambda s: s["gold"] > 1),
    ("$gold is 0 or $lit", "$gold == 0 || $lit", lambda s: s["gold"] == 0 or s["lit"]),
    ('$hat is "red"', '$hat is "red"', lambda s: s["hat"] == "red"),
    ('$hat is not "blue" and $key', '$hat isnot "blue" and $key', lambda s: s["hat"] != "blue" and s["key"]),
    ("visits is 1", "visited() is 1", lambda s: s["visits"][s["here"]] == 1),
    ('(visited: "P2")', 'hasVisited("P2")', lambda s: s["visits"]["P2"] > 0),
]
SETS = [
    ("$lit to true", "$lit to true", lambda s: {"lit": True}),
    ("$lit to not $lit", "$lit to !$lit", lambda s: {"lit": not s["lit"]}),
    ("$key to true", "$key = true", lambda s: {"key": True}),
    ("$key to $gold > 2", "$key to $gold gt 2", lambda s: {"key": s["gold"] > 2}),
    ("$gold to it + 1", "$gold++", lambda s: {"gold": s["gold"] + 1}),
    ("$gold to $gold - 2", "$gold -= 2", lambda s: {"gold": s["gold"] - 2}),
    ("$gold to 3", "$gold to 3", lambda s: {"gold": 3}),
    ('$hat to "red"', '$hat to "red"', lambda s: {"hat": "red"}),
    ('$hat to "blue"', '$hat to "blue"', lambda s: {"hat": "blue"}),
]


def random_nodes(luck, targets, words, depth=0):
    nodes = []
    for _ in range(luck.randint(1, 5 - 2 * depth)):
        kind = luck.choice(["say", "set", "link", "link", "if"][: 5 - depth // 2])
        if kind == "if":
            tests = [luck.choice(TESTS) for _ in range(luck.randint(1, 2))] + [None] * luck.randint(0, 1)
            nodes.append((kind, [(test, random_nodes(luck, targets, words, depth + 1)) for test in tests]))
        elif kind == "set":
            nodes.append((kind, luck.choice(SETS)))
        elif kind == "link" and targets:
            nodes.append((kind, (f"L{next(words)}", luck.choice(targets), luck.choice([None, luck.choice(SETS)]))))
        else:
            nodes.append(("say", f"w{next(words)}" + luck.choice(" \n")))
    return nodes


def written(nodes, cube):
    text = ""
    for kind, what in nodes:
        if kind == "say":
            text += what
        elif kind == "set":
            text += f"<<set {what[1]}>>" if cube else f"(set: {what[0]})"
        elif kind == "link" and what[2]:
            label, target, change = what
            text += (
                f" [[{label}|{target}][{change[1]}]] "
                if cube
                else f' (link: "{label}")[(set: {change[0]})(goto: "{target}")] '
            )
        elif kind == "link":
            text += f" [[{what[0]}->{what[1]}]] "
        else:
            for number, (test, body) in enumerate(what):
                name = "else" if test is None else "elseif" if number else "if"
                asked = test[cube] if test else ""
                text += (
                    f"<<{name} {asked}>>{written(body, cube)}" if cube else f"({name}: {asked})[{written(body, cube)}]"
                )
            text += "<</if>>" * cube
    return text


def run(nodes, state, said, links):
    for kind, what in nodes:
        if kind == "say":
            said.append(what.strip())
        elif kind == "set":
            state.update(what[2](state))
        elif kind == "link":
            links[what[0]] = what[1:]
        else:
            run(next((body for test, body in what if test is None or test[2](state)), []), state, said, links)


@pytest.mark.parametrize("seed", range(18))
def test_an_imported_story_reads_as_it_would_in_twine(twee, seed):
    luck, words, cube = Random(seed), iter(range(10_000)), seed % 2
    # Without loops, changes are made on arriving, and with them on the way in.
    onward = {name: PASSAGES if seed % 3 else PASSAGES[at + 1 :] for at, name in enumerate(PASSAGES)}
    story = {name: random_nodes(luck, onward[name], words) for name in PASSAGES}
    setup = "<<set $gold to 1, $lit to false, $key to false, $hat to 'none'>>"
    setup = setup if cube else f"(set: {setup[6:-2]})"
    passages = "".join(f":: {name}\n{written(nodes, cube)}\n" for name, nodes in story.items())
    game = twee("SugarCube" if cube else "Harlowe", f":: StoryInit\n{setup}\n{passages}")
    state = {"gold": 1, "lit": False, "key": False, "hat": "none", "visits": Counter(), "here": "Start"}
    for _ in range(25):
        said, links = [], {}
        state["visits"][state["here"]] += 1
        run(story[state["here"]], state, said, links)
        assert re.findall(r"w\d+", game.text) == said
        assert [label for label in game.labels if label.startswith("L")] == list(links)
        if not links:
            assert game.game.ending or game.choose(game.labels[0]).game.ending
            break
        state["here"], change = links[label := luck.choice(list(links))]
        state.update(change[2](state) if change else {})
        game.choose(label)


# Spaces part the pieces. In a piece, · is a space and ¶ a line break.
JUNK = r"""
[[ ]] [ ] -> <- | ( ) { } {hero} " ' \ $gold $a _t 5 -3 é 雪 ß ǅ ﷺ * ** // '' # - -- : , null ~ &amp; <b> </b> <!--
--> ` [[Start]] [[A]] [[b->B]] [[>>|null]] [[x|A][$a++]] [a](#a) [b](#B) <a·href="#a"> </a> <script> ![x](y) \x00
\u2028 \ufffe (if:·$a)[ (else:)[ (else-if:·$gold·>·2)[ (set:·$a·to·true) (set:·$gold·to·it·+·900) (set:·$a·to·"x")
(goto:·"A") (undo:) (link:·"L")[ (link-repeat:·"R")[ (display:·"B") (either:·"A",·"B") (goto:·$a) (link-undo:·"u")
(live:·1s)[ (click:·?h)[ |h>[ <<if·$a>> <<else>> <</if>> <<set·$gold·to·random(1,·6)>> <<link·"L">> <</link>>
<<goto·"B">> <<back>> <<include·"A">> <<if·visited("B")>> <<switch·$a>> <<case·1·"x">> <<linkreplace·"M">>
<<run·Engine.restart()>> <<set·$b·to·["x"]>> (restart:) ¶[if·a]¶ ¶[else]¶ ¶[continue]¶ {back·link}
{reveal·link:·'r',·passage:·'A'} {a} ¶a:·a·+·1¶--¶ {restart·link} ¶ ¶ ¶¶
"""


def random_junk(luck):
    def text():
        parts = (part + luck.choice(["", " "]) for part in luck.choices(JUNK.split(), k=luck.randint(0, 25)))
        return re.sub(r"\\x00|\\u(2028|fffe)", lambda code: chr(int(code[0][2:], 16)), "".join(parts))

    story_format = luck.choice(["Harlowe", "SugarCube", "Chapbook", "Markdown"])
    names = ["Start", "A", "B", "null", *luck.sample(["a", "StoryInit", "?", "set", "Foot [footer]", "add"], 2)]
    head, mark = ("", "#") if story_format == "Markdown" else (f':: StoryData\n{{"format": "{story_format}"}}\n', "::")
    return head + "".join(f"{mark} {name}\n{text()}\n" for name in names).replace("·", " ").replace("¶", "\n")


@pytest.mark.parametrize("seed", range(40))
def test_whatever_is_accepted_loads_whole_and_ends(play, seed):
    try:
        story = play(random_junk(Random(seed)))
    except BadInput as refusal:
        assert "It is not Twee" in str(refusal)
    else:
        assert not any("holds no more" in line for line in story.left_out)
        assert story.bots_ending()
