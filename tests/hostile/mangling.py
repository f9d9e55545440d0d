"""Hypothesis strategies that spoil sound input a little, since pure noise never gets past a parser's first check."""

from copy import deepcopy

from hypothesis import strategies as st

ODD_TEXT = ["", " ", "-", "0", "1", "-1", "2", "7", "50", "1000", "100000", "9" * 30, "9" * 5000, "1e9", "nan", "²"]
ODD_TEXT += ["٣", "yes", "no", "null", "{", "{hero}", "{0}", "{Mage}", "%s", "\\", "a\nb", "\x00", "\x1b[2J", "\ud800"]
ODD_TEXT += ["\u202e", "\u0301", "ß", "ﷺ", "😀", "x" * 300, "a, a", "../x", "<b>", "=1"]
ODD_VALUES = [None, True, False, 0, 1, -1, 7, 100, 10**6, 2**31, 2**63, -(10**30), 0.5, 1e308, float("inf"), [], {}]
ODD_VALUES += [[[]], [None], {"": None}, *ODD_TEXT]
_MARKS = [*":-,[]{}#&*!|>'\"%@`?=\n\t\r ", "\n  ", ": ", "- ", "---\n", "!!python/name:x ", "\ufeff", "\x85", "\u2028"]


def phrases(words, most=8):
    """Lines made of these words, with some that do not belong."""
    word = st.one_of(*[st.sampled_from(words)] * 6, st.sampled_from(ODD_TEXT), st.text(max_size=4))
    return st.builds(str.join, st.sampled_from([" ", " ", ""]), st.lists(word, max_size=most))


@st.composite
def spoilt_text(draw, text):
    """With a few pieces cut out, repeated or typed over."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from([0, 0, 1, 4, 40, len(text)]))
        new = draw(st.sampled_from(_MARKS) | st.sampled_from([*ODD_TEXT, text[start:end] * 2]) | st.text(max_size=3))
        text = text[:start] + new + text[end:]
    return text


def _slots(tree):
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        yield tree, key
        yield from _slots(tree[key])


@st.composite
def spoilt_tree(draw, tree):
    """Plain data with a few values changed. Most come from elsewhere in it, so that many results still load."""
    tree, luck = deepcopy(tree), draw(st.randoms(use_true_random=True))
    for _ in range(luck.choice([1, 1, 2, 3])):
        if not (slots := list(_slots(tree))):
            break
        parent, key = luck.choice(slots)
        how = luck.choice(["drop", "odd", "odd", "alike", "alike", "graft", "graft", "move", "rename"])
        if how == "drop":
            del parent[key]
        elif how == "odd":
            parent[key] = deepcopy(luck.choice(ODD_VALUES))
        elif how == "alike":
            parent[key] = deepcopy(luck.choice([other[name] for other, name in slots if name == key]))
        elif how == "move":
            other, name = luck.choice(slots)
            parent[key] = deepcopy(other[name])
        elif isinstance(parent, list):
            parent.insert(key, deepcopy(luck.choice(parent)))
        elif how == "rename":
            parent[luck.choice(ODD_TEXT)] = parent.pop(key)
        else:
            other = luck.choice([other for other, name in slots if name == key])
            parent[name] = deepcopy(other[name := luck.choice(list(other))])
    return tree
